"""Rank a player's moves: for the win where the game is solved, and otherwise for the turn."""

from collections.abc import Hashable, Iterator

from ...analysis.advice import EQUAL, Advice, Adviser, Option
from ...analysis.probability import percent
from ...core.protocol import CHANCE, Move
from ...core.work import Work
from ..model.moves import AcceptBetrayal, Roll, Stop
from ..model.pieces import several
from ..model.solo import Solo
from ..model.state import Crowns
from ..model.transition import claim_of
from .aims import rated_aim
from .casual import CrownsView
from .evaluator import standings
from .odds import Endings, turn_odds
from .solved import is_solved, solution

WINNING = "your chance of winning"
TURN_RATING = "the book’s rating of your turn"
RACE_RATING = "the book’s rating of your place in the race"

_OWN_DICE = {"opening", "choosing", "cornered"}
_NUDGES = {
    "passing": "A die that a rival holds is out of the pool until their turn. Who goes short?",
    "placing": "Who is closest to winning, and whose turn would one more dagger spoil?",
    "cornered": "Is this hand worth the fate that it would take to get below three daggers?",
    "revenge": "Who is closest to winning, and whose next turn would these daggers spoil?",
    "reward": "Which reward moves you furthest ahead of your nearest rival?",
}
_WHY_RATED = {
    "passing": "It weighs what each rival may be left holding, and who must roll without it.",
    "placing": "It weighs each player’s tokens, and how far a dagger cuts their chance of another.",
    "revenge": "It weighs each rival’s tokens, and how far daggers cut their chance of another.",
    "reward": "It weighs everyone’s claim tokens, fate tokens and the Crown afterwards.",
}


def _ranked(values: dict[Move, float], measure: str, *, is_chance: bool = True) -> Advice:
    """Put the moves in order. Of equal moves the first listed leads, so Stop beats a reroll."""
    top = max(values.values())
    options = [Option(move, value, (move,), str(move)) for move, value in values.items()]
    options.sort(key=lambda option: (top - option.value) * (top - option.value > EQUAL))
    return Advice(tuple(options), measure, is_chance)


def _rank_for_turn(state: Crowns) -> Work[Advice]:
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
        return _ranked(values, TURN_RATING, is_chance=False)
    prize = "defending the Crown" if aim.defending else "a token"
    hostile = " against hostile rivals" * aim.daggers_return
    return _ranked(values, f"your chance of {prize} this turn{hostile}")


def rank_moves(state: Crowns | Solo) -> Work[Advice]:
    """Rank every legal move of the seat to move."""
    if not state.moves():
        raise ValueError("Nobody has a move to choose.")
    if isinstance(state, Solo) or is_solved(state):
        chance = yield from solution(state, state.seat)
        return _ranked({move: chance(state.play(move)) for move in state.moves()}, WINNING)
    if state.stage in _OWN_DICE:
        return (yield from _rank_for_turn(state))
    judge, values = (yield from standings(state)), {}
    for move in state.moves():
        values[move] = yield from judge.rate(state, move)
    return _ranked(values, RACE_RATING, is_chance=False)


def _prospects(ends: Endings) -> str:
    if 1 in ends:
        return f"{('a token', 'nothing', 'betrayal')[ends.index(1)]} for certain"
    return f"a token {percent(ends.token, 0)} of the time and betrayal {percent(ends.betrayal, 0)}"


class CrownsAdviser(Adviser[CrownsView]):
    """There are no aims to choose from, and every move is a whole line."""

    points = (
        "A point is one percentage point of your chance of winning, in the solo game and the base "
        "game for two. Elsewhere it is one point of your chance of a token this turn, or of the "
        "book’s rating."
    )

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

    def nudge(self, view: CrownsView, advice: Advice) -> str:
        state, hand = view.state, view.state.hand
        if not advice.runner_up():
            return f"You cannot go wrong here. {advice.sameness()}"
        if state.stage in _NUDGES:
            return _NUDGES[state.stage]
        if isinstance(state, Solo) and state.stage == "sorting":
            return (
                "Three daggers on either side end the turn, and his skulls can carry his back to "
                "you. Count the scrolls he is about to roll."
            )
        if isinstance(state, Crowns) and state.crown == state.seat:
            return "What does the owner of the Crown need in order to win?"
        if claim_of(hand):
            return "This hand already pays. What could another roll add, and what could it cost?"
        if isinstance(state, Crowns) and state.options.fate_tokens and hand.skulls >= 3:
            return "These skulls could earn fate now. Weigh that against your chance of a claim."
        if hand.skulls and hand.scrolls:
            crowns, skulls = several(3 - hand.crowns, "crown"), several(5 - hand.skulls, "skull")
            return (
                f"You are {crowns} or {skulls} short. Which is likelier, and how many dice must "
                "you risk for it?"
            )
        return "This hand pays nothing yet. What would a betrayal really cost you?"

    def reason(self, view: CrownsView, advice: Advice, rival: Option) -> Work[str]:
        better, worse = advice.figures(advice.best.value, rival.value)
        other = rival.words[0].lower() + rival.words[1:]
        words = f"That makes {advice.measure} {better}; if you {other}, it is {worse}."
        if advice.measure == RACE_RATING:
            return f"{words} {_WHY_RATED[view.state.stage]}"
        if advice.measure == TURN_RATING:
            return f"{words} A claim token rates 50 and a first fate token 15."
        choices = (yield from turn_odds(view.state)).choices
        here, there = (_prospects(choices[option.move]) for option in (advice.best, rival))
        if here == there:
            return words
        play = "" if isinstance(view.state, Solo) else ", played for a token,"
        return f"{words} The turn{play} then brings {here}, against {there}."
