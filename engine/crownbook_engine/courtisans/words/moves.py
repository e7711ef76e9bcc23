"""Each move as an order."""

from ...core.words import Names, move_words
from ..model.missions import SECRET
from ..model.moves import CourtisansMove, Deal, DealMission, Eliminate, EliminateSpy, Play
from ..model.pieces import FACE_DOWN, HIDDEN
from .names import CARD_NAMES, MISSION_TITLES, place_words


@move_words.register(CourtisansMove)
def order(move: CourtisansMove, names: Names) -> str:
    """Tell a move, or what the table sees of it."""
    match move:
        case Play(card, place):
            what = "a Spy" if card == FACE_DOWN else f"the {CARD_NAMES[card]}"
            return f"Play {what} {place_words(place, names)}"
        case Eliminate(card, place):
            return f"Eliminate the {CARD_NAMES[card]} {place_words(place, names)}"
        case EliminateSpy(number):
            return f"Eliminate Spy {number}"
        case Deal(card):
            return "Deal a card" if card == HIDDEN else f"Deal the {CARD_NAMES[card]}"
        case DealMission(mission):
            what = "a mission" if mission == SECRET else f"the mission “{MISSION_TITLES[mission]}”"
            return f"Deal {what}"
    return "Spare everyone"
