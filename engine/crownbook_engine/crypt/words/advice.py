"""What the coach says."""

from collections.abc import Sequence

from ...analysis.probability import percent
from ...core.protocol import Move
from ...core.words import Names, agree, listed, plural
from ..model.claims import bids_of
from ..model.moves import RECOVER, Decline, Peek, Place, Reroll, Revive, ShowIdols, Steal
from ..model.pieces import Action
from ..model.position import Position
from .names import NAMES, bid_words, public_name

TOP_RANK = "your chance of a Magnificent score"
TRADES = {
    Reroll: "Flip an Idol to save a die, as it scores the same flipped",
    Peek: "Look before you bid: a Manuscript scores the same once flipped",
    Steal: "Take a card for free: Pottery scores the same once flipped, and costs no die or turn",
    Revive: "Ready a die with Remains: they score the same flipped, and a Recover costs a turn",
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


def _coins(coins: float) -> str:
    return f"{coins:.3g} {agree(round(coins, 2), 'coin')}"


def use_collector(move: Move, saves: float | None) -> str:
    """Say why a collector's action is worth its cards, and how often a reroll ``saves`` its die."""
    figure = "" if saves is None else f": this reroll succeeds {percent(saves, 0)} of the time"
    return f"{TRADES.get(type(move), 'Show rivals as little as you can')}{figure}."


def save_collector(move: Move, rounds: int) -> str:
    """Say why not to use one yet."""
    name = NAMES[move.collector] if isinstance(move, Action) else "cards"
    if not rounds:
        return f"Flipping your {name} gains nothing here."
    return f"Save your {name} for a better moment, with {plural(rounds, 'round')} to come."


def claim(coins: float, lost: float) -> str:
    """Say why to bid and not to rest."""
    return (
        f"Bid while the cards pay for the risk: {_coins(coins)}, for {lost:.2f} dice exhausted "
        "on average."
    )


def rest(spent: int, coins: float, lost: float) -> str:
    """Say why not to bid."""
    lead = (
        f"Rest when your dice cannot earn their keep, and get {plural(spent, 'die')} back"
        if spent
        else "Hold your dice back"
    )
    return f"{lead}: the bid would add {_coins(coins)}, and exhaust {lost:.2f} dice on average."


def push_out(table: Position, slot: int, coins: float, names: Names) -> str:
    """Say why to outbid."""
    return (
        f"Push a rival out, and the card counts twice: your Claim adds {_coins(coins)}, and "
        f"{names.within(table.row[slot].seat)} loses {_card(table, slot)}."
    )


def richer(coins: float, other: float) -> str:
    """Say why to go for more."""
    return f"Count what cards add to your sets, bonuses too: {_coins(coins)} here, not {other:.3g}."


def safer(lost: float, other: float, *, is_last: bool) -> str:
    """Say why to bid low."""
    lead = "Nobody can answer you, so bid the least" if is_last else "Risk no more than you must"
    return f"{lead}: this exhausts {lost:.2f} dice on average, not {other:.2f}."


def holds(kept: float, other: float) -> str:
    """Say why to bid high against the Ghost."""
    return (
        f"Bid enough to keep it: the Ghost leaves you alone {percent(kept, 0)} of the time, "
        f"not {percent(other, 0)}."
    )


def deters(price: float, other: float) -> str:
    """Say why to bid high against rivals."""
    return (
        f"Bid enough to keep it: pushing you out costs a rival {price:.2f} exhausted dice on "
        f"average, not {other:.2f}."
    )


def collect(kind: int, held: int, rounds: int) -> str:
    """Say why to take a card for its set."""
    later = f", with {plural(rounds, 'round')} left to add to it" * bool(rounds)
    return f"Build a set, and break a rival’s: this takes your {NAMES[kind]} to {held}{later}."
