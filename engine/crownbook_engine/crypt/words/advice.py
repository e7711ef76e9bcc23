"""What the coach says."""

from collections.abc import Sequence

from ...core.protocol import Move
from ...core.words import Names, agree, listed, plural
from ..model.claims import bids_of
from ..model.moves import END_CLAIM, RECOVER, Decline, Peek, Place, Reroll, Revive, ShowIdols, Steal
from ..model.position import Position
from .names import NAMES, bid_words, public_name

LEAD, SCORE = "your projected lead in coins", "your projected score"
WINNING, TOP_RANK = "your chance of winning", "your chance of a Magnificent score"
POINTS = "A point is a coin of projected lead over the average rival; alone, a coin of score."
TRADES = {
    Reroll: "An Idol scores the same once flipped, so the question is whether to save it.",
    Peek: "A Manuscript scores the same once flipped; a look helps when it would change your bid.",
    Steal: "Pottery scores the same once flipped, and the card costs no die and no turn.",
    Revive: "Remains score the same once flipped, and a Recover would cost a whole turn.",
}


def _card(table: Position, slot: int) -> str:
    """Name a card of the Crypt as everyone sees it, with its place if it has a twin."""
    cards = [(s.card.kind, s.card.face_down or -s.card.value) for s in table.row]
    twin = f" (card {slot + 1})" if cards.count(cards[slot]) > 1 else ""
    return f"the {public_name(table.row[slot].card)}{twin}"


def plan_words(table: Position, plan: Sequence[Move], names: Names) -> str:
    """Tell a turn as an order."""
    first = plan[0]
    if isinstance(first, Steal):
        return f"Flip two Pottery to take {_card(table, first.slot)}"
    if isinstance(first, ShowIdols):
        return "Flip two Idols, starting with any that your rivals have seen"
    if first == RECOVER and not table.seats[table.seat].spent:
        return "Pass"
    bids = listed(
        [f"{bid_words(b.dice, b.effort)} on {_card(table, b.slot)}" for b in bids_of(plan)]
    )
    if isinstance(first, Place):
        return f"Bid {bids}"
    return first.words(names) + (f", then bid {bids}" if bids else "")


def nudge(table: Position, plan: Sequence[Move]) -> str:
    """Point toward a turn without giving it away."""
    if isinstance(plan[0], ShowIdols):
        return "Any two earn the bonus. Which values do your rivals know already?"
    if type(plan[0]) in TRADES or isinstance(plan[0], Decline):
        return "A flipped card scores as much as any other. Will a better moment come?"
    if not (slots := [table.row[bid.slot] for bid in bids_of(plan)]):
        return "Is anything here worth as much as the dice that you would have next time?"
    if any(slot.dice for slot in slots):
        return "A card with dice on it is not out of reach. What would pushing them out risk?"
    kinds = listed([NAMES[kind] for kind in dict.fromkeys(slot.card.kind for slot in slots)])
    if table.lights_out:
        return f"Nobody can answer you, so risk no more than you must. Look at the {kinds}."
    return f"Look at the {kinds}, and at how many dice can still answer you."


def without_bids(first: Move, spent: int) -> str:
    """Say what a turn with no bid does."""
    if first == RECOVER:
        return f"readies {plural(spent, 'die')} and risks none"
    return "risks no more dice" if first == END_CLAIM else "claims nothing yet"


def with_bids(coins: float, lost: float, holds: Sequence[str]) -> str:
    """Say what a Claim goes for, how often each bid ``holds`` if that is known, and its risk."""
    facts = [
        f"goes for {coins:.3g} {agree(round(coins, 2), 'coin')}",
        f"holds against the Ghost {listed(holds)} of the time" if holds else "",
        f"exhausts {lost:.2f} dice on average",
    ]
    return listed([fact for fact in facts if fact])


def contrast(best: str, other: str) -> str:
    """Set what two turns do side by side."""
    return f"This {best}; the other line {other}."
