"""What follows from a legal move in the solo game (DOC-21 to DOC-31)."""

from typing import Self, TypeVar

from ...core.events import Event
from ...core.protocol import Move
from .moves import GiveDaggers, Reroll, Roll, Rolled, rerolls
from .pieces import DICE, NO_DICE, Faces
from .solo_position import SoloPosition, SoloStage
from .transition import Draft

S = TypeVar("S", bound=SoloPosition)


class SoloTurn(Draft[S]):
    """A turn of the solo game. ``crowns`` and ``daggers`` are those that Varrick holds."""

    def __init__(self, state: S, log: list[Event] | None) -> None:
        self.kind, self.goal, self.log = type(state), state.goal, log
        self.mine, self.his = state.tokens
        self.stage: SoloStage = state.stage
        self.hand = state.hand
        self.crowns, self.daggers = state.varrick[:2]
        self.cup, self.to_sort, self.to_pass = state.cup, state.to_sort, state.to_pass
        self.rolled_dagger = state.rolled_dagger
        self.scored = False

    def position(self) -> S:
        return self.kind(
            self.goal,
            (self.mine, self.his),
            self.stage,
            self.hand,
            Faces(self.crowns, self.daggers),
            self.cup,
            self.to_sort,
            self.to_pass,
            self.rolled_dagger,
        )

    def play(self, move: Move) -> Self:
        """Carry out a legal move."""
        match move:
            case Rolled(faces) if self.stage == "rolling":
                self._land(faces)
            case Rolled(faces):
                self._land_for_varrick(faces)
            case Roll():
                self.cup, self.stage = DICE - self.crowns, "rolling"
                self.tell("DOC-21", "open", 0, number=self.cup)
            case GiveDaggers(number):
                self._sort(number)
            case Reroll():
                self._lift(move, "lift")
        return self

    def _lift(self, move: Reroll, kind: str) -> None:
        self.stage = "rolling"
        self.tell("DOC-28", kind, 0, dice=self._pick_up(move))

    def _land(self, faces: Faces) -> None:
        self._take(crowns=faces.crowns, skulls=faces.skulls)
        self.cup, self.to_sort, self.to_pass = 0, faces.daggers, faces.scrolls
        self.tell("DOC-22", "roll", 0, dice=faces)
        if self.to_sort:
            self.stage = "sorting"
        else:
            self._pass()

    def _sort(self, given: int) -> None:
        kept, self.to_sort = self.to_sort - given, 0
        self._take(daggers=kept)
        self.daggers += given
        self.tell("DOC-22", "sort", 0, kept=kept, given=given)
        self._pass()

    def _pass(self) -> None:
        if self.to_pass:
            self.stage = "varrick"
        else:
            self._check()

    def _land_for_varrick(self, faces: Faces) -> None:
        self.to_pass, self.landed = 0, faces
        self.tell("DOC-23", "roll", None, dice=faces)
        if faces.scrolls:
            self.landed = Faces(*faces[:3])
            self._take(scrolls=faces.scrolls)
            self.tell("DOC-24", "return", 0, dice=Faces(0, 0, 0, faces.scrolls))
        if faces.crowns:
            self.landed = Faces(0, faces.daggers, faces.skulls)
            self.crowns += faces.crowns
            self.tell("DOC-25", "hold", None, dice=Faces(faces.crowns))
            self._count_crowns()
        if faces.skulls and self.his < self.goal:
            self.landed = Faces(daggers=faces.daggers)
            self._return_skulls(faces.skulls)
        if self.his == self.goal:
            self.tell("DOC-31", "win", None, "betrayal")
            self._finish()
            return
        if faces.daggers:
            self.landed, self.rolled_dagger = NO_DICE, True
            self.daggers += faces.daggers
            self.tell("DOC-27", "hold", None, dice=Faces(0, faces.daggers))
        self._check()

    def _count_crowns(self) -> None:
        if (crowns := self.crowns) >= 3:
            self.his, self.crowns, self.scored = self.his + 1, 0, True
            self.tell("DOC-25", "trade", None, number=crowns)

    def _return_skulls(self, skulls: int) -> None:
        had, back = self.hand.daggers, min(skulls, self.daggers)
        self._take(daggers=back, skulls=skulls)
        self.daggers -= back
        self.tell("DOC-26", "return", 0, dice=Faces(daggers=back, skulls=skulls))
        if not had < 3 <= had + back:
            return
        if self.mine:
            self.mine, self.his = self.mine - 1, self.his + 1
            self.tell("DOC-26", "steal_token", None)
        elif self.hand.crowns:
            self._take(crowns=-1)
            self.crowns += 1
            self.tell("DOC-26", "steal_crown", None)
            self._count_crowns()
        else:
            self.tell("DOC-26", "steal_nothing", None)

    def _check(self) -> None:
        """Apply DOC-28. A turn that Varrick's crowns or your daggers end counts as a betrayal."""
        hand = self.hand
        if self.scored:
            self.tell("DOC-28", "scored", None, "betrayal")
        elif hand.daggers >= 3:
            self.tell("DOC-28", "betrayal", 0, "betrayal", number=hand.daggers)
        elif self.daggers >= 3:
            self.tell("DOC-28", "his_daggers", None, "nothing", number=self.daggers)
        elif hand.crowns >= 3 or hand.skulls >= 5:
            self.mine += 1
            pays = Faces(hand.crowns) if hand.crowns >= 3 else Faces(skulls=hand.skulls)
            self.tell("DOC-28", "earn", 0, "token", dice=pays)
        elif not (choices := rerolls(hand)):
            self.tell("DOC-28", "stuck", 0, "nothing")
        elif len(choices) == 1:
            self._lift(choices[0], "must_lift")
            return
        else:
            self.stage = "choosing"
            return
        self._end_turn()

    def _end_turn(self) -> None:
        if self.mine == self.goal:
            self.tell("DOC-31", "win", 0)
            self._finish()
            return
        if self.daggers >= 3 and self.crowns and not self.rolled_dagger:
            self.crowns -= 1
            self.tell("DOC-29", "free", None)
        self._clear("opening")
        self.tell("DOC-30", "keep_crowns" if self.crowns else "pool", None, number=self.crowns)

    def _finish(self) -> None:
        self.landed = NO_DICE
        self._clear("over")
        self.tell("DOC-31", "clear", 0)

    def _clear(self, stage: SoloStage) -> None:
        self.stage, self.hand, self.daggers, self.rolled_dagger = stage, NO_DICE, 0, False
