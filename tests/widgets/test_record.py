"""A reader's mistakes and puzzles, and taking all their progress to another device."""

import json
from datetime import date
from pathlib import Path
from random import Random

import pytest

from crownbook_engine import from_text
from crownbook_engine.core.work import finish
from crownbook_widgets import Table, home
from crownbook_widgets.kit.formats import read_save, write_link, write_save
from crownbook_widgets.play.pooling import MAX_FILE
from crownbook_widgets.play.record import MISTAKES_KEPT, Mistake, Record, Solved
from crownbook_widgets.teach.puzzles import todays_link
from tests.widgets.reader import Browser, actions, link_on, press, text, visit
from tests.widgets.tables import SAMPLES, chapter, lost_game, move_on, quiet_table, set_aside

GAME, KEY = "dice_of_crowns", "dice_of_crowns-record"
FILE_1 = Path(__file__).with_name("progress-1.json")


def page(browser, seed=1, link="", today="2026-03-01"):
    table, puzzles = (browser.open(each, link) for each in chapter(GAME).play(seed).children)
    puzzles.hear({"today": today})
    puzzles.settle()
    return table, puzzles


def record_in(stored):
    return Record.read(read_save(stored[KEY])["data"])


def answer(puzzles, place=0):
    advice = finish(puzzles.game.adviser.advise(puzzles.area.screen.view))
    with puzzles.reacting():
        puzzles.area.play([advice.options[place].move], puzzles.moved)
    puzzles.settle()


def exported(stored):
    kept = {key: json.loads(value) for key, value in stored.items()}
    return json.dumps({"crownbook": "progress", "version": 1, "kept": kept})


def write_imports(surface, stored):
    for key, over, new in (each for sent in surface.sent for each in sent.get("import", ())):
        assert stored.get(key) == over
        stored[key] = new
    surface.sent.clear()


def read_in(file, stored):
    """Do what the page does with a file."""
    boxes = visit(home.games(), stored)
    boxes.hear({"file": file, "size": len(file)})
    for keys in [sent["wanted"] for sent in boxes.sent if "wanted" in sent]:
        boxes.hear({"held": {key: stored[key] for key in keys if key in stored}})
    write_imports(boxes, stored)
    return boxes


def kept(**data):
    return {key.replace("_", "-"): write_save({"data": value}) for key, value in data.items()}


def test_mistakes_are_collected_unasked_even_if_the_next_game_begins_at_once():
    table, _ = page(browser := Browser())
    lost_game(table, settle=False).touch("begin")
    table.settle()
    record = record_in(browser.stored)
    assert 1 <= len(record.mistakes) <= 3
    assert len(record.games) == 1


def test_a_mistake_returns_until_it_is_solved_without_seeing_the_answer():
    lost_game(page(browser := Browser())[0])
    due = len(record_in(browser.stored).mistakes)
    _, puzzles = page(Browser(browser.stored))
    press(puzzles, "puzzle:mistake")
    first = puzzles.lesson.start
    assert "points. Find the best play" in text(puzzles)
    answer(puzzles, -1)
    press(puzzles, "undo", "hint", "hint")
    answer(puzzles)
    assert "it will come back" in text(puzzles)
    _, puzzles = page(Browser(browser.stored))
    press(puzzles, "puzzle:mistake")
    assert puzzles.lesson.start == first
    answer(puzzles)
    assert f"Your mistakes: {due - 1}" in text(page(Browser(browser.stored))[1])


def test_two_tabs_keep_each_others_entries():
    browser = Browser()
    tables = [page(browser, seed)[0] for seed in (1, 2)]
    for table in tables:
        lost_game(table)
    browser.sync()
    record = record_in(browser.stored)
    assert len(record.games) == 2
    assert all(table.record.now == record for table in tables)


def test_records_pool_in_any_order_within_their_cap():
    many = Record(mistakes=tuple(Mistake(at, 20, f"p{at}", ()) for at in range(80)))
    mended = Record(solved=(Solved(90, many.mistakes[-1].id),))
    assert many | mended == mended | many == (mended | many) | many
    assert [m.when for m in (many | mended).mistakes] == list(range(79 - MISTAKES_KEPT, 79))


@pytest.mark.slow
def test_a_mistake_keeps_only_what_its_seat_knew():
    table = chapter("crypt").play(1).children[0]
    slips = {table.match.steps[s.at].state.view(0) for s in lost_game(table).replay.review.slips}
    assert table.record.now.mistakes
    for mistake in table.record.now.mistakes:
        view = from_text(mistake.position).view(0)
        assert view in slips
        assert view.redeal(Random(0)).to_text() == mistake.position


def test_the_days_puzzle_follows_the_readers_date_and_builds_a_streak():
    stored, starts = {}, []
    for day in ("2026-02-28", "2026-03-01"):
        _, puzzles = page(Browser(stored), link=todays_link(GAME), today=day)
        starts.append(puzzles.lesson.start)
        answer(puzzles)
    assert "Puzzle of 1 March" in text(puzzles)
    assert "Today’s puzzle ✓" in text(puzzles)
    assert "Your streak: 2 days" in text(puzzles)
    assert [record_in(stored).streak(date(2026, 3, day)) for day in (2, 3)] == [2, 0]
    _, elsewhere = page(Browser(), seed=2)
    press(elsewhere, "puzzle:today")
    assert starts[0] != starts[1] == elsewhere.lesson.start
    press(elsewhere, "keep:share")
    assert page(Browser(), link=link_on(elsewhere))[1].lesson.start == starts[1]


