"""Find the principle that sets one line of play above another, and the figure that bears it out."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial, reduce

from ...core.protocol import Move
from ...core.words import Names
from ...core.work import Work
from ..model.costs import Cost, Reaches, Strength, strength
from ..model.moves import Pass, Roll, Take, Use
from ..model.pieces import ANY_CARD, CARDS, Hand, most_dice, with_card
from ..model.state import ToCourtState
from ..model.turn import Turn
from ..words import advice as words
from .evaluator import EVALUATOR
from .odds import cost_chance

_PRIZES_COMPARED = 4
_TELLING = 0.02
"""A smaller change in what a hand can reach is not worth a sentence."""


def end_of(turn: Turn, line: Sequence[Move]) -> Turn:
    """Follow a line as far as the dice go."""
    return reduce(lambda now, move: now if now.stage == "finished" else now.after(move), line, turn)


def _bought(state: ToCourtState, line: Sequence[Move]) -> Move:
    """Give the purchase that ends a line, or else the best that its result allows."""
    if isinstance(line[-1], Take | Pass):
        return line[-1]
    ended = replace(state, turn=end_of(state.turn, line))
    return max(ended.moves(), key=partial(EVALUATOR.judge.prizes(state).of, result=ended.turn.kept))


def _best_gain(state: ToCourtState, better: Hand, worse: Hand) -> tuple[int, float, float]:
    """Find the size of group that one hand reaches most often beyond another."""
    reach = EVALUATOR.judge.reach

    def chances(size: int) -> tuple[int, float, float]:
        here, there = (reach.chance(h, state.edition, Strength(size, 1)) for h in (better, worse))
        return size, here, there

    return max(map(chances, range(4, max(5, most_dice(better) + 1))), key=lambda c: c[1] - c[2])


def _toppled(state: ToCourtState, mark: Strength) -> float:
    """Estimate the chance that some rival's hand, as it is now, could beat a mark."""
    reach, safe = EVALUATOR.judge.reach, 1.0
    for seat, hand in enumerate(state.hands):
        safe *= 1 if seat == state.seat else 1 - reach.chance(hand, state.edition, mark.next())
    return 1 - safe


def purchase(state: ToCourtState, end: Turn, best: Move, other: Move, names: Names) -> str:
    """Say why one card beats another, or none."""
    card, passed = (move.card if isinstance(move, Take) else None for move in (best, other))
    if "king" in (card, passed):
        mark = strength(end.kept)
        return (words.take_king if card == "king" else words.wait)(mark, _toppled(state, mark))
    if card is None:
        return words.NO_CARD
    hand = with_card(state.hand, card)
    gain = _best_gain(state, hand, with_card(state.hand, passed) if passed else state.hand)
    if gain[1] - gain[2] > _TELLING:
        return words.builds(card, passed, *gain)
    rivals = [
        seat for seat, held in enumerate(state.hands) if seat != state.seat and card not in held
    ]
    if rivals and state.left(card) == 1:
        gains = {
            s: _best_gain(state, with_card(state.hands[s], card), state.hands[s]) for s in rivals
        }
        seat = max(gains, key=lambda s: gains[s][1] - gains[s][2])
        return words.denies(card, seat, *gains[seat], names)
    return words.lasts(card, most_dice(hand))


def _stakes(state: ToCourtState) -> dict[Cost, tuple[str | Strength, float]]:
    """List the prizes that a turn is played for, best first, with what each adds to a sure one."""
    if state.final:
        marks = state.needed(), Strength(state.needed().size + 1, 1)
        return {Reaches(mark): (mark, 1.0) for mark in marks}
    prizes, found = EVALUATOR.judge.prizes(state), dict[Cost, tuple[str | Strength, float]]()
    sure = prizes.goal.sturdy().payoff(state.turn.kept).real
    for prize, value in sorted(prizes.values.items(), key=lambda pair: -pair[1]):
        card = "king" if isinstance(prize, Strength) else prize
        if card and CARDS[card].cost != Cost():
            found[CARDS[card].cost] = card, value - sure
    return found


def _figure(state: ToCourtState, here: Turn, there: Turn) -> Work[str]:
    """Name the prize whose chance most separates two lines of play."""
    told, widest, compared = "", 0.0, 0
    for cost, (prize, worth) in _stakes(state).items():
        if compared == _PRIZES_COMPARED:
            break
        if not (better := (yield from cost_chance(here, cost))).value:
            continue
        worse, compared = (yield from cost_chance(there, cost)), compared + 1
        if (
            gap := (better.value - worse.value) * worth
        ) > widest and better.short() != worse.short():
            told, widest = words.raises(prize, worse.short(), better.short()), gap
    return told


def _principle(turn: Turn, best: Sequence[Move], rival: Sequence[Move]) -> str:
    here, there = end_of(turn, best), end_of(turn, rival)
    kept, instead = (Counter(end.kept) - Counter(turn.kept) for end in (here, there))
    face = max(here.kept, key=lambda die: (here.kept.count(die), die), default=0)
    spent = [move for move in best if isinstance(move, Use) and move.card in there.ready]
    saved = [move for move in rival if isinstance(move, Use) and move.card in here.ready]
    if here.stage == "finished" != there.stage:
        return words.BANK
    if spent and ANY_CARD[spent[0].card].adds:
        use, is_rolled = spent[0], best[-1] == Roll()
        if not use.new or (is_rolled and not kept[use.new[0]]):
            return words.add_to_roll(use.card, use.new, face)
        return words.add_to_keep(use.card, use.new[0])
    if spent:
        return words.change_now(spent[0].card)
    if saved and here.stage != "finished":
        return words.hold_back(saved[0].card)
    if there.stage == "finished" != here.stage:
        return words.ROLL_ON
    if kept == instead:
        return words.BEST_USE
    if not kept - instead:
        return words.keep_fewer(here.cup)
    more = max(kept - instead, key=lambda die: (here.kept.count(die), die))
    return (
        words.keep_more(more) if not instead - kept else words.build_on(more, here.kept.count(more))
    )


def because(
    state: ToCourtState, best: Sequence[Move], rival: Sequence[Move], names: Names, *, to_win: bool
) -> Work[str]:
    """Say why a line is the better. Unless it is ``to_win``, the advice has the figure already."""
    turn = state.turn
    here, there = end_of(turn, best), end_of(turn, rival)
    if here.stage == there.stage == "finished" and not state.final and to_win:
        card, other = _bought(state, best), _bought(state, rival)
        if card != other:
            return purchase(state, here if card == Take("king") else there, card, other, names)
    figure = (yield from _figure(state, here, there)) if to_win else ""
    return f"{_principle(turn, best, rival)}{figure}."
