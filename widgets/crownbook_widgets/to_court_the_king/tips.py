"""What the guide says in a first game, and when."""

from collections.abc import Callable, Iterable

from crownbook_engine.core.dice import show
from crownbook_engine.core.words import Names
from crownbook_engine.to_court_the_king.model.abilities import RAISES, REROLLS
from crownbook_engine.to_court_the_king.model.costs import Groups, TripleAndPair
from crownbook_engine.to_court_the_king.model.pieces import (
    CARDS,
    FOR_SALE,
    add_cards,
    most_dice,
    starting_dice,
    usable,
)
from crownbook_engine.to_court_the_king.model.state import ToCourtState
from crownbook_engine.to_court_the_king.words.names import ABILITIES, NAMES, PRICES

from ..play.tips import Moment, Tip

Tell = Callable[[Moment], str | None]
TellOfTurn = Callable[[ToCourtState], str | None]


def _first(cards: Iterable[str]) -> str | None:
    return next(iter(cards), None)


def _when(is_due: Callable[[ToCourtState], object]) -> Callable[[TellOfTurn], Tell]:
    """Make a tip wait for some point of the reader's own turn."""

    def wrap(tell: TellOfTurn) -> Tell:
        return lambda now: (
            tell(now.view.state) if now.is_my_turn and is_due(now.view.state) else None
        )

    return wrap


_before_rolling = _when(lambda state: state.turn.stage == "opening")
_with_active_dice = _when(lambda state: state.turn.active)
_when_buying = _when(lambda state: not (state.final or state.turn.active or state.turn.cup))
_in_the_final_round = _when(lambda state: state.final)


@_before_rolling
def _goal(state: ToCourtState) -> str | None:
    if state.mark:
        return None
    return (
        "Dice buy cards, and cards bring more dice. Seven of a kind buys the King, and whoever "
        "holds him at the end wins. Roll to begin."
    )


@_with_active_dice
def _active(state: ToCourtState) -> str | None:
    if state.turn.may_roll or len(state.turn.active) < 2:
        return None
    return (
        "These dice are active: they can still be rolled or changed. Tap at least one to keep "
        "it. Only then may you roll the rest."
    )


@_with_active_dice
def _costs(state: ToCourtState) -> str | None:
    if state.final or not (card := _first(c for c in state.on_offer() if CARDS[c].tier)):
        return None
    return (
        f"Keep dice toward a card’s cost: the {NAMES[card]} asks for {PRICES[card]}. A card’s "
        "percentage is your chance of it this turn."
    )


@_with_active_dice
def _kept(state: ToCourtState) -> str | None:
    if not state.turn.may_roll:
        return None
    return (
        "A kept die is fixed for the turn. Keep more, or roll all the dice that are still active."
    )


@_when_buying
def _buy(state: ToCourtState) -> str | None:
    if not any(CARDS[card].tier for card in state.affordable(state.turn.kept)):
        return None
    return (
        "Every die is kept, so this is your result. It buys one glowing card, which works from "
        "your next turn. Spare dice do no harm."
    )


@_when_buying
def _groups(state: ToCourtState) -> str | None:
    for card in state.affordable(state.turn.kept):
        cost = CARDS[card].cost
        if cost == TripleAndPair() or (isinstance(cost, Groups) and cost.number > 1):
            return (
                f"You have {PRICES[card]}, for the {NAMES[card]}. Groups may show the same face, "
                "but no die counts twice."
            )
    return None


@_when_buying
def _fool(state: ToCourtState) -> str | None:
    if not state.offers("fool"):
        return None
    stock = "They never run out" if state.edition == "english" else "The pile had one per player"
    return (
        f"Any result buys a Fool, who rerolls one die a turn. {stock}. You may also take no card."
    )


@_when_buying
def _flip(state: ToCourtState) -> str | None:
    if not state.offers("charlatan"):
        return None
    return (
        "Instead of taking a card, you may flip your Fool: tap the Charlatan. You lose the "
        "reroll, and start every turn with one more die."
    )


