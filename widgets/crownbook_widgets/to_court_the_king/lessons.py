"""The chapter's lessons and puzzles. ``docs/to-court-the-king.md`` lists examples E and X."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from crownbook_engine.core.protocol import Move, State
from crownbook_engine.core.reading import read_dice
from crownbook_engine.core.words import YOU_AND_A_RIVAL, Names
from crownbook_engine.play.match import Script
from crownbook_engine.to_court_the_king.arrange import position
from crownbook_engine.to_court_the_king.model.moves import Rolled
from crownbook_engine.to_court_the_king.model.pieces import in_order
from crownbook_engine.to_court_the_king.model.state import ToCourtState
from crownbook_engine.to_court_the_king.words.names import CARD_NAMES, NAMES, PRICES

from ..teach.lesson import BestPlay, Lesson, Reach
from .board import ToCourtBoard
from .tray import Tray

Test = Callable[[Any], bool]


def _script(rolls: Sequence[str]) -> Script:
    """Each roll gives its first faces, as many as there are dice in the air."""

    def outcome(state: State, draw: int) -> Move | None:
        assert isinstance(state, ToCourtState)
        if draw >= len(rolls):
            return None
        return Rolled(read_dice((rolls[draw] * state.turn.cup)[: state.turn.cup]))

    return outcome


def _lesson(
    task: str,
    start: ToCourtState,
    shelf: str,
    test: Reach | BestPlay,
    hints: tuple[str, str],
    explanation: str,
    rules: str,
    *,
    teaches: str = "",
    rolls: str = "",
    names: Names | None = None,
    odds: bool = False,
) -> Lesson:
    cards = in_order(CARD_NAMES.read_all(shelf))
    aim = test.aim if isinstance(test, BestPlay) and isinstance(test.aim, str) else None
    board = ToCourtBoard(Tray.lay(start.turn), cards, seats=names is not None, target=aim)
    ids = [f"TCK-{number}" for number in rules.split()]
    seats, script = names or YOU_AND_A_RIVAL, _script(rolls.split())
    return Lesson(task, start, board, test, hints, explanation, ids, script, seats, odds, teaches)


def _mine(cards: str, **turn: Any) -> ToCourtState:
    return position([cards, ""], **turn)


def _owns(*cards: str, seat: int = 0) -> Test:
    return lambda state: any(card in state.hands[seat] for card in cards)


def _shows(dice: str) -> Test:
    return lambda state: tuple(sorted(state.turn.active + state.turn.kept)) == read_dice(dice)


_SEATS = ("Amber", "Indigo", "Ruby", "Jade")
_THE_TABLE = (
    "charlatan, farmer, laborer, hunter",
    "farmer, general, guard, astronomer",
    "charlatan, general, hunter, laborer, magician",
    "charlatan, farmer, guard, laborer, knight, philosopher",
)


def _endgame(seat: int, **rest: Any) -> ToCourtState:
    """E7: four players, of whom the second takes the King."""
    hands = list(_THE_TABLE)
    if "king" in rest:
        hands[1] += ", queen"
    return position(hands, seat=seat, marker=3 if "final" in rest else 0, **rest)


def _puzzle(card: str, start: ToCourtState, hints: tuple[str, str], explanation: str) -> Lesson:
    task = f"Give yourself the best chance of the {NAMES[card]} ({PRICES[card]}). Play up to your next roll."
    return _lesson(task, start, card, BestPlay(card), hints, explanation, "8 9")


_NO_LUCK = "This one needs no further roll."
LESSONS: dict[str, list[Lesson]] = {
    "first turn": [
        _lesson(
            "Roll, keep and roll again until you have a pair. Then take the Farmer.",
            _mine(""),
            "farmer, laborer, guard",
            Reach(
                _owns("farmer"),
                "The Farmer costs two equal dice. Keep one die, and roll the others to match it.",
            ),
            (
                "Press Roll. Then tap a die to keep it: only then may you roll again.",
                "Keep the 6 and roll the other two. When every die is kept, tap the Farmer.",
            ),
            "Each roll makes you keep at least one die, so a turn always comes to an end.",
            "8 7 10",
            rolls="641 64 1",
            odds=True,
            teaches="Dice that you can still roll or change are active. After each roll, keep at least one, then roll the rest. A kept die is fixed. Once all are kept, they are your result.",
        ),
    ],
    "costs": [
        _lesson(
            "You finished on 5-5-5. Take any card that will bring you another die.",  # E1
            _mine("", kept="555"),
            "fool, farmer, serving maid, philosopher, laborer, guard, hunter",
            Reach(
                _owns("farmer", "laborer", "guard"),
                "Look for a plus sign and a die along the bottom of a card.",
            ),
            (
                "5-5-5 is a pair, three of a kind, all odd and a total of 15, all at once.",
                "The Farmer, the Laborer and the Guard each bring a die. Tap any of them.",
            ),
            "One result can meet many costs, but it buys one card.",
            "12 4",
            teaches="Your result buys one card from the display, if it meets the cost under the portrait. The card’s power is along the bottom, and works from your next turn.",
        ),
        _lesson(
            "You already own the Farmer. Take the card here that 4-4-4-4 can buy.",  # X3
            _mine("farmer", kept="4444"),
            "farmer, astronomer, merchant, noblewoman",
            Reach(_owns("astronomer"), "Four equal dice can be split into smaller groups."),
            ("You cannot own a card twice.", "4-4 and 4-4 are two pairs: tap the Astronomer."),
            "Two groups may show the same face, so long as no die is counted twice. 4-4-4-1 would not do.",
            "5 12",
            teaches="You cannot take a card that you already own. Two groups in a cost may show the same face, but no die counts twice.",
        ),
        _lesson(
            "Which of these does 1-1-6-6-6-6 buy? Take it.",  # X3
            _mine("farmer, general", kept="116666"),
            "pawn broker, knight, bishop, nobleman",
            Reach(_owns("bishop"), "Try splitting the four 6s."),
            (
                "Count your pairs, then your triples.",
                "1-1, 6-6 and 6-6 are three pairs: tap the Bishop.",
            ),
            "That is three pairs but just one triple. 2-2-2-5-5-5 is the reverse: two triples, but only two pairs.",
            "5",
            teaches="A triple is three equal dice. A large group may be split into several pairs or triples.",
        ),
    ],
    "add cards": [
        _lesson(
            "You are one 2 short. Use your Guard, and take the Hunter.",
            _mine("farmer, guard", active="5222"),
            "hunter, astronomer",
            Reach(_owns("hunter"), f"The Guard adds a die that shows 2. {_NO_LUCK}"),
            ("Tap the Guard among your cards.", "Tap the Guard, then Keep all, then the Hunter."),
            "An added die is like any other. The spare 5 did no harm, and the Guard is ready again next turn.",
            "11 9 4",
            teaches="A start card, like the Farmer, gives more dice every turn. An add card, like the Guard, brings one active die with a set face, once a turn.",
        ),
        _lesson(
            "The Merchant costs 20, and a 1 is little help. Get him with a single roll.",
            _mine("laborer"),
            "merchant",
            Reach(
                _owns("merchant"),
                "Three dice and a 1 make 19 at most, so the Laborer’s die has to be rolled.",
            ),
            (
                "An add card may be spent before the first roll.",
                "Tap the Laborer, roll four dice and keep them all.",
            ),
            "Spent early, an add card gives one more die to roll, and its printed face is lost. The English rulebook forbids this.",
            "7",
            rolls="6554",
            teaches="In the Italian rules you may spend an add card before your first roll. Its die is then rolled with the others.",
        ),
    ],
    "change cards": [
        _lesson(
            "The Philosopher moves pips, a die’s spots, between two dice. Make 3-3-3.",  # E3
            _mine("philosopher", active="531"),
            "",
            Reach(_shows("333"), "The two dice must keep their total, and must still be active."),
            (
                "Tap the Philosopher, then the two dice to change.",
                "5 and 1 make 6, and so do 3 and 3.",
            ),
            "Two pips went from the 5 to the 1.",
            "9 10",
            teaches="A change card alters active dice, never kept ones, once a turn. You may use it before or after keeping a die.",
        ),
        _lesson(
            "The Astronomer copies a kept die. Make three 3s.",  # E4
            _mine("astronomer", kept="33", active="1"),
            "",
            Reach(_shows("333"), "Only an active die can be changed."),
            ("Change the 1 before you keep it.", "Tap the Astronomer, then the 1."),
            "A die that you kept a moment ago can be copied too.",
            "10 9",
            teaches="The Astronomer turns one active die to the face of any die that you have kept this turn.",
        ),
        _lesson(
            "The Alchemist moves pips among up to three dice. Make three of a kind.",  # E5
            _mine("alchemist", active="552"),
            "",
            Reach(_shows("444"), "The dice that you change must keep their total."),
            (
                "What is the total, shared equally among three dice?",
                "Tap the Alchemist and all three dice, then pick 4-4-4.",
            ),
            "Each 5 gave a pip to the 2.",
            "9",
            teaches="The Alchemist gives two or three active dice new faces with the same total.",
        ),
        _lesson(
            "Once more with the Alchemist: make three of a kind.",  # E6
            _mine("alchemist", active="621"),
            "",
            Reach(_shows("333"), "The dice that you change must keep their total."),
            ("These three add up to 9.", "Tap the Alchemist and all three dice, then pick 3-3-3."),
            "Any three dice whose total divides by three can be made equal.",
            "9",
            teaches="The Alchemist may move pips up or down, so long as the total stays and every die shows 1 to 6.",
        ),
        _lesson(
            "The Noblewoman adds 1, and the Nobleman 2, to any dice. Make four 6s.",
            _mine("farmer, noblewoman, nobleman", active="6554"),
            "",
            Reach(_shows("6666"), "Each card works once, on as many dice as you like."),
            ("Use one card on both 5s at once.", "Noblewoman on the two 5s; Nobleman on the 4."),
            "No die may pass 6, so neither card could have touched the 6.",
            "9 6",
            teaches="No change may take a die past 6 or under 1. You may use several cards in a turn, each of them once.",
        ),
        _lesson(
            "The Serving Maid raises a die by 1 to 3. The Magician sets any face. Make four 4s.",
            _mine("farmer, serving maid, magician", active="6441"),
            "",
            Reach(
                _shows("4444"), "The Serving Maid cannot lower a die, so the 6 needs the Magician."
            ),
            (
                "Give the weaker card the job that it can do.",
                "Serving Maid on the 1; Magician on the 6.",
            ),
            "Spend the narrow card where it fits, and save the flexible one for the rest.",
            "9 6",
            teaches="The Serving Maid and the Magician each change one active die. Only the Magician can lower it.",
        ),
        _lesson(
            "The Merchant rerolls any dice. Without keeping a die first, make three 6s.",
            _mine("merchant", active="621"),
            "",
            Reach(
                lambda state: _shows("666")(state) and not (state.turn.ready or state.turn.kept),
                "Keep nothing yet, and use the Merchant on the dice that you do not want.",
            ),
            ("Tap the Merchant, then each die to reroll.", "Reroll the 2 and the 1 together."),
            "That was lucky! A card’s reroll is not a roll: you keep nothing for it, and every die stays active. The Fool does the same for one die.",
            "8 9",
            rolls="661",
            teaches="The Merchant rerolls any active dice, and the Fool one. That does not count as a roll, so you need not keep a die first.",
        ),
    ],
    "whole turn": [
        _lesson(
            "Collect four of a kind, with help from your cards, and take the Hunter. The 2s are a good choice.",  # E2
            _mine("laborer, guard, astronomer"),
            "farmer, philosopher, hunter",
            Reach(
                _owns("hunter"),
                "With the dice that are coming, one way is to keep each 2 and let your cards supply the rest.",
            ),
            (
                "When a roll shows no 2, the Guard can add one and the Astronomer can make one.",
                "Keep the 2, add the Laborer’s die, roll. Guard, keep its 2, roll. Astronomer, keep, roll. Keep the 2.",
            ),
            "Keeping an added or changed die counts as your keep, so a bad roll need not cost you a die.",
            "11 8 9",
            rolls="652 533 654 32 4",
            odds=True,
            teaches="Between rolls, keep dice and use cards in any order. Keeping an added or changed die lets you roll again.",
        ),
    ],
    "fool": [
        _lesson(
            "6-3-1 meets no cost. Do not leave empty-handed.",
            _mine("", kept="631"),
            "fool, charlatan, farmer, serving maid, laborer",
            Reach(_owns("fool"), "You never have to take a card, but one here is free."),
            ("One card asks for nothing.", "Tap the Fool."),
            "The Fool rerolls one die a turn.",
            "12 14",
            teaches="Any result buys the Fool. There is one for each player, in a shared pile, and you may hold one at a time.",
        ),
        _lesson(
            "Another bad turn, and no Fool is left. Get a fourth die anyway.",  # X4
            position(["fool", "fool"], kept="521"),
            "fool, charlatan, farmer",
            Reach(_owns("charlatan"), "Your own Fool has another side."),
            (
                "The Charlatan is printed on the back of the Fool.",
                "Tap the Charlatan to flip your Fool.",
            ),
            "You give up the reroll and start every turn with one more die. The empty pile is never refilled.",
            "14 13",
            teaches="With any result, you may flip your Fool instead of taking a card: turn him over for good. His other side is the Charlatan.",
        ),
    ],
    "turn order": [
        _lesson(
            "You are last in this round. Take the Farmer, and see who rolls next.",
            position(["guard", "laborer", ""], seat=2, kept="441"),
            "fool, farmer",
            Reach(
                lambda state: (
                    _owns("farmer", seat=2)(state)
                    and state.turn.stage != "opening"
                    and state.seat == 2
                ),
                "Take the Farmer first, then roll.",
            ),
            ("Tap the Farmer, and watch the marker.", "It is your turn again: press Roll."),
            "The marker moved back to you, so you play twice running, and the Farmer is already at work.",
            "16 15 9",
            rolls="5532",
            names=Names(_SEATS, you=2),
            teaches="A round is one turn each, clockwise from the start marker. Then the marker moves one seat anticlockwise, to whoever played last.",
        ),
    ],
    "king": [
        _lesson(
            "Seven of a kind is within reach. Take the King.",  # E7
            _endgame(1, kept="2222", active="25"),
            "knight, queen, king",
            Reach(_owns("queen", seat=1), f"You need both of your cards. {_NO_LUCK}"),
            (
                "One card adds a 2; the other copies a kept 2.",
                "Guard, then Astronomer on the 5, then Keep all, then the King.",
            ),
            "The Queen comes with him, and 7×2 (seven 2s) is the mark. Ruby and Jade finish this round as usual; then the final round begins.",
            "17 18 19",
            names=Names(_SEATS, you=1),
            teaches="Seven of a kind buys the King, and the Queen comes too. Those equal dice become the mark to beat. The round is finished as usual, and one final round follows.",
        ),
    ],
    "final round": [
        _lesson(
            "Now you sit in Jade’s seat, and open the final round. Beat the mark.",  # E7, E8
            _endgame(
                3, king=1, mark=(7, 2), final=True, kept="11111", active="13", used="guard, knight"
            ),
            "",
            Reach(
                lambda state: state.king == 3, "Seven 1s lose to seven 2s, so you need an eighth."
            ),
            (
                "The Laborer adds a 1. That leaves the 3, which needs a roll.",
                "Laborer, keep both 1s, roll the 3, keep it and finish.",
            ),
            "More dice beat a higher face: 8×1 would top even 7×6. Amber has only seven dice, too few for the mark, and is skipped.",
            "18 21 20 24",
            rolls="1",
            names=Names(_SEATS, you=3),
            teaches="In the final round each player has one turn and buys nothing. Beat the mark to take the King: more equal dice, or as many of a higher face. A tie fails.",
        ),
        _lesson(
            "Now you are Ruby. Take the King from Jade.",  # E7, X2
            _endgame(2, king=3, mark=(8, 1), final=True, kept="333333", active="5", used="laborer"),
            "",
            Reach(lambda state: state.king == 2, f"You need all eight dice alike. {_NO_LUCK}"),
            (
                "The Hunter adds a 3.",
                "Magician turns the 5 into a 3. Add the Hunter’s die, keep all and finish.",
            ),
            "With as many dice, the higher face wins. Merely equalling 8×1 would have left the King with Jade.",
            "21 18",
            names=Names(_SEATS, you=2),
            teaches="Whoever beats the mark sets a new one. The King changes hands, but the Queen never does.",
        ),
        _lesson(
            "Back in your own seat, with the Queen, you play last. Win the game.",  # E7, X1
            _endgame(1, king=2, mark=(8, 3), final=True, kept="444444", active="2", used="guard"),
            "",
            Reach(lambda state: state.winners == (1,), f"You need eight 4s. {_NO_LUCK}"),
            (
                "The Queen adds a die with any face.",
                "Astronomer on the 2, Queen for a 4, keep all and finish.",
            ),
            "The Queen’s owner wins ties, so 8×3 would have been enough; 8×2 would not.",
            "22 23",
            names=Names(_SEATS, you=1),
            teaches="The Queen adds a die of any face. Her owner plays last, and needs only to equal the mark. Whoever then holds the King wins.",
        ),
        _lesson(
            "Your rival has the Queen, and eight dice at most. Win without letting them roll.",
            position(
                [
                    "charlatan, farmer, general, hunter, knight, magician",
                    "charlatan, farmer, guard, laborer, queen",
                ],
                king=1,
                mark=(7, 2),
                final=True,
                kept="33333333",
                used="knight, magician",
            ),
            "",
            Reach(
                lambda state: state.winners == (0,),
                "Your rival has enough dice to equal a mark of eight.",
            ),
            (
                "Eight 3s take the King, but your rival could still tie.",
                "Add the Hunter’s die, keep it and finish.",
            ),
            "Nine dice are more than your rival can gather, so the game is over.",
            "24 23",
            names=YOU_AND_A_RIVAL,
            teaches="Skip anyone who cannot gather as many dice as the mark has, even with add cards. Skip the Queen’s owner too if nobody has taken the King from them.",
        ),
    ],
    "puzzles": [
        _puzzle(
            "laborer",
            _mine("", active="644"),
            ("A 4 is above a die’s average, but is it enough?", "Keep only the 6."),
            "Two dice give you two more rolls to work with.",
        ),
        _puzzle(
            "hunter",
            _mine("farmer, guard", active="6532"),
            (
                "Which face can you be sure of getting once more?",
                "Keep the 2, and hold the Guard back.",
            ),
            "An add card in hand is both a matching die and a free keep after a bad roll.",
        ),
        _puzzle(
            "merchant",
            _mine("laborer"),
            ("How much use is a 1 toward a total of 20?", "Spend the Laborer before you roll."),
            "For a total, a die to roll beats a certain 1.",
        ),
        _puzzle(
            "knight",
            _mine("farmer, charlatan, hunter, astronomer", active="66531"),
            ("The Hunter’s die is a 3.", "Keep the lone 3, not the pair of 6s."),
            "Count what your cards can make, not only what the dice show.",
        ),
    ],
}

_OTHERWISE_IN_ENGLISH = {
    ("add cards", 1): _lesson(
        "The Merchant costs 20, and a 1 is little help. Get him with two rolls.",
        _mine("laborer"),
        "merchant",
        Reach(
            _owns("merchant"),
            "Three dice and a 1 make 19 at most, so the Laborer’s die has to be in your second roll.",
        ),
        (
            "Roll first. Then add the Laborer’s die, and do not keep it yet.",
            "Roll, Keep all, tap the Laborer, roll his die and keep it.",
        ),
        "Rolled, an added die loses its printed face. The Italian rulebook also lets it join the first roll.",
        "7 11",
        rolls="665 554",
        teaches="In the English rules no card may be used before your first roll. After that, an added die can be rolled with your other active dice.",
    ),
    ("fool", 0): replace(
        LESSONS["fool"][0],
        teaches="Any result buys the Fool. In the English rules the Fools never run out, but you may hold only one at a time.",
    ),
    ("fool", 1): replace(
        LESSONS["fool"][1],
        task="Another bad turn, and you already have a Fool. Get a fourth die anyway.",
        explanation="You give up the reroll and start every turn with one more die. Later you may take another Fool, and flip him too.",
    ),
    ("puzzles", 2): _puzzle(
        "merchant",
        _mine("laborer", active="654"),
        (
            "How much use is a 1 toward a total of 20?",
            "Keep only the 6, and spend the Laborer before you roll.",
        ),
        "For a total, a die to roll beats a certain 1.",
    ),
}


def _in_english(lesson: Lesson) -> Lesson:
    start = lesson.start
    assert isinstance(start, ToCourtState)
    turn = start.turn._replace(must_roll=start.turn.stage == "opening")
    return replace(lesson, start=replace(start, turn=turn, edition="english"))


ENGLISH_LESSONS = {
    name: [
        _in_english(_OTHERWISE_IN_ENGLISH.get((name, at), each)) for at, each in enumerate(series)
    ]
    for name, series in LESSONS.items()
}
PATH = {
    "first turn": [0],
    "costs": [0],
    "add cards": [0],
    "change cards": [0],
    "fool": [0, 1],
    "turn order": [0],
    "king": [0],
    "final round": [0, 1, 2, 3],
}
