"""The public names, and what importing them brings in."""

import ast
import subprocess
import sys
from pathlib import Path

import crownbook_engine
from crownbook_engine import GAMES, dice_of_crowns, to_court_the_king

PACKAGE = Path(crownbook_engine.__file__).parent


def imported_by(path):
    """Yield the full name of each module that a file imports, at any depth."""
    here = path.relative_to(PACKAGE.parent).parts
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = [*(here[: -node.level] if node.level else ()), *filter(None, [node.module])]
            yield from (".".join([*base, alias.name]) for alias in node.names)


def test_the_public_names():
    shared = {"CHANCE", "GAMES", "IllegalMove", "bot", "from_text", "new_game"}
    assert set(crownbook_engine.__all__) == shared | set(GAMES)
    assert to_court_the_king.__all__ == ["chance"]
    assert dice_of_crowns.__all__ == ["solo_win_chance"]
    for package in (crownbook_engine, *(getattr(crownbook_engine, game) for game in GAMES)):
        assert all(hasattr(package, name) for name in package.__all__)


def test_the_engine_imports_only_the_standard_library_and_numpy():
    tops = {name.split(".")[0] for path in PACKAGE.rglob("*.py") for name in imported_by(path)}
    assert tops - sys.stdlib_module_names == {"crownbook_engine", "numpy"}


def test_no_game_imports_another():
    for game in GAMES:
        names = {name for path in (PACKAGE / game).rglob("*.py") for name in imported_by(path)}
        inner = {name.split(".")[1] for name in names if name.startswith("crownbook_engine.")}
        assert inner & set(GAMES) == {game}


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
to_court_the_king.chance("farmer")
print("numpy" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == [
        "False",
        "True",
    ]
