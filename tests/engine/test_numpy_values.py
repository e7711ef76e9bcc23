"""A notebook's loops and arrays hand the engine NumPy's numbers. They act as Python's own."""

from random import Random

import numpy as np
import pytest

from crownbook_engine import CHANCE, GAMES, bot, dice_of_crowns, new_game, to_court_the_king
from crownbook_engine.core.registry import REGISTRY
from crownbook_engine.king_me.model.pieces import STAND_IN
from tests.engine.conformance import contents


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("kind", [np.int64, np.uint8, np.array])
def test_players_and_seats(game, kind):
    state, rng = new_game(game, kind(3), first=kind(1)), Random(1)
    assert contents(state) == contents(new_game(game, 3, first=1))
    while state.to_move is CHANCE:
        state = state.play(state.sample(rng))
    view = state.view(kind(state.to_move))
    assert contents(view) == contents(state.view(state.to_move))
    assert bot(game, "casual").choose(view, rng) in state.moves()


@pytest.mark.parametrize("game", GAMES)
def test_every_option(game):
    for name, values in REGISTRY[game].options.items():
        players = 1 if name == "goal" else 3
        for value in filter(lambda value: value is not None, values):
            given = new_game(game, players, **{name: np.array(value)[()]})
            assert contents(given) == contents(new_game(game, players, **{name: value}))


def test_a_deck():
    deck = np.array(STAND_IN[::-1])
    for given in (deck, list(deck)):
        assert contents(new_game("king_me", deck=given).deck) == contents(STAND_IN[::-1])


def test_the_odds_questions():
    chance, solo = to_court_the_king.chance, dice_of_crowns.solo_win_chance
    for active in (np.array([6, 2, 2]), np.int64(622), list(np.array([6, 2, 2]))):
        found = chance(
            "hunter", np.array(["farmer"]), kept=np.int8(2), active=active, may_roll=np.False_
        )
        assert found == pytest.approx(1 / 6)
    for tokens in (np.array([2, 1]), (np.int64(2), 1)):
        found = solo(np.int64(3), tokens=tokens, rolled_dagger=np.False_)
        assert found == solo(3, tokens=(2, 1))


@pytest.mark.parametrize(
    ("players", "shown"), [(np.int64(9), "9"), (np.float64(2.5), "2.5"), (np.True_, "True")]
)
def test_a_wrong_one_is_refused_in_plain_words(players, shown):
    with pytest.raises(ValueError, match=f"1 to 4 players, not {shown}.$"):
        new_game("crypt", players)
