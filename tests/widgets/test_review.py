import re

import pytest

from crownbook_engine.analysis.advice import Advice, Appraisal, Option
from tests.sixth_game import widgets
from tests.sixth_game.engine.model.moves import Choose
from tests.widgets.reader import press, text


@pytest.mark.parametrize(
    ("cost", "total", "puzzles"),
    [
        (0.0004, "less than a point", []),
        (0.002, "less than a point", ["0.2"]),
        (0.012, "1 point", ["1.2"]),
        (0.07, "7 points", ["7.0"]),
    ],
)
def test_a_slip_too_small_to_show_is_no_puzzle_and_never_costs_0(cost, total, puzzles):
    def appraise(at, aim):
        yield
        best, played = (
            Option(Choose(True), 0.5, (), str),
            Option(Choose(False), 0.5 - cost, (), str),
        )
        return Appraisal(Advice((best, played), "it"), played)

    table, replay = widgets.play(seed=1).children
    press(table, "stand")
    table.coach.grader.appraise = appraise
    press(table, "review:0")
    assert f"1 of 1 move fell short of the best, and cost {total} in all." in text(table)
    assert re.findall(r"“Stand” cost (\S+) points", text(replay)) == puzzles
