"""The shape of the project: which way imports run, and what pages may hold."""

import ast
import json
import re

import pytest

from crownbook.sources import ROOT, pages
from crownbook_engine import GAMES

PAGES = [page.name for page in pages()]


def imports(file):
    for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module or ''}.{alias.name}" for alias in node.names)


def test_widgets_do_not_know_their_host():
    for file in (ROOT / "widgets").rglob("*.py"):
        assert not [name for name in imports(file) if name.split(".")[0] == "crownbook"], file


def test_hosting_and_the_shared_widgets_know_no_game():
    for file in [*(ROOT / "hosting").rglob("*.py"), *(ROOT / "widgets").glob("*/*.py")]:
        assert not [game for game in GAMES if game in file.read_text(encoding="utf-8")], file


@pytest.mark.parametrize("game", GAMES)
def test_each_game_has_its_five_pages_and_imports_no_other(game):
    names = [page.rpartition("/")[2] for page in PAGES if page.startswith(f"book/{game}/")]
    assert names == ["learn", "play", "odds", "table", "rules"]
    for file in ROOT.glob(f"[ew]*/crownbook_*/{game}/**/*.py"):
        assert {part for name in imports(file) for part in name.split(".")} & set(GAMES) <= {game}


@pytest.mark.parametrize("page", PAGES)
def test_a_page_is_plain_markdown_and_short_folded_cells_with_no_output(page):
    path = ROOT / f"{page}.ipynb"
    for cell in json.loads(path.read_text(encoding="utf-8"))["cells"]:
        source = "".join(cell["source"])
        if cell["cell_type"] == "code":
            assert cell["outputs"] == []
            assert len(list(filter(None, source.splitlines()))) <= 2
            assert "hide-input" in cell["metadata"]["tags"]
        else:
            assert not re.search(r"```\{|:::|\{\w+\}`", source)
            assert not re.search(r"\d%", source.replace("95% interval", "").replace("100%", ""))
            for link in re.findall(r"\]\(([^)#]+)", source):
                assert link.endswith(".ipynb")
                assert (path.parent / link).is_file()
