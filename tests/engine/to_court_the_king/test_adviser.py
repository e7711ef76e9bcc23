import re
from random import Random

import pytest

from crownbook_engine import bot, new_game
from crownbook_engine.analysis.advice import WIN
from crownbook_engine.core.words import NUMBERED
from crownbook_engine.core.work import finish
from crownbook_engine.to_court_the_king import chance
from crownbook_engine.to_court_the_king.analysis import final_round
from crownbook_engine.to_court_the_king.analysis.adviser import ToCourtAdviser
from crownbook_engine.to_court_the_king.arrange import position
from crownbook_engine.to_court_the_king.model.moves import Finish, Keep, Pass, Roll
from crownbook_engine.to_court_the_king.model.pieces import CARDS
from crownbook_engine.to_court_the_king.words.moves import line_words
from tests.engine.conformance import play_out, spread
from tests.engine.to_court_the_king.support import (
    RIVAL_WITH_QUEEN,
    SEVEN_DICE,
    alone,
    contest,
    ends_on,
    play,
    rolls,
    use,
)

ADVISER = ToCourtAdviser()


def advise(state, aim=None, lines=99):
    return finish(ADVISER.advise(state.view(state.seat), aim, lines))


def reason(state, advice, move):
    return finish(ADVISER.reason(state.view(state.seat), advice, advice.option(move), NUMBERED))


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ([Roll()], "Roll"),
        ([Keep(4), Keep(4), Roll()], "Keep 4-4, then roll"),
        (
            [Keep(2), use("astronomer", "5", "2"), Keep(2), Finish()],
            "Keep the 2, use the Astronomer to turn 5 into 2, keep the 2, then finish",
        ),
    ],
)
def test_a_line_reads_as_english(line, words):
    assert line_words(line, NUMBERED) == words


def test_advice_for_a_card():
    state = alone(active="442")
    advice = advise(state, "guard")
    assert (advice.best.words(NUMBERED), advice.exact) == ("Keep 4-4, then roll", True)
    assert advice.best.value == pytest.approx(1 / 6) == chance("guard", active="442")
    assert advice.cost(Keep(2)) == pytest.approx(1 / 6 - 2 / 27)
    assert ADVISER.nudge(state.view(0), advice, NUMBERED) == "The best play keeps 2 dice here."
    assert reason(state, advice, Keep(2)) == (
        "Build on your 4s: you hold 2 of them. Your chance of the Guard is 16.7%, against 7.4% "
        "for “Keep the 2, then roll”."
    )


def test_equal_moves_cost_nothing():
    state = alone("general, fool", active="54321")
    advice = advise(state, "hunter")
    assert len({advice.cost(Keep(face)) for face in range(1, 6)}) == 1
    state = alone("general", active="54321")
    advice = advise(state, "hunter")
    assert [advice.cost(move) for move in state.moves()] == [0] * 5
    # Any first keep will do, but a second one would not.
    assert (
        ADVISER.nudge(state.view(0), advice, NUMBERED) == "The best play keeps just one die here."
    )


def test_a_safe_card_is_taken_without_fuss():
    assert advise(alone("laborer, magician", active="555"), "guard").best.words(NUMBERED) == (
        "Keep 5-5-5, then take the Guard"
    )


def test_a_purchase_is_explained_by_what_the_hand_can_do_next():
    state = ends_on(alone("general"), "44442")
    advice = advise(state)
    assert (advice.options[-1].move, advice.kind) == (Pass(), "estimate")
    assert CARDS[advice.best.move.card].tier
    assert reason(state, advice, Pass()).startswith("Buy for your next turn: with the ")


def test_one_step_from_the_king_the_reason_is_the_king():
    hand = "farmer, general, laborer"
    state = position(
        [hand, "farmer, guard, hunter, knight"], kept="4x5", active="3-2", may_roll=True
    )
    advice = advise(state)
    assert advice.best.words(NUMBERED) == "Use the Laborer to add a 1, then roll"
    words = reason(state, advice, Roll())
    assert words.startswith(
        "Spend the Laborer now, for one more die to roll: a 1 is no use to your 5s."
    )
    assert re.search(r"That raises the King from .*%\. Your chance of winning is ≈", words)


def test_one_plan_in_several_orders_is_offered_once():
    state = position(["farmer, laborer, guard", "farmer, guard"], active="5-5-3-1")
    ends = [play(state, *option.line) for option in advise(state, lines=6).choices()[:6]]
    assert len(set(ends)) == 6


