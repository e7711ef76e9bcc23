"""The play page, by tapping."""

import re
from random import Random

import pytest

from crownbook_engine import new_game
from crownbook_engine.core.words import NUMBERED
from crownbook_engine.crypt.arrange import position
from crownbook_engine.crypt.model.moves import Place, Rolled
from crownbook_engine.crypt.words.events import tell
from crownbook_widgets import crypt
from crownbook_widgets.crypt.board import CryptBoard
from crownbook_widgets.kit.formats import write_link
from crownbook_widgets.play.board import Scene
from tests.widgets.crypt.player import make, tappable
from tests.widgets.reader import actions, figures, press, text, type_in, visit


def table_at(state, *seats):
    """Open a position by link, with a person in each seat unless told otherwise."""
    table = crypt.play(seed=1).children[0]
    data = {"position": state.to_text(), "seats": list(seats or ["person"] * state.players)}
    visit(table, {}, write_link("crypt-game", data))
    table.match.seed = 1
    table.touch("coach")
    press(table, *["lift"] * ("lift" in actions(table)))
    return table


def drafted(table):
    return [str(bid) for bid in table.area.board.bidding.bids]


def test_dice_are_put_on_cards_turned_and_rearranged_before_the_bid_is_confirmed():
    table = table_at(position("J3 T2 r4", leader=1, turn=1, bids={0: (1, 1, 4)}))
    press(table, "card:0")
    assert drafted(table) == ["Bid 5 on card 1"]
    press(table, "card:0")
    assert drafted(table) == ["Bid 3+3 on card 1"]
    press(table, "face:6", "turn:0", "card:2", "turn:2")
    assert drafted(table) == ["Bid 3+3 on card 1", "Bid 2 on card 3"]
    press(table, "pick:0", "back", "die", "card:2")
    assert (drafted(table), len(table.match.steps)) == (["Bid 1+1 on card 3"], 1)
    press(table, "confirm")
    assert table.match.now.state.row[2][1:] == (0, 2, 1)


@pytest.mark.parametrize(
    ("taps", "rule", "cause"),
    [
        (["card:0", "face:4"], "CRY-6", "does not beat 4"),
        (["card:1"], "CRY-6", "already hold"),
        (["card:2"], "CRY-6", "1 die cannot beat a bid of 6"),
        (["card:0", "card:0"], "CRY-5", "no more dice"),
        (["card:0", "card:2"], "CRY-7", "one card only"),
        (["confirm"], "CRY-5", "at least one die"),
        (["face:3"], "CRY-5", "First tap"),
        (["spent"], "CRY-8", "exhausted"),
        (["revive:"], "CRY-23", "2 unflipped Remains"),
        (["reroll:"], "CRY-15", "only just after you collect"),
    ],
)
def test_what_cannot_be_done_says_why(taps, rule, cause):
    bids = {0: (1, 1, 4), 1: (0, 1, 1), 2: (1, 2, 3)}
    table = table_at(position("J3 T2 r4", ("I1", ""), turn=2, spent=[1], bids=bids))
    press(table, *taps)
    assert (table.area.refusal.rule, len(table.match.steps)) == (rule, 1)
    assert cause in text(table)


def test_the_odds_follow_the_bid_being_arranged():
    table = table_at(position("J3 r4 T2", ("J4 I1 R1",), round=3))
    assert "adds 7" in text(table)
    assert list(figures(table)[1].data[0].x) == pytest.approx([0, 33.3333, 33.3333, 33.3333])
    press(table, "card:0", "face:6")
    lost, kept, _ = figures(table)
    assert [bars.x[0] for bars in lost.data] == pytest.approx([16.6667, 30.5556])
    assert kept.data[0].x[0] == pytest.approx(100 * 167 / 216, abs=1e-3)
    assert "keep 77%" in text(table)
    assert "Lose no die 31% ▼ down 69" in text(table)
    assert "Your coins 9 Bids add 7 Lose" in text(table)


def test_the_ghosts_steps_are_shown_one_at_a_time():
    table = table_at(position("P4 r1 I2", ("",)))
    press(table, "card:0")
    table.touch("confirm")
    playback = table.area.playback
    assert "The Ghost rolls" in text(table)
    assert "The Ghost bids" not in text(table)
    assert all(table.area.board.dwell(event, is_last=False) for event in playback.coming)
    seen = [tell(event, table.area.names) for event in playback.coming]
    assert seen[0].endswith("on the Pottery 4, pushing you out.")


def test_the_latest_steps_go_back_to_the_first_bid_of_the_readers_claim():
    table = table_at(position("J3 T2 r4"), "person", "casual")
    press(table, "card:0", "card:1", "confirm", "keep:sheet:collections")
    steps = table.html.partition("cry-steps")[2].partition("</ol>")[0]
    assert "You bid 1 on the Jewelry 3." in steps
    assert "Indigo bot bids" in steps


def test_matches_that_differ_only_in_hidden_cards_look_the_same():
    def pictures(row, theirs):
        table = table_at(position(row, ("I1", theirs), round=3), "person", "casual")
        seen = []
        for action in ("coach", "ask", "ask:best", "card:2", "confirm", "keep:sheet:collections"):
            press(table, action)
            seen.append((table.html, table.announcement))
        return seen

    assert pictures("J3 T2 r1", "t1 m4") == pictures("J3 T2 r4", "t4 m2")


def test_a_peek_shows_the_value_to_one_person_and_never_in_the_log():
    table = table_at(position("J3 T2 r4", ("M1", ""), collectors="B"))
    press(table, "peek")
    assert "Remains 4" in table.html
    press(table, "card:2", "confirm")
    assert "cry-card" in table.html
    assert "Remains 4" not in table.html
    press(table, "lift")
    assert "Remains 4" not in table.html + table.announcement
    assert "face-down Remains" in table.html


