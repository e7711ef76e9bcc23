"""Read a target such as ``3 crowns and no daggers``, about things that can be counted."""

import operator
import re
import unicodedata
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from keyword import iskeyword
from typing import NamedTuple

from crownbook_engine.core.reading import Vocabulary, quote

from .answer import NUMBERS

_MOST_CLAUSES = 6
_SIGNS: dict[str, tuple[Callable[[int, int], bool], str]] = {
    ">=": (operator.ge, "at least"),
    "<=": (operator.le, "at most"),
    "==": (operator.eq, "exactly"),
    ">": (operator.gt, "more than"),
    "<": (operator.lt, "fewer than"),
    "!=": (operator.ne, "other than"),
}
_OPPOSITES = {">=": "<", "<=": ">", "==": "!=", ">": "<=", "<": ">=", "!=": "=="}
_REWRITES = (
    (r"≥|=>|\b(at least|no (fewer|less) than)\b", " >= "),
    (r"≤|=<|\b(at most|no more than|up to)\b", " <= "),
    (r"≠", " != "),
    (r"(?<![<>=!])==?|\b(exactly|equals?( to)?)\b", " == "),
    (r"\b(more than|over|above)\b", " > "),
    (r"\b((fewer|less) than|under|below)\b", " < "),
    (r"\b([0-9]+) ?(\+|or (more|higher|better)\b)", r" >= \1 "),
    (r"\b([0-9]+) or (fewer|less|lower)\b", r" <= \1 "),
    (r"\bno (?=pairs?\b(?! of)|[0-9]+ of a kind)", "not "),
    (r"\b(no|without)\b", " == 0 "),
    (r"\b(an? )?(pair|double)s?\b(?! of)", "2 of a kind"),
    (r"\b(an? )?(pair|double)s?( of)?\b", "2"),
    (r"&+|,( and\b)?|\bbut\b", " and "),
    (r"\|+", " or "),
    (r"([<>=!]=?)", r" \1 "),
)
_FILLERS = {
    "of",
    "a",
    "an",
    "any",
    "the",
    "is",
    "card",
    "cards",
    "die",
    "dice",
    "worth",
    "naming",
    "goal",
}
_CLAUSE = re.compile(r"(?:([<>=!]=?) )?(?:([0-9]{1,4}) )?(.+?)(?: ([<>=!]=?) ([0-9]{1,4}))?")


class Thing(NamedTuple):
    """A face or a card: the words that name it, and its value if it has one."""

    tags: frozenset[str]
    value: int | None = None


class Measure(NamedTuple):
    """What is added up: the things that have all of some ``tags``, or with none, their values."""

    tags: tuple[str, ...]

    def of(self, thing: Thing) -> int:
        """Say what one thing adds."""
        return int(thing.tags.issuperset(self.tags)) if self.tags else thing.value or 0

    def __str__(self) -> str:
        return " ".join(f"{tag}s" if tag.isdecimal() else tag for tag in self.tags) or "total"


class Clause(NamedTuple):
    """A comparison, which any one of its measures may meet."""

    measures: tuple[Measure, ...]
    sign: str
    number: int

    def __str__(self) -> str:
        first, amount = self.measures[0], f"{_SIGNS[self.sign][1]} {self.number}"
        if self.measures[1:]:
            return f"{amount} of a kind"
        return f"{amount} × {' '.join(first.tags)}" if first.tags else f"a total of {amount}"


