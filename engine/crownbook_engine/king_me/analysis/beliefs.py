"""What one seat can work out about its rivals' goal cards."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cached_property, lru_cache
from operator import mul
from random import Random
from statistics import fmean

from ..model.castle import OUT, WAITING, Castle, left_over, moved
from ..model.moves import Step
from ..model.pieces import EVERYONE, favourites
from ..model.position import HIDDEN, Position
from ..model.view import KingMeView
from .habits import is_guarded
from .styles import Ballot, ByCard, Learnt, Style, styles

_STAND_OFFS, _PASSES = 0.62, 0.2
"""Strong rivals wait for each other to pay. In this share of elections among two or more who hold
a No, their cards tell nothing, and the candidate passes this often. Fitted to 200 of their games.
"""


def share_of_unseen(view: KingMeView, who: int) -> Fraction:
    """Give the exact chance that a card which this seat has not seen names a character."""
    table = view.table
    unseen = table.undealt()
    return Fraction(sum(table.deck[card] >> who & 1 for card in unseen), len(unseen))


def evidence(table: Position, style: Style) -> Iterator[tuple[int, ByCard]]:
    """Go through the round's record, giving each choice's seat and its chance under each card."""
    castle, deck, last = table.opening, table.deck, table.is_last_round
    noes, totals = table.opening_noes(), table.totals
    for event in table.story:
        if isinstance(event, Step):
            guarded = is_guarded(noes, event.seat)
            yield event.seat, style.step(deck, castle, event.who, event.level, last, guarded)
            castle = moved(castle, event.who, event.level)
            if castle.count(WAITING) == left_over(table.players):
                castle = tuple(0 if level == WAITING else level for level in castle)
            continue
        for seat in (seat for seat, held in enumerate(noes) if held):
            against = style.vetoes(deck, castle, Ballot.of(seat, noes, totals, table.round))
            yield seat, against if seat in event.vetoes else [1 - chance for chance in against]
        noes = [held - (seat in event.vetoes) for seat, held in enumerate(noes)]
        castle = moved(castle, event.who, OUT)


def _ways(weights: Sequence[ByCard], cards: Sequence[int]) -> list[list[float]]:
    """Sum the weights of deals: entry ``[n][group]`` deals a set of rivals the first n cards."""
    groups = range(1 << len(weights))
    sums = [[float(not group) for group in groups]]
    for card in cards:
        before = sums[-1]
        after = before.copy()
        for rival, row in enumerate(weights):
            bit, weight = 1 << rival, row[card]
            for group in groups:
                if group & bit:
                    after[group] += before[group ^ bit] * weight
        sums.append(after)
    return sums


class Beliefs:
    """The chance of every deal, by Bayes' rule, if each rival plays in one of some ``manners``.

    Sums run over all the ways to give the rivals different unseen cards, so nothing is sampled.
    Without ``watching``, moves and votes count for nothing and only the unseen cards do.
    """

    def __init__(
        self, view: KingMeView, manners: Sequence[Style] = (), *, watching: bool = True
    ) -> None:
        self._table = table = view.table
        self._unseen, self._manners = table.undealt(), manners or styles()
        self.rivals = [seat for seat, goal in enumerate(table.goals) if goal == HIDDEN]
        self._fits = {
            seat: [[1.0] * len(table.deck) for _ in self._manners] for seat in self.rivals
        }
        """How well each rival's play fits each manner and card."""
        for at, manner in enumerate(self._manners if watching else ()):
            for seat, chances in evidence(table, manner):
                if fits := self._fits.get(seat):
                    fits[at] = list(map(mul, fits[at], chances))
        rows = ([*map(sum, zip(*fits, strict=True))] for fits in self._fits.values())
        self._weights = [self._scaled(row) for row in rows]
        self._sums = _ways(self._weights, self._unseen)

    def _scaled(self, row: ByCard) -> ByCard:
        top = max(row[card] for card in self._unseen)
        return [weight / top for weight in row]

    @cached_property
    def cards(self) -> Mapping[int, Mapping[int, float]]:
        """For each rival, the chance that it holds each unseen card."""
        rest, everyone = _ways(self._weights, self._unseen[::-1]), len(self._sums[0]) - 1
        found: dict[int, dict[int, float]] = {}
        for rival, (seat, row) in enumerate(zip(self.rivals, self._weights, strict=True)):
            others = everyone ^ 1 << rival
            groups = [group for group in range(everyone + 1) if group & others == group]
            found[seat] = {
                card: sum(self._sums[at][g] * rest[-2 - at][others ^ g] for g in groups)
                * row[card]
                / self._sums[-1][-1]
                for at, card in enumerate(self._unseen)
            }
        return found

    @cached_property
    def backing(self) -> Mapping[int, Sequence[float]]:
        """For each rival, the chance that each character is one of its favourites."""
        found = {seat: [0.0 for _ in EVERYONE] for seat in self.rivals}
        for seat, cards in self.cards.items():
            for card, chance in cards.items():
                for who in favourites(self._table.deck[card]):
                    found[seat][who] += chance
        return {seat: [min(1.0, round(p, 12)) for p in row] for seat, row in found.items()}

    def vetoes(self, seat: int, castle: Castle) -> ByCard:
        """Give a rival's chance of a No to the candidate in ``castle``, under each card."""
        table = self._table
        if not table.noes[seat]:
            return [0.0] * len(table.deck)
        ballot = Ballot.of(seat, table.noes, table.totals, table.round)
        noes = zip(*(m.vetoes(table.deck, castle, ballot) for m in self._manners), strict=True)
        pairs = zip(zip(*self._fits[seat], strict=True), noes, strict=True)
        return [sum(map(mul, fits, chances)) / sum(fits) for fits, chances in pairs]

    def veto(self, seat: int, castle: Castle) -> float:
        """Give the chance that one rival says No to the candidate in ``castle``."""
        against = self.vetoes(seat, castle)
        return sum(p * against[card] for card, p in self.cards[seat].items())

    def survival(self, castle: Castle) -> float:
        """Give the chance that no rival says No to the candidate, if each decides alone."""
        assenting = [
            [w * (1 - no) for w, no in zip(row, self.vetoes(seat, castle), strict=True)]
            for seat, row in zip(self.rivals, self._weights, strict=True)
        ]
        return _ways(assenting, self._unseen)[-1][-1] / self._sums[-1][-1]

    def forecast(self, castle: Castle) -> float:
        """Give that chance again, allowing for a stand-off between rivals who seem strong."""
        alone = self.survival(castle)
        armed = [seat for seat in self.rivals if self._table.noes[seat]]
        if not armed[1:]:
            return alone
        return alone + fmean(map(self._seems_strong, armed)) * _STAND_OFFS * (_PASSES - alone)

    def _seems_strong(self, seat: int) -> float:
        fits = self._fits[seat]
        strong = [row for row, m in zip(fits, self._manners, strict=True) if isinstance(m, Learnt)]
        return sum(
            chance * sum(row[card] for row in strong) / sum(row[card] for row in fits)
            for card, chance in self.cards[seat].items()
        )

    def sample(self, rng: Random) -> tuple[int, ...]:
        """Draw everyone's goal card, each deal as often as it is believed."""
        goals, group = list(self._table.goals), len(self._sums[0]) - 1
        for at in reversed(range(len(self._unseen))):
            card, sums = self._unseen[at], self._sums[at]
            ticket = rng.random() * self._sums[at + 1][group] - sums[group]
            if ticket < 0:
                continue
            for rival, row in enumerate(self._weights):
                if group >> rival & 1:
                    taker = rival
                    if (ticket := ticket - sums[group ^ 1 << rival] * row[card]) < 0:
                        break
            goals[self.rivals[taker]], group = card, group ^ 1 << taker
        return tuple(goals)


@lru_cache(maxsize=16)
def beliefs_of(view: KingMeView) -> Beliefs:
    """Work a seat's beliefs out, once for the odds, the coach and the search."""
    return Beliefs(view)
