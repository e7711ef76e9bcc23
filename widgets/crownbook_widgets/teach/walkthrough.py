"""The teach: words to read aloud to a table, over an example that plays out step by step."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from crownbook_engine import CHANCE
from crownbook_engine.core.protocol import Move, State
from crownbook_engine.core.words import Names, Phrase, say
from crownbook_engine.play.match import Match
from crownbook_engine.play.screen import Screen

from ..kit.frame import tool
from ..kit.markup import Content, Html, button, fold, states, tag
from ..kit.scheduler import Job
from ..kit.surface import Surface
from ..play.area import PlayArea
from ..play.board import Board
from ..play.equipment import Equipment
from .lesson import no_dice
from .path import STYLE

GOAL, TURN, END = PARTS = ("The goal", "A turn", "The end")
_BEFORE, _BETWEEN = 0.5, 1.1


class Beat(NamedTuple):
    """A few sentences of one of the ``PARTS``, and the ``moves`` that are played as they are read.

    The moves include those of chance, and may be given by their codes. The first beat has a
    ``start``, and a later one may cut to another. The board is seen from the first seat.
    """

    part: str
    words: Phrase
    moves: Sequence[Move | str] = ()
    start: State | None = None


class Example(NamedTuple):
    """The ``beats``, with what they call the seats. ``lay`` makes the board for a first view."""

    beats: Sequence[Beat]
    names: Names
    lay: Callable[[Any], Board[Any]] | None = None


Teach = Callable[[Mapping[str, object]], Example]
"""Gives the example for a box's keywords for ``new_game``."""


def _touches(state: State, moves: Sequence[Move | str]) -> Iterator[list[Move]]:
    """Group each seat's move with the outcomes that follow it, as they are shown together."""
    touch: list[Move] = []
    for given in moves:
        if touch and state.to_move is not CHANCE:
            yield touch
            touch = []
        touch.append(state.move(given) if isinstance(given, str) else given)
        state = state.play(touch[-1])
    if touch:
        yield touch


class Walkthrough(Surface):
    """Nothing goes on to the next beat until the reader does."""

    def __init__(self, equipment: Equipment, teach: Teach) -> None:
        super().__init__(equipment.style, STYLE)
        self.area = PlayArea(self, equipment, "teach", self._go_on)
        self.area.on_copy_change = self._begin
        self._teach, self._lay, self.place = teach, equipment.lay, 0
        self._left: list[list[Move]] = []
        self._begin()
        self.show()

    def _begin(self) -> None:
        self.example = self._teach(self.area.edition.options)
        self._open(min(self.place, len(self.example.beats) - 1))

    def _open(self, place: int) -> None:
        """Lay out the table as it stood before a beat, and start that beat's moves."""
        beats, area = self.example.beats[: place + 1], self.area
        since = max(at for at, beat in enumerate(beats) if beat.start)
        start = beats[since].start
        assert start
        match = Match(area.game, start, people=[0], script=no_dice)
        for beat in beats[since:-1]:
            for touch in _touches(match.now.state, beat.moves):
                match.play(touch)
        board = (self.example.lay or self._lay)(start.view(0))
        area.present(Screen(match), board, self.example.names)
        self.place, self._left = place, list(_touches(match.now.state, beats[-1].moves))
        self._go_on(_BEFORE)

    def _go_on(self, rest: float = _BETWEEN) -> None:
        self.jobs.stop("example")
        if self._left:
            self.jobs.start("example", lambda: self._play(rest))

    def _play(self, rest: float) -> Job:
        yield rest
        said = self.announcement
        self.area.play(self._left.pop(0), self._go_on)
        self.announcement = said  # the beat's words tell these moves, and must not be cut short

    def scene(self) -> Hashable:
        return self.place

    def act(self, verb: str, detail: str) -> None:
        last = len(self.example.beats) - 1
        steps = {"back": self.place - 1, "again": self.place, "next": self.place + 1, "first": 0}
        if verb == "skip":
            self.area.interrupt()
        elif 0 <= (place := steps.get(verb, -1)) <= last:
            self._open(place)
            self.area.say(self.example.beats[place].words)

    def _draw_words(self) -> Html:
        """Every beat lies in one cell, which is as tall as the longest, so the board stays put."""
        beats = (
            tag(
                f"p{states(shown=at == self.place)}",
                tag("span.cb-label", beat.part),
                " ",
                say(beat.words, self.area.names),
            )
            for at, beat in enumerate(self.example.beats)
        )
        return tag("div.cb-aloud", beats)

    def _draw_script(self) -> Html:
        def part(name: str) -> Html:
            beats = (beat for beat in self.example.beats if beat.part == name)
            words = " ".join(say(beat.words, self.area.names) for beat in beats)
            return tag("p", tag("b", f"{name}. "), words)

        return fold("All the words, on one page", tag("div.cb-panel", map(part, PARTS)))

    def draw(self) -> Content:
        beats, main = self.example.beats, "cb-button.is-main"
        is_last = self.place == len(beats) - 1
        board, panels = self.area.draw(live=False)
        tools = (
            tool("back", "Back", "back", able=self.place > 0),
            tool("again", "Replay", "again", able=bool(beats[self.place].moves)),
            tag("span.cb-small.cb-beat", f"{self.place + 1} of {len(beats)}"),
            button("first", "Start over", data_key="onward")
            if is_last
            else button("next", "Next", look=main, data_key="onward"),
        )
        frame = self.area.frame.draw(
            head=self._draw_words(), board=board, strip=None, tools=tools, panels=panels
        )
        return frame, self._draw_script()
