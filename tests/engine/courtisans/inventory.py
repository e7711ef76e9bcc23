"""Where every piece is, worked out apart from the events."""


def inventory(state):
    seats = range(state.players)
    places = ["above", "below", *(f"domain:{seat}" for seat in seats)]
    cards = ["eliminated" if piece.gone else places[piece.place] for piece in state.pieces]
    cards += [f"hand:{seat}" for seat in seats for _ in state.hands[seat]]
    cards += ["deck"] * len(state.stock)
    missions = [f"missions:{seat}" for seat in seats for _ in state.missions[seat]]
    missions += ["box"] * (20 - len(missions))
    return [*(("card", place) for place in cards), *(("mission", place) for place in missions)]
