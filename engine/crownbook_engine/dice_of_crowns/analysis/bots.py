"""The three bots, and games played out between them."""

from collections.abc import Sequence
from random import Random
from typing import Any

from ...core.protocol import CHANCE, Bot, Move, RandomBot
from ...core.reading import Vocabulary, quote
from ...core.words import agree
from ...core.work import Work
from ..arrange import whole
from ..model.state import AnyState, CrownsView
from .adviser import rank_moves
from .casual import CasualBot, ThumbBot

MOST_GAMES = 1_000_000


class StrongBot(Bot[CrownsView]):
    """Plays the adviser's first choice, which is perfect in the solved games."""

    def think(self, view: CrownsView, rng: Random) -> Work[Move]:
        yield
        if len(moves := view.moves()) == 1:
            return moves[0]
        return (yield from rank_moves(view.state)).best.move


BOTS: dict[str, Bot[Any]] = {"random": RandomBot(), "casual": CasualBot(), "strong": StrongBot()}
_PLAYERS: dict[str, Bot[Any]] = BOTS | {"thumb": ThumbBot()}
_LEVELS = Vocabulary("level", dict.fromkeys(_PLAYERS, ()))


def trials(
    state: AnyState, levels: Sequence[str] | str, number: int, rng: Random
) -> Work[list[tuple[int, ...]]]:
    """Play games out through the rules, with a level or ``thumb`` for each seat or for all.

    Returns:
        Each game's ``winners``, which are ``()`` for a lost solo game.
    """
    names = [levels] * state.players if isinstance(levels, str) else levels
    if len(names) != state.players:
        seats = agree(state.players, "the one seat", f"each of the {state.players} seats")
        raise ValueError(f"Give a level for {seats}, not {quote(levels)}.")
    bots = [_PLAYERS[_LEVELS.read(name)] for name in names]
    results = []
    for _ in range(whole(number, "The number of games", MOST_GAMES, 1)):
        now = state
        while (seat := now.to_move) is not None:
            if seat is CHANCE:
                now = now.play(now.sample(rng))
            else:
                now = now.play((yield from bots[seat].think(now.view(seat), rng)))
        results.append(now.winners)
        yield
    return results
