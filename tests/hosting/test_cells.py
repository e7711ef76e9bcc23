"""How the build runs a teacher's cells, and what it says of them."""

import json
from types import SimpleNamespace

import ipywidgets
import pytest

from crownbook.app.kernel import _may_set
from crownbook.app.messages import _is_offer
from crownbook.cells.render import as_html
from crownbook.cells.sheet import Sheet
from crownbook.errors import UserError
from crownbook.notebooks import Notebook
from crownbook.static.notes import check_widgets, notes
from crownbook.static.packages import packages
from crownbook.static.prerender import prerender
from crownbook_widgets.kit.surface import Surface
from tests.books import write_book


def run(root, *cells, text="# A page"):
    return prerender(Notebook(write_book(root, *cells, text=text), "book/index"))


def shown(page):
    return ["".join(html for _, html in pieces) for pieces in page.pieces]


@pytest.mark.parametrize(
    ("writes", "seen"),
    [
        (["10%\r", "20%\r", "30%\n", "done"], "30%\ndone"),
        (["a long line", "\rA", " L"], "A Long line"),
        (["one\r", "\n", "two\b\bO"], "one\ntO"),
    ],
)
def test_a_line_is_rewritten_however_its_text_is_cut(writes, seen):
    sheet = Sheet(holder := SimpleNamespace(outputs=()))
    for text in writes:
        sheet.write("stderr", text)
        sheet.flush()
    (output,) = holder.outputs
    assert as_html(output) == f'<pre class="cb-text cb-stderr">\n{seen}</pre>'


def test_a_clearing_that_waits_leaves_the_old_output_until_there_is_new():
    sheet = Sheet(holder := SimpleNamespace(outputs=()))
    sheet.write("stdout", "old")
    sheet.clear(wait=True)
    assert [output["text"] for output in holder.outputs] == ["old"]
    sheet.write("stdout", "new")
    assert [output["text"] for output in holder.outputs] == ["new"]


def test_a_plain_page_does_without_ipython_and_leaves_the_book_as_it_was(tmp_path):
    page = run(tmp_path, "print('a < b')", "1 + 1;  # quiet", "open('new.txt', 'w').write('abc')")
    assert not page.ipython
    assert shown(page)[:2] == ['<pre class="cb-text ">\na &lt; b\n</pre>', ""]
    assert not (tmp_path / "book/new.txt").exists()


def test_a_page_that_needs_ipython_gets_it(tmp_path):
    cells = [
        "{3, 1, 2}",
        "7;",
        "shown = display('before', display_id=True)",
        "shown.update('after')",
    ]
    page = run(tmp_path, *cells, "import os\nawait __import__('asyncio').sleep(0, 'waited')")
    assert page.ipython
    texts = [
        text.removeprefix('<pre class="cb-text ">\n').removesuffix("</pre>") for text in shown(page)
    ]
    assert texts == ["{1, 2, 3}", "", "'after'", "", "'waited'"]


@pytest.mark.parametrize(
    ("cell", "said"),
    [
        ("import no_such_package", "raised ModuleNotFoundError.*crownbook.packages"),
        pytest.param(
            "open('gone.csv')", "raised FileNotFound.*inside book/", marks=pytest.mark.slow
        ),
        pytest.param("input()", "raised EOFError.*Use a widget", marks=pytest.mark.slow),
        pytest.param("import os; os._exit(3)", "ended Python", marks=pytest.mark.slow),
    ],
)
def test_a_failure_names_the_page_the_cell_and_the_remedy(tmp_path, cell, said):
    with pytest.raises(UserError, match=rf"book/index.ipynb, cell 3 \(`{cell[:4]}.*`\) {said}"):
        run(tmp_path, "1", cell)


def test_an_error_that_is_meant_is_shown(tmp_path):
    path = write_book(tmp_path, "1 / 0") / "book/index.ipynb"
    notebook = json.loads(path.read_text())
    notebook["cells"][1]["metadata"] = {"tags": ["raises-exception"]}
    path.write_text(json.dumps(notebook))
    assert "ZeroDivisionError" in shown(prerender(Notebook(tmp_path, "book/index")))[0]


def test_a_widget_from_another_extension_is_refused(tmp_path):
    page = run(tmp_path, "import ipywidgets as w\nw.HTML().set_trait('_model_module', 'bqplot')")
    with pytest.raises(UserError, match=r"cell 2 .* a widget of bqplot"):
        check_widgets(page)


def test_what_would_ask_another_host_or_a_missing_package_is_noted(tmp_path):
    figure = "import plotly.graph_objects as go\ngo.Figure(go.{}(lat=[1], lon=[1]))"
    cells = ["def later():\n    import scipy", *map(figure.format, ("Scattermap", "Scattergeo"))]
    text = "# A page\n![](https://pictures.invalid/a.png) [A link](https://links.invalid)"
    late, picture, tiles = notes(run(tmp_path, *cells, text=text), {}, {"plotly"})
    assert "cell 2 (`def later():`) may import scipy" in late
    assert "cell 1 (`# A page`) makes readers' browsers ask pictures.invalid for" in picture
    assert "cell 3" in tiles
    assert "tiles" in tiles


@pytest.mark.parametrize(
    ("entry", "said"),
    [
        ("no-such-package", "not installed. Run `pip install"),
        ("pyzmq", "compiled code"),
        ("icepool<1", "is installed"),
        ("two words", "not a package's name"),
    ],
)
def test_a_listed_package_that_a_browser_cannot_have_gets_a_remedy(entry, said):
    with pytest.raises(UserError, match=said):
        packages([entry])


def test_under_voila_a_reader_sets_only_what_a_teachers_widget_adds():
    own = SimpleNamespace(_anywidget_id="__main__.Counter")
    assert _may_set(own, "count")
    assert not [trait for trait in ("_esm", "_css", "layout", "tooltip") if _may_set(own, trait)]
    assert not _may_set(ipywidgets.IntSlider(), "max")
    assert not _may_set(Surface(), "html")
    assert not _is_offer({"data": {"method": "update", "state": {"_esm": "code"}}})
