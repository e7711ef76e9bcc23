"""Who is shown what, and what it takes to go back, at every game's table."""

import re
from random import Random

import pytest

from crownbook_engine import GAMES
from crownbook_engine.core.registry import REGISTRY
from crownbook_engine.king_me.model.moves import NO, YES
from tests.widgets.reader import actions, figures, press, text, type_in, visit
from tests.widgets.tables import between_people, finish, move_on, quiet_table

SECRET = [game for game in GAMES if REGISTRY[game].secrets]
LEAVING = ("seat:", "guided", "review")
"""Buttons that lead away from a game between people, which is what has a curtain."""


def scene(table):
    return int(re.search(r'data-scene="(\d+)"', table.html)[1])


@pytest.mark.parametrize("game", SECRET)
def test_undo_at_the_curtain_shows_nobodys_secrets(game):
    table = between_people(quiet_table(game, seed=1))
    while table.match.now.state.to_move == 0:
        move_on(table, 1)
    press(table, "undo")
    while agreeing := [action for action in actions(table) if action.startswith("agree")]:
        assert "is-covered" in table.html
        press(table, *agreeing)
    assert "Pass the table to Amber" in text(table)
    assert "Amber’s move was taken back" in text(table)


def check_covered(table, view, scene):
    """Under a curtain a board is given what an onlooker knows, and nothing else."""
    assert view == table.match.now.state.onlooker(table.area.screen.watcher)
    public = table.match.events(None)
    assert all(event in public for event in (*scene.earlier, *scene.latest))
    assert not any((scene.live, scene.event, scene.coming, scene.pins, scene.changes))
    assert "cb-gauge" not in re.findall(r'class="([^" ]*)', table.html)
    assert not figures(table)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("game", SECRET)
def test_a_private_view_appears_only_after_its_seat_lifted_the_curtain(game, seed, monkeypatch):
    """The test keeps its own record of who said "I am", and listens to what the board draws."""
    rng, stored, drawn, seen = Random(seed), {}, [], set()
    table = visit(quiet_table(game, seed), stored)
    press(table, "seating", "seat:players:3")
    table.touch("seating")
    between_people(table, 2 + seed % 2 if game == "king_me" else 2)
    finish(table) if seed == 3 else move_on(table, 20 * seed, seed)
    board = type(table.area.board)
    draw = board.draw
    monkeypatch.setattr(board, "draw", lambda s, v, c: drawn.append((v, c)) or draw(s, v, c))
    holder, earlier, covers = None, ["undo"], 0
    table = visit(quiet_table(game, seed), stored)
    for _ in range(250):
        shown = [action for action in actions(table) if not action.startswith(LEAVING)]
        luck = rng.random()
        if luck < 0.04:
            table, holder = visit(quiet_table(game, seed), stored), None
        elif luck < 0.2:
            table.hear({"tick": True})
            table.touch("skip")
        elif luck < 0.45 and table.is_live:
            drawn.clear()
            move_on(table, 1, rng.random())
            private = [view for view, around in drawn if not around.is_covered]
            assert {view.seat for view in private if view.to_move is not None} <= {holder}
        else:
            likely = ["lift"] * len(shown) * ("lift" in shown)
            action = rng.choice(earlier if luck > 0.9 else shown + likely)
            if action == "lift" and (name := re.search(r"I am (\w+)", text(table))):
                holder = table.area.names.seats.index(name[1])
            if action != "lift" or "lift" in shown:
                table.touch(action)
        drawn.clear()
        table.show()
        earlier = [*earlier[-30:], *shown]
        [(view, around)] = drawn
        if around.is_covered:
            check_covered(table, view, around)
            covers += 1
        else:
            assert "cb-curtain" not in table.html
            assert view.to_move is None or view.seat == holder
            seen.add(view.seat)
        holder = None if around.is_covered or table.is_finished else holder
    assert covers, "the curtain never fell"
    assert len(seen) > 1, "the table never changed hands"


def at_a_vote(people):
    table = between_people(visit(quiet_table("king_me", seed=3), stored := {}), people)
    while table.match.now.state.stage != "voting":
        move_on(table, 1, len(table.match.steps))
    return table, stored


