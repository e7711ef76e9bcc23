"""Position texts. ``docs/formats.md`` describes the format, whose fields never change."""

from collections.abc import Iterator

from ...core.codec import Unpacker, pack
from .missions import COLOURS, MISSIONS
from .pieces import DECK, DOMAIN, HAND, KINDS, TURNS_EACH, Played, stock_without
from .position import ALL_AREAS, Position, Rules, Stage

TAG = "cou"
_STAGES: tuple[Stage, ...] = ("deal", "mission", "play", "strike", "over")
_PLAYERS = (2, 3, 4, 5)


def _fields(court: Position) -> Iterator[tuple[int, int]]:
    rules, players = court.rules, court.players
    yield _PLAYERS.index(players), len(_PLAYERS)
    yield rules.first, players
    yield rules.double_nobles, 2
    yield rules.arranged, 2
    yield _STAGES.index(court.stage), len(_STAGES)
    yield court.turn, players * TURNS_EACH[players] + 1
    yield court.done, ALL_AREAS + 1
    for hand, missions in zip(court.hands, court.missions, strict=True):
        yield len(hand), HAND + 1
        yield from ((card, KINDS) for card in hand)
        yield len(missions), len(COLOURS) + 1
        yield from ((mission, len(MISSIONS)) for mission in missions)
    yield len(court.pieces), len(DECK) + 1
    for piece in court.pieces:
        yield from zip(piece, (KINDS, DOMAIN + players, players, 2), strict=True)


def write(court: Position) -> str:
    """Write a position in the newest format."""
    return f"{TAG}1.{pack(_fields(court))}"


def read(kind: type[Position], body: str) -> Position:
    """Read what follows ``cou1.``. The position may be one that cannot be."""
    fields = Unpacker(body)
    take = fields.take
    players = _PLAYERS[take(len(_PLAYERS))]
    rules = Rules(players, take(players), bool(take(2)), bool(take(2)))
    stage = _STAGES[take(len(_STAGES))]
    turn, done = take(players * TURNS_EACH[players] + 1), take(ALL_AREAS + 1)
    hands, missions = [], []
    for _ in range(players):
        hands.append(tuple(sorted(take(KINDS) for _ in range(take(HAND + 1)))))
        missions.append(tuple(take(len(MISSIONS)) for _ in range(take(len(COLOURS) + 1))))
    pieces = tuple(
        Played(take(KINDS), take(DOMAIN + players), take(players), bool(take(2)))
        for _ in range(take(len(DECK) + 1))
    )
    fields.finish()
    stock = stock_without([*(p.card for p in pieces), *(card for hand in hands for card in hand)])
    return kind(rules, stage, turn, done, pieces, tuple(hands), tuple(missions), stock)
