"""Turn the engine's moves into the taps that make them."""

from crownbook_engine.king_me.model.moves import Place, Raise
from crownbook_widgets import king_me
from tests.widgets.reader import press


def new_table(seed=None):
    return king_me.play(seed).children[0]


def taps(move):
    if isinstance(move, Place):
        return [f"who:{move.who}", f"floor:{move.floor}"]
    return [f"who:{move.who}" if isinstance(move, Raise) else f"vote:{'yes' if move.yes else 'no'}"]


def make(widget, move):
    press(widget, *taps(move))


def tappable(widget):
    state = widget.match.now.state
    return [(state, move) for move in state.moves()]
