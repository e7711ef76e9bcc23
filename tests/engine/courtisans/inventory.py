"""Where every piece is, worked out apart from the events."""

from crownbook_engine.courtisans.model.pieces import FAMILY, ROLE, SPY


def inventory(state):
    seats = range(state.players)
    places = ["above", "below", *(f"domain:{seat}" for seat in seats)]
    cards = []
    for card, place, _, gone in state.pieces:
        pile = "spies" if ROLE[card] == SPY and state.stage != "over" else FAMILY[card]
        cards.append("eliminated" if gone else f"{places[place]}:{pile}")
    cards += [f"hand:{seat}" for seat in seats for _ in state.hands[seat]]
    cards += ["deck"] * len(state.stock)
    missions = [f"missions:{seat}" for seat in seats for _ in state.missions[seat]]
    missions += ["box"] * (20 - len(missions))
    return [*(("card", place) for place in cards), *(("mission", place) for place in missions)]