def test_a_sure_loss_reads_as_nil():
    state = contest("", "general, magician, astronomer, queen", mark=(2, 1))
    advice = advise(play(state, *rolls("321")), WIN)
    assert advice.measure == "your chance of winning"
    assert {advice.figure(option.value) for option in advice.options} == {"0%"}


def test_past_the_budget_the_final_round_is_played_by_the_estimate(monkeypatch):
    hands = [SEVEN_DICE, RIVAL_WITH_QUEEN]
    state = position(hands, king=1, mark=(7, 1), final=True, kept="5x2", active="21")
    final_round.forget_everything()
    monkeypatch.setattr(final_round, "ROUND_BUDGET", 1000)
    advice = advise(state, WIN)
    assert (advice.measure, advice.kind) == ("your chance of winning", "estimate")
    assert advice.best.words(NUMBERED) == "Keep the 2, then roll"
    assert 0 < advice.best.value < 1 / 6


@pytest.mark.parametrize("players", [2, 3])
def test_advice_holds_together_through_a_game(players):
    game = "to_court_the_king"
    states = play_out(new_game(game, players=players), bot(game, "casual"), Random(4))
    for state in spread([state for state in states if state.moves()], 12):
        advice, view = advise(state, lines=3), state.view(state.seat)
        assert sorted(str(option.move) for option in advice.options) == sorted(
            map(str, state.moves())
        )
        costs = [advice.cost(option.move) for option in advice.options]
        assert costs == pytest.approx(sorted(costs), abs=1e-10)
        assert costs[0] == 0
        for option in advice.options[:3]:
            assert option.line[0] == option.move
            assert ADVISER.ends_line(option.line[-1], play(state, *option.line).view(state.seat))
        for words in (
            ADVISER.nudge(view, advice, NUMBERED),
            reason(state, advice, advice.options[-1].move),
        ):
            assert words[0].isupper()
            assert words[-1] in ".?"
            assert not set(words) & set("_(=")


@pytest.mark.parametrize("aim", [None, "hunter", "serving_maid"])
@pytest.mark.parametrize("lines", [0, 6])
def test_with_every_die_kept_the_cards_are_ranked(aim, lines):
    state = alone(kept="555")
    advice = advise(state, aim, lines)
    assert [option.move for option in advice.options] == state.moves() == [Finish()]
    assert {option.words(NUMBERED).removeprefix("Take ") for option in advice.choices()} == {
        *("the Farmer", "the Guard", "the Laborer", "the Serving Maid", "the Fool", "no card")
    }
    assert "Which of these cards" in ADVISER.nudge(state.view(0), advice, NUMBERED)
    assert finish(ADVISER.reason(state.view(0), advice, advice.runner_up(), NUMBERED))[:4] == "Buy "


@pytest.mark.parametrize(
    ("cards", "dice", "aim", "words"),
    [
        ("", {"active": "555"}, None, "Keep 5-5-5, then take the Farmer"),
        ("", {"active": "555"}, "hunter", "Keep 5-5-5, then take the Farmer"),
        ("", {"active": "555"}, "laborer", "Keep 5-5-5, then take the Laborer"),
        ("magician", {"kept": "555"}, None, "Take the Farmer"),
    ],
)
def test_a_line_that_finishes_names_its_card(cards, dice, aim, words):
    state = alone(cards, **dice)
    advice = advise(state, aim)
    assert re.fullmatch(
        words.replace("Farmer", "(Farmer|Guard|Laborer)"), advice.best.words(NUMBERED)
    )
    assert "cannot go wrong" not in ADVISER.nudge(state.view(0), advice, NUMBERED)
    for option in advice.choices():
        assert play(state, *option.line).turn.stage != "finished"


def test_where_nothing_matters_the_coach_says_for_what():
    state = alone(active="123")
    assert "Every move makes your chance of the Fool 100%." in ADVISER.nudge(
        state.view(0), advise(state, "fool"), NUMBERED
    )
    opening = new_game("to_court_the_king")
    assert advise(opening).sameness() == "There is only one move."


def test_the_same_dice_kept_in_another_order_are_one_choice():
    told = [option.words(NUMBERED) for option in advise(alone(active="654"), "laborer").choices()]
    assert told.count("Keep 6-5-4, then take the Laborer") == 1
    assert len(set(told)) == len(told)
