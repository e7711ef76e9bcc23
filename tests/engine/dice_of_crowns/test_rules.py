"""The rules for two to six players, and the rulings on them."""

from fractions import Fraction

import pytest

from crownbook_engine import CHANCE, new_game
from crownbook_engine.dice_of_crowns.arrange import position
from crownbook_engine.dice_of_crowns.model.moves import (
    BOTH,
    SCROLLS,
    SKULLS,
    AcceptBetrayal,
    Claim,
    GiveDaggers,
    PassScroll,
    PlaceDagger,
    Reroll,
    Revenge,
    Roll,
    Rolled,
    SpendFate,
    Stop,
    TakeCrown,
    TakeFate,
)
from crownbook_engine.dice_of_crowns.model.pieces import Faces, outcomes
from tests.engine.dice_of_crowns.support import (
    EVERYTHING,
    GAME,
    broken_rule,
    held,
    play,
    told,
    wandered,
)


def test_doc_1_the_die_and_the_check_value():
    one = {faces.letters: chance * 6 for faces, chance in outcomes(1)}
    assert one == {"C": 1, "D": 1, "K": 2, "S": 2}
    rolls = play(position(), Roll()).chances()
    assert sum(p for roll, p in rolls if roll.faces.daggers >= 3) == Fraction(331, 3456)
    assert sum(p for roll, p in rolls if roll.faces.crowns >= 3) == Fraction(331, 3456)


@pytest.mark.parametrize("players", range(2, 7))
def test_doc_2_set_up_and_clockwise_turns(players):
    state = new_game(GAME, players, first=players - 1)
    assert (state.tokens, state.pool, state.to_move) == ((0,) * players, 7, players - 1)
    assert play(state, Roll(), "DDDKKKK").to_move == 0


def test_doc_3_no_die_is_lost_or_gained():
    for state in wandered(4, **EVERYTHING):
        assert state.pool == 0 or (state.stage in {"opening", "over"} and state.pool > 0)
    assert broken_rule(play(position(), Roll()), "CCC") == "DOC-3"


def test_doc_4_held_dice_lock_and_the_pool_is_rolled():
    state = position(3, held=["CD", "C", ""])
    assert (state.hand.letters, state.moves()) == ("CD", [Roll()])
    assert broken_rule(state, Stop()) == "DOC-4"
    state = play(state, Roll())
    assert (state.in_air, state.roller, held(state)) == (4, 0, ["", "C", ""])


def test_doc_5_scrolls_go_to_rivals_and_are_rolled_once():
    state = position(rolled="KKKSSSS")
    assert (state.to_move, state.roller, state.in_air) == (CHANCE, 1, 4)
    assert broken_rule(state, "CC") == broken_rule(state, Stop()) == "DOC-5"
    state = play(state, "CDKS")
    assert (state.hand.letters, held(state), state.stage) == ("KKKKS", ["", "CD"], "choosing")
    assert broken_rule(state, PassScroll(1)) == "DOC-5"


@pytest.mark.parametrize("move", [PassScroll(0), PassScroll(3), PassScroll(True), Stop(), SKULLS])
def test_doc_5_a_scroll_must_go_to_a_rival_first(move):
    assert broken_rule(position(3, rolled="CCCKKKS"), move) == "DOC-5"


@pytest.mark.parametrize(
    ("roll", "before", "after"), [("DDDKKKK", 1, 1), ("DDDDDDK", 1, 1), ("DDDDDDD", 0, 0)]
)
def test_doc_6_three_daggers_end_the_turn(roll, before, after):
    state = position(rolled=roll, tokens=[before, 0])
    assert (state.tokens, state.seat, state.stage) == ((after, 0), 1, "opening")


