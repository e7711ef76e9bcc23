"""Find every way in which a lesson can be solved."""

from functools import cache

from crownbook_engine import CHANCE
from crownbook_engine.core.work import finish
from crownbook_widgets.teach.lesson import BestPlay


def solutions(game, lesson):
    """List each accepted line, as its moves and its last state.

    Two lines count as one only if they make the same moves, in any order, and end alike.
    """
    adviser, test, seat = game.adviser, lesson.test, lesson.seat

    def is_best(state, move):
        view = state.view(seat)
        advice = finish(adviser.advise(view, test.aim))
        return not finish(adviser.appraise(view, advice, [move])).cost

    def best_after(state, move):
        after = state.play(move)
        return [((), after)] if adviser.ends_line(move, after.view(seat)) else onward(after, 0)

    @cache
    def onward(state, draws):
        if isinstance(test, BestPlay):
            ways = {m: best_after(state, m) for m in state.moves() if is_best(state, m)}
        elif state.to_move is CHANCE and (outcome := lesson.script(state, draws)):
            return onward(state.play(outcome), draws + 1)
        elif test.goal(state):
            return [((), state)]
        elif state.to_move == seat:
            ways = {move: onward(state.play(move), draws) for move in state.moves()}
        else:
            return []
        lines = (((move, *rest), end) for move, found in ways.items() for rest, end in found)
        return list({(*sorted(map(str, line[0])), line[1]): line for line in lines}.values())

    return onward(lesson.start, 0)
