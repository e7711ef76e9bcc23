"""Each move as an order."""

from ...core.words import Names, listed, move_words
from ..model.cards import Card
from ..model.moves import (
    CryptMove,
    Deal,
    Peek,
    Place,
    Reroll,
    Revive,
    Rolled,
    ShowIdols,
    Steal,
    Top,
)
from ..model.pieces import Action
from .names import NAMES, PLURALS, bid_words, card_name

_PLAIN = {
    "end": "Keep the other dice back",
    "recover": "Recover",
    "decline": "Carry on without flipping",
}
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")


def payment(action: Action) -> str:
    """Name the cards that an action flips, by their places and never their values."""
    name = (NAMES if action.price == 1 else PLURALS)[action.collector]
    if action.flip:
        places = [_ORDINALS[at] if at in range(len(_ORDINALS)) else "missing" for at in action.flip]
        return f"the {listed(places)} {name}"
    return f"two {name}" if action.price > 1 else f"{'an' if name[0] in 'AEIOU' else 'a'} {name}"


@move_words.register
def order(move: CryptMove, _names: Names) -> str:
    """Tell a move, or an outcome of chance."""
    match move:
        case Place(slot, dice, effort):
            return f"Bid {bid_words(dice, effort)} on card {slot + 1}"
        case Reroll(effort):
            return f"Flip {payment(move)} to reroll the die of effort {effort}"
        case Steal(slot):
            return f"Flip {payment(move)} to take card {slot + 1}"
        case Peek():
            return f"Flip {payment(move)} to peek"
        case Revive():
            return f"Flip {payment(move)} to ready a die"
        case ShowIdols():
            return f"Flip {payment(move)} for the bonus"
        case Deal(kind, value):
            return f"Deal {'' if value else 'a '}{card_name(Card(kind, value))}"
        case Top(kind):
            return f"The top of the deck shows {NAMES[kind]}"
        case Rolled(faces):
            return f"The roll shows {'-'.join(map(str, faces))}"
    return _PLAIN[move.verb]
