"""The exact chances of each way that the present turn can end."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from ...analysis.advice import EQUAL
from ...core.protocol import CHANCE, Move
from ...core.work import Work
from ..model.state import AnyState, CrownsState, SoloState
from ..words.advice import SOLO_ASSUMPTIONS, turn_assumptions
from .aims import token_aim


class Endings(NamedTuple):
    """The chances of a turn's three endings.

    Taking or defending the Crown counts as a token, and fate tokens as nothing. In the solo game
    a betrayal is three daggers in your hand, or Varrick scoring.
    """

    token: float
    nothing: float
    betrayal: float


_CERTAIN = {
    "token": Endings(1.0, 0.0, 0.0),
    "nothing": Endings(0.0, 1.0, 0.0),
    "betrayal": Endings(0.0, 0.0, 1.0),
}
_Lookup = Callable[[Any], Endings]


@dataclass(frozen=True)
class TurnOdds:
    """The active player's endings from here (``now``) and after each legal move (``choices``).

    ``assumes`` states the later play that the figures take for granted.
    """

    now: Endings
    choices: dict[Move, Endings]
    assumes: str


def turn_odds(state: AnyState) -> Work[TurnOdds]:
    """Work out how the turn can end, at any point in it."""
    if state.stage == "over":
        raise ValueError("The game is over, so there is no turn to give odds for.")
    if state.stage == "revenge":
        lost = _CERTAIN["betrayal"]
        return TurnOdds(lost, dict.fromkeys(state.moves(), lost), _assumptions(state))
    lookup = yield from (
        _solo_lookup(state) if isinstance(state, SoloState) else _table_lookup(state)
    )
    choices = {}
    for move in state.moves():
        choices[move] = _after(state, move, lookup)
        yield
    return TurnOdds(lookup(state), choices, _assumptions(state))


def _assumptions(state: AnyState) -> str:
    if isinstance(state, SoloState):
        return SOLO_ASSUMPTIONS
    return turn_assumptions(state.options, defending=state.crown == state.seat)


def _endings(token: float, betrayal: float) -> Endings:
    """Complete the three, and clear the iteration's dust from what is certain or impossible."""
    chances = (token, 1 - token - betrayal, betrayal)
    return Endings(*(float(round(p)) if abs(p - round(p)) < EQUAL / 10 else p for p in chances))


def _after(state: AnyState, move: Move, lookup: _Lookup) -> Endings:
    ending = state.ending(move)
    return _CERTAIN[ending] if ending else lookup(state.play(move))


def _table_lookup(start: CrownsState) -> Work[_Lookup]:
    from .solver.one_turn import best_outlook, betrayal_outlook

    aim = token_aim(start)
    token, betrayal = (yield from best_outlook(aim)), (yield from betrayal_outlook(aim))

    def lookup(state: CrownsState) -> Endings:
        if state.stage == "reward":
            return _CERTAIN["token"]
        return _endings(token.at(state), betrayal.at(state))

    return lookup


def _solo_lookup(start: SoloState) -> Work[_Lookup]:
    from .solver.iteration import TIE
    from .solver.solo_game import ending_table, solve_solo

    game = yield from solve_solo(start.goal)
    token = yield from ending_table(start.goal, start.tokens, "token")
    betrayal = yield from ending_table(start.goal, start.tokens, "betrayal")

    @cache
    def lookup(state: SoloState) -> Endings:
        if state.stage in {"opening", "rolling"}:
            row = game.graph.row(state)
            return _endings(float(token[row]), float(betrayal[row]))
        if state.to_move is CHANCE:
            ends = [(float(p), _after(state, roll, lookup)) for roll, p in state.chances()]
            return _endings(
                sum(p * end.token for p, end in ends), sum(p * end.betrayal for p, end in ends)
            )
        values = {move: game.chance(state.play(move)) for move in state.moves()}
        best = next(move for move in values if values[move] >= max(values.values()) - TIE)
        return _after(state, best, lookup)

    return lookup
