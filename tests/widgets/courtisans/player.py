"""Turn the engine's moves into the taps that make them."""

from crownbook_engine.courtisans.model.moves import Play, Spare
from tests.widgets.reader import press


def taps(move, court):
    if isinstance(move, Play):
        hand = court.hands[court.seat]
        return [*[f"card:{hand.index(move.card)}"] * (len(hand) > 1), f"place:{move.place}"]
    return ["spare" if move == Spare() else f"strike:{court.victims()[move]}"]


def make(widget, move):
    press(widget, *taps(move, widget.match.now.state))


def tappable(widget):
    state = widget.match.now.state
    return [(state, move) for move in state.moves()]
