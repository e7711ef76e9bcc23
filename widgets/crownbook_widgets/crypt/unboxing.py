"""Setting a real table up."""

from collections import Counter
from collections.abc import Iterable

from crownbook_engine.core.words import listed
from crownbook_engine.crypt.arrange import cards, start
from crownbook_engine.crypt.model.cards import DICE, KINDS, SETUPS, Card, Setup
from crownbook_engine.crypt.model.ghost import place_in_row
from crownbook_engine.crypt.model.position import Position
from crownbook_engine.crypt.words.names import NAMES

from ..kit.markup import Content, Html, tag
from ..teach.unboxing import Party, Step, heap, round_table
from .pieces import card_set, colour, servants, torch
from .portraits import treasure

_WHOLE = SETUPS[max(SETUPS)]
_MARKS = {3: "III", 4: "IV"}
"""What is printed on the cards that join the deck at each size of table."""


def _cards(some: Iterable[Card]) -> Html:
    return card_set(card._replace(value=0) if card.face_down else card for card in some)


def _deck(setup: Setup, players: int) -> Step:
    spare = sorted((Counter(_WHOLE.values) - Counter(setup.values)).elements())
    size, whole = len(setup.deck), len(_WHOLE.deck)
    words = f"There are {whole} treasure cards, in six types: {listed(NAMES)}. "
    picture = [heap(_cards(Card(0, v) for v in setup.values), label="Keep, in each type")]
    if spare:
        marks = " or ".join(mark for least, mark in _MARKS.items() if least > players)
        words += (
            f"Box the {whole - size} marked {marks}: in each type, "
            f"{listed([f'one {value}' for value in spare])}. That leaves {size}"
        )
        picture.append(heap(_cards(Card(0, v) for v in spare), label="Back in the box", out=True))
    else:
        words += "Use them all"
    values = listed(list(map(str, setup.values)))
    words += f", worth {values} coins in each type. Shuffle them into a face-down deck."
    return Step("Make the deck", words, picture, ["CRY-1"])


def _collectors() -> Step:
    faces = (
        tag(f"span.cry-collector.is-kind-{kind}", treasure(kind), tag("b", f"{NAMES[kind]} A"))
        for kind in KINDS
    )
    return Step(
        "Lay out the collectors",
        "Each type has a collector card, which rewards anyone who gathers that type. Put all six "
        "in the middle. For a first game, turn side A up.",
        tag("div.cry-collectors", faces),
        ["CRY-1", "CRY-14"],
    )


def _servants(table: Position) -> Step:
    words = f"Each player takes a player card and {DICE} dice, their servants."
    if table.solo:
        words = (
            f"Take a player card and {DICE} dice, your servants. Set out {DICE} more for the "
            "Ghost, the rival whose dice you roll."
        )
    if len(table.seats) < max(SETUPS):
        words += " Box the other dice and player cards."
    heaps = [
        heap(tag(f"span.{colour(seat, table.solo)}", servants(seat, DICE, 0)), label=name)
        for seat in range(len(table.seats))
        for name in [("You", "The Ghost")[seat] if table.solo else f"Player {seat + 1}"]
    ]
    return Step("Take your servants", words, heaps, ["CRY-2"])


def _torches(table: Position) -> Step:
    title, lit, out = "Hand out the torches", torch("lit", "Leader"), torch("out", "Lights Out")
    if table.solo:
        words = (
            "Take both torch cards. The Leader torch gives you the round’s first turn, and Lights "
            "Out the last. The Ghost goes in between, and holds both in even rounds."
        )
        return Step(title, words, (lit, out), ["CRY-31"])
    words = "Draw lots for the Leader, who takes the Leader torch card and goes first. "
    marks: dict[int, Content] = {table.leader: lit, table.last_seat: out}
    if table.last_seat == table.leader:
        words += "With two, the Leader also takes the Lights Out torch, for a second, last turn."
        marks[table.leader] = lit, out
    else:
        words += "The player on their right takes the Lights Out torch, and goes last."
    return Step(title, words, round_table(table.players, marks), ["CRY-1", "CRY-4"], True)


def _crypt(setup: Setup, *, solo: bool) -> Step:
    up, down = cards("J4 P2 M3 I1")[: setup.up], cards("t1 r1")[: setup.down]
    words = f"Deal a row of {setup.up} cards face up and {setup.down} face down: the Crypt. "
    row = [*up, *down]
    if solo:
        words += "Sort it with the highest value on the left, counting the face-down card as 2½. "
        row.sort(key=place_in_row)
    words += f"Every round starts this way, so the deck lasts {setup.rounds} rounds."
    deck = heap(_cards(cards("p1")), len(setup.deck) - setup.row, "The deck")
    picture = deck, heap(_cards(row), label="The Crypt")
    return Step("Open the Crypt", words, picture, ["CRY-3", *["CRY-32"] * solo])


def steps(party: Party) -> list[Step]:
    """List what to do, from a shut box to the first turn."""
    table = start(party.players)
    return [
        _deck(table.setup, party.players),
        _collectors(),
        _servants(table),
        _torches(table),
        _crypt(table.setup, solo=table.solo),
    ]
