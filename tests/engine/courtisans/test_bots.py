"""The fast play-outs against the rules, and the bots, coach and forecast built on them."""

from random import Random

import numpy as np
import pytest

from crownbook_engine import CHANCE, bot
from crownbook_engine.core.words import NUMBERED
from crownbook_engine.core.work import finish
from crownbook_engine.courtisans.analysis import experiments
from crownbook_engine.courtisans.analysis.evaluator import EVALUATOR
from crownbook_engine.courtisans.analysis.features import Deals, face_down
from crownbook_engine.courtisans.analysis.forecast import Forecast
from crownbook_engine.courtisans.analysis.leads import Lead, stays_esteemed, try_lead
from crownbook_engine.courtisans.analysis.plans import ranked_plans
from crownbook_engine.courtisans.analysis.plans import turns as every_turn
from crownbook_engine.courtisans.analysis.playouts import AT_HOME, AT_TABLE, Playout
from crownbook_engine.courtisans.analysis.rough import Rough
from crownbook_engine.courtisans.arrange import position, start
from crownbook_engine.courtisans.game import GAME
from crownbook_engine.courtisans.model.missions import MISSIONS
from crownbook_engine.courtisans.model.moves import Deal, Spare
from crownbook_engine.courtisans.model.pieces import ABOVE, ASSASSIN, BELOW, FAMILY, GUARD, NOBLE
from tests.engine.conformance import play_out
from tests.engine.courtisans.support import HARE, LEFT, MINE, after, kill, put, random_game

LAST_TURN = {
    "hand": "butterfly guard, butterfly assassin, carp",
    "above": "butterfly noble, carp, carp guard",
    "below": "nightingale noble, nightingale guard, hare assassin",
    "domains": [
        "butterfly, nightingale assassin, hare noble, hare guard",
        "2 butterfly nobles, carp, carp guard",
    ],
    "missions": ["white-4 blue-7"],
}


@pytest.mark.parametrize("players", range(2, 6))
def test_a_play_out_is_a_legal_game_with_the_same_score(players):
    states = [s for s in random_game(players, double_nobles=players < 4) if s.moves()]
    for seed, state in enumerate([*states[::9], *(s for s in states if s.stage == "strike")]):
        game = Playout(state, Random(seed), told=(told := []))
        pile = list(game.pile)
        game.run()
        for move in told:
            while state.to_move is CHANCE:
                state = state.play(Deal(pile.pop()))
            if move != Spare() or state.stage == "strike":
                state = state.play(move)
        assert state.to_move is None
        assert game.totals() == [score.total for score in state.scores()]


def test_a_copy_plays_the_same_game_and_leaves_the_first_alone():
    game = Playout(start(3), Random(1)).run(9)
    assert game.copy().run().totals() == game.copy().run().totals() == game.run().totals()


@pytest.mark.parametrize("seed", range(8))
def test_with_no_turn_left_the_judgement_is_the_score(seed):
    end = random_game(2 + seed % 4, seed)[-1]
    tally = end.tally()
    for mission in range(len(MISSIONS)):
        assert Rough(tally, 0).mission(mission, 1) == tally.holds(mission, 1)


@pytest.mark.parametrize("players", range(2, 6))
def test_the_arrays_agree_with_playing_each_turn_by_the_rules(players):
    states = [s for s in random_game(players, players, double_nobles=players % 2 == 0) if s.moves()]
    for state in [*states[::11], *states[-3:], *[s for s in states if s.stage == "strike"][-3:]]:
        court = state.view(state.seat).court
        spies = [FAMILY[state.pieces[at].card] for at in face_down(court)]
        truth = Deals(np.array(spies, int).reshape(-1, 1), np.array(state.missions)[..., None])
        every = every_turn(court)[:40]
        outlook = EVALUATOR.judge.outlook(court, every, truth, 1)
        for turn, totals in zip(every, outlook.totals.T, strict=True):
            end = after(state, *turn.plan)
            assert end.turn == state.turn + 1
            rough = Rough(end.tally(), end.turns_left).totals(end.missions)
            assert totals == pytest.approx(rough, abs=1e-4)


def endings(state, seat):
    if state.to_move != seat:
        return [state]
    return [end for move in state.moves() for end in endings(state.play(move), seat)]


def test_casual_plays_the_best_turn_for_a_game_that_ends_there():
    def lead(court):
        own, rival = (score.total for score in court.scores())
        return own - rival

    turns = [s for s in random_game(2, 3) if s.to_move == 0 and not s.done]
    for view in (state.view(0) for state in turns):
        promised, plan = ranked_plans(view)[0]
        assert promised == lead(after(view.court, *plan)) == max(map(lead, endings(view.court, 0)))


