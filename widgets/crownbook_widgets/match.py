"""A game in progress: every position so far, and the source of its dice."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from random import Random, SystemRandom
from typing import Any, NamedTuple

from crownbook_engine import CHANCE
from crownbook_engine.protocol import Move, State, View
from crownbook_engine.words import listed

from .board import Board
from .markup import whose

Script = Callable[[State, int], Move | None]
"""Gives the outcome of a match's nth chance event, or ``None`` when the script has run out."""

_LOG_LINES = 300


def deal(state: State, rng: Random) -> State:
    """Settle the chance that comes before anyone's move."""
    while state.to_move is CHANCE:
        state = state.play(state.sample(rng))
    return state


@dataclass(frozen=True)
class Step:
    """A position, with the ``move`` that led to it and the number of ``draws`` from chance.

    A move ``follows`` if it came from the same touch as the move before it. ``turns`` counts
    the times that the move has passed from one player to another.
    """

    state: State
    board: Board[Any]
    move: Move | None = None
    draws: int = 0
    log: tuple[str, ...] = ()
    follows: bool = False
    turns: int = 0


class TakeBack(NamedTuple):
    """A return to step ``at``, which takes back a move by ``seat`` and all that came after it.

    It is ``informed`` if that showed something: a roll, a card, a vote, or a bot's reply.
    ``consent`` lists the people who must agree.
    """

    at: int
    seat: int
    informed: bool
    consent: tuple[int, ...]

    @property
    def is_practice(self) -> bool:
        """Whether it gives an advantage that there is nobody to agree to."""
        return self.informed and not self.consent


