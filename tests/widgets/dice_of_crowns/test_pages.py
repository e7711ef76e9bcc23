"""The labs, the pages for a real table, and the reference."""

import random
from itertools import combinations_with_replacement

import pytest

from crownbook_engine.core.work import finish
from crownbook_engine.dice_of_crowns import solo_win_chance
from crownbook_engine.dice_of_crowns.analysis.adviser import rank_moves
from crownbook_engine.dice_of_crowns.arrange import position
from crownbook_engine.dice_of_crowns.model.pieces import NAMES, Faces
from crownbook_widgets import dice_of_crowns as crowns
from tests.widgets.reader import actions, figures, press, text

SET_UP = "keep:sheet:setup"


def keys(letters):
    return [f"add:{NAMES['CDKS'.index(letter)]}" for letter in letters]


def finding(name, **settings):
    lab = crowns.lab(name)
    for control, value in settings.items():
        lab.controls[control].value = value
    assert lab.to_plotly().data
    return lab.results.finding


def test_the_lessons_meet_every_rule_of_play():
    met = {rule for series in crowns.LESSONS.values() for lesson in series for rule in lesson.rules}
    assert met == {f"DOC-{number}" for number in range(4, 32)}


def test_each_puzzles_last_hint_is_the_engines_answer():
    for puzzle in crowns.LESSONS["puzzles"]:
        assert puzzle.hints[1] == f"{finish(rank_moves(puzzle.start)).best.move}."


@pytest.mark.parametrize(
    ("name", "settings"),
    [
        ("push", {}),
        ("held", {}),
        ("thumb", {"goal": 3}),
        pytest.param("first", {}, marks=pytest.mark.slow),
        pytest.param("thumb", {}, marks=pytest.mark.slow),
    ],
)
def test_games_played_through_the_rules_agree_with_each_lab(name, settings):
    found = finding(name, **settings)
    assert str(found.headline) in found.answer
    hits = finish(found.trial(1500, random.Random(1)))
    assert sum(hits) / 1500 == pytest.approx(found.headline.value, abs=0.04)


@pytest.mark.parametrize(("daggers", "hands"), [(0, 36), (1, 28), (2, 21)])
def test_the_map_has_every_hand(daggers, hands):
    chart = finding("push", daggers=daggers, mine=1, theirs=2).chart
    assert sum(len(trace.x) for trace in chart.to_plotly().data) == hands


def test_the_first_players_edge_is_an_estimate_for_more_than_two():
    assert finding("first").headline.kind == "exact"
    assert "95% interval" in finding("first", players=3).answer


def test_the_rule_of_thumb_is_measured_against_the_solution():
    found = finding("thumb", goal=3)
    assert found.headline.value < solo_win_chance(3)
    assert "perfect play 93.6%" in found.answer


def test_a_real_hand_gets_every_move_ranked():
    companion = crowns.companion()
    press(companion, *keys("CCDDKS"))
    assert "Tap in 1 more die." in text(companion)
    press(companion, "count:Crowns:1", "count:Tokens:1")
    state = position(hand="CCDDKS", held=["", "C"], tokens=[0, 1])
    assert companion.panel.advice == finish(rank_moves(state))
    assert len(figures(companion)[0].data[0].x) == 4
    press(companion, "keep:sheet:moves")
    assert "Each figure is your chance of winning" in text(companion)


def test_fresh_scrolls_get_advice_on_where_to_go():
    companion = crowns.companion()
    press(companion, SET_UP, "players:3", *keys("CCDKKKS"), "fresh:1")
    assert "Pass a scroll to player" in text(companion)


