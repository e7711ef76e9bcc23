"""The chapter's lessons."""

from crownbook_widgets.teach.lesson import BestPlay, Lesson

from ..engine.model.state import HighCardState
from .board import HighCardBoard

LESSONS = {
    "swap": [
        Lesson(
            "You hold the Page. Find the best move.",
            HighCardState(0, (1, 2, 3, 4)),
            HighCardBoard(),
            BestPlay(),
            ("What does the Page beat?", "Swap."),
            "The Page beats nothing.",
            ["HC-2"],
        )
    ]
}
