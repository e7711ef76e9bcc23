"""Where every piece is, worked out apart from the events."""

NOES = {3: 4, 4: 3, 5: 2, 6: 2}
LEVELS = [*(f"floor:{floor}" for floor in range(6)), "throne", "out", "waiting"]


def inventory(state):
    found = [(f"character:{who}", LEVELS[level]) for who, level in enumerate(state.castle)]
    found.append(("crown", "table" if state.crown is None else f"seat:{state.crown}"))
    played = state.players * (state.round - 1)
    found += [("goal", f"hand:{seat}") for seat in range(len(state.goals))]
    found += [("goal", "played")] * played + [("goal", "deck")] * (26 - played - len(state.goals))
    for seat, noes in enumerate(state.noes):
        voted = (seat - state.turn) % state.players < len(state.votes)
        found += [("vote", f"votes:{seat}")] * (1 + noes - voted)
        found += [("vote", f"ballot:{seat}")] * voted
        found += [("vote", "spent")] * (NOES[state.players] - noes)
    return found
