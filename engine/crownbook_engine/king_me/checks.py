"""Why a deck or a position cannot be. Each check raises a ``ValueError`` that says so."""

from collections.abc import Sequence

from .model.castle import (
    ALLOWANCE,
    EMPTY,
    JACKPOT,
    OUT,
    PLACING_FLOORS,
    ROOM,
    ROUNDS,
    THRONE,
    TOP_FLOOR,
    WAITING,
    Castle,
    left_over,
    most_out,
)
from .model.moves import Round
from .model.pieces import CARDS, FAVOURITES, IDS, Deck
from .model.position import Stage


def check_deck(deck: Deck) -> None:
    """Raise a ``ValueError`` unless these are 26 different cards of six favourites."""
    if len(deck) != CARDS:
        raise ValueError(f"The box has {CARDS} goal cards, not {len(deck)}.")
    for at, card in enumerate(deck):
        if type(card) is not int or card >> len(IDS) or card.bit_count() != FAVOURITES:
            raise ValueError(f"Goal card {at + 1} does not name six of the thirteen characters.")
        if card in deck[:at]:
            raise ValueError(f"Goal cards {deck.index(card) + 1} and {at + 1} are the same.")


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
    if whole and castle.count(OUT) > (noes := most_out(players)):
        raise ValueError(
            f"{players} players have {noes} No cards, too few to eliminate {castle.count(OUT)}."
        )


def stage_of(castle: Castle, dealt: int, players: int) -> Stage:
    """Find the stage of the round at which a castle can stand so."""
    if dealt < players:
        if castle != EMPTY:
            raise ValueError("Nobody is placed until every player has a goal card.")
        return "dealing"
    if WAITING not in castle:
        return "voting" if THRONE in castle else "climbing"
    if not set(castle) <= {WAITING, *PLACING_FLOORS}:
        raise ValueError("While characters wait to be placed, the rest are on floors 1 to 4.")
    if castle.count(WAITING) <= left_over(players):
        raise ValueError("Everyone has finished placing, so those who wait belong on floor 0.")
    return "placing"


def check_cards(goals: Sequence[int], past: Sequence[Round], players: int) -> None:
    """Check the goal cards of this round, and those and the scores of earlier ones."""
    if len(past) >= ROUNDS:
        raise ValueError(f"The game has only {ROUNDS} rounds.")
    if len(goals) > players or any(len(part) != players for done in past for part in done):
        raise ValueError(f"Each of the {players} players has one goal card and score a round.")
    if past and not goals:
        raise ValueError("A later round begins when its first goal card is dealt.")
    if any(points not in range(JACKPOT + 1) for done in past for points in done.scores):
        raise ValueError(f"A round scores from 0 to {JACKPOT} points.")
    dealt = [*goals, *(goal for done in past for goal in done.goals)]
    for goal in dealt:
        if goal not in range(CARDS):
            raise ValueError(f"There is no goal card {goal + 1}.")
        if dealt.count(goal) > 1:
            raise ValueError(f"Goal card {goal + 1} is dealt twice.")


def check_noes(castle: Castle, noes: Sequence[int]) -> None:
    """Check the No cards in hand against the characters that are out."""
    allowance, out = ALLOWANCE[len(noes)], castle.count(OUT)
    spent = [allowance - held for held in noes]
    if not all(0 <= held <= allowance for held in noes):
        raise ValueError(f"With {len(noes)} players, each holds from 0 to {allowance} No cards.")
    if sum(spent) < out:
        raise ValueError(f"Eliminating {out} takes as many No cards, but {sum(spent)} are spent.")
    if max(spent) > out:
        raise ValueError(f"One player cannot spend {max(spent)} No cards on {out} eliminated.")
