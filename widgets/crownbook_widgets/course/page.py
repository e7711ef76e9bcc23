"""The calls that every page of the course makes in the same way."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from ..teach.exercise import Exercises, Question
from ..teach.lab import Lab
from ..teach.notation import rule
from ..teach.reference import Sheet
from .experiments.experiment import Experiment
from .look import STYLES


@dataclass(frozen=True)
class Page:
    """Its ``name`` is in readers' saves and links. Each of its ``rules`` is a title and lines."""

    name: str
    experiment: Callable[[], Experiment]
    make_lab: Callable[[], Lab]
    rules: Mapping[str, Sequence[str]]
    questions: Sequence[Question]

    def lab(self) -> Lab:
        """Show the page's lab. Its ``to_plotly()`` gives the chart as a ``go.Figure``."""
        return self.make_lab().named(self.name)

    def maths(self, name: str) -> Sheet:
        """Show one piece of mathematics."""
        return Sheet(rule(*self.rules[name]))

    def exercises(self) -> Exercises:
        """Show the page's exercises."""
        return Exercises(self.name, self.questions, *STYLES)
