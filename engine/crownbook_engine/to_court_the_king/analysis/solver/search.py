"""Find the cheapest plan that answers a question, within a budget, and remember it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import inf

from ....core.work import Work
from ...model.pieces import MADE_UP, MOST_DICE, Hand, add_cards, in_order
from ...model.turn import Turn
from ..goals import Goal
from .plan import Plan
from .tables import Tables

BUDGET = 25_000_000
"""The most cells that one question may fill. A cell takes eight bytes."""

# In bytes: all the remembered plans, the largest that is held whole, and the largest that is held
# whole so that more cards can be built on it.
_MEMORY = 32_000_000
_WHOLE = 16_000_000
_GROWING = 3 * _WHOLE
_MOST_PLANS = 96
# A bound this close to the most that is possible counts as exact.
_TOLERANCE = 1e-12
# A bound this close is worth trying with one more card, whatever the size.
_PROMISING = 1e-4
_TOO_SMALL_TO_PROBE = 150_000
# The cards that best repay their share of the budget come first.
_WORTH_SOLVING = (
    "magician", "queen", "astronomer", "noblewoman", "nobleman", "alchemist", "serving_maid",
    "philosopher", "bishop", "knight", "pawn_broker", "hunter", "guard", "laborer",
    *MADE_UP.values(), "merchant", "fool",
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
    turn: Turn,
    goal: Goal,
    budget: int = BUDGET,
    *,
    every_move: bool = False,
    to_the_end: bool = False,
) -> Work[Solution]:
    """Value a position under best play for a goal.

    The search stops as soon as some of the cards are sure to earn the most that is possible.
    With ``every_move`` it goes on, so that the plan also values bad moves exactly. A large plan
    holds only the next few keeps, unless it is wanted ``to_the_end`` at any cost in memory.
    """
    for plan in reversed(_plans):
        if plan.goal != goal or not plan.can_rank(turn) or (to_the_end and plan.tables.is_thin):
            continue
        if plan.covers(turn) or (not every_move and _is_best_possible(plan, turn)):
            _remember(plan)
            return Solution(plan, plan.value(turn), exact=True)

    most = turn.dice + len(add_cards(turn.ready))
    room = inf if to_the_end else _WHOLE
    if most > (limit := len(turn.kept) + MOST_DICE):
        tables, cards = yield from _fewer_dice(turn, goal, limit, budget)
        return (yield from _solution(_plan(goal, tables, cards, room), turn, _top_prize(goal)))
    whole = yield from _tables(goal, turn, most)
    price = yield from whole.price(turn.ready)
    least, top = whole.payoffs(turn.dice)
    if price <= budget and (every_move or (price <= _TOO_SMALL_TO_PROBE and least < top)):
        return (yield from _solution(_plan(goal, whole, turn.ready, room), turn, top))

    best: Solution | None = None
    for dice, cards in _subsets(turn, most):
        tables = whole if dice == most else (yield from _tables(goal, turn, dice))
        share = 1 if dice == most else 8
        if (yield from tables.price(cards)) * share > budget:
            continue
        if dice < most and tables.payoffs(dice)[1] < top:
            continue
        may_grow = dice == most and (yield from _may_grow(whole, cards, turn, budget))
        is_promising = best is not None and best.value.real >= top * (1 - _PROMISING)
        if may_grow and not is_promising and sum(tables.levels(cards)) > room:
            continue
        plan = _plan(goal, tables, cards, max(room, _GROWING) if may_grow else room)
        if best and best.plan.tables.most == most:
            best = None  # this part includes it
        if dice == most and plan.tables.is_thin:
            whole = tables = whole.blank()
        found = yield from _solution(plan, turn, top)
        if found.exact:
            return found
        if best is None or found.value.real >= best.value.real:
            best = found
        del plan, found
    if best and best.plan.tables.most == most and len(best.plan.cards) >= min(2, len(turn.ready)):
        return best
    tables, cards = yield from _fewer_dice(turn, goal, most, budget)
    found = yield from _solution(_plan(goal, tables, cards, room), turn, top)
    return best if best and best.value.real > found.value.real else found


def _solution(plan: Plan, turn: Turn, top: float) -> Work[Solution]:
    yield from plan.tables.solve(plan.cards)
    value = plan.value(turn)
    return Solution(plan, value, plan.covers(turn) or _attains(value, top))


def _attains(value: complex, top: float) -> bool:
    return value.real >= top * (1 - _TOLERANCE) and value.imag == 0


def _top_prize(goal: Goal) -> float:
    return max([goal.floor.real, *(value.real for _, value in goal.rungs)])


def _is_best_possible(plan: Plan, turn: Turn) -> bool:
    if plan.cards not in plan.tables.solved:
        return False
    goal = plan.goal
    top = _top_prize(goal)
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


def _may_grow(tables: Tables, cards: Hand, turn: Turn, budget: int) -> Work[bool]:
    """Tell whether the next larger part of a hand is within the budget too."""
    larger = in_order(sorted(turn.ready, key=_WORTH_SOLVING.index)[: len(cards) + 1])
    return larger != cards and (yield from tables.price(larger)) <= budget


def _fewer_dice(turn: Turn, goal: Goal, most: int, budget: int) -> Work[tuple[Tables, Hand]]:
    """Choose the two best cards and as many of the dice as the budget allows."""
    cards = in_order(sorted(turn.ready, key=_WORTH_SOLVING.index)[:2])
    fewest = len(turn.kept) + len(add_cards(cards))
    for dice in range(most, fewest - 1, -1):
        tables = yield from _tables(goal.sturdy(), turn, dice)
        if (yield from tables.price(cards)) * 2 <= budget:
            break
    return tables, cards


def _tables(goal: Goal, turn: Turn, most: int) -> Work[Tables]:
    """Share another hand's tables, unless that would keep too many of no use alive."""
    for tables in (plan.tables for plan in reversed(_plans)):
        fits = (tables.root, tables.most, tables.goal) == (turn.kept, most, goal)
        if fits and not tables.is_thin and tables.idle_bytes(turn.ready) <= _MEMORY // 16:
            return tables
    return (yield from Tables.prepare(goal, turn.kept, most))


