"""Rank a player's moves by the chance of winning, and find the principle behind the best."""

from collections.abc import Hashable

from ...analysis.advice import EQUAL, WINNING, Advice, Adviser, Option
from ...analysis.probability import percent
from ...core.protocol import Move
from ...core.words import Names
from ...core.work import Work
from ..model import moves
from ..model.state import AnyState, CrownsState, CrownsView, SoloState
from ..words import advice as words
from .evaluator import EVALUATOR
from .odds import Endings, turn_odds
from .solved import is_solved


def rank_moves(state: AnyState) -> Work[Advice]:
    """Rank every legal move. Of equal moves the first listed leads, so Stop beats a reroll."""
    if not isinstance(seat := state.to_move, int):
        raise ValueError("Nobody has a move to choose.")
    after = yield from EVALUATOR.after_each_move(state)
    options = [Option(move, shares[seat], (move,), move.words) for move, shares in after.items()]
    top = max(option.value for option in options)
    options.sort(key=lambda option: (top - option.value) * (top - option.value > EQUAL))
    return Advice(tuple(options), WINNING, "exact" if is_solved(state) else "estimate")


def _rounded(ends: Endings) -> Hashable:
    return ends.index(1) if 1 in ends else (percent(ends.token, 0), percent(ends.betrayal, 0))


def _aimed(state: CrownsState, best: Move, other: Move, names: Names) -> Work[str]:
    """Say why a scroll or a dagger goes to one rival, by what it does to their coming turn."""
    from .features import Race

    target, passed = (getattr(move, "seat", None) for move in (best, other))
    seat = passed if isinstance(best, moves.PassScroll) or target is None else target
    if seat is None or seat in {state.to_move, state.seat}:
        return words.AIM_AT_THE_LEADER
    here = yield from Race.of(state.play(best)).coming()
    there = yield from Race.of(state.play(other)).coming()
    is_scroll, short = isinstance(best, moves.PassScroll), state.goal - state.tokens[seat]
    return words.aimed(seat, short, here[seat], there[seat], names, is_scroll=is_scroll)


def _own_dice(state: AnyState, best: Move, other: Move, ends: tuple[Endings, Endings]) -> str:
    here, there = ends
    if isinstance(best, moves.GiveDaggers):
        return words.GIVE if best.number > getattr(other, "number", 0) else words.LOCK
    if isinstance(best, moves.SpendFate):
        return words.SPEND_FATE
    if isinstance(other, moves.SpendFate):
        return words.SAVE_FATE
    if isinstance(best, moves.Stop):
        return words.BANK if here.token else words.GIVE_UP
    if isinstance(other, moves.Stop):
        return words.push_luck(state.hand) if there.token else words.ROLL_ON
    assert isinstance(best, moves.Reroll)
    if here.token <= there.token:
        return words.SAFER if here.betrayal < there.betrayal else words.SPARE_RIVALS
    return words.reroll(best.group, state.hand)


class CrownsAdviser(Adviser[CrownsView]):
    """There are no aims to choose from, and every move is a whole line."""

    def ends_line(self, move: Move, after: CrownsView) -> bool:
        return True

    def advise(self, view: CrownsView, aim: Hashable = None, lines: int = 0) -> Work[Advice]:
        return rank_moves(view.state)

    def nudge(self, view: CrownsView, advice: Advice, names: Names) -> str:
        state = view.state
        if not advice.runner_up():
            return words.no_wrong_move(advice.sameness())
        if isinstance(state, SoloState):
            return words.nudge(state.stage, state.hand)
        defending, fate = state.crown == state.seat, state.options.fate_tokens
        return words.nudge(state.stage, state.hand, defending=defending, fate=fate)

    def reason(self, view: CrownsView, advice: Advice, rival: Option, names: Names) -> Work[str]:
        why = yield from self._because(view.state, advice.best.move, rival.move, names)
        return f"{why} {advice.against(rival, names)}"

    def _because(self, state: AnyState, best: Move, other: Move, names: Names) -> Work[str]:
        choices = (yield from turn_odds(state)).choices
        ends = choices[best], choices[other]
        differ = _rounded(ends[0]) != _rounded(ends[1])
        if isinstance(state, CrownsState):
            if state.stage == "reward":
                return words.reward(best, state.goal - state.tokens[state.seat], names)
            if best == moves.PlaceDagger(state.seat):
                return words.why_give(state.seat, ends if differ else None, names)
            if state.stage == "placing" and best == moves.PlaceDagger(state.placer or 0):
                return words.why_keep(state.seat, names)
            if state.stage in {"passing", "placing", "revenge"}:
                return (yield from _aimed(state, best, other, names))
        figures = words.prospects(*ends) if differ else ""
        return f"{_own_dice(state, best, other, ends)} {figures}".strip()