def vote(table, *votes):
    for each in votes:
        table.touch("lift")
        table.touch("vote:yes" if each == YES else "vote:no")
        table.touch("skip")


@pytest.mark.parametrize("last", [NO, YES], ids=["veto", "coronation"])
def test_going_back_past_a_shown_vote_needs_everyone_and_is_logged(last):
    table, stored = at_a_vote(4)
    vote(table, YES, YES, YES, last)
    after = table.match.now.state
    press(table, "undo", "agree:0", "agree:1", "agree:2", "play-on")
    assert (table.match.now.state, table.match.taken_back) == (after, [])
    press(table, "undo", "agree:0", "agree:1", "agree:2")
    assert table.match.now.state == after
    press(table, "agree:3")
    assert len(table.match.now.state.votes) == 3
    for each in (table, visit(quiet_table("king_me"), stored)):
        assert "was seen. Amber, Indigo, Ruby and Jade agreed." in text(each)
        assert "Practice" not in text(each)


@pytest.mark.parametrize("game", GAMES)
def test_going_back_past_the_end_needs_everyone(game):
    table = finish(between_people(quiet_table(game, seed=1)))
    assert table.is_finished
    press(table, "undo")
    assert {f"agree:{seat}" for seat in table.match.people} <= set(actions(table))


@pytest.mark.parametrize("game", GAMES)
def test_against_bots_going_back_makes_a_practice_game_for_good(game):
    table = visit(quiet_table(game, seed=1), stored := {})
    while table.match.now.state.to_move == 0:
        move_on(table, 1, len(table.match.steps))
    move_on(table, 1)
    while table.match.decisions():
        press(table, "undo")
    for each in (table, visit(quiet_table(game), stored)):
        assert "This is now a practice game." in text(each)
        assert "Practice game" in text(each)


def test_a_slip_of_the_finger_is_mended_freely_and_a_roll_is_not():
    table = between_people(quiet_table(seed=1))
    press(table, "roll", "die:0", "undo")
    assert (len(table.match.steps), table.match.taken_back) == (3, [])
    press(table, "undo")
    assert "Indigo must agree" in text(table)
    assert "agree:0" not in actions(table)


@pytest.mark.parametrize("game", ["to_court_the_king", "dice_of_crowns"])
def test_a_tap_on_a_picture_that_a_roll_has_replaced_does_nothing(game):
    table = quiet_table(game, seed=1)
    number = scene(table)
    table.hear({"action": "roll", "scene": number})
    rolled = table.match.now
    for action in ("roll", "reroll", "die:0", "stop", "undo"):
        table.hear({"action": action, "scene": number})
    assert table.match.now is rolled
    assert table.area.refusal is None


def test_quick_taps_on_different_dice_all_count():
    table = quiet_table(seed=1)
    press(table, "roll")
    number = scene(table)
    for at in range(3):
        table.hear({"action": f"die:{at}", "scene": number})
    assert len(table.match.now.state.turn.kept) == 3


def test_a_late_tap_does_not_lift_the_next_curtain():
    table, _ = at_a_vote(4)
    table.show()
    number = scene(table)
    for action in ("vote:no", "lift", "vote:no"):
        table.hear({"action": action, "scene": number})
    assert table.match.now.state.votes == (False,)
    assert "Pass the table" in text(table)


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        (["Player 3", "player 1"], ["Player 3", "player 1"]),
        (["Anna", " anna"], ["Anna (Amber)", "anna (Indigo)"]),
        (["Indigo", ""], ["Indigo (Amber)", "Indigo"]),
        (["You", "Me"], ["You (Amber)", "Me"]),
    ],
)
def test_any_names_are_taken_and_no_two_seats_share_one(typed, names):
    table = quiet_table("dice_of_crowns", seed=1)
    del table.settle, table.coach.grade
    press(table, "seating", "seat:1:person")
    for seat, name in enumerate(typed):
        type_in(table, f"name:{seat}", name)
    press(table, "seat:first:0", "begin", "roll", "ask", "ask")
    assert table.area.names.each(2) == names
    assert f"{names[0]} roll" in text(table)
