"""Short ways to set up and play positions."""

from dataclasses import replace

import pytest

from crownbook_engine import IllegalMove
from crownbook_engine.core.dice import roll
from crownbook_engine.core.reading import read_dice
from crownbook_engine.to_court_the_king.analysis.goals import Goal
from crownbook_engine.to_court_the_king.arrange import position, read_hand
from crownbook_engine.to_court_the_king.model.costs import Strength
from crownbook_engine.to_court_the_king.model.moves import Finish, Keep, Roll, Rolled, Take, Use
from crownbook_engine.to_court_the_king.model.pieces import CARDS, FOR_SALE, grandeur
from crownbook_engine.to_court_the_king.model.state import ToCourtState
from crownbook_engine.to_court_the_king.model.turn import Turn

EVERY_CARD = read_hand([*FOR_SALE, "queen", "4 charlatans"])
MOST_DICE = read_hand([*FOR_SALE[1:], "queen", "5 charlatans"])
SEVEN_DICE = "farmer, general, charlatan"
RIVAL_WITH_QUEEN = "charlatan, farmer, laborer, hunter, queen"


def alone(cards="", **turn):
    """Seat A with some cards, against a B who has none."""
    return position([cards, ""], **turn)


def contest(*cards, mark, king=None):
    """Start a final round, at any mark however small. The last seat has the Queen."""
    hands = tuple(map(read_hand, cards))
    king = len(hands) - 1 if king is None else king
    seat = 1 if king == 0 else 0
    return ToCourtState(hands, 0, seat, Turn.start(hands[seat]), king, Strength(*mark), final=True)


def start(cards):
    return Turn.start(read_hand(cards))


def use(card, old="", new=""):
    return Use(card, read_dice(old), read_dice(new))


def rolls(dice):
    return Roll(), Rolled(read_dice(dice))


def keeps(dice):
    return map(Keep, read_dice(dice))


def play(state, *moves):
    """Play moves, each of which must be among those listed."""
    for move in moves:
        assert isinstance(move, Rolled) or move in state.moves()
        state = state.play(move)
    return state


def ends_on(state, dice):
    """Play a turn whose first roll is its result."""
    return play(state, *rolls(dice), *keeps(dice), Finish())


def with_result(state, dice):
    """Skip to a result, whatever dice the hand could really bring."""
    return replace(state, turn=Turn("finished", (), kept=read_dice(dice)))


def offered(state):
    return {move.card for move in state.moves() if isinstance(move, Take)}


def reachable(state, card):
    """List the active dice that each use of a card leaves, as ``652``."""
    uses = (move for move in state.moves() if isinstance(move, Use) and move.card == card)
    return {int("".join(map(str, state.play(move).turn.active[::-1]))) for move in uses}


def broken_rule(state, move):
    assert move not in state.moves()
    with pytest.raises(IllegalMove) as caught:
        state.play(move)
    return caught.value.rule


def wander(turn, rng, choose=None):
    """Yield each point of a turn. Unless told, pick a kind of move at random, and then a move."""
    while turn.stage != "finished":
        yield turn
        if turn.stage == "rolling":
            move = Rolled(roll(turn.cup, rng))
        elif choose:
            move = choose(turn)
        else:
            kinds = {}
            for move in turn.moves():
                kinds.setdefault(move.card if isinstance(move, Use) else type(move), []).append(
                    move
                )
            move = rng.choice(rng.choice(list(kinds.values())))
        turn = turn.after(move)
    yield turn


def grandest_card(state):
    """A goal with a different payoff for each card on offer."""
    cards = sorted(state.on_offer(), key=grandeur)
    return Goal.best_of({CARDS[card].cost: at / 20 for at, card in enumerate(cards, 1)})
