"""The live odds beside the table: each card's chance, or in the end each player's."""

from collections.abc import Generator, Sequence

from crownbook_engine.analysis.probability import Probability
from crownbook_engine.core.words import Names
from crownbook_engine.to_court_the_king.analysis.evaluator import EVALUATOR
from crownbook_engine.to_court_the_king.analysis.odds import cost_chance, within_reach
from crownbook_engine.to_court_the_king.model.costs import Reaches
from crownbook_engine.to_court_the_king.model.pieces import CARDS, grandeur
from crownbook_engine.to_court_the_king.model.state import ToCourtState
from crownbook_engine.to_court_the_king.words.names import NAMES

from ..charts.chart import bars
from ..charts.odds_panel import Gauge, OddsPanel
from ..charts.progress import standing, unfold


def gauge_key(card: str, seat: int) -> str:
    """Name a card's gauge, so that one player's chance is never compared with another's."""
    return f"{card}:{seat}"


def live_odds(
    state: ToCourtState, shelf: Sequence[str], target: str | None, names: Names
) -> Generator[OddsPanel | None, None, None]:
    """Work the odds out one by one, the reader's target first."""
    if state.final:
        yield from _final_round(state, names)
        return
    offered = [card for card in state.on_offer() if card in shelf]
    yield from card_chances(state, offered, target, names.whose(state.seat))


def card_chances(
    state: ToCourtState, offered: Sequence[str], target: str | None, owner: str
) -> Generator[OddsPanel | None, None, None]:
    """Chart the chance of each card that the player to move can still buy."""
    cards = within_reach(state.hand, offered)
    order = sorted(cards, key=lambda card: (card == target, grandeur(card)), reverse=True)

    def picture(found: dict[str, Probability]) -> OddsPanel:
        note = f"Best play for that one card, from here: {standing(found.values())}."
        if any(CARDS[card].tier and card not in cards for card in offered):
            note += " The other cards need more dice."
        chart = bars(
            f"{owner} chance of each card",
            "Card",
            [NAMES[card] for card in cards],
            {"Chance": [found.get(card) for card in cards]},
            picked=NAMES[target] if target in CARDS else None,
            note=note,
        )
        lost = {card for card, chance in found.items() if not chance.value} - {target, "king"}
        gauges = [
            Gauge.of(gauge_key(card, state.seat), NAMES[card], found.get(card))
            for card in sorted(order, key=lost.__contains__)
        ]
        pins = {card: chance.short() for card, chance in found.items()}
        caption = f"{owner} chance of each card, playing for it alone"
        return OddsPanel(chart, pins, gauges=gauges, caption=caption)

    yield from unfold(order, lambda card: cost_chance(state.turn, CARDS[card].cost), picture)


def _final_round(state: ToCourtState, names: Names) -> Generator[OddsPanel | None, None, None]:
    seats, waiting = names.each(state.players), state.still_to_play()
    running = {state.seat, state.king, *(seat for seat in waiting if not state.is_skipped(seat))}
    order = sorted(range(state.players), key=lambda seat: seat not in running)

    def picture(
        reach: Probability | None, chances: Sequence[Probability | None], note: str
    ) -> OddsPanel:
        if reach:
            note = f"Playing only to take the King succeeds {reach} of the time. {note}"
        chart = bars(
            "Each player’s chance of winning", "Player", seats, {"Chance": chances}, note=note
        )
        gauges = [Gauge.of(f"seat:{seat}", seats[seat], chances[seat]) for seat in order]
        pins = {gauge.key: gauge.text for gauge in gauges if gauge.value is not None}
        if state.over:
            return OddsPanel(chart, pins, gauges=gauges, caption="The chance of winning")
        mark = Gauge.of(f"mark:{state.seat}", f"Reach {state.needed()}", reach)
        caption = "The chance of taking the King now"
        alone = bars(
            caption, "Roll", [mark.label], {"Chance": [reach]}, note="If played for it alone."
        )
        neutral = OddsPanel(alone, gauges=[mark], caption=caption)
        return OddsPanel(chart, pins, (), [mark, *gauges], f"{caption}, and of winning", neutral)

    view, reach = state.view(0), None
    if not state.over:
        yield picture(None, [None] * len(seats), "Working out the odds…")
        estimate = (yield from EVALUATOR.chances(view)).probabilities()
        note = "Solving the turns that remain…"
        yield picture(None, estimate, note)
        reach = yield from cost_chance(state.turn, Reaches(state.needed()))
        yield picture(reach, estimate, note)
    chances = yield from EVALUATOR.refined(view)
    note = "The bars are exact, with everyone playing to win."
    if not chances.exact:
        note = "These hands are too large to solve: the bars are estimates, for strong play."
    yield picture(reach, chances.probabilities(), note)
