"""The look-up's script, and a game's data for it, as a page loads them."""

import json
from functools import cache
from importlib import import_module
from importlib.metadata import entry_points
from pathlib import Path

from .entries import searchable

_FRONT = Path(__file__).with_name("front")


def script(minisearch: Path | None = None) -> str | None:
    """Join our files to MiniSearch's. Unless told, ask the installed host, which may lack it."""
    offers = entry_points(group="crownbook.scripts", name="minisearch")
    minisearch = minisearch or next((offer.load()() for offer in offers), None)
    if minisearch is None:
        return None
    # The library's last lines export it, and name a source map that is not served.
    library = minisearch.read_text(encoding="utf-8").rpartition("export {")[0]
    style = json.dumps((_FRONT / "answers.css").read_text(encoding="utf-8"))
    ours = (_FRONT / f"{name}.js" for name in ("terms", "finder", "answers"))
    return "\n".join(
        [
            f"const MiniSearch = (() => {{{library}\nreturn MiniSearch; }})();",
            f"const STYLE = {style};",
            *(file.read_text(encoding="utf-8") for file in ours),
        ]
    )


@cache
def data(game: str) -> str:
    """Write all that a question about a game can find, as JSON."""
    package = import_module(f"crownbook_widgets.{game}")
    found = searchable(package._CHAPTER, package.reference.answers())
    return json.dumps(found, ensure_ascii=False, separators=(",", ":"))
