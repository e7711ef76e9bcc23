"""The live odds: how each choice can end the turn, and each seat's chance of winning."""

from collections.abc import Generator
from dataclasses import replace
from random import Random

from crownbook_engine.analysis.probability import Probability
from crownbook_engine.core.protocol import Move
from crownbook_engine.core.words import Names
from crownbook_engine.dice_of_crowns.analysis.odds import Endings, turn_odds
from crownbook_engine.dice_of_crowns.analysis.winning import (
    estimate_size,
    win_chances,
)
from crownbook_engine.dice_of_crowns.model.moves import SpendFate
from crownbook_engine.dice_of_crowns.model.state import AnyState
from crownbook_engine.dice_of_crowns.words.advice import win_assumptions

from ..charts.chart import shares
from ..charts.odds_panel import OddsPanel


def live_odds(state: AnyState, names: Names) -> Generator[OddsPanel | None, None, None]:
    """Work out the turn's odds, which are quick, and then the game's."""
    if state.stage == "over":
        yield OddsPanel()
        return
    odds = yield from turn_odds(state)
    rows = {_label(move, names): ends for move, ends in odds.choices.items()}
    if not rows or (state.stage in {"passing", "revenge"} and len(set(rows.values())) == 1):
        rows = {"From here": odds.now}
    series = {
        ending.capitalize(): [Probability.exact(ends[place]) for ends in rows.values()]
        for place, ending in enumerate(Endings._fields)
    }
    title = f"How {names.whose_within(state.seat)} turn can end"
    chart = shares(title, "Choice", list(rows), series, note=f"Exact. {odds.assumes}")
    yield OddsPanel(chart)
    chances = yield from win_chances(state, Random(state.to_text()))
    play = win_assumptions(state.players, estimate_size(state))
    note = f"{chart.note} The chance of winning the game is among the numbers. {play}"
    wins = [
        (f"{names.does(seat, 'wins')} the game", str(chance), "", "")
        for seat, chance in enumerate(chances)
    ]
    pins = {str(seat): chance.short() for seat, chance in enumerate(chances)}
    yield OddsPanel(replace(chart, note=note, rows=[*chart.rows, *wins]), pins)


def _label(move: Move, names: Names) -> str:
    """Name a choice in few enough words for a narrow chart."""
    if isinstance(move, SpendFate):
        return f"Fate: {'your' if move.seat is None else names.whose_within(move.seat)} {move.face}"
    return move.words(names)
