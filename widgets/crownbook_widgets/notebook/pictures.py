"""A state or a view as a still picture of its board."""

from random import Random

from crownbook_engine.core.protocol import State, View
from crownbook_engine.core.registry import game_of
from crownbook_engine.core.words import NUMBERED

from ..kit.frame import felt
from ..kit.markup import Html, tag
from ..kit.surface import styles_for
from ..play.board import Scene
from .arguments import equipment_of


def picture(shown: State | View) -> str:
    """Draw what a view's seat knows. A state is drawn as the seat to move sees it."""
    if isinstance(shown, State):
        shown = shown.view(shown.to_move if isinstance(shown.to_move, int) else 0)
    equipment = equipment_of(game_of(shown.redeal(Random(0))).id)
    board = equipment.lay(shown).draw(shown, Scene(NUMBERED, live=False, pins={})).board
    caption = str(shown).splitlines()[0]
    return tag(
        "div.cb-surface.cb-picture",
        tag("style", Html(styles_for(equipment.style))),
        tag("div.cb", tag("div.cb-frame.is-bare", felt(caption, board), inert=True)),
        role="img",
        aria_label=str(shown),
    )
