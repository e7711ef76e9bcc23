"""CRY-14: the player chooses which cards to flip."""

from dataclasses import replace
from random import Random

import pytest

from crownbook_engine import IllegalMove, from_text, new_game
from crownbook_engine.core.words import NUMBERED
from crownbook_engine.core.work import finish
from crownbook_engine.crypt.arrange import position
from crownbook_engine.crypt.game import GAME
from crownbook_engine.crypt.model.moves import (
    DECLINE,
    PEEK,
    RECOVER,
    SHOW_IDOLS,
    Peek,
    Place,
    Reroll,
    Revive,
    ShowIdols,
    Steal,
)
from crownbook_engine.play.log import log_lines
from tests.engine import conformance
from tests.engine.crypt.inventory import inventory
from tests.engine.crypt.support import hand, play, refusal, roll

ROW = "J3 T2 t4"


def failed_roll(held):
    return play(position(ROW, (held, ""), turn=2), Place(0, 1, 5), roll(1))


def race(held="i1", rival="", **more):
    """Lay out a last turn, after which seat 0 collects two more Idols."""
    bids = {0: (0, 1, 1), 1: (0, 1, 1)}
    return position("I3 I4 t4", (held, rival), bids=bids, turn=2, collectors="B", **more)


CHOICES = {
    "reroll:5:0": (failed_roll("i1 I2"), "I1* I2 J3", "I1 I2* J3"),
    "peek:2": (position(ROW, ("M1* M2 m3", ""), collectors="B"), "M1* M2 M3*", "M1* M2* M3"),
    "steal:2:01": (
        position(ROW, ("P1 p2 P3", ""), collectors="B", stage="window"),
        "P1* P2* P3 T4",
        "P1* P2 P3* T4",
    ),
    "revive:12": (position(ROW, ("r1 r2 R3", ""), spent=[1]), "R1 R2* R3*", "R1* R2 R3*"),
    "idols:02": (race().play(RECOVER), "I1* I3 I4*", "I1 I3* I4*"),
}


@pytest.mark.parametrize("code", CHOICES)
def test_a_code_names_the_cards_and_without_them_means_the_usual_ones(code):
    state, chosen, usual = CHOICES[code]
    assert hand(play(state, state.move(code))) == chosen
    assert hand(play(state, state.move(code.rpartition(":")[0]))) == usual


@pytest.mark.parametrize("code", CHOICES)
def test_a_choice_conforms(code):
    state = CHOICES[code][0]
    states = [other for other, _, _ in CHOICES.values() if other is not state]
    for check in conformance.CHECKS[1:]:
        check(GAME, [state, *states[:1]])
    conformance.check_ledger(inventory, [state])
    conformance.check_odds(GAME, state.view(0))
    for player in GAME.bots.values():
        conformance.check_bot(player, [state])


def test_a_rival_learns_the_flipped_value_and_no_other():
    one, two = (position(ROW, (held, ""), collectors="B") for held in ("m1 m2", "m3 m2"))
    move = Peek((1,))
    assert str(move) == "Flip the second Manuscript to peek"
    assert [card.value for card in one.play(move).view(1).table.seats[0].cards] == [0, 2]
    told = [[(e.kind, e.pieces, e.facts) for e in conformance.seen(s, move, 1)] for s in (one, two)]
    assert told[0] == told[1]
    assert told[0][0][1][0].face.value == 2
    assert log_lines(GAME, one.events(move), NUMBERED) == log_lines(
        GAME, one.events(PEEK), NUMBERED
    )


def test_twin_secrets_are_both_offered_as_a_choice_would_otherwise_tell_them_apart():
    state = position("J3 T2 T3 t4", ("m2 m2", "", ""), collectors="B")
    assert [move.code for move in state.moves() if isinstance(move, Peek)] == ["peek", "peek:1"]


@pytest.mark.parametrize("hands", [("M1 M2", ""), ("m1", ""), ("M1* m2", ""), ("m1 M2",)])
def test_there_is_no_choice_without_a_spare_card_a_secret_and_a_rival(hands):
    state = position("J3 t4 T2" if len(hands) == 1 else ROW, hands, collectors="B", round=3)
    assert [move for move in state.moves() if isinstance(move, Peek)] == [PEEK]


