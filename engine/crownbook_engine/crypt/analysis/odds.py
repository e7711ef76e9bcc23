"""Exact odds: exhaustion, face-down values, what a card adds, and the Ghost's roll."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache

from ...core.dice import Dice, outcomes
from ..model.cards import IDOL, TAPESTRY, VALUES, Card
from ..model.ghost import GHOST, TAKEN, respond
from ..model.moves import Place
from ..model.scoring import bonus, contest, values_of
from ..model.view import CryptView

Spread = Mapping[int, Fraction]
"""The chance of each whole number."""


def mean(spread: Spread) -> Fraction:
    """Give the average of a spread."""
    return sum((number * chance for number, chance in spread.items()), Fraction(0))


def risk(effort: int) -> Fraction:
    """Give the chance that one roll exhausts a die."""
    return Fraction(effort - 1, 6)


@lru_cache(maxsize=1024)
def exhaustion(efforts: Dice, idols: int = 0) -> Spread:
    """Give the chance of each number of dice ending exhausted.

    Each Idol rerolls the failed die of lowest effort, which is the likeliest to be saved.
    """
    failing: dict[Dice, Fraction] = {(): Fraction(1)}
    for effort in sorted(efforts):
        failing = _merged(
            branch
            for failed, p in failing.items()
            for branch in ((failed, p * (1 - risk(effort))), ((*failed, effort), p * risk(effort)))
        )
    for _ in range(idols):
        failing = _merged(
            branch
            for failed, p in failing.items()
            for again in [risk(failed[0] if failed else 1)]
            for branch in ((failed, p * again), (failed[1:], p * (1 - again)))
        )
    return {
        lost: sum((p for failed, p in failing.items() if len(failed) == lost), Fraction(0))
        for lost in range(len(efforts) + 1)
    }


def _merged(branches: Iterator[tuple[Dice, Fraction]]) -> dict[Dice, Fraction]:
    merged: defaultdict[Dice, Fraction] = defaultdict(Fraction)
    for failed, chance in branches:
        merged[failed] += chance
    return merged


def stakes(view: CryptView, claim: Sequence[Place] = ()) -> tuple[Dice, int]:
    """Give the efforts that a seat would roll for after a Claim, and the Idols it could flip.

    Both suppose that nobody pushes it out.
    """
    table = view.table
    held = [(s.card, s.dice, s.effort) for s in table.row if s.seat == view.seat]
    held += [(table.row[bid.slot].card, bid.dice, bid.effort) for bid in claim]
    efforts = tuple(sorted(effort for _, dice, effort in held for _ in range(dice)))
    idols = table.seats[view.seat].unflipped(IDOL) + sum(card.kind == IDOL for card, *_ in held)
    return efforts, idols if table.sides[IDOL] == "A" else 0


def value_odds(view: CryptView, card: Card) -> Spread:
    """Give the chance of each value of a card, from the cards that the seat has not seen."""
    pool = [card.value] if card.value else view.unseen(card.kind)
    return {value: Fraction(pool.count(value), len(pool)) for value in VALUES}


def _draws(pool: Counter[int], number: int) -> Iterator[tuple[Dice, Fraction]]:
    """Yield each ordered draw from a pool of values, with its chance."""
    if not number:
        yield (), Fraction(1)
        return
    for value, count in pool.items():
        for rest, chance in _draws(pool - Counter([value]), number - 1):
            yield (value, *rest), chance * Fraction(count, pool.total())


def adds(view: CryptView, card: Card) -> Spread:
    """Give the coins that one more card would add to a seat's score if the game ended there.

    The spread comes from the card's own value, if it is face down, and from any hidden
    Tapestries that rivals hold.
    """
    table, kind = view.table, card.kind
    side = table.sides[kind]
    hands = [[c for c in seat.cards if c.kind == kind] for seat in table.seats]
    mine = values_of(hands[view.seat], kind)
    contested = kind == TAPESTRY and side == "A"
    hidden = (not card.value) + contested * sum(not c.value for hand in hands for c in hand)
    spread: defaultdict[int, Fraction] = defaultdict(Fraction)
    for drawn, chance in _draws(Counter(view.unseen(kind)), hidden):
        values = iter(drawn)
        value = card.value or next(values)
        dealt = [[c._replace(value=c.value or next(values, 0)) for c in hand] for hand in hands]
        rival = contest(kind, side, dealt, view.seat)
        gain = value + bonus(kind, side, [*mine, value], rival) - bonus(kind, side, mine, rival)
        spread[gain] += chance
    return dict(sorted(spread.items()))


@lru_cache(maxsize=4096)
def survival(bids: tuple[int, ...], dice: int, *, lights_out: bool) -> tuple[Fraction, ...]:
    """Give, for each card of a row with these bids, the chance that the Ghost leaves it alone."""
    kept = [Fraction(1)] * len(bids)
    for roll, chance in outcomes(dice):
        for group in respond(bids, roll, lights_out=lights_out):
            if group.slot is not None:
                kept[group.slot] -= chance
    return tuple(kept)


def keep_chances(view: CryptView, claim: Sequence[Place] = ()) -> dict[int, Fraction]:
    """Give the chance of keeping each card that a solo player would hold after a Claim."""
    table = view.table
    bids = [TAKEN if slot.seat == GHOST else slot.bid for slot in table.row]
    dice = table.seats[GHOST].ready
    for bid in claim:
        bids[bid.slot] = bid.bid
        dice += table.row[bid.slot].dice
    kept = survival(tuple(bids), 0 if table.lights_out else dice, lights_out=table.turn == 1)
    return {at: kept[at] for at, bid in enumerate(bids) if 0 < bid < TAKEN}
