"""Find a position from real play in which one plan is clearly the best."""

from collections.abc import Callable, Mapping
from random import Random
from typing import NamedTuple

from ..analysis.advice import Advice
from ..core.protocol import Move, State
from ..core.registry import Game
from ..core.work import Work
from .match import deal

CLEAR = 0.01
"""The least by which a puzzle's answer beats every other plan, as a chance of winning."""

_STRIKING = 0.03
_LINES = 3
_PER_GAME = 8
_ENOUGH = 16
_MOST = 96


class Puzzle(NamedTuple):
    """The best plan wins by a ``margin``. If it ``is_missed``, the casual bot chose another."""

    state: State
    margin: float
    is_missed: bool

    @property
    def merit(self) -> tuple[bool, bool, float]:
        """What puzzles are ranked by. A wide margin that the bot saw too is merely obvious."""
        is_clear = self.margin >= CLEAR
        is_obvious = is_clear and not self.is_missed
        return (
            is_clear,
            self.is_missed,
            -abs(self.margin - _STRIKING) if is_obvious else self.margin,
        )


class _Choice(NamedTuple):
    state: State
    made: list[Move]


def margin(advice: Advice) -> float:
    """Say by how much the best plan beats every other."""
    return min((advice.gap(plan) for plan in advice.choices()[1:]), default=0.0)


def _play(game: Game, state: State, rng: Random) -> Work[list[_Choice]]:
    """Play a game between casual bots, and list the decisions that had a choice."""
    choices, made, is_new = list[_Choice](), list[Move](), True
    state = deal(state, rng)
    while isinstance(seat := state.to_move, int):
        if is_new:
            made = []
            if len(state.moves()) > 1:
                choices.append(_Choice(state, made))
        made.append(move := (yield from game.bots["casual"].think(state.view(seat), rng)))
        state = state.play(move)
        is_new = state.to_move != seat or game.adviser.ends_line(move, state.view(seat))
        state = deal(state, rng)
        yield
    return choices


def _weigh(game: Game, choice: _Choice) -> Work[Puzzle]:
    assert isinstance(choice.state.to_move, int)
    view = choice.state.view(choice.state.to_move)
    advice = yield from game.adviser.advise(view, None, _LINES)
    casual = yield from game.adviser.appraise(view, advice, choice.made)
    return Puzzle(choice.state, margin(advice), bool(casual.cost))


def find_puzzle(
    game: Game,
    seed: str,
    players: int,
    options: Mapping[str, object] = {},
    progress: Callable[[float], None] = lambda share: None,
) -> Work[Puzzle | None]:
    """Weigh decisions from games between bots, and give the best as a puzzle, if any will do.

    The search is bounded by counts and not by time, so a seed gives the same on every device.
    """
    rng, weighed = Random(f"{game.id} puzzle {seed}"), list[Puzzle]()
    for _ in range(_MOST // _PER_GAME):
        choices = yield from _play(game, game.start(players, **options), rng)
        later = choices[len(choices) // 5 :]
        for choice in rng.sample(later, min(_PER_GAME, len(later))):
            weighed.append((yield from _weigh(game, choice)))
            best = max(weighed, key=lambda puzzle: puzzle.merit)
            wanted = _STRIKING if len(weighed) < _ENOUGH else CLEAR
            if best.margin >= wanted and (best.is_missed or len(weighed) >= 2 * _ENOUGH):
                return best
            progress(len(weighed) / (len(weighed) + _PER_GAME))
    return max((p for p in weighed if p.margin), key=lambda puzzle: puzzle.merit, default=None)
