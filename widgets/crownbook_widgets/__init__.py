"""Crownbook's widgets, for your own notebook. ``docs/widgets.md`` is their reference.

The names in ``__all__`` are public, and so are the calls that the book's pages make.
"""

from .notebook.dice import Dice
from .notebook.exercise import Exercise
from .notebook.figures import figure
from .notebook.lesson import Lesson
from .notebook.table import Table

__all__ = ["Dice", "Exercise", "Lesson", "Table", "figure"]
