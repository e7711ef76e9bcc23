"""The coach's judgement and words: estimates from the search, or the exact last turn."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace

from ...analysis.advice import Advice, Appraisal, Option
from ...analysis.probability import percent
from ...analysis.search import Plan, SearchAdviser
from ...core.protocol import Move
from ...core.words import agree, listed, plural
from ...core.work import Work
from ..model.cards import NAMES
from ..model.moves import END_CLAIM, RECOVER, Decline, Peek, Place, Reroll, Revive, Steal, bid_words
from ..model.state import Crypt
from ..model.view import CryptView
from .bots import CryptPlayouts
from .endgame import is_last_turn, solve
from .odds import adds, exhaustion, keep_chances, mean, stakes

WIN = "win"
"""The aim of winning outright, which is solved exactly on a last turn."""

_REMEMBERED = 8
_TRADES = {
    Reroll: "An Idol scores the same once flipped, so the question is whether to save it.",
    Peek: "A Manuscript scores the same once flipped; a look helps when it would change your bid.",
    Steal: "Pottery scores the same once flipped, and the card costs no die and no turn.",
    Revive: "Remains score the same once flipped, and a Recover would cost a whole turn.",
}


def _bids(plan: Plan) -> list[Place]:
    return sorted((move for move in plan if isinstance(move, Place)), key=lambda bid: bid.slot)


def card_words(table: Crypt, slot: int) -> str:
    """Name a card of the Crypt as everyone sees it, with its place if it has a twin."""
    names = [other.card.public_name for other in table.row]
    twin = f" (card {slot + 1})" if names.count(names[slot]) > 1 else ""
    return f"the {names[slot]}{twin}"


class CryptAdviser(SearchAdviser[CryptView]):
    """Values a turn in coins at the end of the game."""

    playouts = CryptPlayouts()
    measure = "your projected lead in coins"
    is_chance = False
    points = "A point is a coin of projected lead over the average rival; alone, a coin of score."

    def __init__(self) -> None:
        self._solved: dict[CryptView, Advice] = {}

    def advise(self, view: CryptView, aim: Hashable = None, lines: int = 0) -> Work[Advice]:
        if aim == WIN and is_last_turn(view):
            if view not in self._solved:
                solved = yield from self._solve(view)
                self._solved = dict(list(self._solved.items())[-_REMEMBERED:]) | {view: solved}
            return self._solved[view]
        advice = yield from super().advise(view, aim, lines)
        return replace(advice, measure="your projected score") if view.table.solo else advice

    def _solve(self, view: CryptView) -> Work[Advice]:
        chances = yield from solve(view)
        every = [
            Option(line[0], float(chances[line]), line, self.words(view, line))
            for line in sorted(chances, key=lambda line: -chances[line])
        ]
        firsts: dict[Move, Option] = {}
        for option in every:
            firsts.setdefault(option.move, option)
        goal = "a Magnificent score" if view.table.solo else "winning"
        return Advice((*firsts.values(),), f"your chance of {goal}", alternatives=tuple(every))

    def appraise(self, view: CryptView, advice: Advice, made: Sequence[Move]) -> Work[Appraisal]:
        for option in advice.alternatives:
            if option.line == tuple(made[: len(option.line)]):
                return Appraisal(advice, option, len(option.line))
        return (yield from super().appraise(view, advice, made))

    def ends_line(self, move: Move, after: CryptView) -> bool:
        stage = after.table.stage
        revived = isinstance(move, Revive) and stage == "claim" and after.to_move == after.seat
        return stage != "placing" and not revived

    def landing(self, before: CryptView, later: Iterator[CryptView]) -> Work[float | None]:
        """Value the seat's next decision after this whole turn."""
        return super().landing(before, (view for view in later if view.table.stage != "placing"))

    def words(self, view: CryptView, plan: Plan) -> str:
        table, first = view.table, plan[0]
        if isinstance(first, Steal):
            return f"Flip two Pottery to take {card_words(table, first.slot)}"
        if first == RECOVER and not table.seats[view.seat].spent:
            return "Pass"
        bids = listed(
            [f"{bid_words(b.dice, b.effort)} on {card_words(table, b.slot)}" for b in _bids(plan)]
        )
        if isinstance(first, Place):
            return f"Bid {bids}"
        return f"{first}, then bid {bids}" if bids else str(first)

    def nudge(self, view: CryptView, advice: Advice) -> str:
        table, plan = view.table, advice.best.line
        if type(plan[0]) in _TRADES or isinstance(plan[0], Decline):
            return "A flipped card scores as much as any other. Will a better moment come?"
        if not (bids := _bids(plan)):
            return "Is anything here worth as much as the dice that you would have next time?"
        if any(table.row[bid.slot].dice for bid in bids):
            return "A card with dice on it is not out of reach. What would pushing them out risk?"
        kinds = listed(list(dict.fromkeys(NAMES[table.row[bid.slot].card.kind] for bid in bids)))
        if table.lights_out:
            return f"Nobody can answer you, so risk no more than you must. Look at the {kinds}."
        return f"Look at the {kinds}, and at how many dice can still answer you."

    def _account(self, view: CryptView, plan: Plan) -> str:
        """Give the exact facts of a plan."""
        table, bids = view.table, _bids(plan)
        if plan[0] == RECOVER:
            return f"readies {plural(table.seats[view.seat].spent, 'die')} and risks none"
        if not bids:
            return "risks no more dice" if plan[0] == END_CLAIM else "claims nothing yet"
        coins = sum(mean(adds(view, table.row[bid.slot].card)) for bid in bids)
        lost = mean(exhaustion(*stakes(view, bids)))
        facts = [
            f"goes for {float(coins):.3g} {agree(round(float(coins), 2), 'coin')}",
            f"exhausts {float(lost):.2f} dice on average",
        ]
        if table.solo and not table.lights_out:
            kept = keep_chances(view, bids)
            odds = listed([percent(float(kept[bid.slot]), 0) for bid in bids])
            facts.insert(1, f"holds against the Ghost {odds} of the time")
        return listed(facts)

    def because(self, view: CryptView, best: Option, rival: Option) -> str:
        trade = _TRADES.get(type(best.move)) or _TRADES.get(type(rival.move))
        if trade:
            return trade
        mine, other = self._account(view, best.line), self._account(view, rival.line)
        return f"This {mine}; the other line {other}."
