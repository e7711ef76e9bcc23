"""A game in progress: every position so far, the source of its dice, its bots, and undo."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from random import Random, SystemRandom
from typing import Any, NamedTuple

from ..core.events import Event
from ..core.protocol import CHANCE, Bot, Move, S, State
from ..core.registry import Game
from ..core.work import Work

Script = Callable[[State, int], Move | None]
"""Gives the outcome of a match's nth chance event, or ``None`` when the script has run out."""

TAKEN_BACK = "taken_back"
"""The kind of event that records a take-back, in any game."""


def deal(state: S, rng: Random) -> S:
    """Settle the chance that comes before anyone's move."""
    while state.to_move is CHANCE:
        state = state.play(state.sample(rng))
    return state


@dataclass(frozen=True)
class Step:
    """A position, with the ``move`` that led to it and the number of ``draws`` from chance.

    A move ``follows`` if it came from the same touch as the move before it. ``turns`` counts
    the times that the move has passed from one player to another. A seat's move has its ``code``.
    """

    state: State
    move: Move | None = None
    events: Sequence[Event] = ()
    draws: int = 0
    follows: bool = False
    turns: int = 0
    code: str = ""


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
    """The authority on one game. Each ``Screen`` presents it to some of its people.

    Each chance event has its own seed, so taking a roll back and rolling again gives the same
    dice: undo mends a decision but cannot fish for luck. By default a person has every seat
    that no bot has.
    """

    def __init__(
        self,
        game: Game,
        state: State,
        *,
        bots: Mapping[int, Bot[Any]] | None = None,
        people: Sequence[int] | None = None,
        script: Script | None = None,
        seed: int | None = None,
    ) -> None:
        self.game, self.steps, self.bots = game, [Step(state)], bots or {}
        self.people = people or [seat for seat in range(state.players) if seat not in self.bots]
        self._script, self.seed = script, seed
        self.is_stacked = False
        """Whether the first deal is a page's fixed one, whose unseen part needs a shuffle."""
        self.taken_back: list[TakeBack] = []
        """The take-backs that belong on the record."""
        self.request: TakeBack | None = None
        """A take-back that is ``waiting`` for some people to agree. Nobody moves meanwhile."""
        self.waiting: list[int] = []

    @property
    def now(self) -> Step:
        """The present position."""
        return self.steps[-1]

    @property
    def is_over(self) -> bool:
        """Whether the game has ended."""
        return self.now.state.to_move is None

    @property
    def is_practice(self) -> bool:
        """Whether someone has gone back knowing more, with no rival there to agree."""
        return any(back.is_practice for back in self.taken_back)

    def rng(self, purpose: str) -> Random:
        """Return repeatable randomness. The seed is drawn at first need, not at first drawing."""
        if self.seed is None:
            self.seed = SystemRandom().getrandbits(64)
        return Random(f"{self.seed} {purpose}")

    def events(
        self, seat: int | None, start: int = 0, end: int | None = None, *, take_backs: bool = True
    ) -> list[Event]:
        """List what led to a run of steps, as one seat saw it or, with ``None``, as all did."""
        found: list[Event] = []
        for at, step in enumerate(self.steps[start:end], start):
            found += (event.masked(seat) for event in step.events)
            backs = (back for back in self.taken_back if take_backs and back.at == at)
            found += (Event(TAKEN_BACK, back.seat, facts={"back": back}) for back in backs)
        return found

    def think(self) -> Work[Move]:
        """Ask the bot that is to move for its choice. It sees its own view alone."""
        state = self.now.state
        assert isinstance(state.to_move, int)
        bot, view = self.bots[state.to_move], state.view(state.to_move)
        return bot.think(view, self.rng(f"bot {len(self.steps)}"))

    def play(self, moves: Sequence[Move]) -> None:
        """Play all of the moves, with the chance that follows each; or none, if one is illegal."""
        if self.request:
            raise ValueError("A request to take a move back must be answered first.")
        if moves and self.is_stacked:
            seen = self.now.state.view(min(self.people, default=0))
            self.steps[0], self.is_stacked = Step(seen.redeal(self.rng("deal"))), False
        mark = len(self.steps)
        try:
            for move in moves:
                self._make(move, follows=len(self.steps) > mark)
        except Exception:
            del self.steps[mark:]
            raise

    def _make(self, move: Move, *, follows: bool) -> None:
        self._push(move, follows=follows)
        while self.now.state.to_move is CHANCE and (outcome := self._outcome()):
            self._push(outcome, follows=True)

    def _outcome(self) -> Move | None:
        state, draws = self.now.state, self.now.draws
        return self._script(state, draws) if self._script else state.sample(self.rng(f"{draws}"))

    def _push(self, move: Move, *, follows: bool) -> None:
        last, state = self.now, self.now.state.play(move)
        draws = last.draws + (last.state.to_move is CHANCE)
        turns = last.turns + (state.to_move != last.state.to_move)
        code = "" if last.state.to_move is CHANCE else move.code
        self.steps.append(Step(state, move, last.state.events(move), draws, follows, turns, code))

    def codes(self) -> list[list[str]]:
        """List the seats' moves, grouped as they were made. The seed gives the rest."""
        made: list[list[str]] = []
        for step in self.steps[1:]:
            if not step.follows:
                made.append([])
            if step.code:
                made[-1].append(step.code)
        return made

    def replay(
        self,
        touches: Iterable[Iterable[str]],
        read: Callable[[State, str], Sequence[Move]] = lambda state, code: [state.move(code)],
    ) -> None:
        """Play what ``codes`` listed, or raise a ``ValueError`` at a move that is not legal."""
        for touch in touches:
            mark = len(self.steps)
            for code in touch:
                if not (moves := read(self.now.state, code)):
                    raise ValueError("These moves are not legal.")
                for move in moves:
                    self._make(move, follows=len(self.steps) > mark)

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

    def touch_of(self, at: int) -> int:
        """Find the step at which the touch began that made the move at a step."""
        while self.steps[at + 1].follows:
            at -= 1
        return at

    def back_to(self, at: int) -> None:
        """Take back the touch that made the move at a step, unasked and off the record."""
        del self.steps[self.touch_of(at) + 1 :]

    def undo(self) -> None:
        """Take back a person's last touch in that way."""
        if decisions := self.decisions():
            self.back_to(decisions[-1])

    def ask_back(self, at: int, asker: int | None) -> None:
        """Go back to before the move at a step, once all whom that concerns have agreed."""
        at, movers, informed = self.touch_of(at), set(), self.is_over
        for before, step in pairwise(self.steps[at:]):
            movers.add(mover := before.state.to_move)
            informed |= mover not in self.people or any(event.reveals for event in step.events)
        seat = self.steps[at].state.to_move
        assert isinstance(seat, int)
        self.waiting = [who for who in self.people if who != asker and (informed or who in movers)]
        self.request = TakeBack(at, seat, informed, tuple(self.waiting))
        self.agree(asker)

    def agree(self, seat: int | None) -> None:
        """Give one person's consent."""
        self.waiting = [who for who in self.waiting if who != seat]
        if self.waiting or not (back := self.request):
            return
        self.request = None
        self.back_to(back.at)
        backs = [*self.taken_back, back] if back.informed or back.consent else self.taken_back
        self.taken_back = [old._replace(at=min(old.at, back.at)) for old in backs]

    def play_on(self) -> None:
        """Turn the request down."""
        self.request, self.waiting = None, []
