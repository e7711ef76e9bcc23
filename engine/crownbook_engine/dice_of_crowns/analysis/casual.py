"""Play with no look at the odds: the rule of thumb, and the casual bot."""

from random import Random

from ...core.protocol import Bot, Move
from ...core.work import Work
from ..model import moves
from ..model.moves import SCROLLS, SKULLS, rerolls
from ..model.pieces import Faces, claim_of
from ..model.state import AnyState, CrownsView, SoloState


def thumb_reroll(hand: Faces) -> moves.Reroll:
    """Choose what to reroll from a hand that has something to reroll."""
    return SCROLLS if hand.scrolls else SKULLS


def thumb(hand: Faces) -> Move:
    """Stop or reroll by ``RULE_OF_THUMB``."""
    return moves.Stop() if claim_of(hand) or not rerolls(hand) else thumb_reroll(hand)


def thumb_move(state: AnyState) -> Move:
    """Choose for the seat to move: scrolls go to the last in the race, and harm to the leader."""
    if state.stage == "opening":
        return state.moves()[0]
    if isinstance(state, SoloState):
        if state.stage == "sorting":
            return moves.GiveDaggers(state.to_sort)
        return thumb_reroll(state.hand)
    if state.stage == "choosing":
        return moves.Stop() if state.crown == state.seat else thumb(state.hand)
    race = sorted(state.rivals, key=lambda seat: (seat != state.crown, -state.seats[seat].tokens))
    wishes: list[Move]
    match state.stage:
        case "passing":
            return moves.PassScroll(race[-1])
        case "placing":
            wishes = [
                moves.PlaceDagger(seat) for seat in (state.seat, *race) if seat != state.placer
            ]
        case "cornered":
            affordable = state.seats[state.seat].fate > state.hand.daggers - 3
            return moves.SpendFate("dagger") if affordable else moves.AcceptBetrayal()
        case "revenge":
            return moves.Revenge(race[0])
        case _:
            wishes = [moves.TakeCrown(), *map(moves.Claim, race), moves.Claim()]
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
        return rerolls(view.state.hand)[-1] if isinstance(move, moves.Reroll) else move
