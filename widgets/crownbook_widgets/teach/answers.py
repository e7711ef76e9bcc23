"""Read a number as people type it, and judge it by the digits that it gives."""

import re
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from fractions import Fraction
from typing import Literal, NamedTuple

from .phrases import statements

Kind = Literal["chance", "mean", "count"]
MAX_ANSWER = 60
FORMS: dict[Kind, str] = {
    "chance": "a fraction, a decimal or a percentage, such as 3/8, 0.375 or 37.5%",
    "mean": "a fraction or a decimal, such as 11/4 or 2.75",
    "count": "a whole number, such as 250",
}

_LOOK_ALIKES = str.maketrans("⁄∕÷−–—’٫٪·", "///---'.%.")
_PERCENT = re.compile(r" ?(?:%|per ?cento?)$")
_POINTS = re.compile(r" ?(?:(?:percentage|percent|%) ?)?(?:points?|pts?|pp)$")
_OVER = re.compile(r" ?/ ?|[ -](?:in every|in|out of|of|over|su)[ -]")
_GROUPED = re.compile(r"[1-9][0-9]{0,2}([,.' ])[0-9]{3}(?:\1[0-9]{3})*")
_DECIMAL = re.compile(r"(?=[.,]?[0-9])([0-9]*)(?:[.,]([0-9]+))?(?:e([-+]?[0-9]{1,2}))?")
_GROUPED_DECIMAL = re.compile(r"(.+)([.,])(0{1,2})")
# A calculator's last digits are noise, so nothing is judged more finely than this.
_FINEST = Fraction(1, 10**9)


class Number(NamedTuple):
    """What was typed. ``step`` is the worth of its last digit, or 0 if it is exact.

    One that ``trails`` off, as in ``0.166…``, was cut short and not rounded.
    """

    value: Fraction
    step: Fraction = Fraction(0)
    trails: bool = False

    def fits(self, truth: Fraction) -> bool:
        """Tell whether ``truth`` could have been written this way."""
        if not self.step:
            return self.value == truth
        cut_short = self.trails and 0 <= truth - self.value < self.step
        return cut_short or abs(truth - self.value) <= max(self.step / 2, _FINEST * truth)

    def pins(self, truth: Fraction) -> bool:
        """Tell whether this gives ``truth`` exactly, or to two significant digits or more."""
        return self.value == truth or (self.fits(truth) and 10 * self.step <= truth)


class Mark(NamedTuple):
    """The reply to an answer. ``nearly`` asks for another look at its digits."""

    result: Literal["right", "nearly", "wrong", "unread"]
    words: str


def _tidy(text: str) -> str:
    """Fold look-alike characters, without letting ``1⅙`` become 11/6 or ``6²`` become 62."""
    letters = []
    for letter in text:
        form = unicodedata.decomposition(letter)
        if unicodedata.category(letter) == "Cf":
            continue
        if form.startswith(("<super>", "<sub>")):
            letters.append("^")
        elif letter.isdecimal():
            letters.append(str(int(letter)))
        else:
            letters.append(f" {letter}" if form.startswith("<fraction>") else letter)
    folded = unicodedata.normalize("NFKC", "".join(letters)).casefold().translate(_LOOK_ALIKES)
    return " ".join(folded.split()).strip("\"'“”‘ ")


def _whole(text: str) -> int | None:
    if re.fullmatch("[0-9]+", text) or _GROUPED.fullmatch(text):
        return int(re.sub("[^0-9]", "", text))
    return None


def _fraction(top: str, bottom: str) -> Number | None:
    units, above, below = 0, _whole(top), _whole(bottom)
    if above is None and (mixed := re.fullmatch("([0-9]+) ([0-9]+)", top)):
        units, above = int(mixed[1]), int(mixed[2])
    if above is None or below is None:
        if _DECIMAL.fullmatch(top) and _DECIMAL.fullmatch(bottom):
            raise ValueError("Write a fraction with whole numbers, or divide it out.")
        return None
    if not below:
        raise ValueError("A fraction cannot have 0 below the line.")
    return Number(units + Fraction(above, below))


def _decimal(text: str, kind: Kind) -> Number | None:
    """Only a count has thousands, so ``1,296`` is whole there and a decimal anywhere else."""
    if kind == "count":
        cents = _GROUPED_DECIMAL.fullmatch(text)
        whole = _whole(cents[1] if cents and cents[2] not in cents[1] else text)
        if whole is not None:
            return Number(Fraction(whole))
    if not (found := _DECIMAL.fullmatch(text)):
        return None
    units, places, power = found[1], found[2] or "", int(found[3] or 0)
    step = Fraction(10) ** (power - len(places))
    return Number(int(units + places) * step, step)


