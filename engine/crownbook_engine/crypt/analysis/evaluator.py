"""Who is winning: learnt from self-play, and exact on the last turn at a table of one or two."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import permutations
from math import fsum
from random import Random
from typing import TYPE_CHECKING

from ...analysis.evaluator import Chances
from ...analysis.search import Line, Plan, Search, rng_for
from ...analysis.weights import Weights, weights_of
from ...core.protocol import Move
from ...core.work import Work
from ..model.claims import bids_of, closed
from ..model.moves import END_CLAIM, RECOVER, REVIVE, Peek, Place, Revive, Rolled, Steal
from ..model.pieces import FLIPPING, Action
from ..model.position import Position
from ..model.view import CryptView, look
from .endgame import is_last_turn, solve, tie_chances
from .odds import risk

if TYPE_CHECKING:
    from .bidding import Judge


def _mean(rows: Sequence[Sequence[float]], weights: Sequence[float] = ()) -> list[float]:
    weights = weights or [1 / len(rows)] * len(rows)
    return [fsum(p * w for p, w in zip(c, weights, strict=True)) for c in zip(*rows, strict=True)]


def plainly(move: Move) -> Move:
    """Leave out which cards pay for a move. That only changes what rivals get to see."""
    return replace(move, flip=()) if isinstance(move, Action) else move


class CryptEvaluator(Search[CryptView]):
    """Judges by the book's weights, or by others in training.

    A move that shows hidden values, or may end the game, is tried on some ``deals`` of them.
    """

    def __init__(self, weights: Weights | None = None, deals: int = 8) -> None:
        super().__init__()
        self._weights, self._deals = weights, deals

    @cached_property
    def judge(self) -> "Judge":
        """The network, which brings NumPy with it."""
        from .bidding import Judge

        return Judge(weights_of("crypt") if self._weights is None else self._weights)

    def standing(self, view: CryptView) -> Work[Sequence[float]]:
        yield
        return self._at(view.table)

    def knows_hand(self, view: CryptView) -> bool:
        return all(card.value for card in view.table.seats[view.seat].cards)

    def refined(self, view: CryptView) -> Work[Chances]:
        if not (is_last_turn(view) and self.knows_hand(view)):
            return (yield from self.chances(view))
        own = float(max((yield from solve(view)).values()))
        seats = [own if seat == view.seat else 1 - own for seat in range(view.table.players)]
        return Chances(tuple(seats), exact=True)

    def _at(self, table: Position) -> Sequence[float]:
        """Judge a table as it lies."""
        if table.stage == "over":
            return Chances.at_the_end(table).seats
        if table.stage == "tie":
            return [float(chance) for chance in tie_chances(table)]
        return list(self.judge.chances(table))

    def _outlook(self, state: Position, seat: int) -> Sequence[float]:
        """Judge a whole position as a seat would, with its own next roll or Claim worked out."""
        if state.stage == "reroll":
            ends = [self._outlook(state.play(Rolled((face,))), seat) for face in (1, 6)]
            return _mean(ends, [float(risk(state.retry)), float(1 - risk(state.retry))])
        table = look(state, seat)
        if table.stage == "claim" and table.seat == seat:
            claims = self.judge.claims(table)
            return list(claims.chances[claims.best])
        return self._at(table)

    def _flip(self, view: CryptView, move: Move) -> Work[Line]:
        """Value a collector's action, or declining one."""
        table, rows = view.table, []
        may_end = table.round == table.setup.rounds and table.stage == "mend"
        is_blind = may_end or isinstance(move, Peek | Steal)
        rng = rng_for("deals", view) if is_blind else Random(0)
        known: dict[Position, Sequence[float]] = {}
        for _ in range(self._deals if is_blind else 1):
            after = view.redeal(rng).play(move)
            if (seen := after if may_end else look(after, view.seat)) not in known:
                known[seen] = self._outlook(after, view.seat)
                yield
            rows.append(known[seen])
        return Line((move,), _mean(rows))

    def weigh(self, view: CryptView, begun: Plan = ()) -> Work[list[Line]]:
        table, begun = view.table, tuple(map(plainly, begun))
        if table.stage in FLIPPING or (begun and isinstance(begun[0], Peek)):
            found = []
            for move in begun[:1] or reversed(table.plain_moves()):
                found += [(yield from self._flip(view, move))]
            return found
        yield
        if begun[:1] == (REVIVE,):
            return (yield from self._revived(view, begun[1:]))
        if begun:
            return self._finishing(table, begun)
        found = self._claims(table, ())
        for action in table.actions():
            found += yield from self.weigh(view, (action,))
        return found

    def _revived(self, view: CryptView, rest: Plan) -> Work[list[Line]]:
        if rest[:1] == (Peek(),):
            rest = ()
        after = CryptView(view.seat, view.table.play(REVIVE))
        lines = yield from self.weigh(after, rest)
        return [Line((REVIVE, *line.plan), line.chances) for line in lines]

    def _claims(self, table: Position, begun: Plan) -> list[Line]:
        claims = self.judge.claims(table)
        places = (-claims.chances[:, table.seat]).argsort(kind="stable")
        pairs = zip(claims.plans(places), claims.chances[places].tolist(), strict=True)
        return [Line((*begun, *plan), chances) for plan, chances in pairs]

    def _finishing(self, table: Position, begun: Plan) -> list[Line]:
        """Value a Claim that is whole, or the ways to go on with one that is not."""
        bids = tuple(move for move in begun if isinstance(move, Place))
        if begun[-1] in {RECOVER, END_CLAIM} or closed(table, bids) == begun:
            (chances,) = self.judge.network.chances(self.judge.claim_inputs(table, bids))
            return [Line(begun, chances.tolist())]
        for bid in bids:
            table = table.play(bid)
        return self._claims(table, begun)

    def orders(self, view: CryptView, plan: Plan) -> Iterable[Plan]:
        if isinstance(plan[0], Action):
            ways = (move for move in view.moves() if plainly(move) == plan[0])
            return [(move, *plan[1:]) for move in ways]
        bids = bids_of(plan)
        return [(*order, *plan[len(bids) :]) for order in permutations(bids)]

    def gist(self, view: CryptView, plan: Plan) -> Hashable:
        """Claims are alike if they put as many dice on the same cards."""
        if isinstance(plan[0], Revive):
            return REVIVE
        return tuple((bid.slot, bid.dice) for bid in bids_of(plan)) or plan[0]


EVALUATOR = CryptEvaluator()
