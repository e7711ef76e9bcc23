"""The games that exist, and the functions that reach them by id or by text."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import Any

from .events import Event
from .protocol import Bot, Move, State
from .reading import Vocabulary, native, quote
from .rulebook import Rulebook
from .words import Names
from .work import Work

GAMES = ("to_court_the_king", "dice_of_crowns", "king_me", "crypt", "courtisans")
MAX_TEXT = 2000
_FEWEST: Any = object()


@dataclass(frozen=True)
class Game:
    """A game's entry in the registry.

    ``options`` lists the values of each keyword that ``start`` takes beside ``players``.
    Position texts open with ``tag`` and a version; ``readers`` has one reader per version.
    ``adviser`` is an ``analysis.advice.Adviser``, and ``evaluator`` an
    ``analysis.evaluator.Evaluator``. ``tell`` makes an event's line of the log, if it has one.
    ``report`` lists a view's ``analysis.report.Odds``.
    ``format_1`` finds the moves that a save of that format meant by some words.
    ``secrets`` names what a whole position gives away; an open game has none.
    """

    id: str
    title: str
    players: range
    options: Mapping[str, Sequence[object]]
    start: Callable[..., State]
    tag: str
    readers: Mapping[int, Callable[[str], State]]
    rulebook: Rulebook
    bots: Mapping[str, Bot[Any]]
    adviser: Any
    evaluator: Any
    tell: Callable[[Event, Names], str]
    report: Callable[[Any], Work[list[Any]]]
    format_1: Callable[[State, str], Sequence[Move]] = lambda state, words: ()
    secrets: str = ""

    @property
    def fewest(self) -> int:
        """The smallest table at which there is a rival."""
        return max(2, self.players[0])


class _Registry(Mapping[str, Game]):
    """Imports each game at first need, so that a page loads its own game alone."""

    def __getitem__(self, name: str) -> Game:
        if name not in GAMES:
            raise KeyError(name)
        game: Game = import_module(f"crownbook_engine.{name}.game").GAME
        return game

    def __iter__(self) -> Iterator[str]:
        return iter(GAMES)

    def __len__(self) -> int:
        return len(GAMES)


REGISTRY = _Registry()


def find_game(name: str) -> Game:
    """Return a game's entry, by id or title."""
    if name not in GAMES:
        name = Vocabulary("game", {game.id: (game.title,) for game in REGISTRY.values()}).read(name)
    return REGISTRY[name]


def new_game(game: str, players: int = _FEWEST, **options: object) -> State:
    """Set up a game, by default for two players or its fewest. Its variants are keyword options.

    Raises:
        ValueError: for an unknown game or option, or a number of players that it cannot seat.
    """
    entry = find_game(game)
    players = entry.fewest if players is _FEWEST else native(players)
    if type(players) is not int or players not in entry.players:
        seats = f"{entry.players[0]} to {entry.players[-1]}"
        raise ValueError(f"{entry.title} is for {seats} players, not {quote(players)}.")
    known = Vocabulary(f"option of {entry.title}", dict.fromkeys(entry.options, ()))
    chosen = {known.read(name): native(value) for name, value in options.items()}
    return entry.start(players, **chosen)


def from_text(text: str) -> State:
    """Read a position that ``State.to_text`` wrote, in this release or an earlier one.

    Raises:
        ValueError: for text that is damaged, too long, impossible, or from a newer release.
    """
    return read_position(text, REGISTRY.values())


def read_position(text: object, games: Collection[Game]) -> State:
    """Read the text of a position in one of some games."""
    if not isinstance(text, str):
        raise ValueError(f"A position is text, not {quote(text)}.")
    if len(text) > MAX_TEXT:
        raise ValueError(f"A position has at most {MAX_TEXT} characters; this has {len(text)}.")
    match = re.fullmatch(r"([a-z]+)([0-9]{1,3})\.(.*)", text.strip("\ufeff \t\r\n").lower())
    game = next((g for g in games if match and g.tag == match[1]), None)
    if match is None or game is None:
        tags = " or ".join(f"'{g.tag}{version}.'" for g in games for version in g.readers)
        raise ValueError(f"{quote(text)} is not a position: a position starts with {tags}")
    version = int(match[2])
    if version not in game.readers:
        raise ValueError(
            f"This {game.title} position has format {version}, but this release reads up to "
            f"format {max(game.readers)}. Open it in a newer Crownbook."
        )
    return game.readers[version](match[3])


def bot(game: str, level: str) -> Bot[Any]:
    """Return a game's ``random``, ``casual`` or ``strong`` bot."""
    bots = find_game(game).bots
    return bots[Vocabulary("level", dict.fromkeys(bots, ())).read(level)]


def game_of(state: State) -> Game:
    """Find the game that a state belongs to."""
    return find_game(type(state).__module__.split(".")[1])
