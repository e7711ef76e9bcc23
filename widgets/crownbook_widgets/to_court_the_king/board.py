"""The board: which move each touch of a die or a card means."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass, replace
from typing import Self

from crownbook_engine.core.dice import FACES
from crownbook_engine.core.protocol import Move
from crownbook_engine.core.words import Names
from crownbook_engine.to_court_the_king.model.abilities import REACH, simplest
from crownbook_engine.to_court_the_king.model.moves import (
    Finish,
    Keep,
    Pass,
    Roll,
    Take,
    Use,
)
from crownbook_engine.to_court_the_king.model.pieces import CARDS, usable
from crownbook_engine.to_court_the_king.model.refusals import (
    check_choice,
    check_offer,
    check_stage,
    check_usable,
)
from crownbook_engine.to_court_the_king.model.state import ToCourtState, ToCourtView
from crownbook_engine.to_court_the_king.model.turn import Turn
from crownbook_engine.to_court_the_king.words.rules import RULES

from ..charts.odds_panel import OddsPanel
from ..kit.actions import pick
from ..play.board import Board, Drawing, Scene
from .drawing import draw
from .layout import Layout, fixed_dice
from .marks import mark
from .odds import live_odds
from .tray import Tray

Touch = tuple["ToCourtBoard", Sequence[Move]]


@dataclass(frozen=True)
class ToCourtBoard(Layout, Board[ToCourtView]):
    """The table as it lies, answering touches."""

    @classmethod
    def lay(cls, view: ToCourtView) -> Self:
        """Lay the whole table out."""
        return cls(Tray.lay(view.state.turn))

    @property
    def aim(self) -> str | None:
        return self.target

    def at_rest(self) -> Self:
        return replace(self, armed=None, picked=())

    def for_puzzle(self) -> Self:
        return replace(self.at_rest(), target=None)

    def pause(self, move: Move | None) -> float:
        return 0.35 if isinstance(move, Keep) else 0.7 if isinstance(move, Finish) else 0.9

    def draw(self, view: ToCourtView, scene: Scene) -> Drawing:
        state = view.state
        if not self.seats and state.seat != view.seat:
            # With the other seats out of sight, the table stays on the reader's finished turn.
            result = tuple(die.face for die in self.tray.kept)
            ended = Turn("finished", usable(state.hands[view.seat]), kept=result)
            state = replace(state, seat=view.seat, turn=ended)
        marks = mark(scene.advised, state, self.tray, scene.names)
        return draw(self, state, replace(scene, marks=marks))

    def odds(self, view: ToCourtView, names: Names) -> Generator[OddsPanel | None, None, None]:
        return live_odds(view.state, self.shelf, self.target, names)

    def after(self, move: Move, before: ToCourtView, view: ToCourtView) -> Self:
        state = view.state
        if isinstance(move, Take | Pass) or (state.final and isinstance(move, Finish)):
            moves_on = self.seats and not state.over
            tray = Tray.lay(state.turn, self.tray.serial) if moves_on else self.tray
            return replace(self.for_puzzle(), tray=tray)
        return replace(self.at_rest(), tray=self.tray.after(move, self.picked))

    def touch(self, view: ToCourtView, verb: str, detail: str) -> Touch:
        state, turn = view.state, view.state.turn
        finish = [] if turn.stage == "finished" else [Finish()]
        match verb:
            case "die" if (at := pick(detail, range(len(self.tray.row)))) is not None:
                return self._touch_die(turn, at)
            case "kept" if turn.kept:
                raise RULES.refuse("TCK-10", "That die is kept. Undo takes a move back.")
            case "use" if detail in CARDS:
                return self._touch_own_card(turn, detail)
            case "offer" if (at := pick(detail, range(len(self.offers(turn))))) is not None:
                return self, [simplest(self.offers(turn)[at])]
            case "card" if detail in CARDS:
                return self._touch_display(state, detail, finish)
            case "cancel":
                return self.at_rest(), []
            case "roll":
                return self, [Roll()]
            case "keep-all":
                return self.at_rest(), [Keep(face) for face in turn.active]
            case "keep-each" if face := pick(detail, FACES):
                return self.at_rest(), [Keep(face)] * turn.active.count(face)
            case "add-all":
                return self.at_rest(), fixed_dice(turn)
            case "finish":
                return self, finish if state.final else [*finish, Pass()]
        return self, []

    def _touch_die(self, turn: Turn, at: int) -> Touch:
        die = self.tray.row[at]
        if die is None:
            return self, []
        check_stage(turn, "choosing")
        if self.armed is None or CARDS[self.armed].adds:
            return replace(self, picked=(at,)), [Keep(die.face)]
        if at in self.picked:
            return replace(self, picked=tuple(place for place in self.picked if place != at)), []
        reach = REACH.get(self.armed, (1, len(self.tray.row)))
        board = replace(self, picked=(*self.picked, at)[-max(reach) :])
        # Two dice that the Alchemist cannot change may yet be the start of three.
        if len(board.picked) >= (max(reach) if self.armed in REACH else 1):
            check_choice(turn, self.armed, self.tray.faces(board.picked))
        offers = board.offers(turn)
        return board, offers if len(offers) == 1 and reach == (1,) else []

    def _touch_own_card(self, turn: Turn, card: str) -> Touch:
        if card == self.armed:
            return self.at_rest(), []
        check_usable(turn, card)
        if turn.stage == "opening":
            return self, [Use(card)]
        if len(CARDS[card].adds) == 1:
            return self, turn.uses(card)
        return replace(self, armed=card, picked=()), []

    def _touch_display(self, state: ToCourtState, card: str, finish: Sequence[Move]) -> Touch:
        check_offer(state, card)
        if state.turn.active or state.turn.cup:
            return replace(self, target=None if card == self.target else card), []
        return self, [*finish, Take(card)]
