"""Play a turn by a solver's plan: with real rolls, or along every roll at once."""

from collections import defaultdict
from random import Random

from ...core.dice import Dice, outcomes, roll
from ...core.protocol import Move
from ...core.work import Work
from ..model.moves import Rolled
from ..model.turn import Turn
from .best_play import Play
from .odds import plainest_best, rank_slowly

_STAGES = ("opening", "rolling", "choosing", "finished")
_ROLLS_PER_SLICE = 200


def _progress(turn: Turn) -> tuple[int, bool, int]:
    """Give a figure that every move and roll raises."""
    return len(turn.kept) - len(turn.ready), not turn.may_roll, _STAGES.index(turn.stage)


class Follower:
    """Makes the plainest of a plan's best moves, and always the same one in the same position."""

    def __init__(self, plan: Play) -> None:
        self._plan = plan
        self._chosen: dict[Turn, tuple[Move, int]] = {}

    def _choose(self, turn: Turn) -> Work[tuple[Move, int]]:
        """Give the move, and how many were weighed."""
        if turn not in self._chosen:
            ranked = yield from rank_slowly(self._plan, turn)
            self._chosen[turn] = plainest_best(turn, ranked), len(ranked)
        return self._chosen[turn]

    def play(self, turn: Turn, rng: Random) -> Work[Dice]:
        """Play the turn out once, and return its result."""
        while turn.stage != "finished":
            if turn.stage == "rolling":
                turn = turn.after(Rolled(roll(turn.cup, rng)))
            else:
                turn = turn.after((yield from self._choose(turn))[0])
        yield
        return turn.kept

    def results(self, turn: Turn, steps: int) -> Work[dict[Dice, float] | None]:
        """Give each result's chance, or ``None`` past some number of moves and rolls."""
        ahead: dict[tuple[int, bool, int], dict[Turn, float]] = defaultdict(
            lambda: defaultdict(float)
        )
        found: dict[Dice, float] = defaultdict(float)
        moves: list[tuple[Move, float]]
        ahead[_progress(turn)][turn] = 1.0
        while ahead:
            for now, chance in ahead.pop(min(ahead)).items():
                if now.stage == "finished":
                    found[now.kept] += chance
                    continue
                if now.stage == "rolling":
                    moves = [(Rolled(dice), float(p)) for dice, p in outcomes(now.cup)]
                    weighed = len(moves)
                else:
                    move, weighed = yield from self._choose(now)
                    moves = [(move, 1.0)]
                if (steps := steps - weighed) < 0:
                    return None
                for place, (move, share) in enumerate(moves):
                    if place % _ROLLS_PER_SLICE == 0:
                        yield
                    after = now.after(move)
                    ahead[_progress(after)][after] += chance * share
        return dict(found)
