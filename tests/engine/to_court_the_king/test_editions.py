"""The English edition: no card before the first roll (R1), and unlimited Fools (R7)."""

from dataclasses import replace
from fractions import Fraction
from functools import cache
from math import inf
from random import Random

import pytest

from crownbook_engine import IllegalMove, bot, duel, from_text, new_game, odds
from crownbook_engine.core.dice import outcomes
from crownbook_engine.core.work import finish
from crownbook_engine.to_court_the_king import chance
from crownbook_engine.to_court_the_king.analysis.adviser import ToCourtAdviser
from crownbook_engine.to_court_the_king.analysis.final_round import exact_chances
from crownbook_engine.to_court_the_king.analysis.goals import Goal
from crownbook_engine.to_court_the_king.analysis.odds import plainest_best
from crownbook_engine.to_court_the_king.analysis.questions import ask
from crownbook_engine.to_court_the_king.analysis.small_turns import solve_small
from crownbook_engine.to_court_the_king.analysis.solver import solve
from crownbook_engine.to_court_the_king.arrange import position, read_hand
from crownbook_engine.to_court_the_king.model.moves import Pass, Roll, Rolled, Take, Use
from crownbook_engine.to_court_the_king.model.pieces import CARDS, MOST_CHARLATANS
from crownbook_engine.to_court_the_king.model.turn import Turn
from tests.engine.to_court_the_king.support import (
    alone,
    broken_rule,
    contest,
    ends_on,
    offered,
    play,
    rolls,
    use,
    wander,
    with_result,
)
from tests.engine.to_court_the_king.twin import final_round_chances, turn_solver

GAME = "to_court_the_king"
TWENTY = {"italian": Fraction(1639357, 3359232), "english": Fraction(4252397, 10077696)}
MERCHANT = Goal.meeting(CARDS["merchant"].cost)


def english(cards="", **turn):
    return alone(cards, edition="english", **turn)


@pytest.mark.parametrize("typed", ["english", "English", " ENGLISH edition", "inglese", "EN"])
def test_the_name_is_read_as_people_type_it(typed):
    assert new_game(GAME, edition=typed) == english() != new_game(GAME)
    assert chance("merchant", "laborer", edition=typed) == pytest.approx(TWENTY["english"])


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("englsh", "no edition called 'englsh'. Did you mean 'english'"),
        ("polski", "Choose from: italian, english"),
        (True, "Name the edition in words"),
        (None, "Name the edition in words"),
    ],
)
def test_an_unknown_edition_is_refused(typed, message):
    with pytest.raises(ValueError, match=message):
        new_game(GAME, edition=typed)
    with pytest.raises(ValueError, match=message):
        chance("farmer", edition=typed)
    with pytest.raises(ValueError, match=message):
        alone(edition=typed)


def test_r1_no_card_works_before_the_first_english_roll():
    state = english("guard, magician")
    assert state.moves() == [Roll()]
    for move in (Use("guard"), use("guard", new="2"), Use("magician")):
        assert broken_rule(state, move) == "TCK-7"
        with pytest.raises(IllegalMove, match="Roll first: in the English edition"):
            state.play(move)
    assert play(state, *rolls("652"), use("guard", new="2")).turn.active == (2, 2, 5, 6)


def test_every_later_turn_opens_the_same_way():
    state = play(ends_on(position(["", "guard"], edition="english"), "124"), Pass())
    assert (state.hand, state.moves()) == (("guard",), [Roll()])


def test_a_card_cannot_be_entered_as_used_before_the_first_roll():
    with pytest.raises(ValueError, match=r"Guard is used, but nothing is rolled yet.*TCK-7"):
        chance("hunter", "guard", used="guard", edition="english")
    with pytest.raises(ValueError, match="no card before the first roll"):
        english("guard", used="guard")


def test_a_card_may_still_be_spent_before_a_later_roll():
    found = [chance("merchant", "laborer", kept="6", edition=edition) for edition in TWENTY]
    assert found[0] == found[1] > 0


def test_r7_english_fools_never_run_out():
    state = ends_on(position(["7 charlatans", "fool, 6 charlatans"], edition="english"), "10x1")
    assert "fool" in offered(state)
    assert play(state, Take("fool")).left("fool") == inf
    assert offered(ends_on(position(["fool", ""], edition="english"), "124")) == {"charlatan"}
    assert chance("king", "6 charlatans", edition="english") == chance("king", extra_dice=6)
    with pytest.raises(ValueError, match="only 5 Fools"):
        chance("king", "6 charlatans")


