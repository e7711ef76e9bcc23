"""What a move would change if the game ended straight after it, from the exact odds."""

from collections.abc import Iterable
from typing import NamedTuple

from crownbook_engine.analysis.probability import percent
from crownbook_engine.core.protocol import Move
from crownbook_engine.core.words import Names
from crownbook_engine.core.work import Work
from crownbook_engine.courtisans.analysis.odds import Sight, Standing
from crownbook_engine.courtisans.model.moves import Play
from crownbook_engine.courtisans.model.pieces import DOMAIN, FAMILY, SIX
from crownbook_engine.courtisans.model.scoring import DISGRACED, ESTEEMED, NEUTRAL
from crownbook_engine.courtisans.model.view import CourtisansView
from crownbook_engine.courtisans.words.names import FAMILIES, MISSION_TITLES, STATUS

from .pieces import signed

_NOTICEABLE = 0.005


class Figures(NamedTuple):
    """Each family's standing, each seat's average domain, and the seat's missions and lead."""

    standings: tuple[Standing, ...]
    points: tuple[float, ...]
    missions: tuple[float, ...]
    lead: float


def _figures(view: CourtisansView) -> Work[Figures]:
    sight = Sight.of(view)
    score = yield from sight.scoring()
    points = tuple(map(sight.points, range(view.court.players)))
    best = max(worth for seat, worth in enumerate(points) if seat != view.seat)
    return Figures(tuple(map(sight.standing, SIX)), points, score.missions, score.mean - best)


def _likeliest(standing: Standing) -> tuple[int, int, bool]:
    """Find the likeliest status, its chance in whole percent, and whether it is certain."""
    status = max((NEUTRAL, ESTEEMED, DISGRACED), key=standing.chance)
    return status, round(100 * max(standing)), max(standing) == 1


def _lean(standing: Standing) -> str:
    status, _, is_certain = _likeliest(standing)
    return STATUS[status] if is_certain else f"{STATUS[status]} {percent(max(standing), 0)}"


def _shift(old: Standing, new: Standing) -> str:
    """Tell how a standing changes, by the status that ends up likeliest."""
    status = max(STATUS, key=new.chance)
    if old.chance(status) < max(old):
        return f"{_lean(old)} → {_lean(new)}"
    return f"{STATUS[status]} {percent(old.chance(status), 0)} → {percent(max(new), 0)}"


def previews(view: CourtisansView, moves: Iterable[Move], names: Names) -> Work[dict[str, str]]:
    """Tell, by its code, what each of the seat's moves would do: in brief, then line by line."""
    found, was = {}, (yield from _figures(view))
    for move in moves:
        now = yield from _figures(view.after(move))
        if isinstance(move, Play):
            found[move.code] = _tell(view, move, was, now, names)
        else:
            found[move.code] = signed(now.lead - was.lead)
    return found


def _tell(view: CourtisansView, move: Play, was: Figures, now: Figures, names: Names) -> str:
    lines = [
        f"{name}: {_shift(old, new)}"
        for name, old, new in zip(FAMILIES, was.standings, now.standings, strict=True)
        if _likeliest(old) != _likeliest(new)
    ]
    lines += [
        f"{names.whose(seat)} domain: {signed(old)} → {signed(new)}"
        for seat, (old, new) in enumerate(zip(was.points, now.points, strict=True))
        if round(old, 1) != round(new, 1)
    ]
    lines += [
        f"{MISSION_TITLES[mission]}: {percent(old, 0)} → {percent(new, 0)}"
        for mission, old, new in zip(view.missions, was.missions, now.missions, strict=True)
        if abs(new - old) > _NOTICEABLE
    ]
    lines = lines or ["No score changes yet."]
    if view.after(move).court.stage == "strike":
        lines.append("Then the Assassin may strike.")
    change = round(now.lead - was.lead, 1)
    short = f"you {'gain' if change > 0 else 'lose'} {abs(change):g}" if change else "no gain"
    if move.place < DOMAIN:
        short = f"{_lean(now.standings[FAMILY[move.card]])} · {short}"
    return "\n".join([short, *lines])
