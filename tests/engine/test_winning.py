"""``win_chances`` and ``advise``, at every size of table and with every option."""

import json
from functools import reduce
from hashlib import sha256
from random import Random

import pytest

from crownbook_engine import GAMES, advise, bot, duel, new_game, win_chances
from crownbook_engine.analysis.evaluator import Chances
from crownbook_engine.analysis.tips import Lapser, lapses_of, results_file, strategy_of
from crownbook_engine.analysis.weights import weights_file
from crownbook_engine.core.registry import REGISTRY
from crownbook_engine.core.words import NUMBERED
from crownbook_engine.core.work import finish
from tests.engine.conformance import play_out
from tests.engine.test_conformance import settings

TABLES = [
    pytest.param(
        game,
        new_game(game.id, players, **dict(options)),
        id=f"{game.id}-{players}{'-options' * bool(options)}",
        marks=[]
        if players == (game.players[-1] if options else game.fewest) or players == 1
        else [pytest.mark.slow],
    )
    for game in REGISTRY.values()
    for players in game.players
    for options in dict.fromkeys([(), [*settings(game, players)][-1]])
]


def some_of_each_stage(states, count=2):
    """Pick a few positions of each kind of move, the last of each among them."""
    kinds = {}
    for state in states:
        moves = state.moves() or [outcome for outcome, _ in state.chances()[:1]]
        kinds.setdefault(frozenset(move.verb for move in moves), []).append(state)
    return [s for run in kinds.values() for s in run[:: -max(1, -(-len(run) // count))]]


def a_game(game, start):
    states = play_out(start, bot(game.id, "casual"), Random(start.to_text()))
    # Large hands take the solver seconds. The final round has tests of its own.
    return [*states[: len(states) // 2], states[-1]] if game.id == GAMES[0] else states


@pytest.mark.parametrize(("game", "start"), TABLES)
def test_every_view_has_chances_and_every_decision_has_advice(game, start):
    states = a_game(game, start)
    for state in some_of_each_stage(states):
        for view in (state.view(state.players - 1), state.onlooker(0)):
            chances = finish(game.evaluator.chances(view)).seats
            assert len(chances) == state.players
            assert all(0 <= chance <= 1 + 1e-9 for chance in chances)
            assert state.players == 1 or sum(chances) == pytest.approx(1)
        if not state.moves():
            assert advise(state.view(0)) == []
            continue
        view = state.view(state.to_move)
        ranked = advise(view)
        assert sorted(each.move.code for each in ranked) == sorted(m.code for m in view.moves())
        assert [each.chance for each in ranked] == sorted((e.chance for e in ranked), reverse=True)
        assert ranked[0].chance == pytest.approx(win_chances(view)[view.seat], abs=1e-5)
        for each in ranked:
            assert each.why[-1] == "."
            assert not set(each.why) & set("_={}"), each.why
        advice = finish(game.adviser.advise(view, None, 3))
        for option in advice.choices()[:4]:
            reduce(lambda now, move: now.play(move), option.line, state)
            made = finish(game.adviser.appraise(view, advice, option.line))
            assert game.id == GAMES[0] or made.played.value == pytest.approx(option.value, abs=1e-5)
            if advice.gap(option):
                assert "%" in finish(game.adviser.reason(view, advice, option, NUMBERED))
    assert win_chances(states[-1].view(0)) == Chances.at_the_end(states[-1]).seats


@pytest.mark.parametrize("game", [game for game in GAMES if REGISTRY[game].secrets])
def test_nothing_depends_on_what_a_seat_cannot_know_or_on_what_was_asked_before(game):
    states = [s for s in a_game(REGISTRY[game], new_game(game)) if s.moves()]
    view = (state := states[len(states) // 2]).view(state.to_move)
    twin = view.redeal(Random(1))
    assert twin != state
    fresh = type(REGISTRY[game].evaluator)()
    assert finish(fresh.chances(twin.view(view.seat))).seats == win_chances(view)


@pytest.mark.parametrize("ask", [advise, win_chances])
def test_anything_but_a_view_is_refused_with_the_remedy(ask):
    with pytest.raises(ValueError, match=r"Call state\.view\(seat\)"):
        ask(new_game("crypt"))
    with pytest.raises(ValueError, match="not for 'crypt'"):
        ask("crypt")


def test_a_shared_win_is_split():
    states = (
        play_out(new_game("courtisans", 5), bot("courtisans", "random"), Random(n))
        for n in range(99)
    )
    end = next(run[-1] for run in states if len(run[-1].winners) == 2)
    assert sorted(win_chances(end.view(0))) == [0, 0, 0, 0.5, 0.5]


@pytest.mark.slow
@pytest.mark.parametrize("game", ["crypt", "courtisans", "king_me"])
def test_strong_beats_casual(game):
    rivals = ["casual"] * (REGISTRY[game].fewest - 1)
    assert duel(game, ["strong", *rivals], 36, progress=False).interval[0] > 1 / (1 + len(rivals))


@pytest.mark.parametrize("game", GAMES)
def test_the_tips_were_measured_with_these_weights_and_each_clearly_wins_games(game):
    found, weights = json.loads(results_file(game).read_bytes()), weights_file(game).read_bytes()
    assert len(weights) <= 100_000
    assert found["weights"] == sha256(weights.strip()).hexdigest()[:16], "run benchmarks.tips"
    assert set(found["shares"]) == set(lapses_of(game))
    for worth in strategy_of(game):
        error = (worth.share * (1 - worth.share) / worth.games) ** 0.5
        assert worth.points > 196 * error, worth.tip.rule


@pytest.mark.parametrize("game", GAMES)
def test_a_player_who_ignores_a_tip_keeps_to_the_lapse(game):
    entry = REGISTRY[game]
    runs = (play_out(new_game(game), bot(game, "casual"), Random(n)) for n in range(3))
    views = [s.view(s.to_move) for run in runs for s in run if s.moves()]
    for lapse in lapses_of(game).values():
        view = next(v for v in views if len({lapse(v, move) for move in v.moves()}) == 2)
        assert lapse(view, Lapser(entry, lapse).choose(view, Random(0)))
