"""The lessons and puzzles. They use the stand-in cards, by their printed numbers."""

from collections.abc import Callable, Mapping, Sequence

from crownbook_engine.core.words import Names
from crownbook_engine.king_me.arrange import castle_of, moves_of, played, position
from crownbook_engine.king_me.model.castle import JACKPOT, OUT, ROOM, THRONE, TOP_FLOOR, score
from crownbook_engine.king_me.model.moves import Round
from crownbook_engine.king_me.model.pieces import CARDS, IDS
from crownbook_engine.king_me.model.state import KingMeState

from ..teach.lesson import BestPlay, Lesson, Reach
from .board import KingMeBoard
from .phrases import phrase

_NAMES = Names(("", "Indigo", "Ruby", "Jade"), you=0)
_LOW = {2: "gil", 1: "mn", 0: "p"}
_NOBLES = {5: "ao", 4: "bcd", 3: "ef", **_LOW}


def _table(
    levels: Mapping[int, str],
    cards: Sequence[int] = (22, 1, 18, 13),
    *,
    turn: int = 0,
    noes: Sequence[int] | None = None,
    earlier: Sequence[tuple[int, ...]] = (),
    then: str = "",
) -> KingMeState:
    goals = [card - 1 for card in cards]
    spare = (card for card in range(CARDS) if card not in goals)
    past = [Round(tuple(next(spare) for _ in goals), scores) for scores in earlier]
    return played(position(castle_of(levels), goals, turn, noes, past), then)


def _at(state: KingMeState, letter: str) -> int:
    return state.castle[IDS.index(letter)]


def _mine(state: KingMeState) -> int:
    return score(state.castle, state.deck[state.goals[0]])


def _lesson(
    teaches: str,
    task: str,
    start: KingMeState,
    goal: Callable[[KingMeState], bool],
    miss: str,
    hints: tuple[str, str],
    explanation: str,
    *rules: int,
    solution: str = "",
) -> Lesson:
    test, cited = Reach(goal, phrase(miss)), [f"KM-{rule}" for rule in rules]
    board, clues = KingMeBoard(tells=False), [*map(phrase, hints)]
    return Lesson(
        phrase(task),
        start,
        board,
        test,
        clues,
        phrase(explanation),
        cited,
        names=_NAMES,
        teaches=phrase(teaches),
        solution=[move.code for move in moves_of(solution)],
    )


def _puzzle(
    task: str, start: KingMeState, hints: tuple[str, str], explanation: str, rule: int
) -> Lesson:
    clues, why, rules = [*map(phrase, hints)], phrase(explanation), [f"KM-{rule}"]
    return Lesson(phrase(task), start, KingMeBoard(), BestPlay(), clues, why, rules, names=_NAMES, show_odds=True)  # fmt: skip


