"""The lessons' claims, the labs, the scorer and the rules page."""

import re
from random import Random

import pytest

from crownbook_engine.core.work import finish
from crownbook_engine.courtisans.analysis.odds import Sight
from crownbook_engine.courtisans.arrange import position
from crownbook_engine.courtisans.model.pieces import DOMAIN
from crownbook_engine.courtisans.words.names import (
    FAMILIES,
    ITALIAN_FAMILIES,
    ITALIAN_ROLES,
    MISSION_TEXTS,
    MISSION_TITLES,
)
from crownbook_widgets import courtisans
from tests.engine.courtisans.support import random_game
from tests.engine.courtisans.test_bots import endings
from tests.widgets.reader import actions, figures, press, text

LESSONS = courtisans.LESSONS


def solutions(lesson):
    return {frozenset(e.pieces): e for e in endings(lesson.start, 0) if lesson.test.goal(e)}


@pytest.mark.parametrize(("at", "gap"), list(enumerate([6, 6, 5, 3])))
def test_each_puzzle_starts_behind_and_has_one_winning_turn(at, gap):
    puzzle = LESSONS["puzzles"][at]
    own, *rivals = (score.total for score in puzzle.start.scores())
    assert (max(rivals) - own, own < min(rivals)) == (gap, True)
    assert len(solutions(puzzle)) == 1


def test_the_scoring_lesson_comes_to_the_figures_that_it_gives():
    (end,) = solutions(LESSONS["scoring"][0]).values()
    families, _ = score = end.scores()[0]
    assert (sum(p for p in families if p > 0), min(families), score.total) == (11, -3, 11)


def test_the_tie_lesson_can_only_be_saved_by_a_shared_win():
    (end,) = solutions(LESSONS["scoring"][2]).values()
    assert (end.winners, [score.total for score in end.scores()]) == ((0, 1), [2, 2])


def test_the_lessons_meet_every_rule_of_play():
    met = {rule for series in LESSONS.values() for lesson in series for rule in lesson.rules}
    assert met == {f"COU-{n}" for n in range(1, 24)} - {"COU-1", "COU-3"}


@pytest.mark.parametrize("name", courtisans.LABS)
def test_a_lab_answers_its_question_and_runs_trials(name):
    lab = courtisans.lab(name)
    press(lab.guess, "guess:3")
    lab.results.settle()
    finding = lab.results.finding
    assert str(finding.headline) in text(lab.guess)
    assert str(finding.headline) in finding.answer
    assert figures(lab.results)[0].data
    hits = finish(finding.trial(60, Random(0)))
    assert sum(hits) / 60 == pytest.approx(finding.headline.value, abs=0.3)


def test_the_lead_lab_follows_its_controls_to_their_ends():
    lab = courtisans.lab("lead")
    for name, value in {"turns": 0, "margin": 3, "above": 6, "below": 6}.items():
        lab.controls[name].value = value
    assert lab.to_plotly().data[0].y[0] == 100
    assert lab.results.finding.answer.endswith("a lead of 3 holds 100% of the time.")


def test_the_roles_lab_refuses_more_turns_than_the_game_has():
    lab = courtisans.lab("roles")
    lab.controls["turns"].value, lab.controls["players"].value = 7, 5
    lab.results.settle()
    assert "each has only 6 turns" in text(lab.results)


def test_the_missions_lab_lists_all_twenty():
    lab = courtisans.lab("missions")
    lab.to_plotly()
    assert [row[0] for row in lab.results.finding.chart.rows] == list(MISSION_TITLES)


def key_in(pad, numbers):
    for number in numbers:
        press(pad, *["more"] * (number > 9), f"key:{number}")


@pytest.mark.parametrize(("players", "double"), [(2, False), (3, True), (4, False), (5, True)])
def test_the_scorer_agrees_with_the_rules_on_a_played_game(players, double):
    end, scorer = random_game(players, 5, double_nobles=double)[-1], courtisans.scorer()
    tally = end.tally()
    press(scorer, f"players:{players}", *["keep:sheet:settings", "nobles"] * (not double))
    for place, weights in enumerate(tally.weight):
        key_in(scorer, weights)
        for mission in end.missions[place - DOMAIN] if place >= DOMAIN else ():
            press(scorer, f"mission:{mission}")
            if "met:yes" in actions(scorer):
                press(scorer, "met:yes" if tally.holds(mission, place - DOMAIN) else "met:no")
    assert scorer.entry.scores() == end.scores()
    assert "The final score" in text(scorer)
    named = re.findall(r"\d", scorer.announcement.partition(", with")[0])
    assert named == [str(seat + 1) for seat in end.winners]


