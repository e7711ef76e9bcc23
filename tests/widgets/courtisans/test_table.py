import json
import re
from dataclasses import replace
from html import unescape
from random import Random

import pytest

from crownbook_engine import bot
from crownbook_engine.courtisans.arrange import position
from crownbook_engine.courtisans.game import GAME
from crownbook_engine.courtisans.model.pieces import ABOVE, BELOW, ROLE, SPY
from crownbook_engine.courtisans.words.names import CARD_NAMES
from crownbook_widgets import courtisans
from crownbook_widgets.play.seating import PERSON, Seating
from crownbook_widgets.play.table import TableShell
from crownbook_widgets.teach.puzzles import Puzzles
from tests.engine.courtisans.support import LEFT, MINE, dealt, put, random_game
from tests.widgets.courtisans.player import make, taps
from tests.widgets.reader import actions, figures, press, text

CARDS = {
    "hand": "toad spy, hare assassin, hare noble",
    "above": "hare, stag guard",
    "below": "carp spy",
    "domains": ["2 hare", "stag noble"],
    "missions": ["white-7 blue-4", "white-1 blue-1"],
    "turns_left": 9,
}


def table_at(state, *seats, coaching=False, offer=lambda puzzles: None):
    game = replace(GAME, start=lambda players, **options: state)
    equipment = courtisans.EQUIPMENT._replace(game=game, players=state.players)
    table = TableShell(equipment, equipment.seating(), 1, is_saved=True)
    table.replay.reviewer.offer = offer
    table.coach.is_on = coaching
    table.begin(Seating(seats) if seats else table.seating)
    table.settle()
    return table


def label(table, action):
    return re.search(f'data-action="{action}"[^>]*>(.*?)</button>', table.html)[1]


@pytest.mark.parametrize("players", [2, 5])
def test_a_whole_game_is_played_by_tapping_and_scored(players):
    table, rng = courtisans.play(seed=players).children[0], Random(0)
    press(
        table,
        "keep:sheet:settings",
        "coach",
        "seating",
        f"seat:players:{players}",
        "seat:first:0",
        "begin",
    )
    while (state := table.match.now.state).to_move is not None:
        make(table, bot("courtisans", "random").choose(state.view(0), rng))
    assert "cb-winner" in table.html
    press(table, "keep:sheet:score")
    totals = re.findall(r"<strong>(.*?)</strong>", table.html.replace("−", "-"))
    assert [*map(int, totals)] == sorted((s.total for s in state.scores()), reverse=True)


def test_the_odds_are_exact_now_and_a_labelled_forecast_for_the_end():
    table = table_at(position(**CARDS))
    statuses, score = figures(table)
    assert [round(trace.x[3], 1) for trace in statuses.data] == [81.8, 18.2, 0]
    assert sum(score.data[0].y) == pytest.approx(100, abs=0.01)
    for words in ("Exact, if a rival’s face-down Spy", "Hare falls 0%", "Forecast", "wins ≈"):
        assert words in text(table)


def test_a_held_card_shows_what_it_would_do_in_each_place():
    table = table_at(position(**CARDS))
    assert "cou-pill" not in table.html
    press(table, "card:1")
    assert table.html.count("cou-pill") == table.html.count("cou-more") == 4
    assert "esteemed · you gain 0.4" in label(table, f"place:{ABOVE}")
    assert "Hare falls: 0% → 100%" in label(table, f"place:{BELOW}")
    assert "Your domain: +1.6 → +3.3" in label(table, f"place:{MINE}")
    assert "you lose 1.6" in label(table, f"place:{LEFT}")
    press(table, "card:1")
    assert "cou-pill" not in table.html


@pytest.mark.parametrize(
    ("taps", "reason", "rule"),
    [
        ("card:0 place:0 card:0 place:1", "has had its card", "COU-5"),
        ("card:0 place:2 card:0 place:2", "has had its card", "COU-5"),
        ("card:2 place:1 strike:1", "A Guard", "COU-13"),
        ("card:2 place:1 strike:6", "cannot eliminate itself", "COU-11"),
        ("card:2 place:1 place:3", "only the area", "COU-11"),
        ("card:2 place:1 card:0", "First choose", "COU-11"),
    ],
)
def test_a_forbidden_touch_says_why(taps, reason, rule):
    table = table_at(position(**CARDS))
    press(table, *taps.split())
    assert reason in text(table)
    assert table.area.refusal.rule == rule


