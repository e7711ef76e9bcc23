import re
from random import Random

import pytest

from crownbook_engine import bot
from crownbook_engine.core.work import finish
from crownbook_engine.king_me.arrange import played
from crownbook_engine.king_me.box import Box
from crownbook_engine.king_me.model.pieces import IDS, STAND_IN, favourites
from crownbook_engine.king_me.words.names import NAMES
from crownbook_widgets import king_me
from crownbook_widgets.kit import formats
from tests.engine.king_me.support import E1, E2, table
from tests.engine.king_me.test_box import DECK, PLAIN, REAL
from tests.widgets.king_me.player import make, new_table
from tests.widgets.king_me.test_pages import E4, enter
from tests.widgets.reader import Browser, actions, figures, press, text, type_in, visit

LIST = Box(REAL, DECK).to_list()


OTHERS = "Anna Bianca Carlo Dino Elsa Fosca Gina Ivo Lia Mara Nino Olga Pia"
RENAMED = f"Names: {OTHERS}"


def storage(listed=LIST):
    stored = {}
    type_in(visit(king_me.my_box(), stored), "list", listed)
    return stored


def test_the_list_is_remembered_until_it_is_given_up():
    stored = storage()
    editor = visit(king_me.my_box(), stored)
    assert "using your 26 goal cards and your names" in text(editor)
    press(editor, "stand-ins")
    assert visit(new_table(), stored).match.now.state.deck == STAND_IN
    assert LIST in visit(king_me.my_box(), stored).html


def test_a_wrong_card_is_refused_and_nothing_is_lost():
    stored, wrong = storage(), "\n".join(["Cards", *PLAIN[:4], "<b>Irnia</b> c d e f", *PLAIN[5:]])
    editor = visit(king_me.my_box(), stored)
    type_in(editor, "list", wrong)
    assert "Line 6: no character is called 'Irnia'. Did you mean Irina?" in text(editor)
    again = visit(king_me.my_box(), stored)
    assert "&lt;b&gt;Irnia&lt;/b&gt; c d e f" in again.html
    assert "Line 6: no character" in text(again)
    assert again.box == Box(REAL, DECK)


def test_any_list_that_is_taken_can_be_read_again():
    stored = {}
    type_in(visit(king_me.my_box(), stored), "list", "b = Ann and Bo")
    assert "Ann and Bo" in text(visit(king_me.scorer(), stored))


def test_the_table_deals_the_owners_cards_and_says_their_names():
    widget = visit(new_table(), storage())
    press(widget, "who:1")
    assert "Who backs Bianca?" in text(widget)
    widget.touch("floor:2")
    assert widget.announcement == "You placed Bianca on floor 2."
    assert widget.match.now.state.deck == DECK
    assert "Beatrice" not in widget.html
    assert "stand-in" not in text(widget)


def test_a_game_in_progress_keeps_its_deck():
    stored = {}
    press(visit(new_table(), stored), "keep:sheet:settings", "coach", "who:1", "floor:2")
    widget = visit(new_table(), stored | storage())
    assert widget.match.now.state.deck == STAND_IN
    assert "A new game will use yours." in text(widget)
    press(widget, "seating", "seat:first:0", "begin")
    assert widget.match.now.state.deck == DECK


def test_a_person_called_dario_keeps_that_name():
    widget = visit(new_table(), storage(RENAMED))
    press(widget, "keep:sheet:settings", "coach", "seating", "seat:1:person")
    type_in(widget, "name:0", "Dario")
    press(widget, "seat:first:0", "begin")
    assert "Pass the table to Dario" in text(widget)
    press(widget, "lift", "who:3", "floor:2")
    assert widget.area.log()[-1] == "Dario placed Dino on floor 2."
    pad = visit(king_me.scorer(), storage(RENAMED))
    press(pad, "keep:sheet:players")
    type_in(pad, "name:0", "Dario")
    enter(pad, E4)
    assert "Dario +25 Anna 10 Bianca 4 Carlo 4 Dino 4" in text(pad)


def watched(widget, link=""):
    """Open a widget with all 13 names changed, and keep all that it shows or says from then on."""
    visit(widget, storage(RENAMED), link)
    seen = [widget.html]
    widget.observe(lambda change: seen.append(change.new), ["html", "announcement"])
    return seen


def check_renamed(seen):
    shown = " ".join(seen)
    assert not [name for name in NAMES if name in shown]
    assert re.search(OTHERS.replace(" ", "|"), shown)


def opened(state):
    data = {"position": state.to_text(), "seats": ["person", *["casual"] * 3]}
    widget = new_table(seed=1)
    return widget, watched(widget, formats.write_link("king_me-game", data))


