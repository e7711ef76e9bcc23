"""The board: which move each touch means, and the steps that a move sets off."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from crownbook_engine.core.protocol import Move, OpenView
from crownbook_engine.dice_of_crowns.model.base import events
from crownbook_engine.dice_of_crowns.model.events import Event
from crownbook_engine.dice_of_crowns.model.moves import (
    AcceptBetrayal,
    Claim,
    GiveDaggers,
    PassScroll,
    PlaceDagger,
    Reroll,
    Revenge,
    Roll,
    Rolled,
    SpendFate,
    Stop,
    TakeCrown,
    TakeFate,
)
from crownbook_engine.dice_of_crowns.model.pieces import NAMES
from crownbook_engine.dice_of_crowns.model.solo import Solo
from crownbook_engine.dice_of_crowns.model.state import Crowns
from crownbook_engine.dice_of_crowns.words.rules import RULES

from ..charts.odds_panel import OddsPanel
from ..play.board import Board, Drawing, Scene
from .drawing import draw
from .odds import outlook

AnyGame = Crowns | Solo
CrownsView = OpenView[AnyGame]
Touch = tuple["CrownsBoard", Sequence[Move]]
_BUTTONS: dict[str, Move] = {
    "roll": Roll(),
    "stop": Stop(),
    "accept": AcceptBetrayal(),
    "forgive": Revenge(None),
    "claim": Claim(),
    "take-fate": TakeFate(),
    "seize": TakeCrown(),
}


class Frame(NamedTuple):
    """One step, with the position around it and the seconds for which it stays on show."""

    event: Event
    state: AnyGame
    seconds: float


@dataclass(frozen=True)
class CrownsBoard(Board[CrownsView]):
    """``frames`` are the steps since the last move was chosen, and ``shown`` the one on show.

    ``lifted`` names the groups picked up to reroll, ``gifts`` the fresh daggers pushed toward
    Varrick, and ``fated`` is whether a fate token is in hand.
    """

    frames: tuple[Frame, ...] = ()
    shown: int = 0
    lifted: frozenset[str] = frozenset()
    gifts: frozenset[int] = frozenset()
    fated: bool = False

    @property
    def untold(self) -> int:
        return max(0, len(self.frames) - 1 - self.shown)

    def tell_next(self) -> tuple[Self, float]:
        return replace(self, shown=self.shown + 1), self.frames[self.shown].seconds

    def at_rest(self) -> Self:
        return type(self)()

    def pause(self, move: Move | None) -> float:
        return 1.1

    def draw(self, view: CrownsView, scene: Scene) -> Drawing:
        return draw(self, view.state, scene)

    def outlook(
        self, view: CrownsView, names: Sequence[str]
    ) -> Generator[OddsPanel | None, None, None]:
        return outlook(view.state, names)

    def narrate(
        self,
        log: tuple[str, ...],
        move: Move,
        before: CrownsView,
        after: CrownsView,
        names: Sequence[str],
    ) -> tuple[str, ...]:
        return (*log, *(event.words.format(*names) for event in events(before.state, move)))

    def after(self, move: Move, before: CrownsView, view: CrownsView) -> Self:
        was, now = before.state, view.state
        around = now if now.seat == was.seat and now.stage != "over" else was
        seconds = 1.0 if isinstance(move, Rolled) else 0.3 if now.in_air else 0.8
        frames = (Frame(event, around, seconds) for event in events(was, move))
        return type(self)((*self.frames, *frames), self.shown)

    def groups(self, state: AnyGame) -> frozenset[str]:
        """Say which groups a reroll would take. A lone group needs no picking up."""
        present = {name for name, number in zip(NAMES[2:], state.hand[2:], strict=True) if number}
        return frozenset(present) if len(present) == 1 else self.lifted

    def touch(self, view: CrownsView, verb: str, detail: str) -> Touch:
        state = view.state
        move: Move | None = _BUTTONS.get(verb)
        name, _, seat = detail.partition(":")
        seats = list(map(str, range(state.players)))
        if verb == "die" and name in NAMES and not self.fated:
            return self._lift(state, name), []
        if verb == "gift" and detail in map(str, range(getattr(state, "to_sort", 0))):
            return replace(self, gifts=self.gifts ^ {int(detail)}), []
        if verb == "fate":
            return replace(self, fated=not self.fated, lifted=frozenset()), []
        if verb == "die" and name in NAMES:
            move = SpendFate(name)
        elif verb == "held" and name in NAMES and seat in seats:
            move = SpendFate(name, int(seat))
        elif verb == "seat-of" and detail in seats:
            kinds = {"placing": PlaceDagger, "revenge": Revenge, "reward": Claim}
            move = kinds.get(state.stage, PassScroll)(int(detail))
        elif verb == "give":
            move = GiveDaggers(len(self.gifts))
        elif verb == "reroll":
            if not (groups := self.groups(state)):
                raise RULES.refuse(_choice_rule(state), "Tap a skull or a scroll to pick it up.")
            move = Reroll("both" if len(groups) == 2 else f"{min(groups)}s")
        return (self.at_rest(), [move]) if move else (self, [])

    def _lift(self, state: AnyGame, name: str) -> Self:
        if state.stage != "choosing":
            state.play(Reroll("both"))  # refused, with what has to come first
        if name in NAMES[:2]:
            raise RULES.refuse(_choice_rule(state), f"A {name} is locked, and cannot be rerolled.")
        return replace(self, lifted=self.lifted ^ {name})


def _choice_rule(state: AnyGame) -> str:
    return "DOC-28" if isinstance(state, Solo) else "DOC-7"
