"""A sentence for each kind of refusal."""

from ...core.rulebook import Reasons
from ...core.words import plural
from ..model.cards import IDOL, MANUSCRIPT, POTTERY, REMAINS
from .names import NAMES, PLURALS

_DUE = {
    "deal": "The Crypt is still being dealt.",
    "top": "The Crypt is still being dealt.",
    "window": "The turns have not begun: use a collector, or carry on.",
    "claim": "A turn is either a Claim or a Recover.",
    "placing": "You have begun a Claim: place more dice, or end it.",
    "ghost": "The Ghost is rolling.",
    "roll": "The placed dice are being rolled.",
    "mend": "The turns are over: use a collector, or carry on.",
    "reroll": "A die is being rerolled.",
    "idols": "The round is over: choose the two Idols to flip.",
    "tie": "The tied players are rolling.",
    "over": "The game is over.",
}
_TIMES = {
    IDOL: "An Idol rerolls a die only just after you collect.",
    MANUSCRIPT: "You can peek after the Reveal, or before you act.",
    POTTERY: "Pottery takes a card only before the first turn of a round.",
    REMAINS: "Remains cannot ready a die in the middle of a step.",
}
_POINTLESS = {
    IDOL: "No die of that effort has failed this round.",
    MANUSCRIPT: "There is no face-down card that you have not seen.",
    POTTERY: "Pottery takes only a face-down card.",
    REMAINS: "None of your dice is exhausted.",
}

REASONS: Reasons = {
    "not_now": lambda _, stage: _DUE[stage],
    "empty_claim": "A Claim needs at least one die. To pass, Recover.",
    "not_in_deck": "That card is not in the deck.",
    "not_on_top": lambda _, kind: f"The top card of the deck is of the type {NAMES[kind]}.",
    "no_such_card": "Dice go on a card of the Crypt.",
    "no_such_bid": "A bid is one or more dice, showing from 1 to 6.",
    "own_card": "You already hold that card, and cannot add to your own bid.",
    "too_few_dice": lambda _, ready: f"You have {plural(ready, 'die')} ready.",
    "too_low": "A bid of {bid} does not beat {standing}.",
    "one_card": "In Lights Out you claim one card only. Take your dice back first.",
    "out_of_reach": lambda _, dice, standing: (
        f"{plural(dice, 'die')} cannot beat a bid of {standing}."
    ),
    "no_more_dice": "You have no more dice ready.",
    "other_side": lambda _, kind, side: (
        f"In this game the {NAMES[kind]} collector is not on side {side}."
    ),
    "cannot_pay": lambda _, kind, price: (
        f"That takes {plural(price, f'unflipped {NAMES[kind]}', f'unflipped {PLURALS[kind]}')}."
    ),
    "idols_not_due": "Idols are chosen only as the first round with a pair of them ends.",
    "wrong_number": lambda _, kind, price: (
        f"Choose {plural(price, NAMES[kind], PLURALS[kind])} to flip."
    ),
    "cannot_flip": lambda _, kind: (
        f"Name unflipped {PLURALS[kind]} of yours, each once and the oldest first."
    ),
    "no_choice": lambda _, kind: (
        f"It makes no difference which {PLURALS[kind]} you flip, so name none."
    ),
    "usual_flip": "Those cards are the ones flipped if you name none, so name none.",
    "pointless": lambda _, kind: _POINTLESS[kind],
    "wrong_time": lambda _, kind: _TIMES[kind],
}
