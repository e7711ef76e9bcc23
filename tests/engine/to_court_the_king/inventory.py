"""Where every piece is, worked out apart from the events."""

from crownbook_engine.to_court_the_king.model.pieces import CARDS, MOST_CHARLATANS, copies

DICE = 13 + MOST_CHARLATANS  # the most that a player can have (R6)


def inventory(state):
    turn, king = state.turn, "display" if state.king is None else f"hand:{state.king}"
    found = [("marker", f"seat:{state.marker}"), ("card:king", king)]
    found += [("die", "active")] * (turn.cup + len(turn.active))
    found += [("die", "kept")] * len(turn.kept) + [("die", "box")] * (DICE - turn.dice)
    for card in CARDS.keys() - {"charlatan", "king"}:
        sides = {card, "charlatan"} if card == "fool" else {card}
        held = [f"hand:{seat}" for seat, hand in enumerate(state.hands) for c in hand if c in sides]
        is_endless = card == "fool" and state.edition == "english"
        stock = MOST_CHARLATANS * state.players if is_endless else copies(card, state.players)
        places = held + ["display"] * (stock - len(held))
        found += [(f"card:{card}", place) for place in places]
    return found
