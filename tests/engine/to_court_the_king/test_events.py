"""What moves set off, and how the log tells it."""

from crownbook_engine.core.events import Piece
from crownbook_engine.core.words import Names
from crownbook_engine.play.log import log_lines
from crownbook_engine.to_court_the_king.arrange import position
from crownbook_engine.to_court_the_king.game import GAME
from crownbook_engine.to_court_the_king.model.moves import Finish, Keep, Take
from tests.engine.conformance import check_ledger
from tests.engine.to_court_the_king.inventory import inventory
from tests.engine.to_court_the_king.support import RIVAL_WITH_QUEEN, SEVEN_DICE, alone, keeps, use


def log(state, *moves):
    events = []
    for move in moves:
        check_ledger(inventory, [state])
        events += state.events(move)
        state = state.play(move)
    return log_lines(GAME, events, Names(("Ann", "Bo"), you=0))


def test_dice_kept_one_after_another_share_a_line():
    moves = Keep(2), Keep(6), use("guard", "", "2"), *keeps("21"), Finish(), Take("farmer")
    assert log(alone("guard", active="621"), *moves) == [
        "You kept 2-6.",
        "You used the Guard to add a 2.",
        "You kept 1-2.",
        "You took the Farmer with 6-2-2-1.",
    ]


def test_the_end_is_told_in_order():
    state = position(["", SEVEN_DICE], seat=1, kept="7x2")
    assert log(state, Finish(), Take("king")) == [
        "Bo took the King and the Queen. The mark is 7×2.",
        "The final round begins. Bo has the marker.",
        "You have too few dice to reach the mark.",
        "Bo holds the King and wins.",
    ]


def test_the_king_goes_from_hand_to_hand_only_for_a_stronger_result():
    def challenge(kept):
        return position([SEVEN_DICE, RIVAL_WITH_QUEEN], king=1, mark=(7, 2), final=True, kept=kept)

    king = Piece("card:king", "hand:1", "hand:0", "king")
    assert challenge("7x3").events(Finish())[0].pieces == (king,)
    assert log(challenge("7x3"), Finish()) == ["You made 7×3 and took the King."]
    assert log(challenge("7x2"), Finish())[0] == "You made 7×2 and fell short of 7×3."
