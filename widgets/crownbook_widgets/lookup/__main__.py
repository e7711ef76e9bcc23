"""``python -m crownbook_widgets.lookup MINISEARCH DIR`` writes the files for a built site."""

import sys
from pathlib import Path

from crownbook_engine import GAMES

if __name__ == "__main__":
    from .files import data, script

    library, folder = map(Path, sys.argv[1:])
    (folder / "lookup.js").write_text(script(library) or "", encoding="utf-8")
    for game in GAMES:
        (folder / f"lookup-{game}.json").write_text(data(game), encoding="utf-8")
