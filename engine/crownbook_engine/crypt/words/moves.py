"""Each move as an order."""

from ...core.words import Names, move_words
from ..model.cards import Card
from ..model.moves import CryptMove, Deal, Place, Reroll, Rolled, Steal, Top
from .names import NAMES, bid_words, card_name

_PLAIN = {
    "end": "Keep the other dice back",
    "recover": "Recover",
    "decline": "Carry on without flipping",
    "peek": "Flip a Manuscript to peek",
    "revive": "Flip two Remains to ready a die",
}


@move_words.register
def order(move: CryptMove, _names: Names) -> str:
    """Tell a move, or an outcome of chance."""
    match move:
        case Place(slot, dice, effort):
            return f"Bid {bid_words(dice, effort)} on card {slot + 1}"
        case Reroll(effort):
            return f"Flip an Idol to reroll the die of effort {effort}"
        case Steal(slot):
            return f"Flip two Pottery to take card {slot + 1}"
        case Deal(kind, value):
            return f"Deal {'' if value else 'a '}{card_name(Card(kind, value))}"
        case Top(kind):
            return f"The top of the deck shows {NAMES[kind]}"
        case Rolled(faces):
            return f"The roll shows {'-'.join(map(str, faces))}"
    return _PLAIN[move.verb]
