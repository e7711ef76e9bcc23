"""The project's import graph, read from the source. Lazy and type-only imports count."""

import ast
from functools import cache

from crownbook.sources import ROOT

FILES = {
    ".".join(file.relative_to(top).with_suffix("").parts).removesuffix(".__init__"): file
    for top, folder in [
        *((ROOT / top, "") for top in ("engine", "widgets", "hosting")),
        (ROOT, "tests/sixth_game"),
    ]
    for file in (top / folder).rglob("*.py")
}


@cache
def tree(module):
    return ast.parse(FILES[module].read_text(encoding="utf-8"))


@cache
def imported_by(module):
    """Name each module that one of ours imports."""
    package = module.split(".") + [""] * (FILES[module].stem == "__init__")
    found = set()
    for node in ast.walk(tree(module)):
        if isinstance(node, ast.Import):
            found |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            parts = [*(package[: -node.level] if node.level else ()), *filter(None, [node.module])]
            inner = (".".join([*parts, alias.name]) for alias in node.names)
            found |= {name if name in FILES else ".".join(parts) for name in inner}
    return found


def within(package):
    return [name for name in FILES if f"{name}.".startswith(f"{package}.")]
