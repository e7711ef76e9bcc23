"""The live odds: how each choice can end the turn, and each seat's chance of winning."""

import sys
from collections.abc import Generator, Sequence
from dataclasses import replace

from crownbook_engine.analysis.probability import Probability
from crownbook_engine.core.protocol import Move
from crownbook_engine.core.words import Names
from crownbook_engine.dice_of_crowns.analysis.evaluator import EVALUATOR
from crownbook_engine.dice_of_crowns.analysis.odds import Endings, turn_odds
from crownbook_engine.dice_of_crowns.model.moves import SpendFate
from crownbook_engine.dice_of_crowns.model.state import AnyState
from crownbook_engine.dice_of_crowns.words.advice import win_assumptions

from ..charts.chart import shares
from ..charts.odds_panel import Gauge, OddsPanel

_WAITING = "Working out the odds…"


def live_odds(state: AnyState, names: Names) -> Generator[OddsPanel | None, None, None]:
    """Work out the turn's odds, which are quick, and then the game's."""
    if state.stage == "over":
        yield OddsPanel()
        return
    aim = "to win" if state.players == 1 else "for a token"
    caption = f"How {names.whose_within(state.seat)} turn ends, if played {aim}"
    if not sys.modules.get("numpy"):
        # A browser may still be fetching it. Play goes on meanwhile.
        yield _with_wins(OddsPanel(gauges=_turn(state), caption=_WAITING), state, names)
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
    pins = {move.code: Probability.exact(ends.token).short() for move, ends in odds.choices.items()}
    turn = OddsPanel(chart, pins, gauges=_turn(state, odds.now), caption=caption)
    yield _with_wins(turn, state, names)
    found = yield from EVALUATOR.at(state)
    chances, play = found.probabilities(), win_assumptions(state.players, exact=found.exact)
    note = f"{chart.note} The chance of winning the game is among the numbers. {play}"
    wins = [
        (f"{names.does(seat, 'wins')} the game", str(chance), "", "")
        for seat, chance in enumerate(chances)
    ]
    chart = replace(chart, note=note, rows=[*chart.rows, *wins])
    yield replace(_with_wins(turn, state, names, chances), chart=chart)


def _turn(state: AnyState, ends: Endings | None = None) -> list[Gauge]:
    """List the turn's three endings."""
    return [
        Gauge.of(
            f"{ending}:{state.seat}", ending.capitalize(), ends and Probability.exact(ends[at])
        )
        for at, ending in enumerate(Endings._fields)
    ]


def _with_wins(
    turn: OddsPanel, state: AnyState, names: Names, wins: Sequence[Probability] = ()
) -> OddsPanel:
    """Add each seat's chance, the reader's first."""
    first = state.seat if names.you is None else names.you
    gauges = [
        Gauge.of(f"win:{seat}", names.does(seat, "wins"), wins[seat] if wins else None)
        for seat in sorted(range(state.players), key=lambda seat: seat != first)
    ]
    pins = {**turn.pins, **{str(seat): chance.short() for seat, chance in enumerate(wins)}}
    return replace(turn, pins=pins, gauges=[*turn.gauges, *gauges], neutral=turn)


def _label(move: Move, names: Names) -> str:
    """Name a choice in few enough words for a narrow chart."""
    if isinstance(move, SpendFate):
        return f"Fate: {'your' if move.seat is None else names.whose_within(move.seat)} {move.face}"
    return move.words(names)
