"""The shape of the project: which way imports run, and what pages may hold."""

import ast
import json
import re
import sys
from graphlib import TopologicalSorter
from importlib import import_module

import pytest

from crownbook.sources import ROOT, pages
from crownbook_engine import GAMES
from tests.imports import FILES, imported_by, tree, within

PAGES = [page.name for page in pages()]
TUTORIAL = {"book/course/python", "book/own/dice", "book/own/chart", "book/own/bot"}
ENGINES = [*(f"crownbook_engine.{game}" for game in GAMES), "tests.sixth_game.engine"]
ENGINE_FILES = {
    "": "game",
    "model.": "pieces moves events position state transition refusals codec",
    "analysis.": "odds evaluator bots adviser report",
    "words.": "names rules moves events refusals advice position report",
}
WIDGET_FILES = "board drawing pieces odds lessons labs companion reference"
# Each may import those before it, and none after.
LAYERS = [
    ("crownbook_engine", ["core", "analysis", "play"]),
    (
        "crownbook_widgets",
        [
            "kit",
            "charts",
            "play",
            "teach",
            "companion",
            "chapter",
            "lookup",
            "notebook",
            "ask",
            "course",
            "home",
        ],
    ),
    *((engine, ["model", "words", "analysis", "game"]) for engine in ENGINES),
]


def imports_of(package):
    return {name for module in within(package) for name in imported_by(module)}


def test_no_import_runs_in_a_circle():
    assert "crownbook.app.server" in imported_by("crownbook.app.serve"), "a late import is seen"
    TopologicalSorter({module: imported_by(module) for module in FILES}).prepare()


@pytest.mark.parametrize(("package", "layers"), LAYERS, ids=[package for package, _ in LAYERS])
def test_imports_run_one_way(package, layers):
    for at, layer in enumerate(layers):
        assert within(f"{package}.{layer}")
        later = {module for above in layers[at + 1 :] for module in within(f"{package}.{above}")}
        assert not imports_of(f"{package}.{layer}") & later, layer


def test_the_engine_imports_only_the_standard_library_and_numpy():
    tops = {name.split(".")[0] for name in imports_of("crownbook_engine")}
    assert tops - sys.stdlib_module_names == {"crownbook_engine", "numpy"}


def test_widgets_do_not_know_their_host():
    assert not imports_of("crownbook_widgets") & set(within("crownbook"))


def test_only_the_command_and_the_extensions_released_name_reach_into_a_host():
    for host in ("crownbook.static", "crownbook.app"):
        users = {module for module in FILES if imported_by(module) & set(within(host))}
        assert users - set(within(host)) <= {"crownbook.cli", "crownbook.extension"}
    assert import_module("crownbook.extension").setup.__module__ == "crownbook.static.extension"


def test_hosting_and_the_shared_widgets_know_no_game():
    shared = (within(f"crownbook_widgets.{layer}") for layer in LAYERS[1][1][:-3])
    for module in [*within("crownbook"), *(module for layer in shared for module in layer)]:
        source = FILES[module].read_text(encoding="utf-8")
        assert not [game for game in GAMES if game in source], module


@pytest.mark.parametrize("engine", ENGINES)
def test_the_same_job_has_the_same_file_name_in_every_engine(engine):
    wanted = {folder + name for folder, names in ENGINE_FILES.items() for name in names.split()}
    assert not {f"{engine}.{name}" for name in wanted} - set(FILES)


@pytest.mark.parametrize("engine", ENGINES)
def test_every_refusal_has_a_sentence_and_every_sentence_a_refusal(engine):
    nodes = (node for module in within(engine) for node in ast.walk(tree(module)))
    calls = (n for n in nodes if isinstance(n, ast.Call) and ast.unparse(n.func) == "refuse")
    keys = (node for call in calls for node in ast.walk(call.args[1]))
    used = {key.value for key in keys if isinstance(getattr(key, "value", None), str)}
    assert used == set(import_module(f"{engine}.game").GAME.rulebook.reasons)


@pytest.mark.parametrize("game", GAMES)
def test_each_game_has_its_pages_and_files_and_imports_no_other(game):
    names = [page.rpartition("/")[2] for page in PAGES if page.startswith(f"book/{game}/")]
    assert names == ["learn", "play", "odds", "table", "rules"]
    assert not {f"crownbook_widgets.{game}.{name}" for name in WIDGET_FILES.split()} - set(FILES)
    assert f"crownbook_engine.{game}.analysis.experiments" in FILES
    imported = imports_of(f"crownbook_engine.{game}") | imports_of(f"crownbook_widgets.{game}")
    assert {part for name in imported for part in name.split(".")} & set(GAMES) == {game}


@pytest.mark.parametrize("page", PAGES)
def test_a_page_is_plain_markdown_and_short_folded_cells_with_no_output(page):
    path = ROOT / f"{page}.ipynb"
    for cell in json.loads(path.read_text(encoding="utf-8"))["cells"]:
        source = "".join(cell["source"])
        if cell["cell_type"] == "code":
            assert cell["outputs"] == []
            if page not in TUTORIAL:
                assert len(list(filter(None, source.splitlines()))) <= 4
                assert "hide-input" in cell["metadata"]["tags"]
        else:
            assert not re.search(r"```\{|:::|\{\w+\}`", source)
            assert not re.search(r"\d%", source.replace("95% interval", "").replace("100%", ""))
            for link in re.findall(r"\]\(([^)#]+)", source):
                assert link.endswith(".ipynb")
                assert (path.parent / link).is_file()
