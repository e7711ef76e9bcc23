"""Rank a player's moves: for the win where the game is solved, and otherwise for the turn."""

from collections.abc import Hashable, Iterator

from ...analysis.advice import EQUAL, Advice, Adviser, Option
from ...analysis.probability import percent
from ...core.protocol import CHANCE, Move
from ...core.words import Names
from ...core.work import Work
from ..model.moves import AcceptBetrayal, PlaceDagger, Roll, Stop
from ..model.state import AnyState, CrownsState, CrownsView, SoloState
from ..words import advice as advice_words
from .aims import rated_aim
from .evaluator import standings
from .odds import Endings, turn_odds
from .solved import is_solved, solution

_OWN_DICE = {"opening", "choosing", "cornered"}


def _ranked(values: dict[Move, float], measure: str, *, is_chance: bool = True) -> Advice:
    """Put the moves in order. Of equal moves the first listed leads, so Stop beats a reroll."""
    top = max(values.values())
    options = [Option(move, value, (move,), move.words) for move, value in values.items()]
    options.sort(key=lambda option: (top - option.value) * (top - option.value > EQUAL))
    return Advice(tuple(options), measure, is_chance)


def _rank_for_turn(state: CrownsState) -> Work[Advice]:
    from .solver.one_turn import best_outlook

    aim = rated_aim(state)
    outlook = yield from best_outlook(aim)
    ended = aim.payoff(state.hand, aim.fate)
    values = {
        move: ended if isinstance(move, Stop | AcceptBetrayal) else outlook.at(state.play(move))
        for move in state.moves()
        if state.stage != "opening"
    } or {Roll(): outlook.at(state)}
    if aim.most_fate is not None:
        return _ranked(values, advice_words.TURN_RATING, is_chance=False)
    return _ranked(values, advice_words.turn_measure(aim.defending, aim.daggers_return))


def rank_moves(state: AnyState) -> Work[Advice]:
    """Rank every legal move of the seat to move."""
    if not isinstance(seat := state.to_move, int):
        raise ValueError("Nobody has a move to choose.")
    if isinstance(state, SoloState) or is_solved(state):
        chance = yield from solution(state, seat)
        return _ranked(
            {move: chance(state.play(move)) for move in state.moves()}, advice_words.WINNING
        )
    if state.stage in _OWN_DICE:
        return (yield from _rank_for_turn(state))
    judge, values = (yield from standings(state)), {}
    for move in state.moves():
        values[move] = yield from judge.rate(state, move)
    return _ranked(values, advice_words.RACE_RATING, is_chance=False)


def _rounded(ends: Endings) -> Hashable:
    return ends.index(1) if 1 in ends else (percent(ends.token, 0), percent(ends.betrayal, 0))


class CrownsAdviser(Adviser[CrownsView]):
    """There are no aims to choose from, and every move is a whole line."""

    points = advice_words.POINTS

    def ends_line(self, move: Move, after: CrownsView) -> bool:
        return True

    def advise(self, view: CrownsView, aim: Hashable = None, lines: int = 0) -> Work[Advice]:
        return rank_moves(view.state)

    def landing(self, before: CrownsView, later: Iterator[CrownsView]) -> Work[float | None]:
        """In a solved game, luck is all that happens before the seat's next choice."""
        start, seat = before.state, before.seat
        if is_solved(start):
            view = next(view for view in later if view.to_move in {seat, None})
            return (yield from solution(start, seat))(view.state)
        if start.stage not in _OWN_DICE or next(later).to_move is not CHANCE:
            return None
        for state in (view.state for view in later):
            if state.seat != seat or state.stage == "revenge":
                break
            if state.stage in _OWN_DICE:
                return (yield from rank_moves(state)).best.value
        return 0.0  # only a betrayal ends a turn with no further choice

    def nudge(self, view: CrownsView, advice: Advice, names: Names) -> str:
        state = view.state
        if not advice.runner_up():
            return advice_words.no_wrong_move(advice.sameness())
        if isinstance(state, SoloState):
            return advice_words.nudge(state.stage, state.hand)
        defending, fate = state.crown == state.seat, state.options.fate_tokens
        return advice_words.nudge(state.stage, state.hand, defending=defending, fate=fate)

    def reason(self, view: CrownsView, advice: Advice, rival: Option, names: Names) -> Work[str]:
        state, figures = view.state, advice.figures(advice.best.value, rival.value)
        words = advice_words.comparison(advice.measure, *figures, rival.words(names))
        if not advice.is_chance:
            return f"{words} {advice_words.why_rated(state.stage)}"
        choices = (yield from turn_odds(state)).choices
        here, there = (choices[option.move] for option in (advice.best, rival))
        differ = _rounded(here) != _rounded(there)
        if isinstance(best := advice.best.move, PlaceDagger):
            if best.seat != state.seat:
                return f"{words} {advice_words.why_keep(state.seat, names)}"
            ends = (here, there) if differ else None
            return f"{words} {advice_words.why_give(state.seat, ends, names)}"
        if not differ:
            return words
        return f"{words} {advice_words.prospects(here, there, alone=state.players == 1)}"
