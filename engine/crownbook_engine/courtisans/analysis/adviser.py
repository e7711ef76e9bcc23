"""The coach's words. Its figures come from the shared search."""

from functools import reduce

from ...analysis.advice import Advice, Option
from ...analysis.search import Plan, SearchAdviser
from ..model.missions import MISSIONS, REWARD
from ..model.moves import Eliminate, EliminateSpy, Play
from ..model.pieces import CARD_NAMES, DOMAIN, FAMILIES, FAMILY, place_words
from ..model.scoring import SIX, Tally
from ..model.view import CourtView
from .bots import PLAYOUTS
from .evaluator import Prospects, worth


def _play_words(play: Play, seat: int) -> str:
    card = f"the {CARD_NAMES[play.card]}"
    if play.place < DOMAIN:
        return f"put {card} {place_words(play.place)}"
    if play.place == DOMAIN + seat:
        return f"keep {card}"
    return f"give player {play.place - DOMAIN + 1} {card}"


def _holdings(tally: Tally, family: int, seat: int) -> tuple[int, list[int]]:
    """Give a seat's weight in a family, and each rival's."""
    held = [domain[family] for domain in tally.weight[DOMAIN:]]
    return held.pop(seat), held


def _edge(tally: Tally, family: int, seat: int, turns: int) -> float:
    """Guess what one family adds to a seat's lead."""
    own, theirs = _holdings(tally, family, seat)
    return worth(turns)[tally.margin(family)] * (own - sum(theirs) / len(theirs))


def _family_words(tally: Tally, family: int, seat: int) -> str:
    margin, (own, theirs) = tally.margin(family), _holdings(tally, family, seat)
    lean = f"{abs(margin)} {'up' if margin > 0 else 'down'}" if margin else "level"
    rivals = f"your rival’s {theirs[0]}" if len(theirs) == 1 else f"at most {max(theirs)} elsewhere"
    return f"{lean} at the table, with {own} in your domain against {rivals}"


class CourtAdviser(SearchAdviser[CourtView]):
    """Judges whole turns by the seat's chance of winning."""

    playouts = PLAYOUTS
    measure = "your chance of winning"
    points = "A point is one percentage point of your estimated chance of winning."
    luck = "The cards and your rivals"

    def words(self, view: CourtView, plan: Plan) -> str:
        steps: list[str] = []
        for move in plan:
            if isinstance(move, Play):
                steps.append(_play_words(move, view.seat))
                continue
            strike = "spare everyone"
            if isinstance(move, EliminateSpy):
                strike = f"eliminate Spy {move.number}"
            elif isinstance(move, Eliminate):
                side = f" {place_words(move.place)}" if move.place < DOMAIN else ""
                strike = f"eliminate the {CARD_NAMES[move.card]}{side}"
            steps[-1:] = [" and ".join([*steps[-1:], strike])]
        told = "; ".join(steps)
        return told[0].upper() + told[1:]

    def nudge(self, view: CourtView, advice: Advice) -> str:
        if view.court.stage == "strike":
            return "Which card here is doing most for a rival, or most harm to you?"
        play = advice.best.move
        assert isinstance(play, Play)
        family = FAMILY[play.card]
        where = _family_words(view.court.tally(), family, view.seat)
        return f"Start with the {FAMILIES[family]}. As far as you can see, it is {where}."

    def because(self, view: CourtView, best: Option, rival: Option) -> str:
        seat, turns = view.seat, view.court.turns_left - 1
        good, bad = (reduce(CourtView.after, o.line, view).court.tally() for o in (best, rival))
        reasons = [
            (
                _edge(good, family, seat, turns) - _edge(bad, family, seat, turns),
                f"That leaves the {FAMILIES[family]} {_family_words(good, family, seat)}.",
            )
            for family in SIX
        ]
        for mission in view.missions:
            better, worse = (Prospects(t, turns).mission(mission, seat) for t in (good, bad))
            words = f"That does more for your mission “{MISSIONS[mission].title}”."
            reasons.append((REWARD * (better - worse), words))
        gain, words = max(reasons)
        return words if gain > 0 else "That stands up better to what your rivals may hold."
