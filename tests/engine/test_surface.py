"""The public names, and what importing them brings in."""

import subprocess
import sys

import crownbook_engine
from crownbook_engine import GAMES, dice_of_crowns, to_court_the_king


def test_the_public_names():
    shared = {"CHANCE", "GAMES", "IllegalMove", "bot", "duel", "from_text", "new_game", "odds"}
    shared |= {"advise", "win_chances"}
    assert set(crownbook_engine.__all__) == shared | set(GAMES)
    assert to_court_the_king.__all__ == ["chance"]
    assert dice_of_crowns.__all__ == ["solo_win_chance"]
    for package in (crownbook_engine, *(getattr(crownbook_engine, game) for game in GAMES)):
        assert all(hasattr(package, name) for name in package.__all__)


def test_numpy_waits_for_the_first_odds_question():
    script = """
import random, sys
from crownbook_engine import CHANCE, GAMES, bot, from_text, new_game, to_court_the_king
rng = random.Random(0)
for game in GAMES:
    state, player = new_game(game), bot(game, "casual")
    while (seat := state.to_move) is not None:
        move = state.sample(rng) if seat is CHANCE else player.choose(state.view(seat), rng)
        state = from_text(state.play(move).to_text())
print("numpy" in sys.modules)
to_court_the_king.chance("farmer", cards="astronomer")
print("numpy" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == [
        "False",
        "True",
    ]
