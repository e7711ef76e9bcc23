"""Rank a player's moves: for one card, for the best card on offer, or for the win."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from functools import partial, reduce

from ...analysis.advice import EQUAL, Advice, Adviser, Option
from ...core.protocol import Move
from ...core.words import Names
from ...core.work import Work
from ..model.costs import Cost, Reaches, Strength, strength
from ..model.moves import Finish, Keep, Pass, Roll, Take, Use, steps
from ..model.pieces import CARDS
from ..model.state import ToCourtState, ToCourtView
from ..model.turn import Turn
from ..words import advice as words
from ..words.moves import line_words
from ..words.names import NAMES
from .best_play import best_play
from .evaluator import best_card_goal, rating
from .final_round import PastBudget, winning_goal, without_pride
from .goals import Goal
from .odds import cost_chance, plainest_best, rank_slowly

_CARDS_COMPARED = 5


def _option(line: Sequence[Move], value: float) -> Option:
    return Option(line[0], value, tuple(line), partial(line_words, line), plan=tuple(steps(line)))


def rank_moves(
    turn: Turn, goal: Goal, measure: str, lines: int = 0, *, is_chance: bool = True
) -> Work[Advice]:
    """Rank every move of a turn for a goal, and follow the best ``lines`` to the next roll."""
    plan = (yield from best_play(turn, goal, every_move=True)).plan
    ranked = yield from rank_slowly(plan, turn)
    first = plainest_best(turn, ranked)
    ranked.sort(key=lambda pair: (pair[0] != first, -round(pair[1] / EQUAL)))
    options = []
    for place, (move, value) in enumerate(ranked):
        line, now, ahead = [move], turn.after(move), plan
        while place < lines and now.stage in {"opening", "choosing"}:
            if not ahead.can_rank(now):
                ahead = (yield from best_play(now, goal, every_move=True)).plan
            line.append(plainest_best(now, (yield from rank_slowly(ahead, now))))
            now = now.after(line[-1])
        options.append(_option(line, without_pride(value)))
    tempting = []
    for line in _plain_lines(turn) if lines else ():
        end = reduce(Turn.after, line, turn)
        if end.stage == "finished" or plan.covers(end) or plan.can_rank(end):
            value = plan.value(end).real
        else:
            # A bound found afresh must not lift a line above its own first move.
            value = min((yield from best_play(end, goal)).value, dict(ranked)[line[0]])
        tempting.append(_option(line, without_pride(value)))
        yield
    return Advice(tuple(options), measure, is_chance, plan.covers(turn), tuple(tempting))


def _plain_lines(turn: Turn) -> Iterator[list[Move]]:
    """Yield what a person tries first: keep some equal dice and roll, or keep them all."""
    for face in sorted(set(turn.active), reverse=True):
        for number in range(1, min(turn.active.count(face), len(turn.active) - 1) + 1):
            yield [*[Keep(face)] * number, Roll()]
    if turn.active:
        yield [*map(Keep, turn.active), Finish()]


def rank_for_card(state: ToCourtState, card: str, lines: int = 0) -> Work[Advice]:
    """Rank every move by its chance of one card."""
    measure = words.CARD_CHANCE.format(name=NAMES[card])
    advice = yield from rank_moves(state.turn, Goal.meeting(CARDS[card].cost), measure, lines)
    return (yield from _name_purchases(state, advice, card)) if lines else advice


def rank_for_strength(turn: Turn, least: Strength, lines: int = 0) -> Work[Advice]:
    """Rank every move by its chance of a strength or better."""
    measure = words.STRENGTH_CHANCE.format(least=least)
    return rank_moves(turn, Goal.meeting(Reaches(least)), measure, lines)


def _rank_purchases(state: ToCourtState) -> Advice:
    def value(move: Move) -> float:
        return rating(move.card, strength(state.turn.kept)) / 100 if isinstance(move, Take) else 0

    options = [_option([move], value(move)) for move in state.moves()]
    options.sort(key=lambda option: -option.value)
    return Advice(tuple(options), words.RATING, is_chance=False)


def _purchases_after(state: ToCourtState, option: Option) -> list[Option]:
    """Follow a line that finishes with each purchase that its result allows, best first."""
    if option.line[-1] != Finish():
        return []
    ended = replace(state, turn=reduce(Turn.after, option.line, state.turn))
    return [_option((*option.line, end.move), end.value) for end in _rank_purchases(ended).options]


def _name_purchases(state: ToCourtState, advice: Advice, card: str | None) -> Work[Advice]:
    """End each line that finishes with a purchase: the ``card`` aimed for, or else the best."""
    named = []
    for option in (*advice.options, *advice.alternatives):
        ends = _purchases_after(state, option)
        end = min(ends, key=lambda end: card is None or end.line[-1] != Take(card), default=option)
        named.append(replace(end, value=option.value))
        if ends:
            yield
    others = [] if card else _purchases_after(state, advice.best)[1:]
    legal = len(advice.options)
    return replace(advice, options=tuple(named[:legal]), alternatives=(*named[legal:], *others))


def _is_purchase(turn: Turn, line: Sequence[Move]) -> bool:
    """Tell whether a line leaves the dice as they are, and only chooses a card."""
    return not turn.active and all(isinstance(move, Finish | Take | Pass) for move in line)


class ToCourtAdviser(Adviser[ToCourtView]):
    """An aim is a card. With none in reach, play is for the ratings, or in the end for the win."""

    points = words.POINTS

    def ends_line(self, move: Move, after: ToCourtView) -> bool:
        turn = after.state.turn
        if turn.stage == "rolling" or not isinstance(move, Keep | Use):
            return True
        return turn.moves() == [Finish()]

    def advise(self, view: ToCourtView, aim: Hashable = None, lines: int = 0) -> Work[Advice]:
        state, turn = view.state, view.state.turn
        if turn.stage == "finished":
            return _rank_purchases(state)
        if state.final:
            try:
                goal = yield from winning_goal(state)
            except PastBudget:
                return (yield from rank_for_strength(turn, state.needed(), lines))
            return (yield from rank_moves(turn, goal, words.WINNING, lines))
        if turn.moves() == [Finish()]:
            best, *others = _purchases_after(state, _option([Finish()], 0))
            return Advice((best,), words.RATING, is_chance=False, alternatives=tuple(others))
        if isinstance(aim, str):
            advice = yield from rank_for_card(state, aim, lines)
            if advice.best.value or not advice.exact:
                return advice
        goal = best_card_goal(state)
        advice = yield from rank_moves(turn, goal, words.AVERAGE_RATING, lines, is_chance=False)
        return (yield from _name_purchases(state, advice, None)) if lines else advice

    def nudge(self, view: ToCourtView, advice: Advice, names: Names) -> str:
        turn, line = view.state.turn, advice.best.line
        if not advice.runner_up():
            return words.NO_MATTER.format(sameness=advice.sameness())
        if not advice.is_chance and _is_purchase(turn, line):
            return words.WHICH_CARD
        if turn.stage == "opening":
            return words.WHEN_TO_ADD
        if cards := [move.card for move in line if isinstance(move, Use)]:
            return words.LOOK_AT.format(name=NAMES[cards[0]])
        if Finish() in line:
            return words.WHY_ROLL
        if line == (Roll(),):
            return words.WHY_KEEP
        return words.how_many(sum(isinstance(move, Keep) for move in line))

    def reason(self, view: ToCourtView, advice: Advice, rival: Option, names: Names) -> Work[str]:
        state, best = view.state, advice.best
        better, worse = advice.figures(best.value, rival.value)
        if not advice.is_chance and _is_purchase(state.turn, best.line + rival.line):
            return words.better_card(better, worse, rival.line)
        prize = "" if advice.is_chance else (yield from _telling_card(state, best, rival))
        return words.better_line(advice.measure, better, worse, rival.line) + prize


def _telling_card(state: ToCourtState, best: Option, rival: Option) -> Work[str]:
    """Name the prize whose chance most separates two lines of play."""
    ends = [reduce(Turn.after, option.line, state.turn) for option in (best, rival)]
    told, widest, compared = "", 0.0, 0
    for card in sorted(state.on_offer(), key=rating, reverse=True):
        if CARDS[card].cost == Cost() or compared == _CARDS_COMPARED:
            continue
        here = yield from cost_chance(ends[0], CARDS[card].cost)
        there = yield from cost_chance(ends[1], CARDS[card].cost)
        compared += here.value > 0
        gap = (here.value - there.value) * rating(card)
        if gap > widest and here.short() != there.short():
            told = words.IN_REACH.format(name=NAMES[card], here=here.short(), there=there.short())
            widest = gap
    return told