def test_no_stand_in_name_shows_at_the_table_or_in_its_log():
    widget, rng = new_table(seed=2), Random(2)
    seen = watched(widget)
    press(widget, "keep:sheet:settings", "coach", "lens:1")
    while not widget.is_finished:
        make(widget, bot("king_me", "casual").choose(widget.area.screen.view, rng))
    check_renamed(seen)


@pytest.mark.parametrize(
    "state",
    [table({4: "efil"}), table(E1), table(E2), played(table(E2, turn=1), "o +++")],
    ids=["placing", "climbing", "nobles", "voting"],
)
def test_no_stand_in_name_shows_in_the_coachs_words(state):
    widget, seen = opened(state)
    press(widget, "ask", "ask")
    assert "cb-ranking" in widget.html
    adviser, view = widget.game.adviser, widget.area.screen.view
    for option in finish(adviser.advise(view)).options:
        seen.append(adviser.because(view, option, option, widget.area.names))
    check_renamed(seen)


def test_no_stand_in_name_shows_in_a_refusal():
    widget, seen = opened(played(table({**E1, 5: "p", 0: ""}, turn=3), "p -+++"))
    press(widget, "who:11", "who:12")
    assert "Olga cannot climb: floor 4 is full. Rule KM-5." in seen
    assert "Pia is out for this round. Rule KM-12." in seen
    check_renamed(seen)


def test_no_stand_in_name_shows_in_a_slip_a_review_or_its_puzzles():
    start = king_me.LESSONS["puzzles"][0].start
    data = {"position": start.to_text(), "seats": ["person", *["casual"] * 3]}
    widget, puzzles = king_me.play(seed=1).children
    seen = watched(widget, formats.write_link("king_me-game", data)), watched(puzzles)
    press(widget, "who:12")
    assert "“Raise Pia to floor 2” makes" in " ".join(seen[0])
    while not widget.is_finished:
        make(widget, widget.area.screen.view.moves()[0])
    press(widget, "review:0")
    puzzles.settle()
    press(puzzles, "hint", "hint")
    assert "Here “Raise Pia to floor 2” cost" in text(puzzles)
    for each in seen:
        check_renamed(each)


@pytest.mark.parametrize("name", king_me.LESSONS)
def test_no_stand_in_name_shows_in_a_lesson(name):
    widget = king_me.lesson(name)
    seen = watched(widget)
    for at, lesson in enumerate(widget.series):
        press(widget, f"lesson:{at}", "hint", "hint")
        outcomes = set()
        for move in lesson.start.moves():
            if len(outcomes) < 2:
                make(widget, move)
                outcomes.add(widget.verdict.solved)
                press(widget, "undo")
        assert outcomes == {True, False}
    check_renamed(seen)


def test_no_stand_in_name_shows_in_a_lab_or_on_the_pad():
    results, pad = king_me.lab("climb").results, king_me.scorer()
    in_lab, on_pad = watched(results), watched(pad)
    press(results, "reveal")
    enter(pad, {**E4, 6: "", 5: "ao"})
    press(pad, "put:a", "level:6", "put:a", "put:o")
    assert "Olga was vetoed" in text(pad)
    check_renamed(in_lab)
    check_renamed(on_pad)


def test_names_given_during_a_game_reach_its_odds_and_its_coach():
    browser = Browser()
    widget, editor = browser.open(new_table(seed=1)), browser.open(king_me.my_box())
    press(widget, "who:1", "floor:2", "ask", "ask")
    before = widget.match.now.state
    type_in(editor, "list", RENAMED)
    browser.sync()
    widget.settle()
    assert widget.match.now.state == before
    check_renamed([widget.html])


def test_lessons_and_labs_follow_the_box():
    assert "Bianca" in text(visit(king_me.lesson("climbing"), storage()))
    results = visit(king_me.lab("climb").results, storage())
    press(results, "reveal")
    before = figures(results)[0].data[0]
    assert before.y[1] == "Bianca"
    assert len(set(before.x)) > 2  # the stand-ins give only 44% and 48%


def test_the_pad_completes_a_card_and_refuses_one_that_is_not_in_the_box():
    pad = visit(king_me.scorer(), storage())
    ids = "".join(IDS[who] for who in favourites(DECK[0]))
    press(pad, *(f"mark:{letter}" for letter in ids[:5]), f"card:{ids}")
    assert "Player 1 ✓" in text(pad)
    press(pad, *(f"mark:{letter}" for letter in "abcdef"))
    assert "No goal card in your list has the six favourites of Player 2." in text(pad)
    assert not [action for action in actions(pad) if action.startswith("card:")]


def test_a_damaged_list_is_reported_and_left_alone():
    stored = {"king_me-box": '{"version":1,"data":{"list":"a b c"}}'}
    widget = visit(new_table(), kept := dict(stored))
    assert "Your list of goal cards could not be opened. Line 1" in text(widget)
    assert kept == stored
