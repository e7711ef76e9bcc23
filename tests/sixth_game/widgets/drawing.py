"""The table, from one seat."""

from crownbook_widgets.kit.markup import button, tag
from crownbook_widgets.play.board import Drawing

from ..engine.words.names import CARD_NAMES


def draw(view, scene):
    name = CARD_NAMES[view.masked.card_of(view.seat)]
    card = tag("p.hc-card", f"{scene.names[view.seat]}: the {name}")
    if view.to_move is not None:
        return Drawing((card, button("stand", "Stand"), button("swap", "Swap")))
    winner = None if scene.event else tag("p.cb-winner", scene.names[view.masked.winners[0]])
    return Drawing((card, winner))
