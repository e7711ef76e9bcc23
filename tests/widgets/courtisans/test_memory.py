"""The memory aid: off until asked for, and then nothing but the odds knows one's own Spies."""

import re

import pytest

from crownbook_engine.core.words import Names
from crownbook_engine.core.work import finish
from crownbook_engine.courtisans.arrange import position
from crownbook_engine.courtisans.game import GAME
from crownbook_engine.courtisans.model.pieces import ABOVE, BELOW
from crownbook_widgets import courtisans
from crownbook_widgets.courtisans.board import CourtisansBoard
from crownbook_widgets.courtisans.lessons import LESSONS
from crownbook_widgets.kit.markup import tag
from crownbook_widgets.play.board import Scene
from crownbook_widgets.play.coach import why_not
from crownbook_widgets.teach.series import LessonSeries
from tests.engine.courtisans.support import LEFT, MINE, put
from tests.widgets.courtisans.player import make
from tests.widgets.courtisans.test_table import CARDS, table_at
from tests.widgets.reader import actions, figures, press, text, visit

OFF, ON = Names(you=0), Names(you=0, memory_aid=True)


def spying(family, **more):
    """Lay out a table on which seat 0 has played two Spies of a family."""
    cards = {
        "hand": "hare assassin, hare, hare noble",
        "above": f"stag guard, {family} spy",
        "below": "toad",
        "domains": [f"2 toad, {family} spy", "stag noble, hare"],
        "remembered": f"2 {family} spy",
        "turns_left": 9,
    }
    return position(**cards | more)


def pictures(state, names):
    """Draw the board with a card held, and every sheet; and list the gauges."""
    board, view = CourtisansBoard(forecasts=False, lifted=0), state.view(0)
    panel = [panel for panel in board.odds(view, names) if panel][-1]
    drawing = board.draw(view, Scene(names, live=True, pins=panel.pins))
    sheets = [str(tag("div", sheet.draw())) for sheet in drawing.panels.values()]
    return drawing.prompt, drawing.board, sheets, [gauge.label for gauge in panel.gauges]


@pytest.mark.parametrize("moves", [[], [put("hare assassin", ABOVE)], [put("hare assassin", MINE)]])
def test_without_the_aid_the_table_looks_the_same_whatever_your_spies_are(moves):
    toad, carp = spying("toad"), spying("carp")
    for move in moves:
        toad, carp = toad.play(move), carp.play(move)
    assert pictures(toad, OFF) == pictures(carp, OFF)
    assert pictures(toad, ON) != pictures(carp, ON)


def test_without_the_aid_the_coach_says_the_same_whatever_your_spies_are():
    hare, carp, adviser = spying("hare").view(0), spying("carp").view(0), GAME.adviser
    advice = finish(adviser.advise(hare))

    def said(view, names):
        reasons = [adviser.because(view, advice.best, o, names) for o in advice.options[1:]]
        return adviser.nudge(view, advice, names), reasons

    assert said(hare, OFF) == said(carp, OFF)
    assert said(hare, ON) != said(carp, ON)


def test_the_coach_names_a_spy_that_you_have_just_played_only_with_the_aid():
    view, adviser = position(**CARDS).view(0), GAME.adviser
    advice = finish(adviser.advise(view))
    slip = finish(adviser.appraise(view, advice, [put("toad spy", LEFT)]))
    assert "give player 2 a spy" in why_not(slip, OFF).lower()
    assert "Toad" not in why_not(slip, OFF)
    assert "the Toad Spy" in why_not(slip, ON)


def test_the_odds_remember_and_say_so():
    toad, carp = table_at(spying("toad")), table_at(spying("carp"))
    for table in (toad, carp):
        assert "Odds remember your Spies" in text(table)
        press(table, "keep:sheet:odds")
        assert "even while the memory aid is off" in text(table)
    assert figures(toad) != figures(carp)


def test_the_switch_outlasts_undo_a_new_game_and_the_page():
    table = table_at(position(**CARDS))
    browser = {}
    visit(table, browser)
    make(table, put("toad spy", BELOW))
    assert "remember as" not in table.html
    press(table, "keep:memory:on", "undo")
    make(table, put("toad spy", BELOW))
    assert "remember as a Toad" in table.html
    press(table, "seating", "seat:first:0", "begin")
    assert "keep:memory:off" in actions(table)

    later = courtisans.play().children[0]
    assert "keep:memory:on" in actions(later)
    visit(later, {"courtisans-memory": browser["courtisans-memory"]})
    assert "keep:memory:off" in actions(later)


def test_a_lesson_that_begins_with_your_spies_down_shows_them():
    lesson = LessonSeries(courtisans.EQUIPMENT, LESSONS["scoring"])
    assert "remember as a Carp" in lesson.html
    (switch,) = re.findall(r"<button[^>]*keep:memory[^>]*>", lesson.html)
    assert 'aria-pressed="true"' in switch
    assert "aria-disabled" in switch
    assert CourtisansBoard().for_puzzle().reminds
