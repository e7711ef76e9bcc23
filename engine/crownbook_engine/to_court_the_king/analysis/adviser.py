"""Rank a player's moves: for the win, for one card, or for a strength."""

from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial, reduce

from ...analysis.advice import EQUAL, WIN, WINNING, Advice, Adviser, Option
from ...core.protocol import Move
from ...core.words import Names
from ...core.work import Work
from ..model.costs import Reaches, Strength, strength
from ..model.moves import Finish, Keep, Pass, Roll, Take, Use
from ..model.pieces import CARDS, grandeur
from ..model.state import ToCourtState, ToCourtView
from ..model.turn import Turn
from ..words import advice as words
from ..words.moves import line_words
from ..words.names import NAMES
from .best_play import Play, best_play
from .evaluator import EVALUATOR
from .final_round import PastBudget, winning_goal, without_pride
from .goals import Goal
from .odds import plainest_best, rank_slowly
from .reasons import because, end_of

_MOST_FOLLOWED = 5
"""For each plan that is wanted, the moves that may be followed up in search of a new one."""


def _option(turn: Turn, line: Sequence[Move], value: float) -> Option:
    """Lines are one plan if they leave the same dice and cards, in whatever order."""
    end, bought = end_of(turn, line), line[-1] if isinstance(line[-1], Take | Pass) else None
    plan = bought or (end._replace(ready=()) if end.stage == "finished" else end)
    if bought == Take("king"):
        return Option(line[0], value, tuple(line), partial(line_words, line), strength(end.kept))
    return Option(line[0], value, tuple(line), partial(line_words, line), plan)


def _follow(turn: Turn, begun: Sequence[Move], goal: Goal, plan: Play | None) -> Work[list[Move]]:
    """Go on from some moves in the best way, up to the next roll or the result."""
    line, now = list(begun), end_of(turn, begun)
    while now.stage in {"opening", "choosing"}:
        if plan is None or not plan.can_rank(now):
            plan = (yield from best_play(now, goal, every_move=True)).plan
        line.append(plainest_best(now, (yield from rank_slowly(plan, now))))
        now = now.after(line[-1])
    return line


def rank_moves(turn: Turn, goal: Goal, measure: str, lines: int = 0) -> Work[Advice]:
    """Rank every move of a turn for a goal, and follow the best ``lines`` to the next roll."""
    plan = (yield from best_play(turn, goal, every_move=True)).plan
    ranked = yield from rank_slowly(plan, turn)
    first = plainest_best(turn, ranked)
    ranked.sort(key=lambda pair: (pair[0] != first, -round(pair[1] / EQUAL)))
    options, followed = [], dict[float, Hashable]()
    for place, (move, value) in enumerate(ranked):
        is_wanted = len(followed) < lines and place < _MOST_FOLLOWED * lines
        line = (yield from _follow(turn, [move], goal, plan)) if is_wanted else [move]
        option, level = _option(turn, line, without_pride(value)), round(value / EQUAL)
        if is_wanted:
            followed.setdefault(level, option.plan)
        elif level in followed:  # It is only another way in to a plan that is listed.
            option = replace(option, plan=followed[level])
        options.append(option)
    tempting = []
    for line in _plain_lines(turn) if lines else ():
        end = reduce(Turn.after, line, turn)
        if end.stage == "finished" or plan.covers(end) or plan.can_rank(end):
            value = plan.value(end).real
        else:
            # A bound found afresh must not lift a line above its own first move.
            value = min((yield from best_play(end, goal)).value, dict(ranked)[line[0]])
        tempting.append(_option(turn, line, without_pride(value)))
        yield
    return Advice(tuple(options), measure, "exact" if plan.covers(turn) else "bound", (*tempting,))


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


def rank_for_winning(state: ToCourtState, lines: int = 0) -> Work[Advice]:
    """Rank every move by the evaluator's chance of winning."""
    turn, prizes = state.turn, EVALUATOR.judge.prizes(state)
    if turn.stage == "finished":
        return Advice(tuple(_purchases(state, ())), WINNING, "estimate")
    if turn.moves() == [Finish()] and not state.final:
        best, *others = _purchases(state, (Finish(),))
        return Advice((best,), WINNING, "estimate", tuple(others))
    advice = yield from rank_moves(turn, prizes.goal, WINNING, lines)
    if state.final:
        return advice if prizes.are_final else replace(advice, kind="estimate")
    advice = replace(advice, kind="estimate")
    return (yield from _name_purchases(state, advice, None)) if lines else advice


