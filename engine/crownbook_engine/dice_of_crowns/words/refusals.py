"""A sentence for each kind of refusal."""

from ...core.rulebook import Reasons
from .names import several

_FIRST = {
    "opening": "The turn opens with a roll.",
    "rolling": "The dice are still in the air.",
    "passing": "Hand out your scrolls first.",
    "rival": "A rival is still rolling the scrolls.",
    "placing": "A rival has a dagger to give out first.",
    "choosing": "Stop, or choose what to reroll.",
    "cornered": "You have three daggers or more: spend fate, or accept the betrayal.",
    "revenge": "You are betrayed. Only your revenge is left.",
    "reward": "You have stopped. Choose your reward.",
    "sorting": "First say how many of these daggers go to Varrick.",
    "varrick": "Varrick is still rolling the scrolls.",
    "over": "The game is over.",
}
_FIRST_ALONE = _FIRST | {"choosing": "Choose what to reroll."}

REASONS: Reasons = {
    "not_now": lambda _, stage, alone: (_FIRST_ALONE if alone else _FIRST)[stage],
    "no_move": "{move} is not a move in this game.",
    "miscount": lambda _, dice, in_air: (
        f"That is {several(dice, 'die')}, with {several(in_air, 'die')} in the air."
    ),
    "locked": "A {face} is locked, and cannot be rerolled.",
    "option_off": lambda _, option: f"This game is played without {option.replace('_', ' ')}.",
    "solo_only": "Uncle Varrick appears only in the solo game.",
    "scroll_to_rival": "A scroll must go to one of your rivals.",
    "no_scroll": "You have no freshly rolled scroll to hand out.",
    "no_group": "You have no {group} to reroll.",
    "rolled_already": "The pool is rolled once a turn. Stop, or choose what to reroll.",
    "not_betrayed": "You have fewer than three daggers.",
    "messenger": "The Messenger protects that player for this turn.",
    "no_seat": "No such seat.",
    "no_dagger": "No dagger is to be given.",
    "revenge_on_rival": "Revenge falls on one of your rivals.",
    "no_revenge": "Revenge follows a betrayal by four, five or six daggers.",
    "no_fate": "Fate tokens need a stop on three skulls, and a token in the supply.",
    "no_crown": "That needs a stop on seven crowns or skulls, and a rival's Crown.",
    "must_rob": "Seven skulls, and no other hand, must rob a rival who has a token.",
    "stop_first": "Stop first: only the hand that you stop on pays.",
    "fate_not_now": "Fate is spent after the scrolls are settled, and before the turn ends.",
    "too_dear": lambda _, price, fate: (
        f"That costs {several(price, 'fate token')}, and you have {fate}."
    ),
    "not_in_hand": "You have no {face} in your hand.",
    "not_held": "No rival in that seat holds a {face}.",
    "daggers_to_give": lambda _, number: (
        f"You have {several(number, 'freshly rolled dagger')} to give."
    ),
    "no_stopping": "Against Varrick you cannot choose to stop.",
    "his_scrolls": "Varrick takes all your scrolls.",
}
