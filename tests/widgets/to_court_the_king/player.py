"""Turn the engine's moves into the taps that make them."""

from crownbook_engine.to_court_the_king.model.moves import Finish, Keep, Pass, Roll, Take
from tests.widgets.reader import press


def tap_dice(stage, faces):
    for face in faces:
        board = stage.area.board
        free = (at for at in range(len(board.tray.row)) if at not in board.picked)
        press(stage, f"die:{next(at for at in free if board.tray.faces([at]) == (face,))}")


def make(stage, move):
    """Make a move by tapping. Outside the final round, finishing is part of taking a card."""
    if isinstance(move, Keep):
        tap_dice(stage, [move.face])
    elif isinstance(move, Roll):
        press(stage, "roll")
    elif isinstance(move, Take):
        press(stage, f"card:{move.card}")
    elif isinstance(move, Pass | Finish):
        press(stage, "finish")
    else:
        press(stage, f"use:{move.card}")
        tap_dice(stage, move.old)
        now = stage.match.now
        if now.board.armed:
            press(stage, f"offer:{now.board.offers(now.state.turn).index(move)}")


def tappable(step):
    """List each move on show, with the state that it is made in."""
    for move in step.state.moves():
        if move != Finish() or step.state.final:
            yield step.state, move
            continue
        finished = step.state.play(move)
        for then in finished.moves():
            if not isinstance(then, Take) or then.card in step.board.shelf:
                yield finished, then
