"""No single tap, reload, link or second tab destroys a game."""

from random import Random

import pytest

from crownbook_engine import GAMES
from crownbook_widgets import courtisans, crypt, dice_of_crowns, king_me, to_court_the_king
from crownbook_widgets.kit.formats import MAX_LINK, write_save
from tests.sixth_game.test_sixth_game import play
from tests.widgets.reader import Browser, actions, press, text, type_in, visit
from tests.widgets.tables import between_people, finish, move_on, quiet_table, set_aside, shared

KEY = "to_court_the_king-game"
PADS = [
    to_court_the_king.companion,
    dice_of_crowns.companion,
    king_me.scorer,
    crypt.scorer,
    crypt.ghost,
    courtisans.scorer,
    courtisans.spy_odds,
]


def position(table):
    return table.match.now.state


def every_saved_position(stored, game="to_court_the_king"):
    table = visit(quiet_table(game), dict(stored))
    found = {position(table)}
    for action in set_aside(table):
        table.touch(action)
        found.add(position(table))
    return found


def a_link(moves=5):
    return shared(move_on(visit(quiet_table(seed=9), {}), moves))


@pytest.mark.parametrize("game", GAMES)
def test_a_finished_game_comes_back_whole(game):
    table = visit(quiet_table(game, seed=1), stored := {})
    press(table, "seating", "seat:1:person")
    type_in(table, "name:1", "Zoë")
    press(table, "seat:first:0", "begin")
    finish(table)
    again = visit(quiet_table(game), stored)
    assert again.is_finished
    assert (again.seating.seats, again.area.names) == (table.seating.seats, table.area.names)
    assert again.area.log() == table.area.log()
    assert "cb-winner" in again.html


def test_the_review_and_the_switches_come_back():
    table = visit(play(1), stored := {})
    press(table, "stand", "keep:sheet:settings", "coach", "quick", "review:0")
    again = visit(play(), stored)
    assert again.replay.is_open
    assert again.replay.review.luck == table.replay.review.luck
    assert (
        (again.coach.is_on, again.area.playback.tempo)
        == (False, table.area.playback.tempo)
        != (True, 1)
    )


@pytest.mark.parametrize("game", GAMES)
def test_a_new_game_sets_the_old_one_aside(game):
    table = move_on(visit(quiet_table(game), stored := {}), 3)
    old = position(table)
    press(table, "seating", "seat:first:0", "begin")
    new = position(table)
    assert every_saved_position(stored, game) == {old, new}
    press(table, "keep:back")
    assert position(table) == old


def test_games_that_nobody_moved_in_do_not_pile_up():
    table = visit(quiet_table(), {})
    press(table, *["seating", "seat:first:0", "begin"] * 3)
    assert set_aside(table) == []


def test_only_finished_games_ever_make_room():
    table = visit(play(), stored := {})
    for _ in range(15):
        press(between_people(table), "lift", "stand")
    for _ in range(23):
        press(between_people(table), "lift", "stand", "lift", "stand")
    words = text(visit(play(), stored))
    assert (words.count("1 move "), words.count("2 moves, finished")) == (15, 20)


def test_when_there_is_no_room_the_page_says_so_and_keeps_what_it_has(monkeypatch):
    monkeypatch.setattr("crownbook_widgets.kit.formats.MAX_SAVE", 1000)
    table, played = visit(quiet_table(), stored := {}), set()
    while "too much is kept" not in text(table):
        played.add(position(move_on(table, 4)))
        press(table, "seating", "seat:first:0", "begin")
    assert every_saved_position(stored) == played
    assert "browser" not in text(table)


def test_forgetting_asks_first_and_takes_one_game():
    table, played = visit(quiet_table(), stored := {}), []
    for moves in (4, 6, 8):
        press(table, "seating", "seat:first:0", "begin")
        played.append(position(move_on(table, moves)))
    forget = set_aside(table)[0].replace("back", "forget")
    press(table, forget, "keep:nothing")
    table.touch("keep:forget-for-good")
    assert every_saved_position(stored) == set(played)
    press(table, forget, "keep:forget-for-good")
    assert every_saved_position(stored) == {played[0], played[2]}


@pytest.mark.parametrize("asleep", [False, True])
def test_going_back_in_a_second_tab_finds_the_game_as_it_now_is(asleep):
    browser = Browser()
    first = move_on(browser.open(quiet_table()), 3)
    second = browser.open(quiet_table(), a_link())
    linked = position(second)
    for _ in range(21):
        move_on(first, 1)
        if not asleep:
            browser.sync()
    latest = position(first)
    first.hear({"found": browser.found(first)})
    press(second, "keep:back")
    browser.sync()
    assert position(first) == position(second) == latest
    assert len(second.match.codes()) == 24
    assert every_saved_position(browser.stored) == {latest, linked}


def test_a_tab_that_slept_cannot_write_over_later_moves():
    browser = Browser()
    first = move_on(browser.open(quiet_table()), 3)
    second = browser.open(quiet_table())
    latest = position(move_on(first, 20))
    move_on(second, 1)
    browser.sync()
    assert position(first) == position(second) == latest


