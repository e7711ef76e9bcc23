"""Advice on the board: every kind of move is marked, and the coach shows its plans there."""

import re
from functools import cache, reduce
from html import unescape
from random import Random

import pytest

from crownbook_engine import CHANCE, GAMES, new_game
from crownbook_engine.core.words import NUMBERED
from crownbook_engine.core.work import finish
from crownbook_engine.dice_of_crowns import arrange as crowns
from crownbook_engine.to_court_the_king.model.moves import Keep, Roll, Use
from crownbook_widgets import Table
from crownbook_widgets.kit.markup import html, tag
from crownbook_widgets.play.board import Scene
from crownbook_widgets.play.marks import Marks, Step
from tests.engine.crypt.test_flips import CHOICES
from tests.engine.dice_of_crowns.support import EVERYTHING
from tests.engine.to_court_the_king.support import position
from tests.widgets.reader import actions, press, text
from tests.widgets.tables import chapter
from tests.widgets.test_frame import holding

SETUPS = {
    "to_court_the_king": [(2, {})],
    "dice_of_crowns": [(1, {}), *[(3, EVERYTHING)] * 4],
    "crypt": [(1, {}), (2, {"collectors": "B"}), (2, {"collectors": "A"})],
    "king_me": [(3, {})],
    "courtisans": [(3, {})],
}
SEVEN_SKULLS = crowns.position(hand="KKKKKKK", tokens=[0, 4], crown=1, crown_defence=True)
RARE = {
    "dice_of_crowns": [SEVEN_SKULLS, SEVEN_SKULLS.play(SEVEN_SKULLS.move("stop"))],
    "crypt": [state for state, *_ in CHOICES.values()],
}
DETAILS = "seat", "rob", "flip", "old", "new"
USE = Use("magician", (1,), (6,))
VERBS = {
    "to_court_the_king": "roll keep use finish take pass",
    "dice_of_crowns": "roll pass reroll stop claim fate seize spend accept revenge place give",
    "crypt": "bid end recover decline reroll peek steal revive idols",
    "king_me": "place raise vote",
    "courtisans": "play eliminate eliminate_spy spare",
}


def line_from(state, move, rng):
    """Follow a move with the same seat's random moves, up to the next chance or turn."""
    line, seat = [move], state.to_move
    while (state := state.play(line[-1])).to_move == seat and line[-1].verb not in {"take", "pass"}:
        if getattr(state, "stage", "") in {"voting", "climbing", "opening"} or len(line) == 6:
            break
        line.append(rng.choice(state.moves()))
    return line


def marked(drawn):
    """Read each marked spot's tags."""
    found = re.findall(r'data-advised="([^"]*)".*?class="cb-mark"[^>]*>(.*?</span>)</span>', drawn)
    return {spot: unescape(" ".join(re.sub("<[^>]+>", " ", tags).split())) for spot, tags in found}


def draw(game, state, line, *touches, live=True):
    view = state.view(state.to_move)
    board = chapter(game).EQUIPMENT.lay(view)
    for touch in touches:
        board, made = board.touch(view, *touch.partition(":")[::2])
        assert not made
    return html(board.draw(view, Scene(NUMBERED, live, {}, advised=line)).board)


def random_positions(game, rng):
    yield from RARE.get(game, ())
    for players, options in SETUPS[game]:
        state = new_game(game, players, **options)
        for _ in range(600):
            if state.to_move is None:
                break
            yield state
            moves = [state.sample(rng)] if state.to_move is CHANCE else state.moves()
            state = state.play(rng.choice(moves))


@cache
def samples(game):
    """Find a position and a line for each kind of move at each stage."""
    found, rng = {}, Random(0)
    for state in random_positions(game, rng):
        for move in state.moves():
            details = (getattr(move, name, None) in (None, ()) for name in DETAILS)
            kind = move.verb, state.players, getattr(state, "stage", ""), *details
            if kind not in found:
                found[kind] = state, line_from(state, move, rng)
    return list(found.values())


def sample(game, verb):
    return next((state, line) for state, line in samples(game) if line[0].verb == verb)


@pytest.mark.parametrize("game", GAMES)
def test_every_kind_of_move_is_marked_live_or_not_and_no_button_changes(game):
    assert {line[0].verb for _, line in samples(game)} == set(VERBS[game].split())
    for state, whole in samples(game):
        plain = draw(game, state, ())
        assert 'cb-mark"' not in plain
        for line, live in ((whole[:1], True), (whole[:1], False), (whole, True), (whole, False)):
            drawn = draw(game, state, line, live=live)
            told = re.search(r'cb-advised">(.*?)</span>', drawn)[1]
            steps = {str(number + 1) for number in range(told.count("Advice"))}
            assert set(re.findall(r'data-step="(\d+)"', drawn)) == steps != set(), (line, live)
            if live:
                buttons = (re.findall(r'data-action="[^"]*"', each) for each in (drawn, plain))
                assert next(buttons) == next(buttons)


