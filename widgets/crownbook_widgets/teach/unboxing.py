"""Setting a real table up: pictured steps, with the numbers for this many players and this box."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from random import SystemRandom
from typing import NamedTuple

from crownbook_engine.core.words import NUMBERED, Names, plural

from ..kit.actions import pick
from ..kit.formats import need
from ..kit.markup import Content, Html, button, choice, tag
from ..kit.surface import Surface
from ..play.edition import ChosenEdition
from ..play.equipment import Equipment
from .path import STYLE


class Party(NamedTuple):
    """Who is setting up: how many, their box's keywords for ``new_game``, and its names."""

    players: int
    options: Mapping[str, object] = {}
    names: Names = NUMBERED


class Step(NamedTuple):
    """One thing to do. The ``words`` say all of it, and the ``picture`` shows it.

    A step that finds the first player ``draws_lots``, and offers to do so.
    """

    title: str
    words: str
    picture: Content
    rules: Sequence[str]
    draws_lots: bool = False


SetUp = Callable[[Party], Sequence[Step]]


def heap(piece: Content, count: int | None = None, label: str = "", *, out: bool = False) -> Html:
    """Picture some like pieces as one, with their number. Those that are ``out`` stay boxed."""
    return tag(
        "span.cb-heap.is-out" if out else "span.cb-heap",
        tag("span", piece, None if count is None else tag("b", f"×{count}")),
        tag("span", label) if label else None,
    )


def round_table(players: int, marks: Mapping[int, Content] = {}) -> Html:
    """Picture the seats in playing order, with what lies at some of them."""
    seats = (
        tag(f"span.cb-chair.is-seat-{seat}", tag("b", str(seat + 1)), marks.get(seat))
        for seat in range(players)
    )
    return tag("span.cb-chairs", seats)


class Unboxing(Surface):
    """Asks how many are playing and which box they have, and remembers both."""

    def __init__(self, equipment: Equipment, steps: SetUp) -> None:
        super().__init__(equipment.style, STYLE)
        self._game, self._steps = equipment.game, steps
        self._players = self._usual = len(equipment.seating().seats)
        self._lot = ""
        self._edition = ChosenEdition(self, self._game.id, equipment.editions, lambda: None)
        self._copy = equipment.own_copy(self, lambda: None)
        self.storage.keep(f"{self._game.id}-party", "Your table's size", self._restore, self._save)
        self.show()

    def _save(self) -> object:
        return None if self._players == self._usual else {"players": self._players}

    def _restore(self, data: object) -> None:
        players = self._usual if data is None else need(data, "players", int)
        if players not in self._game.players:
            raise ValueError(f"{self._game.title} is not for {plural(players, 'player')}.")
        self._players = players

    @property
    def steps(self) -> Sequence[Step]:
        """The steps on show."""
        names = replace(NUMBERED, cast=self._copy.cast)
        return self._steps(Party(self._players, self._edition.options, names))

    def act(self, verb: str, detail: str) -> None:
        if verb == "players" and (players := pick(detail, self._game.players)):
            self._players, self._lot = players, ""
            self.announcement = f"These are the steps for {plural(players, 'player')}."
        elif verb == "lots":
            away = SystemRandom().randrange(self._players)
            who = f"the player {plural(away, 'seat')} to your left" if away else "you"
            self._lot = self.announcement = f"The lot falls to {who}."

    def _draw_step(self, step: Step) -> Html:
        rules = (
            (tag("a", rule, href=f"rules.ipynb#{rule.lower()}", target="_blank"), " ")
            for rule in step.rules
        )
        lots = tag("div.cb-row", button("lots", "Draw lots"), tag("b", self._lot))
        return tag(
            "li",
            tag("div.cb-felt.cb-picture", step.picture, aria_hidden=True, inert=True),
            tag(
                "div",
                tag("p", tag("b", f"{step.title}. "), step.words, " ", tag("small", rules)),
                lots if step.draws_lots else None,
            ),
        )

    def draw(self) -> Content:
        counts = ((n, str(n) if n > 1 else "Solo") for n in self._game.players)
        return tag(
            "section.cb-panel.cb-unboxing",
            choice("How many are playing?", "players", counts, self._players),
            self._edition.draw(),
            tag("ol", map(self._draw_step, self.steps)),
        )
