"""What the players are called on a score pad."""

from collections import Counter
from collections.abc import Sequence

LONGEST_NAME = 16


def tidy_name(typed: str) -> str:
    """Drop a name's spare spaces and unprintable characters, and cut it to length."""
    shown = "".join(letter for letter in typed if letter.isprintable() or letter.isspace())
    return " ".join(shown.split())[:LONGEST_NAME].strip()


def player_names(typed: Sequence[str]) -> list[str]:
    """Name every seat. Those who would share a name are told apart by their seat's number."""
    names = [name or f"Player {n}" for n, name in enumerate(typed, 1)]
    while len(uses := Counter(name.casefold() for name in names)) < len(names):
        names = [
            f"{name} ({n})" if uses[name.casefold()] > 1 else name
            for n, name in enumerate(names, 1)
        ]
    return names


def name_taps(typed: Sequence[str]) -> list[str]:
    """List the taps that enter the names that were typed."""
    return [f"name:{seat}:{name}" for seat, name in enumerate(typed) if name]
