"""A game in progress: every position so far, and the source of its dice."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from random import Random, SystemRandom
from typing import Any

from crownbook_engine import CHANCE
from crownbook_engine.protocol import Move, State, View

from .board import Board

Script = Callable[[State, int], Move | None]
"""Gives the outcome of a match's nth chance event, or ``None`` when the script has run out."""

_LOG_LINES = 300


@dataclass(frozen=True)
class Step:
    """A position, with the ``move`` that led to it and the number of ``draws`` from chance.

    A move ``follows`` if it came from the same touch as the move before it.
    """

    state: State
    board: Board[Any]
    move: Move | None = None
    draws: int = 0
    log: tuple[str, ...] = ()
    follows: bool = False


class Match:
    """Plays moves, settles chance, and takes moves back.

    Each chance event has its own seed, so taking a roll back and rolling again gives the same
    dice: undo mends a decision but cannot fish for luck.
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
    ) -> None:
        self.steps = [Step(state, board)]
        self.names = names
        self.people = range(state.players) if people is None else people
        self._script = script
        self._seed = seed

    @property
    def now(self) -> Step:
        """The present position."""
        return self.steps[-1]

    @property
    def view(self) -> View:
        """The position as the person who has the table sees it."""
        return self.now.state.view(self._watcher())

    @property
    def awaits_person(self) -> bool:
        """Whether a person is to move."""
        return self.now.state.to_move in self.people

    def _watcher(self) -> int:
        for step in reversed(self.steps if len(self.people) > 1 else ()):
            if isinstance(seat := step.state.to_move, int) and seat in self.people:
                return seat
        return self.people[0] if self.people else 0

    def rng(self, purpose: str) -> Random:
        """Return repeatable randomness. The seed is drawn at first need, not at first drawing."""
        if self._seed is None:
            self._seed = SystemRandom().getrandbits(64)
        return Random(f"{self._seed} {purpose}")

    def arrange(self, board: Board[Any]) -> None:
        """Change how the table lies, without a move."""
        self.steps[-1] = replace(self.now, board=board)

    def play(self, moves: Sequence[Move]) -> None:
        """Play all of the moves, with the chance that follows each; or none, if one is illegal."""
        mark = len(self.steps)
        try:
            for move in moves:
                self._push(move, follows=len(self.steps) > mark)
                while self.now.state.to_move is CHANCE and (outcome := self._outcome()):
                    self._push(outcome, follows=True)
        except Exception:
            del self.steps[mark:]
            raise

    def _outcome(self) -> Move | None:
        state, draws = self.now.state, self.now.draws
        return self._script(state, draws) if self._script else state.sample(self.rng(f"{draws}"))

    def _push(self, move: Move, *, follows: bool) -> None:
        last, seat = self.now, self._watcher()
        state = last.state.play(move)
        before, after = last.state.view(seat), state.view(seat)
        log = last.board.narrate(last.log, move, before, after, self.names)
        draws = last.draws + (last.state.to_move is CHANCE)
        board = last.board.after(move, before, after)
        self.steps.append(Step(state, board, move, draws, log[-_LOG_LINES:], follows))

    def decisions(self) -> list[int]:
        """List the steps at which a person moved."""
        return [at for at, step in enumerate(self.steps[:-1]) if step.state.to_move in self.people]

    def back_to(self, at: int) -> None:
        """Take back the touch that made the move at a step, and all that followed it."""
        while self.steps[at + 1].follows:
            at -= 1
        del self.steps[at + 1 :]
        self.arrange(self.now.board.at_rest())

    def undo(self) -> None:
        """Take back a person's last touch."""
        if decisions := self.decisions():
            self.back_to(decisions[-1])
