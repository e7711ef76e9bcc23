"""The ways to finish a turn, and what each does to the court."""

from collections.abc import Iterator
from itertools import permutations, product
from typing import NamedTuple

from ...analysis.search import Plan
from ...core.protocol import Move
from ..model.moves import PLAYS, SPARE, Play
from ..model.pieces import ASSASSIN, ROLE, Played
from ..model.position import Position, area_bit, victims_among
from ..model.view import CourtisansView
from .rough import Rough


class Turn(NamedTuple):
    """A ``plan``, the cards that it ``lays``, and the places in ``pieces`` of its ``victims``."""

    plan: Plan
    lays: tuple[Play, ...] = ()
    victims: tuple[int, ...] = ()


def _placings(court: Position) -> Iterator[tuple[Play, ...]]:
    """Yield each way to share the hand out: to the table, the seat's domain, then a rival's."""
    areas: dict[int, list[int]] = {}
    for place in court.open_places:
        areas.setdefault(area_bit(place, court.seat), []).append(place)
    for cards in dict.fromkeys(permutations(court.hands[court.seat])):
        for places in product(*(areas[area] for area in sorted(areas))):
            yield tuple([PLAYS[card][place] for card, place in zip(cards, places, strict=True)])


def _strikes(pieces: tuple[Played, ...]) -> list[Turn]:
    """List the choices of the last piece, an Assassin. With no target it has nothing to say."""
    found = [Turn((move,), (), (at,)) for move, at in dict(victims_among(pieces)).items()]
    return [Turn((SPARE,)), *found] if found else [Turn(())]


def turns(court: Position) -> list[Turn]:
    """List every way for the seat to move to finish its turn."""
    waiting = _strikes(court.pieces) if court.stage == "strike" else [Turn(())]
    steps: dict[Play, list[Turn]] = {}
    found = []
    for plays in _placings(court):
        for play in plays:
            if play not in steps:
                laid = (*court.pieces, Played(play.card, play.place, court.seat))
                strikes = _strikes(laid) if ROLE[play.card] == ASSASSIN else [Turn(())]
                steps[play] = [Turn((play, *plan), (), victims) for plan, _, victims in strikes]
        for way in product(waiting, *(steps[play] for play in plays)):
            plan: tuple[Move, ...] = sum([step.plan for step in way], ())
            found.append(Turn(plan, plays, sum([step.victims for step in way], ())))
    return found


def orders(plan: Plan) -> Iterator[Plan]:
    """Yield a plan with each of its cards first. An Assassin's strike stays with it."""
    yield plan
    starts = [at for at, move in enumerate(plan) if isinstance(move, Play)]
    for start, end in zip(starts, [*starts[1:], len(plan)], strict=False):
        if start and not starts[0]:
            yield (*plan[start:end], *plan[:start], *plan[end:])


def ranked_plans(view: CourtisansView) -> list[tuple[float, Plan]]:
    """Rank plans by the seat's lead if the game ended there, counting no face-down Spy."""
    court, found = view.court, []
    tally = court.tally()
    rough = Rough(tally, 0, wary=False)
    for plan, lays, victims in turns(court):
        changes = [(play.card, play.place, 1) for play in lays]
        changes += [(*court.pieces[at][:2], -1) for at in victims]
        for card, place, copies in changes:
            tally.add(card, place, copies)
        found.append((rough.lead(view.seat, court.missions), plan))
        for card, place, copies in changes:
            tally.add(card, place, -copies)
    return sorted(found, key=lambda ranked: -ranked[0])
