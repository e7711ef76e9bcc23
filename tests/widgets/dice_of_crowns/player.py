"""Turn the engine's moves into the taps that make them."""

from crownbook_engine.dice_of_crowns.model import moves
from tests.widgets.reader import press


def taps(move, hand):
    match move:
        case moves.Reroll(group):
            is_part = group != "both" and hand.skulls and hand.scrolls
            return [f"die:{group[:-1]}", "reroll"] if is_part else ["reroll"]
        case moves.SpendFate(face, seat):
            return ["fate", f"die:{face}" if seat is None else f"held:{face}:{seat}"]
        case moves.GiveDaggers(number):
            return [*(f"gift:{at}" for at in range(number)), "give"]
        case moves.Revenge(None):
            return ["forgive"]
        case moves.Claim(None):
            return ["claim"]
        case moves.PassScroll(at) | moves.PlaceDagger(at):
            return ["gift:0", f"seat-of:{at}"]
        case moves.Revenge(at) | moves.Claim(at):
            return [f"seat-of:{at}"]
    names = {"AcceptBetrayal": "accept", "TakeFate": "take-fate", "TakeCrown": "seize"}
    return [names.get(type(move).__name__, type(move).__name__.lower())]


def make(widget, move):
    press(widget, *taps(move, widget.match.now.state.hand))


def tappable(widget):
    state = widget.match.now.state
    return [(state, move) for move in state.moves()]