def test_the_scorer_refuses_the_impossible_and_keeps_what_was_entered():
    scorer = courtisans.scorer()
    key_in(scorer, [12, 1])
    press(scorer, "zeros", "key:8")
    assert "The whole Butterfly family weighs 19, but these make 20." in text(scorer)
    press(scorer, "at:1:0", "key:7", "at:2:7", "mission:0", "at:3:7", "mission:0")
    assert "Players 1 and 2 both have “Less Butterfly”" in text(scorer)
    press(scorer, "undo")
    assert "Esteemed: Butterfly, Toad" in text(scorer)
    press(scorer, "clear")
    key_in(scorer, [9] * 5)
    assert "gets 24 cards with 3 players, but those weights need at least 25" in text(scorer)


def test_a_short_screen_always_keeps_the_current_row_and_can_reach_the_others():
    scorer = courtisans.scorer()
    press(scorer, "players:5")
    for row in range(7):
        press(scorer, f"at:{row}:0")
        far = re.findall(r'is-far" data-key="row-(\d)"', scorer.html)
        assert len(far) == 2
        assert not {row - 1, row, row + 1} & set(map(int, far))


def test_a_seats_missions_share_a_button_and_the_keys_lead_from_one_to_the_other():
    scorer = courtisans.scorer()
    press(scorer, "at:3:7", "at:3:8", "mission:12", "at:3:7", "mission:1")
    assert (scorer.entry.value((3, 7)), scorer.entry.value((3, 8))) == (1, 12)
    assert "Player 2: blue mission: Nightingale falls" in text(scorer)


def test_the_scorer_ignores_taps_that_mean_nothing():
    scorer = courtisans.scorer()
    for action in ("key:20", "key:-1", "at:9:9", "at:0:6", "players:6", "mission:3", "met:yes"):
        scorer.touch(action)
    assert len(scorer.entries) == 1


def test_fewer_players_move_the_cursor_off_a_row_that_is_gone():
    scorer = courtisans.scorer()
    press(scorer, "at:4:2", "players:2", "key:1")
    assert scorer.entry.value((0, 0)) == 1


def test_the_spies_odds_match_the_same_position_at_the_play_table():
    view = position(
        hand="toad spy, 2 stag",
        above="hare, butterfly spy",
        below="carp spy, stag spy, toad noble",
        domains=["hare noble, carp spy", "hare, hare spy"],
        missions=["white-4 blue-7"],
    ).view(0)
    pad = courtisans.spy_odds()
    key_in(pad, [0, 0, 0, 1, 1, 0, 0, 0, 2, 0, 2, 0, 0, 0, 0, 0, 0, 1, 2, 0, 0])
    press(pad, "mission:3", "mission:16")
    key_in(pad, [0, 0, 0, 1, 1, 0, 0, 0, 1])
    press(pad, "zeros")
    assert pad.entry.sight().score() == Sight.of(view).score()
    assert "you would score" in pad.announcement
    assert len(figures(pad)) == 2
    press(pad, "at:0:6", "key:9")
    assert "13 Spies lie face down, but only 11 are unseen." in text(pad)
    assert not figures(pad)


def test_the_rules_page_has_every_card_and_mission():
    sheets = "".join(s()._repr_html_() for s in (courtisans.roles, courtisans.missions))
    for name in (*FAMILIES, *ITALIAN_FAMILIES, *ITALIAN_ROLES, *MISSION_TEXTS):
        assert name in sheets
    assert "<td>18</td><td>63</td><td>8</td>" in courtisans.summary()._repr_html_()
    gallery = courtisans.gallery()
    press(gallery, "family:5")
    assert "Carp Noble ×2 4 cards, weight 2" in text(gallery)
