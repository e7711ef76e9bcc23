"""What the network is told: each seat's tokens, and its exact chance of another on its turn.

It only judges tables between two turns. A turn that is under way is a mix of the ways that it may
end, so stopping and rolling on are measured alike.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple, Self

import numpy as np

from ...analysis.network import Inputs
from ...core.work import Work
from ..model.pieces import float_outcomes
from ..model.position import MOST_TOKENS, Options, Seat
from ..model.state import CrownsState
from .aims import Aim, fate_worth, rated_aim, token_aim
from .memo import shared
from .solver.one_turn import Outlook, best_outlook

_ROUNDING = 1e-12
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


class Race(NamedTuple):
    """A table at which the seat ``first`` is about to play, or ``has_won``.

    Unless a rival ``keeps`` the daggers from the scrolls that it has still to roll, it gives them.
    """

    options: Options
    seats: tuple[Seat, ...]
    first: int
    crown: int | None
    keeps: bool = True
    has_won: bool = False

    @classmethod
    def of(cls, state: CrownsState) -> Self:
        """Take a state at the opening of a turn; or a later one, as if its turn brought nothing."""
        seats, seat = list(state.seats), state.seat
        if state.stage == "over":
            return cls(state.options, state.seats, seat, state.crown, has_won=True)
        if state.stage == "opening":
            seats[seat] = seats[seat]._replace(crowns=state.hand.crowns, daggers=state.hand.daggers)
            return cls(state.options, tuple(seats), seat, state.crown)
        gives = state.options.dagger_passing and not state.messenger
        keeps = not (gives and any(each.scrolls for each in seats))
        return cls(state.options, state.seats, state.rivals[0], state.crown, keeps)

    def gained(self, seat: int) -> Self:
        """Give a seat a token, or what it gets in place of one."""
        now, seats = self.seats[seat], list(self.seats)
        if self.options.crown_defence and self.crown != seat and now.tokens == MOST_TOKENS:
            return self._replace(crown=seat)
        if self.crown == seat or now.tokens + 1 == self.options.goal:
            return self._replace(first=seat, has_won=True)
        seats[seat] = now._replace(tokens=now.tokens + 1)
        return self._replace(seats=tuple(seats))

    def coming(self) -> Work[list[float]]:
        """Give each seat's chance of a token, or of defending the Crown, on its coming turn."""
        ahead = yield from openings(self.options.crown_defence, self.options.dagger_passing)
        found, away, handed = [0.0] * len(self.seats), 0, 0
        for back in range(1, len(found) + 1):
            seat = (self.first - back) % len(found)
            _, _, crowns, daggers, scrolls = self.seats[seat]
            dice = crowns, daggers, scrolls, away, handed
            found[seat] = ahead.coming(seat == self.crown, self.keeps, *dice)
            away, handed = away + crowns + daggers, handed + scrolls
        return found


def _haul(state: CrownsState) -> Work[float]:
    """Give what the rest of a turn brings on average, in tokens. Fate counts as part of one."""
    aim = rated_aim(state)
    if aim.defending or state.tokens[state.seat] == state.goal - 1:
        return (yield from best_outlook(token_aim(state))).at(state)
    outlook = yield from best_outlook(replace(aim, most_fate=aim.most_fate or 0))
    return max(0, 2 * outlook.at(state) - fate_worth(aim.fate))


def endings(state: CrownsState) -> Work[list[tuple[float, Race]]]:
    """Give the races that stand for a state, each with its share."""
    race = Race.of(state)
    if state.stage in {"opening", "over"}:
        return [(1, race)]
    haul, ahead = (yield from _haul(state)), race.gained(state.seat)
    if haul > 1 + _ROUNDING:
        return [(2 - haul, ahead), (haul - 1, ahead.gained(state.seat))]
    return [(1 - haul, race), (haul, ahead)]


def _rows(race: Race) -> Work[list[list[float]]]:
    """Describe each seat, with the guess first."""
    options, players, chances = race.options, len(race.seats), (yield from race.coming())
    usual, rows = (yield from openings(options.crown_defence, options.dagger_passing)).usual, []
    for seat, ((tokens, fate, *_), chance) in enumerate(zip(race.seats, chances, strict=True)):
        crowned, place, spare = seat == race.crown, (seat - race.first) % players, fate_worth(fate)
        short = 0 if crowned else min(options.goal - tokens, 4)
        progress = options.goal - 1 + _CROWN_LEAD * chance if crowned else tokens + chance + spare
        rows.append([
            progress - place / players * usual,
            *(short == n for n in range(4)),
            *(chance * (short == n) for n in range(3)),
            chance * (short <= 1) * (not place),
            short / 3,
            chance,
            spare,
            not place,
            place / players,
            race.crown is not None,
            2 / players,
            *options[1:],
        ])  # fmt: skip
    return rows


def race_inputs(races: Sequence[Race]) -> Work[Inputs]:
    """Describe some races of one table."""
    described = []
    for at, race in enumerate(races):
        described.append((yield from _rows(race)))
        if at % 32 == 31:
            yield
    rows = np.array(described, dtype=np.float32)
    return Inputs(rows[..., 0], rows[..., 1:])
