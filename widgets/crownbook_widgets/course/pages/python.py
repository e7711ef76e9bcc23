"""The page on the engine from Python. One script is what it shows, runs and offers to download."""

import json
import keyword
import re
from base64 import b64encode
from collections.abc import Iterator
from functools import partial
from io import StringIO
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from crownbook_widgets.kit.markup import Content, Html, tag
from crownbook_widgets.teach.reference import Sheet

SCRIPT = Path(__file__).with_name("downloads") / "crownbook_tour.py"
_STYLE = Path(__file__).with_name("listing.css")
_TOKEN = re.compile(rf'(""".*?"""|f?"[^"\n]*")|\b({"|".join(keyword.kwlist)})\b')


class Step(NamedTuple):
    """One cell of the script: its title, the comment under that, and its code."""

    title: str
    words: str
    code: str


def steps() -> Iterator[Step]:
    """Cut the script at its ``# %%`` lines."""
    for cell in SCRIPT.read_text(encoding="utf-8").split("\n# %% ")[1:]:
        title, *lines = cell.splitlines()
        words = [line[2:] for line in takewhile(lambda line: line.startswith("# "), lines)]
        yield Step(title, " ".join(words), "\n".join(lines[len(words) :]).strip())


def notebook() -> str:
    """Write the same steps as a Jupyter notebook."""
    cells: list[dict[str, object]] = []
    for title, words, code in steps():
        cells.append({"cell_type": "markdown", "source": f"## {title}\n\n{words}"})
        cells.append({"cell_type": "code", "source": code, "outputs": [], "execution_count": None})
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    contents = {
        "cells": [cell | {"id": f"cell-{at}", "metadata": {}} for at, cell in enumerate(cells)],
        "metadata": {"kernelspec": kernel},
        "nbformat": 4,
        "nbformat_minor": 5,
    }
    return json.dumps(contents, indent=1)


def _styled(*content: Content) -> Sheet:
    """The page has no widget to bring a style sheet, so its sheets carry their own."""
    return Sheet(tag("style", Html(_STYLE.read_text(encoding="utf-8"))), content)


def _download(label: str, name: str, kind: str, text: str) -> Html:
    """The file is inside its link, so no host has to serve it and it works offline."""
    address = f"data:{kind};base64,{b64encode(text.encode()).decode()}"
    return tag("a.crs-download", tag("b", label), tag("span", name), href=address, download=name)


def downloads() -> Sheet:
    """Offer the tour as a script and as a notebook."""
    script, book = SCRIPT.read_text(encoding="utf-8"), f"{SCRIPT.stem}.ipynb"
    return _styled(
        tag(
            "div.cb-row",
            _download("Download the script", SCRIPT.name, "text/x-python", script),
            _download("Download the notebook", book, "application/x-ipynb+json", notebook()),
        )
    )


def _coloured(code: str) -> Iterator[Content]:
    for at, piece in enumerate(_TOKEN.split(code)):
        if piece:
            yield (piece, tag("span.is-text", piece), tag("b", piece))[at % 3]


def tour() -> Sheet:
    """Run the script step by step, and show each step with what it printed."""
    scope: dict[str, object] = {}
    shown = []
    for title, words, code in steps():
        printed = StringIO()
        scope["print"] = partial(print, file=printed)
        exec(compile(code, SCRIPT.name, "exec"), scope)
        listing = tag("pre.crs-code", _coloured(code), tabindex=0, role="group", aria_label=title)
        output = tag("pre.crs-printed", printed.getvalue())
        label = tag("p.cb-label", "It prints")
        shown.append(tag("div.crs-step", tag("h3", title), tag("p", words), listing, label, output))
    return _styled(shown)
