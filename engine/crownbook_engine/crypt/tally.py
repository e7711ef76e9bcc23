"""Scores a finished game from the cards alone, for a real table."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ..core.words import listed, plural
from .model.cards import DICE, IDOL, SETUPS, Card, Face
from .model.scoring import Score, scores
from .words.names import NAMES


class Hoard(NamedTuple):
    """A player's cards and unexhausted dice, and whether they were ``first`` to two Idols."""

    cards: tuple[Face, ...] = ()
    dice: int = DICE
    first: bool = False


def _check_copies(hoards: Sequence[Hoard], names: Sequence[str]) -> None:
    deck = Counter(SETUPS[len(hoards)].deck)
    for face, count in Counter(face for hoard in hoards for face in hoard.cards).items():
        if count > deck[face]:
            owners = [
                name for name, hoard in zip(names, hoards, strict=True) if face in hoard.cards
            ]
            raise ValueError(
                f"{NAMES[face[0]]} {face[1]} is entered {count} times, for {listed(owners)}; but "
                f"with {plural(len(hoards), 'player')} the deck has only {deck[face]}."
            )


def _first_to_idols(hoards: Sequence[Hoard], names: Sequence[str]) -> list[int]:
    able = [at for at, hoard in enumerate(hoards) if sum(k == IDOL for k, _ in hoard.cards) >= 2]
    marked = [at for at, hoard in enumerate(hoards) if hoard.first and len(hoards) > 1]
    for seat in marked:
        if seat not in able:
            raise ValueError(f"{names[seat]} is marked first to two Idols, but has fewer than two.")
    if len(able) > 1 and not marked:
        raise ValueError(
            f"{listed([names[seat] for seat in able])} each have two Idols. Mark who was first to "
            "two, or all who got there in that same round."
        )
    return marked or able


def tally(sides: str, hoards: Sequence[Hoard], names: Sequence[str]) -> list[Score]:
    """Score each player, or raise a ``ValueError`` that says why the table is impossible."""
    _check_copies(hoards, names)
    first = _first_to_idols(hoards, names) if sides[IDOL] == "B" else []
    hands = [
        [Card(kind, value, flipped=kind == IDOL and seat in first) for kind, value in hoard.cards]
        for seat, hoard in enumerate(hoards)
    ]
    return scores(sides, hands, [hoard.dice for hoard in hoards])
