"""Which way hosting's imports run. Those made late, or only for types, count too."""

import ast
from graphlib import TopologicalSorter
from importlib import import_module
from importlib.util import resolve_name

from crownbook.sources import HERE

HOSTS = {"static", "app"}
ENTRANCES = {"crownbook.cli", "crownbook.extension"}
FILES = {
    ".".join(file.relative_to(HERE.parent).with_suffix("").parts).removesuffix(".__init__"): file
    for file in HERE.rglob("*.py")
}


def imports(module):
    package = ".".join(FILES[module].relative_to(HERE.parent).parts[:-1])
    for node in ast.walk(ast.parse(FILES[module].read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            source = resolve_name("." * node.level + (node.module or ""), package)
            yield from (source, *(f"{source}.{alias.name}" for alias in node.names))


GRAPH = {module: FILES.keys() & imports(module) for module in FILES}


def hosts(*modules):
    return HOSTS & {module.split(".")[1] for module in modules if "." in module}


def test_imports_make_no_circle():
    assert "crownbook.app.server" in GRAPH["crownbook.app.serve"], "a late import is seen"
    TopologicalSorter(GRAPH).prepare()


def test_only_the_command_and_the_extensions_name_reach_into_a_host():
    for module in GRAPH.keys() - ENTRANCES:
        assert hosts(*GRAPH[module]) <= hosts(module), module


def test_the_extension_has_the_name_that_books_ask_for():
    assert import_module("crownbook.extension").setup.__module__ == "crownbook.static.extension"
