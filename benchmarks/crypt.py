"""Measure Crypt's solo scores, bots and live odds. Run: ``python -m benchmarks.crypt``.

Every bot meets the same seeds. Times are processor time.
"""

import argparse
from collections import Counter
from collections.abc import Sequence
from random import Random
from time import process_time

from crownbook_engine import CHANCE
from crownbook_engine.analysis.probability import Mean, Probability
from crownbook_engine.core.work import finish
from crownbook_engine.crypt.analysis import odds
from crownbook_engine.crypt.analysis.experiments import PLAYERS
from crownbook_engine.crypt.arrange import start
from crownbook_engine.crypt.game import GAME
from crownbook_engine.crypt.model.state import CryptState
from crownbook_engine.crypt.words.names import RANKS, rank

BOTS = {**PLAYERS, "strong": GAME.bots["strong"]}


def play(levels: Sequence[str], sides: str, seed: int) -> tuple[list[CryptState], float]:
    """Play one game. Give its positions, and the seconds of its slowest move."""
    chance, choices, slowest = Random(seed), Random(~seed), 0.0
    states = [start(len(levels), collectors=sides)]
    while (seat := (state := states[-1]).to_move) is not None:
        began = process_time()
        if seat is CHANCE:
            move = state.sample(chance)
        else:
            move = BOTS[levels[seat]].choose(state.view(seat), choices)
        slowest = max(slowest, process_time() - began)
        states.append(state.play(move))
    return states, slowest


def solo(level: str, games: int) -> str:
    """Give a bot's mean score against the Ghost, and its ranks."""
    totals = [play([level], "A", seed)[0][-1].scores()[0].total for seed in range(games)]
    ranks = Counter(map(rank, totals))
    return f"solo, {level}: {Mean.of(totals)}; {', '.join(f'{ranks[n]} {n}' for n in RANKS)}"


def duel(level: str, rival: str, sides: str, games: int) -> str:
    """Give a bot's wins and mean lead at a table of two, taking each seat in turn."""
    wins, leads, slowest = 0, [], 0.0
    for seed in range(games):
        seat = seed % 2
        states, seconds = play([rival, level] if seat else [level, rival], sides, seed)
        scores = states[-1].scores()
        wins += seat in states[-1].winners
        leads.append(scores[seat].total - scores[1 - seat].total)
        slowest = max(slowest, seconds)
    return (
        f"sides {sides}, {level} v {rival}: {wins} of {games}, {Probability.estimate(wins, games)}"
        f"; lead {Mean.of(leads)}; slowest move {slowest:.2f} s"
    )


def answers(players: int) -> str:
    """Time the exact odds beside the coach's search, on each turn of one game."""
    exact, searched = [], []
    for state in play(["casual"] * players, "A", 0)[0]:
        if state.stage == "claim":
            view, began = state.view(state.seat), process_time()
            odds.exhaustion(*odds.stakes(view))
            for slot in view.table.row:
                odds.value_odds(view, slot.card)
                odds.adds(view, slot.card)
            exact.append(process_time() - began)
            finish(GAME.adviser.advise(view))
            searched.append(process_time() - began - exact[-1])
    return (
        f"{players} players, slowest of {len(exact)} turns: live odds {max(exact):.3f} s, "
        f"coach {max(searched):.2f} s"
    )


def main() -> None:
    """Run the benchmark."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=40, help="games in each series")
    games = parser.parse_args().games
    if games < 2 or games % 2:
        parser.error("--games must be a positive even number, to share out the seats")
    for level in ("random", "casual", "careful", "strong"):
        print(solo(level, games), flush=True)
    for level, rival, sides in (
        ("casual", "random", "B"),
        ("strong", "casual", "B"),
        ("strong", "careful", "A"),
    ):
        print(duel(level, rival, sides, games), flush=True)
    for players in (2, 4):
        print(answers(players), flush=True)


if __name__ == "__main__":
    main()
