"""Tells whether a position could arise, and says what is wrong with one that could not."""

from collections import Counter
from collections.abc import Iterable, Iterator

from ..core.words import plural
from .model.cards import DICE, IDOL, KINDS, MANUSCRIPT, OPEN, POTTERY, SETUPS, Card, Face
from .model.ghost import GHOST, place_in_row
from .model.moves import SHOW_IDOLS
from .model.pieces import ACTION_SIDES, NOBODY, PRICES
from .model.position import P, Position
from .words.names import NAMES

_BIDDING = frozenset({"claim", "placing", "ghost"})
_COLLECTING = frozenset({"roll", "mend", "reroll"})
_ENDED = frozenset({"tie", "over"})


def remainder(players: int, cards: Iterable[Card]) -> tuple[Face, ...]:
    """Return the deck without some cards, or raise a ``ValueError`` if it has too few of one."""
    deck = Counter(SETUPS[players].deck)
    used = Counter((card.kind, card.value) for card in cards)
    for (kind, value), count in used.items():
        if count > deck[kind, value]:
            raise ValueError(
                f"The deck for {plural(players, 'player')} has "
                f"{plural(deck[kind, value], 'copy', 'copies')} of {NAMES[kind]} {value}, "
                f"not {count}."
            )
    return tuple(sorted((deck - used).elements()))


def checked(state: P) -> P:
    """Return the position, or raise a ``ValueError`` that says why it is impossible."""
    for part in (_clock, _dice, _knowledge, _flips, _row, _stage, _ending):
        for fault in part(state):
            raise ValueError(f"That position is impossible: {fault}.")
    return state


def _clock(state: Position) -> Iterator[str]:
    setup, size = state.setup, len(state.seats)
    if not 1 <= state.round <= setup.rounds:
        yield f"this game has {setup.rounds} rounds, not {state.round}"
    if len(state.deck) != state.undealt:
        yield f"the deck should hold {plural(state.undealt, 'card')}, not {len(state.deck)}"
    turns = size if state.stage in {"window", "idols", *_COLLECTING} else 1
    if state.leader >= size or state.turn >= (state.turns if state.stage in _BIDDING else turns):
        yield "it is the turn of nobody at the table"
    if state.solo and state.leader != (state.round - 1) % 2:
        yield "the Ghost leads the even rounds, and only those"
    fresh = state.stage == "top" or (state.stage == "deal" and (state.row or state.round == 1))
    if (state.top == NOBODY) != bool(fresh or not state.deck):
        yield "the top of the deck shows at the wrong time"
    if state.top != NOBODY and state.top not in dict(state.deck):
        yield f"no {NAMES[state.top]} is left to be on top of the deck"


def _dice(state: Position) -> Iterator[str]:
    for slot in state.row:
        if (
            slot.seat >= len(state.seats)
            or len({slot.seat < 0, not slot.dice, not slot.effort}) > 1
        ):
            yield "a bid needs an owner, dice and an effort"
    for seat, player in enumerate(state.seats):
        placed = sum(slot.dice for slot in state.row if slot.seat == seat)
        if min(player.ready, player.spent) < 0 or player.ready + player.spent + placed != DICE:
            yield f"player {seat + 1} does not have exactly three dice"
    if state.solo:
        ghost = state.seats[GHOST]
        if ghost.cards:
            yield "the Ghost keeps no cards"
        if ghost.ready < DICE and (state.stage not in _BIDDING or state.turn == 0):
            yield "the Ghost starts each round with three dice"
    if state.failed and state.stage not in {"mend", "reroll"}:
        yield "a die has failed without being rolled"
    if state.failed and (
        len(state.failed) > state.seats[state.seat].spent or min(state.failed) < 2
    ):
        yield "the dice that failed are not the ones exhausted"
    if state.retry not in (state.failed if state.stage == "reroll" else (0,)):
        yield "only a die that has just failed is rerolled"


def _knowledge(state: Position) -> Iterator[str]:
    peekers = (1 << state.players) - 1 if state.sides[MANUSCRIPT] == "B" else 0
    for card in (*state.discards, *(slot.card for slot in state.row)):
        if card.flipped:
            yield "a card is flipped outside a collection"
        if card.face_down and card.seen & ~peekers:
            yield "somebody has seen a face-down card without Manuscript B"
    for seat, player in enumerate(state.seats):
        for card in player.cards:
            if card.face_down and (card.seen ^ 1 << seat) & (~peekers | 1 << seat):
                yield f"the wrong players have seen a card of player {seat + 1}"
            if card.face_down and (card.flipped or state.stage in _ENDED):
                yield "a flipped or scored card is still secret"