@_when_buying
def _owned(state: ToCourtState) -> str | None:
    kept = state.turn.kept
    card = _first(c for c in state.hand if CARDS[c].tier and CARDS[c].cost.met_by(kept))
    return card and f"{show(kept)} would buy the {NAMES[card]}, but you cannot own that card twice."


@_before_rolling
def _sold_out(state: ToCourtState) -> str | None:
    gone = (card for card in FOR_SALE if not state.left(card) and card not in (*state.hand, "king"))
    card = None if state.final else _first(gone)
    return card and f"The last {NAMES[card]} has been taken. The display is never refilled."


@_before_rolling
def _start_card(state: ToCourtState) -> str | None:
    card = _first(card for card in state.hand if CARDS[card].bonus)
    return card and (
        f"Your {NAMES[card]} is a start card, and works by itself: you now begin every turn with "
        f"{starting_dice(state.hand)} dice."
    )


@_before_rolling
def _early_card(state: ToCourtState) -> str | None:
    if not (card := _first(add_cards(state.turn.ready))):
        return None
    if state.turn.must_roll:
        return f"Your {NAMES[card]} must wait: the English rules allow no card before a first roll."
    return (
        f"You may tap your {NAMES[card]} now, for one more die to roll. Or wait, and the die "
        "comes with its face set."
    )


@_with_active_dice
def _add_card(state: ToCourtState) -> str | None:
    card = _first(add_cards(state.turn.ready))
    return card and (
        f"Tap your {NAMES[card]} to {ABILITIES[card]}, once a turn. The new die is active: keep "
        "it, change it or roll it with the rest."
    )


@_with_active_dice
def _change_card(state: ToCourtState) -> str | None:
    card = _first(card for card in state.turn.ready if CARDS[card].changes)
    return card and (
        f"Once a turn, tap your {NAMES[card]} to {ABILITIES[card]}. A card can change only "
        "active dice."
    )


@_with_active_dice
def _reroll(state: ToCourtState) -> str | None:
    card = _first(card for card in state.turn.ready if card in REROLLS)
    return card and (
        f"The {NAMES[card]}’s reroll does not count as a roll: you need not keep a die for it, "
        "and the dice stay active."
    )


@_with_active_dice
def _past_six(state: ToCourtState) -> str | None:
    card = _first(card for card in state.turn.ready if card in (*RAISES, "serving_maid"))
    if not card or 6 not in state.turn.active:
        return None
    return f"Your {NAMES[card]} cannot raise that 6: no die may go past 6, or wrap round to 1."


@_with_active_dice
def _spent(state: ToCourtState) -> str | None:
    card = _first(card for card in usable(state.hand) if card not in state.turn.ready)
    if not card or state.final:
        return None
    return f"Your {NAMES[card]} is used for this turn. It stays yours, and works again next turn."


@_before_rolling
def _king_in_reach(state: ToCourtState) -> str | None:
    if not state.offers("king") or (dice := most_dice(state.hand)) < 7:
        return None
    return (
        f"You can now gather {dice} dice. Seven equal ones buy the King and start the end of the "
        "game, but you may take another card instead."
    )


def _needed(state: ToCourtState) -> str:
    return f"{state.needed().size} dice showing {state.needed().face}, or better"


@_in_the_final_round
def _challenge(state: ToCourtState) -> str | None:
    if state.seat == state.queen:
        return None
    return (
        f"To take the King you need {_needed(state)}. More equal dice win, then the higher face. "
        "A tie with the mark fails."
    )


@_in_the_final_round
def _queen(state: ToCourtState) -> str | None:
    if state.seat != state.queen:
        return None
    return (
        f"You have the Queen, so a tie wins the King back: you need {_needed(state)}. She adds a "
        "die with any face."
    )