# fmt: off
_PLACING = (
    _lesson(
        "On your turn, place any waiting character on a floor from 1 to 4. A floor holds four at most. Your favourites (★) are the six on your goal card.",
        "Place one of your favourites (★) as high as the rules allow.",
        _table({4: "efil"}),
        lambda state: _mine(state) == 3,
        "You want a starred character, on the highest floor from 1 to 4 that has room.",
        ("Touch a character with a star, and then a floor.", "Floor 5 is not open yet and floor 4 is full. Use floor 3."),
        "A floor is worth its number, so your card now stands at 3. Your rivals do not know why you chose that character: you might be bluffing.",
        4, 5, 3,
    ),
    _lesson(
        "Placing stops when everyone has placed their share: three each, with four players. Whoever is still waiting starts on floor 0, which scores nothing.",
        "This is the last placement. Keep your favourite off floor 0.",
        _table({4: "abef", 3: "cil", 2: "dg", 1: "mo"}),
        lambda state: _at(state, "n") in {1, 2, 3},
        "Whoever is not placed begins on floor 0, and that is now {Natale}.",
        ("Two characters are waiting, and only one will be placed.", "Place {Natale} on any floor with room."),
        "{Piero} was left over, so he starts on floor 0. The player who placed first now climbs first.",
        6, 7, solution="n3",
    ),
)
_CLIMBING = (
    _lesson(
        "After placing, each turn raises any one character by one level. You cannot pass, and nobody can climb into a full floor: one that holds four.",
        "{Odessa} is stuck on floor 3. Try her, and then make room for her above.",
        _table({4: "abcd", 3: "oef", **_LOW}, (13, 1, 18, 22)),
        lambda state: state.castle.count(4) < ROOM,
        "Floor 4 is still full, so {Odessa} still cannot climb.",
        ("Nobody moves down, so there is one way off floor 4.", "Raise anyone from floor 4 to floor 5: {Alighiero}, say."),
        "You may raise anyone, starred or not, and you must raise someone. That was your whole turn, so a rival may take the space before you do.",
        5, 8,
    ),
    _lesson(
        "A character raised from floor 5 sits on the throne as the candidate. Whoever made that move takes the crown, and everyone votes at once: an election.",
        "Put a favourite of yours up for election.",
        _table(_NOBLES, (18, 1, 22, 13)),
        lambda state: _at(state, "o") == THRONE,
        "An election needs a character on the throne, and you want a starred one there.",
        ("The throne is one step above floor 5.", "Raise {Odessa}."),
        "You take the crown, and {Odessa} is the candidate. She is not King yet: everyone votes first, you included.",
        9, 10,
    ),
)
_VOTING = (
    _lesson(
        "Everyone votes in secret. Any No is a veto: the candidate is out for the round. Every No played is spent, but a Yes comes back.",
        "{Odessa} is not on your card. Make certain that she is not crowned.",
        _table(_NOBLES, (1, 18, 13, 22), turn=1, then="o -++"),
        lambda state: _at(state, "o") == OUT and state.noes[0] == 2,
        "She is out only because {seat[1]} happened to vote No, which you could not know.",
        ("The other three cards are face down. Which card of yours settles it alone?", "Touch your No card."),
        "One No was enough, but {seat[1]} played one too, and both are spent. {seat[1]} has the crown, so {seat[2]} climbs next.",
        12, 10, 13, 20,
    ),
    _lesson(
        "If everyone votes Yes, the candidate is King and the round ends. Each favourite scores its floor’s number, or 10 as King. The player after the crown holder starts the next.",
        "{Alighiero} is yours, and so are three on floor 4. End the round now.",
        _table({OUT: "o", 5: "a", 4: "bcd", 3: "ef", **_LOW}, turn=1, noes=(3, 2, 2, 3), then="a +++"),
        lambda state: state.has_king,
        "A King needs a Yes from everyone. Your No threw out your own favourite.",
        ("The round ends only when nobody votes No.", "Touch your Yes card."),
        "All the cards are shown. You score 10 + 4 + 4 + 4 + 2 + 1 = 25; {Odessa} is out, and earns {seat[2]} and {seat[3]} nothing. {seat[1]} has the crown, so {seat[2]} starts the next round, with new goal cards for all.",
        11, 14, 16, 19,
    ),
    _lesson(
        "After a veto, the player to the left of the crown holder climbs next, whoever voted No. That is simply the next seat in turn.",
        "{seat[3]} has the crown and {Odessa} was vetoed, so you climb. Raise a favourite into the gap on floor 5.",
        _table({5: "eilo", 4: "afm", 3: "bc", 2: "dg", 1: "n", 0: "p"}, turn=3, then="o +--+"),
        lambda state: _at(state, "a") == TOP_FLOOR,
        "Only a character on floor 4 can reach that gap, and you want a starred one.",
        ("Look for a star on floor 4.", "Raise {Alighiero}."),
        "You and {seat[1]} each spent a No, but only the crown decided who climbed next. {Odessa} and those No cards return next round.",
        13, 12,
    ),
)
_SCORING = (
    _lesson(
        "Only your six favourites count: 10 on the throne, the floor’s number on a floor, and nothing if out. They are scored when a King is elected.",
        "Make one move after which your card is worth {JACKPOT}, the most that there is.",
        _table({5: "abcd", 4: "gn", 3: "efil", 2: "mop"}),
        lambda state: _mine(state) == JACKPOT,
        "Your card stood at 28, so you need five points from one step.",
        ("Every floor is worth one more than the floor below. The throne is different.", "Raise anyone from floor 5 to the throne."),
        "That is 10 for the throne, 5 each for three on floor 5 and 4 each for two on floor 4. It counts only if the vote passes, and your rivals can see that castle too.",
        14, 9,
    ),
)
_EARLIER = ((14, 20, 17, 15), (15, 18, 16, 19))
_LAST_ROUND = (
    _lesson(
        "In round three only, a score of exactly nothing becomes {JACKPOT}: all six favourites must be out or on floor 0. You may veto your own favourite.",
        "It is round three, and you are behind. Get your card down to nothing.",
        _table({OUT: "bdem", 0: "p", 5: "an", 4: "cf", 3: "gi", 2: "lo"}, (1, 22, 18, 13), turn=1, noes=(1, 2, 2, 3), earlier=_EARLIER, then="n +++"),
        lambda state: not _mine(state),
        "{Natale} is King, and his 10 points are not enough to catch up.",
        ("{Piero} is on floor 0, which is worth nothing. Who else is left?", "Veto {Natale}, though he is your own favourite."),
        "Five favourites are out and one is on floor 0. Now you want the round over before anyone raises {Piero}.",
        15, 12,
    ),
    _lesson(
        "The game ends with the third King, and the highest total wins. A third-round score of nothing counts as {JACKPOT}, whatever you had before.",
        "Your card is worth nothing, and {Alighiero} is on the throne. Win the game.",
        _table({OUT: "bdemn", 0: "p", 5: "a", 4: "cf", 3: "gi", 2: "lo"}, (1, 22, 18, 13), turn=1, noes=(1, 2, 2, 2), earlier=_EARLIER, then="a +++"),
        lambda state: state.winners == (0,),
        "The round goes on, and any rival may now spoil your zero by raising {Piero}.",
        ("What does a score of nothing become in round three?", "Vote Yes."),
        "Your nothing became {JACKPOT}, and the highest total wins. In rounds one and two it would have stayed nothing.",
        15, 17,
    ),
    _lesson(
        "If the highest totals tie, the winner is whoever has more third-round favourites still in the castle: all who are not out.",
        "Say that {seat[1]} has lost three favourites, and this King would leave you both on 50. Win the game.",
        _table({OUT: "bcem", 5: "a", 4: "dn", 3: "fi", 2: "lo", 1: "p", 0: "g"}, turn=1, noes=(2, 2, 2, 2), earlier=[(16, 20, 12, 11), (16, 21, 14, 9)], then="a +++"),
        lambda state: state.winners == (0,),
        "You threw out your own King, when the tie was yours.",
        ("Count your favourites that are not out. Floor 0 and the throne both count.", "You have four against three. Vote Yes."),
        "A tie goes to whoever has more favourites still in the castle. That {Gavino} counts, down on floor 0, is a house ruling.",
        18, 17,
    ),
)
_LEVEL = ((16, 17, 15, 16), (16, 16, 17, 15))
_PUZZLES = (
    _puzzle(
        "Round three. Every No card has been spent. Find the best move.",
        _table({OUT: "bfim", 5: "ae", 4: "cdl", 3: "go", 2: "n", 1: "p"}, noes=(0, 0, 0, 0), earlier=_LEVEL),
        ("Whoever reaches the throne next is King.", "If you do not crown {Alighiero}, a rival may crown {Ernesto}."),
        "Once the No cards are gone, the first player to fill the throne decides the round.",
        11,
    ),
    _puzzle(
        "Round three. You hold one No, and would like to keep it. Can you leave this veto to someone else?",
        _table({OUT: "imo", 5: "abe", 4: "flp", 3: "c", 2: "dg", 1: "n"}, turn=1, noes=(1, 0, 0, 0), earlier=_LEVEL, then="e +++"),
        ("Switch on the memory aid, beside the tower.", "Nobody else has a No left. Vote No, and your two on floor 5 are next in line."),
        "Count the No cards as they are played: a rival can only do your vetoing while they have one.",
        12,
    ),
    _puzzle(
        "Round three, and you trail by about ten. You hold the last No at the table. Find the best move.",
        _table({OUT: "bdemp", 5: "an", 4: "cf", 3: "gi", 2: "lo"}, (1, 22, 18, 13), noes=(1, 0, 0, 0), earlier=[(12, 18, 17, 16), (12, 16, 17, 17)]),
        ("Only one favourite of yours is left, and even as King he is not enough.", "Raise {Natale} to the throne, to veto him yourself."),
        "The player who puts a candidate up may vote against it. With {Natale} out, any King pays you {JACKPOT}.",
        15,
    ),
    _puzzle(
        "Round three, and you lead. Only {seat[1]} still holds a No, and has just raised {Beatrice} three times. Whom do you put up?",
        _table({OUT: "dgn", 5: "ae", 3: "fp", 2: "bc", 1: "ilmo"}, turn=1, noes=(0, 1, 0, 0), earlier=[(22, 16, 15, 16), (16, 16, 17, 15)], then="b p o o b l l o b m c"),
        ("Two of your favourites are on floor 5. Which of them would {seat[1]} let through?", "{seat[1]} seems to back {Beatrice}. Raise her to the throne."),
        "The safest King is one whom you share with the player who can veto.",
        10,
    ),
)
# fmt: on

LESSONS = {
    "placing": _PLACING,
    "climbing": _CLIMBING,
    "voting": _VOTING,
    "scoring": _SCORING,
    "last round": _LAST_ROUND,
    "puzzles": _PUZZLES,
}
PATH = {
    "placing": (0, 1),
    "climbing": (0, 1),
    "voting": (0, 1, 2),
    "scoring": (0,),
    "last round": (0, 1),
}
