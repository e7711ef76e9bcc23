"""Who is winning: exact alone and in the plain game for two, and otherwise learnt."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from ...analysis.evaluator import Chances, Evaluator
from ...analysis.weights import Weights, weights_of
from ...core.protocol import Move
from ...core.work import Work
from ..model.state import AnyState, CrownsState, CrownsView, SoloState
from .solved import is_solved, solution

if TYPE_CHECKING:
    from ...analysis.network import Network

Shares = Sequence[float]


def _goes_on(before: CrownsState, after: CrownsState) -> bool:
    """Tell whether a move leaves part of the same decision to make, so that the search goes on."""
    same = (after.stage, after.to_move) == (before.stage, before.to_move)
    return after.stage in {"reward", "revenge"} or (same and after.stage in {"passing", "placing"})


class CrownsEvaluator(Evaluator[CrownsView]):
    """Judges by the book's weights, or by others in training."""

    def __init__(self, weights: Weights | None = None) -> None:
        self._weights = weights

    @cached_property
    def network(self) -> "Network":
        """The network, which brings NumPy with it."""
        from ...analysis.network import Network

        weights = weights_of("dice_of_crowns") if self._weights is None else self._weights
        return Network(weights.get("value", {}))

    def chances(self, view: CrownsView) -> Work[Chances]:
        return self.at(view.state)

    def at(self, state: AnyState) -> Work[Chances]:
        """Give the chances in a state, which are the same from every seat."""
        if state.stage == "over":
            return Chances.at_the_end(state)
        if isinstance(state, SoloState) or is_solved(state):
            first = (yield from solution(state))(state)
            return Chances((first, 1 - first)[: state.players], exact=True)
        if not isinstance(seat := state.to_move, int):
            return Chances(tuple((yield from self._learnt([state]))[state]))
        after = yield from self.after_each_move(state)
        return Chances(tuple(max(after.values(), key=lambda shares: shares[seat])))

    def after_each_move(self, state: AnyState) -> Work[dict[Move, Shares]]:
        """Give the chances after each legal move, with the rest of its decision made best."""
        if isinstance(state, SoloState) or is_solved(state):
            chance = yield from solution(state)
            firsts = {move: chance(state.play(move)) for move in state.moves()}
            return {move: (p, 1 - p)[: state.players] for move, p in firsts.items()}
        children: dict[CrownsState, list[CrownsState]] = {}
        waiting, leaves = [state], list[CrownsState]()
        while waiting:
            if (now := waiting.pop()) not in children:
                children[now] = [now.play(move) for move in now.moves()]
                for after in children[now]:
                    (waiting if _goes_on(now, after) else leaves).append(after)
                yield
        known = yield from self._learnt([*dict.fromkeys(leaves)])

        def value(now: CrownsState) -> Shares:
            if now not in known:
                seat = now.to_move
                assert isinstance(seat, int)
                known[now] = max(map(value, children[now]), key=lambda shares: shares[seat])
            return known[now]

        return dict(zip(state.moves(), map(value, children[state]), strict=True))

    def _learnt(self, states: Sequence[CrownsState]) -> Work[dict[CrownsState, Shares]]:
        from .features import endings, race_inputs

        mixes = {}
        for state in states:
            mixes[state] = yield from endings(state)
        races = dict.fromkeys(race for mix in mixes.values() for _, race in mix)
        seats = range(states[0].players)
        known = {race: [float(seat == race.first) for seat in seats] for race in races}
        if going := [race for race in races if not race.has_won]:
            rows = self.network.chances((yield from race_inputs(going))).tolist()
            known.update(zip(going, rows, strict=True))
        return {
            state: [sum(share * known[race][seat] for share, race in mix) for seat in seats]
            for state, mix in mixes.items()
        }


EVALUATOR = CrownsEvaluator()
