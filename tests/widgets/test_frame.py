"""One screen: its sheets, the strip of odds, the coach's lines, and what a click sends."""

import json
import re
from random import Random

from crownbook_widgets.charts.odds_panel import Gauge, LiveOdds, OddsPanel
from crownbook_widgets.kit.edits import edits, pieces, spliced
from tests.sixth_game.test_sixth_game import play
from tests.widgets.reader import actions, press, text, visit


def holding(card):
    return next(t for t in map(play, range(40)) if t.match.now.state.cards[0] == card)


def open_sheets(table):
    return re.findall(r'class="cb-sheet is-open[^>]*data-key="(\w+)"', table.html)


def test_one_sheet_is_open_at_a_time_and_a_move_closes_all_but_the_charts():
    table = play(1)
    press(table, "keep:sheet:log", "keep:sheet:settings")
    assert open_sheets(table) == ["settings"]
    press(table, "swap")
    assert open_sheets(table) == []
    press(table, "undo", "keep:sheet:odds")
    table.touch("swap")
    assert table.area.frame.sheet == "odds"


def test_the_strip_says_how_far_each_figure_moved():
    odds = LiveOdds()
    for chance, coins, same in ((0.204, 3, 0.5), (0.256, 1.5, 0.503)):
        gauges = (
            Gauge("a", "", chance, ""),
            Gauge("b", "", coins, "", False),
            Gauge("c", "", same, ""),
        )
        odds.expire()
        odds.expire()
        assert odds.changes == {}
        list(odds.follow(iter([OddsPanel(gauges=gauges)]), list))
    shown = {key: re.sub("<[^>]+>", "", mark) for key, mark in odds.changes.items()}
    assert shown == {"a": "▲ up 6", "b": "▼ down 1.5"}


def test_the_coach_plays_its_line_on_request_and_only_once():
    table = holding(1)
    press(table, "ask:best", "line:0")
    assert table.match.codes()[0] == ["choose:1"]
    press(table, "undo")
    table.touch("line:0")
    assert table.match.codes() == []


def test_a_slip_is_shown_at_once_with_a_way_back():
    table = holding(4)
    table.settle()
    table.area.play([table.match.now.state.move("choose:1")], table.moved)
    table.jobs.stop("bot")
    table.settle()
    assert re.search(r"Coach: that move took you from ≈99% to ≈50%", text(table))
    press(table, "take-back")
    assert table.match.codes() == []


def test_a_swap_flies_two_cards_and_sounds_are_off_until_asked_for():
    table = visit(play(1), stored := {})
    table.touch("swap")
    flights = json.loads(table.area.playback.flights())
    assert flights == [["card:0", "hand:0", "spare"], ["card:2", "spare", "hand:0"]]
    assert "data-sound" not in table.html
    press(table, "keep:sheet:settings", "sound")
    assert "data-sound" in visit(play(1), stored).html


def test_the_public_board_stays_in_view_beside_the_curtain():
    table = play(1)
    press(table, "seating", "seat:1:person", "seat:first:0", "begin")
    assert "Two spare cards" in text(table)
    assert "lift" in actions(table)


def patched(html, changes):
    old = pieces(html)
    return "".join(e if isinstance(e, str) else "".join(old[slice(*e)]) for e in changes)


def test_edits_rebuild_any_picture():
    rng, parts = Random(0), ["<div>", "<span>é", "</svg>", "<svg>", "{", "😀", "</div>", ""]
    for _ in range(300):
        old, new = ("".join(rng.choices(parts, k=rng.randrange(12))) for _ in range(2))
        assert patched(old, edits(pieces(old), pieces(new))) == new


def test_a_page_that_holds_the_picture_is_sent_edits_and_any_other_the_whole():
    table, sent = play(1), []
    table._send = lambda message, buffers=None: sent.append(message)
    for has, kind in ((re.search(r'stamp="(.*?)"', table.html)[1], "edits"), ("old", "html")):
        before = table.html
        sent.clear()
        table._receive(table, {"action": "keep:sheet:log", "has": has}, [])
        parts = {k: v for m in sent for k, v in (m.get("state") or m["content"]).items()}
        assert set(parts) & {"edits", "html"} == {kind}
        assert (parts.get("html") or patched(before, parts["edits"])) == table.html != before


def test_a_long_save_is_sent_as_its_new_head_and_tail():
    moves = json.dumps([Random(n).random() for n in range(300)])
    old, new = f"position one {moves} end", f"another position {moves[:-1]}, 5] end"
    head, run, tail = spliced(old, new)
    assert (head + old[slice(*run)] + tail, len(head + tail) < 30) == (new, True)
    assert spliced(old, "other") == ["other"]
