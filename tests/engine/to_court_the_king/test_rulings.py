"""Each ruling. The id in a test's name is the ruling that it checks."""

import pytest

from crownbook_engine.to_court_the_king.arrange import position
from crownbook_engine.to_court_the_king.model.moves import (
    Finish,
    Keep,
    Pass,
    Roll,
    Rolled,
    Take,
    Use,
)
from crownbook_engine.to_court_the_king.model.pieces import CARDS, most_dice
from tests.engine.to_court_the_king.support import (
    SEVEN_DICE,
    alone,
    broken_rule,
    ends_on,
    keeps,
    offered,
    play,
    reachable,
    rolls,
    use,
    with_result,
)


def test_r1_only_add_cards_work_before_the_first_roll():
    state = alone("guard, magician, fool")
    assert state.moves() == [Roll(), Use("guard")]
    assert play(state, Use("guard"), *rolls("6666")).turn.active == (6, 6, 6, 6)
    for move in (use("guard", new="2"), Use("magician"), Use("fool")):
        assert broken_rule(state, move) == "TCK-7"
    assert broken_rule(play(state, Use("guard")), Keep(2)) == "TCK-7"


def test_r2_the_astronomer_copies_a_die_just_kept():
    state = play(alone("astronomer", active="652"), Keep(6), use("astronomer", "2", "6"))
    assert state.turn.active == (5, 6)
    assert Roll() in state.moves()


def test_r3_an_add_card_works_after_every_die_is_kept():
    state = play(alone("guard", active="652"), *keeps("652"), use("guard", new="2"))
    assert state.moves() == [Keep(2), Roll()]


@pytest.mark.parametrize("card", ["fool", "merchant"])
def test_r4_a_reroll_leaves_the_duty_to_keep_as_it_was(card):
    state, reroll = alone(card, active="652"), (use(card, "2"), Rolled((1,)))
    assert play(state, *reroll).moves() == [Keep(6), Keep(5), Keep(1)]
    assert play(state, Keep(6), *reroll).moves() == [Keep(5), Keep(1), Roll()]


def test_r5_a_roll_takes_every_active_die():
    state = play(alone("farmer", active="6542"), Keep(6), Roll())
    assert (state.turn.active, state.turn.cup) == ((), 3)
    assert broken_rule(state, Rolled((1, 1))) == "TCK-8"


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_r6_twelve_dice_are_no_limit(players):
    adds = ["laborer", "guard", "hunter", "pawn_broker", "knight", "bishop", "queen"]
    hands = [[*adds, "farmer", "general", f"{players} charlatans"], *[""] * (players - 1)]
    state = position(hands, seat=1, king=0, mark=(7, 1))
    assert most_dice(state.hands[0]) == 13 + players
    state = play(position([hands[0][:6] + hands[0][7:], *hands[1:]]), *map(Use, adds[:6]))
    assert len(play(state, *rolls(f"{12 + players}x1")).turn.active) == 12 + players


def test_r7_flipping_leaves_the_pile_of_fools_alone():
    state = ends_on(position(["fool", "", ""]), "124")
    assert state.left("fool") == play(state, Take("charlatan")).left("fool") == 2
    assert offered(ends_on(position(["fool", "fool"]), "124")) == {"charlatan"}


def test_r8_no_card_need_be_taken():
    assert play(ends_on(alone("fool"), "555"), Pass()).hands == (("fool",), ())
    assert ends_on(position(["", "fool, charlatan"]), "124").moves() == [Pass()]


def test_r9_the_kings_price_stands_at_full_strength():
    assert play(ends_on(alone(f"{SEVEN_DICE}, charlatan"), "8x2"), Take("king")).mark == (8, 2)


def test_r10_an_unbeaten_queen_wins_without_rolling():
    hands = [f"{SEVEN_DICE}, queen", SEVEN_DICE, ""]
    state = position(hands, seat=1, king=0, mark=(7, 2), final=True, marker=2)
    assert ends_on(state, "7x2").winners == (0,)


def test_r11_the_marker_on_the_queen_opens_with_the_next_seat():
    state = ends_on(position([SEVEN_DICE, "", SEVEN_DICE], seat=2), "7x1")
    state = play(state, Take("king"))
    assert (state.marker, state.order(), state.to_move) == (2, [0, 1, 2], 0)


def test_r12_a_final_turn_ends_with_no_purchase():
    hands = [SEVEN_DICE, f"{SEVEN_DICE}, queen", ""]
    state = position(hands, king=1, mark=(7, 1), final=True)
    after = ends_on(state, "7x2")
    assert (after.hands, after.to_move, after.turn.stage) == (state.hands, 1, "opening")


def test_r13_a_first_card_may_come_from_any_tier():
    assert "general" in offered(with_result(alone(), "6x1"))
    assert max(CARDS[card].tier for card in offered(with_result(alone(), "6666"))) == 2


def test_r14_a_change_must_change_something():
    state = alone("magician, astronomer, philosopher, alchemist, merchant", active="531")
    idle = [use("magician", "5", "5"), use("philosopher", "51", "51"), use("merchant")]
    idle += [use("astronomer", "5", "3"), Use("philosopher", (5, 1), (1, 5))]
    assert {broken_rule(state, move) for move in idle} == {"TCK-9"}
    two_left = play(state, Keep(3))
    assert reachable(two_left, "alchemist") == {42, 33}
    one_left = play(two_left, Keep(5))
    assert reachable(one_left, "alchemist") == reachable(one_left, "philosopher") == set()


def test_r15_the_guard_adds_the_two_and_the_laborer_cannot():
    state = alone("laborer, guard", active="533")
    assert broken_rule(state, use("laborer", new="2")) == "TCK-9"
    assert play(state, use("guard", new="2")).turn.active == (2, 3, 3, 5)


def test_r16_the_order_of_the_rulebooks_final_round():
    state = position(["", f"{SEVEN_DICE}, queen", "", ""], seat=3, king=1, mark=(7, 2))
    assert play(ends_on(state, "124"), Pass()).order() == [3, 0, 2, 1]


def test_r17_three_fives_also_buy_the_serving_maid_or_the_fool():
    state = play(alone(active="555"), *keeps("555"), Finish())
    assert {"serving_maid", "fool"} <= offered(state)