@pytest.mark.parametrize(
    ("held", "flip", "cause"),
    [
        ("r1 R2 R3", (0,), "Choose 2 Remains"),
        ("r1 R2 R3", [0, 1], "Choose 2 Remains"),
        ("r1 R2 R3", (0, 0), "each once"),
        ("r1 R2 R3", (1, 0), "oldest first"),
        ("r1 R2 R3", (0, 3), "unflipped Remains"),
        ("r1 R2 R3", (0, True), "unflipped Remains"),
        ("r1 R2 R3", (1, 2), "if you name none"),
        ("R1 R2 R3", (0, 2), "no difference"),
    ],
)
def test_a_wrong_choice_is_refused_with_its_cause(held, flip, cause):
    with pytest.raises(IllegalMove, match=cause) as refused:
        position(ROW, (held, ""), spent=[1]).play(Revive(flip))
    assert refused.value.rule == "CRY-14"


def test_a_flipped_card_cannot_pay_again():
    assert refusal(CHOICES["peek:2"][0], Peek((0,))) == "CRY-14"


def test_idol_b_waits_for_the_choice_and_then_the_round_ends():
    state = play(race(), RECOVER)
    assert [move.code for move in state.moves()] == ["idols", "idols:01", "idols:02"]
    assert {refusal(state, move) for move in (DECLINE, RECOVER, Reroll(3), Steal(0))} == {"CRY-16"}
    assert refusal(race(), SHOW_IDOLS) == "CRY-16"
    after = play(state, ShowIdols((0, 1)))
    assert (after.stage, after.round, after.scores()[0].bonuses[0]) == ("deal", state.round + 1, 5)


def test_everyone_who_ties_for_idol_b_flips_whether_they_choose_or_not():
    bids = {0: (0, 1, 1), 1: (0, 1, 1), 2: (1, 1, 1), 3: (1, 1, 1), 4: (2, 1, 1)}
    hands = ("i1", "i1", "I2", "")
    state = position("I2 I3 I3 I4 i4 t1", hands, bids=bids, turn=3, collectors="B")
    state = play(state, RECOVER)
    assert state.to_move == 0
    state = play(state, ShowIdols((0, 1)))
    assert state.to_move == 1
    state = play(state, SHOW_IDOLS)
    assert [hand(state, seat) for seat in range(3)] == ["I1* I2* I3", "I1 I3* I4*", "I2* I4*"]
    assert [score.bonuses[0] for score in state.scores()] == [5, 5, 5, 0]


@pytest.mark.parametrize("state", [race("I1"), race(""), race(round=8)])
def test_idol_b_does_not_ask_where_nothing_is_at_stake(state):
    after = play(state, RECOVER)
    assert after.stage != "idols"
    assert hand(after).count("*") == 2


def test_a_game_from_an_older_text_flips_idol_b_without_asking():
    old = from_text(replace(race(), auto_idols=True).to_text())
    assert hand(play(old, RECOVER)) == "I1 I3* I4*"


def test_a_new_game_asks_for_idols_only_if_told_to_so_that_stored_codes_replay():
    assert new_game("crypt", collectors="B").auto_idols
    assert not new_game("crypt", collectors="B", choose_idols=True).auto_idols
    with pytest.raises(ValueError, match="True or False"):
        new_game("crypt", choose_idols="yes")


def test_a_text_cannot_ask_for_idols_that_are_not_there():
    asked = play(race(), RECOVER)
    with pytest.raises(ValueError, match="nobody has Idols to choose"):
        from_text(replace(asked, turn=1).to_text())


@pytest.mark.parametrize("code", CHOICES)
def test_the_coach_lists_a_plan_once_and_finds_no_slip_in_the_cards_chosen(code):
    state = CHOICES[code][0]
    view, adviser, move = state.view(0), GAME.adviser, state.move(code)
    assert not getattr(GAME.bots["strong"].choose(view, Random(0)), "flip", ())
    advice = finish(adviser.advise(view))
    assert not any(getattr(option.move, "flip", ()) for option in advice.choices())
    chosen, usual = (
        finish(adviser.appraise(view, advice, [m])) for m in (move, replace(move, flip=()))
    )
    assert chosen == usual
