"""A reader's record at one game: how their games went, their mistakes, and their puzzles."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property
from statistics import fmean
from typing import Any, NamedTuple, Self

from crownbook_engine.core.words import plural

from ..kit.formats import check_version, fingerprint, need, need_list
from ..kit.surface import Surface

FORMAT = 1
MISTAKES_KEPT = 50
_GAMES_KEPT = 200
_SOLVED_KEPT = 500
_DAYS_KEPT = 1000
_LATELY = 10


class Played(NamedTuple):
    """A game that was reviewed. ``when`` is in seconds, and ``accuracy`` -1 if it has none."""

    when: int
    id: str
    won: bool
    accuracy: int


class Mistake(NamedTuple):
    """A ``position`` in which the moves with some ``codes`` cost some tenths of a point."""

    when: int
    cost: int
    position: str
    codes: tuple[str, ...]

    @property
    def id(self) -> str:
        """A short name for its position."""
        return fingerprint(self.position)


class Solved(NamedTuple):
    """A puzzle or a mistake that was solved, by its position's ``id``."""

    when: int
    id: str


def _latest(entries: Iterable[Any], most: int) -> tuple[Any, ...]:
    """Keep the last of each id, and then the last few. Every tab comes to the same."""
    return tuple(sorted({entry.id: entry for entry in sorted(entries)}.values())[-most:])


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise ValueError("It is damaged: one of its days cannot be read.") from None


@dataclass(frozen=True)
class Record:
    """``days`` are those whose puzzle was solved. Records pool with ``|``, in any order."""

    games: tuple[Played, ...] = ()
    mistakes: tuple[Mistake, ...] = ()
    solved: tuple[Solved, ...] = ()
    days: tuple[date, ...] = ()

    def __or__(self, other: Self) -> "Record":
        solved = _latest(self.solved + other.solved, _SOLVED_KEPT)
        mended = {each.id: each.when for each in solved}
        due = (m for m in self.mistakes + other.mistakes if m.when > mended.get(m.id, -1))
        return Record(
            _latest(self.games + other.games, _GAMES_KEPT),
            _latest(due, MISTAKES_KEPT),
            solved,
            tuple(sorted({*self.days, *other.days})[-_DAYS_KEPT:]),
        )

    @classmethod
    def read(cls, data: object) -> Self:
        """Read what ``data`` wrote, or raise a ``ValueError``."""
        check_version(need(data, "format", int), FORMAT)
        games, mistakes, solved = (
            need_list(data, k, dict) for k in ("games", "mistakes", "solved")
        )
        return cls(
            tuple(
                Played(
                    need(game, "when", int),
                    need(game, "id", str),
                    need(game, "won", bool),
                    min(100, need(game, "accuracy", int)),
                )
                for game in games
            ),
            tuple(
                Mistake(
                    need(each, "when", int),
                    need(each, "cost", int),
                    need(each, "position", str),
                    tuple(need_list(each, "codes", str)),
                )
                for each in mistakes
            ),
            tuple(Solved(need(each, "when", int), need(each, "id", str)) for each in solved),
            tuple(map(_day, need_list(data, "days", str))),
        )

    @cached_property
    def data(self) -> dict[str, object]:
        """The record as plain data."""
        return {
            "format": FORMAT,
            "games": [game._asdict() for game in self.games],
            "mistakes": [m._asdict() | {"codes": list(m.codes)} for m in self.mistakes],
            "solved": [each._asdict() for each in self.solved],
            "days": [day.isoformat() for day in self.days],
        }

    def game(self, name: str) -> Played | None:
        """Find a game by its id."""
        return next((game for game in self.games if game.id == name), None)

    def streak(self, today: date) -> int:
        """Count the days in a row whose puzzle was solved. Today's may be still to come."""
        days, length = set(self.days), 0
        last = today if today in days else today - timedelta(1)
        while last - timedelta(length) in days:
            length += 1
        return length

    def standing(self) -> str:
        """Sum the latest games up, once there are several."""
        games = self.games[-_LATELY:]
        marks = [game.accuracy for game in games if game.accuracy >= 0]
        if len(marks) < 2:
            return ""
        won = f"you won {sum(game.won for game in games)}"
        return f"Of your last {plural(len(games), 'game')} {won}, at {fmean(marks):.0f}% accuracy."


class KeptRecord:
    """Pools a widget's record with the browser's, so that no tab loses another's entries."""

    def __init__(self, host: Surface, game: str, *, is_saved: bool) -> None:
        self.now = Record()
        if is_saved:
            host.storage.keep(f"{game}-record", "Your record", self._restore, self._save)

    def _save(self) -> object:
        return None if self.now == Record() else self.now.data

    def _restore(self, data: object) -> None:
        if data is not None:
            self.now |= Record.read(data)

    def add(self, entries: Record) -> None:
        """Take some entries in."""
        self.now |= entries
