"""What follows from a legal move at a table of two to six (DOC-4 to DOC-20)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .events import Ending, Event
from .moves import (
    AcceptBetrayal,
    Claim,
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
    who,
)
from .pieces import DICE, NAMES, NO_DICE, Faces, several

if TYPE_CHECKING:
    from ...core.protocol import Move
    from .state import Crowns, Stage

MOST_TOKENS = 4
"""Under crown defence."""


def claim_of(hand: Faces) -> int:
    """Count the claim tokens that a hand earns from the supply on stopping (DOC-8)."""
    return 2 if hand.crowns == DICE else int(hand.crowns >= 3 or hand.skulls >= 5)


def fate_of(hand: Faces) -> int:
    """Count the fate tokens that it can earn instead, if the supply has them (DOC-14)."""
    return min(max(hand.skulls - 2, 0), 2)


class Turn:
    """A working copy of a position, changed step by step until someone must decide or roll."""

    def __init__(self, state: Crowns, log: list[Event] | None) -> None:
        self.before, self.log = state, log
        self.seats, self.seat = list(state.seats), state.seat
        self.stage: Stage = state.stage
        self.hand, self.cup, self.to_pass = state.hand, state.cup, state.to_pass
        self.to_place, self.placer = state.to_place, state.placer
        self.crown, self.messenger = state.crown, state.messenger

    def tell(
        self, rule: str, seat: int, words: str, *parts: object, ending: Ending | None = None
    ) -> None:
        """Log what a seat did. ``parts`` fill the ``%s`` in ``words`` only if anyone listens."""
        if self.log is not None:
            tokens = tuple(seat.tokens for seat in self.seats)
            pending = Faces(daggers=self.to_place, scrolls=self.to_pass)
            text = f"{who(seat)} {words % parts}."
            self.log.append(Event(rule, text, self.hand, tokens, NO_DICE, pending, ending))

    def _add(
        self,
        seat: int,
        tokens: int = 0,
        fate: int = 0,
        crowns: int = 0,
        daggers: int = 0,
        scrolls: int = 0,
    ) -> None:
        t, f, c, d, s = was = self.seats[seat]
        self.seats[seat] = type(was)(t + tokens, f + fate, c + crowns, d + daggers, s + scrolls)

    def _take(self, crowns: int = 0, daggers: int = 0, skulls: int = 0, scrolls: int = 0) -> None:
        c, d, k, s = self.hand
        self.hand = Faces(c + crowns, d + daggers, k + skulls, s + scrolls)

    def play(self, move: Move) -> None:
        """Carry out a legal move."""
        match move:
            case Rolled(faces) if self.stage == "rolling":
                self._land(faces)
            case Rolled(faces):
                self._land_for_rival(faces)
            case Roll():
                self._open()
            case PassScroll(rival):
                self._pass(rival, 1)
            case Reroll():
                was = self.hand
                self.hand, self.cup = move.lift(was)
                self.stage = "rolling"
                lifted = Faces(0, 0, was.skulls - self.hand.skulls, was.scrolls - self.hand.scrolls)
                self.tell("DOC-7", self.seat, "picked up %s", lifted)
            case Stop():
                self._stop()
            case PlaceDagger(seat):
                self._place(seat)
            case SpendFate():
                self._spend(move)
            case AcceptBetrayal():
                self._betray()
            case Revenge(rival):
                self._avenge(rival)
            case _:
                self._reward(move)

    def _open(self) -> None:
        self.cup, self.stage = self.before.pool, "rolling"
        if self.cup:
            self.tell("DOC-4", self.seat, "picked up %s", several(self.cup, "die"))
        else:
            self.tell("DOC-4", self.seat, "found the pool empty")
            self._settle()

    def _land(self, faces: Faces) -> None:
        self._take(faces.crowns, faces.daggers, faces.skulls)
        self.cup, self.to_pass = 0, faces.scrolls
        self.tell("DOC-3", self.seat, "rolled %s", faces)
        if faces.scrolls == DICE:
            self.messenger = True
            self.tell("DOC-10", self.seat, "met the Messenger, and could be given no daggers")
        if self.to_pass and len(self.seats) == 2:
            self._pass(1 - self.seat, self.to_pass)
        else:
            self._settle()

    def _pass(self, rival: int, number: int) -> None:
        self.to_pass -= number
        self._add(rival, scrolls=number)
        self.tell("DOC-5", rival, "got %s to roll", several(number, "scroll"))
        self._settle()

    def _land_for_rival(self, faces: Faces) -> None:
        rival = self.before.roller
        assert rival is not None
        # With two players, the Messenger leaves a dagger nowhere else to go.
        gives = self.before.options.dagger_passing and not (self.messenger and len(self.seats) == 2)
        kept = Faces(faces.crowns, 0 if gives else faces.daggers)
        self._add(rival, crowns=kept.crowns, daggers=kept.daggers, scrolls=-faces.size)
        self._take(skulls=faces.skulls, scrolls=faces.scrolls)
        if gives and faces.daggers:
            self.to_place, self.placer = faces.daggers, rival
        self.tell("DOC-5", rival, "rolled %s", faces)
        if kept.size:
            self.tell("DOC-5", rival, "held on to %s", kept)
        if faces.skulls or faces.scrolls:
            self.tell("DOC-5", self.seat, "got back %s", Faces(0, 0, faces.skulls, faces.scrolls))
        self._settle()

    def _place(self, seat: int) -> None:
        self.to_place -= 1
        if seat == self.seat:
            self._take(daggers=1)
        else:
            self._add(seat, daggers=1)
        self.tell("DOC-20", seat, "kept a dagger" if seat == self.placer else "got a dagger")
        self.placer = self.placer if self.to_place else None
        self._settle()

    def _spend(self, move: SpendFate) -> None:
        self._add(self.seat, fate=-move.price)
        less = [-(name == move.face) for name in NAMES]
        if move.seat is None:
            self._take(*less)
            self.cup, self.stage = 1, "rolling"
            self.tell("DOC-15", self.seat, "spent a fate token to pick up a %s", move.face)
        else:
            self._add(move.seat, crowns=less[0], daggers=less[1], scrolls=1)
            self.stage = "rival"
            words = "spent 2 fate tokens. %s had to pick up a %s"
            self.tell("DOC-15", self.seat, words, who(move.seat), move.face)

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
        self.tell("DOC-6", me, "fell to %s daggers: betrayed", daggers, ending="betrayal")
        if self.crown == me and daggers == DICE:
            self.crown = None
            self.tell("DOC-19", me, "lost the Crown to the centre")
        elif self.crown == me:
            self.tell("DOC-19", me, "kept the Crown, to try again")
        elif daggers == DICE and self.seats[me].tokens:
            self._add(me, tokens=-1)
            self.tell("DOC-6", me, "lost a claim token")
        if self.before.options.revenge and 3 < daggers < DICE:
            self.stage = "revenge"
        else:
            self._next_turn()

    def _avenge(self, rival: int | None) -> None:
        if rival is None:
            self.tell("DOC-13", self.seat, "took no revenge")
        else:
            spare = self.hand.daggers - 3
            self._take(daggers=-spare)
            self._add(rival, daggers=spare)
            words = "took revenge. %s had to hold %s"
            self.tell("DOC-13", self.seat, words, who(rival), several(spare, "dagger"))
        self._next_turn()

    def _stop(self) -> None:
        self.tell("DOC-7", self.seat, "stopped on %s", self.hand)
        rewards = self.before.rewards()
        if self.crown == self.seat:
            self.tell("DOC-18", self.seat, "defended the Crown and won", ending="token")
            self._finish()
        elif len(rewards) > 1:
            self.stage = "reward"
        elif rewards:
            self._reward(rewards[0])
        else:
            self.tell("DOC-8", self.seat, "earned nothing", ending="nothing")
            self._next_turn()

    def _reward(self, move: Move) -> None:
        me = self.seat
        match move:
            case Claim(rob):
                self._claim(rob)
            case TakeCrown():
                self.crown = me
                self.tell("DOC-17", me, "seized the Crown", ending="token")
            case TakeFate():
                number = min(fate_of(self.hand), self.before.fate_left)
                self._add(me, fate=number)
                self.tell("DOC-14", me, "took %s", several(number, "fate token"), ending="nothing")
        if self.seats[me].tokens >= self.before.goal:
            self.tell("DOC-12" if self.before.options.long_game else "DOC-11", me, "won the game")
            self._finish()
        else:
            self._next_turn()

    def _claim(self, rob: int | None) -> None:
        me, due = self.seat, claim_of(self.hand) + (rob is not None)
        room = MOST_TOKENS - self.seats[me].tokens if self.before.options.crown_defence else due
        if rob is not None:
            self._add(rob, tokens=-1)
            self.tell("DOC-8", rob, "lost a claim token to the Twist of Fate")
        self._add(me, tokens=min(due, room))
        if room:
            words = "earned %s by Birthright" if self.hand.crowns == DICE else "earned %s"
            gain = several(min(due, room), "claim token")
            self.tell("DOC-8", me, words, gain, ending="token" if due <= room else None)
        if due > room:
            self.crown = me
            self.tell("DOC-16", me, "took the Crown in place of a fifth token", ending="token")

    def _finish(self) -> None:
        self.stage, self.hand, self.messenger = "over", NO_DICE, False

    def _next_turn(self) -> None:
        """Empty the hand into the pool (DOC-9), and open the next player's turn."""
        self.seat = (self.seat + 1) % len(self.seats)
        self.stage, self.hand, self.messenger = "opening", self.seats[self.seat].held, False
        if self.hand.size:
            self._add(self.seat, crowns=-self.hand.crowns, daggers=-self.hand.daggers)
            self.tell("DOC-4", self.seat, "began with %s locked in", self.hand)
