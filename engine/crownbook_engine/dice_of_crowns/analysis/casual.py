"""Play with no look at the odds: the rule of thumb, and the casual bot."""

from random import Random

from ...core.protocol import Bot, Move, OpenView
from ...core.work import Work
from ..model.moves import (
    SCROLLS,
    SKULLS,
    AcceptBetrayal,
    Claim,
    GiveDaggers,
    PassScroll,
    PlaceDagger,
    Reroll,
    Revenge,
    SpendFate,
    Stop,
    TakeCrown,
    rerolls,
)
from ..model.pieces import Faces
from ..model.solo import Solo
from ..model.state import Crowns
from ..model.transition import claim_of

CrownsView = OpenView[Crowns | Solo]

RULE_OF_THUMB = (
    "Stop as soon as your hand pays. Until then reroll your scrolls, and your skulls only when "
    "you have no scroll."
)
SOLO_RULE_OF_THUMB = (
    "Give Varrick every dagger. Reroll your scrolls, and your skulls only when you have no scroll."
)


def thumb_reroll(hand: Faces) -> Reroll:
    """Choose what to reroll from a hand that has something to reroll."""
    return SCROLLS if hand.scrolls else SKULLS


def thumb(hand: Faces) -> Move:
    """Stop or reroll by ``RULE_OF_THUMB``."""
    return Stop() if claim_of(hand) or not rerolls(hand) else thumb_reroll(hand)


def thumb_move(state: Crowns | Solo) -> Move:
    """Choose for the seat to move: scrolls go to the last in the race, and harm to the leader."""
    if state.stage == "opening":
        return state.moves()[0]
    if isinstance(state, Solo):
        if state.stage == "sorting":
            return GiveDaggers(state.to_sort)
        return thumb_reroll(state.hand)
    if state.stage == "choosing":
        return Stop() if state.crown == state.seat else thumb(state.hand)
    race = sorted(state.rivals, key=lambda seat: (seat != state.crown, -state.seats[seat].tokens))
    wishes: list[Move]
    match state.stage:
        case "passing":
            return PassScroll(race[-1])
        case "placing":
            wishes = [PlaceDagger(seat) for seat in (state.seat, *race) if seat != state.placer]
        case "cornered":
            affordable = state.seats[state.seat].fate > state.hand.daggers - 3
            return SpendFate("dagger") if affordable else AcceptBetrayal()
        case "revenge":
            return Revenge(race[0])
        case _:
            wishes = [TakeCrown(), *map(Claim, race), Claim()]
    return next(filter(state.moves().__contains__, wishes))


class ThumbBot(Bot[CrownsView]):
    """Follows the rule of thumb. It plays the estimates and the labs, and is not a level."""

    def think(self, view: CrownsView, rng: Random) -> Work[Move]:
        yield
        return thumb_move(view.state)


class CasualBot(Bot[CrownsView]):
    """Plays as newcomers do: like the rule of thumb, but it rerolls every die that it can."""

    def think(self, view: CrownsView, rng: Random) -> Work[Move]:
        yield
        move = thumb_move(view.state)
        return rerolls(view.state.hand)[-1] if isinstance(move, Reroll) else move
