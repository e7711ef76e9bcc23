"""The short path: the lessons that are enough for a first game, and how far a reader has come."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from ..kit.formats import need_list, write_link
from ..kit.markup import Content, Html, spoken, states, tag
from ..kit.surface import FRONT, Surface
from ..play.guide import guided_link

STYLE = FRONT / "teach.css"
Path = Mapping[str, Sequence[int]]
"""For each series on the path, in the page's order, the places of its lessons that are on it."""


class Stop(NamedTuple):
    """A lesson, by its series' name and its place there."""

    series: str
    place: int

    @property
    def link(self) -> str:
        """The end of the learn page's address that opens it."""
        return lesson_link(*self)


def stops(path: Path) -> list[Stop]:
    """List a path's lessons in order."""
    return [Stop(series, place) for series, places in path.items() for place in places]


def lesson_address(series: str) -> str:
    """Name a series in links."""
    return f"lesson-{series.lower().replace(' ', '-')}"


def lesson_link(series: str, place: int) -> str:
    """Write the end of the learn page's address that opens one lesson."""
    return write_link(lesson_address(series), {"place": place})


def progress_key(game: str, series: str) -> str:
    """Say where the browser keeps what is solved of a series."""
    return f"{game}-lessons-{series}"


def solved_in(data: object) -> set[int]:
    """Read what is kept there."""
    return set(need_list({} if data is None else data, "solved", int))


class Progress:
    """Follows a reader along one game's path, for a widget that shows no lesson itself."""

    def __init__(self, host: Surface, game: str, path: Path) -> None:
        self.game, self.stops, self._solved = game, stops(path), dict[str, set[int]]()
        for series in path:
            take = partial(self._take, series)
            host.storage.keep(progress_key(game, series), "Your progress", take)

    def _take(self, series: str, data: object) -> None:
        self._solved[series] = solved_in(data)

    @property
    def left(self) -> list[Stop]:
        """The lessons that are still to be solved."""
        return [stop for stop in self.stops if stop.place not in self._solved.get(stop.series, ())]

    @property
    def words(self) -> str:
        """How far the reader has come."""
        return f"{len(self.stops) - len(self.left)} of {len(self.stops)} lessons solved"

    def draw_bar(self) -> Html:
        """Draw a notch for each lesson."""
        left = self.left
        notches = (tag(f"span{states(done=stop not in left)}") for stop in self.stops)
        return tag("span.cb-notches", notches, aria_hidden=True)


def guided_game_button(game: str, look: str = ".is-main") -> Html:
    """Draw the way from a learn page to the guided game."""
    address = f"play.ipynb{guided_link(game)}"
    return tag(f"a.cb-button{look}", "Play a guided first game", href=address)


class ShortPath(Surface):
    """Each lesson of the path as a link, ticked once it is solved, and the way onward."""

    def __init__(self, game: str, path: Path) -> None:
        super().__init__(STYLE)
        self.progress = Progress(self, game, path)
        self.show()

    def draw(self) -> Content:
        every, left = self.progress.stops, self.progress.left
        links = (
            tag(
                f"a.cb-chip{states(done=stop not in left)}",
                str(number) if stop in left else ("✓", spoken(f" {number}, solved")),
                spoken(f": {stop.series}"),
                href=stop.link,
            )
            for number, stop in enumerate(every, 1)
        )
        onward = None
        if left:
            label = "Start the lessons" if left == every else "Carry on"
            onward = tag("a.cb-button.is-main", label, href=left[0].link)
        guided = guided_game_button(self.progress.game, "" if left else ".is-main")
        standing = "." if left else ": you know enough to play."
        return tag(
            "div.cb-panel.cb-path.cb-lasting",
            tag("p", tag("b", "The short path. "), self.progress.words, standing),
            tag("div.cb-row", links),
            tag("div.cb-row", onward, guided),
        )
