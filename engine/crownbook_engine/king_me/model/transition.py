"""What follows from a move."""

from typing import TypeVar

from ...core.protocol import CHANCE, Move
from .castle import (
    ALLOWANCE,
    OUT,
    PLACING_FLOORS,
    ROOM,
    THRONE,
    TOP_FLOOR,
    WAITING,
    left_over,
    moved,
    score,
)
from .moves import Deal, Election, Place, Raise, Round, Step, Vote
from .pieces import EVERYONE
from .position import Position, Stage
from .refusals import objection

P = TypeVar("P", bound=Position)


def play(now: P, move: Move) -> P:
    """Return the position after a move, or raise ``IllegalMove``."""
    stage, castle = now.stage, now.castle
    if type(move) is Raise and stage == "climbing":
        level = castle[move.who] if type(move.who) is int and move.who in EVERYONE else OUT
        if level <= TOP_FLOOR and castle.count(level + 1) < ROOM:
            return _step(now, move.who, level + 1)
    elif type(move) is Vote and stage == "voting":
        if move.yes is True or (move.yes is False and now.voter_has_no()):
            return _vote(now, move.yes)
    elif type(move) is Place and stage == "placing":
        who, floor = move.who, move.floor
        named = type(who) is type(floor) is int and who in EVERYONE and floor in PLACING_FLOORS
        if named and castle[who] == WAITING and castle.count(floor) < ROOM:
            return _step(now, who, floor)
    elif type(move) is Deal and now.to_move is CHANCE:
        card = move.card
        if type(card) is int and card in now.undealt():
            return _deal(now, card)
    raise objection(now, move)


def _deal(now: P, card: int) -> P:
    players = now.players
    if now.stage == "crowned":
        noes = (ALLOWANCE[players],) * players
        return type(now)(now.deck, now.past, (card,), noes, "dealing", (now.turn + 1) % players)
    goals = (*now.goals, card)
    stage: Stage = "placing" if len(goals) == players else "dealing"
    return type(now)(now.deck, now.past, goals, now.noes, stage, now.turn)


def _step(now: P, who: int, level: int) -> P:
    stage, players = now.stage, len(now.noes)
    castle, turn = moved(now.castle, who, level), (now.turn + 1) % players
    if level == THRONE:
        stage, turn = "voting", now.turn
    elif stage == "placing" and castle.count(WAITING) == left_over(players):
        stage, castle = "climbing", tuple(0 if at == WAITING else at for at in castle)
    story = (*now.story, Step(now.turn, who, level))
    return type(now)(
        now.deck, now.past, now.goals, now.noes, stage, turn, castle, now.opening, story
    )


def _vote(now: P, yes: bool) -> P:
    past, noes, stage, turn = now.past, now.noes, now.stage, now.turn
    castle, story, votes = now.castle, now.story, (*now.votes, yes)
    if len(votes) == (players := len(noes)):
        who = castle.index(THRONE)
        vetoes = tuple(seat for seat in range(players) if not votes[seat - turn])
        story, votes = (*story, Election(turn, who, vetoes)), ()
        if vetoes:
            noes = tuple(held - (seat in vetoes) for seat, held in enumerate(noes))
            stage, turn, castle = "climbing", (turn + 1) % players, moved(castle, who, OUT)
        else:
            last = now.is_last_round
            scores = tuple(score(castle, card, last_round=last) for card in now.cards)
            stage, past = "over" if last else "crowned", (*past, Round(now.goals, scores))
    return type(now)(
        now.deck, past, now.goals, noes, stage, turn, castle, now.opening, story, votes
    )