def test_a_following_tab_leaves_the_bots_to_the_other_until_asked():
    browser = Browser()
    first = move_on(browser.open(quiet_table(seed=1)), 1)
    second = browser.open(quiet_table())
    while first.area.screen.may_move:
        move_on(first, 1, len(first.match.steps))
    browser.sync()
    assert "being played in another tab" in text(second)
    assert not second.jobs.is_running("bot")
    press(second, "skip")
    assert second.jobs.is_running("bot")


@pytest.mark.parametrize("seed", range(5))
def test_whatever_three_tabs_do_every_game_is_kept_at_its_latest(seed):
    rng, browser, link = Random(seed), Browser(), a_link()
    tabs, kept = [browser.open(quiet_table()) for _ in range(3)], set()
    for _ in range(40):
        at, luck = rng.randrange(3), rng.random()
        tab = tabs[at]
        if luck < 0.5:
            kept.discard(position(tab))
            kept.add(position(move_on(tab, 3, rng.random())))
        elif luck < 0.65:
            press(tab, "seating", "seat:first:0", "begin")
        elif luck < 0.8:
            press(tab, *set_aside(tab)[-1:])
        else:
            browser.tabs.remove(tab)
            tabs[at] = browser.open(quiet_table(), link if luck > 0.9 else "")
        for each in tabs:
            each.jobs.stop_all()
        browser.sync()
    assert kept <= every_saved_position(browser.stored)


def test_one_link_opened_twice_is_one_game_until_it_is_played():
    link, stored = a_link(1), {}
    visit(quiet_table(), stored, link)
    table = visit(quiet_table(), stored, link)
    assert "set aside" not in text(table).lower()
    start = position(table)
    press(table, next(action for action in actions(table) if action.startswith(("die:", "roll"))))
    assert position(visit(quiet_table(), stored, link)) == start
    assert every_saved_position(stored) == {start, position(table)}


def test_a_tap_made_before_the_save_arrives_is_not_played_in_it():
    saved = position(move_on(visit(quiet_table(), stored := {}), 9))
    early = quiet_table()
    press(early, "roll")
    rolled = position(early)
    assert position(visit(early, stored)) == rolled
    assert every_saved_position(stored) == {saved, rolled}


def test_what_format_1_set_aside_is_still_there():
    tables = [move_on(quiet_table(), moves) for moves in (2, 4, 6)]
    first, *others = (table.save() for table in tables)
    table = visit(quiet_table(), stored := {KEY: write_save({"data": first, "aside": others})})
    assert len(set_aside(table)) == 2
    assert every_saved_position(stored) == set(map(position, tables))


@pytest.mark.parametrize("tap", ["goal:3", "goal:5", "set:mine", "set:crowns"])
def test_no_chip_at_varricks_table_ends_a_game_for_good(tap):
    referee = visit(dice_of_crowns.referee(), stored := {})
    press(referee, "roll", *["add:crown"] * 3, *["add:skull"] * 4)
    old = referee.position
    assert (old.stage, old.tokens) == ("opening", (1, 0))
    press(referee, "keep:sheet:setup", tap)
    assert referee.position != old
    again = visit(dice_of_crowns.referee(), stored)
    press(again, *set_aside(again))
    assert again.position == old


def quiet(make):
    pad = make()
    pad.start, pad.settle = lambda *_, **__: None, pad.show
    return pad


def tap_at_random(pad, rng):
    names = [name for name in ("name:0", "name:1") if f'data-submit="{name}"' in pad.html]
    if names and rng.random() < 0.05:
        pad.enter(rng.choice(names), rng.choice(["Zoë", "a:b", ""]))
    rare = ("clear", "undo") if rng.random() < 0.9 else ()
    pad.touch(rng.choice([a for a in actions(pad) if not a.startswith(("keep:", *rare))]))


@pytest.mark.parametrize("make", PADS, ids=lambda make: f"{make.__module__[18:]}.{make.__name__}")
def test_a_pad_stays_small_and_exact_however_long_it_is_used(make):
    pad, rng, blank = visit(quiet(make), stored := {}), Random(0), make().entry
    for _ in range(600):
        tap_at_random(pad, rng)
        entry = blank
        for tap in pad.entry.taps():
            entry = entry.edit(*tap.partition(":")[::2])
        assert entry == pad.entry
    assert len(pad.entries) <= 201
    assert visit(quiet(make), stored).entries == pad.entries
    link = shared(pad)
    assert len(link) < MAX_LINK / 8
    assert visit(quiet(make), {}, link).entry == pad.entry


def test_a_save_with_thousands_of_taps_opens_and_shrinks():
    taps = [["dice:1"], ["dice:2"]] * 7_000 + [["own:1:2"]]
    stored = {"crypt-scorer": write_save({"data": {"taps": taps}})}
    pad = visit(crypt.scorer(), stored)
    press(pad, "own:1:3")
    assert (pad.entry.hoard.cards, pad.entry.hoard.dice) == (((1, 2), (1, 3)), 2)
    assert len(stored["crypt-scorer"]) < 4000
