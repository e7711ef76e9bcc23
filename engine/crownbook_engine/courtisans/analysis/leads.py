"""How safe a family's lead at the Queen's table is, exactly, in a simple model of later turns.

The lead is made of Nobles, and a Courtier if it is odd; no other card has been seen. Two
players take turns, the rival first, and no Assassin strikes.
"""

from collections import defaultdict
from collections.abc import Iterator
from math import comb
from random import Random
from typing import Literal, NamedTuple

from ...core.work import Work
from ..model.pieces import COPIES, DECK, FAMILY, HAND, NOBLE, PLAIN, ROLE, SPY, WEIGHT, card_of
from .odds import ways_to_lie

Manner = Literal["careless", "attack", "defend", "idle"]
"""A careless player puts any card on either side. An attacker puts the family's heaviest card in
hand below, and a defender above. An idle player puts none of the family at the table."""

_SIDE = {"attack": -1, "defend": 1}
_SPIES = sum(ROLE[card] == SPY for card in DECK)


class Lead(NamedTuple):
    """A family's ``margin``, and the unknown Spies ``above`` and ``below`` the mat."""

    margin: int
    above: int
    below: int

    @property
    def cards(self) -> list[int]:
        """The cards that make the margin, in the first family."""
        return [card_of(0, NOBLE)] * (self.margin // 2) + [card_of(0, PLAIN)] * (self.margin % 2)


def _turn(
    manner: Manner, nobles: int, others: int, deck: int
) -> Iterator[tuple[int, int, int, float]]:
    """Yield the family's Nobles and other cards that a turn uses, its swing, and the chance."""
    size = 1 if manner == "careless" else HAND
    for heavy in range(min(nobles, size) + 1):
        for light in range(min(others, size - heavy) + 1):
            rest = comb(deck - nobles - others, size - heavy - light)
            chance = comb(nobles, heavy) * comb(others, light) * rest / comb(deck, size)
            weight = 2 if heavy else min(light, 1)
            sides = (1, -1) if manner == "careless" else (_SIDE[manner],)
            yield from ((heavy, light, side * weight, chance / len(sides)) for side in sides)


def stays_esteemed(lead: Lead, manners: tuple[Manner, Manner], turns: int) -> Work[list[float]]:
    """Give the chance that the family ends esteemed, for each number of turns from 0 up."""
    nobles = COPIES[NOBLE] - lead.margin // 2
    others = sum(COPIES) - COPIES[NOBLE] - lead.margin % 2
    deck = len(DECK) - len(lead.cards) - lead.above - lead.below
    lyings = ways_to_lie(COPIES[SPY], (lead.above, lead.below, _SPIES - lead.above - lead.below))
    every = sum(ways for _, _, ways in lyings)
    reached = {
        (nobles, others - up - down, lead.margin + up - down): ways / every
        for (up, down, _), _, ways in lyings
    }
    found = []
    for turn in range(turns + 1):
        found.append(1 - sum(chance for (_, _, margin), chance in reached.items() if margin <= 0))
        if turn < turns and (manner := manners[turn % 2]) != "idle":
            after: dict[tuple[int, int, int], float] = defaultdict(float)
            for (nobles, others, margin), chance in reached.items():
                for heavy, light, swing, share in _turn(manner, nobles, others, deck):
                    after[nobles - heavy, others - light, margin + swing] += chance * share
                yield
            reached, deck = after, deck - (1 if manner == "careless" else HAND)
    return found


def try_lead(lead: Lead, manners: tuple[Manner, Manner], turns: int, rng: Random) -> bool:
    """Deal the model out once with a shuffled deck, and tell whether the family ends esteemed."""
    deck, margin = list(DECK), lead.margin
    for card in lead.cards:
        deck.remove(card)
    spies = rng.sample([card for card in deck if ROLE[card] == SPY], lead.above + lead.below)
    for at, spy in enumerate(spies):
        deck.remove(spy)
        margin += (FAMILY[spy] == 0) * (1 if at < lead.above else -1)
    rng.shuffle(deck)
    for turn in range(turns):
        weights = [WEIGHT[card] * (FAMILY[card] == 0) for card in deck[HAND * turn :][:HAND]]
        if (manner := manners[turn % 2]) == "careless":
            margin += weights[0] * rng.choice((1, -1))
        elif manner != "idle":
            margin += max(weights) * _SIDE[manner]
    return margin > 0
