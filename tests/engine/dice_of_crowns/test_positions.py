"""Set-up, the position builders, and dice as people type them."""

import pytest

from crownbook_engine import new_game
from crownbook_engine.dice_of_crowns.arrange import position, read_faces, solo_position
from crownbook_engine.dice_of_crowns.model.pieces import Faces
from crownbook_engine.dice_of_crowns.model.state import SoloState
from tests.engine.dice_of_crowns.support import EVERYTHING, GAME, every_kind_of_state


def test_the_solo_game_accepts_the_tables_defaults():
    off = dict.fromkeys(EVERYTHING, False)
    assert new_game(GAME, 1, first=0, goal=5, **off) == solo_position(5)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"players": 7}, "1 to 6 players"),
        ({"first": 2}, "0 to 1, not 2"),
        ({"revenge": 1}, "True or False, not 1"),
        ({"revenj": True}, "Did you mean 'revenge'"),
        ({"goal": 5}, "Use long_game"),
        ({"players": 1, "goal": 4}, "3, 5 or 7 tokens, not 4"),
        ({"players": 1, "goal": 3.0}, "3, 5 or 7 tokens, not 3.0"),
        ({"players": 1, "revenge": True}, "none of the optional rules"),
    ],
)
def test_a_bad_set_up_names_its_cause(arguments, message):
    with pytest.raises(ValueError, match=message):
        new_game(GAME, **arguments)


@pytest.mark.parametrize(
    "typed",
    [
        "CCDK",
        " k-c-d-c\n",
        "c, c, d, k",
        "2 crowns, a dagger and a skull",
        "2c 1d 1k",
        "2×corona pugnale teschio",
        ["crown", "C", "dk"],
    ],
)
def test_dice_are_read_generously(typed):
    assert read_faces(typed) == Faces(2, 1, 1)


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("CCX", "not 'ccx'"),
        ("652", "not '6'"),
        ("2cd", "one face after the 2"),
        ("C" * 8, "7 dice, not 8"),
        ("C" * 501, "too long"),
        (7, "Write dice as letters"),
        ([1, 2], "Write dice as letters"),
        (Faces(-1), "from 0 to 7"),
    ],
)
def test_bad_dice_name_their_cause(typed, message):
    with pytest.raises(ValueError, match=message):
        read_faces(typed)


def test_the_builders_reach_every_position_of_real_play():
    for state in every_kind_of_state():
        if isinstance(state, SoloState):
            names = ["tokens", "varrick", "hand", "cup", "to_sort", "to_pass", "rolled_dagger"]
            assert solo_position(**{name: getattr(state, name) for name in names}) == state
            continue
        names = ["players", "seat", "hand", "tokens", "crown", "cup", "to_pass", "to_place"]
        names += ["placer", "messenger", "stage"]
        assert state == position(
            held=[seat.held for seat in state.seats],
            fate=[seat.fate for seat in state.seats],
            passed=[seat.scrolls for seat in state.seats],
            **{name: getattr(state, name) for name in names},
            **state.options._asdict(),
        )


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"players": 1}, "from 2 to 6"),
        ({"seat": 2}, "from 0 to 1"),
        ({"hand": "CCK"}, "this places 3"),
        ({"rolled": "CCK"}, "this places 3"),
        ({"hand": "CCKKKKK", "held": ["", "C"]}, "7 dice, not 8"),
        ({"hand": "DDDKKKK"}, "already betrayed"),
        ({"held": ["", "K"]}, "Only crowns and daggers"),
        ({"held": "CD"}, "list of 2"),
        ({"tokens": [3, 0]}, "already won"),
        ({"tokens": [-1, 0]}, "from 0 to 6"),
        ({"tokens": [5, 0], "crown_defence": True}, "over 4"),
        ({"fate": [1, 0]}, "fate tokens option"),
        ({"fate": [6, 5], "fate_tokens": True}, "only 10"),
        ({"crown": 0}, "crown defence option"),
        ({"hand": "CCKKKK", "to_pass": 1}, "pass at once"),
        ({"hand": "CCKKKK", "to_place": 1, "placer": 1}, "dagger passing option"),
        ({"hand": "CCCKKKK", "stage": "reward"}, "no choice of rewards"),
        ({"stage": "lunch"}, "The stage is one of"),
        ({"revenj": True}, "Did you mean 'revenge'"),
    ],
)
def test_an_impossible_position_names_its_cause(arguments, message):
    with pytest.raises(ValueError, match=message):
        position(**arguments)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"tokens": (3, 3)}, "Exactly one side"),
        ({"tokens": (4, 0)}, "from 0 to 3"),
        ({"varrick": "CCC"}, "two crowns at most"),
        ({"varrick": "D"}, "Between turns"),
        ({"varrick": "K"}, "only crowns and daggers"),
        ({"hand": "CCCKKSS"}, "already earned"),
        ({"hand": "CCKKKKK"}, "already earned"),
        ({"hand": "DDDKKSS"}, "already ended"),
        ({"hand": "KS", "cup": 5}, "whole group"),
        ({"hand": "CCKKKSS", "rolled_dagger": True}, "neither side has one"),
    ],
)
def test_an_impossible_solo_position_names_its_cause(arguments, message):
    with pytest.raises(ValueError, match=message):
        solo_position(**arguments)
