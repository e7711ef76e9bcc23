"""What a move sets off.

Nobody can follow a card through a hand, so all cards share an id, and so do all missions.
The fact ``at`` tells the cards in play apart, by the order in which they were played.
"""

from collections.abc import Iterator

from ...core.events import Event, Piece
from ...core.protocol import Move
from .moves import Deal, DealMission, Play, Spare
from .pieces import DOMAIN, FAMILY, ROLE, SPY, Played
from .position import Position


def pile_name(place: int, family: int | None) -> str:
    """Name one family's cards in a place or, with no family, its face-down Spies."""
    zone = ("above", "below")[place] if place < DOMAIN else f"domain:{place - DOMAIN}"
    return f"{zone}:{'spies' if family is None else family}"


def _pile_of(card: int, place: int) -> str:
    return pile_name(place, None if ROLE[card] == SPY else FAMILY[card])


def _card(played: Played, source: str, target: str) -> Piece:
    seen_by = frozenset({played.by}) if ROLE[played.card] == SPY else None
    return Piece("card", source, target, played.card, seen_by)


def event_of(court: Position, move: Move) -> Event:
    """Give a legal move's own event. A Spy has its number in the fact ``spy``."""
    seat, spies = court.seat, court.spies()
    match move:
        case Deal(card):
            seat = court.drawer
            piece = Piece("card", "deck", f"hand:{seat}", card, frozenset({seat}))
            return Event("deal", seat, (piece,), reveals=True)
        case DealMission(mission):
            seat = court.missions_left()[0]
            piece = Piece("mission", "box", f"missions:{seat}", mission, frozenset({seat}))
            return Event("deal_mission", seat, (piece,), reveals=True)
        case Play(card, place):
            piece = _card(Played(card, place, seat), f"hand:{seat}", _pile_of(card, place))
            spy = len(spies) + 1 if ROLE[card] == SPY else None
            facts = {"at": len(court.pieces), "place": place, "spy": spy}
            return Event("play", seat, (piece,), facts)
        case Spare():
            return Event("spare", seat)
    victim = court.pieces[at := court.victims()[move]]
    piece = _card(victim, _pile_of(victim.card, victim.place), "eliminated")
    spy = spies.index(at) + 1 if at in spies else None
    return Event("eliminate", seat, (piece,), {"at": at, "place": victim.place, "spy": spy})


def ending(court: Position) -> Iterator[Event]:
    """Turn up the Spies of a finished game one by one, and then the missions."""
    yield Event("last_card")
    for spy, at in enumerate(court.spies(), 1):
        card, place, _, gone = court.pieces[at]
        if not gone:
            piece = Piece("card", pile_name(place, None), pile_name(place, FAMILY[card]), card)
            facts = {"at": at, "place": place, "spy": spy}
            yield Event("turn_up", None, (piece,), facts, reveals=True)
    missions = tuple(
        Piece("mission", f"missions:{seat}", f"missions:{seat}", mission)
        for seat, held in enumerate(court.missions)
        for mission in held
    )
    result = {"winners": court.winners, "totals": tuple(s.total for s in court.scores())}
    yield Event("result", None, missions, result, reveals=True)
