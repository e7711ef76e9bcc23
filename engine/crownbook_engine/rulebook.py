"""Numbered rules, and the refusal that cites one."""

from collections.abc import Iterator
from typing import NamedTuple


class Rule(NamedTuple):
    """One rule. The reference page and every refusal quote this same text."""

    id: str
    title: str
    text: str


class IllegalMove(ValueError):
    """A move that the rules forbid. ``rule`` is the id of the rule that it breaks."""

    def __init__(self, rule: str, reason: str, text: str) -> None:
        super().__init__(rule, reason, text)
        self.rule = rule
        self.reason = reason
        self.text = text

    def __str__(self) -> str:
        return f"{self.reason} ({self.rule}: {self.text})"


class Rulebook:
    """A game's rules, in order and by id."""

    def __init__(self, *rules: Rule) -> None:
        self._rules = {rule.id: rule for rule in rules}

    def __getitem__(self, rule: str) -> Rule:
        return self._rules[rule]

    def __iter__(self) -> Iterator[Rule]:
        return iter(self._rules.values())

    def refuse(self, rule: str, reason: str) -> IllegalMove:
        """Make the error for a move that breaks ``rule``."""
        return IllegalMove(rule, reason, self[rule].text)
