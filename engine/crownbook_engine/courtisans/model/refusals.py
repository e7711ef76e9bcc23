"""Why a move is not legal, with the rule that it breaks."""

from ...core.rulebook import IllegalMove, refuse
from .moves import Deal, DealMission, Eliminate, EliminateSpy, Play, Spare
from .pieces import DOMAIN, GUARD, KINDS, ROLE, SPY
from .position import Position


def _within(number: object, limit: int) -> bool:
    return type(number) is int and 0 <= number < limit


def why_not(court: Position, move: object) -> IllegalMove:
    """Make the error for a move that a position does not allow."""
    match court.stage, move:
        case "over", _:
            return refuse("COU-15", "over")
        case "deal", Deal():
            return refuse("COU-1", "card_not_left")
        case "deal", _:
            return refuse("COU-7" if court.turn else "COU-1", "dealing_cards")
        case "mission", _:
            return refuse(
                "COU-2", "mission_not_left" if type(move) is DealMission else "dealing_missions"
            )
        case "strike", Eliminate(card, place):
            return _why_not_eliminate(court, card, place)
        case "strike", EliminateSpy(number):
            return _why_not_spy(court, number)
        case _, Eliminate() | EliminateSpy() | Spare():
            return refuse("COU-11", "no_assassin")
        case "play", Play(card, place):
            held = _within(card, KINDS) and card in court.hands[court.seat]
            return (held and why_not_place(court, place)) or refuse("COU-5", "not_held")
    return why_not_pick_up(court) or refuse("COU-5", "must_play")


def why_not_pick_up(court: Position) -> IllegalMove | None:
    """Say what has to come before the next card of a turn, if anything."""
    return refuse("COU-11", "must_strike") if court.stage == "strike" else None


def why_not_place(court: Position, place: int) -> IllegalMove | None:
    """Say why no card can go to a place in this turn, unless one can."""
    if not _within(place, DOMAIN + court.players):
        return refuse("COU-4", "no_such_place")
    if court.stage == "strike":
        return refuse("COU-11", "must_strike" if court.reaches(place) else "out_of_reach")
    if place in court.open_places:
        return None
    if place < DOMAIN:
        return refuse("COU-5", "table_done")
    return refuse("COU-5", "own_done" if place == DOMAIN + court.seat else "rival_done")


def why_not_target(court: Position, at: int) -> IllegalMove | None:
    """Say why one of the ``pieces`` cannot be eliminated, unless it can."""
    if court.stage == "strike" and at == len(court.pieces) - 1:
        return refuse("COU-11", "itself")
    return None if (move := court.strike_at(at)) in court.moves() else why_not(court, move)


def _why_not_eliminate(court: Position, card: int, place: int) -> IllegalMove:
    if not _within(card, KINDS) or not _within(place, DOMAIN + court.players):
        return refuse("COU-11", "no_such_card")
    if ROLE[card] == SPY:
        return refuse("COU-9", "face_down")
    if not court.reaches(place):
        return refuse("COU-11", "out_of_reach")
    if ROLE[card] == GUARD:
        return refuse("COU-13", "guard")
    if (card, place) == court.pieces[-1][:2]:
        return refuse("COU-11", "itself")
    return refuse("COU-11", "not_there", card=card, place=place)


def _why_not_spy(court: Position, number: int) -> IllegalMove:
    spies = court.spies()
    if not _within(number, len(spies) + 1) or not number:
        return refuse("COU-11", "no_such_spy")
    if court.pieces[spies[number - 1]].gone:
        return refuse("COU-14", "spy_gone")
    return refuse("COU-11", "out_of_reach")
