"""Saves of format 1 hold their moves in these words, which therefore never change."""

from ..core.protocol import Move, State
from .model.moves import Keep, Take, Use


def _wording(move: Move) -> str:
    match move:
        case Keep(face):
            return f"Keep a {face}"
        case Use(card):
            old, new = ("-".join(map(str, dice[::-1])) for dice in (move.old, move.new))
            change = f"turn {old} into {new}" if new else f"reroll {old}"
            addition = f"add a {new}" if new else "add a die to the roll"
            return f"Use the {card.replace('_', ' ').title()} to {change if old else addition}"
        case Take("charlatan"):
            return "Flip the Fool to a Charlatan"
        case Take(card):
            return f"Take the {card.replace('_', ' ').title()}"
    return {"roll": "Roll", "finish": "Finish", "pass": "Take no card"}[move.verb]


def moves_meant(state: State, words: str) -> list[Move]:
    """Find the legal move that had some words, if there is one."""
    return [move for move in state.moves() if _wording(move) == words]
