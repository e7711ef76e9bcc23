"""Position texts. ``docs/formats.md`` describes the format, whose fields never change."""

from collections.abc import Callable, Iterator

from ...core.codec import Unpacker, pack
from ...core.protocol import Move
from ...core.rulebook import IllegalMove
from .castle import EMPTY, WAITING, left_over
from .moves import NO, RAISES, YES, Election, Place, Round
from .pieces import CARDS, STAND_IN
from .position import Position

TAG = "km"
_CHARACTERS, _LEVELS, _FLOORS, _CARD_BITS = 13, 9, 4, 1 << 13
_TABLES, _FEWEST, _NOES, _PAST, _SCORES, _MOVES = 4, 3, 5, 3, 34, 256

Field = tuple[int, int]


def _opening(state: Position) -> Iterator[Field]:
    """Give the position at which the round's record starts."""
    players, past = state.players, state.past[: state.round - 1]
    yield players - _FEWEST, _TABLES
    yield state.deck != STAND_IN, 2
    if state.deck != STAND_IN:
        yield from ((card, _CARD_BITS) for card in state.deck)
    yield len(past), _PAST
    for done in past:
        yield from ((goal, CARDS) for goal in done.goals)
        yield from ((points, _SCORES) for points in done.scores)
    yield len(state.goals), players + 1
    yield from ((goal, CARDS) for goal in state.goals)
    yield state.story[0].seat if state.story else state.turn, players
    yield from ((held, _NOES) for held in state.opening_noes())
    yield state.opening != EMPTY, 2
    if state.opening != EMPTY:
        yield from ((level, _LEVELS) for level in state.opening)


def _moves(state: Position) -> Iterator[Field]:
    placements = state.opening.count(WAITING) - left_over(state.players)
    for at, event in enumerate(state.story):
        if isinstance(event, Election):
            seats = (*range(event.seat, state.players), *range(event.seat))
            yield from ((seat in event.vetoes, 2) for seat in seats)
        elif at < placements:
            yield event.who * _FLOORS + event.level - 1, _CHARACTERS * _FLOORS
        else:
            yield event.who, _CHARACTERS
    yield from ((not vote, 2) for vote in state.votes)


def write(state: Position) -> str:
    """Write a position in the newest format."""
    moves = list(_moves(state))
    return f"{TAG}1.{pack([*_opening(state), (len(moves), _MOVES), *moves])}"


def _read_move(fields: Unpacker, state: Position) -> Move:
    if state.stage == "placing":
        who, floor = divmod(fields.take(_CHARACTERS * _FLOORS), _FLOORS)
        return Place(who, floor + 1)
    if state.stage == "voting":
        return NO if fields.take(2) else YES
    return RAISES[fields.take(_CHARACTERS)]


def read(arrange: Callable[..., Position], body: str) -> Position:
    """Read what follows ``km1.``, by playing the round's moves on what ``arrange`` sets out."""
    fields = Unpacker(body)

    def run(count: int, size: int) -> tuple[int, ...]:
        return tuple(fields.take(size) for _ in range(count))

    players = fields.take(_TABLES) + _FEWEST
    deck = run(CARDS, _CARD_BITS) if fields.take(2) else STAND_IN
    past = [Round(run(players, CARDS), run(players, _SCORES)) for _ in range(fields.take(_PAST))]
    goals = run(fields.take(players + 1), CARDS)
    turn, noes = fields.take(players), run(players, _NOES)
    castle = run(_CHARACTERS, _LEVELS) if fields.take(2) else EMPTY
    state = arrange(castle, goals, turn, noes, past, deck)
    for number in range(1, fields.take(_MOVES) + 1):
        try:
            state = state.play(_read_move(fields, state))
        except IllegalMove as refusal:
            raise ValueError(
                f"Move {number} of this King Me! position is impossible. {refusal.reason}"
            ) from None
    fields.finish()
    return state