def rank_against_an_equal(state: ToCourtState, lines: int = 0) -> Work[Advice]:
    """Do so where rivals' hands are not known, as if one rival held much the same cards."""
    twin = tuple(card for card in state.hand if CARDS[card].tier and card != "queen")
    advice = yield from rank_for_winning(replace(state, hands=(state.hand, twin)), lines)
    return replace(advice, measure=words.AGAINST_AN_EQUAL)


def _purchases(state: ToCourtState, line: Sequence[Move]) -> list[Option]:
    """Follow a line that finishes with each purchase that its result allows, best first."""
    ended, prizes = replace(state, turn=end_of(state.turn, line)), EVALUATOR.judge.prizes(state)
    found = [
        _option(state.turn, (*line, move), prizes.of(move, ended.turn.kept))
        for move in ended.moves()
    ]
    return sorted(found, key=lambda option: -option.value)


def _named(state: ToCourtState, option: Option, card: str | None) -> Option:
    """End a line that finishes with a purchase: the ``card`` aimed for, or else the best."""
    if option.line[-1] != Finish():
        return option
    cards = state.affordable(end_of(state.turn, option.line).kept)
    if card is None:
        return replace(_purchases(state, option.line)[0], value=option.value)
    card = card if card in cards else max(cards, key=grandeur, default=None)
    return _option(state.turn, (*option.line, Take(card) if card else Pass()), option.value)


def _name_purchases(state: ToCourtState, advice: Advice, card: str | None) -> Work[Advice]:
    yield
    options = tuple(_named(state, option, card) for option in advice.options)
    others = [_named(state, option, card) for option in advice.alternatives]
    if card is None and advice.best.line[-1] == Finish():
        others += _purchases(state, advice.best.line)[1:]
    renamed = {
        old.plan: new.plan
        for old, new in zip(advice.options, options, strict=True)
        if new is not old
    }
    options = tuple(replace(o, plan=renamed.get(o.plan, o.plan)) for o in options)
    return replace(advice, options=options, alternatives=tuple(others))


def _is_purchase(turn: Turn, line: Sequence[Move]) -> bool:
    """Tell whether a line leaves the dice as they are, and only chooses a card."""
    return not turn.active and all(isinstance(move, Finish | Take | Pass) for move in line)


class ToCourtAdviser(Adviser[ToCourtView]):
    """An aim is a card. Once it is out of reach, play is for the win."""

    def ends_line(self, move: Move, after: ToCourtView) -> bool:
        turn = after.state.turn
        if turn.stage == "rolling" or not isinstance(move, Keep | Use):
            return True
        return turn.moves() == [Finish()]

    def advise(self, view: ToCourtView, aim: Hashable = None, lines: int = 0) -> Work[Advice]:
        state, turn = view.state, view.state.turn
        if state.final and aim == WIN:
            with suppress(PastBudget):
                goal = yield from winning_goal(state)
                return (yield from rank_moves(turn, goal, WINNING, lines))
        is_open = not state.final and turn.stage != "finished" and turn.moves() != [Finish()]
        if is_open and isinstance(aim, str) and aim in CARDS:
            advice = yield from rank_for_card(state, aim, lines)
            if advice.best.value or not advice.exact:
                return advice
        return (yield from rank_for_winning(state, lines))

    def nudge(self, view: ToCourtView, advice: Advice, names: Names) -> str:
        turn, line = view.state.turn, advice.best.line
        if not advice.runner_up():
            return words.NO_MATTER.format(sameness=advice.sameness())
        if not view.state.final and _is_purchase(turn, line):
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
        state, lines = view.state, [advice.best.line, rival.line]
        if to_win := advice.measure == WINNING:
            goal = EVALUATOR.judge.prizes(state).goal
            for at, line in enumerate(lines):
                lines[at] = tuple((yield from _follow(state.turn, line, goal, None)))
        why = yield from because(state, lines[0], lines[1], names, to_win=to_win)
        return f"{why} {advice.against(rival, names)}"
