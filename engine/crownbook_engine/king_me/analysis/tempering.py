"""Make the networks' chances true of strong play.

The networks learn mostly from quick imitations of the strong bot, and a lead lasts better among
those than among real ones. The two figures here are fitted to 500 games between four strong bots.
"""

from collections.abc import Sequence

BEHIND, AHEAD = 0.45, 0.66
"""The part that is kept of a seat's log-odds, measured from those of an even share."""


def _tempered(chance: float, rivals: int) -> float:
    if not 0 < chance < 1:
        return min(1.0, max(0.0, chance))
    odds = rivals * chance / (1 - chance)
    kept: float = odds ** (AHEAD if odds > 1 else BEHIND)
    return kept / (kept + rivals)


def tempered(chances: Sequence[float], seat: int) -> list[float]:
    """Draw chances toward an even share. One seat's moves keep their order, and sure stays sure."""
    found = [_tempered(float(chance), len(chances) - 1) for chance in chances]
    own = found[seat]
    scale = (1 - own) / max(sum(found) - own, 1e-12)
    return [own if other == seat else chance * scale for other, chance in enumerate(found)]
