"""Value a seat's moves by the networks, on deals of the goal cards that it believes in."""

from collections.abc import Sequence

import numpy as np

from ...analysis.network import Array, Network
from ...analysis.weights import Weights
from ..model.castle import OUT, ROUNDS, THRONE, moved
from ..model.position import Position
from .beliefs import Beliefs
from .features import Castles, between_rounds, cards_of, in_mid_round, scores


class Judge:
    """The learnt chances of winning."""

    def __init__(self, weights: Weights) -> None:
        self.castles, self.rounds = (Network(weights.get(n, {})) for n in ("castles", "rounds"))

    def before_deal(self, table: Position) -> Array:
        """Give the chances between two rounds."""
        totals, first = np.array(table.totals)[:, None], table.turn + table.has_king
        found: Array = self.rounds.chances(between_rounds(totals, ROUNDS - len(table.past), first))
        return found

    def outcomes(
        self,
        tables: Sequence[Position],
        seat: int,
        beliefs: Beliefs,
        deals: Sequence[Sequence[int]],
    ) -> list[tuple[Array, Array]]:
        """Give the chances in some positions of one round, by deal and seat.

        Each has two: if the seat says Yes and if it says No. They differ only at an election.
        """
        first, goals = tables[0], np.array(deals).T
        cards, totals, count = (
            cards_of(first.deck, goals),
            np.array(first.totals)[:, None],
            len(deals),
        )
        rows, vetoes = [], {}
        for at, table in enumerate(tables):
            held = np.repeat(np.array(table.noes, dtype=np.float32)[:, None], count, axis=1)
            if (who := table.candidate) is None:
                rows.append((table.castle, held, table.turn))
                continue
            against = np.zeros_like(held)
            for rival in beliefs.rivals:
                against[rival] = np.array(beliefs.vetoes(rival, table.castle))[goals[rival]]
            vetoes[at] = veto = 1 - (1 - against).prod(0)
            own = np.arange(table.players)[:, None] == seat
            left = held - against / np.maximum(veto, 1e-6), held - against - own
            castle = moved(table.castle, who, OUT)
            rows += [(castle, np.maximum(noes, 0), table.turn + 1) for noes in left]
        levels, noes, turns = zip(*rows, strict=True)
        castles = Castles(
            np.repeat(np.array(levels).T, count, axis=1),
            np.tile(cards, len(rows)),
            np.hstack(noes),
            np.repeat(turns, count),
        )
        inputs = in_mid_round(castles, totals, first.round)
        values, found = iter(self.castles.chances(inputs).reshape(len(rows), count, -1)), []
        for at, table in enumerate(tables):
            value = next(values)
            if at in vetoes:
                veto, crowned = vetoes[at][:, None], self._crowned(table, cards, totals)
                found.append((crowned + veto * (value - crowned), next(values)))
            else:
                found.append((value, value))
        return found

    def _crowned(self, table: Position, cards: Array, totals: Array) -> Array:
        assert THRONE in table.castle
        levels = np.array(table.castle)[:, None]
        totals = totals + scores(levels, cards, table.round)
        if not table.is_last_round:
            return self.rounds.chances(between_rounds(totals, ROUNDS - table.round, table.turn + 1))
        ranks = 10 * totals + (cards * (levels != OUT)).sum(1)
        leads = ranks == ranks.max(0)
        shares: Array = (leads / leads.sum(0)).T
        return shares
