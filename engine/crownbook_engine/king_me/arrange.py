"""New games, and positions set out part-way through a round."""

from collections.abc import Mapping, Sequence

from ..core.protocol import check_seat
from ..core.reading import quote
from .model.castle import (
    ALLOWANCE,
    EMPTY,
    JACKPOT,
    OUT,
    PLACING_FLOORS,
    PLAYERS,
    ROUNDS,
    THRONE,
    WAITING,
    Castle,
    check_floors,
    left_over,
)
from .model.moves import NO, YES, Place, Raise, Round
from .model.pieces import CARDS, IDS, STAND_IN, Deck, check_deck
from .model.state import KingMe, Stage


def start(players: int, first: int = 0, deck: str | Deck | None = None) -> KingMe:
    """Set up a game. ``deck`` is an owner's list of the goal cards, in place of the stand-ins."""
    check_seat(first, players, first=True)
    return KingMe(_cards(deck), (), (), (ALLOWANCE[players],) * players, "dealing", first)


def _cards(deck: object) -> Deck:
    if deck is None:
        return STAND_IN
    if isinstance(deck, tuple | list) and all(type(card) is int for card in deck):
        check_deck(tuple(deck))
        return tuple(deck)
    if isinstance(deck, tuple | list) and all(isinstance(line, str) for line in deck):
        deck = "\n".join(deck)
    if not isinstance(deck, str):
        raise ValueError(f"Give the deck as text, one goal card a line, not as {quote(deck)}.")
    from .box import read_box

    return read_box(deck).deck


def castle_of(levels: Mapping[int, str]) -> Castle:
    """Build a castle from the ids on each level. Anyone left out is waiting."""
    found = {letter: level for level, ids in levels.items() for letter in ids}
    return tuple(found.get(letter, WAITING) for letter in IDS)


def played(state: KingMe, moves: str) -> KingMe:
    """Play moves in shorthand: ``a4`` places, ``a`` raises, and ``+`` and ``-`` vote."""
    for word in moves.replace("+", " + ").replace("-", " - ").split():
        if word in "+-":
            state = state.play(YES if word == "+" else NO)
        else:
            who = IDS.index(word[0])
            state = state.play(Place(who, int(word[1:])) if word[1:] else Raise(who))
    return state


def position(
    castle: Castle,
    goals: Sequence[int],
    turn: int = 0,
    noes: Sequence[int] | None = None,
    past: Sequence[Round] = (),
    deck: Deck = STAND_IN,
) -> KingMe:
    """Set a round out with no record of how it got there, or say why it is impossible."""
    players = len(goals) if noes is None else len(noes)
    if players not in PLAYERS:
        raise ValueError(f"King Me! is for {PLAYERS[0]} to {PLAYERS[-1]} players, not {players}.")
    if turn not in range(players):
        raise ValueError(f"There is no player {turn + 1} in a game for {players}.")
    held = (ALLOWANCE[players],) * players if noes is None else tuple(noes)
    if deck is not STAND_IN:
        check_deck(deck)
    _check_cards(goals, past, players)
    check_floors(castle, players)
    _check_noes(castle, held)
    stage = _stage(castle, len(goals), players)
    return KingMe(deck, tuple(past), tuple(goals), held, stage, turn, castle, castle)


def _stage(castle: Castle, dealt: int, players: int) -> Stage:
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


def _check_cards(goals: Sequence[int], past: Sequence[Round], players: int) -> None:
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


def _check_noes(castle: Castle, noes: Sequence[int]) -> None:
    allowance, out = ALLOWANCE[len(noes)], castle.count(OUT)
    spent = [allowance - held for held in noes]
    if not all(0 <= held <= allowance for held in noes):
        raise ValueError(f"With {len(noes)} players, each holds from 0 to {allowance} No cards.")
    if sum(spent) < out:
        raise ValueError(f"Eliminating {out} takes as many No cards, but {sum(spent)} are spent.")
    if max(spent) > out:
        raise ValueError(f"One player cannot spend {max(spent)} No cards on {out} eliminated.")
