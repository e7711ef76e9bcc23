"""Each lesson's explanation, against every solution that the lesson accepts."""

import re
from functools import cache
from importlib import import_module

import pytest

from crownbook_engine.core.words import say
from crownbook_engine.crypt.model.cards import IDOL
from crownbook_engine.king_me.model.castle import score
from tests.widgets.solutions import solutions

# How many sets of moves solve each lesson. When one changes, read the explanation against each.
WAYS = {
    "to_court_the_king": {
        "first turn": [7],
        "costs": [3, 1, 1],
        "add cards": [1, 1],
        "change cards": [2, 1, 1, 1, 4, 4, 1],
        "whole turn": [240],
        "fool": [1, 1],
        "turn order": [1],
        "king": [1],
        "final round": [2, 1, 1, 1],
        "puzzles": [1, 1, 1, 1],
    },
    "dice_of_crowns": {
        "first turn": [1, 1],
        "betrayal": [1],
        "scrolls": [1, 1],
        "daggers": [1, 1],
        "sevens": [1, 1, 1],
        "options": [1, 1, 1, 1, 1],
        "varrick": [2, 1, 1, 1, 3],
        "puzzles": [1, 1, 1],
    },
    "king_me": {
        "placing": [6, 3],
        "climbing": [4, 1],
        "voting": [1, 1, 1],
        "scoring": [4],
        "last round": [1, 1, 1],
        "puzzles": [1, 1, 1, 1],
    },
    "crypt": {
        "claiming": [324, 1, 1],
        "exhaustion": [2, 2],
        "recovering": [1, 3],
        "lights out": [1, 2, 8],
        "side A": [1, 6, 6, 2],
        "side B": [6, 1, 1, 6, 4],
        "ghost": [1, 3, 2],
        "puzzles": [1, 1, 6, 1],
    },
    "courtisans": {
        "turn": [1, 2, 1],
        "nobles": [2, 2],
        "assassins": [1, 1, 1, 1],
        "spies": [2, 2],
        "missions": [2, 1, 1, 2],
        "scoring": [1, 1, 1],
        "puzzles": [1, 1, 1, 1],
    },
}


@cache
def solved(game, name, at):
    widget = import_module(f"crownbook_widgets.{game}").lesson(name)
    return widget.series[at], solutions(widget.game, widget.series[at])


@pytest.mark.parametrize("game", WAYS)
def test_each_lesson_accepts_the_solutions_that_its_explanation_was_written_for(game):
    def ways(name, at):
        return len({tuple(sorted(map(str, moves))) for moves, _ in solved(game, name, at)[1]})

    lessons = import_module(f"crownbook_widgets.{game}").LESSONS
    found = {name: [ways(name, at) for at in range(len(each))] for name, each in lessons.items()}
    assert found == WAYS[game]


def test_an_explanation_names_a_bid_of_several_dice_only_if_every_solution_makes_it():
    for name, series in WAYS["crypt"].items():
        for lesson, lines in (solved("crypt", name, at) for at in range(len(series))):
            named = set(re.findall(r"\d(?:\+\d)+", lesson.explanation))
            for moves, _ in lines:
                assert named <= set(" ".join(map(str, moves)).split()), lesson.explanation


def totals(end):
    return tuple(each.total for each in end.scores())


def crypt_gain(start, end):
    return totals(end)[0] - totals(start)[0]


# A lesson, words of its explanation, a measure of the start and an end, and every value it takes.
# ruff: noqa: E501
# fmt: off
CLAIMS = [
    ("crypt", "exhaustion", 0, "One die fell short", lambda a, b: b.seats[0].spent - a.seats[0].spent, {1}),
    ("crypt", "recovering", 1, "got every die back", lambda _, b: b.seats[1].spent, {0}),
    ("crypt", "lights out", 1, "Recover makes 11, and a 1 on the face-down Pottery makes 12", lambda _, b: totals(b), {(11, 10), (12, 10)}),
    ("crypt", "lights out", 2, "adds nothing to the score", lambda _, b: totals(b), {(8, 8)}),
    ("crypt", "side A", 2, "from 2 coins to 8", crypt_gain, {6}),
    ("crypt", "side A", 3, "38 to 16", lambda _, b: totals(b), {(38, 16)}),
    ("crypt", "side B", 0, "each flip two and earn 5", lambda _, b: tuple(s.bonuses[IDOL] for s in b.scores()), {(5, 5)}),
    ("crypt", "side B", 3, "adds 11", crypt_gain, {11}),
    ("crypt", "side B", 4, "24 to 11", lambda _, b: totals(b), {(24, 11)}),
    ("to_court_the_king", "change cards", 6, "every die stays active", lambda _, b: b.turn.active, {(6, 6, 6)}),
    ("to_court_the_king", "king", 0, "7×2 (seven 2s) is the mark", lambda _, b: str(b.mark), {"7×2"}),
    ("to_court_the_king", "final round", 0, "8×1", lambda _, b: str(b.mark), {"8×1"}),
    ("king_me", "placing", 0, "now stands at 3", lambda _, b: score(b.castle, b.deck[b.goals[0]]), {3}),
    ("king_me", "voting", 1, "= 25", lambda _, b: score(b.castle, b.deck[b.goals[0]]), {25}),
    ("dice_of_crowns", "varrick", 3, "keeps both crowns", lambda _, b: b.varrick.crowns, {2}),
    ("courtisans", "turn", 0, "yours is worth 1", lambda _, b: totals(b)[0], {1}),
]
# fmt: on


@pytest.mark.parametrize("claim", CLAIMS, ids=lambda claim: claim[3])
def test_what_an_explanation_says_of_the_result_holds_for_every_solution(claim):
    *which, words, measure, values = claim
    lesson, lines = solved(*which)
    assert words in say(lesson.explanation, lesson.names)
    assert {measure(lesson.start, end) for _, end in lines} == values
