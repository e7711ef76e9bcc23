"""The score pad, the labs, and the figures in the pages' prose."""

import re
from functools import cache

import pytest

from crownbook.sources import ROOT
from crownbook_engine.core.work import finish
from crownbook_engine.king_me.analysis import habits
from crownbook_widgets import king_me
from crownbook_widgets.king_me import labs
from crownbook_widgets.king_me.lessons import LESSONS
from tests.widgets.king_me.player import make
from tests.widgets.reader import figures, press, text, type_in, visit

E4 = {6: "a", 4: "bcd", 3: "ef", 2: "gil", 1: "mn", 0: "p"}
CARDS = ("abcdgn", "bdemnp", "cgmnop", "acdlmo")


def enter(pad, levels, cards=CARDS):
    for level, ids in levels.items():
        pad.tap(f"level:{level}", *(f"put:{letter}" for letter in ids))
    pad.tap(*(f"mark:{letter}" for card in cards for letter in card))
    pad.show()


def test_the_pad_itemises_a_round_in_one_touch_a_name():
    pad = king_me.scorer()
    for level, ids in E4.items():
        press(pad, f"level:{level}", *(f"put:{letter}" for letter in ids))
    press(pad, *(f"mark:{letter}" for card in CARDS for letter in card))
    press(pad, "vetoed:0")
    assert pad.announcement == "Round 1: Player 1 25, Player 2 13, Player 3 8, Player 4 21."
    assert "Player 3 +8 Clemente 4 Gavino 2 Merlino 1 Natale 1 Odessa out Piero 0" in text(pad)


def test_the_pad_pays_the_33_breaks_the_tie_and_is_remembered():
    stored = {}
    pad = visit(king_me.scorer(), stored)
    type_in(pad, "name:1", "<i>Ann")
    enter(pad, E4)
    press(pad, "vetoed:0", "round:1")
    enter(pad, E4)
    press(pad, "vetoed:1", "round:2")
    enter(pad, {6: "f", 4: "ac", 1: "g", 2: "ilo", 0: "p"})
    press(pad, "vetoed:2")
    assert "<i>Ann Zero pays +33" in text(pad)
    assert "<i>Ann" not in pad.html
    assert pad.announcement == (
        "Player 1 wins with 59 points! The totals tie, so favourites still in the castle count: "
        "Player 1 3, <i>Ann 1."
    )
    assert visit(king_me.scorer(), stored).entry == pad.entry


def test_no_winner_is_named_until_every_castle_is_known_to_be_whole():
    pad = king_me.scorer()
    for at in range(3):
        press(pad, f"round:{at}")
        enter(pad, {6: "a"})
    assert pad.announcement.startswith("Round 3 so far: ")
    assert "The other 12 were vetoed" in text(pad)
    press(pad, "vetoed:2")
    assert "Finish rounds 1 and 2 to find the winner." in pad.announcement
    press(pad, "round:0", "vetoed:0", "round:1", "vetoed:1")
    assert " win" in pad.announcement
    press(pad, "level:5", "put:b")
    assert " win" not in text(pad)


def test_a_half_entered_castle_is_not_called_impossible():
    pad = king_me.scorer()
    press(pad, "players:5")
    enter(pad, {6: "a"}, [*CARDS, "abcdef"])
    assert pad.announcement == "Fill the castle: 5 players cannot have vetoed all the other 12."
    assert "vetoed:0" not in pad.html


def test_without_a_king_the_pad_scores_each_noble():
    pad = king_me.scorer()
    enter(pad, {**E4, 6: "", 5: "ao"})
    assert "If crowned now Alighiero Odessa Player 1 25 20 Player 2 13 13" in text(pad)


