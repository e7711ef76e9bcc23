"""Each event as a line of the log."""

from ...core.events import Event
from ...core.words import Names, listed
from .names import dice_words, several

_LINES = {
    "begin": "{who} began with {dice} locked in.",
    "open": "{who} picked up {number}.",
    "empty": "{who} found the pool empty.",
    "lift": "{who} picked up {dice}.",
    "must_lift": "{who} had to pick up {dice}.",
    "roll": "{who} rolled {dice}.",
    "messenger": "{who} met the Messenger, and could be given no daggers.",
    "pass": "{who} got {dice} to roll.",
    "hold": "{who} held on to {dice}.",
    "return": "{who} got back {dice}.",
    "keep_dagger": "{who} kept a dagger.",
    "get_dagger": "{who} got a dagger.",
    "spend": "{who} spent a fate token to pick up a {face}.",
    "force": "{who} spent 2 fate tokens. {rival} had to pick up a {face}.",
    "betrayal": "{who} fell to {number} daggers: betrayed.",
    "lose_crown": "{who} lost the Crown to the centre.",
    "keep_crown": "{who} kept the Crown, to try again.",
    "lose_token": "{who} lost a claim token.",
    "forgive": "{who} took no revenge.",
    "revenge": "{who} took revenge. {rival} had to hold {dice}.",
    "stop": "{who} stopped on {dice}.",
    "nothing": "{who} earned nothing.",
    "claim": "{who} earned {number}.",
    "birthright": "{who} earned {number} by Birthright.",
    "robbed": "{who} lost a claim token to the Twist of Fate.",
    "fate": "{who} took {number}.",
    "crown": "{who} took the Crown in place of a fifth token.",
    "seize": "{who} seized the Crown.",
    "defend": "{who} defended the Crown and won.",
    "win": "{who} won the game.",
    "clear": "",
    "earn": "{who} earned a token with {dice}.",
    "stuck": "{who} had nothing left to reroll.",
    "trade": "Varrick traded his {number} crowns for a token.",
    "steal_token": "Varrick delivered the third dagger and stole a token.",
    "steal_crown": "Varrick delivered the third dagger and stole a crown.",
    "steal_nothing": "Varrick delivered the third dagger, but found nothing to steal.",
    "scored": "Varrick had scored, so the turn was lost.",
    "his_daggers": "Varrick had {number} daggers, so the turn ended.",
    "free": "Varrick had rolled no dagger himself, so he let a crown go.",
    "keep_crowns": "Varrick kept {number}, and the other dice went back to the pool.",
    "pool": "All the dice went back to the pool.",
}
_COUNTED = {
    "open": "die",
    "claim": "claim token",
    "birthright": "claim token",
    "fate": "fate token",
    "keep_crowns": "crown",
}


def tell(event: Event, names: Names) -> str:
    """Tell one step, in the past tense."""
    who, facts = "Varrick" if event.seat is None else names[event.seat], dict(event.facts)
    if event.kind == "sort":
        done = {"kept": facts["kept"], "gave Varrick": facts["given"]}
        parts = [f"{verb} {several(n, 'dagger')}" for verb, n in done.items() if n]
        return f"{who} {listed(parts)}."
    if "dice" in facts:
        facts["dice"] = dice_words(facts["dice"])
    if "rival" in facts:
        facts["rival"] = names[facts["rival"]]
    if event.kind in _COUNTED:
        facts["number"] = several(facts["number"], _COUNTED[event.kind])
    return _LINES[event.kind].format(who=who, **facts)
