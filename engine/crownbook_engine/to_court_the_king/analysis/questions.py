"""The public odds question, asked in the words that people type, and its sliced form."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from itertools import combinations_with_replacement
from random import Random
from typing import NamedTuple, TypeVar

from ...analysis.probability import AtLeast, Probability
from ...core.dice import FACES, Dice, join
from ...core.reading import DiceLike, NamesLike, quote
from ...core.work import Work, finish
from ..arrange import enlarged, read_edition, read_hand, read_turn
from ..model.conditions import NEVER, OneOf
from ..model.costs import Cost, Strength, strength
from ..model.pieces import CARDS, Hand, add_cards
from ..model.turn import Turn
from ..words.goals import read_goal
from .best_play import best_play
from .following import Follower
from .goals import Goal
from .odds import cost_chance

STEPS = 250_000
"""The most moves and rolls that are weighed for exact distributions."""
TRIALS = 400
"""The turns that are played to estimate them instead."""

Target = str | Callable[[Dice], object]
K = TypeVar("K", int, Strength)


class Spreads(NamedTuple):
    """How a turn ends under the play for a goal: its total and its best group, lowest first."""

    totals: dict[int, Probability]
    groups: dict[Strength, Probability]


class Trial(NamedTuple):
    """A result, and whether it meets the goal."""

    dice: Dice
    met: bool


class Question:
    """A goal at a point of a turn, answered in slices. Its spreads and trials share one play."""

    def __init__(self, turn: Turn, cost: Cost) -> None:
        self.turn, self.cost = turn, cost
        self._follower: Follower | None = None

    def chance(self) -> Work[Probability]:
        """Find the goal's chance under best play: exact, or a labelled bound."""
        if self.cost == NEVER:
            return Probability.exact(0.0)
        return (yield from cost_chance(self.turn, self.cost))

    def _play(self) -> Work[Follower]:
        if self._follower is None:
            answer = yield from best_play(self.turn, Goal.meeting(self.cost), to_the_end=True)
            self._follower = self._follower or Follower(answer.plan)
        return self._follower

    def trial(self, rng: Random) -> Work[Trial]:
        """Play the turn once, with real rolls."""
        dice = yield from (yield from self._play()).play(self.turn, rng)
        return Trial(dice, self.cost.met_by(dice))

    def spreads(self) -> Work[Spreads]:
        """Find the distributions: exact for that play, or past ``STEPS`` an estimate."""
        follower = yield from self._play()
        if found := (yield from follower.results(self.turn, STEPS)):
            return _spreads(found, lambda chance: Probability.exact(min(1.0, chance)))
        rng, seen = Random(0), Counter[Dice]()
        for _ in range(TRIALS):
            seen[(yield from follower.play(self.turn, rng))] += 1
        return _spreads(seen, lambda hits: Probability.estimate(hits, TRIALS))


def _spreads(results: Mapping[Dice, float], label: Callable[[float], Probability]) -> Spreads:
    def by(measure: Callable[[Dice], K]) -> dict[K, Probability]:
        sums: dict[K, float] = defaultdict(float)
        for dice, weight in results.items():
            sums[measure(dice)] += weight
        return {value: label(sums[value]) for value in sorted(sums)}

    return Spreads(by(sum), by(strength))


def _listed(test: Callable[[Dice], object], turn: Turn) -> Cost:
    """Try a function on every result that a turn could have.

    So what the solver remembers is filed under those results, and not under a function whose
    answers may change.
    """
    loose, met = turn.dice - len(turn.kept), []
    for size in range(loose, loose + len(add_cards(turn.ready)) + 1):
        for more in combinations_with_replacement(FACES, size):
            dice = join(turn.kept, more)
            try:
                met += [dice] * bool(test(dice))
            except Exception as error:
                error.add_note(f"The goal was being tried on the dice {dice}.")
                raise
    return OneOf.results(met)


def _cost(target: Target, hand: Hand, turn: Turn) -> Cost:
    if callable(target):
        return _listed(target, turn)
    if not isinstance(target, str):
        raise ValueError(f"Give the goal in words or as a function, not as {quote(target)}.")
    costs = {card: CARDS[card].cost for card in CARDS}
    return read_goal(target, costs | {"charlatan": Cost() if "fool" in hand else NEVER})


def ask(
    target: Target,
    cards: NamesLike = (),
    *,
    kept: DiceLike = (),
    active: DiceLike | None = None,
    used: NamesLike = (),
    may_roll: bool = False,
    extra_dice: int = 0,
    adds: DiceLike = (),
    edition: str = "italian",
) -> Question:
    """Read ``chance``'s arguments, or raise its errors. Nothing is solved yet."""
    box = read_edition(edition)
    hand = enlarged(read_hand(cards, box), extra_dice, adds)
    turn = read_turn(hand, box, kept=kept, active=active, used=used, may_roll=may_roll)
    return Question(turn, _cost(target, hand, turn))


def chance(
    target: Target,
    cards: NamesLike = (),
    *,
    kept: DiceLike = (),
    active: DiceLike | None = None,
    used: NamesLike = (),
    may_roll: bool = False,
    extra_dice: int = 0,
    adds: DiceLike = (),
    edition: str = "italian",
) -> float:
    """Return the chance of meeting a goal this turn, playing best for that goal alone.

    >>> round(chance("farmer"), 4)
    0.7942
    >>> round(chance("Cacciatore", cards=["farmer"], kept="2", active="6-2-2"), 4)
    0.1667
    >>> chance("a pair and no 1s") == chance(lambda dice: len(set(dice)) < 3 and 1 not in dice)
    True

    Args:
        target: a card, by its English or Italian name; or text that joins cards and conditions,
            such as ``4 of a kind and total >= 20``; or a function of the result's dice, which
            come as a tuple, lowest first. Whether a copy of a card is left does not matter.
        cards: the cards that the player owns. Name each Charlatan.
        kept: the dice set aside so far.
        active: the other dice, just after a roll. Leave it out if they are about to be rolled.
        used: the add and change cards already spent this turn.
        may_roll: whether a die has been kept since ``active`` was rolled.
        extra_dice: more dice to start with.
        adds: a face for each made-up add card that is still unused.
        edition: ``"english"`` allows no card before the first roll, and more than five Charlatans.

    Returns:
        The exact chance. A hand past the solver's budget gives a lower bound instead: a float
        that prints as ``at least 0.99…``.

    Raises:
        ValueError: for an unreadable goal, card, dice or edition, or a position that cannot occur.
    """
    question = ask(
        target, cards, kept=kept, active=active, used=used, may_roll=may_roll,
        extra_dice=extra_dice, adds=adds, edition=edition,
    )  # fmt: skip
    found = finish(question.chance())
    return found.value if found.kind == "exact" else AtLeast(found.value)
