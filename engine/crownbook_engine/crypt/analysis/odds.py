"""Exact odds: exhaustion, face-down values, what a card adds, and the Ghost's roll."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import combinations

from ...core.dice import Dice, outcomes
from ..model.cards import DICE, IDOL, TAPESTRY, VALUES, Card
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


def _draws(pool: Dice, numbers: Sequence[int]) -> Iterator[tuple[tuple[Dice, ...], int]]:
    """Yield each way to deal hands of some sizes from a sorted pool, with how often it occurs."""
    if not numbers:
        yield (), 1
        return
    for hand, ways in Counter(combinations(pool, numbers[0])).items():
        rest = list(pool)
        for value in hand:
            rest.remove(value)
        for others, more in _draws(tuple(rest), numbers[1:]):
            yield (hand, *others), ways * more


@lru_cache(maxsize=512)
def _gain(
    kind: int, side: str, held: Dice, new: Dice, pool: Dice, rivals: tuple[Dice, ...] | int
) -> Spread:
    """Give what some ``new`` values add to those ``held``. Each 0 is drawn from the ``pool``.

    ``rivals`` is what the collector measures in them; or their values, where it adds those up.
    """
    hands = (new,) if isinstance(rivals, int) else (new, *rivals)
    counts: Counter[int] = Counter()
    for drawn, ways in _draws(pool, [hand.count(0) for hand in hands]):
        mine, *theirs = ([*filter(None, a), *b] for a, b in zip(hands, drawn, strict=True))
        rival = rivals if isinstance(rivals, int) else max(map(sum, theirs), default=0)
        extra = bonus(kind, side, [*held, *mine], rival) - bonus(kind, side, held, rival)
        counts[sum(mine) + extra] += ways
    return {gain: Fraction(counts[gain], counts.total()) for gain in sorted(counts)}


def _added(view: CryptView, kind: int, held: Sequence[int], new: Sequence[int]) -> Spread:
    side, hands = view.table.sides[kind], [seat.cards for seat in view.table.seats]
    rivals: tuple[Dice, ...] | int = contest(kind, side, hands, view.seat)
    if kind == TAPESTRY and side == "A":
        rivals = tuple(tuple(values_of(h, kind)) for at, h in enumerate(hands) if at != view.seat)
    return _gain(kind, side, tuple(held), tuple(new), tuple(view.unseen(kind)), rivals)


def adds(view: CryptView, card: Card) -> Spread:
    """Give the coins that one more card would add to a seat's score if the game ended there.

    The spread comes from the card's own value, if it is face down, and from any hidden
    Tapestries that rivals hold.
    """
    held = values_of(view.table.seats[view.seat].cards, card.kind)
    return _added(view, card.kind, held, [card.value])


def worth(view: CryptView, more: Sequence[Card] = ()) -> Fraction:
    """Give a seat's mean score if the game ended now, with some ``more`` cards among its own."""
    player = view.table.seats[view.seat]
    cards = (*player.cards, *more)
    sets = (_added(view, kind, (), values_of(cards, kind)) for kind in {c.kind for c in cards})
    return sum(map(mean, sets), Fraction(DICE - player.spent))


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
