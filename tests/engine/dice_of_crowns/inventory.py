"""Where every piece is, worked out apart from the events."""

SUPPLY = 30
"""More claim tokens than any game takes, as the rules never run out of them."""


def inventory(state):
    dice = {"pool": state.pool, f"hand:{state.seat}": state.hand.size}
    tokens = {f"tokens:{seat}": number for seat, number in enumerate(state.tokens)}
    counts = {"die": dice, "token": tokens | {"supply": SUPPLY - sum(state.tokens)}}
    if state.players == 1:
        dice |= {"pending:0": state.to_sort + state.to_pass, "held:1": state.varrick.size}
    else:
        dice |= {f"pending:{state.seat}": state.to_pass, f"pending:{state.placer}": state.to_place}
        counts["crown"] = {"centre" if state.crown is None else f"crown:{state.crown}": 1}
        counts["fate"] = {"supply": state.fate_left}
        for at, seat in enumerate(state.seats):
            dice |= {f"held:{at}": seat.crowns + seat.daggers, f"cup:{at}": seat.scrolls}
            counts["fate"][f"fate:{at}"] = seat.fate
    dice[f"cup:{state.seat}"] = state.cup
    return [
        (id_, at) for id_, places in counts.items() for at, n in places.items() for _ in range(n)
    ]
