"""Each numbered rule. The id in a test's name is the rule that it checks."""

from dataclasses import replace
from fractions import Fraction

import pytest

from crownbook_engine import CHANCE, new_game
from crownbook_engine.core.reading import read_dice
from crownbook_engine.to_court_the_king.arrange import position
from crownbook_engine.to_court_the_king.model.costs import strength
from crownbook_engine.to_court_the_king.model.moves import (
    Finish,
    Keep,
    Pass,
    Roll,
    Rolled,
    Take,
    Use,
)
from crownbook_engine.to_court_the_king.model.pieces import CARDS, FOR_SALE
from crownbook_engine.to_court_the_king.words.names import ITALIAN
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


def game(players, **options):
    return new_game("to_court_the_king", players=players, **options)


def seats_of_turns(state, turns):
    order = ""
    for _ in range(turns):
        order += "ABCDE"[state.to_move]
        state = play(ends_on(state, "124"), Pass())
    return order


def final(hands, seat, king, mark, marker=0):
    return position(hands, seat=seat, marker=marker, king=king, mark=mark, final=True)


def test_tck_1_sixty_cards_fair_dice_and_no_secrets():
    state = game(5)
    assert sum(map(state.left, [*FOR_SALE, "queen"])) == 60
    last_die = play(alone(kept="12", active="3", may_roll=True), Roll())
    assert last_die.chances() == [(Rolled((face,)), Fraction(1, 6)) for face in range(1, 7)]
    assert all(state.view(seat).state == state for seat in range(5))


@pytest.mark.parametrize(
    ("players", "by_tier", "total"),
    [
        (2, (2, 2, 1, 1, 1, 1), 25),
        (3, (3, 2, 2, 2, 2, 1), 37),
        (4, (4, 3, 3, 2, 2, 1), 46),
        (5, (5, 4, 3, 3, 3, 1), 60),
    ],
)
def test_tck_2_the_display(players, by_tier, total):
    stock = {card: game(players).left(card) for card in [*FOR_SALE, "queen"]}
    assert stock == {card: by_tier[CARDS[card].tier] for card in stock}
    assert sum(stock.values()) == total


def test_tck_3_no_cards_and_any_first_player():
    assert game(3).hands == ((), (), ())
    assert [game(3, first=seat).to_move for seat in range(3)] == [0, 1, 2]
    assert seats_of_turns(game(3, first=1), 3) == "BCA"


def test_tck_4_spare_dice_spoil_only_odd_and_even():
    assert offered(with_result(alone(), "1-1-3")) == {"fool", "farmer", "serving_maid"}
    assert offered(with_result(alone(), "1-1-3-4")) == {"fool", "farmer"}
    assert offered(with_result(alone(), "1-1-3-4-6")) == {"fool", "farmer", "laborer"}
    assert broken_rule(with_result(alone(), "1-1-3-4"), Take("serving_maid")) == "TCK-4"


def test_tck_5_groups_share_a_face_but_no_die():
    assert "astronomer" in offered(with_result(alone(), "4444"))
    assert broken_rule(with_result(alone(), "4441"), Take("astronomer")) == "TCK-5"
    assert broken_rule(with_result(alone(), "44441"), Take("noblewoman")) == "TCK-5"
    assert broken_rule(with_result(alone(), "444441"), Take("nobleman")) == "TCK-5"


@pytest.mark.parametrize(
    "move",
    [
        Use("noblewoman", (6,), (6,)),
        Use("noblewoman", (6,), (1,)),
        Use("noblewoman", (4, 6), (5, 7)),
        Use("nobleman", (5,), (6,)),
        Use("nobleman", (6,), (2,)),
        Use("serving_maid", (4,), (7,)),
        Use("serving_maid", (6,), (1,)),
        Use("philosopher", (4, 5), (2, 7)),
        Use("magician", (4,), (0,)),
    ],
    ids=str,
)
def test_tck_6_faces_neither_clip_nor_wrap(move):
    assert broken_rule(alone(move.card, active="654"), move) == "TCK-6"


@pytest.mark.parametrize(
    ("cards", "dice"),
    [("", 3), ("farmer", 4), ("general", 5), ("2 charlatans, farmer, general, guard", 8)],
)
def test_tck_7_every_start_die_is_rolled(cards, dice):
    state = alone(cards)
    assert len(play(state, *rolls(f"{dice}x2")).turn.active) == dice
    assert broken_rule(state, Keep(2)) == "TCK-7"
    assert broken_rule(state, Use("farmer")) == "TCK-7"
    assert broken_rule(play(state, Roll()), Rolled((2,) * (dice - 1))) == "TCK-8"


def test_tck_8_keep_before_rolling_and_keep_all_before_finishing():
    state = play(alone(), *rolls("652"))
    assert state.moves() == [Keep(6), Keep(5), Keep(2)]
    assert {broken_rule(state, move) for move in (Roll(), Finish(), Keep(3))} == {"TCK-8"}
    state = play(state, Keep(6))
    assert state.moves() == [Keep(5), Keep(2), Roll()]
    state = play(state, *rolls("11"))
    assert state.moves() == [Keep(1)]
    state = play(state, *keeps("11"))
    assert state.moves() == [Finish()]
    assert broken_rule(state, Roll()) == "TCK-8"


