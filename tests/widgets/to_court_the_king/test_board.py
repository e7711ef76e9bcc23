import random
import re

import pytest

from crownbook_engine import CHANCE
from crownbook_engine.core.words import Names
from crownbook_engine.play.match import Match
from crownbook_engine.play.screen import Screen
from crownbook_engine.to_court_the_king.arrange import position
from crownbook_engine.to_court_the_king.game import GAME
from crownbook_engine.to_court_the_king.model.moves import Keep, Use
from crownbook_widgets import to_court_the_king as court
from crownbook_widgets.kit.surface import Surface
from crownbook_widgets.play.area import PlayArea
from crownbook_widgets.to_court_the_king.board import ToCourtBoard
from crownbook_widgets.to_court_the_king.pieces import STYLE
from tests.widgets.reader import actions, figures, press, text
from tests.widgets.to_court_the_king.player import make

CHANGERS = (
    "fool serving_maid philosopher astronomer merchant noblewoman magician alchemist nobleman"
)


class Bare(Surface):
    def __init__(self, state):
        super().__init__(STYLE)
        self.area = PlayArea(self, court.EQUIPMENT, "table", lambda: None)
        self.lay(state)

    def lay(self, state):
        self.match = Match(GAME, state, seed=1)
        names = Names(("", "<b>Rival"), you=0)
        self.area.present(Screen(self.match), ToCourtBoard.lay(state.view(0)), names)
        self.show()

    def act(self, verb, detail):
        self.area.interrupt()
        self.area.touch(verb, detail)

    def draw(self):
        board, panels = self.area.draw(live=True)
        return self.area.frame.draw(board=board, strip=None, tools=None, panels=panels)


@pytest.mark.parametrize("card", [*CHANGERS.split(), "guard", "queen"])
def test_every_use_of_a_card_can_be_made_by_tapping(card):
    hands = [["farmer", "general", card], ["charlatan", "farmer", "guard", "hunter", "knight"]]
    final = {"king": 1, "mark": (7, 1), "final": True} if card == "queen" else {}
    start = position(hands, kept="24", active="6331", **final)
    widget = Bare(start)
    uses = [move for move in start.moves() if isinstance(move, Use) and move.card == card]
    assert uses
    for use in uses:
        widget.lay(start)
        make(widget, use)
        assert widget.match.steps[1].move == use


@pytest.mark.parametrize(
    ("hand", "turn", "taps", "rule", "words"),
    [
        ("", {}, "die:0", 7, "Roll your dice first"),
        ("", {"active": "652"}, "roll", 8, "Keep at least one die"),
        ("", {"active": "652"}, "die:0 kept", 10, "That die is kept"),
        ("", {"kept": "652"}, "card:farmer", 4, "costs a pair"),
        ("", {"kept": "652"}, "card:queen", 17, "only with the King"),
        ("", {"kept": "652"}, "card:charlatan", 14, "no Fool"),
        ("farmer", {"kept": "4441"}, "card:astronomer", 5, "two pairs"),
        ("farmer", {"kept": "4441"}, "card:farmer", 12, "already own"),
        ("farmer", {}, "use:farmer", 7, "works unasked"),
        ("magician", {}, "use:magician", 7, "Roll first"),
        ("guard", {"active": "652"}, "use:guard use:guard", 9, "no unused Guard"),
        ("noblewoman", {"active": "652"}, "use:noblewoman die:0", 6, "past 6"),
        ("nobleman", {"active": "655"}, "use:nobleman", 6, "past 6"),
        ("astronomer", {"active": "652"}, "use:astronomer", 9, "a kept die to copy"),
        ("philosopher", {"active": "652"}, "use:philosopher die:0 die:1", 6, "No other faces"),
        ("philosopher", {"kept": "65", "active": "2"}, "use:philosopher", 9, "two dice"),
        ("magician", {"kept": "652"}, "use:magician", 10, "kept dice"),
    ],
)
def test_touching_what_cannot_be_done_says_why_and_names_the_rule(hand, turn, taps, rule, words):
    widget = Bare(position([hand, ""], **turn))
    *first, last = taps.split()
    press(widget, *first)
    before = widget.match.now, widget.area.board
    press(widget, last)
    assert (widget.match.now, widget.area.board) == before
    assert words in text(widget)
    assert f'href="rules.ipynb#tck-{rule}"' in widget.html
    assert words in widget.announcement


