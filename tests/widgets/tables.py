"""Tables of any game, driven without regard to its rules."""

import json
from importlib import import_module
from pathlib import Path
from random import Random

from crownbook_engine.core.work import finish as work_out
from crownbook_engine.play.review import SLIP
from tests.widgets.reader import actions, link_on, press, visit

SAMPLES = json.loads(Path(__file__).with_name("stored.json").read_text(encoding="utf-8"))


def chapter(game):
    return import_module(f"crownbook_widgets.{game}")


def quiet_table(game="to_court_the_king", seed=None):
    """A table with no odds or coach to work out, which these tests do not look at."""
    table = chapter(game).play(seed).children[0]
    table.settle, table.coach.grade = table.show, lambda: None
    table.jobs.stop_all()
    return table


def begun(stored):
    table = visit(quiet_table(), stored)
    press(table, "roll")
    return table


def set_aside(surface):
    return [action for action in actions(surface) if action.startswith("keep:back:")]


def shared(surface):
    press(surface, "keep:share")
    if "keep:link:1" in actions(surface):
        press(surface, "keep:link:1")
    return link_on(surface)


def between_people(table, people=None):
    """Begin a game at which the first `people` seats, by default all, are people."""
    seats = range(people or len(table.seating.seats))
    press(table, "seating", *(f"seat:{at}:person" for at in seats), "seat:first:0", "begin")
    return table


def finish(table):
    """Let the casual bot play every seat to the end."""
    match, rng = table.match, Random(0)
    while (seat := match.now.state.to_move) is not None:
        match.play([table.game.bots["casual"].choose(match.now.state.view(seat), rng)])
    return at_rest(table)


def at_rest(table):
    with table.reacting():
        table.saves.act("", "")
        table.moved()
        table.jobs.stop_all()
    return table


def move_on(table, moves, seed=0):
    """Make random moves for whoever is to move, stopping at the end of the game."""
    rng = Random(seed)
    for _ in range(moves):
        if table.is_finished:
            break
        table.touch("lift")
        table.match.play([rng.choice(table.match.now.state.moves())])
        at_rest(table)
    return table


def lost_game(table, *, settle=True):
    """Play to the end, with the worst moves for the first seat at first, so that it has slips."""
    match, game, rng, slips = table.match, table.game, Random(0), 0
    while (seat := match.now.state.to_move) is not None:
        view = match.now.state.view(seat)
        if seat == 0 and slips < 3:
            advice = work_out(game.adviser.advise(view))
            slips += advice.gap(advice.options[-1]) >= SLIP
            match.play([advice.options[-1].move])
        else:
            match.play([game.bots["casual"].choose(view, rng)])
    with table.reacting():
        table.moved()
    if settle:
        table.settle()
    return table
