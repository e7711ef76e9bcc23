"""Each game as a picture, with the reader's progress and their next step."""

from pathlib import Path

from ..kit.markup import Content, Html, spoken, tag
from ..kit.surface import Surface
from ..play.guide import guided_link
from ..play.transfer import Transfer
from ..teach.path import STYLE, Progress
from ..teach.puzzles import todays_link
from .lids import LIDS, Lid

_HERE = Path(__file__).parent
_PAGES = {
    "learn": "Learn",
    "play": "Play",
    "odds": "Odds",
    "table": "At the table",
    "rules": "Rules",
}


def _next_step(progress: Progress) -> tuple[str, str]:
    """Give a label, and the address within the chapter."""
    if progress.left == progress.stops:
        return "Learn it in ten minutes", "learn.ipynb"
    if progress.left:
        return "Carry on", f"learn.ipynb{progress.left[0].link}"
    return "Play a guided game", f"play.ipynb{guided_link(progress.game)}"


def _draw_box(lid: Lid, progress: Progress) -> Html:
    cover = Html((_HERE / f"covers/{lid.game}.svg").read_text(encoding="utf-8"))
    label, address = _next_step(progress)
    which = spoken(f": {lid.title}")
    facts = f"{lid.players[0]} to {lid.players[-1]} players · about {lid.minutes} minutes"
    puzzle = f"{lid.game}/play.ipynb{todays_link(lid.game)}"
    pages = (
        tag("a", name, which, href=f"{lid.game}/{page}.ipynb") for page, name in _PAGES.items()
    )
    return tag(
        "li.cb-panel",
        tag("a.cb-felt", cover, href=f"{lid.game}/learn.ipynb", aria_label=lid.title),
        tag(
            "div",
            tag("h3", lid.title, " ", tag("i", lid.italian, lang="it") if lid.italian else None),
            tag("p.cb-small", facts),
            tag("p", lid.pitch),
        ),
        tag("div", progress.draw_bar(), tag("p.cb-small", progress.words)),
        tag("a.cb-button.is-main", label, which, href=f"{lid.game}/{address}"),
        tag("a.cb-button", "Today’s puzzle", which, href=puzzle),
        tag("div.cb-pages", pages),
        id=lid.title.lower().rstrip("!").replace(" ", "-"),
    )


class Boxes(Surface):
    """It reads what the learn pages keep, and follows them from another tab."""

    def __init__(self) -> None:
        super().__init__(STYLE, _HERE / "boxes.css")
        self._boxes = [(lid, Progress(self, lid.game, lid.path)) for lid in LIDS]
        self._transfer = Transfer(self)
        self.show()

    def draw(self) -> Content:
        boxes = tag("ul.cb-boxes", (_draw_box(*box) for box in self._boxes))
        return boxes, tag("section.cb-panel.cb-afterword", self._transfer.draw())
