"""Measure bots against each other over many games."""

from collections.abc import Sequence
from random import Random
from time import monotonic
from typing import Any, NamedTuple

from ..analysis.probability import Probability, percent
from ..core.players import BotError, Player, read_player
from ..core.progress import draw_progress
from ..core.protocol import CHANCE, Bot, State
from ..core.reading import native, quote
from ..core.registry import find_game, new_game
from ..core.words import plural

MOST_GAMES = 1_000_000
_MOST_MOVES = 200_000
_REDRAW = 0.2


class DuelResult(NamedTuple):
    """Each entrant's share of the wins, in the order given. A shared win is split."""

    names: tuple[str, ...]
    shares: tuple[float, ...]
    games: int

    @property
    def share(self) -> float:
        """The first entrant's share."""
        return self.shares[0]

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for that share."""
        estimate = Probability.estimate(self.share * self.games, self.games)
        return estimate.low, estimate.high

    def __repr__(self) -> str:
        low, high = map(percent, self.interval)
        won = f"{percent(self.share)} of {plural(self.games, 'game')}"
        return f"{self.names[0]} won {won} (95% interval {low} to {high})"


def _play(state: State, bots: Sequence[Bot[Any]], seed: str) -> State:
    # Apart from the dice, so that a bot cannot change them by how much randomness it draws.
    luck, rngs = Random(seed), [Random(f"{seed} {seat}") for seat in range(len(bots))]
    for _ in range(_MOST_MOVES):
        if (seat := state.to_move) is None:
            return state
        if seat is CHANCE:
            state = state.play(state.sample(luck))
            continue
        try:
            state = state.play(bots[seat].choose(state.view(seat), rngs[seat]))
        except BotError as error:
            error.add_note(f"The position was {state.to_text()}")
            raise
    raise ValueError(f"These bots did not finish a game in {_MOST_MOVES:,} moves.")


def duel(
    game: str,
    entrants: Sequence[Player],
    games: int = 200,
    seed: int = 0,
    *,
    progress: bool = True,
    **options: object,
) -> DuelResult:
    """Play some games between bots, and measure the first one's share of the wins.

    >>> duel("crypt", ["casual", "random"], games=20, progress=False).share > 0.5
    True

    Args:
        game: a game's id or title. Its options are further keywords.
        entrants: one for each seat: a level, or a function ``(view, rng) -> move``. Seats rotate.
        games: how many to play.
        seed: the same seed gives the same games.
        progress: whether to draw a bar on standard error.
        **options: as for ``new_game``.
    """
    entry, games, seed = find_game(game), native(games), native(seed)
    if type(games) is not int or not 1 <= games <= MOST_GAMES:
        raise ValueError(f"A duel has 1 to {MOST_GAMES:,} games, not {quote(games)}.")
    if not isinstance(entrants, list | tuple):
        raise ValueError(f"Give the entrants as a list, one for each seat, not {quote(entrants)}.")
    start, players = new_game(game, len(entrants), **options), len(entrants)
    names, bots = zip(*(read_player(entry, player) for player in entrants), strict=True)
    wins, drawn_at = [0.0] * players, monotonic()
    for played in range(1, games + 1):
        order = [(seat + played - 1) % players for seat in range(players)]
        winners = _play(start, [bots[at] for at in order], f"{seed} {played}").winners
        for seat in winners:
            wins[order[seat]] += 1 / len(winners)
        if progress and (played == games or monotonic() - drawn_at > _REDRAW):
            draw_progress(played, games, "games")
            drawn_at = monotonic()
    return DuelResult(names, tuple(min(1.0, won / games) for won in wins), games)
