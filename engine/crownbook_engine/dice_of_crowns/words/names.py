"""What handfuls of dice and tokens are called."""

from ...core.words import agree, listed
from ..model.pieces import NAMES, Faces


def several(number: int, thing: str) -> str:
    """Write ``a crown`` or ``3 crowns``."""
    count = {0: "no", 1: "a"}.get(number, number)
    return f"{count} {agree(number, thing)}"


def dice_words(dice: Faces) -> str:
    """Write ``2 crowns and a dagger``."""
    return listed([several(n, name) for n, name in zip(dice, NAMES, strict=True) if n]) or "no dice"
