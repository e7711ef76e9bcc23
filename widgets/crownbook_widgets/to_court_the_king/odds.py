"""The live odds beside the table: each card's chance, or in the end each player's."""

from collections.abc import Generator, Sequence
from random import Random

from crownbook_engine.analysis.probability import Probability
from crownbook_engine.core.words import Names
from crownbook_engine.to_court_the_king.analysis.final_round import winning_chances
from crownbook_engine.to_court_the_king.analysis.odds import cost_chance, within_reach
from crownbook_engine.to_court_the_king.model.costs import Reaches
from crownbook_engine.to_court_the_king.model.pieces import CARDS
from crownbook_engine.to_court_the_king.model.state import ToCourtState
from crownbook_engine.to_court_the_king.words.names import NAMES

from ..charts.chart import bars
from ..charts.odds_panel import OddsPanel
from ..charts.progress import standing, unfold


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
        return OddsPanel(chart, {card: chance.short() for card, chance in found.items()})

    order = sorted(cards, key=lambda card: card != target)
    yield from unfold(order, lambda card: cost_chance(state.turn, CARDS[card].cost), picture)


def _final_round(state: ToCourtState, names: Names) -> Generator[OddsPanel | None, None, None]:
    seats = names.each(state.players)
    title, now = "Each player’s chance of winning", ""
    if not state.over:
        reach = yield from cost_chance(state.turn, Reaches(state.needed()))
        now = f"Playing only to take the King succeeds {reach} of the time. "
        note = f"{now}Solving the turns that remain…"
        yield OddsPanel(bars(title, "Player", seats, {"Chance": [None] * len(seats)}, note=note))
    chances = yield from winning_chances(state, Random(state.to_text()))
    if chances[0].kind == "exact":
        note = "The bars are exact, with everyone playing to win."
    else:
        note = "These hands are too large to solve: the bars are estimates, under casual play."
    yield OddsPanel(bars(title, "Player", seats, {"Chance": chances}, note=now + note))
