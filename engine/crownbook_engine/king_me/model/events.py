"""What a move sets off. ``docs/king-me.md`` lists the kinds of event, the pieces and the places."""

from collections.abc import Iterator

from ...core.events import Event, Piece
from ...core.protocol import Move
from .castle import OUT, THRONE, WAITING, on, score, survivors
from .moves import Deal, Election, Place, Raise, Vote
from .pieces import EVERYONE
from .position import Position

_LEVELS = {THRONE: "throne", OUT: "out", WAITING: "waiting"}


def _character(before: Position, after: Position, who: int) -> Piece:
    source, target = (_LEVELS.get(p.castle[who], f"floor:{p.castle[who]}") for p in (before, after))
    return Piece(f"character:{who}", source, target, who)


def _crown(before: Position, after: Position) -> list[Piece]:
    source, target = ("table" if p.crown is None else f"seat:{p.crown}" for p in (before, after))
    return [Piece("crown", source, target)] * (source != target)


def _deal(before: Position, after: Position) -> Iterator[Event]:
    if before.has_king:
        pieces = [_character(before, after, who) for who in EVERYONE] + _crown(before, after)
        for seat, goal in enumerate(before.goals):
            spent = after.noes[seat] - before.noes[seat]
            pieces += [Piece("vote", "spent", f"votes:{seat}", False)] * spent
            pieces.append(Piece("goal", f"hand:{seat}", "played", goal))
        yield Event("clear", None, tuple(pieces))
    seat = len(after.goals) - 1
    card = Piece("goal", "deck", f"hand:{seat}", after.goals[seat], frozenset({seat}))
    yield Event("deal", seat, (card,), reveals=True)
    if after.stage == "placing":
        yield Event("round", after.turn, facts={"round": after.round})


def _step(before: Position, after: Position, move: Place | Raise) -> Iterator[Event]:
    pieces = _character(before, after, move.who), *_crown(before, after)
    yield Event(move.verb, before.turn, pieces, {"level": after.castle[move.who]})
    if isinstance(move, Place) and after.stage == "climbing":
        servants = (_character(before, after, who) for who in on(after.castle, 0))
        yield Event("servants", None, tuple(servants))


def _vote(before: Position, after: Position, move: Vote) -> Iterator[Event]:
    seat = (before.turn + len(before.votes)) % before.players
    card = Piece("vote", f"votes:{seat}", f"ballot:{seat}", move.yes, frozenset({seat}))
    yield Event("vote", seat, (card,))
    if after.votes:
        return
    election = after.story[-1]
    assert isinstance(election, Election)
    votes = {seat: seat not in election.vetoes for seat in range(before.players)}
    shown = tuple(Piece("vote", f"ballot:{s}", f"ballot:{s}", yes) for s, yes in votes.items())
    yield Event("election", before.turn, shown, {"election": election}, before, reveals=True)
    cards = tuple(
        Piece("vote", f"ballot:{s}", f"votes:{s}" if yes else "spent", yes)
        for s, yes in votes.items()
    )
    if election.vetoes:
        yield Event("veto", after.turn, (_character(before, after, election.who), *cards))
    else:
        yield from _coronation(after, cards)


def _coronation(now: Position, votes: tuple[Piece, ...]) -> Iterator[Event]:
    goals = (Piece("goal", f"hand:{s}", f"hand:{s}", goal) for s, goal in enumerate(now.goals))
    earned = tuple(score(now.castle, card) for card in now.cards)
    facts = {"round": now.round, "scores": now.past[-1].scores, "earned": earned}
    # The next deal follows at once and clears the castle, so the event keeps it.
    yield Event("score", None, (*goals, *votes), facts, None if now.winners else now, reveals=True)
    if now.winners:
        left = tuple(survivors(now.castle, card) for card in now.cards)
        yield Event("win", facts={"winners": now.winners, "totals": now.totals, "left": left})


def events_of(before: Position, move: Move) -> list[Event]:
    """List what a legal move sets off."""
    after = before.play(move)
    if isinstance(move, Deal):
        return list(_deal(before, after))
    if isinstance(move, Vote):
        return list(_vote(before, after, move))
    assert isinstance(move, Place | Raise)
    return list(_step(before, after, move))
