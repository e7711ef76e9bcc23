"""The tasks that readers do in code, on the page on Python and in the tutorial."""

import math
import random
from collections.abc import Callable
from fractions import Fraction
from typing import Any

import crownbook_engine as engine
from crownbook_engine.core.reading import Vocabulary
from crownbook_engine.to_court_the_king.arrange import position
from crownbook_widgets.course.marking import Task, Verdict, Wrong, expect

Function = Callable[..., Any]


def _guard(answer: object) -> str:
    chance = engine.to_court_the_king.chance
    truth, alone = chance("guard", cards=["farmer"]), chance("guard")
    if answer == alone:
        raise Wrong("That is the chance with three dice. Tell the engine which cards you own.")
    expect("answer", answer, truth, within=0.0005)
    return f"One more die raises the chance from {alone:.1%} to {truth:.1%}."


def _total(at_least: Function) -> str:
    start = engine.new_game("to_court_the_king")
    outcomes: Any = start.play(start.moves()[0]).chances()
    for total in (15, 18, 11, 3, 19):
        truth = sum((p for roll, p in outcomes if sum(roll.dice) >= total), Fraction(0))
        expect(f"at_least({total})", at_least(total), float(truth), within=1e-9)
    return "Adding up the outcomes gives the exact chance, with no formula."


def _games(games_needed: Function) -> str:
    for margin in (0.1, 0.03, 0.007, 0.25):
        truth = math.ceil(round((0.98 / margin) ** 2, 6))
        expect(f"games_needed({margin})", games_needed(margin), truth)
    return "Half the margin takes four times the games."


def _counter(button: Any, count: Any) -> str:
    before = count.value
    try:
        for start in (0, 41):
            count.value = start
            button.click()
            expect(f"After a click on {start}, the count", count.value, start + 1)
    finally:
        count.value = before
    return "Try your button."


def _sixes(tray: Any, sixes: Any) -> str:
    before = tray.value
    try:
        for faces in ((6, 2, 6, 1, 4), (1, 2, 3, 4, 5), (6, 6, 6, 6, 6), (5, 5, 6, 3, 3)):
            tray.value = faces
            expect(f"With the faces {faces}, sixes.value", sixes.value, faces.count(6))
    finally:
        tray.value = before
    return "Roll, and watch it follow."


def _likely(likely: Function) -> str:
    for game in ("to_court_the_king", "crypt"):
        view = engine.new_game(game).view(0)
        truth = [record.outcome for record in engine.odds(view) if record.chance >= 0.5]
        expect(f"At the start of {game}, the list", likely(view), truth)
    return "It works for any game, since all give their odds in one form."


def _goal(fifteen: Function) -> str:
    for kept in ("456", "446", "666", "2346", "66"):
        state = position([["farmer"], []], kept=kept, active="6" * (4 - len(kept)))
        truth = sum(map(int, kept)) >= 15
        expect(f"With {', '.join(kept)} kept, the goal", fifteen(state), truth)
    return "A Lesson with this goal would accept any route to 15."


def _skulls(bot: Function) -> str:
    rng = random.Random(0)
    for hand, stops in (("1051", 1), ("3121", 1), ("1141", 0), ("0061", 1), ("2122", 0)):
        view: Any = engine.from_text(f"doc1.b.00000-00000.0c.{hand}-000.nn").view(0)
        case = f"With crowns at {hand[0]} and skulls at {hand[2]}, your bot"
        move = bot(view, rng)
        if move not in view.moves():
            raise Wrong(f"{case} does not return one of view.moves().")
        if (move.code == "stop") != stops:
            raise Wrong(f"{case} {'rolls on with a token in hand' if stops else 'stops early'}.")
    return "Now put it in the duel above, and see what that is worth."


TASKS = {
    "guard": Task(
        _guard,
        "chance takes a list of the cards that you own, as cards=[…].",
        'answer = chance("guard", cards=["farmer"])',
    ),
    "total": Task(
        _total,
        "Each item of outcomes is a roll and its probability. A roll's faces are in its .dice.",
        """
        def at_least(total):
            return sum(p for roll, p in outcomes if sum(roll.dice) >= total)
        """,
    ),
    "games": Task(
        _games,
        "With a share of one half, the margin is 0.98 / √games. Solve that, and round up.",
        """
        def games_needed(margin):
            return math.ceil((0.98 / margin) ** 2)
        """,
    ),
    "counter": Task(
        _counter,
        "Change count.value in the function, and hand the function to the button's on_click.",
        """
        def add_one(_button):
            count.value += 1

        more.on_click(add_one)
        """,
    ),
    "sixes": Task(
        _sixes,
        "change.new is a tuple of faces, and a tuple has a count method.",
        """
        def count_sixes(change):
            sixes.value = change.new.count(6)

        tray.observe(count_sixes, "value")
        """,
    ),
    "likely": Task(
        _likely,
        "Each record of odds(view) has an .outcome and a .chance, from 0 to 1.",
        """
        def likely(view):
            return [r.outcome for r in odds(view) if r.chance >= 0.5]
        """,
    ),
    "fifteen": Task(
        _goal,
        "state.turn.kept is a tuple of the faces that have been kept.",
        """
        def fifteen(state):
            return sum(state.turn.kept) >= 15
        """,
    ),
    "skulls": Task(
        _skulls,
        "The hand has .skulls as well as .crowns.",
        """
        def crowns_or_skulls(view, rng):
            moves, hand = view.moves(), view.state.hand
            stop = [move for move in moves if move.code == "stop"]
            if stop and (hand.crowns >= 3 or hand.skulls >= 5):
                return stop[0]
            return moves[-1]
        """,
    ),
}


def check(task: str, *work: object) -> Verdict:
    """Try a reader's ``work`` on the task with this name."""
    return Verdict(TASKS[Vocabulary("task", dict.fromkeys(TASKS, ())).read(task)], *work)