class Match:
    """Plays moves, settles chance, and takes moves back.

    Each chance event has its own seed, so taking a roll back and rolling again gives the same
    dice: undo mends a decision but cannot fish for luck. In a ``secret`` game between people,
    a seat's view is shown only from when that person lifts the curtain until it falls again.
    """

    def __init__(
        self,
        state: State,
        board: Board[Any],
        names: Sequence[str],
        *,
        people: Sequence[int] | None = None,
        script: Script | None = None,
        seed: int | None = None,
        secret: bool = False,
    ) -> None:
        self.steps = [Step(state, board)]
        self.names = names
        self.people = range(state.players) if people is None else people
        self._script = script
        self.seed = seed
        self.is_stacked = False
        """Whether the first deal is the page's fixed one, whose unseen part needs a shuffle."""
        self._has_curtain = secret and len(self.people) > 1
        self._holder: int | None = None
        self.taken_back: list[TakeBack] = []
        """The take-backs that belong on the record."""

    @property
    def now(self) -> Step:
        """The present position."""
        return self.steps[-1]

    @property
    def view(self) -> View:
        """The position as the person who has the table sees it."""
        return self.now.state.view(self.watcher)

    @property
    def awaits_person(self) -> bool:
        """Whether a person is to move."""
        return self.now.state.to_move in self.people

    @property
    def curtain(self) -> int | None:
        """The person who must take the table before any more is shown, if there is one."""
        seat = self.now.state.to_move
        if not self._has_curtain or seat is None:
            return None
        if isinstance(seat, int) and seat in self.people:
            return None if seat == self._holder else seat
        return self.people[0] if self._holder is None else None

    def lift_curtain(self) -> None:
        """Hand the table to the person whom it waits for."""
        if self.curtain is not None:
            self._holder = self.curtain
            self.arrange(self.now.board.at_rest())

    def drop_curtain(self) -> None:
        """Take the table from whoever has it. Nobody's view is shown until the next lift."""
        self._holder = None

    @property
    def watcher(self) -> int:
        """The seat whose view is on show."""
        if self._holder is not None:
            return self._holder
        for step in reversed(self.steps if len(self.people) > 1 else ()):
            if isinstance(seat := step.state.to_move, int) and seat in self.people:
                return seat
        return self.people[0] if self.people else 0

    def rng(self, purpose: str) -> Random:
        """Return repeatable randomness. The seed is drawn at first need, not at first drawing."""
        if self.seed is None:
            self.seed = SystemRandom().getrandbits(64)
        return Random(f"{self.seed} {purpose}")

    def arrange(self, board: Board[Any]) -> None:
        """Change how the table lies, without a move."""
        self.steps[-1] = replace(self.now, board=board)

    def play(self, moves: Sequence[Move]) -> None:
        """Play all of the moves, with the chance that follows each; or none, if one is illegal."""
        if moves and self.is_stacked:
            self.steps[0] = replace(self.now, state=self.view.redeal(self.rng("deal")))
            self.is_stacked = False
        mark = len(self.steps)
        try:
            for move in moves:
                self._make(move, follows=len(self.steps) > mark)
        except Exception:
            del self.steps[mark:]
            raise

    def touches(self) -> list[list[str]]:
        """List the seats' moves in words, grouped as they were made. The seed gives the rest."""
        made: list[list[str]] = []
        for before, step in pairwise(self.steps):
            if not step.follows:
                made.append([])
            if before.state.to_move is not CHANCE:
                made[-1].append(str(step.move))
        return made

    def replay(self, touches: Iterable[Sequence[str]], taken_back: Sequence[TakeBack]) -> None:
        """Play what ``touches`` listed, or raise a ``ValueError`` at a move that is not legal."""
        for touch in [(), *touches]:
            for at, words in enumerate(touch):
                move = next((move for move in self.now.state.moves() if str(move) == words), None)
                if move is None:
                    raise ValueError("These moves are not legal.")
                self._make(move, follows=at > 0)
            self.arrange(self.now.board.at_rest())
            for back in taken_back:
                if back.at == len(self.steps) - 1:
                    self.record(back)

    def _make(self, move: Move, *, follows: bool) -> None:
        self._push(move, follows=follows)
        while self.now.state.to_move is CHANCE and (outcome := self._outcome()):
            self._push(outcome, follows=True)

    def _outcome(self) -> Move | None:
        state, draws = self.now.state, self.now.draws
        return self._script(state, draws) if self._script else state.sample(self.rng(f"{draws}"))

    def _push(self, move: Move, *, follows: bool) -> None:
        last, seat = self.now, self.watcher
        state, shown = last.state.play(move), last.state.shown(move)
        before, after = last.state.view(seat), state.view(seat)
        log = last.board.narrate(last.log, shown, before, after, self.names)
        draws = last.draws + (last.state.to_move is CHANCE)
        board = last.board.after(shown, before, after)
        turns = last.turns + (state.to_move != last.state.to_move)
        self.steps.append(Step(state, board, move, draws, log[-_LOG_LINES:], follows, turns))

    def decisions(self) -> list[int]:
        """List the steps at which a person moved."""
        return [at for at, step in enumerate(self.steps[:-1]) if step.state.to_move in self.people]

    def made_from(self, at: int) -> list[Move]:
        """List the moves that one seat made in a row, from a step on."""
        seat, made = self.steps[at].state.to_move, []
        for before, step in pairwise(self.steps[at:]):
            if before.state.to_move != seat or step.move is None:
                break
            made.append(step.move)
        return made

    def _touch_of(self, at: int) -> int:
        while self.steps[at + 1].follows:
            at -= 1
        return at

    def back_to(self, at: int) -> None:
        """Take back the touch that made the move at a step, and all that followed it."""
        del self.steps[self._touch_of(at) + 1 :]
        self.arrange(self.now.board.at_rest())

    def undo(self) -> None:
        """Take back a person's last touch."""
        if decisions := self.decisions():
            self.back_to(decisions[-1])

    def _asker(self) -> int | None:
        """Say who has the table, if that is known."""
        if len(self.people) == 1:
            return self.people[0]
        if self.now.state.to_move is None:
            return None
        return self._holder if self._has_curtain else self.watcher

    def weigh(self, at: int) -> TakeBack:
        """Say what it would take to go back to before the move at a step."""
        at, movers, informed = self._touch_of(at), set(), self.now.state.to_move is None
        for before, step in pairwise(self.steps[at:]):
            assert step.move
            movers.add(before.state.to_move)
            informed |= before.state.to_move not in self.people or before.state.reveals(step.move)
        asker, seat = self._asker(), self.steps[at].state.to_move
        assert isinstance(seat, int)
        consent = (who for who in self.people if who != asker and (informed or who in movers))
        return TakeBack(at, seat, informed, tuple(consent))

    def take_back(self, back: TakeBack) -> None:
        """Go back, with whatever consent it needs already given."""
        self.back_to(back.at)
        earlier = [old for old in self.taken_back if old.at > back.at]
        self.taken_back = [old for old in self.taken_back if old.at <= back.at]
        for each in [*earlier, back]:
            if each.informed or each.consent:
                self.record(each._replace(at=back.at))

    def record(self, back: TakeBack) -> None:
        """Put a take-back on the record, at the present step."""
        self.taken_back.append(back)
        line = _told(back, self.names)
        self.steps[-1] = replace(self.now, log=(*self.now.log, line))

    @property
    def is_practice(self) -> bool:
        """Whether someone has gone back knowing more, with no rival there to agree."""
        return any(back.is_practice for back in self.taken_back)


def _told(back: TakeBack, names: Sequence[str]) -> str:
    words = f"{whose(names[back.seat])} move was taken back"
    words += " after what followed it was seen." if back.informed else "."
    if back.is_practice:
        return f"{words} This is now a practice game."
    return f"{words} {listed([names[seat] for seat in back.consent])} agreed."
