"""What the search needs: plans for a turn, and a value for the position that each leads to."""

from collections.abc import Sequence
from random import Random

from ...analysis.search import Effort, Plan, Playouts
from ...core.protocol import State
from ..model.moves import END_CLAIM, RECOVER, REVIVE
from ..model.state import Crypt
from ..model.view import CryptView
from .evaluator import Ledger, projection
from .playouts import promising, quick_turn

_SETTLED = frozenset({"roll", "deal", "tie", "over"})
_PLANS = 32


class CryptPlayouts(Playouts[CryptView]):
    """Plays the round's remaining turns quickly, then projects the final scores.

    A value is the seat's lead over its average rival, or its own score in the solo game.
    """

    def effort(self, view: CryptView) -> Effort:
        table = view.table
        if table.stage in {"window", "mend"}:
            return Effort(80, 40)
        if table.lights_out:
            return Effort(200, 40)
        budget = 900 // (1 if table.solo else table.turns - table.turn)
        return Effort(max(256, budget if table.stage == "claim" else budget // 2), 48)

    def plans(self, view: CryptView) -> Sequence[Plan]:
        table = view.table
        if table.stage in {"window", "mend"}:
            return [(move,) for move in table.moves()]
        if table.stage == "placing":
            return [*promising(table, _PLANS // 2), (END_CLAIM,)]
        plans: list[Plan] = [(RECOVER,)]
        for action in table.actions():
            revived = promising(table.play(REVIVE), _PLANS // 4) if action == REVIVE else [()]
            plans += [(action, *rest) for rest in revived]
        found = promising(table, _PLANS - len(plans))
        return [*found[:1], *plans, *found[1:]]

    def value(self, state: State, seat: int, rng: Random) -> float:
        assert isinstance(state, Crypt)
        ledger = None
        while state.stage not in _SETTLED:
            if not isinstance(state.to_move, int):
                state = state.play(state.sample(rng))
                continue
            ledger = ledger if ledger and state.stage != "window" else Ledger(state)
            for move in quick_turn(state, ledger, rng):
                state = state.play(move)
        coins = projection(state)
        mine = coins.pop(seat)
        return (mine - (sum(coins) / len(coins) if coins else 0)) / 100
