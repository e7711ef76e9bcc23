"""The reader's box, in lessons, at a real table and in their own questions."""

import pytest

from crownbook_engine import from_text
from crownbook_engine.core.words import NUMBERED
from crownbook_engine.core.work import finish
from crownbook_engine.to_court_the_king import chance
from crownbook_engine.to_court_the_king.game import GAME
from crownbook_widgets import to_court_the_king as court
from crownbook_widgets.ask import Ask
from crownbook_widgets.kit.formats import write_link
from crownbook_widgets.to_court_the_king.lessons import ENGLISH_LESSONS, LESSONS
from tests.widgets.reader import Browser, actions, link_on, press, text, type_in, visit
from tests.widgets.teaching import owning

BOX = "keep:sheet:box"
TWENTY = {"italian": 1639357 / 3359232, "english": 4252397 / 10077696}
OTHER = {"italian": "english", "english": "italian"}


def owner(edition):
    return owning(GAME.id, edition)


def after_the_merchant(stored):
    companion = visit(court.companion(), stored)
    press(companion, "own:laborer", "keep:sheet:target", "target:merchant")
    return companion


def advises_by(companion, edition):
    best = companion.panel.advice.best.value
    return best == pytest.approx(TWENTY[edition]) and edition.title() in text(companion)


@pytest.mark.parametrize("name", LESSONS)
def test_every_lesson_is_played_by_the_readers_box(name):
    for edition in TWENTY:
        for lesson in visit(court.lesson(name), owner(edition)).series:
            assert lesson.start.edition == edition
            assert from_text(lesson.start.to_text()) == lesson.start


def test_an_english_lesson_refuses_a_card_before_the_roll_and_shares_its_progress():
    widget = visit(court.lesson("add cards"), stored := owner("english"))
    press(widget, "lesson:1", "use:laborer")
    assert "must wait for the first roll" in text(widget)
    press(widget, "roll", "keep-all", "use:laborer", "roll", "keep-all", "card:merchant")
    assert visit(court.lesson("add cards"), stored | owner("italian")).done == {1}


def test_the_english_puzzles_last_hint_is_the_engines_answer():
    puzzle = ENGLISH_LESSONS["puzzles"][2]
    best = finish(GAME.adviser.advise(puzzle.start.view(0), "merchant", 1)).best
    assert sorted(move.code for move in best.line) == ["keep:6", "roll", "use:laborer::1"]
    assert puzzle.hints[1] == "Keep only the 6, and spend the Laborer before you roll."


@pytest.mark.parametrize("edition", TWENTY)
def test_the_adviser_follows_the_box_and_so_does_its_save(edition):
    companion = after_the_merchant(stored := owner(edition))
    assert advises_by(companion, edition)
    assert advises_by(visit(court.companion(), stored | owner(OTHER[edition])), OTHER[edition])


def test_a_box_chosen_at_the_adviser_reaches_another_tab():
    browser = Browser()
    here, there = browser.open(court.companion()), browser.open(court.lesson("fool"))
    press(here, "own:laborer", "keep:sheet:target", "target:merchant", BOX, "keep:edition:english")
    browser.sync()
    assert advises_by(here, "english")
    assert "never run out" in text(there)


@pytest.mark.parametrize("edition", TWENTY)
def test_the_advisers_link_holds_its_box_until_the_reader_picks_one(edition):
    press(first := after_the_merchant(owner(edition)), "keep:share")
    visit(court.companion(), stored := owner(OTHER[edition]), link_on(first))
    reloaded = visit(court.companion(), stored)
    assert advises_by(reloaded, edition)
    assert reloaded.box.key == OTHER[edition]
    press(reloaded, BOX, f"keep:edition:{OTHER[edition]}")
    assert advises_by(visit(court.companion(), stored), OTHER[edition])


def test_a_link_with_an_unknown_box_changes_nothing():
    link = write_link(f"{GAME.id}-table", {"taps": [["own:guard"]], "edition": "french"})
    companion = visit(court.companion(), {}, link)
    assert "no edition called 'french'" in text(companion)
    assert companion.entry.hand == ()


def test_only_the_english_box_has_a_sixth_charlatan():
    companion = visit(court.companion(), owner("english"))
    companion.settle = companion.show
    press(companion, *["own:charlatan"] * 5, "own:fool")
    companion.tap(*companion.entry.taps_to_take("charlatan"))
    assert companion.position().hand == ("charlatan",) * 6
    press(companion, BOX, "charlatans:18", *["active:3"] * 22)
    assert len(companion.position().turn.active) == 21
    press(companion, "keep:edition:italian")
    assert "There are only 5 Fools" in text(companion)
    assert "charlatans:6" not in actions(companion)
    press(companion, "own:charlatan")
    assert companion.entry.hand == ()


def test_the_english_adviser_still_gives_odds_while_every_die_is_being_rerolled():
    companion = visit(court.companion(), owner("english"))
    companion.tap("own:merchant", "spend:merchant", "thrown")
    companion.settle()
    assert companion.panel.odds.pins["farmer"].endswith("%")


def test_the_english_adviser_offers_no_card_before_the_roll():
    advice = after_the_merchant(owner("english")).panel.advice
    assert [line.words(NUMBERED) for line in advice.choices()] == ["Roll"]


@pytest.mark.parametrize("edition", TWENTY)
def test_ones_own_question_follows_the_box_and_its_link_keeps_it(edition, capsys):
    ask = visit(Ask(), owner(edition))
    type_in(ask, "ask:A:goal", "merchant")
    type_in(ask, "ask:A:cards", "laborer")
    press(ask, "keep:share")
    for page in (ask, visit(Ask(), owner(OTHER[edition]), link_on(ask))):
        assert page.answers[0].chance.value == pytest.approx(TWENTY[edition])
    exec(ask.answers[0].python, {})
    assert float(capsys.readouterr().out) == chance("merchant", "laborer", edition=edition)
