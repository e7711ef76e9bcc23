"""The two kinds of rival that beliefs allow for: the stated model, and what strong bots do.

A style gives, for the holder of each card in the deck, the chance of a move or of a No.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cache, lru_cache
from math import exp
from typing import NamedTuple

from ...analysis.weights import Weights, weights_of
from ..model.castle import POINTS, ROUNDS, THRONE, TOP_FLOOR, WAITING, Castle, climbers, score
from ..model.pieces import Card, Deck
from .habits import SLIP, climbs, par, placements, scorers, seeks_zero, veto_chance

ByCard = Sequence[float]
"""A number for each place in the deck."""

STEP_FEATURES = 47
_CLIMBS, _EDGES = 8, 44


class Ballot(NamedTuple):
    """What all can see of a voter: its No cards, the rivals who hold one, and its lead so far."""

    noes: int
    armed: int
    lead: int
    round: int

    @classmethod
    def of(cls, seat: int, noes: Sequence[int], totals: Sequence[int], round_: int) -> "Ballot":
        """Describe one seat."""
        armed = len(noes) - noes.count(0) - (noes[seat] > 0)
        lead = totals[seat] - max([*totals[:seat], *totals[seat + 1 :]])
        return cls(noes[seat], armed, lead, round_)


class Style(ABC):
    """One way of playing."""

    def __init__(self) -> None:
        self.step = lru_cache(maxsize=256)(self._step)
        self.vetoes = lru_cache(maxsize=256)(self._vetoes)

    @abstractmethod
    def weigh(
        self, castle: Castle, card: Card, last: bool, guarded: bool
    ) -> dict[tuple[int, int], float]:
        """Weigh each character and the level that it could be put on."""

    @abstractmethod
    def _vetoes(self, deck: Deck, castle: Castle, ballot: Ballot) -> ByCard:
        """Give the chance of a No, from one who has a No to play."""

    def _step(
        self, deck: Deck, castle: Castle, who: int, level: int, last: bool, guarded: bool
    ) -> ByCard:
        """Give the chance of one placement or climb."""
        every = (self.weigh(castle, card, last, guarded) for card in deck)
        return tuple(weights[who, level] / sum(weights.values()) for weights in every)


class Casual(Style):
    """The stated model."""

    def weigh(
        self, castle: Castle, card: Card, last: bool, guarded: bool
    ) -> dict[tuple[int, int], float]:
        if WAITING in castle:
            return placements(castle, card, zero=False)
        weights = climbs(castle, card, last and seeks_zero(castle, card), guarded)
        return {(who, castle[who] + 1): weight for who, weight in enumerate(weights)}

    def _vetoes(self, deck: Deck, castle: Castle, ballot: Ballot) -> ByCard:
        last, usual = ballot.round == ROUNDS, par(castle)
        return tuple(veto_chance(castle, c, last and seeks_zero(castle, c), usual) for c in deck)


@lru_cache(maxsize=4)
def _steps(castle: Castle) -> tuple[list[tuple[int, int]], float]:
    """List what may be done in a castle, and give its par once someone is crowned."""
    steps = [(who, castle[who] + 1) for who in climbers(castle)]
    crowned = par(castle) + par([THRONE]) - par([TOP_FLOOR])
    return list(placements(castle, 0, zero=False)) if WAITING in castle else steps, crowned


def step_features(
    castle: Castle, card: Card, last: bool, guarded: bool
) -> dict[tuple[int, int], tuple[int, int, float]]:
    """Describe each step by a feature that is 1, and by another with its value.

    The first tells whose the character is and where it stands. The second is how far above par
    a coronation would leave the card.
    """
    steps, usual = _steps(castle)
    if WAITING in castle:
        return {(who, to): (4 * (card >> who & 1) + to - 1, _EDGES, 0) for who, to in steps}
    mood = 2 if last and seeks_zero(castle, card) else int(guarded)
    edge = score(castle, card) - usual if TOP_FLOOR in castle else 0
    gain = POINTS[THRONE] - POINTS[TOP_FLOOR]
    return {
        (who, to): (
            _CLIMBS + 12 * mood + 6 * mine + to - 1,
            _EDGES + mood,
            (edge + gain * mine) / 5 if to == THRONE else 0,
        )
        for who, to in steps
        for mine in [card >> who & 1]
    }


@lru_cache(maxsize=16)
def _card_features(deck: Deck, castle: Castle) -> list[tuple[float, int, bool, bool]]:
    usual, king = par(castle), castle.index(THRONE)
    return [
        (
            (score(castle, c) - usual) / 5,
            c >> king & 1,
            seeks_zero(castle, c),
            not scorers(castle, c),
        )
        for c in deck
    ]


def vote_features(deck: Deck, castle: Castle, ballot: Ballot) -> list[tuple[float, ...]]:
    """Describe a vote, for the holder of each card."""
    last, alone, lead = ballot.round == ROUNDS, not ballot.armed, max(-2, min(ballot.lead / 8, 2))
    fixed = 1, alone, ballot.armed / 3, ballot.noes / 3, last, last * lead, lead
    return [
        (*fixed, edge, edge * alone, edge * last, mine, last * near, last * at_zero)
        for edge, mine, near, at_zero in _card_features(deck, castle)
    ]


class Learnt(Style):
    """Linear models of the strong bot's steps and votes, which need no NumPy."""

    def __init__(self, weights: Weights) -> None:
        super().__init__()
        self._steps = weights.get("step", {}).get("direct") or [0.0] * STEP_FEATURES
        self._votes = weights.get("vote", {}).get("direct")

    def weigh(
        self, castle: Castle, card: Card, last: bool, guarded: bool
    ) -> dict[tuple[int, int], float]:
        w, described = self._steps, step_features(castle, card, last, guarded)
        return {step: exp(w[one] + w[other] * by) for step, (one, other, by) in described.items()}

    def _vetoes(self, deck: Deck, castle: Castle, ballot: Ballot) -> ByCard:
        if not self._votes:
            return CASUAL.vetoes(deck, castle, ballot)
        rows = vote_features(deck, castle, ballot)
        odds = (exp(-sum(map(float.__mul__, self._votes, row))) for row in rows)
        return tuple(SLIP + (1 - 2 * SLIP) / (1 + against) for against in odds)


CASUAL = Casual()


@cache
def styles() -> tuple[Style, ...]:
    """Give the styles that a rival is equally likely to have, before it has moved."""
    return CASUAL, Learnt(weights_of("king_me"))
