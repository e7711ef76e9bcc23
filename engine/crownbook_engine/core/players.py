"""Who may play a seat: one of a game's bots, by its level, or a function of the user's own."""

from collections.abc import Callable
from random import Random
from typing import Any

from .protocol import Bot, Move, RandomBot, View
from .reading import Vocabulary, quote
from .registry import Game
from .work import Work

Player = str | Bot[Any] | Callable[[Any, Random], Move]


class BotError(ValueError):
    """A user's bot raised an error, or chose something that is not a legal move."""


class GentleBot(Bot[View]):
    """A first opponent: another bot, who now and then makes any legal move instead."""

    LAPSES = 0.3

    def __init__(self, usual: Bot[Any]) -> None:
        self._usual = usual

    def think(self, view: View, rng: Random) -> Work[Move]:
        return (RandomBot() if rng.random() < self.LAPSES else self._usual).think(view, rng)


class OwnBot(Bot[View]):
    """A function ``(view, rng) -> move``. It may give the move's code instead."""

    def __init__(self, choose: Callable[[Any, Random], object], name: str) -> None:
        self._choose, self.name = choose, name

    def think(self, view: View, rng: Random) -> Work[Move]:
        yield
        try:
            chosen = self._choose(view, rng)
        except Exception as error:
            raise BotError(f"{self.name} raised {type(error).__name__}: {error}") from error
        for move in view.moves() if isinstance(chosen, Move | str) else ():
            if chosen in (move, move.code):
                return move
        shown = f"“{chosen}”" if isinstance(chosen, Move) else quote(chosen)
        raise BotError(f"{self.name} chose {shown}, which is not one of view.moves().")


def read_player(game: Game, player: object, *others: str) -> tuple[str, Bot[Any] | None]:
    """Give a player's name and its bot. ``others`` are further names that have no bot."""
    if isinstance(player, str):
        level = Vocabulary("player", dict.fromkeys([*others, *game.bots], ())).read(player)
        return level, game.bots.get(level)
    for level, bot in game.bots.items():
        if player is bot:
            return level, bot
    choose = getattr(player, "choose", player)
    if not callable(choose):
        kinds = ", ".join(map(repr, [*others, *game.bots]))
        raise ValueError(f"A player is {kinds} or a function (view, rng), not {quote(player)}.")
    name = getattr(player, "__name__", type(player).__name__).replace("<lambda>", "Your bot")
    return name, OwnBot(choose, name)
