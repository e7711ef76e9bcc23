"""The slow, obvious solvers: plain memoised recursion over the rules engine's own moves."""

from collections.abc import Callable
from fractions import Fraction
from functools import cache

from crownbook_engine import CHANCE
from crownbook_engine.core.dice import Dice, outcomes
from crownbook_engine.to_court_the_king.model.moves import Rolled
from crownbook_engine.to_court_the_king.model.state import ToCourtState
from crownbook_engine.to_court_the_king.model.turn import Turn

Number = Fraction | float


def turn_solver(
    payoff: Callable[[Dice], Number], number: Callable[[Fraction], Number] = float
) -> Callable[[Turn], Number]:
    """Make the function that values any point of a turn. ``number=Fraction`` never rounds."""

    @cache
    def rolls(dice: int) -> list[tuple[Rolled, Number]]:
        return [(Rolled(faces), number(chance)) for faces, chance in outcomes(dice)]

    @cache
    def value(turn: Turn) -> Number:
        if turn.stage == "finished":
            return payoff(turn.kept)
        if turn.stage == "rolling":
            return sum(chance * value(turn.after(roll)) for roll, chance in rolls(turn.cup))
        return max(value(turn.after(move)) for move in turn.moves())

    return value


@cache
def final_round_chances(state: ToCourtState) -> tuple[float, ...]:
    """Give each seat's chance of winning, when every player maximises their own."""
    seats = range(state.players)
    if state.to_move is None:
        return tuple(float(seat in state.winners) for seat in seats)
    if state.to_move is CHANCE:
        ends = [(float(p), final_round_chances(state.play(roll))) for roll, p in state.chances()]
        return tuple(sum(p * chances[seat] for p, chances in ends) for seat in seats)
    options = (final_round_chances(state.play(move)) for move in state.moves())
    return max(options, key=lambda chances: chances[state.seat])
