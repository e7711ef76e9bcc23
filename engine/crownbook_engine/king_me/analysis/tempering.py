"""Make the networks' chances true of strong play.

The networks learn mostly from quick imitations of the strong bot, and a lead lasts better among
those than among real ones. The curve here is fitted to 1,000 games between four strong bots.
"""

from bisect import bisect
from collections.abc import Sequence

_SAID = (0, 0.02, 0.10, 0.25, 0.45, 0.70, 0.80, 0.95, 1)
_TRUE = (0, 0.09, 0.16, 0.25, 0.35, 0.51, 0.71, 0.82, 1)
_RIVALS = 3
_NEAR = 0.02


def _with_odds_times(factor: float, chance: float) -> float:
    return factor * chance / (factor * chance + (1 - chance))


def _tempered(chance: float, rivals: int) -> float:
    """Read the curve. At another size of table, it is read as far from an even share."""
    said = _with_odds_times(rivals / _RIVALS, min(1.0, max(0.0, chance)))
    at = min(bisect(_SAID, said), len(_SAID) - 1)
    part = (said - _SAID[at - 1]) / (_SAID[at] - _SAID[at - 1])
    return _with_odds_times(_RIVALS / rivals, _TRUE[at - 1] + part * (_TRUE[at] - _TRUE[at - 1]))


def slope(chance: float, rivals: int) -> float:
    """Say how much of a small difference near a chance is kept."""
    return (_tempered(chance + _NEAR, rivals) - _tempered(chance - _NEAR, rivals)) / (2 * _NEAR)


def tempered(chances: Sequence[float], seat: int) -> list[float]:
    """Draw chances toward an even share. One seat's moves keep their order, and sure stays sure."""
    found = [_tempered(float(chance), len(chances) - 1) for chance in chances]
    own = found[seat]
    scale = (1 - own) / max(sum(found) - own, 1e-12)
    return [own if other == seat else chance * scale for other, chance in enumerate(found)]
