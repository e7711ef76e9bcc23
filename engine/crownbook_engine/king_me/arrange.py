"""New games, and positions set out part-way through a round."""

from collections.abc import Mapping, Sequence

from ..core.protocol import Move, check_seat
from ..core.reading import quote
from .checks import check_cards, check_deck, check_floors, check_noes, stage_of
from .model.castle import ALLOWANCE, PLAYERS, WAITING, Castle
from .model.moves import NO, YES, Place, Raise, Round
from .model.pieces import IDS, STAND_IN, Deck
from .model.state import KingMeState


def start(players: int, first: int = 0, deck: str | Deck | None = None) -> KingMeState:
    """Set up a game. ``deck`` is an owner's list of the goal cards, in place of the stand-ins."""
    check_seat(first, players, first=True)
    return KingMeState(_cards(deck), (), (), (ALLOWANCE[players],) * players, "dealing", first)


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


def moves_of(shorthand: str) -> list[Move]:
    """Read moves in shorthand: ``a4`` places, ``a`` raises, and ``+`` and ``-`` vote."""
    moves: list[Move] = []
    for word in shorthand.replace("+", " + ").replace("-", " - ").split():
        if word in "+-":
            moves.append(YES if word == "+" else NO)
        else:
            who = IDS.index(word[0])
            moves.append(Place(who, int(word[1:])) if word[1:] else Raise(who))
    return moves


def played(state: KingMeState, moves: str) -> KingMeState:
    """Play moves that are given in that shorthand."""
    for move in moves_of(moves):
        state = state.play(move)
    return state


def position(
    castle: Castle,
    goals: Sequence[int],
    turn: int = 0,
    noes: Sequence[int] | None = None,
    past: Sequence[Round] = (),
    deck: Deck = STAND_IN,
) -> KingMeState:
    """Set a round out with no record of how it got there, or say why it is impossible."""
    players = len(goals) if noes is None else len(noes)
    if players not in PLAYERS:
        raise ValueError(f"King Me! is for {PLAYERS[0]} to {PLAYERS[-1]} players, not {players}.")
    if turn not in range(players):
        raise ValueError(f"There is no player {turn + 1} in a game for {players}.")
    held = (ALLOWANCE[players],) * players if noes is None else tuple(noes)
    if deck is not STAND_IN:
        check_deck(deck)
    check_cards(goals, past, players)
    check_floors(castle, players)
    check_noes(castle, held)
    stage = stage_of(castle, len(goals), players)
    return KingMeState(deck, tuple(past), tuple(goals), held, stage, turn, castle, castle)
