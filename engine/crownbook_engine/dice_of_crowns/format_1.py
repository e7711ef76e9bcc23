"""Saves of format 1 hold moves in these words, which must never change."""

from dataclasses import asdict

from ..core.protocol import Move, State

_WORDS = {
    "roll": "Roll",
    "stop": "Stop",
    "reroll:both": "Reroll the skulls and scrolls",
    "reroll:": "Reroll the {group}",
    "pass:": "Pass a scroll to player {player}",
    "claim": "Take the claim",
    "claim:": "Take the claim and rob player {player}",
    "fate": "Take fate instead",
    "seize": "Seize the Crown",
    "spend:": "Spend a fate token to reroll a {face}",
    "spend::": "Spend 2 fate tokens to reroll a {face} held by player {player}",
    "accept": "Accept the betrayal",
    "revenge:none": "Take no revenge",
    "revenge:": "Take revenge on player {player}",
    "place:": "Give a dagger to player {player}",
    "give:0": "Give Varrick no daggers",
    "give:1": "Give Varrick a dagger",
    "give:": "Give Varrick {number} daggers",
}
"""By a whole code, or else by its verb and a colon for each further part."""


def _wording(move: Move) -> str:
    fields = asdict(move)
    words = _WORDS.get(move.code) or _WORDS[move.verb + ":" * move.code.count(":")]
    return words.format(player=(fields.get("seat") or fields.get("rob") or 0) + 1, **fields)


def format_1(state: State, words: str) -> list[Move]:
    """Find the legal move that such a save meant."""
    return [move for move in state.moves() if _wording(move) == words]
