"""The board: which move each touch means."""

from collections.abc import Generator, Sequence
from dataclasses import replace
from itertools import cycle, islice
from typing import Self

from crownbook_engine.core.events import Event
from crownbook_engine.core.protocol import Move
from crownbook_engine.core.rulebook import refuse
from crownbook_engine.core.words import Names
from crownbook_engine.dice_of_crowns.model import moves
from crownbook_engine.dice_of_crowns.model.pieces import NAMES
from crownbook_engine.dice_of_crowns.model.refusals import lift_objection, stage_rule
from crownbook_engine.dice_of_crowns.model.state import AnyState, CrownsView, SoloState

from ..charts.odds_panel import OddsPanel
from ..kit.actions import pick, split
from ..play.board import Board, Drawing, Scene
from .drawing import draw
from .marks import mark
from .odds import live_odds
from .picked import PickedUp, to_give
from .seats import SEAT_MOVES

Touch = tuple["CrownsBoard", Sequence[Move]]
_USUAL_SECONDS = 1.0
_SECONDS = {
    **dict.fromkeys(("clear", "stop"), 0.0),
    **dict.fromkeys(("open", "lift"), 0.4),
    **dict.fromkeys(("pass", "hold", "return", "get_dagger", "keep_dagger"), 0.6),
    "roll": 0.8,
    "betrayal": 1.4,
}
_BUTTONS: dict[str, Move] = {
    "roll": moves.Roll(),
    "stop": moves.Stop(),
    "accept": moves.AcceptBetrayal(),
    "forgive": moves.Revenge(None),
    "claim": moves.Claim(),
    "take-fate": moves.TakeFate(),
    "seize": moves.TakeCrown(),
}


class CrownsBoard(PickedUp, Board[CrownsView]):
    """The table, for one to six."""

    def at_rest(self) -> Self:
        return type(self)()

    def pause(self, move: Move | None) -> float:
        return 0.5 if isinstance(move, moves.PassScroll | moves.PlaceDagger) else 1.0

    def dwell(self, event: Event, *, is_last: bool) -> float:
        is_dealing = event.kind == "pass" and event.position.state.to_pass
        return 0 if is_last or is_dealing else _SECONDS.get(event.kind, _USUAL_SECONDS)

    def draw(self, view: CrownsView, scene: Scene) -> Drawing:
        marks = mark(scene.advised, view.state, scene.names)
        return draw(self, view.state, replace(scene, marks=marks))

    def odds(self, view: CrownsView, names: Names) -> Generator[OddsPanel | None, None, None]:
        return live_odds(view.state, names)

    def touch(self, view: CrownsView, verb: str, detail: str) -> Touch:
        state = view.state
        move: Move | None = _BUTTONS.get(verb)
        name, holder = split(detail)
        seats = range(len(state.tokens))
        if verb == "die" and name in NAMES and not self.fated:
            return self._lift(state, name)
        if verb == "gift" and (at := pick(detail, range(len(to_give(state))))) is not None:
            return replace(self, gifts=self.gifts ^ {at}), []
        if verb == "fate":
            return replace(self, fated=not self.fated, lifted=frozenset()), []
        if verb == "seat-of" and (seat := pick(detail, seats)) is not None:
            return self.at_rest(), self._hand_to(state, seat)
        if verb == "deal" and not isinstance(state, SoloState) and state.stage == "passing":
            rivals = islice(cycle(state.rivals), state.to_pass)
            return self.at_rest(), [*map(moves.PassScroll, rivals)]
        if verb == "die" and name in NAMES:
            move = moves.SpendFate(name)
        elif verb == "held" and name in NAMES and (seat := pick(holder, seats)) is not None:
            move = moves.SpendFate(name, seat)
        elif verb == "give" or (verb == "dropped" and len(self.gifts) == len(to_give(state))):
            # A dagger dropped on Varrick is only marked for him, while others are undecided.
            move = moves.GiveDaggers(len(self.gifts))
        elif verb == "reroll":
            move = self.reroll(state)
        return (self.at_rest(), [move]) if move else (self, [])

    def _lift(self, state: AnyState, name: str) -> Touch:
        if refusal := lift_objection(state, name):
            raise refusal
        if not state.hand[NAMES.index(name)]:
            raise refuse(stage_rule(state), "no_group", group=f"{name}s")
        return replace(self, lifted=self.lifted ^ {name}), []

    def _hand_to(self, state: AnyState, seat: int) -> list[Move]:
        if isinstance(state, SoloState):
            return [moves.GiveDaggers(self.handed(state))]
        return [SEAT_MOVES.get(state.stage, moves.PassScroll)(seat)] * max(1, self.handed(state))
