"""Saves and links, for every game."""

import json
import zlib
from base64 import urlsafe_b64encode
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from crownbook_engine import GAMES
from crownbook_widgets import dice_of_crowns as crowns
from crownbook_widgets import to_court_the_king as court
from crownbook_widgets.kit.formats import MAX_LINK, read_link, read_save, write_link, write_save
from crownbook_widgets.teach.controls import Toggles
from tests.widgets.reader import actions, press, text, visit
from tests.widgets.tables import begun, chapter, quiet_table, set_aside, shared

KEY = "to_court_the_king-game"
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner),
    max_leaves=6,
)


@pytest.mark.parametrize("game", GAMES)
def test_a_game_comes_back_from_its_save_and_its_link_at_any_point(game):
    table, rng = visit(quiet_table(game), stored := {}), Random(0)
    assert stored == {}, "an untouched table stores nothing"
    press(
        table,
        "seating",
        *(f"seat:{at}:person" for at in range(table.game.fewest)),
        "seat:first:0",
        "begin",
    )
    match = table.match
    for length in (3, 9, 17):
        for _ in range(length):
            match.play(rng.sample(match.now.state.moves(), min(1, len(match.now.state.moves()))))
        table.area.catch_up()
        table.touch("lift")
        if match.now.state.to_move is None:
            break
        again = visit(quiet_table(game), dict(stored))
        assert [step.state for step in again.match.steps] == [step.state for step in match.steps]
        assert again.area.log() == table.area.log()
        linked = visit(quiet_table(game), {}, shared(table))
        linked.touch("lift")
        assert (linked.match.now.state, linked.seating) == (match.now.state, table.seating)


@pytest.mark.parametrize(
    ("game", "name"), [(game, name) for game in GAMES for name in chapter(game)._CHAPTER.labs]
)
def test_each_lab_opens_at_a_shared_setting(game, name):
    lab, other = chapter(game).lab(name), chapter(game).lab(name)
    for results in (lab.results, other.results):
        results.settle, results.start = results.show, lambda *_: None
    lab.results.refresh()
    for control in lab.controls.values():
        if isinstance(control, Toggles):
            control.value = tuple(control.buttons)[-1:]
        elif hasattr(control, "options"):
            control.index = len(control.options) - 1
        else:
            control.value = getattr(control, "max", not control.value)
    visit(other.results, {}, shared(lab.results))
    assert [c.value for c in other.controls.values()] == [c.value for c in lab.controls.values()]
    assert "reveal" not in actions(other.results)


def test_a_reload_does_not_give_new_dice():
    table = begun(stored := {})
    again = visit(quiet_table(), stored)
    press(again, "undo", "roll")
    assert again.match.now.state == table.match.now.state


def test_the_position_is_kept_even_if_its_moves_no_longer_read():
    table = begun(stored := {})
    stored[KEY] = stored[KEY].replace('[["roll', '[["cast')
    again = visit(quiet_table(), stored).match
    assert [step.state for step in again.steps] == [table.match.now.state]


def test_a_link_sets_the_readers_own_game_aside():
    own = begun(stored := {}).match.now.state
    friend = begun({})
    press(friend, "die:0")
    assert visit(quiet_table(), stored, shared(friend)).match.now.state == friend.match.now.state
    reloaded = visit(quiet_table(), stored)
    assert reloaded.match.now.state == friend.match.now.state
    press(reloaded, *set_aside(reloaded))
    assert reloaded.match.now.state == own
    press(reloaded, "keep:back")
    assert reloaded.match.now.state == friend.match.now.state, "going back loses nothing either"


@pytest.mark.parametrize(
    ("save", "cause"),
    [
        ('{"version":1,"data":{"posi', "damaged"),
        ('{"version":3,"data":{}}', "newer Crownbook"),
        (write_save({"data": {"position": "tck9.abc"}}), "newer Crownbook"),
        (write_save({"data": {"position": "doc1.abc"}}), "not a position"),
        (" " * 200_001, "too large"),
        ("[" * 50_000, "damaged"),
    ],
    ids=lambda value: value[:16],
)
def test_a_bad_save_is_named_and_left_alone_until_discarded(save, cause):
    table = begun(stored := {KEY: save})
    assert cause in text(table)
    assert stored == {KEY: save}
    press(table, f"keep:discard:{KEY}")
    assert stored == {KEY: save}, "one tap is not enough"
    press(table, "keep:discard-for-good")
    assert visit(quiet_table(), stored).match.now.state == table.match.now.state


