"""Each move as an order."""

from ...core.words import Names, move_words
from ..model.moves import Deal, KingMeMove, Place, Raise, Vote
from .names import cast


@move_words.register
def _order(move: KingMeMove, names: Names) -> str:
    match move:
        case Place(who, floor):
            return f"Place {cast(names)[who]} on floor {floor}"
        case Raise(who):
            return f"Raise {cast(names)[who]}"
        case Vote(yes):
            return "Vote in secret" if yes is None else "Vote Yes" if yes else "Vote No"
    assert isinstance(move, Deal)
    return "Deal a goal card" if move.card is None else f"Deal goal card {move.card + 1}"
