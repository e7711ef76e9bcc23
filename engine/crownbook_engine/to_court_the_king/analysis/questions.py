"""The public odds question, asked in the words that people type."""

from ...analysis.probability import AtLeast
from ...core.reading import DiceLike, NamesLike
from ...core.work import finish
from ..arrange import read_hand, read_turn
from ..model.pieces import CARDS
from ..words.names import CARD_NAMES
from .odds import cost_chance


def chance(
    target: str,
    cards: NamesLike = (),
    *,
    kept: DiceLike = (),
    active: DiceLike | None = None,
    used: NamesLike = (),
    may_roll: bool = False,
) -> float:
    """Return the chance of meeting a card's cost this turn, playing best for that card alone.

    >>> round(chance("farmer"), 4)
    0.7942
    >>> round(chance("Cacciatore", cards=["farmer"], kept="2", active="6-2-2"), 4)
    0.1667

    Args:
        target: the card wanted, by its English or Italian name. Whether a copy is left, or the
            player owns one already, does not matter.
        cards: the cards that the player owns. Name each Charlatan.
        kept: the dice set aside so far.
        active: the other dice, just after a roll. Leave it out if they are about to be rolled.
        used: the add and change cards already spent this turn.
        may_roll: whether a die has been kept since ``active`` was rolled.

    Returns:
        The exact chance. A hand past the solver's budget gives a lower bound instead: a float
        that prints as ``at least 0.99…``.

    Raises:
        ValueError: for an unknown card, unreadable dice, or a position that cannot occur.
    """
    card, hand = CARD_NAMES.read(target), read_hand(cards)
    turn = read_turn(hand, kept=kept, active=active, used=used, may_roll=may_roll)
    if card == "charlatan":
        return float("fool" in hand)
    found = finish(cost_chance(turn, CARDS[card].cost))
    return found.value if found.kind == "exact" else AtLeast(found.value)