def test_a_place_shows_its_cards_while_none_is_held_and_refuses_an_empty_drop():
    table = table_at(position(**CARDS))
    press(table, f"keep:sheet:place-{MINE}")
    assert table.html.count('title="Hare Courtier"') == 2
    assert 'title="Stag Noble"' not in table.html
    table.touch(f"place:{MINE}")
    assert table.area.refusal.rule == "COU-5"
    press(table, "keep:sheet:missions")
    assert "Your missions 3+ Nobles Your domain has at least 3 Nobles." in text(table)


def test_a_pile_shows_its_weight_and_a_mark_for_each_card():
    table = table_at(position(**CARDS | {"domains": ["hare noble, hare guard, hare", ""]}))
    pile = re.search('data-place="domain:0:3".*?</div>', table.html)[0]
    assert (pile.count("cou-badge"), re.findall("<b>(.*?)</b>", pile)) == (3, ["4"])
    assert 'aria-label="Hare Noble; Hare Guard; Hare Courtier"' in pile


def test_the_strip_shows_how_a_card_moved_the_score_and_a_mission():
    table = table_at(position(**CARDS))
    gauges = table.area.odds.panel.gauges
    assert [gauge.label for gauge in gauges[:4]] == ["You win", "Your score", "White", "Blue"]
    press(table, "card:1", f"place:{BELOW}")
    assert "Blue 100% ▲ up 100" in text(table)
    assert "score" in table.area.odds.changes


def test_every_flight_of_a_game_starts_and_ends_at_a_place_that_is_drawn():
    table, rng, targets = table_at(dealt(3), PERSON, PERSON, PERSON), Random(0), set()
    table.area.find_odds = lambda: None
    while (state := table.match.now.state).to_move is not None:
        table.touch("lift")
        for tap in taps(rng.choice(state.moves()), state):
            before = table.html
            table.touch(tap)
        flights = re.search('data-flights="([^"]*)"', table.html)
        for _, source, target in json.loads(unescape(flights[1])) if flights else ():
            assert f'data-place="{source}"' in before
            assert f'data-place="{target}"' in table.html
            targets.add(target.partition(":")[0])
    assert targets == {"above", "below", "domain", "hand", "eliminated"}


def test_the_coach_plays_a_whole_turn_and_a_strike():
    for opening in ([], ["card:2", "place:0"]):
        table = table_at(position(**CARDS), PERSON, PERSON, coaching=True)
        press(table, "lift", *opening, "ask", "ask")
        turn = table.match.now.state.turn
        press(table, next(action for action in actions(table) if action.startswith("line")))
        assert table.match.now.state.turn == turn + 1


def test_the_curtain_leaves_the_public_table_and_nothing_of_anyones_secrets():
    state = [s for s in random_game(3) if s.to_move == 0 and not s.done][-2]
    twin = state.onlooker(0).redeal(Random(1))
    assert twin.view(0) != state.view(0)
    shown = []
    for each in (state, twin):
        table = table_at(each, PERSON, PERSON, PERSON)
        press(table, f"keep:sheet:place-{ABOVE}")
        shown.append(table.html)
    assert shown[0] == shown[1]
    assert all(part in shown[0] for part in ("cb-curtain", "cou-stack", "worth"))


def test_nonsense_changes_nothing():
    table = table_at(position(**CARDS))
    before = table.match.now
    for action in (
        "card:9",
        "card:-1",
        "card:٣",
        "place:9",
        "place:",
        "strike:99",
        "strike:0",
        "x",
    ):
        table.touch(action)
    assert table.match.now == before
    assert "went wrong" not in text(table)


def test_an_assassin_takes_a_spy_unseen():
    table = table_at(position(**CARDS))
    press(table, "card:2", "place:0", "strike:2")
    assert "Your Assassin eliminated Spy 1 below the mat, unseen." in text(table)
    assert "Carp Spy" not in table.html


