from random import Random

import pytest

from crownbook_engine import bot, new_game
from crownbook_engine.core.words import NUMBERED
from crownbook_engine.core.work import finish
from crownbook_engine.dice_of_crowns.analysis.bots import trials
from crownbook_engine.dice_of_crowns.analysis.casual import ThumbBot
from crownbook_engine.dice_of_crowns.arrange import position, solo_position
from crownbook_engine.dice_of_crowns.game import GAME as ENTRY
from crownbook_engine.dice_of_crowns.model.moves import (
    BOTH,
    SCROLLS,
    SKULLS,
    AcceptBetrayal,
    Claim,
    GiveDaggers,
    PassScroll,
    PlaceDagger,
    Revenge,
    SpendFate,
    Stop,
    TakeCrown,
)
from tests.engine.conformance import spread
from tests.engine.dice_of_crowns.support import GAME, every_kind_of_state

ADVISER = ENTRY.adviser
FATE = {"fate": [1, 0, 0], "fate_tokens": True}
DEFENCE = {"crown_defence": True, "tokens": [0, 4, 0]}
PLACING = {"to_place": 1, "placer": 1, "dagger_passing": True}


def advice_for(state):
    return finish(ADVISER.advise(state.view(state.to_move)))


def test_every_kind_of_decision_gets_advice_a_nudge_and_a_reason():
    kinds = {}
    for state in every_kind_of_state():
        if state.moves():
            kinds.setdefault((state.players, state.stage), []).append(state)
    stages = {"opening", "choosing", "sorting", "passing", "placing", "cornered", "revenge"}
    assert {stage for _, stage in kinds} == stages | {"reward"}
    for state in (state for states in kinds.values() for state in spread(states, 8)):
        view, advice = state.view(state.to_move), advice_for(state)
        values = [option.value for option in advice.options]
        assert {option.move for option in advice.options} == set(state.moves())
        assert values == pytest.approx(sorted(values, reverse=True), abs=1e-10)
        assert 0 <= min(values) <= max(values) <= 1
        assert str(advice.best.move) not in ADVISER.nudge(view, advice, NUMBERED)
        assert ADVISER.ends_line(advice.best.move, view)
        if worse := advice.runner_up():
            assert ". Your chance of winning is" in finish(
                ADVISER.reason(view, advice, worse, NUMBERED)
            )


@pytest.mark.parametrize(
    ("state", "best"),
    [
        (position(hand="CCCDDKK"), Stop()),
        (position(hand="CDKKKKS"), SCROLLS),
        (position(3, hand="CCDDKKK"), SKULLS),
        (position(3, hand="CCCKK", held=["", "CC", ""]), Stop()),
        (position(3, hand="CDDKKKS", crown=0, crown_defence=True), Stop()),
        (position(3, hand="CCCDDDK", **FATE), SpendFate("dagger")),
        (position(3, hand="CDDDDDK", **FATE), AcceptBetrayal()),
        (position(3, hand="KKKKKKK", tokens=[0, 1, 2], stage="reward"), Claim(2)),
        (position(3, hand="CCCCCCC", crown=1, stage="reward", **DEFENCE), TakeCrown()),
        (position(3, hand="CCKKKKK", tokens=[2, 0, 0], stage="reward", **FATE), Claim()),
        (position(3, hand="DDDDDKK", tokens=[0, 0, 2], revenge=True), Revenge(2)),
        (position(3, hand="CCCDDK", **PLACING), PlaceDagger(0)),
        (position(3, hand="CDDDKK", tokens=[0, 0, 2], **PLACING), PlaceDagger(2)),
        (position(3, hand="K", to_pass=1, held=["", "", "CCCDD"]), PassScroll(2)),
        (position(4, rolled="CCKKKKS"), PassScroll(3)),  # the others then roll without it
        (solo_position(varrick="CC", rolled="DDDKK"), GiveDaggers(3)),
    ],
)
def test_the_plain_best_move_is_found(state, best):
    assert advice_for(state).best.move == best
    assert bot(GAME, "strong").choose(state.view(state.to_move), Random(0)) == best


@pytest.mark.parametrize(
    ("state", "kind"),
    [
        (solo_position(hand="CCDKKSS"), "exact"),
        (position(seat=1, hand="CCDKKSS"), "exact"),
        (position(3, hand="CCDKKSS"), "estimate"),
        (position(hand="CCDKKSS", fate=[1, 0], fate_tokens=True), "estimate"),
    ],
)
def test_an_estimate_is_not_passed_off_as_exact(state, kind):
    advice = advice_for(state)
    assert (advice.measure, advice.kind) == ("your chance of winning", kind)


def test_a_reason_gives_the_turns_odds():
    state = position(hand="CCCDDK", held=["", "C"])
    advice = advice_for(state)
    reason = finish(ADVISER.reason(state.view(0), advice, advice.runner_up(), NUMBERED))
    assert "a token for certain, against a token 83% of the time and betrayal 17%" in reason


@pytest.mark.parametrize(
    ("state", "move"),
    [
        (position(hand="CCCKKSS"), Stop()),
        (position(hand="CCKKKKS"), SCROLLS),
        (position(hand="CCDDKKK"), SKULLS),
        (solo_position(rolled="CDDKKSS"), GiveDaggers(2)),
    ],
)
def test_the_rule_of_thumb(state, move):
    assert ThumbBot().choose(state.view(0), Random(0)) == move


def test_the_casual_bot_rerolls_all_it_can_until_the_hand_pays():
    casual = bot(GAME, "casual")
    assert casual.choose(position(hand="CCDKKSS").view(0), Random(0)) == BOTH
    assert casual.choose(position(hand="CCCDKSS").view(0), Random(0)) == Stop()


def test_casual_beats_random_from_the_second_seat():
    assert finish(trials(new_game(GAME), ["random", "casual"], 100, Random(0))).count((1,)) > 65


@pytest.mark.parametrize(
    ("levels", "number", "message"),
    [(["casual"], 1, "each of the 2"), ("causal", 1, "Did you mean"), ("casual", 0, "from 1 to")],
)
def test_bad_trials_name_their_cause(levels, number, message):
    with pytest.raises(ValueError, match=message):
        finish(trials(new_game(GAME), levels, number, Random(0)))
