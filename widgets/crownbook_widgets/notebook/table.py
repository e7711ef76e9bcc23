"""A table in the user's own notebook."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

import traitlets

from crownbook_engine import CHANCE, new_game
from crownbook_engine.core.players import OwnBot, Player, read_player
from crownbook_engine.core.protocol import Move, State
from crownbook_engine.core.reading import Vocabulary, native, quote
from crownbook_engine.play.match import Step

from ..kit.surface import log
from ..play.equipment import Equipment
from ..play.seating import PERSON, Seating
from ..play.table import TableShell
from ..teach.puzzles import Puzzles
from .arguments import equipment_of, read_seed, read_state

_ARGUMENTS = ("seats", "position", "seed", "save", "players")


def _resized(seating: Seating, players: int) -> Seating:
    seats = (*seating.seats, *["casual"] * players)[:players]
    return replace(seating, seats=seats, first=min(seating.first, players - 1))


def _seated(equipment: Equipment, players: object) -> Seating:
    if not isinstance(players, list | tuple):
        raise ValueError(f"Give seats as a list, like ['person', 'strong'], not {quote(players)}.")
    game, seats, own = equipment.game, [], dict[str, Any]()
    given: dict[int, str] = {}
    for player in players:
        name, bot = read_player(game, player, PERSON)
        if isinstance(bot, OwnBot):
            while id(player) not in given and name in (PERSON, *game.bots, *own):
                name += "′"
            own[name := given.setdefault(id(player), name)] = bot
        seats.append(name)
    return replace(equipment.seating(), seats=tuple(seats), own=own)


def _with_options(seating: Seating, options: dict[str, Any]) -> Seating:
    """Show options in the panel for a new game, if it offers them all; or else fix them."""
    seating = replace(seating, lots="first" not in options, first=options.pop("first", 0))
    offered = {v.key: list(v.values) for v in seating.variants if len(seating.seats) in v.players}
    if any(value not in offered.get(key, ()) for key, value in options.items()):
        return replace(seating, variants=(), fixed=options)
    variants = (
        v._replace(chosen=offered[v.key].index(options[v.key])) if v.key in options else v
        for v in seating.variants
    )
    return replace(seating, variants=tuple(variants))


class Table(TableShell):
    """Any of the games, to play by touch or from Python.

    ``state`` and ``last_move`` are traits to observe. They stay on the Python side, so no secret
    reaches the page. Set ``state`` to show another position.

    Args:
        game: a game's id or title.
        seats: for each seat, ``"person"``, a bot's level, or a function ``(view, rng) -> move``.
        position: a state or its text, to start from.
        seed: gives the same cards and dice every time.
        save: whether this is the book's own table, whose game the browser keeps.
        **options: ``players``, and the game's options as for ``new_game``.
    """

    state: Any = traitlets.Any()
    last_move: Any = traitlets.Any(read_only=True)

    def __init__(
        self,
        game: str,
        seats: Sequence[Player] | None = None,
        position: State | str | None = None,
        seed: int | None = None,
        *,
        save: bool = False,
        **options: object,
    ) -> None:
        self._equipment = equipment = equipment_of(game)
        keywords = dict.fromkeys([*equipment.game.options, *_ARGUMENTS], ())
        known = Vocabulary(f"option of {equipment.game.title}", keywords)
        options = {known.read(name): native(value) for name, value in options.items()}
        if misspelt := set(options) & set(_ARGUMENTS) - {"players"}:
            raise ValueError(f"Write that argument as {misspelt.pop()!r}.")
        seating = equipment.seating() if seats is None else _seated(equipment, seats)
        start = None if position is None else read_state(equipment.game, position)
        players: Any = options.pop("players", start.players if start else len(seating.seats))
        new_game(game, players, **options)
        if start and options:
            raise ValueError(f"A position has its options already, so leave out {min(options)!r}.")
        for what, number in (
            ("seats", seats and len(seats)),
            ("position", start and start.players),
        ):
            if number and number != players:
                raise ValueError(f"The {what} must be for {players} players, not for {number}.")
        self._reported: list[Step] = []
        self._is_reporting = False
        if any(key in options for edition in equipment.editions for key in edition.options):
            equipment = equipment._replace(editions=())
        seating = _with_options(_resized(seating, players), options)
        super().__init__(equipment, seating, read_seed(seed), start, is_saved=save)
        if not save:
            self.area.folder = None
            self.show()

    @cached_property
    def puzzles(self) -> Puzzles:
        """A widget that offers the costliest moves of each finished game as puzzles, and more."""
        puzzles = Puzzles(self._equipment, is_saved=self._is_saved)
        self.replay.reviewer.offer = puzzles.take
        if self.record.now.mistakes:
            puzzles.take(self.record.now)
        return puzzles

    def play(self, move: Move | str) -> None:
        """Make a move, or the one with this code, for the seat to move, and settle any roll.

        Bots reply as the page ticks; ``settle()`` has them reply at once.

        Raises:
            IllegalMove: with the game unchanged.
        """
        state = self.match.now.state
        move = state.move(move) if isinstance(move, str) else move
        state.play(move)
        with self.reacting():
            self.area.interrupt()
            self.match.play_on()
            self.area.arrange(self.area.board.at_rest())
            self.area.play([move], self.moved)

    @traitlets.validate("state")
    def _read_state(self, proposal: Any) -> State:
        return read_state(self.game, proposal["value"])

    @traitlets.observe("state")
    def _show_state(self, change: Any) -> None:
        if change.new is not self._reported[-1].state:
            with self.reacting():
                self.saves.begin_anew(is_blank=len(self.match.steps) == 1)
                self.open_at(_resized(self.seating, change.new.players), change.new)

    def show(self) -> None:
        super().show()
        if self._is_reporting:
            return
        self._is_reporting = True
        try:
            while not self._reported or self._reported[-1] is not self.match.now:
                self._report()
        except Exception as error:  # noqa: BLE001 (it is the user's, and must not end their game)
            log.warning("An observer of a table failed", exc_info=True)
            self.warning = f"An observer of this table raised {type(error).__name__}: {error}"
            super().show()
        finally:
            self._is_reporting = False

    def _report(self) -> None:
        """Tell observers of the next seat's move, with the roll after it, or another change."""
        steps, at = self.match.steps, len(self._reported)
        is_onward = 0 < at < len(steps) and steps[at - 1].state is self._reported[-1].state
        at = at if is_onward else len(steps) - 1
        while steps[at].state.to_move is CHANCE and steps[at + 1 :]:
            at += 1
        self._reported, old = steps[: at + 1], self.last_move
        made = (n for n in range(at, 0, -1) if steps[n - 1].state.to_move is not CHANCE)
        move = steps[next(made, 0)].move
        with self.hold_trait_notifications():
            self.set_trait("last_move", move)
            self.state = steps[at].state
        if is_onward and move == old:  # traitlets passes over a repeat, but this is a new move
            change = {"name": "last_move", "old": old, "new": move, "owner": self, "type": "change"}
            self.notify_change(traitlets.Bunch(change))

    def __repr__(self) -> str:
        return f"Table({self.game.id!r}, seats={list(self.seating.seats)})"
