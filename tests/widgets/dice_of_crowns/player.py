"""Turn the engine's moves into the taps that make them."""

from crownbook_engine.dice_of_crowns.model import moves
from tests.widgets.reader import press


def taps(move, hand):
    match move:
        case moves.Reroll(group):
            groups = ["skull", "scroll"] if group == "both" else [group[:-1]]
            return [*(f"die:{name}" for name in groups if hand.skulls and hand.scrolls), "reroll"]
        case moves.SpendFate(face, seat):
            return ["fate", f"die:{face}" if seat is None else f"held:{face}:{seat}"]
        case moves.GiveDaggers(number):
            return [*(f"gift:{at}" for at in range(number)), "give"]
        case moves.Revenge(None):
            return ["forgive"]
        case moves.Claim(None):
            return ["claim"]
        case moves.PassScroll(at) | moves.PlaceDagger(at) | moves.Revenge(at) | moves.Claim(at):
            return [f"seat-of:{at}"]
    names = {"AcceptBetrayal": "accept", "TakeFate": "take-fate", "TakeCrown": "seize"}
    return [names.get(type(move).__name__, type(move).__name__.lower())]


def make(widget, move):
    press(widget, *taps(move, widget.match.now.state.hand))


def tappable(widget):
    state = widget.match.now.state
    return [(state, move) for move in state.moves()]
