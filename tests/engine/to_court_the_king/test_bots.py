from random import Random

import pytest

from crownbook_engine import bot
from crownbook_engine.to_court_the_king.arrange import position
from crownbook_engine.to_court_the_king.model.moves import Keep, Roll, Take
from tests.engine.to_court_the_king.support import RIVAL_WITH_QUEEN, SEVEN_DICE, alone, ends_on, use


def choice(level, state):
    return bot("to_court_the_king", level).choose(state.view(state.seat), Random(0))


@pytest.mark.parametrize("level", ["casual", "strong"])
class TestPlainSense:
    def test_takes_the_king(self, level):
        assert choice(level, ends_on(alone(SEVEN_DICE), "7x3")) == Take("king")

    def test_completes_seven_of_a_kind(self, level):
        state = alone(f"{SEVEN_DICE}, magician", kept="6x3", active="1")
        assert choice(level, state) == use("magician", "1", "3")

    def test_rolls_again_when_there_is_nothing_to_lose(self, level):
        assert choice(level, alone(SEVEN_DICE, kept="6x3", active="1", may_roll=True)) == Roll()


def test_only_the_strong_bot_chases_a_face_that_can_beat_the_mark():
    hands = [SEVEN_DICE, RIVAL_WITH_QUEEN]
    state = position(hands, king=1, mark=(7, 4), final=True, active="2-2-2-2-6-6-1")
    assert (choice("casual", state), choice("strong", state)) == (Keep(2), Keep(6))
