"""Set up a game, or lay out a position from the names of its cards."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from ..core.protocol import check_seat
from ..core.reading import NamesLike, Vocabulary, quote
from .checks import check, need
from .model.missions import MISSIONS
from .model.pieces import (
    ABOVE,
    BELOW,
    DECK,
    DOMAIN,
    FAMILY,
    HAND,
    KINDS,
    PLAIN,
    ROLE,
    SPY,
    TURNS_EACH,
    Played,
    stock_without,
)
from .model.position import OWN, RIVAL, TABLE, Rules
from .model.state import CourtisansState
from .words.names import CARD_NAMES, FAMILIES, ITALIAN_FAMILIES, ITALIAN_ROLES

_AREAS = {"table": TABLE, "own": OWN, "rival": RIVAL}
_CARDS = Vocabulary(
    "card",
    {
        str(card): (
            CARD_NAMES[card],
            f"{ITALIAN_ROLES[ROLE[card]]} {ITALIAN_FAMILIES[FAMILY[card]]}",
            *((FAMILIES[FAMILY[card]], ITALIAN_FAMILIES[FAMILY[card]]) * (ROLE[card] == PLAIN)),
        )
        for card in range(KINDS)
    },
)


def read_cards(names: NamesLike) -> list[int]:
    """Read a list of cards, such as ``2 toad nobles, carp spy``."""
    return [int(card) for card in _CARDS.read_all(names)]


def read_mission(name: str) -> int:
    """Read a mission's id, such as ``blue-4``."""
    for mission, known in enumerate(MISSIONS):
        if isinstance(name, str) and known.id == name.strip().lower():
            return mission
    raise ValueError(f"Missions run from white-1 to white-10 and blue-1 to blue-10: {quote(name)}.")


def _rules(players: int, first: int, double_nobles: bool) -> Rules:
    need(players in TURNS_EACH, f"Courtisans is for 2 to 5 players, not {quote(players)}.")
    check_seat(first, players, first=True)
    need(
        type(double_nobles) is bool, f"double_nobles is True or False, not {quote(double_nobles)}."
    )
    return Rules(players, first, double_nobles)


def start(players: int, first: int = 0, double_nobles: bool = True) -> CourtisansState:
    """Set up a game. ``double_nobles`` says whether Nobles count double in missions too."""
    rules = _rules(players, first, double_nobles)
    return CourtisansState(rules, "deal", 0, 0, (), ((),) * players, ((),) * players, DECK)


def position(
    players: int = 2,
    *,
    hand: NamesLike = "",
    above: NamesLike = "",
    below: NamesLike = "",
    domains: Sequence[NamesLike] = (),
    missions: Sequence[str] = (),
    remembered: NamesLike = "",
    to_play: str = "table own rival",
    turns_left: int = 1,
    double_nobles: bool = True,
) -> CourtisansState:
    """Lay out a position with seat 0 to move, and ``turns_left`` turns including this one.

    ``domains`` and ``missions`` go by seat, and a seat has two missions, as ``white-7 blue-4``,
    or none. Seat 0 played the Spies that are ``remembered``, and the last seat all else.
    ``to_play`` names the areas that still need a card. Rivals' hands are filled from the deck.
    """
    rules = _rules(players, 0, double_nobles)
    turns = players * TURNS_EACH[players]
    need(
        type(turns_left) is int and 0 <= turns_left <= turns,
        f"The turns left run from 0 to {turns}, not {quote(turns_left)}.",
    )
    need(max(len(domains), len(missions)) <= players, f"There are only {players} seats.")
    need(set(to_play.split()) <= set(_AREAS), "The areas are table, own and rival.")
    mine, pieces = read_cards(remembered), []
    for place, cards in ((ABOVE, above), (BELOW, below), *enumerate(domains, DOMAIN)):
        for card in read_cards(cards):
            if known := ROLE[card] == SPY and card in mine:
                mine.remove(card)
            pieces.append(Played(card, place, 0 if known else players - 1))
    need(not mine, "Only a Spy that is in play can be remembered.")
    hands = [tuple(sorted(read_cards(hand)))]
    stock = list(stock_without([*hands[0], *(piece.card for piece in pieces)]))
    Random(0).shuffle(stock)
    for seat in range(1, players):
        size = HAND * (seat < turns_left)
        hands.append(tuple(sorted(stock[:size])))
        del stock[:size]
    held = [tuple(sorted(map(read_mission, names.split()))) for names in missions]
    turn = turns - turns_left
    court = CourtisansState(
        replace(rules, first=-turn % players, arranged=True),
        "play" if turns_left else "over",
        turn,
        sum(bit for name, bit in _AREAS.items() if name not in to_play.split()),
        tuple(pieces),
        tuple(hands),
        (*held, *[()] * (players - len(held))),
        tuple(sorted(stock)),
    )
    check(court)
    return court
