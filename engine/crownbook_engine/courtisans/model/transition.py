"""What follows from a legal move."""

from dataclasses import replace
from typing import TypeVar

from .missions import COLOURS
from .pieces import ASSASSIN, HAND, ROLE, Played
from .position import ALL_AREAS, Hands, Position, Stage, area_bit, victims_among

P = TypeVar("P", bound=Position)


def _without(cards: tuple[int, ...], card: int) -> tuple[int, ...]:
    at = cards.index(card)
    return cards[:at] + cards[at + 1 :]


def _with(rows: Hands, seat: int, row: tuple[int, ...]) -> Hands:
    return (*rows[:seat], row, *rows[seat + 1 :])


def deal_card(court: P, card: int) -> P:
    """Give a card of the stock to the seat whose hand is short."""
    seat, turn = court.drawer, court.turn
    hands = _with(court.hands, seat, tuple(sorted((*court.hands[seat], card))))
    stage: Stage = "deal"
    if len(hands[seat]) == HAND and (turn or seat == len(hands) - 1):
        stage = "play" if turn else "mission"
    stock = _without(court.stock, card)
    return type(court)(court.rules, stage, turn, 0, court.pieces, hands, court.missions, stock)


def deal_mission(court: P, seat: int, mission: int) -> P:
    """Give a seat a mission. Play begins after the last."""
    missions = _with(court.missions, seat, (*court.missions[seat], mission))
    stage: Stage = "play" if len(missions[-1]) == len(COLOURS) else "mission"
    return replace(court, stage=stage, missions=missions)


def play_card(court: P, seat: int, card: int, place: int) -> P:
    """Lay a card of the mover's hand down. An Assassin that has a target waits to strike."""
    pieces = (*court.pieces, Played(card, place, seat))
    hands = _with(court.hands, seat, _without(court.hands[seat], card))
    done = court.done | area_bit(place, seat)
    if ROLE[card] == ASSASSIN and next(victims_among(pieces), None):
        return replace(court, stage="strike", done=done, pieces=pieces, hands=hands)
    return _carry_on(court, pieces, hands, done)


def settle_strike(court: P, at: int | None) -> P:
    """Have the Assassin eliminate one of the pieces, or nobody."""
    pieces = court.pieces
    if at is not None:
        pieces = (*pieces[:at], pieces[at]._replace(gone=True), *pieces[at + 1 :])
    return _carry_on(court, pieces, court.hands, court.done)


def _carry_on(court: P, pieces: tuple[Played, ...], hands: Hands, done: int) -> P:
    stage: Stage = "play"
    turn = court.turn
    if done == ALL_AREAS:
        left, turn, done = court.turns_left - 1, turn + 1, 0
        stage = "deal" if left >= len(hands) else "play" if left else "over"
    return type(court)(court.rules, stage, turn, done, pieces, hands, court.missions, court.stock)
