"""The treasure cards, and what each size of table is dealt."""

from typing import NamedTuple

IDOL, JEWELRY, MANUSCRIPT, POTTERY, REMAINS, TAPESTRY = KINDS = range(6)
VALUES = (1, 2, 3, 4)
DICE = 3
OPEN = 0b11111
"""The ``seen`` of a card that has lain face up. It differs from four private looks."""


class Card(NamedTuple):
    """A treasure. ``seen`` has a bit for each seat that knows its value; a view writes 0 for it."""

    kind: int
    value: int
    seen: int = OPEN
    flipped: bool = False

    @property
    def face_down(self) -> bool:
        """Whether the table at large has yet to see its value."""
        return self.seen != OPEN


Face = tuple[int, int]
"""A kind and a value."""


class Setup(NamedTuple):
    """The values of each kind in the deck, and the cards dealt face up and down each round."""

    values: tuple[int, ...]
    up: int
    down: int

    @property
    def row(self) -> int:
        """The cards dealt each round."""
        return self.up + self.down

    @property
    def deck(self) -> tuple[Face, ...]:
        """Every card in play, sorted."""
        return tuple((kind, value) for kind in KINDS for value in self.values)

    @property
    def rounds(self) -> int:
        """The rounds that the deck lasts."""
        return len(KINDS) * len(self.values) // self.row


_SMALL = Setup(VALUES, 2, 1)
SETUPS = {
    1: _SMALL,
    2: _SMALL,
    3: Setup((1, 2, 2, 3, 3, 4), 3, 1),
    4: Setup((1, 1, 2, 2, 3, 3, 4, 4), 4, 2),
}
