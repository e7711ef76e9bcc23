"""What follows from a legal move at a table of two to six (DOC-4 to DOC-20)."""

from abc import ABC, abstractmethod
from typing import Generic, Literal, Self, TypeVar

from ...core.events import Event
from ...core.protocol import Move
from . import moves
from .pieces import DICE, NAMES, NO_DICE, Faces, claim_of, fate_of
from .position import MOST_TOKENS, Position, Seat, Stage, TablePosition

Ending = Literal["token", "nothing", "betrayal"]
P = TypeVar("P", bound=Position)
T = TypeVar("T", bound=TablePosition)


class Draft(ABC, Generic[P]):
    """A working copy of a position, changed step by step until someone must decide or roll.

    One step of each turn has its ``ending``. The Crown, taken or defended, counts as a token.
    """

    log: list[Event] | None
    hand: Faces
    ending: Ending | None = None
    landed = NO_DICE
    """What is left to deal with of a rival's roll, or Varrick's."""

    @abstractmethod
    def position(self) -> P:
        """Copy the table as it stands."""

    def tell(
        self, rule: str, kind: str, seat: int | None, ending: Ending | None = None, **facts: object
    ) -> None:
        """Note a step that a seat, or with ``None`` Varrick, has just taken."""
        if ending:
            self.ending = ending
        if self.log is not None:
            facts.update(rule=rule, ending=ending, landed=self.landed)
            self.log.append(Event(kind, seat, facts=facts, position=self.position()))

    def _take(self, crowns: int = 0, daggers: int = 0, skulls: int = 0, scrolls: int = 0) -> None:
        c, d, k, s = self.hand
        self.hand = Faces(c + crowns, d + daggers, k + skulls, s + scrolls)

    def _pick_up(self, move: moves.Reroll) -> Faces:
        was = self.hand
        self.hand, self.cup = move.lift(was)
        return Faces(0, 0, was.skulls - self.hand.skulls, was.scrolls - self.hand.scrolls)


