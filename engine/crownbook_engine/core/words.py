"""What sentences are made with: the seats' names, and small pieces of English."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import singledispatch
from typing import NamedTuple, Self


class Common(str):
    """A name such as ``The Ghost``, which loses its capital within a sentence."""

    __slots__ = ()


@dataclass(frozen=True)
class Names:
    """What one reader calls things. A seat with no name goes by its number.

    ``you`` is the reader's own seat. ``cast`` has an owner's names for a game's characters.
    With a ``memory_aid``, what the reader has played face down is still called by its name.
    """

    seats: tuple[str, ...] = ()
    you: int | None = None
    cast: tuple[str, ...] = ()
    memory_aid: bool = False
    __iter__ = None

    def __getitem__(self, seat: int) -> str:
        """Name a seat on a label, or at the start of a sentence."""
        if seat == self.you:
            return "You"
        return (self.seats[seat] if seat < len(self.seats) else "") or Common(f"Player {seat + 1}")

    def each(self, players: int) -> list[str]:
        """Name every seat of a table."""
        return [self[seat] for seat in range(players)]

    def within(self, seat: int, you: str = "you") -> str:
        """Name a seat within a sentence."""
        name = you if seat == self.you else self[seat]
        return name[0].lower() + name[1:] if isinstance(name, Common) else name

    def whose(self, seat: int) -> str:
        """Make a name possessive, at the start of a sentence."""
        return "Your" if seat == self.you else f"{self[seat]}’s"

    def whose_within(self, seat: int, you: str = "your") -> str:
        """Make a name possessive, within a sentence."""
        return you if seat == self.you else f"{self.within(seat)}’s"

    def does(self, seat: int, verb: str, for_you: str = "") -> str:
        """Put a name before a verb such as ``wins``, which for the reader drops its ``s``."""
        return f"{self[seat]} {(for_you or verb[:-1]) if seat == self.you else verb}"

    def with_seat(self, seat: int, name: str) -> Self:
        """Name one more seat."""
        seats = self.seats + ("",) * seat
        return replace(self, seats=(*seats[:seat], name, *self.seats[seat + 1 :]))


NUMBERED = Names()
YOU_AND_A_RIVAL = Names(("", Common("Your rival")), you=0)

Phrase = str | Callable[[Names], str]
"""Words that may have to wait for the names."""


def say(phrase: Phrase, names: Names) -> str:
    """Finish a phrase."""
    return phrase if isinstance(phrase, str) else phrase(names)


@singledispatch
def move_words(move: object, names: Names) -> str:
    """Tell a move as an order, with no full stop. Each game's ``words`` registers its own."""
    raise NotImplementedError(f"No words are registered for {move!r}.")


class Sketch(NamedTuple):
    """A game's title, and a few lines that say what lies where."""

    title: str
    lines: Sequence[str]


@singledispatch
def sketch(shown: object, names: Names) -> Sketch:
    """Describe a state or a view. Each game's ``words`` registers its own."""
    raise NotImplementedError(f"No words are registered for {type(shown).__name__}.")


class Tip(NamedTuple):
    """A rule to play by, why it works, and what a player who ignores it does ``instead``."""

    rule: str
    why: str
    instead: str


def listed(words: Sequence[str]) -> str:
    """Join words as in ``a, b and c``."""
    return " and ".join(filter(None, (", ".join(words[:-1]), *words[-1:])))


def agree(count: float, one: str, many: str = "") -> str:
    """Give the form of a word that goes with a count. ``many`` is for an irregular one."""
    return one if abs(count) == 1 else many or ("dice" if one == "die" else f"{one}s")


def plural(count: int, one: str, many: str = "") -> str:
    """Write a count with its noun, as in ``1 coin`` or ``2 dice``."""
    return f"{count:,} {agree(count, one, many)}"