def test_tck_9_cards_work_once_a_turn_from_the_next_turn():
    state = play(position(["", "guard"], seat=1), *rolls("222"), use("guard", new="2"))
    assert broken_rule(state, use("guard", new="2")) == "TCK-9"
    assert broken_rule(state, use("hunter", new="3")) == "TCK-9"
    state = play(state, *keeps("2222"), Finish(), Take("hunter"))
    assert (state.to_move, state.moves()) == (1, [Roll(), Use("guard"), Use("hunter")])
    assert ends_on(state, "124").turn.kept == (1, 2, 4)


@pytest.mark.parametrize("move", [use("magician", "6", "1"), use("fool", "6")], ids=str)
def test_tck_10_kept_dice_are_fixed(move):
    state = alone("magician, fool", kept="6", active="52", may_roll=True)
    assert broken_rule(state, move) == "TCK-10"
    assert play(state, *rolls("11")).turn.kept == (6,)


def test_tck_11_an_added_die_is_ordinary_and_lasts_one_turn():
    state = play(position(["", "guard, magician"], seat=1), *rolls("654"), use("guard", new="2"))
    assert play(state, use("magician", "2", "6")).turn.active == (4, 5, 6, 6)
    assert play(state, Keep(6), Roll()).turn.cup == 3
    assert Roll() in play(state, Keep(2)).moves()
    again = play(state, *keeps("6542"), Finish(), Pass())
    assert (again.seat, again.turn.cup) == (1, 3)


def test_tck_12_one_card_that_is_earned_and_not_yet_owned():
    assert broken_rule(alone(active="555"), Take("farmer")) == "TCK-12"
    state = ends_on(alone("guard"), "555")
    assert broken_rule(state, Take("guard")) == "TCK-12"
    assert broken_rule(state, use("guard", new="2")) == "TCK-12"
    state = play(state, Take("farmer"))
    assert (state.hands, state.to_move) == ((("farmer", "guard"), ()), 1)


def test_tck_13_no_restocking():
    state = ends_on(position(["", "", "farmer"]), "112")
    state = ends_on(play(state, Take("farmer")), "112")
    assert broken_rule(state, Take("farmer")) == "TCK-13"
    assert play(ends_on(play(state, Pass()), "1122"), Pass()).left("farmer") == 0


def test_tck_14_fool_and_charlatan():
    assert broken_rule(ends_on(alone(), "124"), Take("charlatan")) == "TCK-14"
    state = ends_on(position(["", "fool"], seat=1), "124")
    assert broken_rule(state, Take("fool")) == "TCK-14"
    state = play(state, Take("charlatan"))
    assert (state.hand, state.turn.ready, state.turn.cup) == (("charlatan",), (), 4)
    assert offered(ends_on(state, "1234")) == {"fool"}
    second = play(ends_on(alone("fool, charlatan"), "1234"), Take("charlatan"))
    assert second.hands[0] == ("charlatan", "charlatan")


def test_tck_15_one_turn_each_clockwise():
    assert seats_of_turns(game(5, first=3), 5) == "DEABC"


def test_tck_16_the_marker_moves_anticlockwise():
    assert seats_of_turns(game(4), 16) == "ABCD" + "DABC" + "CDAB" + "BCDA"
    assert seats_of_turns(game(2), 6) == "AB" + "BA" + "AB"


def test_tck_17_the_king_is_optional_and_brings_the_queen():
    state = ends_on(alone(SEVEN_DICE), "7x2")
    assert broken_rule(state, Take("queen")) == "TCK-17"
    crowned = play(state, Take("king"))
    assert (crowned.king, crowned.queen) == (0, 0)
    assert play(ends_on(position(["", SEVEN_DICE], seat=1), "7x2"), Take("knight")).final is False


def test_tck_18_count_then_face_and_nothing_else():
    assert strength(read_dice("2-2-2-6-6")) == strength(read_dice("2-2-2-1")) == (3, 2)
    assert strength(read_dice("2-2-5-5")) == (2, 5)
    assert play(ends_on(alone(f"{SEVEN_DICE}, charlatan"), "7x2 6"), Take("king")).mark == (7, 2)


def test_tck_19_the_round_is_completed():
    state = position(["", SEVEN_DICE, SEVEN_DICE], seat=1)
    state = ends_on(play(ends_on(state, "7x2"), Take("king")), "7x6")
    assert broken_rule(state, Take("king")) == "TCK-19"
    state = play(state, Take("knight"))
    assert (state.king, state.mark, "knight" in state.hands[2]) == (1, (7, 2), True)


def test_tck_20_the_final_round_has_the_queen_last_and_no_buying():
    state = position([f"{SEVEN_DICE}, queen", SEVEN_DICE, ""], seat=2, king=0, mark=(7, 2))
    state = play(ends_on(state, "124"), Pass())
    assert (state.final, state.marker, state.order()) == (True, 2, [2, 1, 0])
    assert broken_rule(play(state, *rolls("7x1"), *keeps("7x1")), Take("guard")) == "TCK-20"


