"""Find the cheapest plan that answers a question, within a budget, and remember it."""

from collections.abc import Iterator
from dataclasses import dataclass

from ....core.work import Work
from ...model.pieces import Hand, add_cards, in_order
from ...model.turn import Turn
from ..goals import Goal
from .plan import Plan
from .tables import Tables

BUDGET = 25_000_000
"""The most cells that one question may fill. A cell takes eight bytes."""

_MEMORY = 200_000_000
_MOST_PLANS = 96
# A bound this close to the most that is possible counts as exact.
_TOLERANCE = 1e-12
_TOO_SMALL_TO_PROBE = 150_000
# The cards that best repay their share of the budget come first.
_WORTH_SOLVING = (
    "magician", "queen", "astronomer", "noblewoman", "nobleman", "alchemist", "serving_maid",
    "philosopher", "bishop", "knight", "pawn_broker", "hunter", "guard", "laborer", "merchant",
    "fool",
)  # fmt: skip

_plans: list[Plan] = []


@dataclass(frozen=True)
class Solution:
    """A position's value and the plan behind it. If not ``exact``, it is a lower bound."""

    plan: Plan
    value: complex
    exact: bool


def forget() -> None:
    """Drop every remembered plan."""
    _plans.clear()


def solve(
    turn: Turn, goal: Goal, budget: int = BUDGET, *, every_move: bool = False
) -> Work[Solution]:
    """Value a position under best play for a goal.

    The search stops as soon as some of the cards are sure to earn the most that is possible.
    With ``every_move`` it goes on, so that the plan also values bad moves exactly.
    """
    for plan in reversed(_plans):
        if plan.goal != goal or not plan.reaches(turn):
            continue
        if plan.covers(turn) or (not every_move and _is_best_possible(plan, turn)):
            _remember(plan)
            return Solution(plan, plan.value(turn), exact=True)

    most = turn.dice + len(add_cards(turn.ready))
    whole = yield from _tables(goal, turn, most)
    price = yield from whole.price(turn.ready)
    least, top = whole.payoffs(turn.dice)
    if price <= budget and (every_move or (price <= _TOO_SMALL_TO_PROBE and least < top)):
        plan = yield from _fill(goal, whole, turn.ready)
        return Solution(plan, plan.value(turn), exact=True)

    best: Solution | None = None
    for dice, cards in _subsets(turn, most):
        tables = whole if dice == most else (yield from _tables(goal, turn, dice))
        share = 1 if dice == most else 8
        if (yield from tables.price(cards)) * share > budget:
            continue
        if dice < most and tables.payoffs(dice)[1] < top:
            continue
        plan = yield from _fill(goal, tables, cards)
        value = plan.value(turn)
        if plan.covers(turn) or _attains(value, top):
            return Solution(plan, value, exact=True)
        if best is None or value.real >= best.value.real:
            best = Solution(plan, value, exact=False)
    if best and best.plan.tables is whole and len(best.plan.cards) >= min(2, len(turn.ready)):
        return best
    plan = yield from _with_fewer_dice(turn, goal, most, budget)
    value = plan.value(turn)
    if best and best.value.real > value.real:
        return best
    return Solution(plan, value, _attains(value, top))


def _attains(value: complex, top: float) -> bool:
    return value.real >= top * (1 - _TOLERANCE) and value.imag == 0


def _is_best_possible(plan: Plan, turn: Turn) -> bool:
    if plan.cards not in plan.tables.solved:
        return False
    goal = plan.goal
    top = max((value.real for _, value in goal.rungs), default=0.0)
    if turn.dice + len(add_cards(turn.ready)) == plan.tables.most and plan.tables.goal == goal:
        top = plan.tables.payoffs(turn.dice)[1]
    return _attains(plan.value(turn), max(top, goal.floor.real))


def _subsets(turn: Turn, most: int) -> Iterator[tuple[int, Hand]]:
    """Yield ever larger parts of a hand, as (most dice, cards), ending with all of it.

    First come the change cards alone, which are cheap. After that each part's tables are among
    the next one's, so no work is lost.
    """
    cards = sorted(turn.ready, key=_WORTH_SOLVING.index)
    if most > turn.dice:
        changers = [card for card in cards if card not in add_cards(cards)]
        for count in range(1, min(3, len(changers)) + 1):
            yield turn.dice, in_order(changers[:count])
    for count in range(len(cards) + 1):
        yield most, in_order(cards[:count])


def _with_fewer_dice(turn: Turn, goal: Goal, most: int, budget: int) -> Work[Plan]:
    """Solve for the two best cards and as many of the dice as the budget allows."""
    cards = in_order(sorted(turn.ready, key=_WORTH_SOLVING.index)[:2])
    fewest = len(turn.kept) + len(add_cards(cards))
    for dice in range(most, fewest - 1, -1):
        tables = yield from _tables(goal.sturdy(), turn, dice)
        if (yield from tables.price(cards)) * 2 <= budget:
            break
    return (yield from _fill(goal, tables, cards))


def _tables(goal: Goal, turn: Turn, most: int) -> Work[Tables]:
    """Share another hand's tables, unless that would keep too many of no use alive."""
    for tables in (plan.tables for plan in reversed(_plans)):
        fits = (tables.root, tables.most, tables.goal) == (turn.kept, most, goal)
        if fits and tables.idle_bytes(turn.ready) <= _MEMORY // 16:
            return tables
    return (yield from Tables.prepare(goal, turn.kept, most))


def _fill(goal: Goal, tables: Tables, cards: Hand) -> Work[Plan]:
    """Solve for some cards, after making room by dropping the plans least recently used."""
    needed = tables.cell_bytes * (yield from tables.price(cards)) + tables.idle_bytes(cards)
    _plans[:] = [plan for plan in _plans if plan.tables is not tables or plan.goal != goal]
    while _plans and (
        len(_plans) >= _MOST_PLANS or needed + sum(plan.tables.bytes for plan in _plans) > _MEMORY
    ):
        del _plans[0]
    plan = Plan(goal, tables, cards)
    _remember(plan)  # before solving, so that work dropped half-way is taken up again
    yield from tables.solve(cards)
    return plan


def _remember(plan: Plan) -> None:
    _plans[:] = [*(other for other in _plans if other is not plan), plan]