def test_a_strike_stays_told_beside_the_eliminated_cards_for_one_round():
    table = table_at(position(**CARDS), PERSON, PERSON)
    told = "<p>Amber’s Assassin eliminated Spy 1 below the mat, unseen.</p>"
    press(table, "lift", "card:2", "place:0", "strike:2", "card:0", "place:2", "place:3", "lift")
    while table.match.now.state.to_move == 1:
        press(table, "keep:sheet:cards")
        assert told in table.html
        make(table, table.match.now.state.moves()[0])
    press(table, "lift", "keep:sheet:cards")
    assert 'title="Spy 1, played by Indigo"' in table.html.partition("<b>Eliminated")[2]
    assert told not in table.html


def test_your_spy_is_a_labelled_memory_and_is_kept_from_the_next_person():
    table = table_at(position(**CARDS), PERSON, PERSON)
    press(table, "lift")
    make(table, put("toad spy", ABOVE))
    press(table, "keep:memory:on", f"keep:sheet:place-{ABOVE}")
    assert "Memory aid: the emblems" in text(table)
    assert "remember as a Toad" in table.html
    assert "Toad" not in " ".join(table.area.log()) + table.announcement
    press(table, "card:0", f"place:{MINE}", f"place:{LEFT}", "spare", "lift", "keep:sheet:cards")
    assert "Spy 2, played by Amber" in table.html
    assert "remember as a Toad" not in table.html
    assert "Hare falls" not in table.html


@pytest.mark.parametrize("players", [2, 4])
def test_matches_that_differ_only_in_hidden_cards_look_the_same(players):
    state = [s for s in random_game(players) if s.to_move == 0 and not s.done][-2]
    twin = state.view(0).redeal(Random(1))
    assert twin.pieces != state.pieces
    shown = []
    for table in (table_at(state, coaching=True), table_at(twin, coaching=True)):
        press(table, "ask", "ask", "card:0")
        shown.append({k: v for k, v in table.get_state().items() if k != "layout"})
    assert shown[0] == shown[1]


def test_the_spies_are_turned_up_one_by_one():
    cards = CARDS | {"hand": "toad", "above": "hare spy, stag spy", "turns_left": 1}
    table = table_at(position(**cards, to_play="own"))
    table.act("place", str(MINE))
    table.jobs.step("playback")
    names = [CARD_NAMES[p.card] for p in table.match.now.state.pieces if ROLE[p.card] == SPY]
    spies = table.match.now.state.spies()
    for turned in range(4):
        table.show()
        assert [name for name in names if name in table.html] == names[:turned]
        assert len([line for line in table.area.log() if ", is a " in line]) == turned
        assert (f"turn_up-{[None, *spies][turned]}" in table.html) == bool(turned)
        assert "cb-winner" not in table.html
        table.jobs.step("playback")
    table.show()
    assert "You and Indigo bot share the win!" in text(table)


def test_a_finished_game_opens_with_its_score_and_a_lost_spy_still_hidden():
    end = position(**CARDS | {"hand": "", "turns_left": 0})
    pieces = tuple(piece._replace(gone=ROLE[piece.card] == SPY) for piece in end.pieces)
    table = table_at(replace(end, pieces=pieces))
    assert "cb-winner" in table.html
    press(table, "keep:sheet:cards")
    assert "Spy 1, played by Indigo bot" in table.html
    assert "Carp Spy" not in table.html


def test_typed_names_stay_text():
    table = table_at(position(**CARDS), PERSON, PERSON)
    press(table, "seating")
    table.typed("name:0", "<i>{0}&")
    press(table, "seat:first:0", "begin", "lift", "card:0", f"place:{MINE}", "card:0")
    assert "&lt;i&gt;{0}&amp; kept Spy 2." in table.html
    assert "<i>{0}" not in table.html


def test_the_coach_minds_a_bad_turn_and_the_review_makes_it_a_puzzle():
    cards = CARDS | {"hand": "hare noble", "missions": [], "below": "", "turns_left": 1}
    state = position(**cards | {"domains": ["2 hare", "stag"]}, to_play="table")
    puzzles = Puzzles(courtisans.EQUIPMENT, is_saved=False)
    table = table_at(state, coaching=True, offer=puzzles.take)
    press(table, "ask", "ask")
    assert "Put the Hare Noble above the mat" in text(table)
    press(table, f"place:{BELOW}", "review:0")
    puzzles.settle()
    assert "esteemed · no gain" in label(puzzles, f"place:{ABOVE}")
    press(puzzles, f"place:{ABOVE}")
    assert puzzles.verdict.solved
