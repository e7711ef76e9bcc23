"""The public log. It names no card that is still face down."""

from collections.abc import Sequence

from crownbook_engine.core.protocol import Move
from crownbook_engine.core.words import listed
from crownbook_engine.courtisans.model.moves import Eliminate, EliminateSpy, Play, Spare
from crownbook_engine.courtisans.model.pieces import (
    CARD_NAMES,
    DOMAIN,
    FACE_DOWN,
    FAMILIES,
    FAMILY,
    place_words,
)
from crownbook_engine.courtisans.model.state import Court

from ..kit.markup import says, whose


def where(place: int, names: Sequence[str]) -> str:
    """Say where a card lies."""
    if place < DOMAIN:
        return place_words(place)
    return f"in {whose(names[place - DOMAIN], 'your')} domain"


def spies_in_play(court: Court) -> list[tuple[int, int]]:
    """List the number of each Spy that is still in play, and where it is among the pieces."""
    return [(n, at) for n, at in enumerate(court.spies(), 1) if not court.pieces[at].gone]


def result(court: Court, names: Sequence[str]) -> str:
    """Say who won."""
    winners = [names[seat] for seat in court.winners]
    if winners[1:]:
        return f"{listed(winners)} share the win!"
    return f"{says(winners[0], 'wins', 'win')} the game!"


def told(move: Move, before: Court, names: Sequence[str]) -> str | None:
    """Tell a seat's move. A deal goes untold."""
    name = names[before.seat]
    assassin = f"{whose(name)} Assassin"
    match move:
        case Play(card, place):
            what = (
                f"Spy {len(before.spies()) + 1}" if card == FACE_DOWN else f"the {CARD_NAMES[card]}"
            )
            if place < DOMAIN:
                return f"{name} put {what} {where(place, names)}."
            if place == DOMAIN + before.seat:
                return f"{name} kept {what}."
            taker = names[place - DOMAIN]
            return f"{name} gave {'you' if taker == 'You' else taker} {what}."
        case Eliminate(card, place):
            return f"{assassin} eliminated the {CARD_NAMES[card]} {where(place, names)}."
        case EliminateSpy(number):
            place = before.pieces[before.spies()[number - 1]].place
            return f"{assassin} eliminated Spy {number} {where(place, names)}, unseen."
        case Spare():
            return f"{assassin} spared everyone."
    return None


def lines(move: Move, before: Court, after: Court, names: Sequence[str]) -> list[str]:
    """Tell a move; and after the last, a line for each Spy turned up and one for the result."""
    found = [*filter(None, [told(move, before, names)])]
    if after.stage == "over":
        for number, at in spies_in_play(after):
            card, place, _, _ = after.pieces[at]
            found.append(f"Spy {number}, {where(place, names)}, is a {FAMILIES[FAMILY[card]]}.")
        totals = (f"{name} {s.total}" for name, s in zip(names, after.scores(), strict=False))
        found.append(f"{result(after, names)} The scores: {', '.join(totals)}.")
    return found