def test_steps_are_numbered_only_if_there_are_several_and_words_stay_text():
    first, second = Step('Give "<b>"', {"a": "<i>"}), Step("Roll", {"a": None})
    piece = tag("button", tag("b", "x"), title="1 > 0")
    assert Marks((first,)).on("b", piece) == piece
    assert marked(alone := Marks((first,)).on("a", piece)) == {"a": "<i>"}
    assert 'aria-description="Advice: Give &quot;&lt;b&gt;&quot;."' in alone
    assert marked(both := Marks((first, second)).on("a", piece)) == {"a": "1 <i> 2"}
    assert "Advice, step 2 of 2: Roll." in both


def test_dice_are_followed_through_a_line_even_with_a_card_in_hand():
    state = position(["magician, farmer, guard", ""], active="6641")
    line = Keep(6), Keep(6), USE, Keep(6), Use("guard", (), (2,)), Roll()
    reduce(type(state).play, line, state)
    dice = {"die:0": "1 keep", "die:1": "1 keep", "die:3": "2 3 keep", "die:4": "4 new"}
    pieces = dice | {"use:magician": "2 use", "use:guard": "4 use"}
    assert marked(draw("to_court_the_king", state, line)) == pieces | {"roll": "5"}
    in_hand = draw("to_court_the_king", state, line, "use:magician", "die:3")
    assert marked(in_hand) == pieces | {USE.code: "2"}


@pytest.mark.parametrize(
    ("game", "verb", "touch"),
    [
        ("dice_of_crowns", "pass", "gift:0"),
        ("dice_of_crowns", "spend", "fate"),
        ("crypt", "bid", "card:0"),
        ("king_me", "place", "who:5"),
        ("courtisans", "play", "card:1"),
    ],
)
def test_the_marks_stay_when_a_piece_is_picked_up(game, verb, touch):
    state, line = sample(game, verb)
    assert marked(draw(game, state, line)).items() <= marked(draw(game, state, line, touch)).items()


def test_the_curtain_hides_the_marks():
    state, line = sample("courtisans", "play")
    table = Table("courtisans", seats=["person"] * 3, position=state)
    table.area.advised = line
    table.show()
    assert "lift" in actions(table)
    assert not re.search('cb-mark"|Advice', table.html)


def test_the_coach_marks_the_plan_that_is_touched_and_plays_that_one():
    table = holding(1)
    choices = finish(table.game.adviser.advise(table.area.screen.view)).choices()
    press(table, "keep:sheet:coach", "ask")
    assert not table.area.advised
    press(table, "ask:best")
    assert table.area.advised == choices[0].line
    assert "is-plan" in table.html
    press(table, "line:list", "line:show:1")
    for nonsense in ("line:show:99", "line:show:", "line:99", "line"):
        table.touch(nonsense)
    assert table.area.advised == choices[1].line
    assert table.announcement.startswith(choices[1].words(table.area.names))
    assert "is-listing" not in table.html
    assert table.match.codes() == []
    press(table, "line:1")
    assert table.match.steps[1].move == choices[1].move
    assert not table.area.advised


@pytest.mark.parametrize(
    "ending", [("swap",), ("keep:sheet:settings", "coach"), ("seating", "begin")]
)
def test_the_marks_go_with_the_position_or_the_coach(ending):
    table = holding(1)
    press(table, "ask:best", *ending)
    assert not table.area.advised


@pytest.mark.parametrize("rival_has_moved", [False, True], ids=["mid-game", "at the end"])
def test_a_slip_has_its_reason_once_the_reader_asks_why(rival_has_moved):
    table = holding(4)
    view, adviser, names = table.area.screen.view, table.game.adviser, table.area.names
    advice = finish(adviser.advise(view))
    worst = advice.options[-1]
    reason = finish(adviser.reason(view, advice, worst, names))
    table.acted = lambda: None
    table.area.play([worst.move], table.moved)
    if not rival_has_moved:
        table.jobs.stop("bot")
    table.settle()
    assert table.is_finished == rival_has_moved
    assert reason not in text(table)
    press(table, "keep:sheet:coach")
    assert f"Better: {advice.best.words(names)}. {reason}" in text(table)
