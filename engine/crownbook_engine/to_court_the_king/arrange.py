"""Build a position from what people type."""

from collections.abc import Sequence
from typing import cast

from ..core.reading import DiceLike, NamesLike, native, quote, read_dice
from .checks import check_dice, check_hand, check_position, dice_due
from .model.costs import Strength
from .model.pieces import (
    MADE_UP,
    MOST_DICE,
    MOST_MADE_UP,
    Edition,
    Hand,
    in_order,
    most_dice,
    usable,
)
from .model.state import ToCourtState
from .model.turn import Turn
from .words.names import CARD_NAMES, EDITION_NAMES, NAMES


def read_edition(name: object) -> Edition:
    """Read an edition's name."""
    return cast("Edition", EDITION_NAMES.read(native(name)))


def read_hand(cards: NamesLike, edition: Edition = "italian") -> Hand:
    """Read one player's cards. The King does nothing for the dice, so he is left out."""
    hand = in_order(CARD_NAMES.read_all(cards))
    check_hand(hand, edition)
    return tuple(card for card in hand if card != "king")


def enlarged(hand: Hand, extra_dice: int, adds: DiceLike) -> Hand:
    """Give a hand more starting dice, and a made-up add card for each of some faces."""
    extra_dice, faces = native(extra_dice), read_dice(adds)
    if type(extra_dice) is not int or extra_dice < 0:
        raise ValueError(f"extra_dice is a whole number from 0, not {quote(extra_dice)}.")
    if len(faces) > MOST_MADE_UP:
        raise ValueError(f"That is too many made-up cards: the limit is {MOST_MADE_UP}.")
    if most_dice(hand) + extra_dice + len(faces) > MOST_DICE:
        raise ValueError(
            f"That is too many dice: the limit is {MOST_DICE}, with all that are added."
        )
    made_up = (MADE_UP[face, faces[:at].count(face)] for at, face in enumerate(faces))
    return in_order((*hand, *["charlatan"] * extra_dice, *made_up))


def read_turn(
    hand: Hand,
    edition: Edition,
    *,
    kept: DiceLike = (),
    active: DiceLike | None = None,
    used: NamesLike = (),
    may_roll: bool = False,
) -> Turn:
    """Describe a point in a turn. Without ``active``, the dice not kept are about to be rolled."""
    if may_roll not in (True, False):
        raise ValueError(f"may_roll is True or False, not {quote(may_roll)}.")
    spent = CARD_NAMES.read_all(used)
    for card in spent:
        if card not in hand:
            raise ValueError(f"The {NAMES[card]} is marked as used but is not in the hand.")
        if card not in usable(hand):
            raise ValueError(f"The {NAMES[card]} works unasked and is never used up (TCK-7).")
    ready = tuple(card for card in usable(hand) if card not in spent)
    aside = read_dice(kept)
    showing = () if active is None else read_dice(active)
    cup = 0 if showing else max(0, dice_due(hand, ready) - len(aside))
    if cup:
        turn = Turn("opening", ready, cup, kept=aside, must_roll=edition == "english" and not aside)
    else:
        turn = Turn("choosing", ready, 0, showing, aside, bool(may_roll) or not showing)
    check_dice(hand, turn)
    return turn


def position(
    hands: Sequence[NamesLike],
    *,
    seat: int = 0,
    marker: int = 0,
    king: int | None = None,
    mark: tuple[int, int] | None = None,
    final: bool = False,
    kept: DiceLike = (),
    active: DiceLike | None = None,
    used: NamesLike = (),
    may_roll: bool = False,
    edition: str = "italian",
) -> ToCourtState:
    """Set up any legal position, with ``seat`` at some point of its turn."""
    box = read_edition(edition)
    cards = tuple(read_hand(hand, box) for hand in hands)
    if not 0 <= seat < len(cards):
        raise ValueError(f"There is no seat {seat} among {len(cards)} players.")
    turn = read_turn(cards[seat], box, kept=kept, active=active, used=used, may_roll=may_roll)
    to_beat = Strength(*mark) if mark else None
    state = ToCourtState(cards, marker, seat, turn, king, to_beat, final, box)
    check_position(state)
    return state