@pytest.mark.parametrize("data", [{}, {"position": "nonsense"}, {"position": 3}, []])
def test_a_bad_link_to_a_puzzle_is_refused(data):
    _, puzzles = page(Browser(), link=write_link(f"{GAME}-puzzle", data))
    assert "This link could not be opened" in text(puzzles)


@pytest.mark.parametrize(
    ("data", "cause"),
    [({"format": 2}, "newer Crownbook"), ({"format": 1, "days": ["x"]}, "damaged")],
)
def test_a_record_that_cannot_be_read_is_left_as_it_is(data, cause):
    before = write_save({"data": data})
    table = lost_game(page(browser := Browser({KEY: before}))[0])
    assert cause in text(table)
    assert browser.stored[KEY] == before


def test_a_table_of_ones_own_offers_its_mistakes_and_stores_nothing():
    table = Table(GAME, seed=1)
    assert not text(table.puzzles)
    lost_game(table).puzzles.settle()
    assert "Find the best play" in text(table.puzzles)
    assert not table.shelves + table.puzzles.shelves


def test_format_1_of_the_file_and_of_the_record_opens_whole():
    read_in(file := FILE_1.read_text(encoding="utf-8"), stored := {})
    sample = json.loads(file)["kept"]
    assert stored.keys() == sample.keys()
    assert record_in(stored).data == sample[KEY]["data"]
    table, puzzles = page(Browser(stored), today="2026-03-02")
    assert table.is_finished
    assert not table.bar.is_on
    assert "Your mistakes: 2" in text(puzzles)
    assert "Your streak: 1 day" in text(puzzles)
    press(puzzles, "puzzle:mistake")
    assert "Find the best play" in text(puzzles)


def test_a_link_of_format_1_opens_its_puzzle():
    data = "eNqrVirIL84syczPU7JSSslPNtRL0jM0AAJdIDY00DNI1jMwNDEE8fTy8pRqAVkaDOA"
    _, puzzles = page(Browser(), link=f"#open=1.dice_of_crowns-puzzle.{data}")
    assert puzzles.lesson.start.to_text() == "doc1.b.10000-00010.0c.0141-000.nn"


def test_every_released_save_travels_in_a_file():
    for sample in (sample for sample in SAMPLES if "save" in sample):
        read_in(exported({sample["key"]: sample["save"]}), stored := {})
        assert read_save(stored[sample["key"]])["data"] == read_save(sample["save"])["data"]


def test_a_game_that_went_two_ways_is_kept_twice_and_only_once_more():
    move_on(visit(quiet_table(GAME, 1), here := {}), 3)
    there = move_on(visit(quiet_table(GAME), other := dict(here)), 4, seed=1).match.now.state
    mine = move_on(visit(quiet_table(GAME), here), 2, seed=2).match.now.state
    read_in(exported(other), here)
    assert "nothing to add" in text(read_in(exported(other), here))
    table = visit(quiet_table(GAME), here)
    assert table.match.now.state == mine
    (back,) = set_aside(table)
    press(table, back)
    assert table.match.now.state == there


def test_progress_is_pooled_and_a_choice_that_differs_can_be_swapped():
    def edits(*pairs):
        made = [{"cell": 0, "original": old, "twin": 0, "source": new} for old, new in pairs]
        return {"code-page": json.dumps({"version": 1, "edits": made})}

    here = kept(a_lessons_b={"solved": [0]}, course_c={"solved": {"x": "1"}}, a_box={"list": "1"})
    other = kept(a_lessons_b={"solved": [2]}, course_c={"solved": {"y": "2"}}, a_box={"list": "2"})
    here |= edits(("a", "mine"))
    boxes = read_in(exported(other | edits(("a", "theirs"), ("b", "new"))), here)
    assert read_save(here["a-lessons-b"])["data"] == {"solved": [0, 2]}
    assert read_save(here["course-c"])["data"] == {"solved": {"x": "1", "y": "2"}}
    assert "differ in your list of goal cards and edits to code" in text(boxes)
    for chosen, source in (("1", "mine"), ("2", "theirs"), ("1", "mine")):
        assert read_save(here["a-box"])["data"] == {"list": chosen}
        assert [e["source"] for e in json.loads(here["code-page"])["edits"]] == [source, "new"]
        press(boxes, "keep:swap")
        write_imports(boxes, here)


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        ("", "not a file of Crownbook progress"),
        ("[1]", "not a file of Crownbook progress"),
        ("[" * 100_000, "not a file of Crownbook progress"),
        ('{"crownbook":"progress","version":2,"kept":{}}', "newer Crownbook"),
        ('{"crownbook":"progress","version":1,"kept":[]}', "damaged"),
        (" " * (MAX_FILE + 1), "the limit is 2 MB"),
    ],
    ids=["empty", "foreign", "deep", "newer", "damaged", "large"],
)
def test_a_bad_file_is_refused_with_the_cause(file, cause):
    words = text(read_in(file, stored := {}))
    assert cause in words
    assert "Nothing was changed" in words
    assert not stored


def test_a_part_that_cannot_be_read_is_named_as_text_and_the_rest_is_taken():
    here = {"settings": "{broken"}
    other = kept(settings={"coach": False}, a_guide={"told": ["x"]}) | {"<b>": "7"}
    boxes = read_in(exported(other), here)
    assert (here["settings"], set(here)) == ("{broken", {"settings", "a-guide"})
    assert "&lt;b&gt;" in boxes.html
    assert "keep:swap" not in actions(boxes)