def _plan(goal: Goal, tables: Tables, cards: Hand, room: float) -> Plan:
    """Make room for a plan, a thin one if it is larger than ``room``, and remember it.

    It is not solved yet, so work on it that is dropped half-way is taken up again.
    """
    _plans[:] = [plan for plan in _plans if plan.tables is not tables or plan.goal != goal]
    levels = tables.levels(cards)
    needed = sum(levels) + tables.idle_bytes(cards)
    if sum(levels) > room and cards not in tables.solved:
        tables = _thin_tables(tables, cards)
        _plans[:] = [plan for plan in _plans if plan.tables is not tables]
        needed = max(levels) + tables.bytes
    _make_room(tables.bytes if cards in tables.solved else needed)
    _plans.append(Plan(goal, tables, cards))
    return _plans[-1]


def _thin_tables(tables: Tables, cards: Hand) -> Tables:
    """Find the thin tables for some cards, or begin them."""
    wanted = tables.goal, tables.root, tables.most, cards
    for plan in _plans:
        other = plan.tables
        if other.is_thin and (other.goal, other.root, other.most, plan.cards) == wanted:
            return other
    return tables.thinned(cards)


def _make_room(needed: int) -> None:
    """Thin the plans least recently used, and drop those whose turn comes a second time."""
    excess = needed + sum(plan.tables.bytes for plan in _plans) - _MEMORY
    while _plans and (excess > 0 or len(_plans) >= _MOST_PLANS):
        plan = _plans.pop(0)
        tables = plan.tables
        excess -= tables.bytes
        if (
            tables.bytes > _MEMORY // _MOST_PLANS
            and plan.cards in tables.solved
            and not tables.is_thin
        ):
            _plans.append(replace(plan, tables=tables.thinned(plan.cards)))
            excess += _plans[-1].tables.bytes


def _remember(plan: Plan) -> None:
    _plans[:] = [*(other for other in _plans if other is not plan), plan]
