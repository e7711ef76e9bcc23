"""What a move would change if the game ended straight after it, from the exact odds."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from crownbook_engine.analysis.probability import percent
from crownbook_engine.core.protocol import Move
from crownbook_engine.courtisans.analysis.odds import Sight, Standing
from crownbook_engine.courtisans.model.missions import MISSIONS
from crownbook_engine.courtisans.model.moves import Play
from crownbook_engine.courtisans.model.pieces import DOMAIN, FAMILIES, FAMILY
from crownbook_engine.courtisans.model.scoring import SIX
from crownbook_engine.courtisans.model.view import CourtView

from ..kit.markup import whose
from .pieces import signed

_NOTICEABLE = 0.005


class Figures(NamedTuple):
    """Each family's standing, each seat's average domain, and the seat's missions and lead."""

    standings: tuple[Standing, ...]
    points: tuple[float, ...]
    missions: tuple[float, ...]
    lead: float


class Preview(NamedTuple):
    """The change in the seat's ``lead``, a few words, and a line for each thing that changes."""

    lead: float
    short: str
    lines: tuple[str, ...]


@lru_cache(maxsize=64)
def figures(view: CourtView) -> Figures:
    """Work out where a view stands."""
    sight = Sight.of(view)
    points = tuple(map(sight.points, range(view.court.players)))
    return Figures(tuple(map(sight.standing, SIX)), points, sight.score().missions, sight.lead())


def _likeliest(standing: Standing) -> str:
    chance, status = max(zip(standing, Standing._fields, strict=True))
    return status if chance == 1 else f"{status} {percent(chance, 0)}"


def _shift(old: Standing, new: Standing) -> str:
    """Tell how a standing changes, by the status that ends up likeliest."""
    at = new.index(max(new))
    if old[at] < max(old):
        return f"{_likeliest(old)} → {_likeliest(new)}"
    return f"{Standing._fields[at]} {percent(old[at], 0)} → {percent(new[at], 0)}"


def preview(view: CourtView, move: Move, names: Sequence[str]) -> Preview:
    """Compare the odds before and after one of the seat's moves."""
    then = view.after(move)
    was, now = figures(view), figures(then)
    lines = [
        f"{name}: {_shift(old, new)}"
        for name, old, new in zip(FAMILIES, was.standings, now.standings, strict=True)
        if _likeliest(old) != _likeliest(new)
    ]
    lines += [
        f"{whose(name)} domain: {signed(old)} → {signed(new)}"
        for name, old, new in zip(names, was.points, now.points, strict=False)
        if signed(old) != signed(new)
    ]
    lines += [
        f"{MISSIONS[mission].title}: {percent(old, 0)} → {percent(new, 0)}"
        for mission, old, new in zip(view.missions, was.missions, now.missions, strict=True)
        if abs(new - old) > _NOTICEABLE
    ]
    lines = lines or ["No score changes yet."]
    if then.court.stage == "strike":
        lines.append("Then the Assassin may strike.")
    change = round(now.lead - was.lead, 1)
    short = f"you {'gain' if change > 0 else 'lose'} {abs(change):g}" if change else "no gain"
    if isinstance(move, Play) and move.place < DOMAIN:
        short = f"{_likeliest(now.standings[FAMILY[move.card]])} · {short}"
    return Preview(now.lead - was.lead, short, tuple(lines))