def _marker(now: Moment) -> str | None:
    event = now.saw("round")
    if not event or event.facts["final"] or event.seat is None:
        return None
    return (
        "Everyone has had a turn, so the start marker moves one seat anticlockwise. "
        f"{now.names[event.seat]} played last, and will now play first."
    )


def _of_the_table(tell: Callable[[ToCourtState, Names], str | None]) -> Tell:
    """Make a tip for any turn of a game that is still going."""
    return lambda now: None if now.view.state.over else tell(now.view.state, now.names)


@_of_the_table
def _crowned(state: ToCourtState, names: Names) -> str | None:
    if not state.mark or state.king is None or state.king != state.queen:
        return None
    return (
        f"{names[state.king]} bought the King, and the Queen came too. The mark to beat is "
        f"{state.mark}: {state.mark.size} dice showing {state.mark.face}."
    )


@_of_the_table
def _round_goes_on(state: ToCourtState, _: Names) -> str | None:
    if state.final or not state.mark:
        return None
    return (
        "This round is finished as usual, with cards to buy. Nobody can take the King or raise "
        "the mark until the final round."
    )


@_of_the_table
def _final_round(state: ToCourtState, _: Names) -> str | None:
    if not state.final:
        return None
    return (
        "This is the final round: one turn each to beat the mark and take the King. No cards "
        "are bought, and the Queen’s owner goes last."
    )


def _seized(now: Moment) -> str | None:
    state = now.view.state
    if not now.saw("seize"):
        return None
    if state.king == state.queen:
        return f"The Queen’s owner needs only to equal the mark, so {state.mark} won the King back."
    return (
        f"{now.names[state.king]} took the King, and {state.mark} is the new mark. "
        "The Queen never changes hands."
    )


def _skipped(now: Moment) -> str | None:
    event, state = now.saw("skip"), now.view.state
    if not event or event.seat is None:
        return None
    return (
        f"{now.names.does(event.seat, 'is', 'are')} skipped in the final round: the mark has "
        f"{state.mark.size} dice, and {now.names.whose_within(event.seat)} cards can gather only "
        f"{most_dice(state.hands[event.seat])}."
    )


def _won(now: Moment) -> str | None:
    state = now.view.state
    if not (state.over and now.saw("win")):
        return None
    won = now.names.does(state.king, "holds the King and wins", "hold the King and win")
    if state.king == state.queen and not now.saw("seize"):
        return f"Nobody beat the mark, so the Queen’s owner needs no last turn. {won}."
    return f"The final round is over. {won}: no other card counts."


def _tip(key: str, rules: str, tell: Tell) -> Tip:
    return Tip(key, tuple(f"TCK-{number}" for number in rules.split()), tell)


TIPS = (
    _tip("goal", "23 17", _goal),
    _tip("marker", "16 15", _marker),
    _tip("crowned", "17 18", _crowned),
    _tip("round goes on", "19", _round_goes_on),
    _tip("final round", "20", _final_round),
    _tip("seized", "21 22", _seized),
    _tip("skipped", "24", _skipped),
    _tip("won", "23 24", _won),
    _tip("challenge", "21 18", _challenge),
    _tip("queen", "22", _queen),
    _tip("active", "8", _active),
    _tip("costs", "4", _costs),
    _tip("kept", "10 8", _kept),
    _tip("buy", "12 4", _buy),
    _tip("fool", "14 2", _fool),
    _tip("flip", "14", _flip),
    _tip("groups", "5", _groups),
    _tip("owned", "12", _owned),
    _tip("start card", "7", _start_card),
    _tip("early card", "7", _early_card),
    _tip("add card", "11 9", _add_card),
    _tip("change card", "9 10", _change_card),
    _tip("reroll", "8", _reroll),
    _tip("past six", "6", _past_six),
    _tip("spent", "9", _spent),
    _tip("sold out", "13", _sold_out),
    _tip("king in reach", "17", _king_in_reach),
)
