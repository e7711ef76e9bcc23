import random

import pytest

from crownbook_engine import CHANCE
from crownbook_engine.play.match import Match
from crownbook_engine.to_court_the_king.arrange import position
from crownbook_engine.to_court_the_king.game import GAME
from crownbook_engine.to_court_the_king.model.moves import Use
from crownbook_widgets import to_court_the_king as court
from crownbook_widgets.play.area import Stage
from crownbook_widgets.to_court_the_king.board import CourtBoard
from crownbook_widgets.to_court_the_king.pieces import STYLE
from tests.widgets.reader import actions, figures, press, text
from tests.widgets.to_court_the_king.player import make

CHANGERS = (
    "fool serving_maid philosopher astronomer merchant noblewoman magician alchemist nobleman"
)


class Bare(Stage):
    def __init__(self, state):
        super().__init__(GAME, STYLE)
        self.lay(state)

    def lay(self, state):
        self.match = Match(state, CourtBoard.lay(state.view(0)), ["You", "<b>Rival"], seed=1)
        self.show()

    def moved(self):
        pass

    def draw(self):
        return self.draw_board()


@pytest.mark.parametrize("card", [*CHANGERS.split(), "guard", "queen"])
def test_every_use_of_a_card_can_be_made_by_tapping(card):
    hands = [["farmer", "general", card], ["charlatan", "farmer", "guard", "hunter", "knight"]]
    final = {"king": 1, "mark": (7, 1), "final": True} if card == "queen" else {}
    start = position(hands, kept="24", active="6331", **final)
    stage = Bare(start)
    uses = [move for move in start.moves() if isinstance(move, Use) and move.card == card]
    assert uses
    for use in uses:
        stage.lay(start)
        make(stage, use)
        assert stage.match.steps[1].move == use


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
    stage = Bare(position([hand, ""], **turn))
    *first, last = taps.split()
    press(stage, *first)
    before = stage.match.now
    press(stage, last)
    assert stage.match.now == before
    assert words in text(stage)
    assert f'href="rules.ipynb#tck-{rule}"' in stage.html
    assert words in stage.announcement


def test_the_die_that_was_tapped_is_the_one_kept_and_the_rest_stay_put():
    stage = Bare(position(["", ""], active="444"))
    press(stage, "die:1")
    assert [action for action in actions(stage) if action.startswith("die")] == ["die:0", "die:2"]


def test_a_name_stays_text():
    assert "&lt;b&gt;Rival" in Bare(position(["", ""])).html


@pytest.mark.parametrize("seed", range(4))
def test_under_random_tapping_the_dice_drawn_are_the_dice_in_play(seed):
    rng = random.Random(seed)
    stage = Bare(position([f"farmer,general,guard,{CHANGERS.replace(' ', ',')}", "laborer"]))
    for _ in range(400):
        stage.touch(rng.choice([*actions(stage), "die:99", "offer:-1", "use:joker", "card:", "?"]))
        state, tray = stage.match.now.state, stage.area.board.tray
        assert state.to_move is not CHANCE
        if state.over:
            break
        assert tray.faces(range(len(tray.row))) == (0,) * state.turn.cup + state.turn.active
        assert tuple(die.face for die in tray.kept) == state.turn.kept
    assert len(stage.match.steps) > 20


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
