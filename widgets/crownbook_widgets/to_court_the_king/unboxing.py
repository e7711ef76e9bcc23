"""Setting the real game up, for any number of players and either box."""

from collections.abc import Sequence
from math import inf

from crownbook_engine.core.words import listed
from crownbook_engine.to_court_the_king.game import GAME
from crownbook_engine.to_court_the_king.model.pieces import CARDS, PLAYERS, copies
from crownbook_engine.to_court_the_king.model.state import ToCourtState
from crownbook_engine.to_court_the_king.words.names import NAMES, TIERS

from ..kit.art import die_face
from ..kit.markup import Content, tag
from ..teach.unboxing import Party, Step, heap, round_table
from .pieces import face, look, token

DICE = 12
IN_THE_BOX = {card: copies(card, PLAYERS[-1]) for card in CARDS if card != "charlatan"}
_TIERS = {tier: [card for card in CARDS if CARDS[card].tier == tier] for tier in range(1, 5)}


def _heaps(counts: dict[str, int], *, out: bool = False) -> Content:
    """Picture some copies of every card of each tier, a tier to a heap."""
    return [
        heap([token(card) for card in cards], counts[cards[0]], f"Tier {TIERS[tier]}", out=out)
        for tier, cards in _TIERS.items()
        if counts[cards[0]]
    ]


def _card(card: str, count: int | None = None) -> Content:
    return heap(tag(f"span.{look(card)}.is-loose", face(card)), count)


def steps(party: Party) -> Sequence[Step]:
    """List the steps, with the numbers of a new game's display."""
    start = GAME.start(party.players, **party.options)
    assert isinstance(start, ToCourtState)
    laid = {card: int(min(start.left(card), most)) for card, most in IN_THE_BOX.items()}
    spare = {card: most - laid[card] for card, most in IN_THE_BOX.items()}
    shown, boxed, fools = sum(laid.values()), sum(spare.values()), laid["fool"]
    rows = " ".join(
        f"Tier {TIERS[tier]}, {laid[cards[0]]} of each: {listed([NAMES[card] for card in cards])}."
        for tier, cards in _TIERS.items()
    )
    pile = (
        f"all {fools} Fools; they are unlimited, so use a stand-in if they run out"
        if start.left("fool") == inf
        else f"{fools} Fools, one for each player"
    )
    found = [
        Step(
            "Lay out the display",
            f"The display is the cards on sale. Sort the {shown + boxed} cards by the tier on "
            f"their backs, and lay out a face-up pile for each character. {rows}",
            _heaps(laid),
            ["TCK-2", "TCK-1"],
        ),
        Step(
            "Add the King, Queen and Fools",
            f"Lay out the King and the Queen, who are tier V. Then make a pile of {pile}. "
            f"Each has a Charlatan on its back. The display now has {shown} cards.",
            [_card("king", laid["king"]), _card("queen", laid["queen"]), _card("fool", fools)],
            ["TCK-2"],
        ),
        Step(
            "Share the dice",
            f"Put all {DICE} dice within reach, and give everyone a reference sheet. Nobody has "
            f"a card yet, so each player’s first turn is with {start.turn.cup} dice.",
            heap(tag("span.cb-die.tck-loose-die", die_face(5)), DICE),
            ["TCK-1", "TCK-7"],
        ),
        Step(
            "Choose who starts",
            "Give the start marker to whoever last visited a castle, or draw lots. They play "
            "first, and turns go clockwise.",
            round_table(party.players, {start.marker: "marker"}),
            ["TCK-3", "TCK-15"],
            draws_lots=True,
        ),
    ]
    if boxed:
        jesters = heap(token("fool"), spare["fool"], "Fool", out=True) if spare["fool"] else None
        words = f"The other {boxed} cards stay in the box. The display is never refilled from them."
        found.insert(2, Step("Box the rest", words, (_heaps(spare, out=True), jesters), ["TCK-13"]))
    return found
