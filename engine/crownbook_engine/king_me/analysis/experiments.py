"""The positions and experiments behind the odds page. Seat 0 is the reader's."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Literal, NamedTuple

from ...core.work import Work
from ..arrange import castle_of, position
from ..model.castle import ALLOWANCE, EMPTY, OUT, ROOM, THRONE, TOP_FLOOR, leaders, moved, score
from ..model.moves import NO, YES, Election, Round, Step
from ..model.pieces import CARDS, EVERYONE, FAVOURITES, Deck, favourites
from ..model.position import Position
from ..model.view import KingMeView
from .beliefs import Beliefs, evidence
from .bots import BOTS
from .playouts import play_round, totals_after
from .styles import CASUAL

Luck = Literal["awful", "poor", "fair"]
CLIMBER = 3
"""The character whom the rival keeps raising."""
_RANK = {"awful": 0, "poor": 6, "fair": 12}
_ORDER = (THRONE, 5, 5, 4, 4, 4, 3, 3, 2, 2, 1, 1, 0)


def dealt(players: int, deck: Deck, rng: Random) -> Position:
    """Deal a first round."""
    return position(EMPTY, rng.sample(range(CARDS), players), deck=deck)


def casually(state: Position, rng: Random, *, until_vote: bool = False) -> Position:
    """Let casual bots play through the rules to a King, or to the end of the present vote."""
    while isinstance(seat := state.to_move, int) and (state.stage == "voting" or not until_vote):
        state = state.play(BOTS["casual"].choose(state.view(seat), rng))
    return state


def among_casuals(view: KingMeView) -> Beliefs:
    """Give a seat's beliefs when its rivals are known to follow the stated model."""
    return Beliefs(view, [CASUAL])


def candidates_in(state: Position) -> int:
    """Count a round's elections."""
    return sum(isinstance(event, Election) for event in state.story)


def election(players: int, armed: int, held: int, luck: Luck, deck: Deck) -> KingMeView:
    """Set up a vote in which ``armed`` rivals hold one No each, and the reader ``held``.

    The reader's card is the deck's worst for this castle, its seventh worst, or its middle one.
    """
    out = ALLOWANCE[players]
    castle = (*_ORDER[: len(EVERYONE) - out], *[OUT] * out)
    mine = sorted(range(CARDS), key=lambda card: score(castle, deck[card]))[_RANK[luck]]
    goals = [mine, *[card for card in range(CARDS) if card != mine][: players - 1]]
    noes = [held, *(int(rival < armed) for rival in range(players - 1))]
    return position(castle, goals, 0, noes, deck=deck).view(0)


def leads_by_vote(view: KingMeView, trials: int, rng: Random) -> Work[dict[bool, list[float]]]:
    """Play the round out after a Yes and after a No, for the reader's lead on the mean rival."""
    leads: dict[bool, list[float]] = {True: [], False: []}
    beliefs = among_casuals(view)
    for _ in range(trials):
        state = replace(view.table, goals=beliefs.sample(rng))
        for vote in (YES, NO):
            after = state.play(vote)
            mine, *theirs = totals_after(after, play_round(after, rng).castle)
            leads[vote == YES].append(mine - sum(theirs) / len(theirs))
        yield
    return leads


def is_vetoed(view: KingMeView, rng: Random) -> bool:
    """Deal the rivals' cards, vote Yes, and let casual bots vote."""
    return not casually(view.redeal(rng).play(YES), rng, until_vote=True).has_king


def after_climbs(climbs: int, mine: bool, deck: Deck) -> KingMeView:
    """Show a table of four at which the next seat has raised one character some times.

    The other seats' turns are left out of the record, so that these climbs are all the evidence.
    """
    opening = castle_of({4: "abc", 3: "efg", 2: "ilm", 1: "dno", 0: "p"})
    cards = sorted(range(CARDS), key=lambda card: (deck[card] >> CLIMBER & 1) != mine)
    state = position(opening, cards[:4], deck=deck)
    story = tuple(Step(1, CLIMBER, 2 + n) for n in range(climbs))
    return replace(state, castle=moved(opening, CLIMBER, 1 + climbs), story=story).view(0)


def backs_climber(view: KingMeView, trials: int, rng: Random) -> Work[list[bool]]:
    """Deal the rival cards until it happens to make the same climbs, and see whom it backs."""
    table, hits = view.table, list[bool]()
    steps, unseen = [chances for _, chances in evidence(table, CASUAL)], table.undealt()
    while len(hits) < trials:
        for card in rng.choices(unseen, k=500):
            if all(rng.random() < chances[card] for chances in steps):
                hits.append(bool(table.deck[card] >> CLIMBER & 1))
        yield
    return hits[:trials]


def last_round(players: int, left: int, deck: Deck, rng: Random) -> Position:
    """Deal a third round with level totals: at its start, or with ``left`` favourites not out.

    Part-way through, the others stand at random on floors 1 to 5, and each veto has cost one No.
    """
    cards = rng.sample(range(CARDS), 3 * players)
    past = [Round(tuple(cards[n::3]), (0,) * players) for n in (1, 2)]
    goals, turn = cards[::3], rng.randrange(players)
    if left == FAVOURITES:
        return position(EMPTY, goals, turn, past=past, deck=deck)
    gone = rng.sample(favourites(deck[goals[0]]), FAVOURITES - left)
    rooms = rng.sample([*range(1, TOP_FLOOR + 1)] * ROOM, len(EVERYONE))
    castle = tuple(OUT if who in gone else floor for who, floor in enumerate(rooms))
    spent = rng.sample([*range(players)] * ALLOWANCE[players], len(gone))
    noes = [ALLOWANCE[players] - spent.count(seat) for seat in range(players)]
    return position(castle, goals, turn, noes, past, deck)


class Gamble(NamedTuple):
    """How one third round went: whether it made zero, and who wins from each deficit."""

    zero: bool
    wins: list[bool]


def gamble(state: Position, zero: bool, deficits: Sequence[int], rng: Random) -> Gamble:
    """Play for zero or for points, and see if that wins or shares it from behind every rival."""
    castle = play_round(state, rng, {0: zero}).castle
    mine, *theirs = totals_after(state, castle)
    cards = state.cards
    wins = [0 in leaders([mine - behind, *theirs], castle, cards) for behind in deficits]
    return Gamble(not score(castle, cards[0]), wins)