def _flips(state: Position) -> Iterator[str]:
    for player in state.seats:
        flipped = Counter(card.kind for card in player.cards if card.flipped)
        for kind in KINDS:
            if kind == IDOL and state.sides[IDOL] == "B":
                fits = flipped[kind] in {0, 2}
            elif state.sides[kind] == ACTION_SIDES.get(kind):
                fits = not flipped[kind] % PRICES[kind]
            else:
                fits = not flipped[kind]
            if not fits:
                yield f"the {NAMES[kind]} collector never flips {plural(flipped[kind], 'card')}"


def _row(state: Position) -> Iterator[str]:
    setup, stage, size = state.setup, state.stage, len(state.seats)
    down = [slot.card.seen != OPEN for slot in state.row]
    if stage == "deal":
        fits = len(down) < setup.row and down == [at >= setup.up for at in range(len(down))]
    elif stage in {"top", "window", *_BIDDING}:
        least = 0 if state.sides[POTTERY] == "B" and stage != "top" else setup.down
        keys = [place_in_row(slot.card) for slot in state.row] if state.solo else down
        fits = least <= sum(down) <= setup.down and down.count(False) == setup.up
        fits &= keys == sorted(keys)
    else:
        fits = len(down) <= setup.row and all(slot.dice for slot in state.row)
    if not fits:
        yield "the Crypt does not hold the right cards"
    if stage in _BIDDING:
        turns = range(state.turn + (stage == "placing"))
    else:
        turns = range(state.turn + (stage != "roll"), size) if stage in _COLLECTING else range(0)
    bidders = {(state.leader + turn) % size for turn in turns}
    if any(slot.dice and slot.seat not in bidders for slot in state.row):
        yield "dice lie on a card out of turn"


def _may_choose_idols(state: Position) -> bool:
    cards = state.seats[state.seat].cards
    is_due = state.sides[IDOL] == "B" and state.round < state.setup.rounds and not state.row
    has_shown = any(card.flipped and card.kind == IDOL for card in cards)
    return is_due and not has_shown and state.has_choice(SHOW_IDOLS)


def _stage(state: Position) -> Iterator[str]:
    stage = state.stage
    if stage in _ENDED or stage == "deal":
        return
    if stage == "top":
        if not state.deck:
            yield "the deck is empty"
    elif (stage == "ghost") != (state.solo and state.seat == GHOST):
        yield "it is the wrong turn for the Ghost"
    elif stage in {"ghost", "roll"} and not state.in_air:
        yield "there is no die to roll"
    elif stage in {"window", "mend", "placing"} and len(state.moves()) < 2:
        yield "a player is being asked about nothing"
    elif stage == "placing" and (
        state.turn == state.turns - 1 or all(slot.seat != state.seat for slot in state.row)
    ):
        yield "that Claim cannot go on"
    elif stage == "idols" and not _may_choose_idols(state):
        yield "nobody has Idols to choose for side B"
    elif stage == "reroll" and state.sides[IDOL] != "A":
        yield "only Idol A rerolls a die"


def _ending(state: Position) -> Iterator[str]:
    if state.stage not in _ENDED:
        if state.tied or state.totals:
            yield "a tie is being settled before the end"
        return
    if state.round != state.setup.rounds:
        yield "the game has ended early"
    totals = [score.total for score in state.scores()]
    leaders = [seat for seat, total in enumerate(totals) if total == max(totals)]
    rollers = [seat for seat in leaders if state.seats[seat].ready]
    if state.stage == "tie":
        fits = len(state.tied) > max(1, len(state.totals)) and set(state.tied) <= set(rollers)
        dice = (state.seats[seat].ready for seat in state.tied)
        fits = fits and all(
            n <= total <= 6 * n for n, total in zip(dice, state.totals, strict=False)
        )
    elif rollers:
        fits = len(state.tied) == 1 and state.tied[0] in rollers and not state.totals
    else:
        fits = list(state.tied) == leaders and not state.totals
    if not fits or list(state.tied) != sorted(set(state.tied)):
        yield "the scores do not give that result"