@pytest.mark.parametrize(("players", "turned"), [(1, ""), (3, "idol manuscript pottery tapestry")])
def test_a_whole_game_ends_with_the_itemised_score(players, turned):
    table, rng = crypt.play(seed=players).children[0], Random(0)
    sides = (f"seat:{name}:1" for name in turned.split())
    table.touch("coach")
    press(table, "seating", "seat:first:0", f"seat:players:{players}", *sides, "begin")
    while table.match.now.state.to_move is not None:
        make(table, rng.choice(tappable(table))[1])
    end = table.match.now.state
    assert end.sides.count("B") == len(turned.split())
    assert f"Total {' '.join(str(score.total) for score in end.scores())}" in text(table)
    assert "cb-winner" in table.html
    assert "cb-winner" in table_at(end).html


def test_a_game_is_reviewed_and_its_slip_becomes_a_puzzle():
    table, puzzles = crypt.play(seed=1).children
    state = position("J3 M1 p1", ("M2", "T1"), round=8, turn=2)
    table.restore({"position": state.to_text(), "seats": ["person", "casual"]})
    table.settle()
    press(table, "card:2", "confirm", "review:0")
    assert table.replay.review.cost > 0.02
    puzzles.settle()
    press(puzzles, "card:1", "confirm")
    assert puzzles.verdict.solved


def test_a_typed_name_stays_text():
    table = crypt.play(seed=1).children[0]
    press(table, "seating", "seat:1:person")
    type_in(table, "name:0", "<i>{0}")
    press(table, "seat:first:0", "begin", "lift", "card:0", "confirm", "lift")
    assert "<i>{0}" not in table.html
    assert "<i>{0} bids 1" in text(table)


def test_a_dragged_die_joins_a_card_and_a_dragged_bid_moves_or_comes_back():
    table = table_at(position("J3 T2 r4", leader=1, turn=1, bids={2: (1, 1, 4)}))
    for taps, bids in [
        ("die drop:0 die drop:1 die drop:0", ["Bid 1 on card 2", "Bid 1+1 on card 1"]),
        ("pick:1 drop:2", ["Bid 1+1 on card 1", "Bid 5 on card 3"]),
        ("drop:2", ["Bid 1+1 on card 1", "Bid 5 on card 3"]),
        ("return", ["Bid 1+1 on card 1"]),
        ("die return", ["Bid 1+1 on card 1"]),
    ]:
        for tap in taps.split():
            table.touch(tap)
        assert drafted(table) == bids
    assert not table.area.board.bidding.is_holding


def test_behind_the_curtain_the_table_stays_in_view_with_nobodys_secrets():
    def covered(row, mine, theirs):
        table = table_at(position(row, (mine, theirs), round=3))
        press(table, "card:0", "confirm", "keep:sheet:collections")
        assert "cb-curtain" in table.html
        return table

    one, other = covered("J3 T2 r1", "I1 p2", "t1 m4"), covered("J3 T2 r4", "I1 p3", "t4 m2")
    assert one.html == other.html
    assert "Card 1, Jewelry 3, held by Amber with 1" in text(one)
    assert "Idol 1" in text(one)
    assert one.match.now.state.onlooker(0) == other.match.now.state.onlooker(0)


def test_a_new_round_is_announced_in_brief_as_its_cards_are_in_view():
    table = table_at(position("J3 T2 r4", turn=2))
    press(table, "card:0", "confirm")
    assert f"Round {table.match.now.state.round}. Indigo’s move." in text(table)


def test_a_collector_that_can_act_is_lit_and_acts_when_tapped():
    table = table_at(position("J3 T2 r4", ("R1 R2", ""), spent=[1]))
    assert table.html.count("cry-stall is-kind-4 is-open") == 1
    press(table, "revive")
    assert table.match.now.state.seats[0].ready == 3
    assert "cry-stall is-kind-4 is-open" not in table.html


@pytest.mark.parametrize("players", [1, 4])
def test_every_place_that_a_piece_travels_to_is_drawn(players):
    state, rng, board = new_game("crypt", players, collectors="B"), Random(1), CryptBoard()
    while state.to_move is not None:
        move = rng.choice(state.moves()) if state.moves() else state.sample(rng)
        for event in state.events(move):
            if event.position.stage != "over":
                drawn = board.draw(event.position.view(0), Scene(NUMBERED, False, {}, event)).board
                places = {place for piece in event.pieces for place in piece[1:3]}
                assert places <= set(re.findall(r'data-place="([^"]*)"', drawn))
        state = state.play(move)


@pytest.mark.parametrize(
    "state",
    [
        position("J3 T2 r4", round=8, turn=2),
        position("I2 T1 j3", ("P1 P3", "R2"), collectors="B", stage="window"),
        position("J3 T2 r4").play(Place(0, 1, 2)),
        position("J3 T2 r4", ("I1", ""), turn=2).play(Place(0, 1, 6)).play(Rolled((1,))),
    ],
    ids=lambda state: state.stage,
)
def test_the_coach_plays_its_line_in_every_phase(state):
    table = table_at(state)
    press(table, "coach", "ask:best", "line:0")
    assert (table.area.refusal, len(table.match.steps) > 1) == (None, True)


def test_meaningless_touches_change_nothing():
    table = table_at(position("J3 T2 r4"))
    for junk in (
        "card:9",
        "card:-1",
        "card:²",
        "turn:0",
        "steal:7",
        "reroll:x",
        "drop:0",
        "pick:0",
        "nonsense",
    ):
        table.touch(junk)
    assert (len(table.match.steps), drafted(table)) == (1, [])
