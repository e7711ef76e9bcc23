import random
import re

import pytest

from crownbook_engine import bot, to_court_the_king
from crownbook_engine.core.work import finish
from crownbook_engine.to_court_the_king.arrange import position
from crownbook_engine.to_court_the_king.game import GAME
from crownbook_engine.to_court_the_king.model.moves import Finish, Keep
from crownbook_widgets import to_court_the_king as court
from tests.widgets.reader import actions, figures, press, text
from tests.widgets.to_court_the_king.player import make


def new_table(seed=1):
    table = court.play(seed).children[0]
    table.settle()
    return table


def table_at(state):
    table = new_table()
    data = {"position": state.to_text(), "seats": ["person", "casual"]}
    with table.reacting():
        table.restore(data | {"start": state.to_text(), "seed": "1"})
    table.settle()
    return table


def play_out(table, level):
    player, rng = bot(GAME.id, level), random.Random(0)
    while (state := table.match.now.state).to_move is not None:
        move = player.choose(state.view(state.seat), rng)
        if move == Finish() and not state.final:
            move = player.choose(state.play(move).view(state.seat), rng)
        make(table, move)


def chances(table):
    trace = figures(table)[0].data[0]
    return dict(zip(trace.y, trace.x, strict=True))


@pytest.fixture(scope="module")
def page():
    return court.play(5)


@pytest.fixture(scope="module")
def finished(page):
    table = page.children[0]
    press(table, "keep:sheet:settings", "coach")
    play_out(table, "casual")
    return table


def test_it_opens_ready_to_play_and_the_same_every_time():
    first, second = (court.play().children[0] for _ in range(2))
    assert first.html == second.html
    assert "roll" in actions(first)


def test_unseeded_games_get_different_dice():
    tables = [court.play().children[0] for _ in range(12)]
    for table in tables:
        table.touch("roll")
    assert len({table.match.now.state for table in tables}) > 1


def test_the_chart_follows_every_roll_keep_and_ability():
    table = table_at(position(["farmer, guard", ""]))
    hand = ["farmer", "guard"]
    for action in ("roll", "die:0", "use:guard"):
        press(table, action)
        turn = table.match.now.state.turn
        used = [] if turn.ready else ["guard"]
        for card in ("Hunter", "Merchant"):
            chance = to_court_the_king.chance(
                card, hand, kept=turn.kept, active=turn.active, used=used, may_roll=turn.may_roll
            )
            assert chances(table)[card] == pytest.approx(100 * chance, abs=1e-4)
    assert "Farmer" not in chances(table)


def test_a_card_that_has_gone_is_not_charted():
    assert "Hunter" not in chances(table_at(position(["farmer", "hunter"])))


def test_undo_gives_the_same_dice_again_and_takes_back_the_bots_reply():
    table = new_table()
    press(table, "roll")
    rolled = table.match.now.state
    press(table, "undo", "roll")
    assert table.match.now.state == rolled
    press(table, "keep-all", "finish")
    assert "Indigo bot rolled" in text(table)
    press(table, "undo", "undo")
    assert table.match.now.state == rolled
    assert "Indigo bot rolled" not in text(table)


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_any_seat_can_be_a_person_or_a_bot(players):
    table = new_table()
    last = players - 1
    press(table, "seating", f"seat:players:{players}", "seat:0:random", f"seat:{last}:person")
    press(table, "seat:first:0", "begin")
    state = table.match.now.state
    assert (state.players, state.to_move) == (players, last)
    press(table, "keep:sheet:log")
    assert "Amber bot rolled" in text(table)


def test_looking_at_the_new_game_panel_loses_nothing():
    table = new_table()
    press(table, "roll")
    before = table.match.now
    press(table, "seating", "seat:players:5", "seating")
    assert table.match.now is before


def test_a_touch_during_a_bots_turn_is_answered_and_changes_nothing():
    table = new_table()
    press(table, "roll", "keep-all")
    table.touch("finish")
    table.touch("roll")
    assert "not your turn" in text(table)
    assert table.match.decisions()[-1] < len(table.match.steps) - 1


def test_the_coach_nudges_first_and_never_spoils_unasked():
    table = table_at(position(["", ""], active="644"))
    press(table, "card:laborer")
    assert "Keep the 6" not in text(table)
    press(table, "ask")
    assert "just one die" in text(table)
    assert "Keep the 6" not in text(table)
    press(table, "ask")
    assert "Keep the 6, then roll. Keep no more than you need" in text(table)
    assert "Your chance of the Laborer is 52.3%, against 33.3%" in text(table)
    assert "Keep 6-4, then roll 33.3%" in text(table)


