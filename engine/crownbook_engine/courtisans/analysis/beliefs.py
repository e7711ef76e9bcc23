"""Guesses at rivals' Spies and missions, learnt from how strong players give theirs away.

Estimates use them. The exact odds do not.
"""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

import numpy as np
from numpy.random import Generator, default_rng

from ...analysis.network import Array, Inputs, Network, features, of_others
from ...analysis.weights import Weights
from ...core.protocol import CHANCE
from ..model.missions import COLOURS, MISSIONS, SECRET
from ..model.pieces import (
    ABOVE,
    BELOW,
    COPIES,
    DOMAIN,
    FACE_DOWN,
    FAMILY,
    HAND,
    ROLE,
    SIX,
    SPY,
    WEIGHT,
    card_of,
)
from ..model.position import Position
from ..model.view import CourtisansView
from .features import Deals, face_down, mission_chances

_WEIGHTS = np.array([[WEIGHT[c] * (FAMILY[c] == f) for f in SIX] for c in range(FACE_DOWN + 1)])
_ROLES = np.array([[ROLE[c] == role for role in range(len(COPIES))] for c in range(FACE_DOWN + 1)])
_NEVER = 0.02
"""Stands in for no copy left, as a guess has to be finite."""


class Record:
    """Who has played what, and where, as one seat has seen it."""

    def __init__(self, court: Position) -> None:
        self._court, players = court, court.players
        table = np.array(court.pieces, dtype=int).reshape(-1, 4)
        cards, self._place, self._by, gone = table.T
        lies = self._place[:, None] == np.arange(DOMAIN + players)
        mover = (self._by[:, None] == np.arange(players)).astype(float)
        # A Spy that the seat played itself is no sign to anyone else.
        shown = lies[..., None] * (_WEIGHTS[cards] * ~_ROLES[cards, SPY, None])[:, None]
        self._then = shown.cumsum(0)
        self._now = (shown * (1 - gone)[:, None, None]).sum(0)
        self._plays = np.tensordot(mover, shown, (0, 0))
        self._roles = np.tensordot(mover, lies[..., None] * _ROLES[cards][:, None], (0, 0))
        self._cards = np.zeros((DOMAIN + players, FACE_DOWN + 1))
        np.add.at(self._cards, (self._place, cards), 1 - gone)
        self._gone_by = court.turn / (court.turn + court.turns_left)

    def spies(self, hidden: list[int], unseen: Array) -> Inputs:
        """Describe each family as that of each face-down Spy."""
        by, place, each = self._by[hidden], self._place[hidden], np.arange(len(hidden))
        own, plays = DOMAIN + by, self._plays[by]
        # What a rise of its family is worth to its player: the sign of its side, or of its domain.
        hope = np.where((place == ABOVE) | (place == own), 1, -1)[:, None]
        then = self._then[np.minimum(np.array(hidden) // HAND * HAND + 2, len(self._then) - 1)]
        signs = [(plays[:, ABOVE] - plays[:, BELOW]) / 3, plays[each, own] / 3]
        signs.append((plays[:, DOMAIN:].sum(1) - plays[each, own]) / 3)
        sizes = []
        for weights in (then, np.broadcast_to(self._now, then.shape)):
            margin, held = weights[:, ABOVE] - weights[:, BELOW], weights[:, DOMAIN:]
            stake = (held - of_others(held, 1))[each, by]
            signs += [np.tanh(margin / 2), stake / 3]
            sizes += [np.abs(margin) / 3, np.abs(stake) / 3, weights[each, place] / 3]
        kinds = [place == ABOVE, place == BELOW, place == own, (place >= DOMAIN) & (place != own)]
        at_table = (place < DOMAIN)[:, None]
        facts = [
            *(sign * hope * at_table for sign in signs),
            *(sign * hope * ~at_table for sign in signs),
            *sizes,
            *(kind[:, None] for kind in kinds),
            (np.array(hidden) / HAND / (self._court.turn + self._court.turns_left))[:, None],
            self._gone_by,
            2 / self._court.players,
        ]
        shape = len(hidden), len(SIX)
        return Inputs(np.broadcast_to(np.log(unseen + _NEVER), shape), features(shape, facts))

    def missions(self, seats: list[int]) -> Inputs:
        """Describe each mission as that of each of some seats: by seat, colour and mission."""
        court, each, own = self._court, np.arange(len(seats)), DOMAIN + np.array(seats)
        left = DOMAIN + (np.array(seats) + 1) % court.players
        cards = self._cards[:, :FACE_DOWN].reshape(-1, len(SIX), len(COPIES), 1).copy()
        doubled, plays, roles = court.rules.double_nobles, self._plays[seats], self._roles[seats]
        chance = mission_chances(cards, court.turns_left, double_nobles=doubled)[seats, :-1, 0]
        held = self._now[DOMAIN:]
        about = np.zeros((7, len(seats), len(MISSIONS)))
        about[:6, :, :6] = about[:6, :, 10:16] = (
            plays[:, ABOVE],
            plays[:, BELOW],
            plays[each, own],
            plays[each, left],
            (held - of_others(held, 0))[seats],
            np.broadcast_to(self._now[ABOVE] - self._now[BELOW], (len(seats), len(SIX))),
        )
        wanted = [MISSIONS[mission].subject for mission in range(6, 10)]
        about[2, :, 6:10] = roles[each, own][:, wanted]
        about[3, :, 6:10] = (roles.sum(1) - roles[each, own])[:, wanted]
        about[0, :, 16:], about[1, :, 16:] = (plays[:, s].mean(1, keepdims=True) for s in (0, 1))
        about[6, :, 18], about[6, :, 19] = plays[:, BELOW].max(1), (plays[:, BELOW] > 0).sum(1)
        numbers = np.arange(len(MISSIONS))
        facts = [
            chance,
            chance * self._gone_by,
            *about / 3,
            numbers < 6,
            (numbers >= 10) & (numbers < 16),
            *(numbers == mission for mission in (*range(6, 10), *range(16, 20))),
            self._gone_by,
            2 / court.players,
        ]
        shape = len(seats), len(COLOURS), len(COLOURS[0])
        return Inputs(np.zeros(shape), features(chance.shape, facts).reshape(*shape, -1))


def _draw(weights: Array, stock: Array, rng: Generator, count: int) -> Iterator[Array]:
    """Give each row of weights one thing out of a stock, on each of some deals.

    Each row's draws are spread evenly over its chances, which steadies a mean over few deals.
    """
    left, each = np.repeat(stock[:, None], count, axis=1).astype(float), np.arange(count)
    for row in weights:
        sums = (row[:, None] * left).cumsum(0)
        tickets = (rng.permutation(count) + rng.random(count)) / count * sums[-1]
        drawn = (sums <= tickets).sum(0)
        left[drawn, each] -= 1
        yield drawn


class Beliefs:
    """Draws the secrets that a view leaves out, each as often as it is believed."""

    def __init__(self, weights: Weights) -> None:
        self._spy, self._mission = (Network(weights.get(name, {})) for name in ("spy", "mission"))

    def deals(self, view: CourtisansView, count: int, seed: Random) -> Deals:
        """Make some deals. A mission that is still to be dealt is drawn too."""
        court, rng = view.court, default_rng(seed.getrandbits(64))
        record, hidden, unseen = Record(court), face_down(court), np.array(view.unseen_spies())
        spies = np.zeros((0, count), dtype=int)
        if hidden:
            signs = self._spy.chances(record.spies(hidden, unseen)) / (unseen + _NEVER)
            spies = np.array([*_draw(signs, unseen, rng, count)])
        held = np.array([(*missions, SECRET, SECRET)[:2] for missions in court.missions])
        missions = np.repeat(held[..., None], count, axis=2)
        chances = self._mission.chances(record.missions([*range(court.players)]))
        for at, colour in enumerate(COLOURS):
            is_due = [
                at < len(each) or (court.to_move is CHANCE and not court.turn)
                for each in court.missions
            ]
            secret = (held[:, at] == SECRET) & is_due
            stock = np.array([mission not in held[:, at] for mission in colour])
            drawn = [*_draw(chances[secret, at], stock, rng, count)]
            missions[secret, at] = colour[0] + np.array(drawn, dtype=int).reshape(-1, count)
        return Deals(spies, missions)

    def positions(self, view: CourtisansView, count: int, rng: Random) -> Iterator[Position]:
        """Make whole positions from such deals."""
        court, (spies, missions) = view.court, self.deals(view, count, rng)
        for families, held in zip(
            spies.T.tolist(), missions.transpose(2, 0, 1).tolist(), strict=True
        ):
            pieces, stock = list(court.pieces), list(court.stock)
            for at, family in zip(face_down(court), families, strict=True):
                pieces[at] = pieces[at]._replace(card=card_of(family, SPY))
                stock.remove(card_of(family, SPY))
            dealt = tuple(
                tuple(row[: len(old)]) for row, old in zip(held, court.missions, strict=True)
            )
            guessed = replace(court, pieces=tuple(pieces), stock=tuple(stock), missions=dealt)
            yield CourtisansView(view.seat, guessed).redeal(rng)
