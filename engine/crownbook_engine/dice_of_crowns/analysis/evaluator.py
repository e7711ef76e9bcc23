"""The book's rating of a seat's place in the race, for games that are not solved.

It is a judgement, not a probability. Each seat's progress is its claim tokens, the worth of its
fate tokens and its chance of a token on its coming turn, less a little for having to wait. Dice
held by seats that play later are missing from that turn's pool.
"""

from __future__ import annotations

from math import exp
from typing import TYPE_CHECKING

from ..model.pieces import float_outcomes
from .aims import Aim, fate_worth, token_aim

if TYPE_CHECKING:
    from ...core.protocol import Move
    from ...core.work import Work
    from ..model.state import CrownsState
    from .solver.one_turn import Outlook

_CROWN_LEAD = 3
"""How many tokens a sure defence of the Crown is rated above a fourth token."""


class Standings:
    """Rates the positions that one decision can lead to."""

    def __init__(self, start: CrownsState, turn: Outlook, plain: Outlook, defence: Outlook) -> None:
        self._start, self._turn = start, turn
        self._openings = {False: plain, True: defence}
        self._chances: dict[tuple[object, ...], float] = {}
        self._ratings: dict[CrownsState, float] = {}

    def rate(self, state: CrownsState, move: Move) -> Work[float]:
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

    def _share(self, state: CrownsState, seat: int) -> float:
        if state.stage == "over":
            return float(seat in state.winners)
        weights = [exp(self._progress(state, other)) for other in range(state.players)]
        return weights[seat] / sum(weights)

    def _progress(self, state: CrownsState, seat: int) -> float:
        tokens, fate, crowns, daggers, scrolls = state.seats[seat]
        crowned, place = seat == state.crown, (seat - state.seat) % state.players
        later = [state.seats[rival] for rival in state.rivals[place:]]
        away = sum(rival.crowns + rival.daggers for rival in later)
        if place:
            handed = sum(rival.scrolls for rival in later)
            chance = self._coming(crowned, crowns, daggers, scrolls, away, handed)
        elif state.stage == "opening":
            chance = self._openings[crowned].opening(state.hand.crowns, state.hand.daggers, away)
        else:
            chance = self._turn.at(state)
        wait = place / state.players * self._openings[False].opening(0, 0)
        progress = state.goal - 1 + _CROWN_LEAD * chance if crowned else tokens + chance
        return progress + fate_worth(fate) - wait

    def _coming(
        self, crowned: bool, crowns: int, daggers: int, scrolls: int, away: int, handed: int
    ) -> float:
        """Give a seat's chance on its coming turn, once every scroll has been rolled.

        It has ``scrolls`` to roll. The seats after it hold ``away`` dice, and have been ``handed``
        more scrolls.
        """
        key = crowned, crowns, daggers, scrolls, away, handed
        if key not in self._chances:
            keeps = self._start.messenger or not self._start.options.dagger_passing
            if handed:
                stays = (1 + keeps) / 6
                chance = stays * self._coming(*key[:4], away + 1, handed - 1)
                chance += (1 - stays) * self._coming(*key[:4], away, handed - 1)
            else:
                opening = self._openings[crowned].opening
                chance = sum(
                    p * opening(crowns + roll.crowns, daggers + roll.daggers * keeps, away)
                    for roll, p in float_outcomes(scrolls)
                )
            self._chances[key] = chance
        return self._chances[key]


def standings(state: CrownsState) -> Work[Standings]:
    """Prepare to rate the moves of a position."""
    from .solver.one_turn import best_outlook

    returning = state.options.dagger_passing
    turn = yield from best_outlook(token_aim(state))
    plain = yield from best_outlook(Aim(False, returning))
    defence = yield from best_outlook(Aim(state.options.crown_defence, returning))
    return Standings(state, turn, plain, defence)
