"""The castle: where each character stands, what that is worth, and who has won."""

from collections.abc import Sequence

from .pieces import EVERYONE, Card, favourites

Castle = tuple[int, ...]
"""Each character's level: a floor from 0 to 5, ``THRONE``, ``OUT`` or ``WAITING``."""

TOP_FLOOR, THRONE, OUT, WAITING = 5, 6, 7, 8
EMPTY: Castle = (WAITING,) * len(EVERYONE)
ROOM = 4
PLACING_FLOORS = (1, 2, 3, 4)
POINTS = (0, 1, 2, 3, 4, 5, 10, 0, 0)
ROUNDS = 3
JACKPOT = 33
PLAYERS = range(3, 7)
ALLOWANCE = {3: 4, 4: 3, 5: 2, 6: 2}
"""By number of players: the No cards that each holds, which is also how many each places."""


def left_over(players: int) -> int:
    """Count the characters that nobody places."""
    return len(EVERYONE) - players * ALLOWANCE[players]


def most_out(players: int) -> int:
    """Count the characters that a table's No cards can eliminate in one round."""
    return players * ALLOWANCE[players]


def room(castle: Castle, level: int) -> int:
    """Count those whom a level can hold. Whoever is on the throne has just left the top floor."""
    return 1 if level == THRONE else ROOM - (level == TOP_FLOOR and THRONE in castle)


def moved(castle: Castle, who: int, level: int) -> Castle:
    """Put one character on another level."""
    return (*castle[:who], level, *castle[who + 1 :])


def on(castle: Sequence[int], level: int) -> list[int]:
    """List the characters on a level."""
    return [who for who, at in enumerate(castle) if at == level]


def climbers(castle: Sequence[int]) -> list[int]:
    """List the characters that have room above them."""
    return [
        who
        for who, level in enumerate(castle)
        if level <= TOP_FLOOR and castle.count(level + 1) < ROOM
    ]


def score(castle: Sequence[int], card: Card, *, last_round: bool = False) -> int:
    """Score a goal card."""
    points = sum([POINTS[castle[who]] for who in favourites(card)])
    return JACKPOT if last_round and not points else points


def survivors(castle: Sequence[int], card: Card) -> int:
    """Count a card's favourites that are not eliminated, which settles a tie."""
    return sum([castle[who] != OUT for who in favourites(card)])


def leaders(totals: Sequence[int], castle: Sequence[int], cards: Sequence[Card]) -> tuple[int, ...]:
    """Find the winning seats, from the totals and the last round's castle and cards."""
    ranks = [(total, survivors(castle, card)) for total, card in zip(totals, cards, strict=True)]
    best = max(ranks)
    return tuple(seat for seat, rank in enumerate(ranks) if rank == best)
