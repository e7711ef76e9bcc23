"""The moves, and chance's."""

from dataclasses import dataclass

from crownbook_engine.core.protocol import Move


class HighCardMove(Move):
    """Any move of this game."""

    __slots__ = ()


@dataclass(frozen=True)
class Deal(HighCardMove):
    """The table sees `Deal(None)`."""

    verb = "deal"
    card: int | None


@dataclass(frozen=True)
class Choose(HighCardMove):
    verb = "choose"
    swap: bool
