"""The game in words, for the log and the prompt. Nothing here is secret."""

from collections.abc import Sequence

from crownbook_engine.core.protocol import Move
from crownbook_engine.core.words import listed, plural
from crownbook_engine.king_me.model.castle import THRONE, on, score, survivors
from crownbook_engine.king_me.model.moves import Election, Place, Raise, Vote
from crownbook_engine.king_me.model.pieces import NAMES
from crownbook_engine.king_me.model.state import KingMe


def verdict(election: Election, names: Sequence[str]) -> str:
    """Tell how an election went."""
    name = NAMES[election.who]
    if not election.vetoes:
        return f"Everyone voted Yes: {name} is King!"
    return f"{listed([names[seat] for seat in election.vetoes])} voted No, so {name} is out."


def winning(winners: Sequence[int], totals: Sequence[int], names: Sequence[str]) -> str:
    """Name the winners."""
    who = listed([names[seat] for seat in winners])
    verb = "share the win" if len(winners) > 1 else "win" if who == "You" else "wins"
    return f"{who} {verb} with {plural(max(totals), 'point')}!"


def tied(totals: Sequence[int], left: Sequence[int], names: Sequence[str]) -> str:
    """Explain the tie-break, if there is one."""
    level = [f"{names[seat]} {left[seat]}" for seat, n in enumerate(totals) if n == max(totals)]
    words = f"The totals tie, so favourites still in the castle count: {', '.join(level)}."
    return words if len(level) > 1 else ""


def result(table: KingMe, names: Sequence[str]) -> str:
    """Name the winners of a finished game."""
    return winning(table.winners, table.totals, names)


def tie_break(table: KingMe, names: Sequence[str]) -> str:
    """Explain a finished game's tie-break."""
    left = [survivors(table.castle, table.deck[goal]) for goal in table.goals]
    return tied(table.totals, left, names)


def _scores(table: KingMe, names: Sequence[str]) -> str:
    parts = (
        f"{name} {points}{'' if score(table.castle, table.deck[goal]) == points else ' for zero'}"
        for name, goal, points in zip(names, *table.past[-1], strict=False)
    )
    return f"Round {table.round} scores: {', '.join(parts)}."


def lines(move: Move, before: KingMe, after: KingMe, names: Sequence[str]) -> list[str]:
    """Tell a move as the whole table saw it."""
    name = names[before.turn]
    if isinstance(move, Place):
        told = [f"{name} placed {NAMES[move.who]} on floor {move.floor}."]
        if servants := [NAMES[who] for who in on(after.castle, 0)]:
            told.append(f"That leaves {listed(servants)} on floor 0. The climb begins.")
        return told
    if isinstance(move, Raise):
        level = after.castle[move.who]
        goal = "the throne, and took the crown" if level == THRONE else f"floor {level}"
        return [f"{name} raised {NAMES[move.who]} to {goal}."]
    if not isinstance(move, Vote):
        opening = f"Round {after.round} begins with {names[after.turn]}."
        return [opening] if after.stage == "placing" else []
    if (
        not isinstance(election := after.story[-1] if after.story else None, Election)
        or after.votes
    ):
        return []
    if not after.has_king:
        return [verdict(election, names), f"The climb goes on with {names[after.turn]}."]
    ending = [f"{tie_break(after, names)} {result(after, names)}".strip()] if after.winners else []
    return [verdict(election, names), _scores(after, names), *ending]
