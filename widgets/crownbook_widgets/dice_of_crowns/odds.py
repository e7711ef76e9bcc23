"""The live odds: how each choice can end the turn, and each seat's chance of winning."""

from collections.abc import Generator, Sequence
from dataclasses import replace
from random import Random

from crownbook_engine.analysis.probability import Probability
from crownbook_engine.core.protocol import Move
from crownbook_engine.dice_of_crowns.analysis.odds import Endings, turn_odds
from crownbook_engine.dice_of_crowns.analysis.winning import win_assumptions, win_chances
from crownbook_engine.dice_of_crowns.model.moves import CrownsMove, SpendFate
from crownbook_engine.dice_of_crowns.model.solo import Solo
from crownbook_engine.dice_of_crowns.model.state import Crowns

from ..charts.chart import shares
from ..charts.odds_panel import OddsPanel
from ..kit.markup import says, whose


def outlook(state: Crowns | Solo, names: Sequence[str]) -> Generator[OddsPanel | None, None, None]:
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
    name = names[state.seat]
    title = f"How {whose(name, 'your')} turn can end"
    chart = shares(title, "Choice", list(rows), series, note=f"Exact. {odds.assumes}")
    yield OddsPanel(chart)
    chances = yield from win_chances(state, Random(state.to_text()))
    note = (
        f"{chart.note} The chance of winning the game is among the numbers. "
        f"{win_assumptions(state)}"
    )
    wins = [
        (f"{says(name, 'wins', 'win')} the game", str(chance), "", "")
        for name, chance in zip(names, chances, strict=False)
    ]
    pins = {str(seat): chance.short() for seat, chance in enumerate(chances)}
    yield OddsPanel(replace(chart, note=note, rows=[*chart.rows, *wins]), pins)


def _label(move: Move, names: Sequence[str]) -> str:
    """Name a choice in few enough words for a narrow chart."""
    assert isinstance(move, CrownsMove)
    if isinstance(move, SpendFate):
        return f"Fate: {'your' if move.seat is None else f'{names[move.seat]}’s'} {move.face}"
    return move.words.format(*names).replace("to You", "to yourself")
