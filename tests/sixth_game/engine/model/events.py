"""What a move sets off. A card's id is its place in the deal."""

from crownbook_engine.core.events import Event, Piece

from .moves import Deal
from .transition import after


def _card(position, at, source, target, *seen_by):
    return Piece(f"card:{at}", source, target, position.cards[at], frozenset(seen_by))


def events(before, move):
    now, seat = after(before, move), before.to_move
    if isinstance(move, Deal):
        at = len(before.cards)
        target, seen_by = (f"hand:{at}", [at]) if at < 2 else ("spare", [])
        return [Event("deal", None, (_card(now, at, "deck", target, *seen_by),))]
    old = _card(now, seat, f"hand:{seat}", "spare", seat)
    new = _card(now, seat + 2, "spare", f"hand:{seat}", seat)
    found = [Event("swap", seat, (old, new), reveals=True) if move.swap else Event("stand", seat)]
    if now.winners:
        shown = (_card(now, now.place_of(s), f"hand:{s}", f"hand:{s}", 0, 1) for s in (0, 1))
        cards = tuple(card._replace(seen_by=None) for card in shown)
        found.append(Event("show", now.winners[0], cards, reveals=True))
    return found