def bomb():
    packed = urlsafe_b64encode(zlib.compress(b" " * 5_000_000, 9)).decode()
    return f"#open=1.{KEY}.{packed}"


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda link: link[:-5], "part of it is missing"),
        (lambda link: link[:12], "part of it is missing"),
        (lambda link: link.replace("=1.", "=2."), "newer Crownbook"),
        (lambda link: link + "A" * MAX_LINK, "too long"),
        (lambda link: bomb(), "holds too much"),
        (lambda link: link.replace(KEY, "chess"), "not on this page"),
        (lambda link: write_link(KEY, read_link(link) | {"seats": ["person"]}), "seats"),
    ],
)
def test_a_bad_link_is_named_and_changes_nothing(spoil, cause):
    link = shared(begun({}))
    own = begun(stored := {}).match.now.state
    before = dict(stored)
    table = visit(quiet_table(), stored, spoil(link))
    assert cause in text(table)
    assert (table.match.now.state, stored) == (own, before)


@pytest.mark.parametrize("ending", [".", ")", "),", "%20", "\n"])
def test_a_link_opens_with_what_a_messenger_adds_to_its_end(ending):
    for size in range(4):
        data = {"taps": list(range(size))}
        assert read_link(write_link("pad", data) + ending) == data


def test_progress_is_the_union_of_every_tabs():
    lessons = visit(crowns.lesson("betrayal"), stored := {})
    press(lessons, "stop")
    (key,) = stored
    stored[key] = write_save({"data": {"solved": [1, 99]}})
    lessons.hear({"found": dict(stored)})
    assert json.loads(stored[key])["data"] == {"solved": [0, 1, 99]}
    assert visit(crowns.lesson("betrayal"), stored).done == {0, 1, 99}


def test_a_tapped_position_comes_back_with_its_undo():
    pad = visit(court.companion(), stored := {})
    press(pad, "own:farmer", "kept:2", "active:6", "active:2", "active:2", "do:0")
    assert visit(court.companion(), stored).entries == pad.entries
    assert visit(court.companion(), {}, shared(pad)).entry == pad.entry


def test_a_game_against_varrick_with_real_dice_comes_back():
    referee = visit(crowns.referee(), stored := {})
    press(referee, "keep:sheet:setup", "goal:5", "set:his")
    for again in (visit(crowns.referee(), stored), visit(crowns.referee(), {}, shared(referee))):
        assert again.position == referee.position


def test_full_storage_is_mentioned_once():
    table = begun({})
    table.hear({"unsaved": True})
    assert "Play goes on" in text(table)
    press(table, "keep:close")
    table.hear({"unsaved": True})
    assert "Play goes on" not in text(table)


@given(st.text(max_size=40), st.integers(0, 70), st.integers(0, 9))
def test_any_text_is_read_or_refused(junk, at, lost):
    data = {"taps": [["own:farmer"], ["kept:2"]]}
    link, save = write_link("pad", data), write_save({"data": data})
    try:
        assert read_link(link[:at] + junk + link[at + lost :]) == data
    except ValueError as refusal:
        assert str(refusal).startswith("It ")  # noqa: PT017
    try:
        assert isinstance(read_save(save[:at] + junk + save[at + lost :]), dict)
    except ValueError as refusal:
        assert str(refusal).startswith("It ")  # noqa: PT017


@pytest.fixture(scope="module")
def targets():
    table, pad, lab = begun({}), court.companion(), court.lab("hand").results
    pad.settle, lab.settle = pad.show, lab.show
    pad.touch("own:farmer")
    return [(table, table.save()), (pad, pad.save()), (lab, lab.link_choices()[0].data())]


@settings(max_examples=120)
@given(st.data())
def test_any_data_in_a_link_is_opened_or_refused(targets, data):
    """A callback that raises fails the test, as everywhere."""
    surface, good = data.draw(st.sampled_from(targets))
    changed = good | {data.draw(st.sampled_from(sorted(good))): data.draw(JSON)}
    surface.send = (sent := []).append
    surface.hear({"link": write_link(surface.address, data.draw(st.just(changed) | JSON))})
    assert sum("linked" in message for message in sent) == 1
