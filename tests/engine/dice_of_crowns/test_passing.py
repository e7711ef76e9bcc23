"""The solved game for two under dagger passing, against the rules engine itself."""

from functools import cache, partial
from itertools import product
from math import sqrt
from random import Random

import pytest

from crownbook_engine import bot, odds
from crownbook_engine.core.words import NUMBERED
from crownbook_engine.core.work import finish
from crownbook_engine.dice_of_crowns.analysis import experiments as labs
from crownbook_engine.dice_of_crowns.analysis.bots import trials
from crownbook_engine.dice_of_crowns.analysis.casual import thumb, thumb_move
from crownbook_engine.dice_of_crowns.analysis.solved import solution
from crownbook_engine.dice_of_crowns.analysis.solver.duel import SCORES, solve_passing_duel
from crownbook_engine.dice_of_crowns.arrange import position
from crownbook_engine.dice_of_crowns.game import GAME as ENTRY
from crownbook_engine.dice_of_crowns.model.moves import PlaceDagger
from crownbook_engine.dice_of_crowns.model.pieces import DICE, Faces, outcomes
from tests.engine.dice_of_crowns.support import GAME, one_move_on, wandered

CLOSE = 1e-11
GIVE, KEEP = PlaceDagger(0), PlaceDagger(1)
passing = partial(position, dagger_passing=True)


def layouts(loose):
    """Yield every hand, with the rival's dice, that leaves some of the seven over."""
    for crowns, daggers in product(range(DICE + 1), repeat=2):
        if (rest := DICE - loose - crowns - daggers) >= 0:
            yield from ((hand, Faces(crowns, daggers)) for hand, _ in outcomes(rest))


def every_position(tokens, seat=0):
    """Yield every position of one turn, and some that only a typed position can be."""
    for loose, messenger in product(range(DICE + 1), (False, True)):
        for hand, theirs in layouts(loose):
            side = -1 if seat else 1
            held = ["", theirs][::side]
            at = partial(passing, seat=seat, tokens=tokens, held=held, messenger=messenger)
            if loose:
                yield at(hand=hand, cup=loose)
                yield at(hand=hand, passed=[0, loose][::side])
            elif hand.daggers < 3:
                yield at(hand=hand)
            if loose and not messenger:
                yield at(hand=hand, to_place=loose, placer=1 - seat)
            if not (messenger or hand.skulls or hand.scrolls):
                held = [hand, theirs][::side]
                yield passing(seat=seat, tokens=tokens, held=held)


@cache
def sample():
    """List positions from games, from anywhere in a turn, and from around the sevens."""
    rng = Random(0)
    states = [*wandered(2, 2, dagger_passing=True)]
    for seat in (0, 1):
        states += rng.sample(list(every_position((1, 2), seat)), 150)
    for tokens in SCORES:
        at = partial(passing, seat=(seat := rng.randrange(2)), tokens=tokens)
        states += [at(hand="KKKKKKK"), at(hand="CCCCCCC"), at(hand="KKKSSSS", messenger=True)]
        states += [at(hand="DDDDD", to_place=2, placer=1 - seat), at(cup=DICE)]
    return [*states, passing(rolled="SSSSSSS"), passing(cup=DICE, messenger=True)]


def test_sampled_positions_satisfy_the_rules():
    chance = finish(solution(passing()))
    for state in sample():
        assert chance(state) == pytest.approx(one_move_on(state, chance), abs=CLOSE), state


@pytest.mark.slow
@pytest.mark.parametrize("tokens", SCORES)
def test_every_position_satisfies_the_rules(tokens):
    chance = finish(solution(passing()))
    for state in every_position(tokens):
        assert abs(chance(state) - one_move_on(state, chance)) < CLOSE, state


def test_the_game_against_the_rule_of_thumb_satisfies_the_rules():
    chance = partial(finish(solve_passing_duel(thumb)).chance, seat=0)
    spoiled = passing(seat=1, hand="CCK", held=["DDD", ""], to_place=1, placer=0)
    for state in [*sample(), spoiled]:
        mine = state.to_move == 0
        expected = chance(state.play(thumb_move(state))) if mine else one_move_on(state, chance)
        assert chance(state) == pytest.approx(expected, abs=CLOSE), state


@pytest.mark.parametrize("games", [500, pytest.param(20_000, marks=pytest.mark.slow)])
def test_simulated_play_agrees_with_the_solved_value(games):
    start = passing(tokens=[2, 2])
    chance = finish(solution(start))(start)
    wins = finish(trials(start, "strong", games, Random(1))).count((0,))
    assert abs(wins - games * chance) < 3.5 * sqrt(games * chance * (1 - chance))


def test_a_dagger_is_worth_keeping_only_once_the_next_turn_is_decided():
    """The odds page and the coach's reason both say so."""
    chance, kept = finish(solution(passing())), {}
    for loose in range(1, DICE + 1):
        for (hand, theirs), tokens in product(layouts(loose), SCORES):
            state = passing(hand=hand, held=["", theirs], tokens=tokens, to_place=loose, placer=1)
            if (gain := chance(state.play(GIVE)) - chance(state.play(KEEP))) > CLOSE:
                kept[theirs] = max(gain, kept.get(theirs, 0))
    assert {theirs for theirs in kept if theirs.daggers < 3} == {Faces(5, 1)}
    assert Faces(0, 3) in kept
    assert max(kept.values()) < 0.005


@pytest.mark.parametrize(
    ("hand", "held", "best", "why"),
    [
        ("CCCDDK", "", GIVE, "Player 1’s turn, played for a token, then brings betrayal for"),
        (
            "CCDDDK",
            "",
            GIVE,
            "A dagger that you keep counts against your own next turn. Your chance",
        ),
        ("CDD", "DDD", KEEP, "cannot come up a scroll and leave player 1 a crown"),
    ],
)
def test_a_dagger_is_placed_for_the_placers_chance_of_winning(hand, held, best, why):
    state = passing(hand=hand, held=["", held], to_place=1, placer=1)
    view, adviser = state.view(1), ENTRY.adviser
    advice = finish(adviser.advise(view))
    assert (advice.best.move, advice.measure) == (best, "your chance of winning")
    assert advice.best.value == pytest.approx(1 - finish(solution(state))(state), abs=CLOSE)
    assert why in finish(adviser.reason(view, advice, advice.runner_up(), NUMBERED))
    assert bot(GAME, "strong").choose(view, Random(0)) == best


def test_the_odds_call_the_chance_of_winning_exact():
    wins = [row for row in odds(passing().view(0)) if row.question.startswith("Who wins")]
    assert [(round(row.chance, 4), row.kind) for row in wins] == [
        (0.5565, "exact"),
        (0.4435, "exact"),
    ]


def test_the_labs_questions_take_the_rule():
    first = finish(labs.seat_chances(2, Random(0), dagger_passing=True))[0].value
    assert finish(labs.opening_win_chances(dagger_passing=True))[0, 0] == first
    assert first - 0.02 < finish(labs.thumb_against_perfect(dagger_passing=True)).first < first
    found = finish(labs.push_or_stop_map(dagger_passing=True))[Faces(2, 2, 3)]
    pushed = passing(hand="CCDDKKK").play(found.reroll)
    assert found.push == finish(solution(pushed))(pushed)