@pytest.mark.parametrize(
    ("result", "king", "mark"), [("7x4", 0, (7, 4)), ("7x3", 2, (7, 3)), ("6x6 1", 2, (7, 3))]
)
def test_tck_21_only_a_stronger_result_takes_the_king(result, king, mark):
    hands = [SEVEN_DICE, SEVEN_DICE, "charlatan, guard, hunter, knight, queen"]
    state = ends_on(final(hands, seat=0, king=2, mark=(7, 3)), result)
    assert (state.king, state.mark, state.queen, state.to_move) == (king, mark, 2, 1)


@pytest.mark.parametrize(("result", "king"), [("7x5", 1), ("7x4", 1), ("7x3", 0)])
def test_tck_22_the_queen_needs_only_to_equal(result, king):
    state = final([SEVEN_DICE, f"{SEVEN_DICE}, queen", ""], seat=1, king=0, mark=(7, 4))
    assert ends_on(state, result).king == king


def test_tck_23_the_holder_wins_alone_and_play_stops():
    state = final([SEVEN_DICE, f"{SEVEN_DICE}, queen", ""], seat=1, king=0, mark=(7, 4))
    assert state.winners == ()
    state = ends_on(state, "7x3")
    assert (state.winners, state.to_move, state.moves()) == ((0,), None, [])
    assert broken_rule(state, Roll()) == "TCK-23"


@pytest.mark.parametrize(
    ("cards", "to_move"), [("farmer, guard, laborer, hunter", 1), ("farmer, guard, laborer", None)]
)
def test_tck_24_skip_who_lacks_the_dice_and_a_queen_who_kept_the_king(cards, to_move):
    state = position([f"{SEVEN_DICE}, queen", cards], seat=1, king=0, mark=(7, 6))
    state = play(ends_on(state, "1245"), Pass())
    assert state.to_move == to_move
    assert state.winners == ((0,) if to_move is None else ())


@pytest.mark.parametrize(
    ("card", "italian", "tier", "passes", "fails"),
    [
        ("farmer", "Contadino", 1, "113", "123"),
        ("serving_maid", "Domestica", 1, "135", "1352"),
        ("philosopher", "Filosofo", 1, "246", "2461"),
        ("laborer", "Artigiano", 1, "654", "653"),
        ("guard", "Guardiano", 1, "111", "1122"),
        ("hunter", "Cacciatore", 2, "1111", "111222"),
        ("astronomer", "Astronomo", 2, "1166", "1116"),
        ("merchant", "Mercante", 2, "6653", "6652"),
        ("noblewoman", "Dama di Corte", 3, "11166", "116655"),
        ("pawn_broker", "Banchiere", 3, "66666", "66665"),
        ("knight", "Cavaliere", 3, "11111", "11112"),
        ("magician", "Stregone", 3, "12345", "12346"),
        ("magician", "Stregone", 3, "23456", "13456"),
        ("alchemist", "Alchimista", 4, "123456", "123455"),
        ("bishop", "Vescovo", 4, "112233", "112234"),
        ("nobleman", "Nobiluomo", 4, "111222", "111122"),
        ("general", "Comandante", 4, "111111", "111112"),
        ("king", "Re", 5, "1111111", "1111112"),
    ],
)
def test_each_cards_cost(card, italian, tier, passes, fails):
    assert (ITALIAN[card], CARDS[card].tier) == (italian, tier)
    assert card in offered(with_result(alone(), passes))
    assert card not in offered(with_result(alone(), fails))


@pytest.mark.parametrize(
    ("card", "active", "after"),
    [
        ("laborer", 66, {661}),
        ("guard", 66, {662}),
        ("hunter", 66, {663}),
        ("pawn_broker", 66, {664}),
        ("knight", 66, {665}),
        ("bishop", 66, {666}),
        ("queen", 66, {661, 662, 663, 664, 665, 666}),
        ("serving_maid", 51, {61, 52, 53, 54}),
        ("philosopher", 51, {42, 33}),
        ("astronomer", 51, {41, 54}),
        ("noblewoman", 51, {61, 52, 62}),
        ("nobleman", 42, {62, 44, 64}),
        ("magician", 66, {61, 62, 63, 64, 65}),
        ("philosopher", 411, {321}),
        ("alchemist", 411, {321, 222}),
    ],
)
def test_each_cards_ability(card, active, after):
    state = alone()
    turn = state.turn._replace(
        stage="choosing", ready=(card,), cup=0, active=read_dice(active), kept=(4,)
    )
    assert reachable(replace(state, turn=turn), card) == after


@pytest.mark.parametrize(("card", "choices"), [("fool", [2, 5]), ("merchant", [2, 5, 52, 55, 552])])
def test_each_reroll(card, choices):
    state = alone(card, active="552")
    uses = {move for move in state.moves() if isinstance(move, Use)}
    assert uses == {use(card, old) for old in choices}
    for move in uses:
        after = play(state, move)
        assert (after.to_move, after.turn.cup) == (CHANCE, len(move.old))
