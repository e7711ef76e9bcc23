import json
import re

import pytest

from crownbook.sources import ROOT
from tests.widgets.course.support import NAMES, page

COURSE = ROOT / "book/course"


def source(path, kind):
    cells = json.loads(path.read_text(encoding="utf-8"))["cells"]
    return "\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == kind)


def links(name):
    return re.findall(r"\]\(([^)#]+)#?([^)]*)\)", source(COURSE / f"{name}.ipynb", "markdown"))


@pytest.mark.parametrize("name", NAMES)
def test_a_page_shows_all_of_its_parts_and_imports_only_its_own_module(name):
    code = source(COURSE / f"{name}.ipynb", "code")
    maths = [f'maths("{rule}")' for rule in page(name).rules]
    calls = [f"{name}.{call}" for call in ("experiment()", *maths, "lab()", "exercises()")]
    assert code.split("\n") == [f"from crownbook_widgets.course import {name}", "", *calls]


@pytest.mark.parametrize("name", [*NAMES, "python", "teachers"])
def test_every_link_reaches_its_heading_and_nothing_asks_for_mathjax(name):
    assert "$" not in source(COURSE / f"{name}.ipynb", "markdown")
    assert links(name)
    for target, anchor in links(name):
        headings = re.findall("^###? (.*)", source(COURSE / target, "markdown"), re.MULTILINE)
        slugs = [re.sub(r"[^\w -]", "", words.lower()).replace(" ", "-") for words in headings]
        assert anchor in ["", *slugs], target


def test_teachers_are_shown_every_page_of_the_course():
    assert {target for target, _ in links("teachers")} >= {f"{n}.ipynb" for n in (*NAMES, "python")}
