"""A sentence for each kind of refusal."""

from functools import partial

from ...core.dice import Dice, show
from ...core.rulebook import Reasons
from ...core.words import Names, agree
from .names import ABILITIES, NAMES, PRICES


def _about_a_card(sentence: str, _: Names, card: str, dice: Dice = ()) -> str:
    printed = {"name": NAMES[card], "price": PRICES[card], "ability": ABILITIES[card]}
    return sentence.format(dice=show(dice), **printed)


def _in_the_air(_: Names, dice: int) -> str:
    subject = "die" if dice == 1 else f"{dice} dice"
    return f"First the {subject} in the air {agree(dice, 'has', 'have')} to land."


_ABOUT_A_CARD = {
    "owned": "You already own the {name}.",
    "sold_out": "The last {name} has been taken.",
    "too_dear": "The {name} costs {price}, and you have {dice}.",
    "works_unasked": "The {name} works unasked, as your turn starts.",
    "not_ready": "You have no unused {name} this turn.",
    "roll_first": "Roll first: in the English edition, the {name} must wait for the first roll.",
    "nothing_to_change": "Roll first: the {name} has no faces to change yet.",
    "only_kept_dice": "The {name} cannot touch kept dice.",
    "kept_die": "The {name} cannot touch a kept die.",
    "not_active": "Your active dice do not include {dice}.",
    "wrong_number": "The {name} lets you {ability}.",
    "same_face": "The {name} needs a kept die that is not a {dice}.",
    "none_kept": "The {name} needs a kept die to copy.",
    "past_six": "The {name} would push that {dice} past 6.",
    "no_other_faces": "No other faces from 1 to 6 add up as {dice} do.",
    "no_change": "The {name} has to change at least one die.",
    "wrong_result": "The {name} only lets you {ability}.",
}
REASONS: Reasons = {
    "over": "The game is over.",
    "no_move": "{given} is not a move in this game.",
    "no_card": "There is no card called {given}.",
    "final_round": "No cards are bought in the final round.",
    "no_fool": "A Charlatan is a flipped Fool, and you have no Fool.",
    "too_many_charlatans": "Fools never run out, but the book stops at {most} Charlatans each.",
    "queen": "The Queen comes only with the King.",
    "king_taken": "The King is taken. Win him in the final round.",
    "unfinished": "Keep all your dice and finish first.",
    "in_the_air": _in_the_air,
    "finished": "You have finished with the dice: take a card, or none.",
    "unrolled": "Roll your dice first.",
    "no_such_face": "No active die shows {given}.",
    "keep_first": "Keep at least one die before you roll again.",
    "all_kept": "Every die is kept, so there is nothing to roll.",
    "not_now": "That is not a move that you can make now.",
    "still_active": "Keep all your dice before you finish.",
    "no_face_yet": "A die added before the first roll has no face yet.",
    "off_the_die": "A die can show only 1 to 6.",
    **{why: partial(_about_a_card, sentence) for why, sentence in _ABOUT_A_CARD.items()},
}