def test_doc_7_whole_groups_are_rerolled():
    state = position(hand="CDKKSSS")
    assert state.moves() == [Stop(), SKULLS, SCROLLS, BOTH]
    after = [play(state, move) for move in (SKULLS, SCROLLS, BOTH)]
    assert [(s.hand.letters, s.in_air) for s in after] == [("CDSSS", 2), ("CDKK", 3), ("CD", 5)]
    assert play(after[0], "KS").roller == 1
    assert position(hand="CCCCCDD").moves() == [Stop()]
    for move in (SCROLLS, BOTH, Roll(), Reroll("daggers")):
        assert broken_rule(position(hand="CDKKKKK"), move) == "DOC-7"


@pytest.mark.parametrize(
    ("hand", "tokens"),
    [
        ("CCKKKKS", (0, 1)),
        ("CCCDDKS", (1, 1)),
        ("DDKKKKK", (1, 1)),
        ("KKKKKKS", (1, 1)),
        ("CCCCCCC", (2, 1)),
        ("KKKKKKK", (2, 0)),
        ("SSSSSSS", (0, 1)),
    ],
)
def test_doc_8_rewards(hand, tokens):
    assert play(position(hand=hand, tokens=[0, 1]), Stop()).tokens == tokens


def test_doc_8_seven_skulls_choose_whom_to_rob():
    state = play(position(4, hand="KKKKKKK", tokens=[0, 1, 0, 2]), Stop())
    assert state.moves() == [Claim(1), Claim(3)]
    assert {broken_rule(state, move) for move in (Claim(), Claim(2), SKULLS)} == {"DOC-8"}
    assert play(state, Claim(3)).tokens == (2, 1, 0, 1)


def test_doc_9_the_hand_goes_to_the_pool():
    state = play(position(3, hand="CCCDKS", held=["", "", "D"]), Stop())
    assert (state.pool, state.hand.size, held(state)) == (6, 0, ["", "", "D"])


def test_doc_10_the_messenger_bars_daggers_for_the_turn():
    state = position(3, rolled="SSSSSSS", dagger_passing=True)
    state = play(state, *[PassScroll(1)] * 7, "KKKKKKS", SCROLLS, "S", PassScroll(1), "D")
    assert state.moves() == [PlaceDagger(1), PlaceDagger(2)]
    assert broken_rule(state, PlaceDagger(0)) == "DOC-10"
    assert not play(state, PlaceDagger(2), Stop()).messenger
    assert held(play(position(rolled="SSSSSSS", dagger_passing=True), "DDKKKKK")) == ["", "DD"]


def test_doc_11_three_tokens_win_at_once():
    state = play(position(3, seat=1, hand="CCCCCCC", tokens=[2, 2, 2]), Stop())
    assert (state.winners, state.to_move, state.tokens) == ((1,), None, (2, 4, 2))
    assert broken_rule(state, Roll()) == "DOC-11"


def test_doc_12_the_long_game_takes_five():
    ends = [play(position(hand="CCCKKKK", tokens=[n, 0], long_game=True), Stop()) for n in (3, 4)]
    assert [state.winners for state in ends] == [(), (0,)]
    assert broken_rule(ends[1], Roll()) == "DOC-12"


def test_doc_13_revenge_is_a_choice_with_four_to_six_daggers():
    state = position(3, rolled="CCCDDDD", revenge=True)
    assert state.moves() == [Revenge(1), Revenge(2), Revenge(None)]
    assert (broken_rule(state, Revenge(0)), broken_rule(state, Stop())) == ("DOC-13", "DOC-6")
    assert (play(state, Revenge(None)).pool, play(state, Revenge(2)).tokens) == (7, (0, 0, 0))
    for roll in ("DDDKKKK", "DDDDDDD"):
        assert position(rolled=roll, revenge=True).stage == "opening"


@pytest.mark.parametrize(("hand", "fate"), [("CCKKSSS", 0), ("CCKKKSS", 1), ("CCKKKKS", 2)])
def test_doc_14_skulls_earn_fate(hand, fate):
    assert play(position(hand=hand, fate_tokens=True), Stop()).seats[0][:2] == (0, fate)


