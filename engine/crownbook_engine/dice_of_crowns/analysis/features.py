"""What the network is told: each seat's tokens, and its exact chance of another on its turn."""

from collections.abc import Sequence

import numpy as np

from ...analysis.network import Inputs
from ...core.work import Work
from ..model.pieces import float_outcomes
from ..model.state import CrownsState
from .aims import Aim, fate_worth, rated_aim, token_aim
from .memo import shared
from .solver.one_turn import Outlook, best_outlook

_CROWN_LEAD = 3
"""A first guess at how many tokens a sure defence of the Crown is worth above a fourth."""


class Openings:
    """The chances of turns that have not begun, played with no fate tokens."""

    def __init__(self, plain: Outlook, defence: Outlook) -> None:
        self.usual, self._outlooks = plain.opening(0, 0), {False: plain, True: defence}
        self._chances: dict[tuple[int, ...], float] = {}

    def coming(self, crowned: bool, keeps: bool, *dice: int) -> float:
        """Give a seat's chance on its coming turn, once every scroll has been rolled.

        The ``dice`` are its crowns, its daggers and its scrolls to roll; and those that the seats
        after it hold, and have been handed. Everyone ``keeps`` the daggers that they roll, or not.
        """
        if (key := (crowned, keeps, *dice)) not in self._chances:
            crowns, daggers, scrolls, away, handed = dice
            if handed:
                stays = (1 + keeps) / 6
                chance = stays * self.coming(crowned, keeps, *dice[:3], away + 1, handed - 1)
                chance += (1 - stays) * self.coming(crowned, keeps, *dice[:3], away, handed - 1)
            else:
                opening = self._outlooks[crowned].opening
                chance = sum(
                    p * opening(crowns + roll.crowns, daggers + roll.daggers * keeps, away)
                    for roll, p in float_outcomes(scrolls)
                )
            self._chances[key] = chance
        return self._chances[key]


@shared
def openings(defence: bool, passing: bool) -> Work[Openings]:
    """Solve the turns of a table with or without crown defence and dagger passing."""
    plain = yield from best_outlook(Aim(False, passing))
    return Openings(plain, (yield from best_outlook(Aim(defence, passing))))


def turn_chances(state: CrownsState) -> Work[list[float]]:
    """Give each seat's chance of a token, or of defending the Crown, on this or its next turn."""
    ahead = yield from openings(state.options.crown_defence, state.options.dagger_passing)
    keeps = state.messenger or not state.options.dagger_passing
    found, away, handed = [0.0] * state.players, 0, 0
    for seat in reversed(state.rivals):
        _, _, crowns, daggers, scrolls = state.seats[seat]
        found[seat] = ahead.coming(
            seat == state.crown, keeps, crowns, daggers, scrolls, away, handed
        )
        away, handed = away + crowns + daggers, handed + scrolls
    found[state.seat] = (yield from best_outlook(token_aim(state))).at(state)
    return found


def _rows(state: CrownsState) -> Work[list[list[float]]]:
    """Describe each seat, with the guess first."""
    options, players, chances = state.options, state.players, (yield from turn_chances(state))
    usual = (yield from openings(options.crown_defence, options.dagger_passing)).usual
    aim, rows = rated_aim(state), []
    rated = (yield from best_outlook(aim)).at(state) if aim.most_fate is not None else None
    for seat, ((tokens, fate, *_), chance) in enumerate(zip(state.seats, chances, strict=True)):
        crowned, place = seat == state.crown, (seat - state.seat) % players
        haul = chance + fate_worth(fate)
        if rated is not None and not place:
            haul = haul if aim.to_win else 2 * rated
        short = 0 if crowned else min(state.goal - tokens, 4)
        progress = state.goal - 1 + _CROWN_LEAD * chance if crowned else tokens + haul
        rows.append([
            progress - place / players * usual,
            *(short == n for n in range(4)),
            *(chance * (short == n) for n in range(3)),
            chance * (short <= 1) * (not place),
            short / 3,
            chance,
            haul - chance,
            fate_worth(fate),
            not place,
            place == 1,
            place / players,
            (not place) * state.cup / 7,
            state.crown is not None,
            2 / players,
            *options[1:],
        ])  # fmt: skip
    return rows


def table_inputs(states: Sequence[CrownsState]) -> Work[Inputs]:
    """Describe some positions of one table, in each of which a turn is open."""
    described = []
    for at, state in enumerate(states):
        described.append((yield from _rows(state)))
        if at % 32 == 31:
            yield
    rows = np.array(described, dtype=np.float32)
    return Inputs(rows[..., 0], rows[..., 1:])
