"""The book's rating of a seat's place in the race, for games that are not solved.

It is a judgement, not a probability. Each seat's progress is its claim tokens, the worth of its
fate tokens and its chance of a token on its coming turn, less a little for having to wait.
"""

from __future__ import annotations

from math import exp
from typing import TYPE_CHECKING

from .aims import Aim, fate_worth, token_aim
from .faces import float_outcomes

if TYPE_CHECKING:
    from ..protocol import Move
    from ..work import Work
    from .solver.one_turn import Outlook
    from .state import Crowns

_CROWN_LEAD = 3
"""How many tokens a sure defence of the Crown is rated above a fourth token."""


class Standings:
    """Rates the positions that one decision can lead to."""

    def __init__(self, start: Crowns, turn: Outlook, plain: Outlook, defence: Outlook) -> None:
        self._start, self._turn = start, turn
        self._openings = {False: plain, True: defence}
        self._chances: dict[tuple[object, ...], float] = {}
        self._ratings: dict[Crowns, float] = {}

    def rate(self, state: Crowns, move: Move) -> Work[float]:
        """Rate a move for the seat that makes it, with its other scrolls or daggers best placed."""
        seat, after = state.to_move, state.play(move)
        assert isinstance(seat, int)
        if after not in self._ratings:
            if after.stage == state.stage and after.to_move == seat:
                best = 0.0
                for further in after.moves():
                    best = max(best, (yield from self.rate(after, further)))
                yield
            else:
                best = self._share(after, seat)
            self._ratings[after] = best
        return self._ratings[after]

    def _share(self, state: Crowns, seat: int) -> float:
        if state.stage == "over":
            return float(seat in state.winners)
        weights = [exp(self._progress(state, other)) for other in range(state.players)]
        return weights[seat] / sum(weights)

    def _progress(self, state: Crowns, seat: int) -> float:
        tokens, fate, crowns, daggers, scrolls = state.seats[seat]
        crowned = seat == state.crown
        if seat != state.seat:
            chance = self._coming(crowned, crowns, daggers, scrolls)
        elif state.stage == "opening":
            chance = self._coming(crowned, state.hand.crowns, state.hand.daggers, 0)
        else:
            chance = self._turn.at(state)
        wait = (seat - state.seat) % state.players / state.players * self._coming(False, 0, 0, 0)
        progress = state.goal - 1 + _CROWN_LEAD * chance if crowned else tokens + chance
        return progress + fate_worth(fate) - wait

    def _coming(self, crowned: bool, crowns: int, daggers: int, scrolls: int) -> float:
        """Give a seat's chance on its coming turn, once it has rolled the scrolls it was handed."""
        key = crowned, crowns, daggers, scrolls
        if key not in self._chances:
            keeps = self._start.messenger or not self._start.options.dagger_passing
            opening = self._openings[crowned].opening
            self._chances[key] = sum(
                chance * opening(crowns + roll.crowns, daggers + roll.daggers * keeps)
                for roll, chance in float_outcomes(scrolls)
            )
        return self._chances[key]


def standings(state: Crowns) -> Work[Standings]:
    """Prepare to rate the moves of a position."""
    from .solver.one_turn import best_outlook

    returning = state.options.dagger_passing
    turn = yield from best_outlook(token_aim(state))
    plain = yield from best_outlook(Aim(False, returning))
    defence = yield from best_outlook(Aim(state.options.crown_defence, returning))
    return Standings(state, turn, plain, defence)
