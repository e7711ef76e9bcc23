"""What the coach says."""

from ...analysis.evaluator import roughly
from ...core.dice import Dice
from ...core.words import Names, plural
from ..model.costs import Strength
from .names import NAMES

AGAINST_AN_EQUAL = "your chance of winning against a like hand"
CARD_CHANCE = "your chance of the {name}"
STRENGTH_CHANCE = "your chance of {least} or better"

NO_MATTER = "You cannot go wrong here. {sameness}"
WHICH_CARD = "Which of these cards would do most for your next turn? Dice are hard to beat."
WHEN_TO_ADD = "An add card spent now gives a die to roll; spent later, a face you can count on."
LOOK_AT = "Look at what your {name} can do with these dice."
WHY_ROLL = "Ask yourself whether another roll could give you anything more."
WHY_KEEP = "Is any of these dice really worth keeping?"

BANK = "Bank what you have: another roll could lose it"
ROLL_ON = "Roll on: there is more to gain than to lose"
BEST_USE = "Put your cards where they complete most"
NO_CARD = "Keep your hand as it is."


def how_many(keeps: int) -> str:
    """Say how many dice to keep, but not which."""
    return f"The best play keeps {'just one die' if keeps == 1 else f'{keeps} dice'} here."


def add_to_roll(card: str, new: Dice, face: int) -> str:
    """Spend an add card for a die to roll."""
    why = f"a {new[0]} is no use to your {face}s" if new and face else "roll its die with the rest"
    return f"Spend the {NAMES[card]} now, for one more die to roll: {why}"


def add_to_keep(card: str, face: int) -> str:
    """Spend one for its face."""
    return f"Spend the {NAMES[card]} when its face fits: a sure {face} beats a roll"


def change_now(card: str) -> str:
    """Use a change card."""
    return f"Use the {NAMES[card]} while the dice suit it: a die once kept cannot be changed"


def hold_back(card: str) -> str:
    """Save a card."""
    return f"Hold the {NAMES[card]} back: it will do more after a later roll"


def keep_fewer(free: int) -> str:
    """Leave dice to roll."""
    return f"Keep no more than you need: this leaves {plural(free, 'die')} to roll"


def keep_more(face: int) -> str:
    """Keep what fits."""
    return f"Keep each die that fits: a {face} in hand beats a roll for one"


def build_on(face: int, held: int) -> str:
    """Choose a face."""
    if held > 1:
        return f"Build on your {face}s: you hold {held} of them"
    return f"Keep the die that leaves most ways open: here, the {face}"


def raises(prize: str | Strength, low: str, high: str) -> str:
    """End a principle with its figure."""
    what = f"{prize} or better" if isinstance(prize, Strength) else f"the {NAMES[prize]}"
    return f". That raises {what} from {low} to {high}"


def take_king(mark: Strength, toppled: float) -> str:
    """Say why not to wait."""
    return (
        "Take the King when you can: the Queen comes with him, for one more die and the last "
        f"roll. Rivals’ hands beat {mark} {roughly(toppled)} of the time."
    )


def wait(mark: Strength, toppled: float) -> str:
    """Say why to wait."""
    return (
        f"Do not start the final round too soon: rivals’ hands beat {mark} {roughly(toppled)} of "
        "the time, and yours can still grow."
    )


def builds(card: str, other: str | None, size: int, here: float, there: float) -> str:
    """Buy for what the hand can do next."""
    instead = f"with the {NAMES[other]}" if other else "without"
    return (
        f"Buy for your next turn: with the {NAMES[card]} you can make {size} of a kind "
        f"{roughly(here)} of the time, and {instead} {roughly(there)}."
    )


def denies(card: str, seat: int, size: int, given: float, now: float, names: Names) -> str:
    """Buy what a rival wants."""
    return (
        f"Take what a rival needs: this is the last {NAMES[card]}, which would lift "
        f"{names.whose_within(seat)} chance of {size} of a kind from {roughly(now)} to "
        f"{roughly(given)}."
    )


def lasts(card: str, dice: int) -> str:
    """Buy for later."""
    return (
        f"Buy for the whole game: you will have {dice} dice, the King needs 7, and the "
        f"{NAMES[card]} does more for you on the way there."
    )