@pytest.mark.parametrize(
    ("taps", "cause"),
    [
        ([*keys("CCDDDKK")], "you are betrayed"),
        ([*keys("CCDKKKK"), "count:Crowns:1"], "7"),
        (
            [
                *keys("CCDKKKK"),
                SET_UP,
                "option:crown_defence",
                "count:The Crown:0",
                "count:The Crown:1",
            ],
            "one Crown",
        ),
    ],
)
def test_an_impossible_position_is_refused_and_stays_entered(taps, cause):
    companion = crowns.companion()
    press(companion, *taps)
    assert cause in companion.announcement
    assert companion.announcement in text(companion)
    assert companion.entry.hand.size == 7


@pytest.mark.parametrize("page", [crowns.companion, crowns.referee, crowns.checker])
def test_no_run_of_taps_breaks_a_page(page):
    widget, rng, seen = page(), random.Random(4), set()
    for _ in range(400):
        widget.touch(rng.choice([*actions(widget), *keys("CDKS"), "count:x:9", "gift:9"]))
        seen.add(widget.html)
    assert len(seen) > 30


def test_varrick_is_run_on_real_dice():
    referee = crowns.referee()
    press(referee, SET_UP, "set:mine", "roll", *keys("CCCDDDS"), "gift:0", "give")
    assert "Roll 1 die for Varrick" in text(referee)
    press(referee, *keys("K"))
    assert referee.position.tokens == (0, 1)
    assert "stole a token" in text(referee)
    press(referee, "undo", "roll-for-him")
    assert "Varrick rolled" in text(referee)


def test_the_referee_plays_varricks_roll_back_and_announces_it():
    referee = crowns.referee()
    press(referee, SET_UP, "set:mine", "roll", *keys("CCCDDDS"), "gift:0", "give")
    referee.touch("add:skull")
    assert "Varrick rolled a skull" in text(referee)
    assert "stole a token" not in text(referee)
    announced = referee.announcement
    press(referee, "skip")
    assert announced == " ".join(referee.area.log()[-5:])
    assert "stole a token" in text(referee)


def test_the_referee_ranks_the_moves_only_when_asked():
    referee = crowns.referee()
    press(referee, "roll", *keys("CDDKKKK"))
    assert "Each figure is" not in text(referee)
    press(referee, "keep:sheet:best")
    assert "Each figure is your chance of winning" in text(referee)


def test_a_mistyped_die_can_be_removed():
    referee = crowns.referee()
    press(referee, "roll", *keys("D"), "drop:dagger", *keys("CCCKKKK"))
    assert (referee.position.tokens, referee.position.varrick) == ((1, 0), Faces())


@pytest.mark.parametrize(
    ("hand", "verdict"),
    [
        ("CCCDDD", "betrayed"),
        ("CCCC", "earned a claim token"),
        ("KKKK", "nothing"),
        ("D" * 7, "lost a claim"),
    ],
)
def test_the_checker_says_what_a_hand_pays(hand, verdict):
    checker = crowns.checker()
    press(checker, "clear", *keys(hand))
    assert verdict in text(checker)


@pytest.mark.parametrize("players", [3, 4, 6])
def test_between_equal_rivals_the_coach_passes_to_the_last_as_the_lab_says(players):
    assert "the one who plays last" in finding("held").answer
    assert finish(rank_moves(position(players, rolled="CDKKKKS"))).best.move.seat == players - 1


@pytest.mark.parametrize("players", [2, 3])
def test_the_table_page_answers_every_whole_hand_with_a_legal_move_or_a_cause(players):
    companion, advised = crowns.companion(), 0
    companion.panel.follow_odds = lambda state: iter(())
    for hand in combinations_with_replacement("CDKS", 7):
        companion.tap("clear", f"players:{players}", *keys(hand))
        companion.settle()
        if hand.count("D") >= 3:
            assert "you are betrayed" in companion.announcement
        elif companion.panel.advice:
            advised += 1
            assert companion.panel.advice.best.move in companion.entry.position().moves()
            assert companion.announcement in text(companion)
        else:
            assert "(DOC-" in companion.announcement
    assert advised > 50
    press(companion, "drop:scroll")
    assert companion.announcement == "Tap in 1 more die."
