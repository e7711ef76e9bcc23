"""Read a typed goal: cards and conditions, joined by and, or, not and brackets."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from ...core.reading import plain, quote
from ..model.conditions import all_of, any_of, negated
from ..model.costs import Cost
from .conditions import EXAMPLES, read_condition
from .names import CARD_NAMES, ITALIAN, NAMES

MOST_CONDITIONS = 20
MOST_DEPTH = 10
_LONGEST_PHRASE = 16

_TOKEN = (
    r"\d+(?:['’]?s\b)?|[^\W\d_]+|[<>=!]=|=[<>]|<>|&&|\|\||[-‐‑–—−](?= ?\d)|[^\s_\-‐‑–—'’‘\"“”`]"
)
_UNITS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_NUMBERS = {word: number for number, word in enumerate(_UNITS.split())} | {
    word: 10 * number for number, word in enumerate(_TENS.split(), 2)
}
_SPELLINGS = {
    "and": "& && ∧ but",
    "or": "| || ∨",
    "not": "! ~ ¬",
    ",": ";",
    "(": "[ {",
    ")": "] }",
    ">=": "≥ ⩾ ≧ =>",
    "<=": "≤ ⩽ ≦ =<",
    "!=": "≠ <>",
    "=": "==",
    "-": "‐ ‑ – — −",
    "x": "× *",
    "1s": "ones",
    "2s": "twos",
    "3s": "threes",
    "4s": "fours",
    "5s": "fives",
    "6s": "sixes",
}
_MEANS = {form: word for word, forms in _SPELLINGS.items() for form in forms.split()}
_ANDS, _NOTS = {"and", "with", "without", "nor"}, {"not", "no", "without", "neither", "nor"}
_STOPS = {*_ANDS, "or", ",", ")"}
_TELLING = {
    *(word for example in EXAMPLES for word in example.split() if word not in {"a", "of"}),
    *("sum", "set", "dice", "die", "more", "less", "least", "most", "better", "same"),
}
_HINT = "Write a card, or a condition such as '4 of a kind', 'three 6s' or 'total >= 20'."


class _Token(NamedTuple):
    word: str
    start: int
    end: int


def _tokens(text: str) -> list[_Token]:
    """Split a text into words and signs, each in its usual spelling."""
    tokens: list[_Token] = []
    last = ""
    for found in re.finditer(_TOKEN, text):
        typed, (start, end) = re.sub("['’]", "", found[0]), found.span()
        word = str(_NUMBERS.get(typed, _MEANS.get(typed, typed)))
        if last in _TENS.split() and 0 < _NUMBERS.get(typed, 0) < 10:
            word, start = str(_NUMBERS[last] + int(word)), tokens.pop().start
        elif tokens and tokens[-1].word.isdigit() and _NUMBERS.keys() & {last, typed}:
            word += "s" * word.isdigit()  # in "one 6" the second number is a face
        tokens.append(_Token(word, start, end))
        last = typed
    return tokens


class _Reader:
    """Recursive descent. ``not`` binds tightest, then ``and``, then ``or``."""

    def __init__(self, text: str, costs: Mapping[str, Cost]) -> None:
        self._text, self._costs, self._tokens = text, costs, _tokens(text)
        self._words = [token.word for token in self._tokens]
        self._at = self._conditions = 0

    def read(self) -> Cost:
        cost = self._joined(0)
        if self._next:
            raise ValueError(f"A bracket closes that was never opened, at {self._rest()}.")
        return cost

    @property
    def _next(self) -> str:
        return self._words[self._at] if self._at < len(self._words) else ""

    def _typed(self, start: int, end: int) -> str:
        return self._text[self._tokens[start].start : self._tokens[end - 1].end]

    def _rest(self) -> str:
        return quote(self._typed(self._at, len(self._words)))

    def _joined(self, depth: int) -> Cost:
        """Read up to a closing bracket. A comma means the word that ends its list, or ``and``."""
        parts, links = [self._single(depth)], []
        while self._next not in {"", ")"}:
            if self._next not in _STOPS:
                raise ValueError(f"Put 'and' or 'or' before {self._rest()}.")
            if self._next == "," and _STOPS.intersection(self._words[self._at + 1 :][:1]) - {")"}:
                self._at += 1
            links.append(self._next)
            self._at += self._next not in _NOTS
            parts.append(self._single(depth))
        groups = [parts[:1]]
        for at, part in enumerate(parts[1:]):
            if next((link for link in links[at:] if link != ","), "and") == "or":
                groups.append([])
            groups[-1].append(part)
        return any_of(*(all_of(*group) for group in groups))

    def _single(self, depth: int) -> Cost:
        is_negated = False
        while (cost := self._bracket(depth) if self._next == "(" else self._condition()) is None:
            if self._next not in {*_NOTS, "either", "both"}:
                raise self._not_understood()
            is_negated ^= self._next in _NOTS
            self._at += 1
        return negated(cost) if is_negated else cost

    def _bracket(self, depth: int) -> Cost:
        if depth == MOST_DEPTH:
            raise ValueError(f"That has too many brackets: the limit is {MOST_DEPTH} deep.")
        opening = self._rest()
        self._at += 1
        cost = self._joined(depth + 1)
        if not self._next:
            raise ValueError(f"A bracket is never closed, at {opening}.")
        self._at += 1
        return cost

    def _ends(self) -> list[int]:
        """List where the next phrase could end."""
        ends = range(self._at + 1, len(self._words) + 1)
        return [end for end in ends if end == ends[-1] or self._words[end] in _STOPS]

    def _condition(self) -> Cost | None:
        """Read the longest phrase that means something, since ``20 or more`` holds an ``or``."""
        for end in reversed([end for end in self._ends() if end <= self._at + _LONGEST_PHRASE]):
            words = self._words[self._at : end]
            cost = None if words[0] == "not" else self._meaning(words)
            if cost is not None:
                self._at, self._conditions = end, self._conditions + 1
                if self._conditions > MOST_CONDITIONS:
                    raise ValueError(
                        f"That is too many conditions: the limit is {MOST_CONDITIONS}."
                    )
                return cost
        return None

    def _meaning(self, words: list[str]) -> Cost | None:
        if all(word.isalpha() for word in words):
            with suppress(ValueError):
                return self._costs[CARD_NAMES.read(" ".join(words))]
        return read_condition(" ".join(words))

    def _not_understood(self) -> ValueError:
        from difflib import get_close_matches

        if self._next in {"", *_STOPS}:
            where = f"before {self._rest()}" if self._next else "at the end"
            return ValueError(f"A condition is missing {where}. {_HINT}")
        end = self._ends()[0]
        words, typed = self._words[self._at : end], self._typed(self._at, end)
        is_name = all(word.isalpha() and word not in _TELLING for word in words)
        cards = [name.lower() for name in (*NAMES.values(), *ITALIAN.values())] * is_name
        near = get_close_matches(" ".join(words), [*EXAMPLES, *cards], n=1, cutoff=0.6)
        if is_name and not set(near) & set(EXAMPLES):
            error = CARD_NAMES.unknown(typed)
            return error if near else ValueError(f"{error} {_HINT}")
        advice = f"Did you mean something like '{near[0]}'?" if near else _HINT
        return ValueError(f"The goal has a part that is not understood: {quote(typed)}. {advice}")


def read_goal(text: str, costs: Mapping[str, Cost]) -> Cost:
    """Read a goal, given what each card costs, or raise a ``ValueError`` that names the fault."""
    typed = plain(text, "a goal")
    if not re.search(r"[!~¬]\W*\w", typed):
        with suppress(ValueError):
            return costs[CARD_NAMES.read(text)]
    return _Reader(typed.strip().rstrip(".?!"), costs).read()
