"""Bots measured against each other."""

import re

import numpy as np
import pytest

from crownbook_engine import GAMES, bot, duel, from_text
from crownbook_engine.core.registry import REGISTRY


@pytest.mark.parametrize("game", GAMES)
def test_a_seed_gives_the_same_result_for_a_level_and_for_a_function_that_plays_it(game):
    rivals = ["casual"] * (REGISTRY[game].fewest - 1)
    own = duel(game, [bot(game, "casual").choose, *rivals], np.int64(6), progress=False)
    assert own.shares == duel(game, ["Casual", *rivals], 6, progress=False).shares
    assert sum(own.shares) == pytest.approx(1)


def test_seats_rotate_and_the_share_is_the_first_entrants():
    seats = []

    def casual(view, rng):
        seats.append(view.seat)
        return bot("crypt", "casual").choose(view, rng).code

    first = duel("crypt", [casual, "random", "random"], 30, progress=False)
    last = duel("crypt", ["random", "random", casual], 30, progress=False)
    assert list(dict.fromkeys(seats)) == [0, 2, 1]
    assert last.interval[1] < 1 / 2 < first.interval[0] < first.share <= first.interval[1]
    assert re.fullmatch(r"casual won \S+% of 30 games \(95% interval \S+% to \S+%\)", repr(first))


def test_a_solo_game_and_its_options():
    goals = set()

    def casual(view, rng):
        goals.add(view.state.goal)
        return bot("dice_of_crowns", "casual").choose(view, rng)

    assert 0.5 < duel("dice_of_crowns", [casual], 60, goal=5, progress=False).share < 1
    assert goals == {5}


def test_progress_ends_on_a_full_bar(capsys):
    duel("crypt", ["random", "random"], 3)
    assert capsys.readouterr() == ("", "\r" + "█" * 20 + " 3/3 games\n")


def test_a_failing_bot_is_named_with_the_position_and_the_cause():
    def broken(view, rng):
        return view.moves()[99]

    with pytest.raises(ValueError, match="broken raised IndexError") as failure:
        duel("dice_of_crowns", [broken, "casual"])
    assert isinstance(failure.value.__cause__, IndexError)
    assert from_text(failure.value.__notes__[0].split()[-1]).to_move == 0


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (("crypt", "strong"), "as a list"),
        (("crypt", ["strong", "person"]), "no player called 'person'"),
        (("king_me", ["strong", "casual"]), "for 3 to 6 players"),
        (("crypt", ["strong", "casual"], 0), "1 to 1,000,000 games"),
    ],
)
def test_a_wrong_argument_is_a_clear_error(arguments, words):
    with pytest.raises(ValueError, match=words):
        duel(*arguments)
