"""Turn the engine's moves into the taps that make them."""

from crownbook_engine.king_me.model.moves import Place, Raise
from tests.widgets.reader import press


def taps(move):
    if isinstance(move, Place):
        return [f"who:{move.who}", f"floor:{move.floor}"]
    return [f"who:{move.who}" if isinstance(move, Raise) else f"vote:{'yes' if move.yes else 'no'}"]


def make(stage, move):
    press(stage, *taps(move))


def tappable(step):
    return [(step.state, move) for move in step.state.moves()]