def test_other_cards_still_run_out():
    state = ends_on(position(["farmer", "hunter"], edition="english"), "4444")
    assert broken_rule(state, Take("hunter")) == "TCK-13"


def test_the_book_says_where_it_stops_counting_charlatans():
    full = with_result(english(["charlatan"] * MOST_CHARLATANS), "123")
    with pytest.raises(IllegalMove, match=f"stops at {MOST_CHARLATANS} Charlatans"):
        full.play(Take("fool"))
    with pytest.raises(ValueError, match=f"at most {MOST_CHARLATANS} Fools and Charlatans"):
        english(["charlatan"] * MOST_CHARLATANS + ["fool"])


def test_the_largest_hand_is_played_to_the_king():
    others = [card for card in CARDS if CARDS[card].tier in {1, 2, 3, 4}]
    state, rng = english(["charlatan"] * MOST_CHARLATANS + others), Random(1)
    assert from_text(state.to_text()) == state
    goal = Goal.meeting(CARDS["king"].cost)
    plan = finish(solve(state.turn, goal, 500_000)).plan
    assert 0.5 < plan.value(state.turn).real <= 1
    turn = state.turn._replace(ready=("guard", "magician"))
    *_, end = wander(turn, rng, lambda now: plainest_best(now, plan.rank(now)))
    assert goal.payoff(end.kept) == 1


@pytest.mark.parametrize("editions", [list(TWENTY), list(TWENTY)[::-1]])
def test_every_solver_gives_the_check_value_whichever_edition_is_asked_first(editions):
    twin = turn_solver(lambda dice: int(sum(dice) >= 20), Fraction)
    for edition in editions:
        turn, truth = Turn.start(("laborer",), edition), TWENTY[edition]
        assert twin(turn) == truth
        assert finish(solve(turn, MERCHANT)).value == pytest.approx(truth, abs=1e-14)
        assert finish(solve_small(turn, MERCHANT)).value(turn) == pytest.approx(truth, abs=1e-14)
        totals = finish(ask("merchant", "laborer", edition=edition).spreads()).totals
        assert sum(p.value for total, p in totals.items() if total >= 20) == pytest.approx(truth)


@pytest.mark.parametrize("budget", [0, 25_000, 50_000])
def test_a_bound_spends_no_card_before_the_roll(budget):
    turn = Turn.start(read_hand("laborer, guard, astronomer, noblewoman"), "english")
    solution = finish(solve(turn, MERCHANT, budget))

    @cache
    def earned(now):
        if now.stage == "finished":
            return MERCHANT.payoff(now.kept)
        if now.stage == "rolling":
            return sum(float(p) * earned(now.after(Rolled(dice))) for dice, p in outcomes(now.cup))
        return earned(now.after(plainest_best(now, solution.plan.rank(now))))

    assert not solution.exact
    assert solution.value == solution.plan.value(turn.after(Roll()))
    assert earned(turn) >= solution.value.real - 1e-12


def test_the_final_round_equals_the_twin_in_each_edition():
    italian = contest("", "laborer", "queen", mark=(3, 1), king=2)
    other = replace(italian, edition="english", turn=Turn.start((), "english"))
    found = [finish(exact_chances(state)) for state in (italian, other)]
    assert found[0] != pytest.approx(found[1], abs=1e-6)
    for state, chances in zip((italian, other), found, strict=True):
        assert chances == pytest.approx(final_round_chances(state), abs=1e-12)


def test_odds_advice_and_bots_follow_the_edition():
    view = english("laborer").view(0)
    (merchant,) = (each for each in odds(view) if each.outcome == "Merchant")
    assert merchant.chance == pytest.approx(TWENTY["english"])
    assert [each.move for each in finish(ToCourtAdviser().advise(view)).options] == [Roll()]
    assert bot(GAME, "strong").choose(view, Random(0)) == Roll()


def test_a_duel_is_played_by_the_edition():
    openings = []

    def watcher(view, rng):
        if view.state.turn.stage == "opening" and view.state.turn.ready:
            openings.append(view.state.moves())
        return bot(GAME, "casual").choose(view, rng)

    duel(GAME, [watcher, "casual"], games=2, seed=0, edition="English")
    assert openings == [[Roll()]] * len(openings) != []
