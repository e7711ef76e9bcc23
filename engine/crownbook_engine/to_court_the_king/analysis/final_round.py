"""Each player's chance of winning the final round, when everyone plays to win.

Between results that are all sure to lose, a player is taken to prefer the stronger.
"""

from ...core.work import Work
from ..model.costs import Reaches, Strength, stronger_results
from ..model.pieces import Edition, Hand, most_dice
from ..model.state import ToCourtState
from ..model.turn import Turn
from .goals import Goal

ROUND_BUDGET = 200_000_000
"""The most cells that all the turns behind one answer may fill between them."""

_HOLDER = -1
_PRIDE = 1e-30
_known: dict[tuple[Edition, tuple[Hand, ...], Strength, bool, int], float] = {}


class PastBudget(Exception):
    """The hands are too large for an exact answer."""


class _Contest:
    """Backward induction over the turns that remain, on one budget.

    ``hands`` are those still to play, in order; the last has the Queen. ``who`` is a place in
    ``hands``, or ``_HOLDER`` for an earlier player who now holds the King.
    """

    def __init__(self, edition: Edition) -> None:
        self.edition, self.cells = edition, ROUND_BUDGET

    def goal(self, hands: tuple[Hand, ...], mark: Strength) -> Work[Goal]:
        """Value each result of the first hand by its chance of winning the game."""
        if len(hands) == 1:
            return Goal.meeting(Reaches(mark)) if most_dice(hands[0]) >= mark.size else Goal(())
        rungs = []
        for place, result in enumerate(stronger_results(mark.next(), most_dice(hands[0])), 1):
            lasts = yield from self.before_turn(hands[1:], result, _HOLDER, unbeaten=False)
            rungs.append((Reaches(result), lasts or _PRIDE * place))
        return Goal(tuple(rungs))

    def before_turn(
        self, hands: tuple[Hand, ...], mark: Strength, who: int, *, unbeaten: bool
    ) -> Work[float]:
        """Find a player's chance when the first hand's turn is about to start."""
        if len(hands) == 1 and unbeaten:
            return float(who == 0)
        key = self.edition, hands, mark, unbeaten, who
        if key not in _known:
            if len(_known) > 10_000:
                _known.clear()
            turn = Turn.start(hands[0], self.edition)
            _known[key] = yield from self.in_turn(turn, hands, mark, who, unbeaten=unbeaten)
        return _known[key]

    def in_turn(
        self, turn: Turn, hands: tuple[Hand, ...], mark: Strength, who: int, *, unbeaten: bool
    ) -> Work[float]:
        """Find a player's chance at some point in the first hand's turn."""
        goal = yield from self.goal(hands, mark)
        if who == 0 or len(hands) == 1:
            own = _tidy((yield from self._solve(turn, goal)).real)
            return own if who == 0 else _tidy(1 - own)
        later = _HOLDER if who == _HOLDER else who - 1
        if_short = yield from self.before_turn(hands[1:], mark, later, unbeaten=unbeaten)
        if_beaten = [0.0] * len(goal.rungs)
        if who != _HOLDER:
            for place, result in enumerate(stronger_results(mark.next(), most_dice(hands[0]))):
                if_beaten[place] = yield from self.before_turn(
                    hands[1:], result, later, unbeaten=False
                )
        if all(chance == if_short for chance in if_beaten):
            return if_short
        rungs = zip(goal.rungs, if_beaten, strict=True)
        rider = Goal(tuple((cost, own + 1j * other) for (cost, own), other in rungs), 1j * if_short)
        return _tidy((yield from self._solve(turn, rider)).imag)

    def _solve(self, turn: Turn, goal: Goal) -> Work[complex]:
        from .solver import BUDGET, solve

        if not goal.rungs:
            return goal.floor
        width = 2 if isinstance(goal.floor, complex) else 1
        solution = yield from solve(turn, goal, min(BUDGET, self.cells) // width, every_move=True)
        if not solution.exact:
            raise PastBudget
        self.cells -= solution.plan.tables.filled // 8
        return solution.value


def forget_everything() -> None:
    """Drop all remembered work, which can make an answer exact that would otherwise not be."""
    from .solver import forget

    forget()
    _known.clear()


def without_pride(value: float) -> float:
    """Clear from a move's value the trace that only orders sure losses."""
    return value if value > _PRIDE * 1000 else 0.0


def _tidy(chance: float) -> float:
    """Clear the rounding error from a chance that is nil or certain."""
    return 0.0 if chance < 5e-15 else 1.0 if chance > 1 - 5e-15 else chance


def _remaining(state: ToCourtState) -> tuple[list[int], tuple[Hand, ...], Strength]:
    assert state.mark is not None
    seats = [state.seat, *state.still_to_play()]
    return seats, tuple(state.hands[seat] for seat in seats), state.mark


def winning_goal(state: ToCourtState) -> Work[Goal]:
    """Value each result of this final-round turn by its chance of winning, or ``PastBudget``."""
    _, hands, mark = _remaining(state)
    return (yield from _Contest(state.edition).goal(hands, mark))


def exact_chances(state: ToCourtState) -> Work[list[float]]:
    """Find each seat's chance of winning a final round, or raise ``PastBudget``."""
    assert state.king is not None
    chances = [0.0] * state.players
    if state.over:
        chances[state.king] = 1.0
        return chances
    seats, hands, mark = _remaining(state)
    contest, unbeaten = _Contest(state.edition), state.king == state.queen
    # The Queen's owner gets what is left over, since no player's choices depend on that figure.
    others = [*enumerate(seats[:-1]), *([] if unbeaten else [(_HOLDER, state.king)])]
    for who, seat in others:
        chances[seat] = yield from contest.in_turn(state.turn, hands, mark, who, unbeaten=unbeaten)
    chances[seats[-1]] = _tidy(1 - sum(chances))
    return chances