def test_doc_15_fate_rerolls_one_die():
    state = position(3, hand="CCDKS", held=["", "", "CD"], fate=[3, 1, 0], fate_tokens=True)
    mine = play(state, SpendFate("crown"))
    assert (mine.hand.letters, mine.in_air, mine.fate_left) == ("CDKS", 1, 7)
    assert play(mine, "S").stage == "passing"
    theirs = play(state, SpendFate("crown", 2))
    assert (theirs.roller, theirs.seats[0].fate) == (2, 1)
    assert held(play(theirs, "D")) == ["", "", "DD"]
    after = play(theirs, "S")
    assert (after.hand.letters, after.stage) == ("CCDKSS", "choosing")
    wrong = [(after, SpendFate("dagger", 2)), (state, SpendFate("crown", 1))]
    wrong += [(play(mine, "S"), SpendFate("crown")), (play(mine, "C", Stop()), SpendFate("crown"))]
    assert {broken_rule(*pair) for pair in wrong} == {"DOC-15"}


@pytest.mark.parametrize(
    ("hand", "before", "after", "crown"),
    [("CCCKKKK", 3, 4, None), ("CCCKKKK", 4, 4, 0), ("CCCCCCC", 3, 4, 0), ("CCCCCCC", 2, 4, None)],
)
def test_doc_16_a_fifth_token_is_the_crown(hand, before, after, crown):
    state = play(position(hand=hand, tokens=[before, 0], crown_defence=True), Stop())
    assert (state.tokens, state.crown, state.winners) == ((after, 0), crown, ())


@pytest.mark.parametrize("hand", ["CCCCCCC", "KKKKKKK"])
def test_doc_17_sevens_may_seize_a_rivals_crown(hand):
    state = play(position(hand=hand, tokens=[0, 4], crown=1, crown_defence=True), Stop())
    seized = play(state, TakeCrown())
    assert (seized.crown, seized.tokens) == (0, (0, 4))
    assert play(state, state.moves()[0]).crown == 1
    assert play(position(hand=hand, crown_defence=True), Stop()).crown is None


def test_doc_18_a_safe_stop_defends_the_crown():
    state = position(crown=0, crown_defence=True)
    assert broken_rule(state, Stop()) == "DOC-4"
    state = play(state, Roll(), "CDDKKKK", Stop())
    assert (state.winners, broken_rule(state, Roll())) == ((0,), "DOC-18")


@pytest.mark.parametrize(("roll", "crown"), [("DDDKKKK", 0), ("DDDDDDD", None)])
def test_doc_19_only_seven_daggers_lose_the_crown(roll, crown):
    state = position(rolled=roll, crown=0, tokens=[4, 0], crown_defence=True)
    assert (state.crown, state.tokens, state.winners) == (crown, (4, 0), ())


def test_doc_20_rivals_roll_and_give_in_clockwise_order():
    state = position(3, seat=1, rolled="CCKKSSS", dagger_passing=True)
    state = play(state, PassScroll(0), PassScroll(2), PassScroll(2), "DD")
    assert (state.to_move, set(state.moves())) == (2, set(map(PlaceDagger, range(3))))
    assert broken_rule(state, PlaceDagger(3)) == broken_rule(state, Stop()) == "DOC-20"
    state = play(state, PlaceDagger(1), PlaceDagger(0))
    assert (state.hand.letters, held(state), state.roller) == ("CCDKK", ["D", "", ""], 0)


@pytest.mark.parametrize(
    ("move", "rule"),
    [
        (Revenge(1), "DOC-13"),
        (TakeFate(), "DOC-14"),
        (SpendFate("skull"), "DOC-15"),
        (TakeCrown(), "DOC-17"),
        (PlaceDagger(1), "DOC-20"),
        (GiveDaggers(1), "DOC-22"),
        (AcceptBetrayal(), "DOC-6"),
        (Claim(), "DOC-8"),
        (Rolled(Faces()), "DOC-7"),
        (Rolled((0, 0, 7, 0)), "DOC-7"),
    ],
)
@pytest.mark.parametrize("options", [{}, EVERYTHING])
def test_a_move_out_of_place_names_its_own_rule(move, rule, options):
    assert broken_rule(position(hand="CDKKKKS", **options), move) == rule


