"""Fast play-outs, on running totals instead of positions, by one rule of thumb for every seat.

A seat weighs each card in each area by the families' likely status and its own missions, and
takes the best sharing out. It sees through the Spies in domains, but not those at the table.
"""

from collections.abc import Sequence
from copy import copy
from itertools import permutations
from random import Random

from ...core.protocol import Move
from ..model.missions import COLOURS, MISSIONS, REWARD
from ..model.moves import PLAYS, SPARE, Eliminate
from ..model.pieces import (
    ABOVE,
    ASSASSIN,
    BELOW,
    DOMAIN,
    FAMILY,
    GUARD,
    HAND,
    PLAIN,
    ROLE,
    SIX,
    SPY,
    WEIGHT,
    area_of,
    card_of,
)
from ..model.position import ALL_AREAS, Position
from ..model.scoring import leaders
from .rough import worth

AT_TABLE, AT_HOME, AT_RIVAL = range(3)
_SHARINGS = [
    tuple(permutations(area for area in range(3) if not done >> area & 1))
    for done in range(ALL_AREAS + 1)
]
_NUDGE = 0.7
"""What a step toward a mission is worth, in points."""

Victim = tuple[int, int]
"""A card and its place."""


class Playout:
    """A game being played out from a whole position. ``told`` can collect the moves."""

    def __init__(
        self, court: Position, rng: Random, turns: int | None = None, told: list[Move] | None = None
    ) -> None:
        """Shuffle as much of the pile as the next ``turns`` need, by default all of them."""
        self.players, self.seat, self.turns_left = court.players, court.seat, court.turns_left
        self.tally, self.done = court.tally(), court.done
        self.hands = [list(hand) for hand in court.hands]
        self.missions: Sequence[Sequence[int]] = court.missions
        if not court.turn and court.stage in {"deal", "mission"}:
            self.missions = [*zip(*(rng.sample(c, self.players) for c in COLOURS), strict=True)]
        turns = self.turns_left if turns is None else min(turns, self.turns_left)
        self.pile = rng.sample(court.stock, min(HAND * turns, len(court.stock)))
        self.told = told
        self.targets: list[list[Victim]] = [[] for _ in range(DOMAIN + self.players)]
        self._secret = [[0] * len(SIX) for _ in self.hands]
        self._worth, self._margins, self._stakes = worth(0), [0], [0.0]
        waiting = court.stage == "strike"
        for card, place, by, gone in court.pieces[:-1] if waiting else court.pieces:
            if not gone:
                self._note(card, place, by)
        if waiting:
            self._look()
            self._strike(court.pieces[-1].place)
            self._note(*court.pieces[-1][:3])

    def copy(self) -> "Playout":
        """Make a game that goes on from here with the same pile, leaving this one as it is."""
        twin = copy(self)
        twin.tally, twin.pile = self.tally.copy(), list(self.pile)
        twin.hands, twin.targets = [*map(list, self.hands)], [*map(list, self.targets)]
        twin._secret = [*map(list, self._secret)]
        return twin

    def _note(self, card: int, place: int, by: int) -> None:
        """Record who cannot see a card, or else that it can be aimed at."""
        role = ROLE[card]
        if role == SPY and place < DOMAIN:
            for seat, secret in enumerate(self._secret):
                secret[FAMILY[card]] += (seat != by) * (1 if place == ABOVE else -1)
        elif role != SPY and role != GUARD:
            self.targets[area_of(place)].append((card, place))

    def _look(self) -> None:
        """Work out each family's margin as the seat sees it, and what its rise is worth."""
        weight, seat, players = self.tally.weight, self.seat, self.players
        above, below, own, secret = weight[0], weight[1], weight[DOMAIN + seat], self._secret[seat]
        self._worth = worth(self.turns_left - 1)
        self._margins = [above[f] - below[f] - secret[f] for f in SIX]
        everyone = [*map(sum, zip(*weight[DOMAIN:], strict=True))]
        self._stakes = stakes = [(own[f] * players - everyone[f]) / (players - 1) for f in SIX]
        for mission in self.missions[seat][1:]:
            _, kind, subject, _ = MISSIONS[mission]
            if kind == "disgrace":
                stakes[subject] -= REWARD / 2
            elif kind in {"fallen", "few"}:
                self._stakes = [stake - 0.3 for stake in stakes]

    def _victim(self, place: int) -> tuple[float, Victim | None]:
        """Find the best card to eliminate in a place's area, and the gain."""
        best, victim, value, margins = 0.0, None, self._worth, self._margins
        share = -1.0 if place == DOMAIN + self.seat else 1 / (self.players - 1)
        for target in self.targets[area_of(place)]:
            card, side = target
            family, weight = FAMILY[card], WEIGHT[card]
            margin = margins[family]
            if side < DOMAIN:
                left = margin + (weight if side == BELOW else -weight)
                gain = self._stakes[family] * (value[left] - value[margin])
            else:
                gain = share * weight * value[margin]
            if gain > best:
                best, victim = gain, target
        return best, victim

    def _strike(self, place: int) -> None:
        if victim := self._victim(place)[1]:
            self.targets[area_of(place)].remove(victim)
            self.tally.add(*victim, -1)
        if self.told is not None:
            self.told.append(Eliminate(*victim) if victim else SPARE)

    def _rivals(self) -> tuple[int, int]:
        """Find the domains of the rival who is ahead and of the one who is behind."""
        if self.players == 2:
            return DOMAIN + 1 - self.seat, DOMAIN + 1 - self.seat
        a, b, c, d, e, f = (self._worth[margin] for margin in self._margins)
        # Starting from the seat's left, so that equal rivals are treated alike from every seat.
        places = [DOMAIN + (self.seat + step) % self.players for step in range(1, self.players)]
        points = [
            a * w[0] + b * w[1] + c * w[2] + d * w[3] + e * w[4] + f * w[5]
            for w in map(self.tally.weight.__getitem__, places)
        ]
        return places[points.index(max(points))], places[points.index(min(points))]

    def _weigh(self, card: int, ahead: int, behind: int) -> tuple[list[float], list[int]]:
        """Give a card's gain in each of the three areas, and its best place in each."""
        family, weight, value, tally = FAMILY[card], WEIGHT[card], self._worth, self.tally
        margin, stake, own = self._margins[family], self._stakes[family], DOMAIN + self.seat
        up = stake * (value[margin + weight] - value[margin])
        down = stake * (value[margin - weight] - value[margin])
        keep = weight * value[margin]
        give, rival = -keep / (self.players - 1), behind if keep > 0 else ahead
        for mission in self.missions[self.seat]:
            _, kind, subject, number = MISSIONS[mission]
            if kind == "fewer" and subject == family:
                rival = tally.neighbour(self.seat)
                if abs(tally.counted[rival][family] - tally.counted[own][family] - 0.5) < 3:
                    keep, give = keep - _NUDGE * weight, give + _NUDGE * weight
            elif kind == "role" and subject == ROLE[card]:
                keep += 2 * _NUDGE * (tally.roles[own][subject] < number)
            elif kind == "deep":
                depth = tally.counted[BELOW]
                down += _NUDGE * weight * (depth[family] == max(depth) < number)
            elif kind == "every":
                down += _NUDGE * (not tally.counted[BELOW][family])
        side = ABOVE if up > down or (up == down and (card + self.turns_left) % 2) else BELOW
        gains, places = [max(up, down), keep, give], [side, own, rival]
        if ROLE[card] == ASSASSIN:
            gains = [gains[area] + self._victim(places[area])[0] for area in range(3)]
        return gains, places

    def best_family(self, area: int) -> int:
        """Find the family whose Courtier the seat would most like to send to an area."""
        self._look()
        rivals = self._rivals()
        return max(SIX, key=lambda family: self._weigh(card_of(family, PLAIN), *rivals)[0][area])

    def draw(self) -> list[int]:
        """Fill the hand of the seat to move, and return it."""
        hand = self.hands[self.seat]
        while len(hand) < len(_SHARINGS[self.done][0]):
            hand.append(self.pile.pop())
        return hand

    def take_turn(self, first_to: int | None = None) -> Sequence[int]:
        """Play a turn, and say where each card went. ``first_to`` fixes the first card's area."""
        hand = self.draw()
        self._look()
        ahead, behind = self._rivals()
        weighed = [self._weigh(card, ahead, behind) for card in hand]
        best, chosen = -1e9, _SHARINGS[self.done][0]
        for sharing in _SHARINGS[self.done]:
            if first_to is None or sharing[0] == first_to:
                gain = 0.0
                for at, area in enumerate(sharing):
                    gain += weighed[at][0][area]
                if gain > best:
                    best, chosen = gain, sharing
        places = [weighed[at][1][area] for at, area in enumerate(chosen)]
        for card, place in zip(hand, places, strict=True):
            self.tally.add(card, place)
            if self.told is not None:
                self.told.append(PLAYS[card][place])
            if ROLE[card] == ASSASSIN:
                self._strike(place)
            self._note(card, place, self.seat)
        self.hands[self.seat] = []
        self.seat = (self.seat + 1) % self.players
        self.turns_left, self.done = self.turns_left - 1, 0
        return places

    def run(self, turns: int | None = None) -> "Playout":
        """Play some more turns, by default to the end."""
        for _ in range(self.turns_left if turns is None else min(turns, self.turns_left)):
            self.take_turn()
        return self

    def totals(self) -> list[int]:
        """Score each seat."""
        return [self.tally.score(seat, held).total for seat, held in enumerate(self.missions)]

    def winners(self) -> tuple[int, ...]:
        """List the seats that are ahead."""
        return leaders(self.totals())
