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
RANKS = ("Servants", "Craftsmen", "Merchants", "Officers", "Dignitaries", "Nobles", "King")
ROUNDS = 3
JACKPOT = 33
PLAYERS = range(3, 7)
ALLOWANCE = {3: 4, 4: 3, 5: 2, 6: 2}
"""By number of players: the No cards that each holds, which is also how many each places."""


def left_over(players: int) -> int:
    """Count the characters that nobody places."""
    return len(EVERYONE) - players * ALLOWANCE[players]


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


def check_floors(castle: Castle, players: int, *, whole: bool = True) -> None:
    """Raise a ``ValueError`` if a level holds too many, or too many of a ``whole`` cast are out."""
    for floor in range(THRONE):
        if (crowd := castle.count(floor)) > ROOM:
            raise ValueError(f"Floor {floor} has room for {ROOM} characters, not {crowd}.")
    if castle.count(THRONE) > 1:
        raise ValueError(f"The throne seats one character, not {castle.count(THRONE)}.")
    if THRONE in castle and castle.count(TOP_FLOOR) == ROOM:
        raise ValueError("Whoever is on the throne has just left floor 5, so at most 3 are there.")
    if castle.count(0) > (most := left_over(players)):
        raise ValueError(
            f"With {players} players floor 0 starts with {most} and nobody moves down, "
            f"so it cannot hold {castle.count(0)}."
        )
    if whole and castle.count(OUT) > (noes := players * ALLOWANCE[players]):
        raise ValueError(
            f"{players} players have {noes} No cards, too few to eliminate {castle.count(OUT)}."
        )
