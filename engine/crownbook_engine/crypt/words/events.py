"""Each event as a line of the log."""

from collections.abc import Sequence

from ...core.dice import Dice
from ...core.events import Event
from ...core.words import Names, listed, plural
from ..model.ghost import groups
from .names import bid_words, card_name, rank, with_ghost


def _roll(event: Event) -> str:
    rolls = list(zip(event.facts["faces"], event.facts["efforts"], strict=True))
    lost = sum(face < effort for face, effort in rolls)
    against = listed([f"{face} against {effort}" for face, effort in rolls])
    if event.kind == "reroll":
        return f"{against}: the die {'stays exhausted' if lost else 'is saved'}"
    return f"{against}: {plural(lost, 'die') if lost else 'no die'} exhausted"


def _result(leaders: Sequence[int], totals: Dice, names: Names, *, solo: bool) -> str:
    total = totals[leaders[0]]
    coins = plural(total, "coin")
    if solo:
        return f"{names.does(0, 'scores')} {coins}: {rank(total)}."
    if len(leaders) > 1:
        return f"{listed([names[seat] for seat in leaders])} share the win, with {coins}."
    how = "the tie at" if totals.count(total) > 1 else "with"
    return f"{names.does(leaders[0], 'wins')} {how} {coins}!"


def tell(event: Event, names: Names, places: Sequence[str] = ()) -> str:
    """Tell an event. Where the cards are not known, ``places`` names those of the row."""
    facts, seat = event.facts, event.seat or 0
    names, efforts, faces = with_ghost(names, facts["solo"]), facts["efforts"], facts["faces"]
    cards = listed([f"the {card_name(card)}" for card in facts["cards"]])
    if places:
        cards = listed([f"the {places[at]} card" for at in facts["slots"]])
    dice = plural(len(event.pieces), "die")
    bids, flips, rolls = (names.does(seat, verb) for verb in ("bids", "flips", "rolls"))
    match event.kind:
        case "round":
            return f"Round {facts['round']}. The Crypt holds {cards}."
        case "bid":
            pushed = facts["pushed"]
            pushing = "" if pushed is None else f", pushing {names.within(pushed)} out"
            return f"{bids} {bid_words(len(efforts), efforts[0])} on {cards}{pushing}."
        case "recover" if places:
            return f"{names.does(seat, 'recovers')}."
        case "recover" if event.pieces:
            return f"{names.does(seat, 'recovers')} {dice}."
        case "recover":
            return f"{names.does(seat, 'passes', 'pass')}."
        case "peek":
            return f"{flips} a Manuscript to look at what lies face down."
        case "steal":
            return f"{flips} two Pottery to take {cards}."
        case "revive":
            return f"{flips} two Remains to ready a die."
        case "haunt":
            tries = [bid_words(*group) for group in groups(faces)]
            order = f"only {tries[0]}" if facts["lights_out"] else ", then ".join(tries)
            return f"{rolls} {listed(list(map(str, faces)))}, and tries {order}."
        case "aside":
            bid = bid_words(len(efforts), efforts[0])
            return f"{names.whose(seat)} {bid} beats nothing, and is set aside."
        case "rest":
            return f"{names.does(seat, 'recovers')} {dice} for free, holding no card."
        case "discard":
            return f"Discarded: {cards}."
        case "roll":
            return f"{rolls} {_roll(event)}."
        case "reroll":
            return f"{flips} an Idol to roll {_roll(event)}."
        case "collect":
            return f"{names.does(seat, 'collects')} {cards}."
        case "idols":
            return f"{flips} two Idols, for 5 coins at the end."
        case "tie":
            return f"{rolls} {sum(faces)} to break the tie."
        case "result":
            return _result(facts["leaders"], facts["totals"], names, solo=facts["solo"])
    return ""
