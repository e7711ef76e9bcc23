"""Small pieces of English that the games share."""

from collections.abc import Sequence


def listed(words: Sequence[str]) -> str:
    """Join words as in ``a, b and c``."""
    return " and ".join(filter(None, (", ".join(words[:-1]), *words[-1:])))


def agree(count: float, one: str, many: str = "") -> str:
    """Give the form of a word that goes with a count. ``many`` is for an irregular one."""
    return one if abs(count) == 1 else many or ("dice" if one == "die" else f"{one}s")


def plural(count: int, one: str, many: str = "") -> str:
    """Write a count with its noun, as in ``1 coin`` or ``2 dice``."""
    return f"{count:,} {agree(count, one, many)}"
