"""What a position is worth to a seat."""

from ..model.moves import Choose


def worth(state, seat):
    while state.to_move is not None:
        state = state.play(Choose(False))
    return float(seat in state.winners)
