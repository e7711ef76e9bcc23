"""One question with a number for its answer."""

from collections.abc import Mapping
from fractions import Fraction
from math import isfinite
from numbers import Real

import traitlets

from crownbook_engine.core.reading import Vocabulary, native, quote

from ..kit.markup import Content, field, fold, notice, tag
from ..kit.surface import Surface
from ..teach.answers import FORMS, Kind, Mark, judge, read_numbers
from ..teach.exercise import LABELS, NOTICES
from .arguments import read_texts

Answer = str | int | float | Fraction
_FINEST = 10**9


def _read_answer(answer: object) -> Fraction:
    answer = native(answer)
    if isinstance(answer, str):
        is_percent = "%" in answer or "cent" in answer.casefold()
        try:
            return read_numbers(answer, "chance" if is_percent else "mean")[-1].value
        except ValueError as problem:
            raise ValueError(f"The answer {quote(answer)} cannot be read. {problem}") from None
    if (
        not isinstance(answer, Real)
        or isinstance(answer, bool)
        or not isfinite(answer)
        or answer < 0
    ):
        raise ValueError(f"An answer is a number from 0 up, such as '1/36', not {quote(answer)}.")
    if isinstance(answer, int | Fraction):
        return Fraction(answer)
    return Fraction(float(answer)).limit_denominator(_FINEST) or Fraction(float(answer))


class Exercise(Surface):
    """Asks a question, and marks the answer in whatever form it is typed.

    ``solved`` is a trait to observe. The answer stays on the Python side.

    Args:
        question: the words to show.
        answer: a number, or text such as ``"1/36"`` or ``"37.5%"``.
        hint: offered under the question.
        solution: shown once it is solved.
        slips: wrong answers that people often give, each with its explanation.
        kind: ``"chance"``, ``"mean"`` or ``"count"``; by default, whichever the answer looks like.
    """

    solved = traitlets.Bool(False, read_only=True)

    def __init__(
        self,
        question: str,
        answer: Answer,
        *,
        hint: str = "",
        solution: str = "",
        slips: Mapping[Answer, str] | None = None,
        kind: Kind | None = None,
    ) -> None:
        self._question, self._hint, self._solution = read_texts([question, hint, solution], "words")
        self._answer = truth = _read_answer(answer)
        self._slips = {_read_answer(slip): str(why) for slip, why in (slips or {}).items()}
        guess = "chance" if truth <= 1 else "count" if truth.denominator == 1 else "mean"
        name = Vocabulary("kind", dict.fromkeys(FORMS, ())).read(kind or guess)
        self._kind = next(each for each in FORMS if each == name)
        if (name == "chance" and truth > 1) or (name == "count" and truth.denominator > 1):
            raise ValueError(f"{quote(answer)} is not a {name}.")
        self._typed = ""
        self._mark: Mark | None = None
        super().__init__()
        self.show()

    def typed(self, action: str, text: str) -> None:
        self._typed, self._mark = text, judge(text, self._kind, self._answer, self._slips)
        self.announcement = self._mark.words
        self.set_trait("solved", self.solved or self._mark.result == "right")

    def draw(self) -> Content:
        mark, label = self._mark, LABELS[self._kind]
        return tag(
            "section.cb-panel",
            tag("p.cb-answer", self._question),
            field("answer", label, self._typed, send="Check"),
            mark and notice(NOTICES[mark.result], mark.words),
            tag("p", self._solution) if self.solved and self._solution else None,
            fold("A hint", tag("p", self._hint)) if self._hint else None,
        )
