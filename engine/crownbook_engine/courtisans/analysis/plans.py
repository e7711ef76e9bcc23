"""The ways to finish a turn, ranked by a quick judgement of where each one leads."""

from collections.abc import Iterator
from itertools import permutations, product

from ...analysis.search import Plan
from ...core.protocol import Move
from ..model.moves import PLAYS, SPARE, Play
from ..model.pieces import ASSASSIN, ROLE, Played, area_of
from ..model.position import area_bit, victims_among
from ..model.view import CourtisansView
from .evaluator import Evaluator

Strikes = list[tuple[Move, Played | None]]


def _placings(view: CourtisansView) -> Iterator[tuple[Play, ...]]:
    """Yield each way to share the hand out: to the table, the seat's domain, then a rival's."""
    areas: dict[int, list[int]] = {}
    for place in view.court.open_places:
        areas.setdefault(area_bit(place, view.seat), []).append(place)
    for cards in dict.fromkeys(permutations(view.hand)):
        for places in product(*(areas[area] for area in sorted(areas))):
            yield tuple(PLAYS[card][place] for card, place in zip(cards, places, strict=True))


class _Planner:
    """Tries plans on one tally, and puts it back after each."""

    def __init__(self, view: CourtisansView, *, far_sighted: bool) -> None:
        self._view, self._tally = view, view.court.tally()
        turns = view.court.turns_left - 1 if far_sighted else 0
        self._evaluator = Evaluator(self._tally, turns, wary=far_sighted)
        self._strikes: dict[int, Strikes] = {}

    def _lead(self) -> float:
        return self._evaluator.lead(self._view.seat, self._view.court.missions)

    def _strikes_in(self, place: int, *, played: bool = False) -> Strikes:
        """List an Assassin's choices in a place; none if it has no target."""
        if (area := area_of(place)) not in self._strikes:
            pieces = self._view.court.pieces
            pieces = pieces if played else (*pieces, Played(ASSASSIN, place, self._view.seat))
            found: Strikes = [(m, pieces[at]) for m, at in dict(victims_among(pieces)).items()]
            self._strikes[area] = [(SPARE, None), *found] if found else []
        return self._strikes[area]

    def _finish(self, steps: list[Move | Strikes], made: Plan) -> Iterator[tuple[float, Plan]]:
        """Settle each Assassin in turn. Follow up its two best strikes, and sparing everyone."""
        if not steps:
            yield self._lead(), made
        elif isinstance(step := steps[0], Move):
            yield from self._finish(steps[1:], (*made, step))
        else:
            tried = [(-self._without(victim), at) for at, (_, victim) in enumerate(step)]
            for at in dict.fromkeys([*(at for _, at in sorted(tried)[:2]), 0]):
                move, victim = step[at]
                self._shift(victim, -1)
                yield from self._finish(steps[1:], (*made, move))
                self._shift(victim, 1)

    def _shift(self, victim: Played | None, copies: int) -> None:
        if victim:
            self._tally.add(victim.card, victim.place, copies)

    def _without(self, victim: Played | None) -> float:
        self._shift(victim, -1)
        lead = self._lead()
        self._shift(victim, 1)
        return lead

    def plans(self) -> Iterator[tuple[float, Plan]]:
        """Yield each plan with the lead that it promises."""
        court = self._view.court
        waiting = court.stage == "strike"
        first = [self._strikes_in(court.pieces[-1].place, played=True)] if waiting else []
        for plays in _placings(self._view):
            steps: list[Move | Strikes] = [*first]
            for play in plays:
                self._tally.add(play.card, play.place)
                steps.append(play)
                if ROLE[play.card] == ASSASSIN and (strikes := self._strikes_in(play.place)):
                    steps.append(strikes)
            yield from self._finish(steps, ())
            for play in plays:
                self._tally.add(play.card, play.place, -1)


def ranked_plans(view: CourtisansView, *, far_sighted: bool = True) -> list[tuple[float, Plan]]:
    """Rank plans by the lead that they promise: at the end, or else if the game ended now."""
    return sorted(_Planner(view, far_sighted=far_sighted).plans(), key=lambda found: -found[0])
