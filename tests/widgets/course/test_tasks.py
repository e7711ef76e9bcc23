"""Each task in code, as its page sets it: unsolved at first, and solved by what it shows."""

import re
from textwrap import dedent

import nbformat
import pytest
from crownbook_widgets.course.tasks import TASKS, check

from crownbook.sources import ROOT
from crownbook_widgets.course import python

PAGES = ["course/python", "own/dice", "own/chart", "own/bot"]


def cells_of(page):
    notebook = nbformat.read(ROOT / f"book/{page}.ipynb", as_version=4)
    return [cell.source for cell in notebook.cells if cell.cell_type == "code"]


@pytest.fixture(scope="module")
def attempt():
    """Run a task's cell among its page's variables, with an answer just above its last line."""
    places = {}
    for page in PAGES:
        scope = {"display": lambda *_: None}
        for source in cells_of(page):
            exec(source, scope)
            if task := re.search(r'^check\("(\w+)"', source, re.MULTILINE):
                places[task[1]] = source, scope
    assert set(places) == set(TASKS)

    def run(task, answer=""):
        source, scope = places[task]
        starter, _, last = source.rpartition("\n")
        exec(f"{starter}\n{dedent(answer)}", scope)
        return eval(last, scope)

    return run


@pytest.mark.parametrize("task", TASKS)
def test_a_task_starts_unsolved_and_the_solution_shown_solves_it(attempt, task):
    assert not attempt(task).solved
    verdict = attempt(task, TASKS[task].solution)
    assert verdict.solved, verdict.words
    assert not attempt(task).solved


@pytest.mark.parametrize(
    ("task", "right", "wrong", "said"),
    [
        ("guard", ', cards=["farmer"]', "", "with three dice"),
        ("total", ">=", ">", "at_least(15) is 0.0463, and should be 0.09259"),
        ("games", "math.ceil", "round", "games_needed(0.1) is 96, and should be 97"),
        ("counter", "+= 1", "= 1", "After a click on 41, the count is 1, and should be 42"),
        ("sixes", "sixes.value =", "sixes.value +=", "sixes.value is 2, and should be 0"),
        ("likely", ">=", ">", "is ['Farmer'], and should be ['Farmer', 'Serving Maid'"),
        ("fifteen", ">=", ">", "With 4, 5, 6 kept, the goal is False"),
        ("skulls", ">= 5", ">= 4", "skulls at 4, your bot stops early"),
        ("skulls", "return stop[0]", 'return "stop"', "does not return one of view.moves()"),
    ],
)
def test_a_near_miss_is_told_the_case_that_it_fails(attempt, task, right, wrong, said):
    verdict = attempt(task, TASKS[task].solution.replace(right, wrong))
    assert not verdict.solved
    assert said in verdict.words


def test_a_readers_result_stays_text_and_a_wrong_name_gets_the_nearest():
    assert "<b>x" not in check("guard", "<b>x</b>")._repr_html_()
    assert not check("guard", float("nan")).solved
    with pytest.raises(ValueError, match="guard"):
        check("gaurd", 1)


def test_the_page_on_python_holds_the_script_that_it_offers():
    steps = [step.code for step in python.steps()]
    assert [source for source in cells_of("course/python") if source in steps] == steps
