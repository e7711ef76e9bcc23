"""Carries out a legal move, and all that follows it up to the next decision or roll."""

from bisect import bisect_left
from typing import Generic, NamedTuple

from ...core.dice import Dice
from ...core.protocol import Move
from . import flips
from .cards import DICE, IDOL, OPEN, SETUPS, Card
from .ghost import GHOST, TAKEN, place_in_row, respond
from .moves import (
    SHOW_IDOLS,
    Deal,
    EndClaim,
    Peek,
    Place,
    Recover,
    Reroll,
    Revive,
    Rolled,
    ShowIdols,
    Steal,
    Top,
)
from .pieces import NOBODY, Action, Seat, Slot, Stage, actions, at_risk
from .position import P, Position
from .scoring import scores


class Note(NamedTuple):
    """A step that ``seat`` took, and the ``table`` that it left. ``events.py`` reads these."""

    kind: str
    seat: int | None
    table: Position
    slot: int | None = None
    efforts: Dice = ()
    faces: Dice = ()


def _has_shown_idols(player: Seat) -> bool:
    return any(card.flipped and card.kind == IDOL for card in player.cards)


class Flow(Generic[P]):
    """A position opened up for changing. With a ``log``, it also notes each step."""

    def __init__(self, state: P, log: list[Note] | None) -> None:
        self.state, self.log = state, log
        self.seats, self.row = list(state.seats), state.row
        self.deck, self.top, self.discards = state.deck, state.top, state.discards
        self.leader, self.round, self.turn = state.leader, state.round, state.turn
        self.stage: Stage = state.stage
        self.failed, self.retry = state.failed, state.retry
        self.tied, self.totals = state.tied, state.totals

    def _freeze(self) -> P:
        state = self.state
        return type(state)(
            state.sides, state.solo, tuple(self.seats), self.deck, self.leader, self.round,
            self.stage, self.turn, self.top, self.row, self.discards, self.failed, self.retry,
            self.tied, self.totals, state.auto_idols,
        )  # fmt: skip

    def _note(
        self,
        kind: str,
        seat: int | None,
        slot: int | None = None,
        efforts: Dice = (),
        faces: Dice = (),
    ) -> None:
        if self.log is not None:
            self.log.append(Note(kind, seat, self._freeze(), slot, efforts, faces))

    def after(self, move: Move) -> P:
        """Return the position after a move, which must be legal."""
        if isinstance(move, Deal):
            self._deal(move)
            return self._freeze()
        seat = self.state.seat
        if isinstance(move, Place):
            self._place(seat, move)
        elif isinstance(move, Rolled):
            self._land(seat, move.faces)
        elif isinstance(move, Top):
            self.top = move.kind
            self._open_window(0)
        elif isinstance(move, Recover):
            spent = self.seats[seat].spent
            self._ready(seat, spent, -spent)
            self._note("recover", seat)
            self._begin_turn(self.turn + 1)
        elif isinstance(move, EndClaim):
            self._begin_turn(self.turn + 1)
        elif isinstance(move, Reroll):
            self._flip(seat, move)
            self.stage, self.retry = "reroll", move.effort
        elif isinstance(move, Peek | Steal | Revive):
            self._use_collector(seat, move)
        elif isinstance(move, ShowIdols):
            self._show_idols(seat, move)
            self._reward_idols()
        elif self.stage == "window":
            self._open_window(self.turn + 1)
        else:
            self._begin_collecting(self.turn + 1)
        return self._freeze()

    def _ready(self, seat: int, ready: int, spent: int = 0) -> None:
        player = self.seats[seat]
        self.seats[seat] = Seat(player.ready + ready, player.spent + spent, player.cards)

    def _take(self, seat: int, slots: tuple[Slot, ...]) -> None:
        ready, spent, cards = self.seats[seat]
        won = [Card(s.card.kind, s.card.value, s.card.seen | 1 << seat) for s in slots]
        self.seats[seat] = Seat(ready, spent, (*cards, *won))

    def _flip(self, seat: int, move: Action) -> None:
        cards, kind = list(self.seats[seat].cards), move.collector
        held = [at for at, card in enumerate(cards) if card.kind == kind]
        for place in move.flip or flips.usual(cards, kind, move.price):
            cards[held[place]] = Card(kind, cards[held[place]].value, OPEN, True)
        self.seats[seat] = self.seats[seat]._replace(cards=tuple(cards))

    def _has_action(self, stage: Stage, seat: int) -> bool:
        player = self.seats[seat]
        return bool(actions(stage, self.state.sides, seat, player, self.row, self.failed))

    def _deal(self, move: Deal) -> None:
        setup = SETUPS[len(self.seats)]
        at = bisect_left(self.deck, (move.kind, move.value))
        self.deck, self.top = self.deck[:at] + self.deck[at + 1 :], NOBODY
        self.row += (Slot(Card(move.kind, move.value, OPEN if len(self.row) < setup.up else 0)),)
        if len(self.row) < setup.up + setup.down:
            return
        if self.state.solo:
            self.row = tuple(sorted(self.row, key=lambda slot: place_in_row(slot.card)))
        if self.deck:
            self.stage = "top"
        else:
            self._open_window(0)

    def _open_window(self, start: int) -> None:
        size = len(self.seats)
        for turn in range(start, size):
            if self._has_action("window", (self.leader + turn) % size):
                self.stage, self.turn = "window", turn
                return
        self._begin_turn(0)

    def _use_collector(self, seat: int, move: Peek | Steal | Revive) -> None:
        self._flip(seat, move)
        if isinstance(move, Peek):
            self.row = tuple(
                s._replace(card=s.card._replace(seen=s.card.seen | 1 << seat)) for s in self.row
            )
            self._note("peek", seat)
        elif isinstance(move, Steal):
            stolen = self.row[move.slot : move.slot + 1]
            self.row = self.row[: move.slot] + self.row[move.slot + 1 :]
            self._take(seat, stolen)
            self._note("steal", seat, move.slot)
        else:
            self._ready(seat, 1, -1)
            # It readies the die that an Idol could do least for: an old one, or the highest effort.
            self.failed = self.failed[: self.seats[seat].spent]
            self._note("revive", seat)
        if self.stage == "window":
            self._open_window(self.turn)
        elif self.stage == "mend" and not self._may_mend(seat):
            self._begin_collecting(self.turn + 1)

    def _begin_turn(self, turn: int) -> None:
        size = len(self.seats)
        haunted = self.state.solo and (self.leader + turn) % size == GHOST
        if turn == max(3, size) or (haunted and not self.seats[GHOST].ready):
            self._close_crypt()
        else:
            self.stage, self.turn = "ghost" if haunted else "claim", turn

    def _bid(self, seat: int, at: int, dice: int, effort: int) -> None:
        old = self.row[at]
        if old.dice:
            self._ready(old.seat, old.dice)
        self._ready(seat, -dice)
        self.row = (*self.row[:at], Slot(old.card, seat, dice, effort), *self.row[at + 1 :])
        self._note("bid", seat, at, (effort,) * dice)

    def _place(self, seat: int, move: Place) -> None:
        self._bid(seat, move.slot, move.dice, move.effort)
        most = 6 * self.seats[seat].ready
        if not self.state.lights_out and any(s.seat != seat and s.bid < most for s in self.row):
            self.stage = "placing"
        else:
            self._begin_turn(self.turn + 1)

    def _haunt(self, roll: Dice) -> None:
        self._note("haunt", GHOST, faces=roll)
        bids = [TAKEN if slot.seat == GHOST else slot.bid for slot in self.row]
        for dice, effort, slot in respond(bids, roll, lights_out=self.state.lights_out):
            if slot is None:
                self._ready(GHOST, -dice, dice)
                self._note("aside", GHOST, efforts=(effort,) * dice)
            else:
                self._bid(GHOST, slot, dice, effort)
        self._begin_turn(self.turn + 1)

    def _close_crypt(self) -> None:
        solo = self.state.solo
        holders = {slot.seat for slot in self.row}
        for seat, player in enumerate(self.seats[: 1 if solo else None]):
            if player.spent and seat not in holders:
                self._ready(seat, player.spent, -player.spent)
                self._note("rest", seat)
        if solo:
            self.seats[GHOST] = Seat()
        losers = (NOBODY, GHOST) if solo else (NOBODY,)
        if lost := tuple([slot for slot in self.row if slot.seat in losers]):
            self.discards += tuple([slot.card for slot in lost])
            self.row = tuple([slot for slot in self.row if slot.seat not in losers])
            self._note("discard", None)
        self._begin_collecting(0)

    def _begin_collecting(self, start: int) -> None:
        size = len(self.seats)
        self.failed = ()
        for turn in range(start, size):
            seat, self.turn = (self.leader + turn) % size, turn
            if at_risk(self.row, seat):
                self.stage = "roll"
                return
            self._collect(seat)
            if self._may_mend(seat):
                return
        self._end_round()

    def _may_mend(self, seat: int) -> bool:
        self.stage = "mend"
        return self._has_action("mend", seat)

    def _collect(self, seat: int) -> None:
        if won := tuple([slot for slot in self.row if slot.seat == seat]):
            self.row = tuple([slot for slot in self.row if slot.seat != seat])
            spent = len(self.failed)
            self._ready(seat, sum([slot.dice for slot in won]) - spent, spent)
            self._take(seat, won)
            self._note("collect", seat)

    def _land(self, seat: int, faces: Dice) -> None:
        if self.stage == "ghost":
            self._haunt(faces)
            return
        if self.stage == "tie":
            self._break_tie(seat, faces)
            return
        if self.stage == "roll":
            efforts = tuple(at_risk(self.row, seat))
            self._note("roll", seat, None, efforts, faces)
            missed = [effort for effort, face in zip(efforts, faces, strict=True) if face < effort]
            self.failed = tuple(sorted(missed))
            self._collect(seat)
        else:
            effort, self.retry = self.retry, 0
            if faces[0] >= effort:
                at = self.failed.index(effort)
                self.failed = self.failed[:at] + self.failed[at + 1 :]
                self._ready(seat, 1, -1)
            self._note("reroll", seat, None, (effort,), faces)
        if not self._may_mend(seat):
            self._begin_collecting(self.turn + 1)

    def _end_round(self) -> None:
        self.turn = 0
        if self.state.sides[IDOL] == "B" and not any(map(_has_shown_idols, self.seats)):
            self._reward_idols()
        else:
            self._move_on()

    def _show_idols(self, seat: int, move: ShowIdols) -> None:
        self._flip(seat, move)
        self._note("idols", seat)

    def _reward_idols(self) -> None:
        """Ask the next seat that has a choice of Idols. Once none has, the rest flip theirs."""
        size, state = len(self.seats), self.state
        owed = [
            seat
            for seat, player in enumerate(self.seats)
            if player.unflipped(IDOL) >= ShowIdols.price and not _has_shown_idols(player)
        ]
        # After the last round every card is turned up anyway.
        if owed and not (state.auto_idols or state.solo or self.round == SETUPS[size].rounds):
            asked = [s for s in owed if flips.matters(self.seats[s].cards, IDOL, ShowIdols.price)]
            if asked:
                self.stage, self.turn = "idols", min((s - self.leader) % size for s in asked)
                return
        self.turn = 0
        for seat in owed:
            self._show_idols(seat, SHOW_IDOLS)
        self._move_on()

    def _move_on(self) -> None:
        if self.round < SETUPS[len(self.seats)].rounds:
            self.leader = (self.leader + 1) % len(self.seats)
            self.stage, self.round = "deal", self.round + 1
            return
        self.seats = [
            seat._replace(cards=tuple([Card(c.kind, c.value, OPEN, c.flipped) for c in seat.cards]))
            for seat in self.seats
        ]
        players = self.seats[: self.state.players]
        final = scores(self.state.sides, [p.cards for p in players], [p.ready for p in players])
        best = max(score.total for score in final)
        tied = tuple(seat for seat, score in enumerate(final) if score.total == best)
        # A player with no dice totals 0, which any roll beats.
        rollers = tuple(seat for seat in tied if players[seat].spent < DICE)
        self.tied = rollers or tied
        self.stage = "tie" if len(rollers) > 1 else "over"

    def _break_tie(self, seat: int, faces: Dice) -> None:
        self._note("tie", seat, faces=faces)
        self.totals += (sum(faces),)
        if len(self.totals) == len(self.tied):
            best = max(self.totals)
            self.tied = tuple(s for s, n in zip(self.tied, self.totals, strict=True) if n == best)
            self.stage, self.totals = "tie" if len(self.tied) > 1 else "over", ()
