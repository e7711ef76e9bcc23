"""Build a position from its parts, and refuse one that no game could reach."""

from collections.abc import Sequence

from ..core.reading import DiceLike, NamesLike, quote, read_dice
from .model.costs import Strength
from .model.pieces import (
    CARD_NAMES,
    CARDS,
    FOR_SALE,
    PLAYERS,
    Hand,
    add_cards,
    check_hand,
    copies,
    in_order,
    most_dice,
    starting_dice,
    usable,
)
from .model.state import NO_TURN, Court
from .model.turn import Turn


def read_hand(cards: NamesLike) -> Hand:
    """Read one player's cards. The King does nothing for the dice, so he is left out."""
    hand = in_order(CARD_NAMES.read_all(cards))
    check_hand(hand)
    return tuple(card for card in hand if card != "king")


def read_turn(
    hand: Hand,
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
            raise ValueError(f"The {CARDS[card].name} is marked as used but is not in the hand.")
        if card not in usable(hand):
            raise ValueError(f"The {CARDS[card].name} works unasked and is never used up (TCK-7).")
    ready = tuple(card for card in usable(hand) if card not in spent)
    aside = read_dice(kept)
    showing = () if active is None else read_dice(active)
    cup = 0 if showing else max(0, _dice_due(hand, ready) - len(aside))
    if cup:
        turn = Turn("opening", ready, cup, kept=aside)
    else:
        turn = Turn("choosing", ready, 0, showing, aside, bool(may_roll) or not showing)
    check_dice(hand, turn)
    return turn


def _dice_due(hand: Hand, ready: Hand) -> int:
    return most_dice(hand) - len(add_cards(ready))


def check_dice(hand: Hand, turn: Turn) -> None:
    """Raise a ``ValueError`` if a turn's dice do not fit its hand."""
    due = _dice_due(hand, turn.ready)
    if turn.dice != due:
        base = starting_dice(hand)
        source = f" ({base} to start, {due - base} added)" if due > base else ""
        spare = turn.dice > due and add_cards(turn.ready)
        tip = " If an add card brought a die, mark it as used." if spare else ""
        raise ValueError(
            f"These cards put {due} dice in play{source}, but there are {turn.dice} (TCK-7).{tip}"
        )
    if turn.may_roll and not turn.kept:
        raise ValueError("You may roll again only after keeping a die, and none is kept (TCK-8).")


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
) -> Court:
    """Set up any legal position, with ``seat`` at some point of its turn."""
    cards = tuple(map(read_hand, hands))
    if not 0 <= seat < len(cards):
        raise ValueError(f"There is no seat {seat} among {len(cards)} players.")
    turn = read_turn(cards[seat], kept=kept, active=active, used=used, may_roll=may_roll)
    state = Court(cards, marker, seat, turn, king, Strength(*mark) if mark else None, final)
    check_position(state)
    return state


def check_position(state: Court) -> None:
    """Raise a ``ValueError`` that names the first thing wrong with a position."""
    if state.players not in PLAYERS:
        raise ValueError(f"The game is for 2 to 5 players, not {state.players}.")
    for seat in (state.marker, state.seat, state.king or 0):
        if not 0 <= seat < state.players:
            raise ValueError(f"There is no seat {seat} among {state.players} players.")
    for hand in state.hands:
        check_hand(hand)
    for card in FOR_SALE:
        if state.left(card) < 0:
            stock = f"{copies(card, state.players)} of the {CARDS[card].name}"
            raise ValueError(f"With {state.players} players there are only {stock} (TCK-2).")
    _check_crown(state)
    if not state.over:
        _check_turn(state.hand, state.turn)
    elif state.turn != NO_TURN or state.seat != state.queen:
        raise ValueError("The game is over, but a turn is still on the table (TCK-23).")


def _check_crown(state: Court) -> None:
    queen, king, mark = state.queen, state.king, state.mark
    if queen is None or king is None or mark is None:
        if state.final or (queen, king, mark) != (None, None, None):
            raise ValueError("The King, the Queen and the mark enter play together (TCK-17).")
        return
    if not (7 <= mark.size <= most_dice(state.hands[king]) and 1 <= mark.face <= 6):
        raise ValueError(f"The King's holder cannot have set a mark of {mark} (TCK-18).")
    if not state.final and king != queen:
        raise ValueError("The King changes hands only in the final round (TCK-19).")
    has_played = king != state.seat and king not in state.still_to_play()
    if not (has_played or state.over or (state.final and king == queen)):
        raise ValueError("The King's holder has not had this round's turn yet (TCK-15).")
    if not state.over and state.is_skipped(state.seat):
        raise ValueError("The player to move would be skipped in the final round (TCK-24).")


def _check_turn(hand: Hand, turn: Turn) -> None:
    if not set(turn.ready) <= set(usable(hand)):
        raise ValueError("A card is ready that the player cannot use (TCK-9).")
    check_dice(hand, turn)
    changed = any(CARDS[card].changes and card not in turn.ready for card in hand)
    fits = {
        "opening": not (turn.active or turn.kept or changed),
        "rolling": turn.cup > 0 and (changed or not (turn.active or turn.may_roll)),
        "choosing": turn.cup == 0 and bool(turn.active or turn.may_roll),
        "finished": not (turn.cup or turn.active or turn.may_roll),
    }
    if not fits[turn.stage]:
        raise ValueError(f"These dice do not fit a turn that is {turn.stage} (TCK-8).")
