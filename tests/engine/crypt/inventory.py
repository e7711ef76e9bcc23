"""Where every card and die is, worked out apart from the events."""


def inventory(state):
    found = [(f"card:{kind}", "deck") for kind, _ in state.deck]
    found += [(f"card:{card.kind}", "discards") for card in state.discards]
    for at, slot in enumerate(state.row):
        found.append((f"card:{slot.card.kind}", f"row:{at}"))
        found += [(f"die:{slot.seat}", f"row:{at}")] * slot.dice
    for seat, player in enumerate(state.seats):
        found += [(f"card:{card.kind}", f"hoard:{seat}") for card in player.cards]
        found += [(f"die:{seat}", f"ready:{seat}")] * player.ready
        found += [(f"die:{seat}", f"spent:{seat}")] * player.spent
    return found
