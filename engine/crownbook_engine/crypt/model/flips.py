"""Which cards pay a collector (CRY-14).

A card is known by its place among its owner's cards of that kind, flipped ones included, in the
order that they came. Everyone knows that order, so naming a place gives no value away.
"""

from collections.abc import Sequence
from itertools import combinations

from .cards import Card

Places = tuple[int, ...]


def of_kind(cards: Sequence[Card], kind: int) -> tuple[Card, ...]:
    """Pick one kind out of a collection."""
    return tuple([card for card in cards if card.kind == kind])


def unflipped(cards: Sequence[Card], kind: int) -> list[int]:
    """List the places of the cards that can still pay."""
    return [at for at, card in enumerate(of_kind(cards, kind)) if not card.flipped]


def usual(cards: Sequence[Card], kind: int, price: int) -> Places:
    """Pay with cards that the table has already seen, and only then with the oldest secrets.

    A move that names no cards means these, so this never changes.
    """
    held = of_kind(cards, kind)
    able = sorted(unflipped(held, kind), key=lambda at: held[at].face_down)
    return tuple(sorted(able[:price]))


def matters(cards: Sequence[Card], kind: int, price: int) -> bool:
    """Tell whether there is a card to spare, and a secret to keep or to give away."""
    able = [card.face_down for card in cards if card.kind == kind and not card.flipped]
    return len(able) > price and any(able)


def others(cards: Sequence[Card], kind: int, price: int) -> list[Places]:
    """List every way to pay but the usual one.

    Two secret cards count as different even if they are alike, or a choice would tell on them.
    """
    plain = usual(cards, kind, price)
    return [way for way in combinations(unflipped(cards, kind), price) if way != plain]
