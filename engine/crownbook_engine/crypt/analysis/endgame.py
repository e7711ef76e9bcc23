"""The exact chance of winning from a seat's last turn of the game, by playing every line."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from itertools import islice, product
from math import prod

from ...core.dice import total_distribution
from ...core.protocol import Move
from ...core.work import Work
from ..model.cards import Card
from ..model.moves import Rolled
from ..model.pieces import at_risk
from ..model.position import Position
from ..model.view import CryptView, recard
from .odds import risk

Line = tuple[Move, ...]

_QUICK = 240
"""So many lines times deals take under a second in a browser."""


def is_last_turn(view: CryptView) -> bool:
    """Tell whether a seat is to move with no rival's turn to come, at a table of one or two."""
    table = view.table
    last = table.round == table.setup.rounds and view.to_move == view.seat
    return last and (
        table.solo or (table.players == 2 and (table.lights_out or table.stage == "mend"))
    )


def turns(table: Position) -> Iterator[Line]:
    """Yield every way to make or finish a decision, with the bids in any order."""
    for move in table.plain_moves():
        after = table.play(move) if table.stage in {"claim", "placing"} else table
        if after.stage == "placing":
            yield from ((move, *rest) for rest in turns(after))
        else:
            yield (move,)


def worlds(view: CryptView) -> Iterator[tuple[Position, Fraction]]:
    """Yield each way in which the hidden cards outside the discards may lie, with its chance."""

    def fill(table: Position, chance: Fraction) -> Iterator[tuple[Position, Fraction]]:
        live = [*(c for s in table.seats for c in s.cards), *(slot.card for slot in table.row)]
        blank = next((card for card in live if not card.value), None)
        if blank is None:
            yield replace(table, deck=()), chance
            return
        pool = Counter(value for kind, value in table.deck if kind == blank.kind)
        for value, count in pool.items():
            deck, left = list(table.deck), [blank._replace(value=value)]
            deck.remove((blank.kind, value))

            def once(card: Card, left: list[Card] = left) -> Card:
                return left.pop() if left and card == blank else card

            yield from fill(recard(table, once, deck), chance * Fraction(count, pool.total()))

    return fill(view.table, Fraction(1))


def is_quick(view: CryptView) -> bool:
    """Tell whether a last turn is small enough to solve without being asked to."""
    if not is_last_turn(view):
        return False
    deals = [state for state, _ in islice(worlds(view), _QUICK + 1)]
    return next(islice(turns(deals[0]), _QUICK // len(deals), None), None) is None


def _rolls(state: Position) -> Iterator[tuple[Move, Fraction]]:
    """Yield the outcomes that matter: each die at risk either fails or does not."""
    if state.stage == "ghost":
        yield from state.chances()
        return
    efforts = at_risk(state.row, state.seat) if state.stage == "roll" else [state.retry]
    for dice in product(*(((1, risk(effort)), (6, 1 - risk(effort))) for effort in efforts)):
        yield Rolled(tuple(face for face, _ in dice)), prod((p for _, p in dice), start=Fraction(1))


def _tie_shares(state: Position, tied: tuple[int, ...], totals: tuple[int, ...]) -> list[Fraction]:
    """Give each seat's chance in a tie-break, in which the first few have rolled some totals."""
    if len(tied) == 1:
        return [Fraction(seat in tied) for seat in range(state.players)]
    rolls = [{total: Fraction(1)} for total in totals]
    rolls += [dict(total_distribution(state.seats[seat].ready)) for seat in tied[len(totals) :]]
    leading: Counter[tuple[int, ...]] = Counter()
    for top in {total for roll in rolls for total in roll}:
        ways = [
            ((True, roll.get(top, 0)), (False, sum(p for total, p in roll.items() if total < top)))
            for roll in rolls
        ]
        for way in product(*ways):
            leaders = tuple(seat for seat, (leads, _) in zip(tied, way, strict=True) if leads)
            leading[leaders] += prod(p for _, p in way)  # type: ignore[assignment]
    del leading[()]
    again = 0 if totals else leading.pop(tied, 0)
    shares = [(p, _tie_shares(state, leaders, ())) for leaders, p in leading.items() if p]
    seats = range(state.players)
    return [sum((p * row[seat] for p, row in shares), Fraction(0)) / (1 - again) for seat in seats]


def tie_chances(state: Position) -> list[Fraction]:
    """Give each seat's exact chance while a tie is being broken."""
    return _tie_shares(state, state.tied, state.totals)


def win_chance(state: Position, seat: int, known: dict[Position, Fraction]) -> Fraction:
    """Give a seat's chance of winning, with best play all round."""
    if state.stage == "over":
        return Fraction(seat in state.winners, max(1, len(state.winners)))
    if state not in known:
        if state.stage == "tie":
            known[state] = tie_chances(state)[seat]
        elif isinstance(state.to_move, int):
            values = [win_chance(state.play(move), seat, known) for move in state.plain_moves()]
            known[state] = max(values) if state.to_move == seat else min(values)
        else:
            shares = (p * win_chance(state.play(roll), seat, known) for roll, p in _rolls(state))
            known[state] = sum(shares, Fraction(0))
    return known[state]


def solve(view: CryptView) -> Work[dict[Line, Fraction]]:
    """Give the chance of winning after each way to take a last turn."""
    known: dict[Position, Fraction] = {}
    deals = list(worlds(view))
    chances = {}
    for line in turns(deals[0][0]):
        chances[line] = Fraction(0)
        for state, weight in deals:
            for move in line:
                state = state.play(move)
            chances[line] += weight * win_chance(state, view.seat, known)
            yield
    return chances
