"""Mark the code that a reader writes for a task, and say what is wrong with it."""

import reprlib
from collections.abc import Callable
from textwrap import dedent
from typing import NamedTuple

from ..kit.markup import fold, notice, tag
from ..teach.reference import Sheet


class Wrong(Exception):
    """What a reader's code does that it should not, in words for that reader."""


class Task(NamedTuple):
    """``trial`` tries the reader's work, and returns a remark on it or raises ``Wrong``."""

    trial: Callable[..., str]
    hint: str
    solution: str


class Verdict(Sheet):
    """The mark for one try, with a hint and a solution to unfold."""

    def __init__(self, task: Task, *work: object) -> None:
        try:
            self.solved, self.words = True, task.trial(*work)
        except Wrong as fault:
            self.solved, self.words = False, str(fault)
        mark = "Solved." if self.solved else "Not solved yet."
        said = tag("p", tag("b", mark, data_verdict=mark), " ", self.words)
        solution = tag("pre.cb-text", dedent(task.solution).strip())
        super().__init__(
            notice("good" if self.solved else "hint", said),
            None if self.solved else fold("A hint", tag("p", task.hint)),
            fold("Our solution", solution),
        )


def expect(case: str, got: object, wanted: object, *, within: float = 0) -> None:
    """Raise ``Wrong`` unless the result for ``case`` is what is wanted. Long ones are cut short."""
    if got is None or got is ...:
        raise Wrong(f"{case} has no result. Put your code in place of the dots.")
    if within and isinstance(wanted, float) and hasattr(got, "__float__"):
        if not abs(float(got) - wanted) <= within:
            raise Wrong(f"{case} is {float(got):.4g}, and should be {wanted:.4g}.")
    elif got != wanted:
        raise Wrong(f"{case} is {reprlib.repr(got)}, and should be {reprlib.repr(wanted)}.")
