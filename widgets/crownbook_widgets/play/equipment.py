"""What a game brings to the shared table and lessons."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from crownbook_engine.core.protocol import State
from crownbook_engine.core.registry import Game

from ..kit.markup import Content, Html
from ..kit.surface import Surface
from .board import Board
from .edition import Edition
from .seating import PERSON, Seating, Variant
from .tips import Tip


class OwnCopy:
    """The reader's copy of a game. If theirs can differ from the book's, a subclass follows it.

    ``cast`` has their names for its characters, and ``options`` its keywords for a new game.
    """

    cast: tuple[str, ...] = ()
    memory_aid = False
    """Whether they have asked to be shown what they played face down."""
    options: Mapping[str, object] = {}

    def __init__(self, surface: Surface, on_change: Callable[[], None]) -> None:
        pass

    def remark(self, state: State) -> Content:
        """Say how a game differs from that copy."""
        return None


class Equipment(NamedTuple):
    """``lay`` makes the board for any view. The first game has ``players``, or the fewest.

    ``die`` lists the faces of its die, if it has one, each with its picture.
    ``editions`` lists its boxes, the default first, if their rules differ. A guided game
    gives its ``tips`` in this order, where several matter at once.
    """

    game: Game
    style: Path
    lay: Callable[[Any], Board[Any]]
    variants: Sequence[Variant] = ()
    players: int | None = None
    own_copy: type[OwnCopy] = OwnCopy
    die: Sequence[tuple[int | str, Html]] = ()
    editions: Sequence[Edition] = ()
    tips: Sequence[Tip] = ()

    def seating(self) -> Seating:
        """Seat one person with casual bots."""
        rivals = ["casual"] * ((self.players or self.game.fewest) - 1)
        return Seating((PERSON, *rivals), variants=tuple(self.variants))
