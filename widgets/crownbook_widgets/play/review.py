"""The part of a table that goes over each finished game, unasked, and notes its mistakes."""

from collections.abc import Callable
from random import Random
from time import time
from typing import NamedTuple

from crownbook_engine.play.grader import Grader
from crownbook_engine.play.match import Match
from crownbook_engine.play.review import Decision, Review, review

from ..kit.formats import fingerprint
from ..kit.scheduler import Job
from ..kit.surface import Surface
from .record import KeptRecord, Mistake, Played, Record

MISTAKES_A_GAME = 3
_REMEMBERED = 6


def game_id(position: str, seed: str) -> str:
    """Name a finished game, from its last position and its seed as a save has them."""
    return fingerprint([position, seed])


def id_of(match: Match) -> str:
    """Name a finished match in that way."""
    return game_id(match.now.state.to_text(), "" if match.seed is None else str(match.seed))


class _Task(NamedTuple):
    match: Match
    grader: Grader
    seat: int


def _mistake(match: Match, seat: int, slip: Decision, when: int) -> Mistake:
    """Note a slip. What the seat did not know is dealt afresh, so no secret is kept with it."""
    state = match.steps[slip.at].state.view(seat).redeal(Random(0))
    made = match.made_from(slip.at)[: slip.appraisal.moves]
    return Mistake(when, round(1000 * slip.cost), state.to_text(), tuple(m.code for m in made))


class Reviewer:
    """Its work outlasts the game on the table, so that playing again at once loses no mistake.

    It adds to the ``record``, and hands that to ``offer``, if set.
    """

    def __init__(self, host: Surface, record: KeptRecord, on_done: Callable[[], None]) -> None:
        self._host, self.record, self._on_done = host, record, on_done
        self.offer: Callable[[Record], None] | None = None
        self.progress = 0.0
        self._waiting: dict[tuple[str, int], _Task] = {}
        self._done: dict[tuple[str, int], Review] = {}

    def found(self, game: str, seat: int) -> Review | None:
        """Give a review, if it is ready."""
        return self._done.get((game, seat))

    def ask(self, match: Match, grader: Grader, seat: int) -> None:
        """Go over one seat's game, before any other that is waiting."""
        key = id_of(match), seat
        if key not in self._done and key != next(iter(self._waiting), None):
            self._waiting.pop(key, None)
            self._waiting = {key: _Task(match, grader, seat)} | self._waiting
            self._host.jobs.stop("review")
        self.carry_on()

    def carry_on(self) -> None:
        """Take up whatever is waiting, unless that game has been taken back since."""
        self._waiting = {
            key: task
            for key, task in self._waiting.items()
            if task.match.is_over and id_of(task.match) == key[0]
        }
        if self._waiting and not self._host.jobs.is_running("review"):
            self._host.jobs.start("review", self._work)

    def _show_progress(self, share: float) -> None:
        self.progress = share
        self._host.changed()

    def _work(self) -> Job:
        while self._waiting:
            key, (match, grader, seat) = next(iter(self._waiting.items()))
            self.progress = 0.0
            done = yield from review(match, seat, grader, self._show_progress)
            del self._waiting[key]
            self._done = dict([*self._done.items(), (key, done)][-_REMEMBERED:])
            if seat in match.people and done.decisions:
                self._note(match, key[0], done)
            self._on_done()

    def _note(self, match: Match, game: str, done: Review) -> None:
        """Add to the record. A game that is opened again brings no solved mistake back."""
        record, when = self.record.now, int(time())
        if record.game(game):
            return
        costliest = sorted(done.slips, key=lambda slip: -slip.cost)[:MISTAKES_A_GAME]
        mistakes = [_mistake(match, done.seat, slip, when) for slip in costliest]
        accuracy = -1 if done.accuracy is None else int(100 * done.accuracy)
        games = [Played(when, game, done.result > 0, accuracy)]
        if len(match.people) > 1 or match.is_practice:
            known = {each.id for each in record.solved} | {each.id for each in record.mistakes}
            games, mistakes = [], [each for each in mistakes if each.id not in known]
        self.record.add(Record(tuple(games), tuple(mistakes)))
        if self.offer:
            self.offer(self.record.now)
