"""Refuse a position that cannot be, naming the cause."""

from collections import Counter
from collections.abc import Iterable
from itertools import chain

from ..core.words import plural
from .model.missions import COLOURS
from .model.pieces import (
    ASSASSIN,
    COPIES,
    DECK,
    DOMAIN,
    GUARD,
    HAND,
    ROLE,
    SIX,
    TURNS_EACH,
    WEIGHT,
    area_of,
)
from .model.position import ALL_AREAS, Position, area_bit
from .model.scoring import Tally
from .words.names import CARD_NAMES, FAMILIES, MISSION_TITLES


def need(condition: object, problem: str) -> None:
    """Raise a ``ValueError`` unless a condition holds."""
    if not condition:
        raise ValueError(problem)


def check_weights(tally: Tally, players: int) -> None:
    """Check weights that were counted at a real table against the deck and the number of turns."""
    most = sum(WEIGHT[card] for card in DECK) // len(SIX)
    for name, weight in zip(FAMILIES, map(sum, zip(*tally.weight, strict=True)), strict=True):
        need(weight <= most, f"The whole {name} family weighs {most}, but these make {weight}.")
    turns = players * TURNS_EACH[players]
    cards = sum(-(-weight // 2) for side in tally.weight[:DOMAIN] for weight in side)
    need(
        cards <= turns,
        f"The Queen’s table gets {turns} cards with {players} players, but those weights "
        f"need at least {cards}.",
    )


def check_holders(missions: Iterable[Iterable[int]]) -> None:
    """Check that no two seats at a real table claim the same mission."""
    holders: dict[int, int] = {}
    for seat, held in enumerate(missions, 1):
        for mission in held:
            need(
                holders.setdefault(mission, seat) == seat,
                f"Players {holders[mission]} and {seat} both have "
                f"“{MISSION_TITLES[mission]}”, but the game has one of each mission.",
            )


def check(court: Position) -> None:
    """Check a position whose ``stock`` is the rest of the deck."""
    cards = chain((piece.card for piece in court.pieces), *court.hands)
    for card, found in sorted(Counter(cards).items()):
        most = COPIES[ROLE[card]]
        need(found <= most, f"The game has {most} copies of the {CARD_NAMES[card]}, not {found}.")
    stage, left = court.stage, court.turns_left
    need(left >= 0 and (stage == "over") == (left == 0), "The game ends with its last turn.")
    _check_missions(court)
    _check_hands(court)
    need(
        not any(piece.gone and ROLE[piece.card] == GUARD for piece in court.pieces),
        "A Guard cannot have been eliminated.",
    )
    if stage == "strike":
        need(court.pieces, "No Assassin has been played.")
        last = court.pieces[-1]
        fresh = last.by == court.seat and court.done & area_bit(last.place, last.by)
        need(
            ROLE[last.card] == ASSASSIN and fresh and not last.gone and court.victims(),
            "Only an Assassin that has just been played, and has a target, can strike.",
        )
    if court.rules.arranged:
        need(len(court.stock) >= court.pile, "Too few cards are left for the turns to come.")
    else:
        _check_history(court)


def _check_missions(court: Position) -> None:
    dealt = [mission for held in court.missions for mission in held]
    need(len(set(dealt)) == len(dealt), "Two players cannot have the same mission.")
    for held in court.missions:
        paired = len(held) <= len(COLOURS) and all(m in COLOURS[at] for at, m in enumerate(held))
        need(paired, "A player has one white mission and then one blue.")
    sizes = [len(held) for held in court.missions]
    if court.stage == "mission":
        fits = not court.turn and _is_part_dealt(sizes, len(COLOURS))
    elif court.stage == "deal" and not court.turn:
        fits = not dealt
    else:
        fits = set(sizes) <= ({0, len(COLOURS)} if court.rules.arranged else {len(COLOURS)})
    need(fits, "Each player is dealt two missions, after the cards and before the first turn.")


def _is_part_dealt(sizes: list[int], full: int) -> bool:
    """Tell whether seats have been filled in order, with some still to fill."""
    dealt = sum(sizes)
    in_order = [min(full, max(0, dealt - full * seat)) for seat in range(len(sizes))]
    return dealt < full * len(sizes) and sizes == in_order


def _check_hands(court: Position) -> None:
    sizes, stage = [len(hand) for hand in court.hands], court.stage
    limit = {"play": ALL_AREAS - 1, "strike": ALL_AREAS}.get(stage, 0)
    need(court.done <= limit, "The areas played to do not fit this point of the turn.")
    due = [HAND * bool(court.turns_for(seat)) for seat in range(court.players)]
    due[court.seat] -= court.done.bit_count()
    if stage == "deal" and not court.turn:
        fits = _is_part_dealt(sizes, HAND)
    elif stage == "deal":
        drawer = court.seat - 1
        fits = sizes[drawer] < due[drawer]
        due[drawer] = sizes[drawer]
        fits = fits and sizes == due
    else:
        fits = sizes == due
    need(fits, "A hand has the wrong number of cards for this point of the game.")


def _check_history(court: Position) -> None:
    """Check that the pieces are whole turns in order, and that each victim had an Assassin."""
    pieces, rules = court.pieces, court.rules
    played = HAND * court.turn + court.done.bit_count()
    so_many = plural(played, "card has", "cards have")
    need(len(pieces) == played, f"{so_many} been played by now, not {len(pieces)}.")
    for turn in range(-(-played // HAND)):
        seat, cards = (rules.first + turn) % rules.players, pieces[HAND * turn : HAND * turn + HAND]
        areas = {area_bit(piece.place, seat) for piece in cards if piece.by == seat}
        need(
            len(areas) == len(cards) and (turn < court.turn or sum(areas) == court.done),
            "A turn is one player’s three cards, to three different areas.",
        )
    daggers: Counter[int] = Counter()
    for piece in reversed(pieces[:-1] if court.stage == "strike" else pieces):
        area = area_of(piece.place)
        daggers[area] -= piece.gone
        need(daggers[area] >= 0, "A card was eliminated with no Assassin to do it.")
        daggers[area] += ROLE[piece.card] == ASSASSIN
