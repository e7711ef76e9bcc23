"""New games, and positions from their text or written out card by card."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import cast

from ..core.protocol import check_seat
from ..core.reading import quote
from .checks import checked, remainder
from .model import codec
from .model.cards import DICE, OPEN, SETUPS, Card
from .model.pieces import NOBODY, Seat, Slot, Stage
from .model.state import CryptState
from .words.names import NAMES

KEYWORDS = ("idol", "jewelry", "manuscript", "pottery", "remains", "tapestry")
_INITIALS = "IJMPRT"


def read_sides(collectors: object, chosen: Mapping[str, object]) -> str:
    """Read one letter for all the collectors or one for each, then any that are named singly."""
    letters = re.sub(r"[\s,-]", "", collectors).upper() if isinstance(collectors, str) else ""
    if not re.fullmatch("[AB]|[AB]{6}", letters):
        raise ValueError(
            f"Give the collectors as 'A', 'B', or a letter each for {', '.join(NAMES)}, as in "
            f"'ABBABA'; not {quote(collectors)}."
        )
    sides = list(letters * (len(NAMES) // len(letters)))
    for keyword, side in chosen.items():
        if side is None:
            continue
        if not isinstance(side, str) or side.strip().upper() not in {"A", "B"}:
            raise ValueError(f"The {keyword} collector has sides 'A' and 'B', not {quote(side)}.")
        sides[KEYWORDS.index(keyword)] = side.strip().upper()
    return "".join(sides)


def start(
    players: int,
    first: object = 0,
    collectors: object = "A",
    *,
    choose_idols: object = False,
    **sides: object,
) -> CryptState:
    """Set up a game with ``first`` as the Leader. Each collector's name is a keyword too."""
    first = check_seat(first, players, first=True)
    if not isinstance(choose_idols, bool):
        raise ValueError(f"choose_idols is True or False, not {quote(choose_idols)}.")
    seats, letters = (Seat(),) * max(2, players), read_sides(collectors, sides)
    auto = codec.races_for_idols(letters, players) and not choose_idols
    return CryptState(letters, players == 1, seats, SETUPS[players].deck, first, auto_idols=auto)


def read(text: str) -> CryptState:
    """Read the text after ``cry1.``. The deck is whatever it leaves."""
    state = codec.read(CryptState, text)
    held = (card for seat in state.seats for card in seat.cards)
    dealt = [*state.discards, *(slot.card for slot in state.row), *held]
    return checked(replace(state, deck=remainder(state.players, dealt)))


def cards(text: str, owner: int | None = None) -> tuple[Card, ...]:
    """Read cards such as ``I3 p2 R1*``: lower case was dealt face down, and a star is flipped."""
    found = []
    for word in text.split():
        if not re.fullmatch(rf"[{_INITIALS}][1-4]\*?|[{_INITIALS.lower()}][1-4]", word):
            raise ValueError(f"Write a card as its initial and its value, not {quote(word)}.")
        seen = OPEN if word[0].isupper() else 0 if owner is None else 1 << owner
        found.append(Card(_INITIALS.index(word[0].upper()), int(word[1]), seen, "*" in word))
    return tuple(found)


def position(
    row: str,
    hands: Sequence[str] = ("", ""),
    *,
    bids: Mapping[int, tuple[int, int, int]] | None = None,
    spent: Sequence[int] = (),
    collectors: str = "A",
    round: int = 0,  # noqa: A002
    leader: int = 0,
    turn: int = 0,
    stage: str = "claim",
    discards: str = "",
) -> CryptState:
    """Lay out a position, with a hand for each player. ``bids`` gives (seat, dice, effort) by slot.

    The ``round`` is by default an early one that fits. Cards that it calls for beyond those named
    are discarded face down, so nobody has seen them.
    """
    solo, size = len(hands) == 1, max(2, len(hands))
    setup = SETUPS[size]
    slots = tuple(Slot(card, *(bids or {}).get(at, ())) for at, card in enumerate(cards(row)))
    seats = []
    for seat in range(size):
        lost = spent[seat] if seat < len(spent) else 0
        placed = sum(slot.dice for slot in slots if slot.seat == seat)
        held = cards(hands[seat], seat) if seat < len(hands) else ()
        seats.append(Seat(DICE - lost - placed, lost, held))
    gone = cards(discards)
    named = [*gone, *(slot.card for slot in slots), *(c for s in seats for c in s.cards)]
    rest = sorted(remainder(len(hands), named), key=lambda face: (face[1] + face[0]) % 4)
    number = round or max(-(-len(named) // setup.row), 3 if any(spent) else 1)
    left = (setup.rounds - number) * setup.row
    deck = tuple(sorted(rest[:left]))
    return checked(
        CryptState(
            read_sides(collectors, {}),
            solo,
            tuple(seats),
            deck,
            leader=(number - 1) % 2 if solo else leader,
            round=number,
            stage=cast("Stage", stage),
            turn=turn,
            top=rest[0][0] if deck else NOBODY,
            row=slots,
            discards=(*gone, *(Card(*face, 0) for face in rest[left:])),
        )
    )
