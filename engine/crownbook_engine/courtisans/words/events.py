"""Each event as a line of the log. None names a card that is still face down."""

from collections.abc import Sequence

from ...core.events import Event
from ...core.words import Names, listed
from ..model.pieces import DOMAIN, FAMILY
from .names import CARD_NAMES, FAMILIES, where


def result_words(winners: Sequence[int], names: Names) -> str:
    """Say who won."""
    if winners[1:]:
        return f"{listed([names[seat] for seat in winners])} share the win!"
    return f"{names.does(winners[0], 'wins')} the game!"


def tell(event: Event, names: Names) -> str:
    """Tell an event. A deal goes untold."""
    seat, facts = event.seat or 0, event.facts
    if event.kind == "spare":
        return f"{names.whose(seat)} Assassin spared everyone."
    if event.kind == "result":
        totals = (f"{names[seat]} {total}" for seat, total in enumerate(facts["totals"]))
        return f"{result_words(facts['winners'], names)} The scores: {', '.join(totals)}."
    if event.kind not in {"play", "eliminate", "turn_up"}:
        return ""
    card, place, spy = event.pieces[0].face, facts["place"], facts["spy"]
    what, there = f"Spy {spy}" if spy else f"the {CARD_NAMES[card]}", where(place, names)
    if event.kind == "turn_up":
        return f"{what}, {there}, is a {FAMILIES[FAMILY[card]]}."
    if event.kind == "eliminate":
        return f"{names.whose(seat)} Assassin eliminated {what} {there}{', unseen' if spy else ''}."
    if place < DOMAIN:
        return f"{names[seat]} put {what} {there}."
    if place == DOMAIN + seat:
        return f"{names[seat]} kept {what}."
    return f"{names[seat]} gave {names.within(place - DOMAIN)} {what}."
