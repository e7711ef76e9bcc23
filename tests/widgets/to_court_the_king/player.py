"""Turn the engine's moves into the taps that make them."""

from crownbook_engine.to_court_the_king.model.moves import Finish, Keep, Pass, Roll, Take
from tests.widgets.reader import press


def tap_dice(widget, faces):
    for face in faces:
        board = widget.area.board
        free = (at for at in range(len(board.tray.row)) if at not in board.picked)
        press(widget, f"die:{next(at for at in free if board.tray.faces([at]) == (face,))}")


def make(widget, move):
    """Make a move by tapping. Outside the final round, finishing is part of taking a card."""
    if isinstance(move, Keep):
        tap_dice(widget, [move.face])
    elif isinstance(move, Roll):
        press(widget, "roll")
    elif isinstance(move, Take):
        press(widget, f"card:{move.card}")
    elif isinstance(move, Pass | Finish):
        press(widget, "finish")
    else:
        press(widget, f"use:{move.card}")
        tap_dice(widget, move.old)
        board = widget.area.board
        if board.armed:
            press(widget, f"offer:{board.offers(widget.match.now.state.turn).index(move)}")


def tappable(widget):
    """List each move on show, with the state that it is made in."""
    state = widget.match.now.state
    for move in state.moves():
        if move != Finish() or state.final:
            yield state, move
            continue
        finished = state.play(move)
        for then in finished.moves():
            if not isinstance(then, Take) or then.card in widget.area.board.shelf:
                yield finished, then
