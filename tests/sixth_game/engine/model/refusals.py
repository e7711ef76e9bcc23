"""Why a move is not legal."""

from crownbook_engine.core.rulebook import refuse


def objection(position, move):
    if move in position.moves() or move in [outcome for outcome, _ in position.chances()]:
        return None
    if isinstance(position.to_move, int):
        return refuse("HC-2", "must_choose", seat=position.to_move)
    return refuse("HC-1", "not_now")
