"""Why a move is not legal, with the rule that it breaks."""

from typing import TYPE_CHECKING

from ...core.rulebook import IllegalMove
from ..words.rules import RULES
from .moves import Deal, DealMission, Eliminate, EliminateSpy, Play, Spare
from .pieces import CARD_NAMES, DOMAIN, GUARD, KINDS, ROLE, SPY, area_of, place_words

if TYPE_CHECKING:
    from .state import Court


def _within(number: object, limit: int) -> bool:
    return type(number) is int and 0 <= number < limit


def refuse(court: "Court", move: object) -> IllegalMove:
    """Make the error for a move that a position does not allow."""
    return RULES.refuse(*_why(court, move))


def _why(court: "Court", move: object) -> tuple[str, str]:
    match court.stage, move:
        case "over", _:
            return "COU-15", "The game is over."
        case "deal", Deal():
            return "COU-1", "That card is not left to be dealt."
        case "deal", _:
            return "COU-7" if court.turn else "COU-1", "Cards are being dealt."
        case "mission", DealMission():
            return "COU-2", "That mission is taken, or is not of the colour being dealt."
        case "mission", _:
            return "COU-2", "Missions are being dealt."
        case "strike", Eliminate(card, place):
            return _why_not_eliminate(court, card, place)
        case "strike", EliminateSpy(number):
            return _why_not_spy(court, number)
        case "strike", _:
            return "COU-11", "First choose the Assassin’s victim, or spare everyone."
        case _, Play(card, place):
            return _why_not_play(court, card, place)
        case _, Eliminate() | EliminateSpy() | Spare():
            return "COU-11", "Only an Assassin eliminates a card, and only as it is played."
    return "COU-5", "Play a card from your hand."


def _why_not_play(court: "Court", card: int, place: int) -> tuple[str, str]:
    if not _within(card, KINDS) or card not in court.hands[court.seat]:
        return "COU-5", "That card is not in your hand."
    if not _within(place, DOMAIN + court.players):
        return "COU-4", "There is no such place at this table."
    if place < DOMAIN:
        return "COU-5", "The Queen’s table has had its card this turn."
    if place == DOMAIN + court.seat:
        return "COU-5", "Your own domain has had its card this turn."
    return "COU-5", "You have already given a rival a card this turn."


def _out_of_reach(court: "Court", place: int) -> bool:
    return area_of(place) != area_of(court.pieces[-1].place)


_OUT_OF_REACH = "COU-11", "An Assassin reaches only the area that it was played to."


def _why_not_eliminate(court: "Court", card: int, place: int) -> tuple[str, str]:
    if not _within(card, KINDS) or not _within(place, DOMAIN + court.players):
        return "COU-11", "There is no such card in play."
    if ROLE[card] == SPY:
        return "COU-9", "A Spy lies face down, so choose it by its number."
    if _out_of_reach(court, place):
        return _OUT_OF_REACH
    if ROLE[card] == GUARD:
        return "COU-13", "A Guard cannot be eliminated."
    if (card, place) == court.pieces[-1][:2]:
        return "COU-11", "An Assassin cannot eliminate itself."
    return "COU-11", f"There is no {CARD_NAMES[card]} {place_words(place)}."


def _why_not_spy(court: "Court", number: int) -> tuple[str, str]:
    spies = court.spies()
    if not _within(number, len(spies) + 1) or not number:
        return "COU-11", "No Spy has that number."
    if court.pieces[spies[number - 1]].gone:
        return "COU-14", "That Spy is out of the game already."
    return _OUT_OF_REACH