def _why_unread(text: str, kind: Kind) -> str:
    if text.startswith("-"):
        return "The answer is not negative."
    if re.fullmatch("[0-9]+ ?(?::|to) ?[0-9]+", text):
        return "Odds can be read two ways. Write 1 to 5 against as the fraction 1/6."
    if re.match(r"[^#]*[0-9)] ?[-+*×x^!(]", text) or text.count("/") > 1:
        return f"Work that out to one number: {FORMS[kind]}."
    return f"That does not read as one number. Type {FORMS[kind]}."


def read_numbers(typed: str, kind: Kind) -> list[Number]:
    """Read each form that an answer gives, or raise a ``ValueError`` that says how to mend it.

    A label or some working may come before the last.
    """
    if len(typed) > MAX_ANSWER:
        raise ValueError(f"That is too long for an answer: the limit is {MAX_ANSWER} characters.")
    if not (parts := statements(_tidy(typed))):
        raise ValueError(f"Type your answer first: {FORMS[kind]}.")
    numbers = []
    for part in parts[:-1]:
        with suppress(ValueError):
            numbers.append(_number(part, kind))
    return [*numbers, _number(parts[-1], kind)]


def _number(text: str, kind: Kind) -> Number:
    text, percents = _PERCENT.subn("", _POINTS.sub("%" if kind == "chance" else "", text))
    trails, text = text.endswith("..."), text.removesuffix("...").strip()
    parts = _OVER.split(text)
    number = _fraction(*parts) if len(parts) == 2 else _decimal(text, kind)
    if number is None:
        raise ValueError(_why_unread(text, kind))
    value, step = number.value, number.step
    if percents and kind != "chance":
        raise ValueError(f"This answer is not a percentage. Type {FORMS[kind]}.")
    if kind == "count" and value.denominator != 1:
        raise ValueError(f"This answer is {FORMS[kind]}.")
    if percents:
        value, step = value / 100, step / 100
    if kind == "chance" and value > 1:
        mend = (
            " For a percentage, add the % sign." if step and not percents and value <= 100 else ""
        )
        raise ValueError(f"A chance is at most 1, which is 100%.{mend}")
    return Number(value, step if step < 1 and kind != "count" else Fraction(0), trails)


def judge(typed: str, kind: Kind, truth: Fraction, slips: Mapping[Fraction, str]) -> Mark:
    """Mark an answer. ``slips`` explains the wrong answers that people often give."""
    try:
        numbers = read_numbers(typed, kind)
    except ValueError as problem:
        return Mark("unread", str(problem))
    marks = [_mark(number, kind, truth, slips) for number in numbers]
    right = next((mark for mark in marks if mark.result == "right"), None)
    if right and any(
        mark.result == "wrong" and not number.fits(truth)
        for number, mark in zip(numbers, marks, strict=True)
    ):
        return Mark("unread", "Those numbers are not equal. Give the one that you mean.")
    return right or marks[-1]


def _mark(number: Number, kind: Kind, truth: Fraction, slips: Mapping[Fraction, str]) -> Mark:
    if number.value == truth:
        return Mark("right", "Right.")
    if number.value in slips:
        return Mark("wrong", slips[number.value])
    slip = next((words for value, words in slips.items() if number.pins(value)), None)
    if number.pins(truth) and slip:
        check = "A common mistake rounds to that too, so check your method against the solution."
        return Mark("right", f"Right, to the digits that you gave. {check}")
    if number.pins(truth):
        return Mark("right", "Right, to the digits that you gave.")
    if slip:
        return Mark("wrong", slip)
    if number.fits(truth):
        return Mark("nearly", "That is rounded too far. Give at least two significant digits.")
    gap = abs(number.value - truth)
    if number.step and (gap < number.step <= truth / 10 or gap < truth / 200):
        return Mark("nearly", "Very close. Check your last digits, and round only at the end.")
    if kind != "count" and gap < truth / 200:
        return Mark("nearly", "Very close, but a fraction must be exact. A decimal may be rounded.")
    return Mark("wrong", f"That is too {'high' if number.value > truth else 'low'}.")
