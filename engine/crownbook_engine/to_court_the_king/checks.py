"""Why a hand, a turn or a position cannot be. Each check raises a ``ValueError``."""

from .model.pieces import (
    CARDS,
    FOR_SALE,
    PLAYERS,
    Edition,
    Hand,
    add_cards,
    copies,
    fools,
    most_dice,
    most_fools,
    starting_dice,
    usable,
)
from .model.position import NO_TURN, Position
from .model.turn import Turn
from .words.names import NAMES


def check_hand(hand: Hand, edition: Edition) -> None:
    """Refuse cards that one player could never hold together."""
    for card in hand:
        if card != "charlatan" and hand.count(card) > 1:
            raise ValueError(f"A player can own only one {NAMES[card]} (TCK-12).")
    if fools(hand) > (most := most_fools(edition)):
        raise ValueError(
            f"The book follows at most {most} Fools and Charlatans in one hand."
            if edition == "english"
            else f"There are only {most} Fools and Charlatans in all (TCK-2)."
        )


def dice_due(hand: Hand, ready: Hand) -> int:
    """Count the dice in play while some of a hand's cards are still unused."""
    return most_dice(hand) - len(add_cards(ready))


def check_dice(hand: Hand, turn: Turn) -> None:
    """Refuse a turn whose dice do not fit its hand."""
    if turn.must_roll and (spent := [card for card in usable(hand) if card not in turn.ready]):
        raise ValueError(
            f"The {NAMES[spent[0]]} is used, but nothing is rolled yet. The English edition "
            "allows no card before the first roll (TCK-7)."
        )
    due = dice_due(hand, turn.ready)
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


def check_position(state: Position) -> None:
    """Name the first thing wrong with a position."""
    if state.players not in PLAYERS:
        raise ValueError(f"The game is for 2 to 5 players, not {state.players}.")
    for seat in (state.marker, state.seat, state.king or 0):
        if not 0 <= seat < state.players:
            raise ValueError(f"There is no seat {seat} among {state.players} players.")
    for hand in state.hands:
        check_hand(hand, state.edition)
    for card in FOR_SALE:
        if state.left(card) < 0:
            stock = f"{copies(card, state.players)} of the {NAMES[card]}"
            raise ValueError(f"With {state.players} players there are only {stock} (TCK-2).")
    _check_crown(state)
    if not state.over:
        _check_turn(state.hand, state.turn)
    elif state.turn != NO_TURN or state.seat != state.queen:
        raise ValueError("The game is over, but a turn is still on the table (TCK-23).")


def _check_crown(state: Position) -> None:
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