def test_the_coach_prices_a_slip_and_takes_it_back():
    start = position(["", ""], active="644")
    table = table_at(start)
    press(table, "card:laborer", "die:1", "die:0", "roll")
    assert "“Keep a 4” makes your chance of the Laborer 33.3%" in text(table)
    assert "the best move makes it 52.3%" in text(table)
    press(table, "take-back")
    assert table.match.now.state == start


@pytest.mark.parametrize("face", [6, 4, 1])
def test_equal_moves_are_equal(face):
    table = table_at(position(["", ""], active="641"))
    press(table, "card:farmer")
    make(table, Keep(face))
    assert table.coach.slip is None


def test_the_coach_can_be_switched_off():
    table = table_at(position(["", ""], active="644"))
    press(table, "card:laborer", "keep:sheet:settings", "coach", "die:1")
    assert not {"ask", "take-back"} & set(actions(table))


def test_the_final_round_charts_each_players_chance_of_winning():
    hands = ["farmer, general, guard, hunter", "farmer, charlatan, guard, laborer, queen"]
    table = table_at(position(hands, king=1, mark=(7, 2), final=True))
    assert list(chances(table)) == ["You", "Indigo bot"]
    assert 0 < chances(table)["You"] < 100
    assert sum(chances(table).values()) == pytest.approx(100)
    assert "exact, with everyone playing to win" in text(table)


def test_a_whole_game_is_played_by_tapping(finished):
    assert "the game!" in text(finished)
    press(finished, "keep:sheet:log")
    assert "took the King and the Queen" in text(finished)
    assert "the King and win" in finished.area.log()[-1]


def test_the_costliest_decisions_come_back_as_puzzles(finished, page):
    slips = sorted(finished.replay.review.slips, key=lambda slip: -slip.cost)[:3]
    puzzles, left = page.children[1], {finished.match.steps[slip.at].state for slip in slips}
    for _ in slips:
        press(puzzles, "puzzle:mistake")
        left.remove(start := puzzles.lesson.start)
        for move in finish(GAME.adviser.advise(start.view(0), None, 1)).best.line:
            if puzzles.verdict is None:
                make(puzzles, move)
        assert puzzles.verdict.solved, text(puzzles)
    assert "Your mistakes: 0" in text(puzzles)


def test_with_every_die_kept_the_coach_names_a_card():
    table = table_at(position(["farmer", "laborer"], kept="2222"))
    press(table, "ask")
    assert "Which of these cards" in text(table)
    press(table, "ask")
    assert re.search(r"Take the (Hunter|Astronomer)\. Buy .* chance of winning is ≈", text(table))


def test_the_strip_leads_with_the_best_cards_still_possible_and_shows_each_change():
    table = table_at(position(["", ""], active="631"))
    assert [gauge.label for gauge in table.area.odds.panel.gauges][:2] == ["Farmer", "Laborer"]
    press(table, "die:0")
    last = table.area.odds.panel.gauges[-1]
    assert (last.label, last.value) == ("Serving Maid", 0)
    assert "0% ▼ down 50" in text(table)


def test_the_final_rounds_strip_has_the_mark_and_then_the_players():
    hands = ["farmer, general, guard, hunter", "farmer, charlatan, guard, laborer, queen"]
    table = table_at(position(hands, king=1, mark=(7, 2), final=True))
    reach, mine, theirs = table.area.odds.panel.gauges
    assert (reach.label, mine.label, theirs.label) == ("Reach 7×3", "You", "Indigo bot")
    assert reach.value >= mine.value == pytest.approx(1 - theirs.value)
    assert f"Wins {mine.text}" in text(table)
    press(table, "keep:sheet:settings", "bar")
    assert list(table.area.odds.panel.gauges) == [reach]
    assert f"Wins {mine.text}" not in text(table)


def test_the_coach_can_play_a_whole_game():
    table, verbs = new_table(3), set()
    while not table.match.is_over:
        before = len(table.match.steps)
        press(table, "ask:best", "line:0")
        verbs.add(table.match.steps[before].move.verb)
    assert {"roll", "keep", "use"} <= verbs
