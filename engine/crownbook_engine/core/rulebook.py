"""Numbered rules, and the refusal that cites one."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import NamedTuple

from .words import NUMBERED, Names, Phrase, say

Reasons = Mapping[str, str | Callable[..., str]]
"""A sentence for each kind of refusal: text with ``{facts}``, or a function of names and facts."""


class Rule(NamedTuple):
    """One rule. The reference page and every refusal quote this same text."""

    id: str
    title: str
    text: str


class Ruling(NamedTuple):
    """A point that the ``rules`` with these ids leave open. Its basis is between ``*stars*``."""

    question: str
    answer: str
    rules: tuple[str, ...]


class Term(NamedTuple):
    """Some words of the Italian rulebook, their English, and the ``rules`` that explain them."""

    italian: str
    english: str
    rules: tuple[str, ...]


class IllegalMove(ValueError):
    """A move that the rules forbid. ``rule`` is the id of the rule that it breaks."""

    def __init__(self, rule: str, reason: Phrase, text: str) -> None:
        self.rule, self.reason, self.text = rule, say(reason, NUMBERED), text
        self._phrase = reason
        super().__init__(rule, self.reason, text)

    def words(self, names: Names) -> str:
        """Give the reason with a table's names."""
        return say(self._phrase, names)

    def __str__(self) -> str:
        return f"{self.reason} ({self.rule}: {self.text})"


class Rulebook:
    """A game's rules, in order and by id, with the ``reasons`` that ``refuse`` draws on."""

    def __init__(self, *rules: Rule, reasons: Reasons) -> None:
        self._rules, self.reasons = {rule.id: rule for rule in rules}, reasons
        _BOOKS.update(dict.fromkeys(self._rules, self))

    def __getitem__(self, rule: str) -> Rule:
        return self._rules[rule]

    def __iter__(self) -> Iterator[Rule]:
        return iter(self._rules.values())

    def refuse(self, rule: str, reason: Phrase) -> IllegalMove:
        """Make the error for something that breaks ``rule``, in the caller's own words."""
        return IllegalMove(rule, reason, self[rule].text)


_BOOKS: dict[str, Rulebook] = {}


def _explain(rule: str, why: str, facts: Mapping[str, object], names: Names) -> str:
    sentence = _BOOKS[rule].reasons[why]
    return sentence.format(**facts) if isinstance(sentence, str) else sentence(names, **facts)


def refuse(rule: str, why: str, **facts: object) -> IllegalMove:
    """Make the error for a move that breaks ``rule``. The game's words have a sentence ``why``."""
    return _BOOKS[rule].refuse(rule, partial(_explain, rule, why, facts))
