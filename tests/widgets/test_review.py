import pytest

from crownbook_engine.advice import Advice, Appraisal, Option
from crownbook_engine.to_court_the_king.game import GAME
from crownbook_engine.to_court_the_king.moves import Keep
from crownbook_engine.to_court_the_king.positions import position
from crownbook_engine.work import finish
from crownbook_widgets.coach import Coach
from crownbook_widgets.match import Match
from crownbook_widgets.review import review
from crownbook_widgets.to_court_the_king.board import CourtBoard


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
    class Judge(Coach):
        def appraise(self, at, aim):
            yield
            best, played = Option(Keep(4), 0.5, (), ""), Option(Keep(2), 0.5 - cost, (), "")
            return Appraisal(Advice((best, played), "it"), played)

    state = position(["", ""], active="442")
    match = Match(state, CourtBoard.lay(state.view(0)), ["You", "Rival"], seed=1)
    match.play([Keep(2)])
    done = finish(review(GAME, match, Judge(GAME, match), 0))
    assert done.summary().endswith(f"1 of 1 move fell short of the best, and cost {total} in all.")
    assert [puzzle.task.split()[-6] for puzzle in done.puzzles] == puzzles
