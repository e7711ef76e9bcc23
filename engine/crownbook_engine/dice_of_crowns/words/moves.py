"""Each move as an order."""

from ...core.words import Names, move_words
from ..model import moves
from .names import dice_words, several

_PLAIN: dict[moves.CrownsMove, str] = {
    moves.Roll(): "Roll",
    moves.Stop(): "Stop",
    moves.Claim(): "Take the claim",
    moves.TakeFate(): "Take fate instead",
    moves.TakeCrown(): "Seize the Crown",
    moves.AcceptBetrayal(): "Accept the betrayal",
    moves.Revenge(None): "Take no revenge",
}


@move_words.register
def _order(move: moves.CrownsMove, names: Names) -> str:
    def name(seat: int) -> str:
        return names.within(seat, "yourself")

    match move:
        case moves.Rolled(faces):
            return f"The roll shows {dice_words(faces)}"
        case moves.PassScroll(seat):
            return f"Pass a scroll to {name(seat)}"
        case moves.Reroll(group):
            return f"Reroll the {'skulls and scrolls' if group == 'both' else group}"
        case moves.Claim(int(seat)):
            return f"Take the claim and rob {name(seat)}"
        case moves.SpendFate(face, None):
            return f"Spend a fate token to reroll a {face}"
        case moves.SpendFate(face, int(seat)):
            return f"Spend 2 fate tokens to reroll a {face} held by {name(seat)}"
        case moves.Revenge(int(seat)):
            return f"Take revenge on {name(seat)}"
        case moves.PlaceDagger(seat):
            return f"Give a dagger to {name(seat)}"
        case moves.GiveDaggers(number):
            return f"Give Varrick {several(number, 'dagger')}"
    return _PLAIN[move]
