"""The solo game, solved for the chance of winning.

A score never comes back: Varrick's tokens only rise, and yours fall only as his rise. So each
score is solved on its own, after those that it can lead to.
"""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import product

import numpy as np

from ....core.protocol import CHANCE
from ....core.work import Work
from ...model.moves import rerolls
from ...model.pieces import Faces
from ...model.state import SoloState
from ...model.transition import Ending
from ..casual import thumb_reroll
from ..memo import shared
from .iteration import Places, Values, converge
from .solo_graph import Graph, solo_graph

Picks = tuple[Places, Places]
"""The target chosen at each node of ``sorting``, and of ``choosing``."""


@dataclass(frozen=True)
class SoloGame:
    """For each score, the chance of winning from each node of the graph's ``rolling`` layer."""

    graph: Graph
    goal: int
    tables: dict[tuple[int, int], Values]

    def chance(self, state: SoloState) -> float:
        """Give the player's chance of winning, playing on through the rules to the next roll."""
        if state.stage == "over":
            return float(bool(state.winners))
        if state.stage in {"opening", "rolling"}:
            return float(self.tables[state.tokens][self.graph.row(state)])
        if state.to_move is CHANCE:
            return sum(float(p) * self.chance(state.play(roll)) for roll, p in state.chances())
        return max(self.chance(state.play(move)) for move in state.moves())

    def exits(self, score: tuple[int, int]) -> Callable[[Values], Values]:
        """Make the function that values a turn's exits, given the table of its own score."""
        known = np.zeros(len(self.graph.exits))
        loops, rows = [], []
        for place, end in enumerate(self.graph.exits):
            mine, his, crowns = end.next_turn(*score)
            if (mine, his) == score:
                loops.append(place)
                rows.append(self.graph.opening(crowns))
            elif max(mine, his) >= self.goal:
                known[place] = mine == self.goal
            else:
                known[place] = self.tables[mine, his][self.graph.opening(crowns)]
        places, openings = np.array(loops), np.array(rows)

        def value(table: Values) -> Values:
            known[places] = table[openings]
            return known

        return value


def _sweep(graph: Graph, table: Values, exits: Values, picks: Picks | None) -> Values:
    chosen = table.take(picks[1]) if picks else graph.choosing.best(table)
    his = graph.varrick.mean(np.concatenate([exits, chosen]))
    return graph.rolling.mean(his.take(picks[0]) if picks else graph.sorting.best(his))


def _thumb_picks(graph: Graph) -> Picks:
    gifts = [node[-1] for node in graph.sorting.nodes]  # every fresh dagger
    hands = [Faces(*node[:4]) for node in graph.choosing.nodes]
    groups = [rerolls(hand).index(thumb_reroll(hand)) for hand in hands]
    return (
        graph.sorting.targets[graph.sorting.starts + gifts],
        graph.choosing.targets[graph.choosing.starts + groups],
    )


def _solve_score(game: SoloGame, score: tuple[int, int], picks: Picks | None) -> Work[Values]:
    graph, exits = game.graph, game.exits(score)
    guess = game.tables.get((score[0] + 1, score[1]), np.ones(len(graph.index)))
    return converge(lambda table: _sweep(graph, table, exits(table), picks), guess)


@shared
def solve_solo(goal: int, by_thumb: bool = False) -> Work[SoloGame]:
    """Solve for perfect play, or find the chances of the rule of thumb at each roll."""
    game = SoloGame((yield from solo_graph()), goal, {})
    picks = _thumb_picks(game.graph) if by_thumb else None
    for his, mine in product(reversed(range(goal)), repeat=2):
        game.tables[mine, his] = yield from _solve_score(game, (mine, his), picks)
    return game


@shared
def ending_table(goal: int, score: tuple[int, int], ending: Ending) -> Work[Values]:
    """Find the chance that perfect play ends the turn in one way, from each roll."""
    game = yield from solve_solo(goal)
    graph, table = game.graph, game.tables[score]
    his = graph.varrick.mean(np.concatenate([game.exits(score)(table), graph.choosing.best(table)]))
    picks = graph.sorting.picks(his), graph.choosing.picks(table)
    exits = np.array([end.ending == ending for end in graph.exits], float)
    return (yield from converge(lambda now: _sweep(graph, now, exits, picks), np.zeros(len(table))))
