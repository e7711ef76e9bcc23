"""The teach: one whole round for four, and then the end of the third. The cards are stand-ins."""

from collections.abc import Mapping

from crownbook_engine.core.protocol import Move
from crownbook_engine.core.words import Names
from crownbook_engine.king_me.arrange import castle_of, moves_of, played, position
from crownbook_engine.king_me.model.castle import EMPTY, OUT
from crownbook_engine.king_me.model.moves import Deal, Round
from crownbook_engine.king_me.model.state import KingMeState

from ..teach.walkthrough import END, GOAL, TURN, Beat, Example
from .board import KingMeBoard
from .phrases import phrase

_NAMES = Names(("Amber", "Indigo", "Ruby", "Jade"))
_FIRST_CARDS, _SECOND_CARDS, _THIRD_CARDS = (21, 0, 17, 12), (1, 2, 3, 4), (5, 6, 7, 9)
_SECOND_SCORES = 6, 24, 27, 21

_FIRST_ROUND = (
    (
        GOAL,
        "The old king is retiring, and thirteen characters want his throne. Nobody owns them: any "
        "of us may move any of them. We play three rounds, and the highest total wins.",
        "",
    ),
    (
        GOAL,
        "Each of us has a secret goal card that names six favourites. These are {seat[0]}’s, "
        "marked with stars. When a King is elected, your favourites score: the higher they stand, "
        "the more they pay.",
        "",
    ),
    (
        TURN,
        "A round begins with placing. On your turn, put any waiting character on a floor from one "
        "to four. {seat[0]} puts {Alighiero} on floor four, and play goes clockwise.",
        "a4",
    ),
    (
        TURN,
        "A floor holds four characters at most. The others fill floor four, so {seat[0]} has to "
        "settle for floor three with {Beatrice}.",
        "e4 o4 d4 b3",
    ),
    (
        TURN,
        "Everyone places as many characters as they have No cards: three each, at this table of "
        "four. Whoever is left over starts on floor zero. Here that is {Piero}.",
        "m3 g3 f1 c3 n2 i1 l2",
    ),
    (
        TURN,
        "Now we climb, starting with the same player. On your turn, raise any one character by "
        "one level. You cannot pass, and nobody ever moves down. {seat[0]} raises {Alighiero} to "
        "floor five.",
        "a",
    ),
    (
        TURN,
        "Nobody can climb into a full floor. Floor four fills up again, so {Gavino} is stuck "
        "below it, and {seat[0]} raises {Natale} instead.",
        "b o c n",
    ),
    (
        TURN,
        "Above floor five is the throne. {seat[2]} raises {Odessa} onto it, and takes the crown, "
        "which marks whose turn it was. {Odessa} is only a candidate: we all vote at once.",
        "e o",
    ),
    (
        TURN,
        "Everyone lays Yes or No face down, and we turn them over together. A single No is a "
        "veto: the candidate is out for the round. {seat[0]} and {seat[1]} both say No to "
        "{Odessa}.",
        "++--",
    ),
    (
        TURN,
        "Your Yes always comes back, but every No played is spent for the round, even if one was "
        "enough. After a veto, the player to the left of the crown climbs next. That is "
        "{seat[3]}, who puts up {Alighiero}.",
        "a",
    ),
    (
        END,
        "When everyone votes Yes, we have a King, and the round is over. We all show our goal "
        "cards. The King scores ten, other favourites score their floor’s number, and anyone out "
        "scores nothing. {seat[0]} makes 28.",
        "++++",
    ),
)
_NEXT_ROUND = (
    "For the next round, clear the castle, bring everyone back, refill your No cards and take a "
    "new goal card. The player to the left of the crown starts: {seat[0]} again."
)
_TWIST = (
    "Skip ahead to round three, which has a twist: a score of exactly nothing becomes {JACKPOT}. "
    "{seat[0]} is last, but has five favourites out and one on floor zero. {seat[1]} puts up "
    "{Dario}."
)
_WINNER = (
    "All say Yes. {seat[0]}’s nothing pays {JACKPOT}, and wins the game. Had the totals tied, the "
    "winner would be whoever had more favourites still in the castle."
)


def _beat(part: str, words: str, moves: list[Move], start: KingMeState | None = None) -> Beat:
    return Beat(part, phrase(words), moves, start)


def example(_options: Mapping[str, object]) -> Example:
    """Give the teach, which is the same for every box."""
    opening = position(EMPTY, _FIRST_CARDS)
    beats = [
        _beat(part, words, moves_of(moves), None if at else opening)
        for at, (part, words, moves) in enumerate(_FIRST_ROUND)
    ]
    crowned = played(opening, " ".join(moves for _, _, moves in _FIRST_ROUND))
    past = *crowned.past, Round(_SECOND_CARDS, _SECOND_SCORES)
    castle = castle_of({OUT: "bcegl", 5: "ad", 4: "fn", 3: "io", 2: "p", 0: "m"})
    late = position(castle, _THIRD_CARDS, turn=1, noes=(1, 1, 0, 0), past=past)
    beats += (
        _beat(END, _NEXT_ROUND, [*map(Deal, _SECOND_CARDS)]),
        _beat(END, _TWIST, moves_of("d"), late),
        _beat(END, _WINNER, moves_of("++++")),
    )
    return Example(beats, _NAMES, lambda _: KingMeBoard(tells=False))
