"""A table as plain data, for saves and links."""

from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import Any

from crownbook_engine.core.protocol import State, check_seat
from crownbook_engine.core.registry import Game, read_position
from crownbook_engine.core.words import listed, plural
from crownbook_engine.play.match import Match, TakeBack
from crownbook_engine.play.screen import Screen

from ..kit.formats import need, need_list
from ..kit.links import Link
from .record import Record
from .review import game_id
from .seating import Seating

Data = dict[str, Any]


def position_data(state: State, seating: Seating) -> Data:
    """Write a position, with who plays each seat and the choices for the next game."""
    return {
        "position": state.to_text(),
        "seats": list(seating.seats),
        "first": seating.first,
        **({} if seating.lots == (not seating.first) else {"lots": seating.lots}),
        "variants": {variant.key: variant.chosen for variant in seating.variants},
    }


def link_choices(screen: Screen, seating: Seating) -> list[Link]:
    """List the links to the present position: with secrets, one that keeps them and one not."""
    state, secrets = screen.match.now.state, screen.match.game.secrets
    opens = "The link opens this position, with the same seats."
    warning = f"This link gives away {secrets}." if secrets else opens
    whole = Link("Link to the whole game", warning, lambda: position_data(state, seating))
    own = Link(
        "Link to my view",
        "This link gives away only what this seat knows. The rest is dealt afresh.",
        lambda: position_data(screen.view.redeal(Random()), seating),
    )
    return [own, whole] if secrets else [whole]


def game_data(match: Match, seating: Seating) -> Data:
    """Write a game in progress: its position, and the seed and moves that led there."""
    return position_data(match.now.state, seating) | {
        "names": list(seating.typed),
        "seed": "" if match.seed is None else str(match.seed),
        "start": match.steps[0].state.to_text(),
        "codes": match.codes(),
        "taken_back": [back._asdict() | {"consent": [*back.consent]} for back in match.taken_back],
    }


def describe_game(data: object, seating: Seating, record: Record) -> str:
    """Say who plays a saved game, how far it has gone, and how it went if the record says."""
    seats, typed = need_list(data, "seats", str), need_list(data, "names", str)
    names = replace(seating, seats=tuple(seats), typed=tuple(typed)).names.each(len(seats))
    moves = need(data, "codes", list, []) or need(data, "moves", list, [])
    words = f"{listed(names)}, {plural(len(moves), 'move')}"
    if game := record.game(game_id(need(data, "position", str), need(data, "seed", str, ""))):
        words += ", won" if game.won else ", lost"
        words += f" with {game.accuracy}% accuracy" * (game.accuracy >= 0)
    return words + ", practice" * any(back.is_practice for back in _take_backs(data, len(seats)))


def _touches(data: object, key: str) -> list[list[str]]:
    return [need_list({key: touch}, key, str) for touch in need(data, key, list, [])]


def _read_take_back(data: object, players: int) -> TakeBack:
    seat, consent = need(data, "seat", int), tuple(need_list(data, "consent", int))
    for each in (seat, *consent):
        check_seat(each, players)
    return TakeBack(need(data, "at", int), seat, need(data, "informed", bool), consent)


def _take_backs(data: object, players: int) -> list[TakeBack]:
    return [_read_take_back(back, players) for back in need(data, "taken_back", list, [])]


def _read_seating(game: Game, data: object, players: int, seating: Seating) -> Seating:
    seats = tuple(need_list(data, "seats", str))
    if len(seats) != players or not set(seats) <= set(seating.players(game)):
        raise ValueError("It is damaged: its seats do not fit its position.")
    seating = replace(seating, seats=seats, first=0, typed=())
    seating = seating.edit(game, f"first:{need(data, 'first', int, 0)}")
    seating = replace(seating, lots=need(data, "lots", bool, not seating.first))
    for key, chosen in need(data, "variants", dict, {}).items():
        if key in (variant.key for variant in seating.variants):
            seating = seating.edit(game, f"{key}:{chosen}")
    for seat, name in enumerate(need_list(data, "names", str)[:players]):
        seating = seating.renamed(seat, name)
    return seating


def read_game(game: Game, data: object, seating: Seating) -> tuple[Seating, Match]:
    """Read what either writer wrote, or raise a ``ValueError``.

    The position is the record. The moves bring back undo and the log, if they still lead to it.
    """
    state = read_position(need(data, "position", str), [game])
    seating = _read_seating(game, data, state.players, seating)
    with suppress(ValueError):
        start = read_position(need(data, "start", str), [game])
        if start.players == state.players:
            seed = need(data, "seed", str)
            match = seating.match(game, start, int(seed) if seed else None)
            match.replay(_touches(data, "moves"), game.format_1)
            match.replay(_touches(data, "codes"))
            match.taken_back = _take_backs(data, state.players)
            if match.now.state == state:
                return seating, match
    return seating, seating.match(game, state, None)
