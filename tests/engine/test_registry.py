import pickle
from random import Random

import pytest

from crownbook_engine import CHANCE, GAMES, IllegalMove, bot, from_text, new_game

GAME = "to_court_the_king"


@pytest.mark.parametrize("name", [GAME, "To Court the King", " TO-COURT-THE-KING\n"])
def test_a_game_is_found_by_id_or_title(name):
    assert GAME in GAMES
    assert new_game(name, players=3).to_text() == "tck1.--.00.o0.3--.n"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"game": "court the king"}, "Did you mean 'To Court the King'"),
        ({"game": "zzz"}, "Choose from: to_court_the_king"),
        ({"game": None}, "Name the game in words"),
        ({"players": 1}, "2 to 5 players, not 1"),
        ({"players": 6}, "2 to 5 players, not 6"),
        ({"players": 2.0}, "2 to 5 players, not 2.0"),
        ({"frist": 1}, "Did you mean 'first'"),
        ({"first": 2}, "0 to 1, not 2"),
        ({"first": True}, "0 to 1, not True"),
    ],
)
def test_a_bad_set_up_names_its_cause(arguments, message):
    with pytest.raises(ValueError, match=message):
        new_game(**{"game": GAME, **arguments})


def test_a_level_is_read_generously():
    assert bot(GAME, " Strong") is bot(GAME, "strong")
    with pytest.raises(ValueError, match="Did you mean 'casual'"):
        bot(GAME, "causal")


def test_a_bot_will_not_move_out_of_turn():
    with pytest.raises(ValueError, match="Seat 1 is not to move"):
        bot(GAME, "random").choose(new_game(GAME).view(1), Random(0))


@pytest.mark.parametrize("seat", [-1, 2, None, "0", CHANCE])
def test_a_view_needs_a_seat(seat):
    with pytest.raises(ValueError, match="Seats run from 0 to 1"):
        new_game(GAME).view(seat)


def test_only_chance_can_be_sampled():
    with pytest.raises(ValueError, match="nothing to sample"):
        new_game(GAME).sample(Random(0))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (None, "A position is text"),
        (b"tck1.-.00.o0.3--.n", "A position is text"),
        ("", "starts with 'tck1.'"),
        ("xyz1.-.00.o0.3--.n", "starts with 'tck1.'"),
        ("tck3.anything", "format 3.*newer Crownbook"),
        ("tck1." + "a" * 2000, "at most 2000 characters"),
    ],
)
def test_text_that_is_no_position_names_its_cause(text, message):
    with pytest.raises(ValueError, match=message):
        from_text(text)


def test_a_refusal_can_cross_between_processes():
    with pytest.raises(IllegalMove) as caught:
        new_game(GAME).play("Roll")
    copy = pickle.loads(pickle.dumps(caught.value))
    assert (copy.rule, str(copy)) == ("TCK-8", str(caught.value))
