"""The live odds of the bid being arranged. All of them are exact."""

from collections.abc import Generator, Iterable, Mapping, Sequence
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
    worth,
)
from crownbook_engine.crypt.model.cards import DICE
from crownbook_engine.crypt.model.claims import Claim
from crownbook_engine.crypt.model.view import CryptView
from crownbook_engine.crypt.words.names import NAMES, card_name

from ..charts.chart import Chart, bars
from ..charts.odds_panel import Gauge, OddsPanel
from ..kit.markup import Html, grid, tag


def exact(chances: Iterable[Fraction]) -> list[Probability]:
    """Label some fractions as exact probabilities."""
    return [Probability.exact(float(chance)) for chance in chances]


def coins(average: Fraction) -> str:
    """Write an average number of coins, with no decimals if it is whole."""
    return f"{float(average):.1f}".removesuffix(".0")


def exhaustion_chart(view: CryptView, claim: Claim) -> Chart:
    """Chart the dice that a seat stands to lose."""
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
        return coins(mean(spread)) + (
            f" ({min(spread)} to {max(spread)})" if len(spread) > 1 else ""
        )

    cards = (f"{at + 1}. {card_name(slot.card)}" for at, slot in enumerate(view.table.row))
    note = "Bonuses included, if the game ended there. With a range, the figure is the exact mean."
    return tag(
        "div.cb-chart",
        tag("div.cb-heading", tag("b", "What each card adds")),
        grid(("Card", "Coins"), zip(cards, map(told, gains), strict=True)),
        tag("p.cb-small", note),
        data_key="gains",
    )


def _chance(key: str, label: str, chance: Fraction) -> Gauge:
    return Gauge.of(key, label, Probability.exact(float(chance)))


def safety(lost: Spread) -> Gauge:
    """Give the chance that a bid exhausts nothing."""
    return _chance("safe", "Lose no die", lost[0])


def keeping(kept: Mapping[int, Fraction], labels: Sequence[str]) -> OddsPanel:
    """Give the chance that the Ghost leaves each of the reader's cards alone."""
    gauges = [_chance(f"keep:{at}", f"Keep {labels[at].lower()}", p) for at, p in kept.items()]
    title, note = "Chance of keeping each card", "Exact, over every roll of the Ghost’s."
    series = {"Kept": exact(kept.values())}
    chart = bars(title, "Card", [labels[at] for at in kept], series, note=note) if kept else None
    return OddsPanel(chart, {gauge.key: gauge.text for gauge in gauges}, gauges=gauges)


def _figures(view: CryptView, claim: Claim) -> tuple[str, list[Gauge]]:
    table, now = view.table, worth(view)
    gauges = [Gauge("coins", "Your coins", float(now), coins(now), is_chance=False)]
    if table.stage == "mend" and table.failed and table.seat == view.seat:
        saves = (_chance(f"save:{e}", f"Save the {e}", 1 - risk(e)) for e in set(table.failed))
        return "Your score, and what a reroll would do", [*gauges, *sorted(saves)]
    held = [slot.card for slot in table.row if slot.seat == view.seat]
    gain = worth(view, [*held, *(table.row[bid.slot].card for bid in claim)]) - now
    gauges.append(Gauge("gain", "Bids add", float(gain), coins(gain), is_chance=False))
    efforts, idols = stakes(view, claim)
    lost = exhaustion(efforts, idols)
    caption = "On average, if your bids stand" + ", counting Idols" * (lost != exhaustion(efforts))
    left = DICE - table.seats[view.seat].spent - mean(lost)
    dice = Gauge("dice", "Dice left", float(left), f"{float(left):.2f}".removesuffix(".00"), False)
    return caption, [*gauges, safety(lost), dice]


def odds_panels(
    view: CryptView, claim: Claim, *, brief: bool = False
) -> Generator[OddsPanel | None, None, None]:
    """Give a seat's odds, with the bids that it has yet to confirm."""
    table = view.table
    caption, gauges = _figures(view, claim)
    if table.stage not in {"window", "claim", "placing"}:
        chart = exhaustion_chart(view, claim) if view.to_move is not None else None
        yield OddsPanel(chart, gauges=gauges, caption=caption)
        return
    yield None
    gains = [adds(view, slot.card) for slot in table.row]
    pins = {
        f"{'adds' if len(spread) == 1 else 'avg.'}:{at}": coins(mean(spread))
        for at, spread in enumerate(gains)
    }
    kept = keep_chances(view, claim) if table.solo and not table.lights_out else {}
    ghost = keeping(kept, [f"Card {at + 1}" for at in range(len(table.row))])
    yield None
    parts = [ghost.chart] if brief else [ghost.chart, _face_down(view), _gains(view, gains)]
    more = [part for part in parts if part]
    chart = exhaustion_chart(view, claim)
    yield OddsPanel(chart, {**pins, **ghost.pins}, more, [*gauges, *ghost.gauges], caption)