@pytest.mark.parametrize(
    ("levels", "cause"),
    [
        ({3: "abcde"}, "Floor 3 has room for 4 characters, not 5."),
        ({6: "ab"}, "The throne seats one character, not 2."),
        ({5: "abcd", 6: "e"}, "at most 3 are there"),
        ({0: "ab"}, "With 4 players floor 0 starts with 1"),
    ],
)
def test_an_impossible_castle_is_refused_and_stays(levels, cause):
    pad = king_me.scorer()
    for level, ids in levels.items():
        for letter in ids:
            press(pad, f"level:{level}", f"put:{letter}")
    assert cause in text(pad)
    assert pad.entry.castles[0].count(7) == 13 - sum(map(len, levels.values()))


def test_a_seventh_favourite_is_refused_and_nonsense_changes_nothing():
    pad = king_me.scorer()
    enter(pad, E4)
    entry = pad.entry
    pad.tap("put:z", "put:", "mark:ab", "level:9", "round:3", "players:2", "seat:4", "name:9:x")
    assert pad.entry == entry
    press(pad, "mark:b")
    assert "Player 4 has 7 favourites marked" in text(pad)


@pytest.mark.parametrize("name", labs.LABS)
def test_a_lab_answers_and_its_trials_close_in(name, monkeypatch):
    for count in ("VOTES", "ROUNDS", "GAMBLES"):
        monkeypatch.setattr(labs, count, 300)
    lab = king_me.lab(name)
    press(lab.results, "reveal")
    finding = lab.results.finding
    assert figures(lab.results)
    assert "stand-ins" in finding.chart.note
    assert re.search(r"\d%", finding.answer)
    hits = finish(finding.trial(300, labs.Random(1)))
    assert sum(hits) / 300 == pytest.approx(finding.headline.value, abs=0.1)


@pytest.mark.parametrize("name", labs.LABS)
@pytest.mark.parametrize("end", ["min", "max"])
def test_a_lab_answers_at_the_ends_of_its_controls(name, end, monkeypatch):
    for count in ("VOTES", "ROUNDS", "GAMBLES"):
        monkeypatch.setattr(labs, count, 10)
    lab = king_me.lab(name)
    for control in lab.controls.values():
        control.value = getattr(control, end) if hasattr(control, end) else control.options[-1][1]
    assert lab.to_plotly().data
    assert lab.results.finding.answer in text(lab.results)


def test_too_many_rivals_are_refused():
    lab = king_me.lab("veto")
    lab.controls["armed"].value = 5
    assert "With 4 players you have only 3 rivals." in text(lab.results)


@cache
def page(name):
    return (ROOT / f"book/king_me/{name}.ipynb").read_text(encoding="utf-8")


def test_the_play_page_states_the_model():
    assert "about four times as readily" in page("play")
    tables = habits.CLIMB_GUARDED, habits.CLIMB_OPEN
    assert {round(t[1][floor] / t[0][floor]) for t in tables for floor in range(3)} == {4}
    assert "While two or more" in page("play")
    assert "no more than two favourites" in page("play")
    assert habits.GUARDS == habits.NEARLY_ZERO == 2


def test_the_lessons_figures_are_the_engines():
    widget = king_me.lesson("voting")
    press(widget, "lesson:1", "vote:yes")
    assert widget.match.now.state.totals == (25, 13, 8, 21)
    assert "= 25" in text(widget)
    assert "28 now" in text(king_me.lesson("scoring"))
    tie = LESSONS["last round"][2].start
    assert tie.play(tie.moves()[0]).totals[:2] == (50, 50)


@pytest.mark.parametrize(
    ("at", "answer"),
    [(0, "Raise Alighiero"), (1, "Vote No"), (2, "Raise Natale"), (3, "Raise Beatrice")],
)
def test_a_puzzles_hint_is_the_engines_clear_choice(at, answer):
    widget = king_me.lesson("puzzles")
    press(widget, f"lesson:{at}")
    advice = finish(widget.game.adviser.advise(widget.area.screen.view))
    assert str(advice.best.move) == answer
    assert all(map(advice.gap, advice.options[1:]))
    make(widget, advice.best.move)
    assert widget.verdict.solved
