"""What a move sets off, told one step at a time."""

from dataclasses import dataclass
from typing import Literal

from .pieces import NO_DICE, Faces

Ending = Literal["token", "nothing", "betrayal"]


@dataclass(frozen=True, slots=True)
class Event:
    """One step, and the table just after it.

    ``words`` is in the past tense, for ``words.format(*names)``; a name always opens a sentence.
    ``tokens`` has each seat's claim tokens, or in the solo game the player's and Varrick's.
    ``varrick`` is what he holds, and ``pending`` the dice that have landed but not been dealt with.

    Each turn has exactly one event with an ``ending``. Its ``hand`` is the hand with which the
    turn ended. The Crown, taken or defended, counts as a token.
    """

    rule: str
    words: str
    hand: Faces
    tokens: tuple[int, ...]
    varrick: Faces = NO_DICE
    pending: Faces = NO_DICE
    ending: Ending | None = None
