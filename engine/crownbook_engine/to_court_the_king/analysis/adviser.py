"""Rank a player's moves: for one card, for the best card on offer, or for the win."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from functools import reduce
from itertools import groupby

from ...analysis.advice import EQUAL, Advice, Adviser, Option
from ...core.dice import join, show
from ...core.protocol import Move
from ...core.work import Work
from ..model.costs import Cost, Reaches, Strength, strength
from ..model.moves import Finish, Keep, Pass, Roll, Take, Use
from ..model.pieces import CARDS
from ..model.state import Court, CourtView
from ..model.turn import Turn
from .evaluator import best_card_goal, rating
from .final_round import PastBudget, winning_goal, without_pride
from .goals import Goal
from .odds import cost_chance, plainest_best, rank_slowly

RATING = "the average rating of the card you take"
_ONE_RATING = "the rating of the card you take"
_CARDS_COMPARED = 5


def tell(line: Sequence[Move]) -> str:
    """Put a run of moves into words, such as ``Keep 4-4, then roll``."""
    steps = []
    if isinstance(line[-1], Take | Pass):  # taking a card is how a player finishes
        line = [move for move in line if move != Finish()]
    for keeping, moves in groupby(line, key=lambda move: isinstance(move, Keep)):
        if keeping:
            dice = join((), (move.face for move in moves if isinstance(move, Keep)))
            steps.append(f"keep {'the ' if len(dice) == 1 else ''}{show(dice)}")
        else:
            steps += [str(move)[0].lower() + str(move)[1:] for move in moves]
    words = f"{', '.join(steps[:-1])}, then {steps[-1]}" if len(steps) > 1 else steps[0]
    return words[0].upper() + words[1:]


def rank_moves(
    turn: Turn, goal: Goal, measure: str, lines: int = 0, *, is_chance: bool = True
) -> Work[Advice]:
    """Rank every move of a turn for a goal, and follow the best ``lines`` to the next roll."""
    from .solver import solve

    plan = (yield from solve(turn, goal, every_move=True)).plan
    ranked = yield from rank_slowly(plan, turn)
    first = plainest_best(turn, ranked)
    ranked.sort(key=lambda pair: (pair[0] != first, -round(pair[1] / EQUAL)))
    options = []
    for place, (move, value) in enumerate(ranked):
        line, now = [move], turn.after(move)
        while place < lines and now.stage in {"opening", "choosing"}:
            line.append(plainest_best(now, (yield from rank_slowly(plan, now))))
            now = now.after(line[-1])
        options.append(Option(move, without_pride(value), tuple(line), tell(line)))
    tempting = []
    for line in _plain_lines(turn) if lines else ():
        value = without_pride(plan.value(reduce(Turn.after, line, turn)).real)
        tempting.append(Option(line[0], value, tuple(line), tell(line)))
        yield
    return Advice(tuple(options), measure, is_chance, plan.covers(turn), tuple(tempting))


def _plain_lines(turn: Turn) -> Iterator[list[Move]]:
    """Yield what a person tries first: keep some equal dice and roll, or keep them all."""
    for face in sorted(set(turn.active), reverse=True):
        for number in range(1, min(turn.active.count(face), len(turn.active) - 1) + 1):
            yield [*[Keep(face)] * number, Roll()]
    if turn.active:
        yield [*map(Keep, turn.active), Finish()]


def rank_for_card(state: Court, card: str, lines: int = 0) -> Work[Advice]:
    """Rank every move by its chance of one card."""
    measure = f"your chance of the {CARDS[card].name}"
    advice = yield from rank_moves(state.turn, Goal.meeting(CARDS[card].cost), measure, lines)
    return (yield from _name_purchases(state, advice, card)) if lines else advice


def rank_for_strength(turn: Turn, least: Strength, lines: int = 0) -> Work[Advice]:
    """Rank every move by its chance of a strength or better."""
    measure = f"your chance of {least} or better"
    return rank_moves(turn, Goal.meeting(Reaches(least)), measure, lines)


def _rank_purchases(state: Court) -> Advice:
    def value(move: Move) -> float:
        return rating(move.card, strength(state.turn.kept)) / 100 if isinstance(move, Take) else 0

    options = [Option(move, value(move), (move,), str(move)) for move in state.moves()]
    options.sort(key=lambda option: -option.value)
    return Advice(tuple(options), _ONE_RATING, is_chance=False)


def _purchases_after(state: Court, option: Option) -> list[Option]:
    """Follow a line that finishes with each purchase that its result allows, best first."""
    if option.line[-1] != Finish():
        return []
    ended = replace(state, turn=reduce(Turn.after, option.line, state.turn))
    return [
        Option(option.move, purchase.value, line, tell(line))
        for purchase in _rank_purchases(ended).options
        for line in [(*option.line, purchase.move)]
    ]


def _name_purchases(state: Court, advice: Advice, card: str | None) -> Work[Advice]:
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


class CourtAdviser(Adviser[CourtView]):
    """An aim is a card. With none in reach, play is for the ratings, or in the end for the win."""

    points = (
        "A point is one step of the book’s card ratings, or in the final round one percentage "
        "point of your chance of winning."
    )

    def ends_line(self, move: Move, after: CourtView) -> bool:
        turn = after.state.turn
        if turn.stage == "rolling" or not isinstance(move, Keep | Use):
            return True
        return turn.moves() == [Finish()]

    def advise(self, view: CourtView, aim: Hashable = None, lines: int = 0) -> Work[Advice]:
        state, turn = view.state, view.state.turn
        if turn.stage == "finished":
            return _rank_purchases(state)
        if state.final:
            try:
                goal = yield from winning_goal(state)
            except PastBudget:
                return (yield from rank_for_strength(turn, state.needed(), lines))
            return (yield from rank_moves(turn, goal, "your chance of winning", lines))
        if turn.moves() == [Finish()]:
            best, *others = _purchases_after(state, Option(Finish(), 0, (Finish(),), ""))
            return Advice((best,), _ONE_RATING, is_chance=False, alternatives=tuple(others))
        if isinstance(aim, str):
            advice = yield from rank_for_card(state, aim, lines)
            if advice.best.value or not advice.exact:
                return advice
        advice = yield from rank_moves(turn, best_card_goal(state), RATING, lines, is_chance=False)
        return (yield from _name_purchases(state, advice, None)) if lines else advice

    def nudge(self, view: CourtView, advice: Advice) -> str:
        turn, line = view.state.turn, advice.best.line
        if not advice.runner_up():
            return f"You cannot go wrong here. {advice.sameness()}"
        if not advice.is_chance and _is_purchase(turn, line):
            return "Which of these cards would do most for your next turn? Dice are hard to beat."
        if turn.stage == "opening":
            return (
                "An add card spent now gives a die to roll; spent later, a face you can count on."
            )
        if cards := [move.card for move in line if isinstance(move, Use)]:
            return f"Look at what your {CARDS[cards[0]].name} can do with these dice."
        if Finish() in line:
            return "Ask yourself whether another roll could give you anything more."
        if line == (Roll(),):
            return "Is any of these dice really worth keeping?"
        keeps = sum(isinstance(move, Keep) for move in line)
        return f"The best play keeps {'just one die' if keeps == 1 else f'{keeps} dice'} here."

    def reason(self, view: CourtView, advice: Advice, rival: Option) -> Work[str]:
        better, worse = advice.figures(advice.best.value, rival.value)
        other = rival.words[0].lower() + rival.words[1:]
        lines = advice.best.line, rival.line
        if not advice.is_chance and all(_is_purchase(view.state.turn, line) for line in lines):
            return f"The book rates that card {better} out of 100; if you {other}, {worse}."
        words = f"That makes {advice.measure} {better}; if you {other}, it is {worse}."
        if advice.measure == RATING:
            words += yield from _telling_card(view.state, advice.best, rival)
        return words


def _telling_card(state: Court, best: Option, rival: Option) -> Work[str]:
    """Name the prize whose chance most separates two lines of play."""
    ends = [reduce(Turn.after, option.line, state.turn) for option in (best, rival)]
    words, widest, compared = "", 0.0, 0
    for card in sorted(state.on_offer(), key=rating, reverse=True):
        if CARDS[card].cost == Cost() or compared == _CARDS_COMPARED:
            continue
        here = yield from cost_chance(ends[0], CARDS[card].cost)
        there = yield from cost_chance(ends[1], CARDS[card].cost)
        compared += here.value > 0
        gap = (here.value - there.value) * rating(card)
        if gap > widest and here.short() != there.short():
            name, widest = CARDS[card].name, gap
            words = (
                f" It keeps the {name} in reach {here.short()} of the time, not {there.short()}."
            )
    return words
