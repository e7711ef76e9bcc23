"""What each kind of question gives the page."""

import re
from collections.abc import Callable, Mapping
from fractions import Fraction
from random import Random
from typing import NamedTuple

from crownbook_engine.analysis.probability import Probability
from crownbook_engine.core.reading import quote
from crownbook_engine.core.work import Work

NUMBERS = [
    "zero",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
]


class Answer(NamedTuple):
    """A question as it was ``read``, its ``chance``, and the ``spread`` of what it ``counts``."""

    read: str
    chance: Probability
    fraction: Fraction | None
    counts: str
    spread: Mapping[int, Probability]
    trial: Callable[[Random], Work[bool]]
    python: str


class Blank(NamedTuple):
    """A field of a question: typed text, or one of some ``choices``."""

    label: str
    hint: str = ""
    choices: Mapping[str, str] = {}
    is_short: bool = False


class Topic(NamedTuple):
    """A kind of question. ``answer`` takes each blank's text, and may raise a ``ValueError``.

    The names of the topic and its blanks are in readers' links. The first example opens it.
    """

    title: str
    blanks: Mapping[str, Blank]
    answer: Callable[..., Work[Answer]]
    examples: Mapping[str, Mapping[str, str]]
    note: str


def read_count(text: str, what: str, least: int, most: int) -> int:
    """Read ``7``, ``seven`` or ``7 dice``."""
    word = re.sub(r"\s*(dice|die|cards?)?\.?$", "", text.strip().casefold()).removeprefix("+")
    number = NUMBERS.index(word) if word in NUMBERS else int(word) if word.isdecimal() else -1
    if not least <= number <= most:
        raise ValueError(f"Give {what} as a number from {least} to {most}, not {quote(text)}.")
    return number
