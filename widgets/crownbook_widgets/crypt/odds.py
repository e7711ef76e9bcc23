"""The live odds of the bid being arranged. All of them are exact."""

from collections.abc import Iterable
from fractions import Fraction

from crownbook_engine.analysis.probability import Probability
from crownbook_engine.core.dice import FACES
from crownbook_engine.core.words import plural
from crownbook_engine.crypt.analysis.odds import (
    Spread,
    adds,
    exhaustion,
    keep_chances,
    mean,
    risk,
    stakes,
    value_odds,
)
from crownbook_engine.crypt.model.claims import Claim
from crownbook_engine.crypt.model.view import CryptView
from crownbook_engine.crypt.words.names import NAMES, card_name

from ..charts.chart import Chart, bars
from ..charts.odds_panel import OddsPanel
from ..kit.markup import Html, grid, tag


def exact(chances: Iterable[Fraction]) -> list[Probability]:
    """Label some fractions as exact probabilities."""
    return [Probability.exact(float(chance)) for chance in chances]


def coins(spread: Spread) -> str:
    """Write an average number of coins, with no decimals if it is whole."""
    return f"{float(mean(spread)):.1f}".removesuffix(".0")


def _exhaustion(view: CryptView, claim: Claim) -> Chart:
    table = view.table
    if table.stage == "mend" and table.failed:
        efforts = sorted(set(table.failed))
        saved = {"Saved": exact(1 - risk(effort) for effort in efforts)}
        labels = [f"Effort {effort}" for effort in efforts]
        return bars("Chance that a reroll saves the die", "Die", labels, saved, note="Exact.")
    placed, idols = stakes(view, claim)
    if not placed:
        lost = {"Exhausted": exact(map(risk, FACES))}
        labels = [f"Effort {effort}" for effort in FACES]
        note = "Exact. Put dice on a card to see the odds of your whole bid."
        return bars("Chance that one die is exhausted", "Die", labels, lost, note=note)
    spreads = {"As rolled": exhaustion(placed)}
    if idols and max(placed) > 1:
        spreads[f"With {plural(idols, 'Idol')}"] = exhaustion(placed, idols)
    average = ", or ".join(f"{float(mean(spread)):.2f}" for spread in spreads.values())
    rerolled = " with rerolls of the lowest effort first" if len(spreads) > 1 else ""
    return bars(
        "Servants that your bid exhausts",
        "Exhausted",
        ["None", *(plural(n, "die") for n in range(1, len(placed) + 1))],
        {name: exact(spread.values()) for name, spread in spreads.items()},
        note=f"On average {average}{rerolled}. Exact, if nobody pushes you out.",
    )


def _face_down(view: CryptView) -> Chart | None:
    hidden = {slot.card.kind: slot.card for slot in view.table.row if not slot.card.value}
    if not hidden:
        return None
    series = {NAMES[kind]: exact(value_odds(view, card).values()) for kind, card in hidden.items()}
    title = (
        f"What the {'face-down cards' if len(hidden) > 1 else card_name(*hidden.values())} may be"
    )
    labels = [plural(value, "coin") for value in range(1, 5)]
    note = "Exact, from the cards that you have seen. It reads nothing into rivals’ bids."
    return bars(title, "Value", labels, series, note=note)


def _gains(view: CryptView, gains: list[Spread]) -> Html:
    def told(spread: Spread) -> str:
        return coins(spread) + (f" ({min(spread)} to {max(spread)})" if len(spread) > 1 else "")

    cards = (f"{at + 1}. {card_name(slot.card)}" for at, slot in enumerate(view.table.row))
    note = "Bonuses included, if the game ended there. With a range, the figure is the exact mean."
    return tag(
        "div.cb-chart",
        tag("div.cb-heading", tag("b", "What each card adds")),
        grid(("Card", "Coins"), zip(cards, map(told, gains), strict=True)),
        tag("p.cb-small", note),
        data_key="gains",
    )


def odds_panel(view: CryptView, claim: Claim, *, brief: bool = False) -> OddsPanel:
    """Give a seat's odds, with the bids that it has yet to confirm."""
    table = view.table
    if table.stage not in {"window", "claim", "placing"}:
        return OddsPanel(_exhaustion(view, claim) if view.to_move is not None else None)
    gains = [adds(view, slot.card) for slot in table.row]
    pins = {
        f"adds:{at}": f"{'adds' if len(spread) == 1 else 'avg.'} {coins(spread)}"
        for at, spread in enumerate(gains)
    }
    if claim:
        lost = exhaustion(*stakes(view, claim))
        safe = Probability.exact(float(lost[0])).short()
        pins["risk"] = f"Lose no die: {safe}. Dice lost on average: {float(mean(lost)):.2f}."
        pins["risk"] += " Counts Idols." * (lost != exhaustion(stakes(view, claim)[0]))
    ghost = None
    if table.solo and not table.lights_out and (kept := keep_chances(view, claim)):
        chances = exact(kept.values())
        pins |= {f"keep:{at}": f"keep {p.short()}" for at, p in zip(kept, chances, strict=True)}
        labels = [f"Card {at + 1}" for at in kept]
        title, note = "Chance of keeping each card", "Exact, over every roll of the Ghost’s."
        ghost = bars(title, "Card", labels, {"Kept": chances}, note=note)
    parts = [ghost] if brief else [ghost, _face_down(view), _gains(view, gains)]
    more = [part for part in parts if part]
    return OddsPanel(_exhaustion(view, claim), pins, more)
