"""Give a built site the widgets' rules look-up: its files, and what each page needs of it."""

import json
import sys
from collections.abc import Callable, Collection
from html import escape
from pathlib import Path, PurePosixPath

from ..errors import run
from ..node import MINISEARCH

_LINKED = ("rules", "learn")


def write_lookup(runtime: Path, modules: Path) -> None:
    """Write the script, and each game's data."""
    run(
        [sys.executable, "-P", "-m", "crownbook_widgets.lookup", modules / MINISEARCH, runtime],
        "The rules look-up could not be written",
        "Mend the error named.",
    )


def game_pages(runtime: Path, names: Collection[str]) -> dict[str, dict[str, str]]:
    """List the pages that answers link to, for each game that has a folder in the book."""
    found: dict[str, dict[str, str]] = {}
    for page in map(PurePosixPath, sorted(names)):
        if page.name in _LINKED and (runtime / f"lookup-{page.parent.name}.json").exists():
            found.setdefault(page.parent.name, {})[page.name] = str(page)
    return found


def lookup_tag(folder: str, games: dict[str, dict[str, str]], link: Callable[[str], str]) -> str:
    """Tell a page where the files are, and how to ``link`` to the games' pages."""
    links = {
        game: {kind: link(page).removesuffix("#") for kind, page in pages.items()}
        for game, pages in games.items()
    }
    pages = escape(json.dumps(links, separators=(",", ":")))
    return f'<meta name="crownbook-lookup" content="{folder}" data-pages="{pages}">'