class Turn(Draft[T]):
    """A turn at a table of two to six."""

    def __init__(self, state: T, log: list[Event] | None) -> None:
        self.before, self.log = state, log
        self.seats, self.seat = list(state.seats), state.seat
        self.stage: Stage = state.stage
        self.hand, self.cup, self.to_pass = state.hand, state.cup, state.to_pass
        self.to_place, self.placer = state.to_place, state.placer
        self.crown, self.messenger = state.crown, state.messenger

    def position(self) -> T:
        return type(self.before)(
            self.before.options,
            tuple(self.seats),
            self.seat,
            self.stage,
            self.hand,
            self.cup,
            self.to_pass,
            self.to_place,
            self.placer,
            self.crown,
            self.messenger,
        )

    def _add(
        self,
        seat: int,
        tokens: int = 0,
        fate: int = 0,
        crowns: int = 0,
        daggers: int = 0,
        scrolls: int = 0,
    ) -> None:
        t, f, c, d, s = self.seats[seat]
        self.seats[seat] = Seat(t + tokens, f + fate, c + crowns, d + daggers, s + scrolls)

    def play(self, move: Move) -> Self:
        """Carry out a legal move."""
        match move:
            case moves.Rolled(faces) if self.stage == "rolling":
                self._land(faces)
            case moves.Rolled(faces):
                self._land_for_rival(faces)
            case moves.Roll():
                self._open()
            case moves.PassScroll(rival):
                self._pass(rival, 1)
            case moves.Reroll():
                self.stage = "rolling"
                self.tell("DOC-7", "lift", self.seat, dice=self._pick_up(move))
            case moves.Stop():
                self._stop()
            case moves.PlaceDagger(seat):
                self._place(seat)
            case moves.SpendFate():
                self._spend(move)
            case moves.AcceptBetrayal():
                self._betray()
            case moves.Revenge(rival):
                self._avenge(rival)
            case _:
                self._reward(move)
        return self

    def _open(self) -> None:
        self.cup, self.stage = self.before.pool, "rolling"
        if self.cup:
            self.tell("DOC-4", "open", self.seat, number=self.cup)
        else:
            self.tell("DOC-4", "empty", self.seat)
            self._settle()

    def _land(self, faces: Faces) -> None:
        self._take(faces.crowns, faces.daggers, faces.skulls)
        self.cup, self.to_pass = 0, faces.scrolls
        self.tell("DOC-3", "roll", self.seat, dice=faces)
        if faces.scrolls == DICE:
            self.messenger = True
            self.tell("DOC-10", "messenger", self.seat)
        if self.to_pass and len(self.seats) == 2:
            self._pass(1 - self.seat, self.to_pass)
        else:
            self._settle()

    def _pass(self, rival: int, number: int) -> None:
        self.to_pass -= number
        self._add(rival, scrolls=number)
        self.tell("DOC-5", "pass", rival, dice=Faces(0, 0, 0, number))
        self._settle()

    def _land_for_rival(self, faces: Faces) -> None:
        rival = self.before.roller
        assert rival is not None
        # With two players, the Messenger leaves a dagger nowhere else to go.
        gives = self.before.options.dagger_passing and not (self.messenger and len(self.seats) == 2)
        kept = Faces(faces.crowns, 0 if gives else faces.daggers)
        back = Faces(0, 0, faces.skulls, faces.scrolls)
        self._add(rival, scrolls=-faces.size)
        if gives and faces.daggers:
            self.to_place, self.placer = faces.daggers, rival
        self.landed = Faces(kept.crowns, kept.daggers, faces.skulls, faces.scrolls)
        self.tell("DOC-5", "roll", rival, dice=faces)
        if kept.size:
            self.landed = back
            self._add(rival, crowns=kept.crowns, daggers=kept.daggers)
            self.tell("DOC-5", "hold", rival, dice=kept)
        self.landed = NO_DICE
        if back.size:
            self._take(skulls=faces.skulls, scrolls=faces.scrolls)
            self.tell("DOC-5", "return", self.seat, dice=back)
        self._settle()

    def _place(self, seat: int) -> None:
        self.to_place -= 1
        if seat == self.seat:
            self._take(daggers=1)
        else:
            self._add(seat, daggers=1)
        self.tell("DOC-20", "keep_dagger" if seat == self.placer else "get_dagger", seat)
        self.placer = self.placer if self.to_place else None
        self._settle()

    def _spend(self, move: moves.SpendFate) -> None:
        self._add(self.seat, fate=-move.price)
        less = [-(name == move.face) for name in NAMES]
        if move.seat is None:
            self._take(*less)
            self.cup, self.stage = 1, "rolling"
            self.tell("DOC-15", "spend", self.seat, face=move.face)
        else:
            self._add(move.seat, crowns=less[0], daggers=less[1], scrolls=1)
            self.stage = "rival"
            self.tell("DOC-15", "force", self.seat, rival=move.seat, face=move.face)

    def _settle(self) -> None:
        """Go on with the scrolls, or once they are settled count the daggers."""
        if self.to_pass:
            self.stage = "passing"
        elif self.to_place:
            self.stage = "placing"
        elif any(seat.scrolls for seat in self.seats):
            self.stage = "rival"
        elif self.hand.daggers < 3:
            self.stage = "choosing"
        elif self.seats[self.seat].fate:
            self.stage = "cornered"
        else:
            self._betray()

    def _betray(self) -> None:
        daggers, me = self.hand.daggers, self.seat
        self.tell("DOC-6", "betrayal", me, "betrayal", number=daggers)
        if self.crown == me and daggers == DICE:
            self.crown = None
            self.tell("DOC-19", "lose_crown", me)
        elif self.crown == me:
            self.tell("DOC-19", "keep_crown", me)
        elif daggers == DICE and self.seats[me].tokens:
            self._add(me, tokens=-1)
            self.tell("DOC-6", "lose_token", me)
        if self.before.options.revenge and 3 < daggers < DICE:
            self.stage = "revenge"
        else:
            self._next_turn()

    def _avenge(self, rival: int | None) -> None:
        if rival is None:
            self.tell("DOC-13", "forgive", self.seat)
        else:
            spare = self.hand.daggers - 3
            self._take(daggers=-spare)
            self._add(rival, daggers=spare)
            self.tell("DOC-13", "revenge", self.seat, rival=rival, dice=Faces(0, spare))
        self._next_turn()

    def _stop(self) -> None:
        self.tell("DOC-7", "stop", self.seat, dice=self.hand)
        rewards = self.before.rewards()
        if self.crown == self.seat:
            self.tell("DOC-18", "defend", self.seat, "token")
            self._finish()
        elif len(rewards) > 1:
            self.stage = "reward"
        elif rewards:
            self._reward(rewards[0])
        else:
            self.tell("DOC-8", "nothing", self.seat, "nothing")
            self._next_turn()

    def _reward(self, move: Move) -> None:
        me = self.seat
        match move:
            case moves.Claim(rob):
                self._claim(rob)
            case moves.TakeCrown():
                self.crown = me
                self.tell("DOC-17", "seize", me, "token")
            case moves.TakeFate():
                number = min(fate_of(self.hand), self.before.fate_left)
                self._add(me, fate=number)
                self.tell("DOC-14", "fate", me, "nothing", number=number)
        if self.seats[me].tokens >= self.before.goal:
            self.tell("DOC-12" if self.before.options.long_game else "DOC-11", "win", me)
            self._finish()
        else:
            self._next_turn()

    def _claim(self, rob: int | None) -> None:
        me, due = self.seat, claim_of(self.hand) + (rob is not None)
        room = MOST_TOKENS - self.seats[me].tokens if self.before.options.crown_defence else due
        if rob is not None:
            self._add(rob, tokens=-1)
            self.tell("DOC-8", "robbed", rob)
        self._add(me, tokens=min(due, room))
        if room:
            kind = "birthright" if self.hand.crowns == DICE else "claim"
            self.tell("DOC-8", kind, me, "token" if due <= room else None, number=min(due, room))
        if due > room:
            self.crown = me
            self.tell("DOC-16", "crown", me, "token")

    def _finish(self) -> None:
        self.stage, self.hand, self.messenger = "over", NO_DICE, False
        self.tell("DOC-9", "clear", self.seat)

    def _next_turn(self) -> None:
        """Empty the hand into the pool (DOC-9), and open the next player's turn."""
        self.hand = NO_DICE
        self.tell("DOC-9", "clear", self.seat)
        self.seat = (self.seat + 1) % len(self.seats)
        self.stage, self.hand, self.messenger = "opening", self.seats[self.seat].held, False
        if self.hand.size:
            self._add(self.seat, crowns=-self.hand.crowns, daggers=-self.hand.daggers)
            self.tell("DOC-4", "begin", self.seat, dice=self.hand)