class Target(NamedTuple):
    """It is met by all the clauses of any one of its ``ways``."""

    ways: tuple[tuple[Clause, ...], ...]

    @property
    def measures(self) -> list[Measure]:
        """What has to be counted, in the order of first mention."""
        found = (measure for way in self.ways for clause in way for measure in clause.measures)
        return list(dict.fromkeys(found))

    def figures(self, sums: Sequence[int]) -> list[int]:
        """Give each clause's side of its comparison, from the sum of each measure."""
        known = dict(zip(self.measures, sums, strict=True))
        return [max(map(known.__getitem__, c.measures)) for way in self.ways for c in way]

    def met_by(self, sums: Sequence[int]) -> bool:
        """Tell whether those sums meet the target."""
        figures = iter(self.figures(sums))
        met = [[_SIGNS[c.sign][0](next(figures), c.number) for c in way] for way in self.ways]
        return any(map(all, met))

    @property
    def counts(self) -> str:
        """What the first clause counts."""
        first = self.ways[0][0].measures
        return "best group" if first[1:] else str(first[0])

    @property
    def variables(self) -> list[str]:
        """A name in Python for each measure."""
        names = (re.sub("[^a-z0-9]+", "_", str(measure).lower()) for measure in self.measures)
        safe = [
            name if name[0].isalpha() and not iskeyword(name) else f"n_{name}" for name in names
        ]
        taken = [*safe, "die", "max"]
        return [name if taken.count(name) == 1 else f"{name}_{at}" for at, name in enumerate(safe)]

    def python(self) -> str:
        """Write the target as an expression in those names."""
        names = dict(zip(self.measures, self.variables, strict=True))

        def compare(clause: Clause) -> str:
            side = ", ".join(names[measure] for measure in clause.measures)
            return (
                f"{f'max({side})' if clause.measures[1:] else side} {clause.sign} {clause.number}"
            )

        return " or ".join(" and ".join(map(compare, way)) for way in self.ways)

    def __str__(self) -> str:
        return ", or ".join(" and ".join(map(str, way)) for way in self.ways)


def plain(text: str) -> str:
    """Fold case and look-alikes, and write numbers in digits."""
    text = unicodedata.normalize("NFKC", text).casefold().replace("\ufeff", "")
    for number, word in enumerate(NUMBERS):
        text = re.sub(rf"\b{word}(?:e?(s))?\b", rf"{number}\1", text)
    return " ".join(re.sub(r"['’](?=s\b)|[?.\"“”]", "", text).split())


def read_tags(words: str, known: Vocabulary) -> tuple[str, ...]:
    """Read the words that name some things, such as ``carp spies``."""
    with suppress(ValueError):
        return (known.read(words),)
    named = [word for word in words.split() if word not in _FILLERS] or [words]
    return tuple(dict.fromkeys(map(known.read, named)))


def _read_clause(text: str, known: Vocabulary, things: Collection[Thing]) -> Clause:
    text, is_negated = re.subn(r"^not ", "", text)
    text = re.sub(r"^(?:an? |the )?(?:total|sum)(?: of| is)? (?=[0-9])", "total >= ", text)
    if not (found := _CLAUSE.fullmatch(text)) or (found[4] and (found[1] or found[2])):
        raise ValueError(f"Write each part of a target like “at least 2 sixes”, not {quote(text)}.")
    sign, number, words = found[1] or found[4] or ">=", found[2] or found[5] or "1", found[3]
    if sign not in _SIGNS:
        raise ValueError(f"{quote(sign)} is not a comparison.")
    if re.fullmatch(r"(an? |the |in )?(total|sum)( of| is)?", words):
        if any(thing.value is None for thing in things):
            raise ValueError("These have no numbers to total.")
        if not (found[2] or found[5]):
            raise ValueError("Say what the total should be, as in “total 10 or more”.")
        measures = [Measure(())]
    elif words == "of a kind":
        if any(len(thing.tags) > 1 for thing in things):
            raise ValueError(
                "Name the cards that you want, as “of a kind” could mean several things."
            )
        measures = sorted({Measure(tuple(thing.tags)) for thing in things})
    else:
        measures = [Measure(read_tags(words, known))]
    return Clause(tuple(measures), _OPPOSITES[sign] if is_negated else sign, int(number))


def read_target(text: str, known: Vocabulary, things: Collection[Thing]) -> Target:
    """Read clauses joined by ``and``, which binds first, and ``or``; or raise a ``ValueError``."""
    if re.search(r"[()\[\]]", text):
        raise ValueError("Leave out the brackets: “and” is read before “or”.")
    text = plain(text)
    for pattern, replacement in _REWRITES:
        text = re.sub(pattern, replacement, text)
    if not (text := " ".join(text.split())):
        raise ValueError("Type a target first.")
    ways = [way.split(" and ") for way in text.split(" or ")]
    if sum(map(len, ways)) > _MOST_CLAUSES:
        raise ValueError(f"A target has at most {_MOST_CLAUSES} parts.")
    return Target(tuple(tuple(_read_clause(c, known, things) for c in way) for way in ways))
