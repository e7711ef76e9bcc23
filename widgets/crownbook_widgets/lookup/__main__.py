"""``python -m crownbook_widgets.lookup MINISEARCH DIR`` writes what a page with no kernel fetches."""

import json
import sys
from importlib import import_module
from pathlib import Path

from crownbook_engine import GAMES

from .script import script

if __name__ == "__main__":
    library, folder = map(Path, sys.argv[1:])
    (folder / "lookup.js").write_text(script(library), encoding="utf-8")
    for game in GAMES:
        data = import_module(f"crownbook_widgets.{game}").ask.searchable()
        text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
        (folder / f"lookup-{game}.json").write_text(text, encoding="utf-8")
