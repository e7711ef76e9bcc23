"""The questions that the odds answer."""

from ...core.protocol import Move
from ...core.words import Names
from .advice import win_assumptions

ENDINGS = ("Token", "Nothing", "Betrayal")


def ending(seat: int, move: Move | None, assumes: str, names: Names) -> str:
    """Ask how the turn ends, from here or after a move."""
    start = f"after “{move.words(names)}”" if move else "from here"
    return f"How does {names.whose_within(seat)} turn end {start}? {assumes}"


def winner(players: int, *, exact: bool) -> str:
    """Ask who wins, exactly or by an estimate."""
    return f"Who wins the game? {win_assumptions(players, exact=exact)}"
