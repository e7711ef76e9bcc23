"""What follows from a legal move in the solo game (DOC-21 to DOC-31)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .events import Ending, Event
from .moves import GiveDaggers, Reroll, Roll, Rolled, rerolls
from .pieces import DICE, NO_DICE, Faces, several

if TYPE_CHECKING:
    from ...core.protocol import Move
    from .solo import Solo, SoloStage


class SoloTurn:
    """A working copy of a position. ``crowns`` and ``daggers`` are those that Varrick holds."""

    def __init__(self, state: Solo, log: list[Event] | None) -> None:
        self.goal, self.log = state.goal, log
        self.mine, self.his = state.tokens
        self.stage: SoloStage = state.stage
        self.hand = state.hand
        self.crowns, self.daggers = state.varrick[:2]
        self.cup, self.to_sort, self.to_pass = state.cup, state.to_sort, state.to_pass
        self.rolled_dagger = state.rolled_dagger
        self.his_roll = NO_DICE
        self.scored = False

    def tell(self, rule: str, words: str, *parts: object, ending: Ending | None = None) -> None:
        """Log a step. ``parts`` fill the ``%s`` in ``words`` only if anyone listens."""
        if self.log is not None:
            fresh = Faces(daggers=self.to_sort, scrolls=self.to_pass)
            pending = fresh if fresh.size else self.his_roll
            tokens, held = (self.mine, self.his), Faces(self.crowns, self.daggers)
            self.log.append(Event(rule, words % parts, self.hand, tokens, held, pending, ending))

    def _take(self, crowns: int = 0, daggers: int = 0, skulls: int = 0, scrolls: int = 0) -> None:
        c, d, k, s = self.hand
        self.hand = Faces(c + crowns, d + daggers, k + skulls, s + scrolls)

    def play(self, move: Move) -> None:
        """Carry out a legal move."""
        match move:
            case Rolled(faces) if self.stage == "rolling":
                self._land(faces)
            case Rolled(faces):
                self._land_for_varrick(faces)
            case Roll():
                self.cup, self.stage = DICE - self.crowns, "rolling"
                self.tell("DOC-21", "{0} picked up %s dice.", self.cup)
            case GiveDaggers(number):
                self._sort(number)
            case Reroll():
                self._lift(move, "{0} picked up %s.")

    def _lift(self, move: Reroll, words: str) -> None:
        was, self.stage = self.hand, "rolling"
        self.hand, self.cup = move.lift(was)
        lifted = Faces(0, 0, was.skulls - self.hand.skulls, was.scrolls - self.hand.scrolls)
        self.tell("DOC-28", words, lifted)

    def _land(self, faces: Faces) -> None:
        self._take(crowns=faces.crowns, skulls=faces.skulls)
        self.cup, self.to_sort, self.to_pass = 0, faces.daggers, faces.scrolls
        self.tell("DOC-22", "{0} rolled %s.", faces)
        if self.to_sort:
            self.stage = "sorting"
        else:
            self._pass()

    def _sort(self, given: int) -> None:
        kept, self.to_sort = self.to_sort - given, 0
        self._take(daggers=kept)
        self.daggers += given
        parts = [f"kept {several(kept, 'dagger')}"] * bool(kept)
        parts += [f"gave Varrick {several(given, 'dagger')}"] * bool(given)
        self.tell("DOC-22", "{0} %s.", " and ".join(parts))
        self._pass()

    def _pass(self) -> None:
        if self.to_pass:
            self.stage = "varrick"
        else:
            self._check()

    def _land_for_varrick(self, faces: Faces) -> None:
        self.to_pass, self.his_roll = 0, faces
        self.tell("DOC-23", "Varrick rolled %s.", faces)
        if faces.scrolls:
            self.his_roll = Faces(*faces[:3])
            self._take(scrolls=faces.scrolls)
            self.tell("DOC-24", "{0} got back %s.", several(faces.scrolls, "scroll"))
        if faces.crowns:
            self.his_roll = Faces(0, faces.daggers, faces.skulls)
            self.crowns += faces.crowns
            self.tell("DOC-25", "Varrick held on to %s.", several(faces.crowns, "crown"))
            self._count_crowns()
        if faces.skulls and self.his < self.goal:
            self.his_roll = Faces(daggers=faces.daggers)
            self._return_skulls(faces.skulls)
        if self.his == self.goal:
            self.tell("DOC-31", "Varrick won the game.", ending="betrayal")
            self._clear("over")
            return
        if faces.daggers:
            self.his_roll, self.rolled_dagger = NO_DICE, True
            self.daggers += faces.daggers
            self.tell("DOC-27", "Varrick held on to %s.", several(faces.daggers, "dagger"))
        self._check()

    def _count_crowns(self) -> None:
        if (crowns := self.crowns) >= 3:
            self.his, self.crowns, self.scored = self.his + 1, 0, True
            self.tell("DOC-25", "Varrick traded his %s crowns for a token.", crowns)

    def _return_skulls(self, skulls: int) -> None:
        had, back = self.hand.daggers, min(skulls, self.daggers)
        self._take(daggers=back, skulls=skulls)
        self.daggers -= back
        self.tell("DOC-26", "{0} got back %s.", Faces(daggers=back, skulls=skulls))
        if not had < 3 <= had + back:
            return
        if self.mine:
            self.mine, self.his = self.mine - 1, self.his + 1
            self.tell("DOC-26", "Varrick delivered the third dagger and stole a token.")
        elif self.hand.crowns:
            self._take(crowns=-1)
            self.crowns += 1
            self.tell("DOC-26", "Varrick delivered the third dagger and stole a crown.")
            self._count_crowns()
        else:
            self.tell("DOC-26", "Varrick delivered the third dagger, but found nothing to steal.")

    def _check(self) -> None:
        """Apply DOC-28. A turn that Varrick's crowns or your daggers end counts as a betrayal."""
        hand = self.hand
        if self.scored:
            self.tell("DOC-28", "Varrick had scored, so the turn was lost.", ending="betrayal")
        elif hand.daggers >= 3:
            self.tell(
                "DOC-28", "{0} fell to %s daggers: betrayed.", hand.daggers, ending="betrayal"
            )
        elif self.daggers >= 3:
            words = "Varrick had %s daggers, so the turn ended."
            self.tell("DOC-28", words, self.daggers, ending="nothing")
        elif hand.crowns >= 3 or hand.skulls >= 5:
            self.mine += 1
            pays = Faces(hand.crowns) if hand.crowns >= 3 else Faces(skulls=hand.skulls)
            self.tell("DOC-28", "{0} earned a token with %s.", pays, ending="token")
        elif not (choices := rerolls(hand)):
            self.tell("DOC-28", "{0} had nothing left to reroll.", ending="nothing")
        elif len(choices) == 1:
            self._lift(choices[0], "{0} had to pick up %s.")
            return
        else:
            self.stage = "choosing"
            return
        self._end_turn()

    def _end_turn(self) -> None:
        if self.mine == self.goal:
            self.tell("DOC-31", "{0} won the game.")
            self._clear("over")
            return
        if self.daggers >= 3 and self.crowns and not self.rolled_dagger:
            self.crowns -= 1
            self.tell("DOC-29", "Varrick had rolled none of his daggers, so he let a crown go.")
        self._clear("opening")
        if self.crowns:
            words = "Varrick kept %s, and the other dice went back to the pool."
            self.tell("DOC-30", words, several(self.crowns, "crown"))
        else:
            self.tell("DOC-30", "All the dice went back to the pool.")

    def _clear(self, stage: SoloStage) -> None:
        self.stage, self.hand, self.daggers, self.rolled_dagger = stage, NO_DICE, 0, False
