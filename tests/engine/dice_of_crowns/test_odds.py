import pytest

from crownbook_engine import CHANCE
from crownbook_engine.core.work import finish
from crownbook_engine.dice_of_crowns.analysis.adviser import rank_moves
from crownbook_engine.dice_of_crowns.analysis.aims import rated_aim
from crownbook_engine.dice_of_crowns.analysis.evaluator import EVALUATOR
from crownbook_engine.dice_of_crowns.analysis.odds import Endings, turn_odds
from crownbook_engine.dice_of_crowns.analysis.solver.one_turn import best_outlook
from crownbook_engine.dice_of_crowns.arrange import position, solo_position
from crownbook_engine.dice_of_crowns.model.moves import SKULLS, AcceptBetrayal, PlaceDagger, Stop
from crownbook_engine.dice_of_crowns.words.advice import win_assumptions
from tests.engine.conformance import spread
from tests.engine.dice_of_crowns.support import EVERYTHING, wandered

RARE = [
    position(cup=7, dagger_passing=True),
    position(3, cup=7, fate=[2, 0, 0], **EVERYTHING),
    position(3, hand="CCDD", held=["", "CD", "D"], fate=[2, 0, 0], **EVERYTHING),
    position(3, hand="CCDDDDK", fate=[2, 0, 0], **EVERYTHING),
    position(3, hand="DDKK", to_place=2, placer=1, passed=[0, 0, 1], messenger=True, **EVERYTHING),
    position(3, hand="CDDKK", cup=2, crown=0, crown_defence=True),
]


def after(state, move):
    for event in state.events(move):
        if event.facts["ending"]:
            return Endings(*(float(event.facts["ending"] == name) for name in Endings._fields))
    return finish(turn_odds(state.play(move))).now


def assumed_move(state):
    """Choose as the stated assumptions say."""
    moves = state.moves()
    if state.players == 1:
        return finish(rank_moves(state)).best.move
    if state.stage == "placing":
        return moves[0] if state.messenger else PlaceDagger(state.seat)
    best = max(after(state, move).token for move in moves)
    return next(move for move in moves if after(state, move).token > best - 1e-12)


@pytest.mark.parametrize(
    "states",
    [
        lambda: RARE,
        lambda: spread(wandered(1, 12), 60),
        lambda: spread(wandered(2), 60),
        lambda: spread(wandered(4, **EVERYTHING), 120),
    ],
    ids=["rare", "solo", "two", "everything"],
)
def test_the_odds_satisfy_the_rules(states):
    for state in states():
        if state.stage in {"over", "revenge"}:
            continue
        if state.to_move is CHANCE:
            ends = [[p * x for x in after(state, roll)] for roll, p in state.chances()]
            expected = [float(sum(column)) for column in zip(*ends, strict=True)]
        else:
            expected = after(state, assumed_move(state))
        assert finish(turn_odds(state)).now == pytest.approx(tuple(expected), abs=1e-10), state


def test_the_last_die_by_hand():
    # Of 18 ways, 3 are a crown, 3 a dagger, 2 stay with the rival, and 10 come back to roll again.
    odds = finish(turn_odds(position(hand="CCDDK", held=["", "CD"])))
    assert odds.choices == {Stop(): (0, 1, 0), SKULLS: pytest.approx((3 / 8, 2 / 8, 3 / 8))}
    odds = finish(turn_odds(position(hand="CCDDK", held=["", "CD"], dagger_passing=True)))
    assert odds.choices[SKULLS] == pytest.approx((3 / 8, 1 / 8, 4 / 8))
    assert "every dagger" in odds.assumes


def test_what_is_certain_is_exactly_one():
    assert finish(turn_odds(position(hand="CCCKK", held=["", "CD"]))).choices[SKULLS] == (1, 0, 0)
    assert finish(turn_odds(position(rolled="DDDDKKK", revenge=True))).now == (0, 0, 1)
    assert finish(turn_odds(position(hand="KKKKKKK", fate_tokens=True))).choices[Stop()].token == 1


def test_a_finished_game_has_no_turn():
    with pytest.raises(ValueError, match="game is over"):
        finish(turn_odds(solo_position(tokens=(3, 0))))


def test_the_rating_of_a_turn_with_fate_satisfies_the_rules():
    start = position(3, hand="CCDKK", held=["", "CD", ""], fate=[2, 0, 0], fate_tokens=True)
    aim = rated_aim(start)
    outlook = finish(best_outlook(aim))

    def rating(state, move):
        fate = state.seats[0].fate
        if isinstance(move, Stop | AcceptBetrayal):
            return aim.payoff(state.hand, fate)
        if any(event.facts["ending"] for event in state.events(move)):
            return 0
        return outlook.at(state.play(move))

    seen, waiting = set(), [start]
    while waiting and len(seen) < 400:
        if (state := waiting.pop(0)) in seen or state.seat:
            continue
        seen.add(state)
        moves = dict(state.chances()) or state.moves()
        if state.to_move is CHANCE:
            expected = sum(p * rating(state, roll) for roll, p in moves.items())
        else:
            expected = max(rating(state, move) for move in moves)
        assert outlook.at(state) == pytest.approx(expected, abs=1e-10), state
        waiting += [state.play(move) for move in moves if move != Stop()]
    assert len(seen) == 400


@pytest.mark.parametrize(
    ("state", "kind"),
    [
        (solo_position(), "exact"),
        (position(seat=1), "exact"),
        (position(3), "estimate"),
        (position(revenge=True), "estimate"),
    ],
)
def test_only_solved_games_have_exact_winning_chances(state, kind):
    chances = finish(EVALUATOR.chances(state.view(0))).probabilities()
    assert [chance.kind for chance in chances] == [kind] * state.players
    assert kind in win_assumptions(state.players, exact=kind == "exact").lower()
    assert state.players == 1 or sum(chance.value for chance in chances) == pytest.approx(1)


def test_winning_chances_go_by_seat():
    for players in (2, 3):
        state = position(players, seat=1, hand="CCCKKKK", tokens=[0, 2, 0][:players])
        assert finish(EVALUATOR.chances(state.view(0))).seats[1] == 1


def test_a_reroll_that_can_change_nothing_is_no_better_than_stopping():
    advice = finish(rank_moves(position(3, hand="CCCCDKS")))
    assert advice.best.move.code == "stop"
    assert advice.options[1].value == pytest.approx(advice.best.value)


def test_a_free_roll_for_the_birthright_is_taken_at_a_learnt_table():
    advice = finish(rank_moves(position(3, hand="CCCCCCK")))
    assert advice.best.move.code == "reroll:skulls"
    assert advice.runner_up().move.code == "stop"
