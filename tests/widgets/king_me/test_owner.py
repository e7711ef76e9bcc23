from crownbook_engine.king_me.box import Box
from crownbook_engine.king_me.model.pieces import IDS, STAND_IN, favourites
from crownbook_widgets import king_me
from crownbook_widgets.king_me.owner import KingTable
from tests.engine.king_me.test_box import DECK, PLAIN, REAL
from tests.widgets.reader import actions, figures, press, text, type_in, visit

LIST = Box(REAL, DECK).to_list()


def storage():
    stored = {}
    type_in(visit(king_me.my_box(), stored), "list", LIST)
    return stored


def test_the_list_is_remembered_until_it_is_given_up():
    stored = storage()
    editor = visit(king_me.my_box(), stored)
    assert "using your 26 goal cards and your names" in text(editor)
    press(editor, "stand-ins")
    assert visit(KingTable(), stored).match.now.state.deck == STAND_IN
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
    widget = visit(KingTable(), storage())
    press(widget, "who:1")
    assert "Who backs Bianca?" in text(widget)
    widget.touch("floor:2")
    assert widget.announcement == "You placed Bianca on floor 2."
    assert widget.match.now.state.deck == DECK
    assert "Beatrice" not in widget.html
    assert "stand-in" not in text(widget)


def test_a_game_in_progress_keeps_its_deck():
    stored = {}
    press(visit(KingTable(), stored), "coach", "who:1", "floor:2")
    widget = visit(KingTable(), stored | storage())
    assert widget.match.now.state.deck == STAND_IN
    assert "A new game will use yours." in text(widget)
    press(widget, "seating", "begin")
    assert widget.match.now.state.deck == DECK


def test_a_person_named_like_a_character_is_not_renamed():
    widget = visit(KingTable(), storage())
    press(widget, "seating", "seat:1:person")
    type_in(widget, "name:0", "Beatrice")
    press(widget, "begin", "lift")
    assert "Beatrice 0 pts" in text(widget).replace("\u2060", "")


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
    widget = visit(KingTable(), kept := dict(stored))
    assert "Your list of goal cards could not be opened. Line 1" in text(widget)
    assert kept == stored
