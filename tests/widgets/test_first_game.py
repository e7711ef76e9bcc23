"""What every table does for a first game: the reader's box, the lots, and a gentle guide."""

from collections import Counter
from random import Random

import pytest

from crownbook_engine import GAMES, new_game
from crownbook_engine.core.players import GentleBot
from crownbook_engine.core.registry import REGISTRY
from crownbook_engine.play.match import deal
from crownbook_widgets import to_court_the_king
from crownbook_widgets.kit.formats import write_save
from tests.widgets.reader import Browser, actions, press, text, visit
from tests.widgets.tables import move_on, quiet_table, set_aside
from tests.widgets.teaching import owning, taught

OTHER_BOX = pytest.mark.parametrize(
    ("game", "box"),
    [(game, box) for game in GAMES for box in taught(game).equipment.editions[1:]],
    ids=lambda each: getattr(each, "key", each),
)


@OTHER_BOX
def test_a_box_is_remembered_and_sets_the_game_that_the_page_opens_with(game, box):
    table = visit(quiet_table(game), stored := {})
    assert not box.governs(table.match.now.state)
    press(table, "seating", f"keep:edition:{box.key}")
    assert box.governs(table.match.now.state)
    assert box.governs(visit(quiet_table(game), stored).match.now.state)


@OTHER_BOX
def test_a_game_in_progress_keeps_its_rules_and_says_so(game, box):
    browser = Browser()
    table = move_on(browser.open(quiet_table(game)), 3)
    before = table.match.now.state
    assert "keeps the rules" not in text(table)
    press(browser.open(taught(game).play().children[0]), "seating", f"keep:edition:{box.key}")
    browser.sync()
    assert table.match.steps[0].state.players == before.players
    assert not box.governs(table.match.now.state)
    assert "keeps the rules that it began with" in text(table)
    press(table, "seating", "begin")
    assert box.governs(table.match.now.state)
    assert "keeps the rules" not in text(table)
    assert set_aside(table)


def test_a_box_that_the_book_does_not_know_is_named_and_left_stored():
    stored = {"to_court_the_king-edition": write_save({"data": {"edition": "klingon"}})}
    before = dict(stored)
    assert "no edition called 'klingon'" in text(visit(quiet_table(), stored))
    assert stored == before


def test_the_front_pages_turn_follows_the_box():
    def first_moves(edition):
        taste = visit(to_court_the_king.taste(), owning("to_court_the_king", edition))
        return len(taste.area.match.now.state.moves())

    assert (first_moves("italian"), first_moves("english")) == (2, 1)


@pytest.mark.parametrize("game", GAMES)
def test_a_new_game_draws_lots_unless_someone_is_chosen(game):
    starters = set()
    for seed in range(12):
        table = quiet_table(game, seed)
        press(table, "seating", "begin")
        assert table.match.steps[0].state.to_move == table.seating.first
        assert "The lot is drawn" in table.announcement
        starters.add(table.seating.first)
        press(table, "seating", "seat:first:1", "begin")
        assert table.match.steps[0].state.to_move == 1
        assert "lot" not in table.announcement
    assert len(starters) > 1


@pytest.mark.parametrize(("choice", "lots"), [("lots", True), ("0", False), ("1", False)])
def test_the_way_to_find_the_first_player_outlasts_a_reload(choice, lots):
    for seed in range(4):
        table = visit(quiet_table(seed=seed), stored := {})
        press(table, "seating", f"seat:first:{choice}", "begin")
        seating = visit(quiet_table(), stored).seating
        assert (seating.lots, seating.first) == (lots, table.seating.first)


def test_the_gentle_bot_mostly_plays_as_the_casual_one_and_sometimes_anything():
    casual, rng = REGISTRY["to_court_the_king"].bots["casual"], Random(0)
    state = new_game("to_court_the_king")
    state = deal(state.play(state.move("roll")), rng)
    view = state.view(0)
    usual = casual.choose(view, rng)
    made = Counter(GentleBot(casual).choose(view, rng) for _ in range(300))
    assert set(made) == set(state.moves())
    assert 0.7 < made[usual] / 300 < 0.9


@pytest.mark.parametrize("game", GAMES)
def test_a_guided_game_sets_the_last_aside_and_can_go_on_without_the_guide(game):
    table = move_on(visit(quiet_table(game), stored := {}), 2)
    press(table, "seating", "guided")
    assert set_aside(table)
    assert f"guide:{table.guide.tip.key}" in actions(table)
    press(table, "keep:sheet:settings", "guide:off")
    assert "cb-guide" not in table.html
    assert "cb-guide" not in visit(quiet_table(game), stored).html
