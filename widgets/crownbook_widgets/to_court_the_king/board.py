"""The board: which move each touch of a die or a card means."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass, replace
from typing import Self

from crownbook_engine.core.protocol import Move
from crownbook_engine.to_court_the_king.model.abilities import (
    REACH,
    check_choice,
    results,
    simplest,
)
from crownbook_engine.to_court_the_king.model.moves import (
    Finish,
    Keep,
    Pass,
    Roll,
    Rolled,
    Take,
    Use,
)
from crownbook_engine.to_court_the_king.model.pieces import CARDS, usable
from crownbook_engine.to_court_the_king.model.state import Court, CourtView
from crownbook_engine.to_court_the_king.model.turn import Turn
from crownbook_engine.to_court_the_king.words.rules import RULES

from ..charts.odds_panel import OddsPanel
from ..play.board import Board, Drawing, Scene
from .drawing import draw
from .odds import outlook
from .story import narrate
from .tray import Tray

Touch = tuple["CourtBoard", Sequence[Move]]


@dataclass(frozen=True)
class CourtBoard(Board[CourtView]):
    """The dice as they lie, and what the reader has in hand.

    ``shelf`` is the part of the display on show. ``armed`` is a card picked up and ``picked``
    the places of the dice chosen for it. ``target`` is a card that the reader is playing for.
    """

    tray: Tray
    shelf: tuple[str, ...] = tuple(CARDS)
    seats: bool = True
    armed: str | None = None
    picked: tuple[int, ...] = ()
    target: str | None = None

    @classmethod
    def lay(cls, view: CourtView) -> Self:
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
        return 0.3 if isinstance(move, Keep | Finish) else 0.9 if isinstance(move, Rolled) else 0.7

    def draw(self, view: CourtView, scene: Scene) -> Drawing:
        state = view.state
        if not self.seats and state.seat != view.seat:
            # With the other seats out of sight, the table stays on the reader's finished turn.
            result = tuple(die.face for die in self.tray.kept)
            ended = Turn("finished", usable(state.hands[view.seat]), kept=result)
            state = replace(state, seat=view.seat, turn=ended)
        return draw(self, state, scene)

    def narrate(
        self,
        log: tuple[str, ...],
        move: Move,
        before: CourtView,
        after: CourtView,
        names: Sequence[str],
    ) -> tuple[str, ...]:
        return narrate(log, move, before.state, after.state, names)

    def outlook(
        self, view: CourtView, names: Sequence[str]
    ) -> Generator[OddsPanel | None, None, None]:
        return outlook(view.state, self.shelf, self.target, names)

    def after(self, move: Move, before: CourtView, view: CourtView) -> Self:
        state = view.state
        if isinstance(move, Take | Pass) or (state.final and isinstance(move, Finish)):
            moves_on = self.seats and not state.over
            tray = Tray.lay(state.turn, self.tray.serial) if moves_on else self.tray
            return replace(self.for_puzzle(), tray=tray)
        return replace(self.at_rest(), tray=self.tray.after(move, self.picked))

    def offers(self, turn: Turn) -> list[Use]:
        """List what the card in hand can do with the dice picked so far."""
        if self.armed is None:
            return []
        if CARDS[self.armed].adds:
            return turn.uses(self.armed)
        old = self.tray.faces(self.picked)
        return (
            [Use(self.armed, old, new) for new in results(self.armed, old, turn.kept)]
            if old
            else []
        )

    def touch(self, view: CourtView, verb: str, detail: str) -> Touch:
        state, turn = view.state, view.state.turn
        finish = [] if turn.stage == "finished" else [Finish()]
        match verb:
            case "die" if detail in map(str, range(len(self.tray.row))):
                return self._touch_die(turn, int(detail))
            case "kept":
                raise RULES.refuse("TCK-10", "That die is kept. Undo takes a move back.")
            case "use" if detail in CARDS:
                return self._touch_own_card(state, detail)
            case "offer" if detail in map(str, range(len(self.offers(turn)))):
                return self, [simplest(self.offers(turn)[int(detail)])]
            case "card" if detail in CARDS:
                return self._touch_display(state, detail, finish)
            case "cancel":
                return self.at_rest(), []
            case "roll":
                return self, [Roll()]
            case "keep-all":
                return self.at_rest(), [Keep(face) for face in turn.active]
            case "finish":
                return self, finish if state.final else [*finish, Pass()]
        return self, []

    def _touch_die(self, turn: Turn, at: int) -> Touch:
        die = self.tray.row[at]
        if die is None:
            return self, []
        if self.armed is None or CARDS[self.armed].adds:
            return replace(self, picked=(at,)), [Keep(die.face)]
        if at in self.picked:
            return replace(self, picked=tuple(place for place in self.picked if place != at)), []
        reach = REACH.get(self.armed, (1, len(self.tray.row)))
        board = replace(self, picked=(*self.picked, at)[-max(reach) :])
        # Two dice that the Alchemist cannot change may yet be the start of three.
        if len(board.picked) >= (max(reach) if self.armed in REACH else 1):
            check_choice(self.armed, self.tray.faces(board.picked), turn.active, turn.kept)
        offers = board.offers(turn)
        return board, offers if len(offers) == 1 and reach == (1,) else []

    def _touch_own_card(self, state: Court, card: str) -> Touch:
        turn = state.turn
        if card == self.armed:
            return self.at_rest(), []
        if turn.stage == "finished":
            return self, [Use(card)]
        turn.check_ready(card)
        if turn.stage == "opening":
            return self, [Use(card)]
        if len(CARDS[card].adds) == 1:
            return self, turn.uses(card)
        if not turn.active and CARDS[card].changes:
            raise RULES.refuse("TCK-10", f"The {CARDS[card].name} cannot touch kept dice.")
        if not turn.uses(card):
            check_choice(card, turn.active[: min(REACH.get(card, (1,)))], turn.active, turn.kept)
        return replace(self, armed=card, picked=()), []

    def _touch_display(self, state: Court, card: str, finish: Sequence[Move]) -> Touch:
        if obstacle := state.obstacle(card):
            raise obstacle
        if state.turn.active or state.turn.cup:
            return replace(self, target=None if card == self.target else card), []
        return self, [*finish, Take(card)]
