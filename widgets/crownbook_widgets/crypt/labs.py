"""The labs of the odds page whose figures are exact."""

from collections.abc import Callable
from fractions import Fraction
from itertools import pairwise
from random import Random

import ipywidgets

from crownbook_engine.analysis.probability import Probability
from crownbook_engine.core.dice import FACES, Dice, roll
from crownbook_engine.core.words import agree, listed, plural
from crownbook_engine.crypt.analysis import experiments
from crownbook_engine.crypt.analysis.odds import exhaustion, mean, survival
from crownbook_engine.crypt.model.cards import SETUPS, VALUES
from crownbook_engine.crypt.model.claims import least_effort
from crownbook_engine.crypt.model.ghost import respond
from crownbook_engine.crypt.words.names import PLACES, bid_words

from ..charts.chart import columns, curves, shares
from ..teach.lab import Finding, Lab, Study, Unanswerable, repeated, slider
from .odds import exact

_MOST_BID = 12
_BIDS = sorted({n * face for n in (1, 2, 3) for face in FACES if n * face <= _MOST_BID})
"""The totals that matching dice can make."""
_READINGS: dict[str, Callable[[Dice], bool]] = {
    "Averages 3 or more": lambda pool: sum(pool) >= 3 * len(pool),
    "Surely a 3 or 4": lambda pool: min(pool) >= 3,
    "Known for certain": lambda pool: len(set(pool)) == 1,
}


def _ways(total: int) -> dict[str, Dice]:
    """List the gentlest way to bid at least a total with one, two and three dice."""
    efforts = {dice: least_effort(dice, total) for dice in (1, 2, 3)}
    return {bid_words(n, effort): (effort,) * n for n, effort in efforts.items() if effort <= 6}


def study_strength(total: int, idols: int) -> Study:
    """Compare the ways to make one bid by the dice that they exhaust."""
    ways = _ways(total)
    lost = {name: exhaustion(dice, idols) for name, dice in ways.items()}
    series = {
        "None lost": exact(spread[0] for spread in lost.values()),
        "One": exact(spread[1] for spread in lost.values()),
        "More": exact(1 - spread[0] - spread[1] for spread in lost.values()),
    }
    labels = [f"{name}: {float(mean(spread)):.2f} lost on average" for name, spread in lost.items()]
    note = "Exact. Each Idol rerolls one failed die, under Idol A."
    chart = shares(f"Dice exhausted by a bid of {total} or more", "Bid", labels, series, note=note)
    safe = dict(zip(ways, series["None lost"], strict=True))
    each = listed([f"{chance} of the time with {name}" for name, chance in safe.items()])
    least = min(map(mean, lost.values()))
    gentlest = [name for name in lost if mean(lost[name]) == least]
    spare = 3 - len(ways[gentlest[0]])
    answer = (
        f"You lose no die {each}. On average {listed(gentlest)} "
        f"{agree(len(gentlest), 'costs', 'cost')} least, and "
        f"{agree(len(gentlest), 'it', gentlest[0])} leaves "
        f"{plural(spare, 'die') if spare else 'nothing'} for the other cards."
    )
    last = list(ways)[-1]
    trial = repeated(lambda rng: not experiments.roll_for(ways[last], idols, rng))
    yield Finding(chart, answer, f"a bid of {last} loses no die", safe[last], trial)


def study_hidden(players: int, **seen: int) -> Study:
    """Chart a face-down card's value, given how many of each value of its type are seen."""
    pool = []
    for value, count in zip(VALUES, seen.values(), strict=True):
        copies = SETUPS[players].values.count(value)
        if count > copies:
            raise Unanswerable(f"With {players} players a type has only one {value}, not {count}.")
        pool += [value] * (copies - count)
    if not pool:
        raise Unanswerable("You have seen every card of this type, so none can be face down.")
    chances = exact(Fraction(pool.count(value), len(pool)) for value in VALUES)
    note = "Exact. Cards that were dealt face down and never shown to you stay in the count."
    chart = columns("The face-down card", "Value", "1234", {"Chance": chances}, note=note)
    high = Probability.exact(sum(value >= 3 for value in pool) / len(pool))
    answer = (
        f"The {agree(len(pool), 'value')} that you have not seen {agree(len(pool), 'is', 'are')} "
        f"{listed(list(map(str, pool)))}. The card averages "
        f"{sum(pool) / len(pool):.2f}, and the chance of a 3 or a 4 is {high}."
    )
    trial = repeated(lambda rng: rng.choice(pool) >= 3)
    yield Finding(chart, answer, "the card is a 3 or a 4", high, trial)


