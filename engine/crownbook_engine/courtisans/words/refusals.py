"""A sentence for each kind of refusal."""

from ...core.rulebook import Reasons
from .names import CARD_NAMES, place_words

REASONS: Reasons = {
    "over": "The game is over.",
    "card_not_left": "That card is not left to be dealt.",
    "dealing_cards": "Cards are being dealt.",
    "mission_not_left": "That mission is taken, or is not of the colour being dealt.",
    "dealing_missions": "Missions are being dealt.",
    "must_play": "Play a card from your hand.",
    "not_held": "That card is not in your hand.",
    "no_such_place": "There is no such place at this table.",
    "table_done": "The Queen’s table has had its card this turn.",
    "own_done": "Your own domain has had its card this turn.",
    "rival_done": "You have already given a rival a card this turn.",
    "must_strike": "First choose the Assassin’s victim, or spare everyone.",
    "no_assassin": "Only an Assassin eliminates a card, and only as it is played.",
    "out_of_reach": "An Assassin reaches only the area that it was played to.",
    "itself": "An Assassin cannot eliminate itself.",
    "guard": "A Guard cannot be eliminated.",
    "face_down": "A Spy lies face down, so choose it by its number.",
    "no_such_card": "There is no such card in play.",
    "no_such_spy": "No Spy has that number.",
    "spy_gone": "That Spy is out of the game already.",
    "not_there": lambda names, card, place: (
        f"There is no {CARD_NAMES[card]} {place_words(place, names)}."
    ),
}
