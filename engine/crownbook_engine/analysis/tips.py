"""Strategy tips, and what each is worth: the games that a strong bot loses by ignoring it."""

import json
from collections.abc import Callable, Mapping
from importlib import import_module
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from ..core.protocol import Bot, Move, View
from ..core.registry import Game
from ..core.words import Tip
from ..core.work import Work
from .weights import weights_file

Lapse = Callable[[Any, Move], bool]
"""Tells whether a player who ignores a tip would make a move in a view."""


class Lapser(Bot[View]):
    """Plays like ``strong``, but only among the moves that a lapse allows, if there are any."""

    def __init__(self, game: Game, lapse: Lapse) -> None:
        self._game, self._lapse = game, lapse

    def think(self, view: View, rng: Random) -> Work[Move]:
        move = yield from self._game.bots["strong"].think(view, rng)
        if self._lapse(view, move):
            return move
        advice = yield from self._game.adviser.advise(view)
        return next((o.move for o in advice.options if self._lapse(view, o.move)), move)


class Worth(NamedTuple):
    """The ``share`` of some ``games`` that ignoring a tip won, at a table of strong bots."""

    tip: Tip
    players: int
    games: int
    share: float

    @property
    def points(self) -> float:
        """The wins in a hundred games that the tip adds."""
        return 100 * (1 / self.players - self.share)


def lapses_of(game: str) -> Mapping[str, Lapse]:
    """Give the lapse for each of a game's tips."""
    found: Mapping[str, Lapse] = import_module(f"crownbook_engine.{game}.analysis.lapses").LAPSES
    return found


def results_file(game: str) -> Path:
    """Say where ``benchmarks.tips`` keeps a game's results."""
    return weights_file(game).with_name("tips.json")


def strategy_of(game: str) -> list[Worth]:
    """List a game's tips, the most valuable first."""
    tips = import_module(f"crownbook_engine.{game}.words.tips").TIPS
    found = json.loads(results_file(game).read_bytes())
    worths = (
        Worth(tips[key], found["players"], found["games"], found["shares"][key]) for key in tips
    )
    return sorted(worths, key=lambda worth: worth.share)