def study_counting(players: int, at: int, peeked: bool) -> Study:
    """Chart, round by round, how much counting cards tells about a face-down one."""
    rounds = range(1, SETUPS[players].rounds + 1)
    if at not in rounds:
        raise Unanswerable(f"A game for {players} has {rounds[-1]} rounds.")
    seen = [experiments.cards_seen(players, number, peeked=peeked) for number in rounds]
    pools = [experiments.unseen_pools(players, count) for count in seen]
    series = {
        name: exact(
            sum((p for pool, p in odds.items() if fits(pool)), Fraction()) for odds in pools
        )
        for name, fits in _READINGS.items()
    }
    labels = list(map(str, rounds))
    note = "Exact, for a player who remembers every value that they have seen."
    chart = curves("What counting tells you", "Round", labels, series, picked=str(at), note=note)
    good, high, sure = (chances[at - 1] for chances in series.values())
    answer = (
        f"Over many games the card averages 2.5 in every round. But by round {at}, counting shows "
        f"it to average 3 or more in {good} of games, and 2 or less in as many. You are sure of "
        f"a 3 or a 4 in {high} of games, and of its very value in {sure}."
    )
    rich = next(iter(_READINGS.values()))
    trial = repeated(lambda rng: rich(experiments.draw_pool(players, seen[at - 1], rng)))
    yield Finding(chart, answer, "the unseen values average 3 or more", good, trial)


def study_ghost(card: int, bid: int, others: int) -> Study:
    """Chart the chance of keeping each place in the row against the Ghost's three dice."""
    bids = [total for total in _BIDS if total in FACES or not others]
    if bid > bids[-1]:
        raise Unanswerable(
            f"With a die on each of the other cards you have one left, and it cannot bid {bid}. "
            "Bid 6 or less, or put nothing on the others."
        )
    asked, bid = bid, next(total for total in bids if total >= bid)

    def row(slot: int, total: int) -> tuple[int, ...]:
        return tuple(total if at == slot else others for at in range(len(PLACES)))

    series = {
        place.capitalize(): exact(survival(row(at, n), 3, lights_out=False)[at] for n in bids)
        for at, place in enumerate(PLACES)
    }
    labels, note = list(map(str, bids)), "Exact, over all 216 rolls of the Ghost’s three dice."
    chart = curves("Keeping a card", "Your bid", labels, series, picked=str(bid), note=note)
    kept = [dict(zip(bids, line, strict=True)) for line in series.values()]
    chances = kept[card]
    low, high = max(pairwise(bids), key=lambda ns: chances[ns[1]].value - chances[ns[0]].value)
    rest = [f"the {place} card {kept[at][bid]}" for at, place in enumerate(PLACES) if at != card]
    answer = f"Dice on one card must match, so none make {asked}. " * (asked != bid) + (
        f"A bid of {bid} keeps the {PLACES[card]} card {chances[bid]} of the time. The step that "
        f"buys most there is from {low} to {high}: {chances[low]} becomes {chances[high]}. Each of "
        "the Ghost’s bids takes the first card from the left that it can, so the same bid would "
        f"keep {listed(rest)}."
    )

    def once(rng: Random) -> bool:
        return all(g.slot != card for g in respond(row(card, bid), roll(3, rng), lights_out=False))

    yield Finding(chart, answer, "the Ghost leaves you the card", chances[bid], repeated(once))


def _strength() -> Lab:
    question = "You bid 6 as three 2s. How often do all three dice come back?"
    controls = {"total": slider("Bid", 6, 2, 12), "idols": slider("Idols", 0, 0, 3)}
    return Lab(question, controls, study_strength)


def _hidden() -> Lab:
    question = (
        "In a game for four, a face-down Idol is dealt. You have seen both Idol 1s and one Idol 2. "
        "How often is it a 3 or a 4?"
    )
    seen = {"ones": 2, "twos": 1, "threes": 0, "fours": 0}
    sliders = {
        name: slider(f"{value}s seen", count, 0, 2)
        for value, (name, count) in enumerate(seen.items(), 1)
    }
    return Lab(question, {"players": slider("Players", 4, 2, 4), **sliders}, study_hidden)


def _counting() -> Lab:
    question = (
        "It is round 6 of a game for two. How often do the cards that you have seen show that the "
        "face-down one averages 3 or more?"
    )
    sights = {"Face-up cards only": False, "Earlier face-down ones too": True}
    controls = {
        "players": slider("Players", 2, 2, 4),
        "at": slider("Round", 6, 1, 9),
        "peeked": ipywidgets.Dropdown(options=sights, description="You saw"),
    }
    return Lab(question, controls, study_counting)


def _ghost() -> Lab:
    question = "You put a single 5 on the left-hand card. How often does the Ghost leave it to you?"
    places = {place.capitalize(): at for at, place in enumerate(PLACES)}
    controls = {
        "card": ipywidgets.Dropdown(options=places, description="Card"),
        "bid": slider("Your bid", 5, 1, _MOST_BID),
        "others": slider("On the others", 0, 0, 6),
    }
    return Lab(question, controls, study_ghost)


EXACT_LABS = {"strength": _strength, "hidden": _hidden, "counting": _counting, "ghost": _ghost}
