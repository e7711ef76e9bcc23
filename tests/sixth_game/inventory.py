"""Where every piece is, worked out apart from the events."""


def inventory(state):
    places = {at: "spare" if at < len(state.cards) else "deck" for at in range(4)}
    for seat in range(min(2, len(state.cards))):
        places[state.place_of(seat)] = f"hand:{seat}"
    return [(f"card:{at}", place) for at, place in places.items()]
