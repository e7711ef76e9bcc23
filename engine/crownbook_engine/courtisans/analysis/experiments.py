"""Experiments on whole games, each played out by the rule of thumb."""

from random import Random

from ..arrange import start
from ..model.missions import MISSIONS
from ..model.pieces import ASSASSIN, GUARD, NOBLE, PLAIN, area_of, card_of
from .playouts import AT_HOME, AT_RIVAL, AT_TABLE, Playout

SPECIALS = (NOBLE, GUARD, ASSASSIN)
AREAS = (AT_TABLE, AT_HOME, AT_RIVAL)


def whole_game(
    players: int, rng: Random, *, double_nobles: bool = True, holding: int | None = None
) -> Playout:
    """Deal a game, again if need be until some seat is ``holding`` a mission, and play it out."""
    while True:
        game = Playout(start(players, 0, double_nobles), rng)
        if holding is None or any(holding in held for held in game.missions):
            return game.run()


def _midgame(players: int, turns_left: int, rng: Random) -> Playout:
    game = Playout(start(players), rng)
    game.run(game.turns_left - turns_left).draw()
    return game


def _final_lead(game: Playout, card: int, area: int) -> float:
    """Play a copy out, with a card in place of the first in hand, sent to an area."""
    game, seat = game.copy(), game.seat
    game.hands[seat][0] = card
    game.take_turn(first_to=area)
    totals = game.run().totals()
    return totals.pop(seat) - sum(totals) / len(totals)


def role_gains(players: int, turns_left: int, rng: Random) -> dict[tuple[int, int], float]:
    """Measure, in one game, what each role adds in each area to the final lead of its player.

    The card is of the family that suits the area best. The yardstick is a Courtier of that
    family, sent to the same area in the same game.
    """
    game, gains = _midgame(players, turns_left, rng), {}
    for area in AREAS:
        family = game.best_family(area)
        plain = _final_lead(game, card_of(family, PLAIN), area)
        for role in SPECIALS:
            gains[role, area] = _final_lead(game, card_of(family, role), area) - plain
    return gains


def noble_is_eliminated(players: int, turns_left: int, rng: Random) -> bool:
    """Put a Noble at the Queen's table in one game, and tell whether it is gone by the end."""
    game = _midgame(players, turns_left, rng)
    game.hands[game.seat][0] = card_of(game.best_family(AT_TABLE), NOBLE)
    place = game.take_turn(first_to=AT_TABLE)[0]
    noble = game.targets[area_of(place)][-1]
    return not any(target is noble for target in game.run().targets[area_of(place)])


def missions_met(game: Playout) -> list[tuple[int, bool, bool]]:
    """List missions from a finished game: each, whether it was held, and whether it came true.

    Those that nobody held are judged for the first seat.
    """
    holders = {mission: seat for seat, held in enumerate(game.missions) for mission in held}
    return [
        (mission, mission in holders, game.tally.holds(mission, holders.get(mission, 0)))
        for mission in range(len(MISSIONS))
    ]
