"""The adviser's judgement of the moves that were made in a match."""

from collections.abc import Hashable
from typing import Any

from ..analysis.advice import Advice, Adviser, Appraisal
from ..core.protocol import View
from ..core.work import Work
from .match import Match


class Grader:
    """Ranks the moves of each position once."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self.adviser: Adviser[Any] = match.game.adviser
        self._known: dict[tuple[View, Hashable], Advice] = {}

    def appraise(self, at: int, aim: Hashable) -> Work[Appraisal]:
        """Value what was played from a step."""
        state = self._match.steps[at].state
        assert isinstance(state.to_move, int)
        view = state.view(state.to_move)
        if (view, aim) not in self._known:
            self._known[view, aim] = yield from self.adviser.advise(view, aim)
        advice = self._known[view, aim]
        return (yield from self.adviser.appraise(view, advice, self._match.made_from(at)))