def test_casual_beats_random():
    class Pair:
        def choose(self, view, rng):
            return bot("courtisans", "random" if view.seat else "casual").choose(view, rng)

    assert sum(play_out(start(2), Pair(), Random(n))[-1].winners == (0,) for n in range(10)) >= 9


def test_strong_finds_the_one_winning_turn():
    state = position(**LAST_TURN)
    assert play_out(state, bot("courtisans", "strong"), Random(0))[-1].winners == (0,)


def test_the_coach_tells_a_whole_turn_and_what_a_worse_one_cost():
    view, adviser = position(**LAST_TURN).view(0), GAME.adviser
    advice = finish(adviser.advise(view))
    assert advice.best.words(NUMBERED) == (
        "Put the Butterfly Assassin below the mat and eliminate the Butterfly Noble above the "
        "mat; keep the Carp Courtier; give player 2 the Butterfly Guard"
    )
    assert "Butterfly" in adviser.nudge(view, advice, NUMBERED)
    worse = finish(adviser.appraise(view, advice, [put("butterfly guard", ABOVE)]))
    assert (advice.best.value, worse.cost) == (1, 1)
    assert finish(adviser.reason(view, advice, worse.played, NUMBERED)).startswith(
        "Sink a family that rivals hold: "
        "that leaves the Butterfly 1 down at the table, with 1 in your domain "
        "against your rival’s 5"
    )


def test_the_coach_does_not_mind_the_order_of_a_turn():
    view = position(**LAST_TURN, turns_left=9).view(0)
    advice = finish(GAME.adviser.advise(view))
    *table, own, gift = advice.best.line
    assert (own.place, gift.place) == (MINE, LEFT)
    assert table == [put("butterfly assassin", BELOW), kill("butterfly noble", ABOVE)]
    played = finish(GAME.adviser.appraise(view, advice, [gift, own, *table])).played
    assert played.value == pytest.approx(advice.best.value, abs=1e-6)


def test_a_guess_fits_the_view_and_suspects_the_mission_that_a_rival_has_met():
    view = position(
        hand="3 toad",
        domains=["", "2 hare assassins"],
        missions=["white-7 blue-1", "white-9 blue-2"],
    ).view(0)
    deals = list(EVALUATOR.judge.beliefs.positions(view, 300, Random(0)))
    assert {deal.view(0) for deal in deals} == {view}
    whites = [MISSIONS[deal.missions[1][0]].id for deal in deals]
    assert whites.count("white-8") > 1.5 * whites.count("white-9") > 0


def test_the_forecast_is_an_estimate_that_knows_what_is_settled():
    view = position(hand="3 toad", above="3 hare guard, 4 hare nobles", turns_left=2).view(0)
    forecast = Forecast(view)
    finish(forecast.run(40))
    assert [chance.value for chance in forecast.standing(HARE)] == [1, 0, 0]
    assert {chance.kind for chance in forecast.missions()} == {"estimate"}


def test_a_lead_against_spies_alone_is_a_count_of_their_families():
    careless = ("careless", "careless")
    assert finish(stays_esteemed(Lead(1, 0, 1), careless, 0)) == [pytest.approx(10 / 12)]
    assert finish(stays_esteemed(Lead(2, 0, 2), careless, 0)) == [pytest.approx(65 / 66)]
    assert finish(stays_esteemed(Lead(3, 6, 6), careless, 0)) == [1]


@pytest.mark.parametrize("manners", [("careless",) * 2, ("attack", "defend"), ("attack", "idle")])
def test_a_leads_exact_chance_matches_shuffled_decks(manners):
    lead, rng = Lead(1, 2, 3), Random(0)
    exact = finish(stays_esteemed(lead, manners, 7))[7]
    share = sum(try_lead(lead, manners, 7, rng) for _ in range(4000)) / 4000
    assert share == pytest.approx(exact, abs=0.025)


def test_on_the_last_turn_a_guard_adds_nothing_and_a_noble_is_safe():
    rng = Random(0)
    gains = [experiments.role_gains(2, 1, rng) for _ in range(30)]
    assert sum(gain[NOBLE, AT_HOME] for gain in gains) > 15
    assert sum(gain[ASSASSIN, AT_TABLE] for gain in gains) > 15
    assert {gain[GUARD, AT_TABLE] for gain in gains} == {0}
    assert not any(experiments.noble_is_eliminated(2, 1, rng) for _ in range(30))
