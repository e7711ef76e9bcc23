"""What the network is told of positions in which a turn is about to begin."""

from collections.abc import Sequence

import numpy as np

from ...analysis.network import Array, Inputs, features, of_others
from ..model.pieces import CARDS, FOR_SALE, copies, most_dice
from ..model.position import Position
from .reach import HELD, STRENGTHS, Reach, place_of

_SCARCE = [HELD.index(card) for card in FOR_SALE if CARDS[card].tier in {2, 3, 4}]
_CHANGERS = [at for at, card in enumerate(HELD) if CARDS[card].changes]
_PLACES = np.arange(len(STRENGTHS))


def _showdown(curves: Array, precedence: Array) -> Array:
    """Give each seat's chance of the greatest strength, if each draws one from its curve."""
    above = np.concatenate([curves[..., 1:], np.zeros_like(curves[..., :1])], axis=-1)
    wins: Array = np.empty(precedence.shape)
    for seat in range(wins.shape[1]):
        beaten = 1 - np.where((precedence > precedence[:, seat, None])[..., None], curves, above)
        beaten[:, seat] = curves[:, seat] - above[:, seat]
        wins[:, seat] = beaten.prod(axis=1).sum(axis=-1)
    return wins


def position_inputs(positions: Sequence[Position], reach: Reach) -> Inputs:
    """Describe some positions of one table."""
    players, edition = positions[0].players, positions[0].edition
    seats, rows = range(players), []
    for now in positions:
        order, due = now.order(), [now.seat, *now.still_to_play()]
        coming = [(now.marker - 1 + step) % players for step in seats]
        mark = place_of(now.mark) if now.mark else -1
        rows.append([
            (
                seat in due, (due + coming).index(seat), coming.index(seat), order.index(seat),
                seat == now.king, now.final, mark, most_dice(now.hands[seat]),
                *map(now.hands[seat].count, HELD),
            )
            for seat in seats
        ])  # fmt: skip
    table = np.array(rows, dtype=float)
    is_due, wait, next_place, place, has_king, final, marks, dice = table[..., :8].transpose(
        2, 0, 1
    )
    cards, queen, claimed = table[..., 8:], table[..., -1], marks >= 0
    curves = np.array([[reach.of(hand, edition) for hand in now.hands] for now in positions])
    power = curves.sum(axis=-1) / 6

    rolls = np.where(final, is_due, 1)[..., None] * curves
    standing = np.maximum(rolls, has_king[..., None] * (marks[..., None] >= _PLACES))
    showdown = _showdown(standing, 20 * queen + 10 * has_king - np.where(final, place, next_place))
    to_beat = np.clip(marks + 1 - queen, 0, len(STRENGTHS) - 1).astype(int)
    beats = np.take_along_axis(rolls, to_beat[..., None], -1)[..., 0] * claimed
    buys = is_due * (1 - final)
    # Cards still to be bought make the showdown less sure than it looks.
    guess = np.where(
        claimed, np.log(showdown + np.where(final, 1e-4, 0.02)), 0.7 * (power + 0.7 * buys)
    )
    stock = np.array([copies(HELD[at], players) for at in _SCARCE])
    offered = (cards[..., _SCARCE].sum(1, keepdims=True) < stock) & (cards[..., _SCARCE] == 0)
    groups = [curves[..., 6 * size] for size in range(1, 8)]
    facts = [
        *cards.transpose(2, 0, 1),
        *offered.transpose(2, 0, 1),
        *groups,
        *(group * buys * ~claimed for group in groups[2:5]),
        power / 3,
        power - of_others(power, 1),
        dice / 6,
        cards[..., _CHANGERS].sum(-1) / 2,
        buys,
        buys * claimed,
        wait == 0,
        wait / players,
        next_place / players,
        next_place == 0,
        has_king,
        claimed,
        final,
        claimed * (marks / 6 - power),
        beats,
        showdown,
        2 / players,
        edition == "english",
    ]
    return Inputs(guess, features(guess.shape, facts))