def test_r1_the_rival_holds_a_dagger_that_they_roll():
    assert held(play(position(rolled="CCKKKKS"), "D")) == ["", "D"]


def test_r2_scrolls_are_settled_before_the_betrayal():
    assert position(3, rolled="DDDKKKS").stage == "passing"


def test_r3_daggers_beat_crowns_and_old_tokens_are_safe():
    assert position(rolled="CCCDDDK", tokens=[2, 0]).tokens == (2, 0)


def test_r4_only_the_hand_at_the_stop_pays():
    assert play(position(hand="CKKKKKS"), SKULLS, "CDKKK", Stop()).tokens == (0, 0)


def test_r5_six_crowns_pay_once():
    assert play(position(hand="CCCCCCK"), Stop()).tokens == (1, 0)


def test_r6_seven_skulls_with_nobody_to_rob_pay_one():
    assert play(position(3, hand="KKKKKKK"), Stop()).tokens == (1, 0, 0)


def test_r7_seven_daggers_cost_a_token():
    assert position(rolled="DDDDDDD", tokens=[2, 1]).tokens == (1, 1)


def test_r8_held_dice_count_on_their_holders_turn_after_the_roll():
    state = play(position(hand="CCKK", held=["", "DDD"]), Stop())
    assert (state.seat, state.moves()) == (1, [Roll()])
    assert play(state, Roll(), "CCCC").tokens == (0, 0)
    assert play(position(held=["CCC", ""]), Roll(), "KKKK", Stop()).tokens == (1, 0)


def test_r9_scrolls_may_be_split():
    state = play(position(3, rolled="KKKKKSS"), PassScroll(2), PassScroll(1), "C", "D")
    assert held(state) == ["", "C", "D"]


def test_r10_an_empty_pool_is_not_rolled():
    state = play(position(3, held=["CCC", "CD", "DD"]), Roll())
    assert state.moves() == [Stop()]
    assert told(position(held=["CCCCDDD", ""]), Roll())[1].facts["ending"] == "betrayal"


@pytest.mark.parametrize(("others", "taken"), [(9, 1), (10, 0)])
def test_r11_fate_tokens_run_out(others, taken):
    state = play(position(hand="CCKKKKS", fate=[0, others], fate_tokens=True), Stop())
    assert state.seats[0].fate == taken


def test_r12_the_messenger_comes_on_a_reroll_and_needs_no_option():
    state = play(position(hand="KKKKKKS"), BOTH, "SSSSSSS")
    assert (state.messenger, state.roller) == (True, 1)
    assert not position(rolled="KSSSSSS").messenger


def test_r13_revenge_gives_only_the_surplus():
    assert held(play(position(3, rolled="DDDDDDK", revenge=True), Revenge(2))) == ["", "", "DDD"]


def test_r14_fate_replaces_the_claim():
    state = play(position(hand="CCKKKKK", fate_tokens=True), Stop())
    assert [play(state, move).seats[0][:2] for move in state.moves()] == [(1, 0), (0, 2)]


def test_r15_fate_can_undo_a_third_dagger():
    state = position(rolled="CCDDDKK", fate=[1, 0], fate_tokens=True)
    assert broken_rule(state, Stop()) == broken_rule(state, SKULLS) == "DOC-6"
    assert play(state, SpendFate("dagger"), "K").stage == "choosing"
    assert play(state, SpendFate("dagger"), "D").seat == 1
    assert play(state, AcceptBetrayal()).seats[0].fate == 1


def test_r16_a_stolen_fifth_token_takes_the_crown():
    state = play(position(hand="KKKKKKK", tokens=[3, 2], crown_defence=True), Stop())
    assert (state.tokens, state.crown) == ((4, 1), 0)


def test_r17_losing_a_token_does_not_stop_the_defence():
    state = position(hand="KKKKKKK", tokens=[0, 4], crown=1, crown_defence=True)
    state = play(state, Stop(), Claim(1), Roll(), "CCDDKKK", Stop())
    assert (state.tokens, state.winners) == ((2, 3), (1,))
