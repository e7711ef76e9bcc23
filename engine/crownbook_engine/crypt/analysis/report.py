"""The table's odds as records: exhaustion, the Ghost's roll, and what the cards may be worth."""

from collections.abc import Callable

from ...analysis.report import Odds, answers
from ...core.dice import FACES
from ...core.words import NUMBERED
from ...core.work import Work
from ..model.view import CryptView
from ..words import report as ask
from .odds import Spread, adds, exhaustion, keep_chances, risk, stakes, value_odds


def _spread(question: str, label: Callable[[int], str], spread: Spread) -> list[Odds]:
    return answers(question, map(label, spread), spread.values())


def _dice(view: CryptView) -> list[Odds]:
    table = view.table
    if table.stage == "mend" and table.failed:
        return _spread(ask.SAVED, ask.effort, {e: 1 - risk(e) for e in sorted(table.failed)})
    placed, idols = stakes(view)
    if not placed:
        return _spread(ask.ONE_DIE, ask.effort, {effort: risk(effort) for effort in FACES})
    found = []
    for rerolls in sorted({0, idols if max(placed) > 1 else 0}):
        question = ask.exhausted(view.seat, rerolls, NUMBERED)
        found += _spread(question, ask.dice, exhaustion(placed, rerolls))
    return found


def report(view: CryptView) -> Work[list[Odds]]:
    """List the odds of the dice and, while there is bidding, of the cards."""
    table, found = view.table, [] if view.to_move is None else _dice(view)
    if table.stage not in {"window", "claim", "placing"}:
        return found
    cards = [slot.card for slot in table.row]
    if table.solo and not table.lights_out:
        found += _spread(ask.KEPT, lambda at: ask.slot(at, cards[at]), keep_chances(view))
    for at, card in enumerate(cards):
        yield
        if not card.value:
            found += _spread(ask.value(at, card), ask.coins, value_odds(view, card))
        found += _spread(ask.gain(view.seat, at, card, NUMBERED), ask.coins, adds(view, card))
    return found
