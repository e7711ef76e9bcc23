"""The table, from one seat."""

from crownbook_widgets.kit.markup import button, tag
from crownbook_widgets.play.board import Drawing

from ..engine.words.names import CARD_NAMES


def draw(view, scene):
    name = CARD_NAMES.get(view.masked.card_of(view.seat), "hidden card")
    card = tag("p.hc-card", f"{scene.names[view.seat]}: the {name}", data_place=f"hand:{view.seat}")
    if view.to_move is None and not scene.event:
        return Drawing(tag("b.cb-winner", scene.names[view.masked.winners[0]]), card)
    choices = tag("div.cb-actions", button("stand", "Stand"), button("swap", "Swap"))
    spare = tag("p", "Two spare cards", data_place="spare")
    prompt = "Stand, or swap your card." if scene.live else None
    return Drawing(prompt, tag("div", spare, card, None if scene.is_covered else choices))
