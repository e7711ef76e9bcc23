"""Time the solver on turns from bot games. This file runs in CPython and in the browser."""

import json
from random import Random
from time import perf_counter
from typing import Any

from crownbook_engine import CHANCE, bot, from_text, new_game
from crownbook_engine.core.work import Work
from crownbook_engine.to_court_the_king.analysis import solver
from crownbook_engine.to_court_the_king.analysis.evaluator import EVALUATOR
from crownbook_engine.to_court_the_king.analysis.odds import cost_chance, within_reach
from crownbook_engine.to_court_the_king.arrange import read_hand
from crownbook_engine.to_court_the_king.model.pieces import CARDS
from crownbook_engine.to_court_the_king.model.state import ToCourtState
from crownbook_engine.to_court_the_king.model.turn import Turn

GAME = "to_court_the_king"


def sample(games: int = 40) -> tuple[list[str], list[str]]:
    """Play strong and casual bots at 2 to 5 seats. Return 300 turns, and 20 final rounds."""
    rng = Random(1)
    turns: list[str] = []
    finals: dict[int, str] = {}
    for game in range(games):
        state = new_game(GAME, players=2 + game % 4)
        levels = [rng.choice(("casual", "strong")) for _ in range(state.players)]
        while (seat := state.to_move) is not None:
            assert isinstance(state, ToCourtState)
            if state.final:
                finals.setdefault(game, state.to_text())
            elif state.turn.stage == "opening":
                turns.append(state.to_text())
            if seat is CHANCE:
                state = state.play(state.sample(rng))
            else:
                state = state.play(bot(GAME, levels[seat]).choose(state.view(seat), rng))
    return rng.sample(turns, 300), list(finals.values())[:20]


def _timed(work: Work[Any], slices: list[float]) -> tuple[float, Any]:
    start = last = perf_counter()
    try:
        while True:
            next(work)
            slices.append((now := perf_counter()) - last)
            last = now
    except StopIteration as done:
        return perf_counter() - start, done.value


def measure(turns: list[str], finals: list[str]) -> str:
    """Return lists of seconds, as JSON. Each turn starts with nothing remembered."""
    found: dict[str, list[float]] = {
        name: [] for name in ("chosen", "all", "strong", "final", "slice", "bounds", "estimates")
    }
    slices: list[float] = []
    for text in (*turns, *finals):
        state = from_text(text)
        assert isinstance(state, ToCourtState)
        solver.forget()
        slices[:] = [0.0]
        if state.final:
            seconds, chances = _timed(EVALUATOR.refined(state.view(0)), slices)
            found["final"].append(seconds)
            found["estimates"].append(not chances.exact)
        else:
            # The chosen card is the grandest within reach, which is the hardest to solve.
            cards = within_reach(state.hand, state.on_offer())[::-1]
            runs = [_timed(cost_chance(state.turn, CARDS[card].cost), slices) for card in cards]
            found["chosen"].append(runs[0][0] if runs else 0)
            found["all"].append(sum(seconds for seconds, _ in runs))
            found["bounds"].append(any(chance.kind != "exact" for _, chance in runs))
        solver.forget()
        thought = bot(GAME, "strong").think(state.view(state.seat), Random(0))
        if len(state.moves()) > 1:
            found["strong"].append(_timed(thought, slices)[0])
        found["slice"].append(max(slices))
    everything = Turn.start(read_hand([*CARDS, *["charlatan"] * 3]))
    found["everything"] = [_timed(cost_chance(everything, c.cost), [])[0] for c in CARDS.values()]
    return json.dumps(found)