def test_the_die_that_was_tapped_is_the_one_kept_and_the_rest_stay_put():
    widget = Bare(position(["", ""], active="444"))
    press(widget, "die:1")
    assert [action for action in actions(widget) if action.startswith("die")] == ["die:0", "die:2"]


def test_a_name_stays_text():
    assert "&lt;b&gt;Rival" in Bare(position(["", ""])).html


@pytest.mark.parametrize("seed", range(4))
def test_under_random_tapping_the_dice_drawn_are_the_dice_in_play(seed):
    rng = random.Random(seed)
    widget = Bare(position([f"farmer,general,guard,{CHANGERS.replace(' ', ',')}", "laborer"]))
    for _ in range(400):
        widget.touch(
            rng.choice([*actions(widget), "die:99", "offer:-1", "use:joker", "card:", "?"])
        )
        state, tray = widget.match.now.state, widget.area.board.tray
        assert state.to_move is not CHANCE
        if state.over:
            break
        assert tray.faces(range(len(tray.row))) == (0,) * state.turn.cup + state.turn.active
        assert tuple(die.face for die in tray.kept) == state.turn.kept
    assert len(widget.match.steps) > 20


def test_the_front_page_plays_a_turn_and_offers_another():
    taste = court.taste()
    taste.settle()
    before = figures(taste)[0].data[0].x
    press(taste, "roll")
    assert figures(taste)[0].data[0].x != before
    press(taste, "keep-all", "finish")
    assert "No card this time" in text(taste)
    assert 'href="to_court_the_king/learn.ipynb"' in taste.html
    assert figures(taste)[0].data[0].x == before
    press(taste, "roll")
    assert "No card this time" not in text(taste)


def played(widget):
    return [step.move for step in widget.match.steps[1:]]


def test_one_key_keeps_every_die_of_a_face():
    widget = Bare(position(["farmer, general", ""], active="644422"))
    assert [a for a in actions(widget) if "each" in a] == ["keep-each:4", "keep-each:2"]
    press(widget, "keep-each:4")
    assert played(widget) == [Keep(4)] * 3
    assert widget.html.count("[&quot;die&quot;,&quot;active&quot;,&quot;kept&quot;]") == 3


@pytest.mark.parametrize(("turn", "cup", "active"), [({}, 5, ()), ({"active": "666"}, 0, (2, 5))])
def test_one_key_adds_every_fixed_die(turn, cup, active):
    widget = Bare(position(["guard, knight, magician", ""], **turn))
    press(widget, "add-all")
    now = widget.match.now.state.turn
    assert (now.cup, now.active[:2], now.ready) == (cup, active, ("magician",))
    assert "add-all" not in actions(widget)


@pytest.mark.parametrize(
    ("card", "old", "new"),
    [
        ("noblewoman", (4, 4), (5, 5)),
        ("merchant", (1, 4, 4, 6), ()),
        ("philosopher", (4, 6), (5, 5)),
        ("magician", (1,), (5,)),
        ("fool", (1,), ()),
    ],
)
def test_a_change_card_offers_a_shortcut_to_the_kept_face(card, old, new):
    widget = Bare(position([["farmer", "general", card], ""], kept="5", active="65441"))
    press(widget, f"use:{card}", "offer:0")
    assert played(widget)[0] == Use(card, old, new)


def in_one_row(widget):
    cards = re.findall(
        r'class="(tck-card[^"]*)" type="button" data-action="card:(\w+)', widget.html
    )
    return {card for look, card in cards if "second" not in look and "far" not in look}


def test_a_narrow_board_shows_the_king_the_best_cards_in_reach_and_the_target():
    widget = Bare(position(["farmer, general, guard, knight", "bishop"]))
    assert in_one_row(widget) == {"king", "pawn_broker", "hunter", "laborer"}
    press(widget, "keep:sheet:display", "card:merchant")
    assert in_one_row(widget) == {"king", "pawn_broker", "hunter", "merchant"}
    assert "Playing for the Merchant: reroll any dice" in text(widget)


def test_the_cards_that_a_result_buys_come_into_view():
    widget = Bare(position(["farmer, general, guard, knight", ""], kept="113355"))
    assert in_one_row(widget) == {"bishop", "laborer", "astronomer", "serving_maid"}


def test_a_seat_opens_everyones_cards():
    widget = Bare(position(["farmer", "magician"]))
    press(widget, "keep:sheet:seats")
    assert "Rival 1 card, 3 dice Magician : turn one die to any face" in text(widget)
