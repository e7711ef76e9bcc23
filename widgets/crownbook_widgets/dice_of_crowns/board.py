"""The board: which move each touch means."""

from collections.abc import Generator, Sequence
from dataclasses import replace
from typing import Self

from crownbook_engine.core.events import Event
from crownbook_engine.core.protocol import Move
from crownbook_engine.core.words import Names
from crownbook_engine.dice_of_crowns.model import moves
from crownbook_engine.dice_of_crowns.model.moves import Claim
from crownbook_engine.dice_of_crowns.model.pieces import NAMES
from crownbook_engine.dice_of_crowns.model.refusals import lift_objection, stage_rule
from crownbook_engine.dice_of_crowns.model.state import CrownsView
from crownbook_engine.dice_of_crowns.words.rules import RULES

from ..charts.odds_panel import OddsPanel
from ..kit.actions import pick, split
from ..play.board import Board, Drawing, Scene
from .drawing import PickedUp, draw
from .odds import live_odds

Touch = tuple["CrownsBoard", Sequence[Move]]
_SECONDS = {"landing": 1.0, "throw": 0.3, "choice": 0.8}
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
        return 1.1

    def dwell(self, event: Event, *, is_last: bool) -> float:
        return 0 if is_last or event.kind == "clear" else _SECONDS[event.facts["cause"]]

    def draw(self, view: CrownsView, scene: Scene) -> Drawing:
        return draw(self, view.state, scene)

    def odds(self, view: CrownsView, names: Names) -> Generator[OddsPanel | None, None, None]:
        return live_odds(view.state, names)

    def touch(self, view: CrownsView, verb: str, detail: str) -> Touch:
        state = view.state
        move: Move | None = _BUTTONS.get(verb)
        name, holder = split(detail)
        seats = range(state.players)
        if verb == "die" and name in NAMES and not self.fated:
            if refusal := lift_objection(state, name):
                raise refusal
            return replace(self, lifted=self.lifted ^ {name}), []
        if verb == "gift" and (at := pick(detail, range(state.pending.daggers))) is not None:
            return replace(self, gifts=self.gifts ^ {at}), []
        if verb == "fate":
            return replace(self, fated=not self.fated, lifted=frozenset()), []
        if verb == "die" and name in NAMES:
            move = moves.SpendFate(name)
        elif verb == "held" and name in NAMES and (seat := pick(holder, seats)) is not None:
            move = moves.SpendFate(name, seat)
        elif verb == "seat-of" and (seat := pick(detail, seats)) is not None:
            kinds = {"placing": moves.PlaceDagger, "revenge": moves.Revenge, "reward": Claim}
            move = kinds.get(state.stage, moves.PassScroll)(seat)
        elif verb == "give":
            move = moves.GiveDaggers(len(self.gifts))
        elif verb == "reroll":
            if not (groups := self.groups(state)):
                raise RULES.refuse(stage_rule(state), "Tap a skull or a scroll to pick it up.")
            move = moves.Reroll("both" if len(groups) == 2 else f"{min(groups)}s")
        return (self.at_rest(), [move]) if move else (self, [])
