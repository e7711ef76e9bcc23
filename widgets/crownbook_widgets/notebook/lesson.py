"""A lesson of the user's own."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any

import traitlets

from crownbook_engine.core.protocol import Move, State
from crownbook_engine.core.reading import quote
from crownbook_engine.core.words import Names
from crownbook_engine.core.work import finish

from ..teach import lesson as teach
from ..teach.series import LessonSeries
from .arguments import equipment_of, read_seed, read_state, read_texts


class Lesson(LessonSeries):
    """A position with a task, for the seat to move. ``solved`` is a trait to observe.

    Args:
        game: a game's id or title.
        position: a state or its text.
        task: what the reader is asked to do.
        goal: a test of a state, which any route may meet within the turn. With none, the reader
            must find the coach's best play.
        hints: shown one at a time.
        explanation: shown once it is solved.
        outcomes: the codes of the rolls and deals that are to come, in order.
        seed: settles those that follow, or that no longer fit the reader's moves.
    """

    solved = traitlets.Bool(False, read_only=True)

    def __init__(
        self,
        game: str,
        position: State | str,
        task: str,
        goal: Callable[[Any], object] | None = None,
        hints: str | Sequence[str] = (),
        *,
        explanation: str = "",
        outcomes: str | Sequence[str] = (),
        seed: int = 0,
    ) -> None:
        equipment, codes = equipment_of(game), read_texts(outcomes, "the outcomes' codes")
        start, luck = read_state(equipment.game, position), read_seed(seed)
        if not isinstance(start.to_move, int):
            raise ValueError(
                "A lesson starts with a seat to move: not at a roll, a deal or the end."
            )
        if not (goal is None or callable(goal)):
            raise ValueError(f"A goal is a function of a state, not {quote(goal)}.")

        def script(state: State, draw: int) -> Move:
            wanted = codes[draw : draw + 1]
            fitting = (outcome for outcome, _ in state.chances() if outcome.code in wanted)
            return (next(fitting, None) if wanted else None) or state.sample(
                Random(f"{luck} {draw}")
            )

        task, explanation = read_texts([task, explanation], "words")
        test = teach.Reach(lambda state: bool(goal(state)), "") if goal else teach.BestPlay()
        board, names = equipment.lay(start.view(start.to_move)), Names(you=start.to_move)
        hints = read_texts(hints, "hints")
        lesson = teach.Lesson(task, start, board, test, hints, explanation, (), script, names, True)
        if goal and goal(start):
            raise ValueError("The position meets the goal already.")
        if isinstance(test, teach.Reach) and not finish(test.is_open(start, 0, lesson)):
            raise ValueError("No moves in this turn meet the goal, with these outcomes and seed.")
        super().__init__(equipment, [lesson])
        self.area.folder = None

    def show(self) -> None:
        super().show()
        self.set_trait("solved", bool(self.done))
