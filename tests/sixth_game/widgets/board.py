"""Which move each touch means."""

from dataclasses import dataclass

from crownbook_widgets.play.board import Board

from ..engine.model.moves import Choose
from .drawing import draw
from .odds import odds


@dataclass(frozen=True)
class HighCardBoard(Board):
    def draw(self, view, scene):
        return draw(view, scene)

    def touch(self, view, verb, detail):
        return self, [Choose(verb == "swap")] if verb in {"stand", "swap"} else []

    def odds(self, view, names):
        yield odds(view, names)

    def dwell(self, event, *, is_last):
        return 0 if is_last else 1
