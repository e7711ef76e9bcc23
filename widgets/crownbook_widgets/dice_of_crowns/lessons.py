"""The chapter's lessons and puzzles."""

from collections.abc import Callable
from functools import partial
from typing import Any

from crownbook_engine.core.protocol import Move, State
from crownbook_engine.core.words import Names
from crownbook_engine.dice_of_crowns.arrange import position, read_faces, solo_position
from crownbook_engine.dice_of_crowns.model.moves import Rolled
from crownbook_engine.dice_of_crowns.model.position import Position

from ..teach.lesson import BestPlay, Lesson, Reach
from .board import CrownsBoard

_NAMES = Names(("", "Indigo", "Ruby"), you=0)
_NEXT, _LAST = _NAMES[1], _NAMES[2]


def _lesson(
    teaches: str,
    task: str,
    start: State,
    test: Reach | BestPlay,
    hints: tuple[str, str],
    explanation: str,
    rules: str,
    *,
    rolls: str = "",
    odds: bool = False,
) -> Lesson:
    def script(state: State, draw: int) -> Move | None:
        """Each roll gives its first faces, as many as there are dice in the air."""
        assert isinstance(state, Position)
        faces = rolls.split()[draw:]
        return Rolled(read_faces((faces[0] * state.in_air)[: state.in_air])) if faces else None

    ids = [f"DOC-{number}" for number in rules.split()]
    board = CrownsBoard()
    return Lesson(task, start, board, test, hints, explanation, ids, script, _NAMES, odds, teaches)


def _puzzle(task: str, start: State, hints: tuple[str, str], explanation: str, rule: str) -> Lesson:
    return _lesson(
        "",
        f"{task} Find the move that wins most often.",
        start,
        BestPlay(),
        hints,
        explanation,
        rule,
    )


def _has(tokens: int) -> Callable[[Any], bool]:
    return lambda state: state.tokens[0] == tokens


_HELD_DAGGERS = [
    _lesson(
        "By the Italian rulebook, a rival who rolls a dagger on your scroll holds it. It counts against them on their own turn.",
        "Roll, see where the dagger goes, and take your token.",
        position(),
        Reach(_has(1), "Three crowns and two daggers is a hand to stop on."),
        ("Watch where the dagger from your scroll goes.", "Roll, then stop."),
        f"{_NEXT} rolled a dagger, and had to hold it.",
        "5 6",
        rolls="CCCDDKS D DK",
    ),
    _lesson(
        "In the published game, a rival who rolls a dagger gives it to anyone. It locks at once in the hand of whoever has the turn.",
        f"Now try that rule, with seats swapped. You rolled a dagger for {_NEXT}’s scroll. Stop {_NEXT} from scoring.",
        position(seat=1, hand="CCCDDK", to_place=1, placer=0, dagger_passing=True),
        Reach(lambda state: state.seat == 0, "Under this rule, you may give the dagger to anyone."),
        (f"{_NEXT} has two daggers already.", f"Tap {_NEXT}."),
        "With dagger passing, every scroll that you roll is a danger to you.",
        "20",
    ),
]
_PASSED_DAGGERS = [
    _lesson(
        "In the published game, a rival who rolls a dagger gives it to anyone. It locks at once in the hand of whoever has the turn.",
        f"It is {_NEXT}’s turn, and you rolled a dagger on {_NEXT}’s scroll. Stop {_NEXT} from scoring.",
        position(seat=1, hand="CCCDDK", to_place=1, placer=0, dagger_passing=True),
        Reach(lambda state: state.seat == 0, "You may give the dagger to anyone."),
        (f"{_NEXT} has two daggers already.", f"Tap {_NEXT}."),
        "Your rivals will do the same to you, so every scroll that you roll is a danger.",
        "20 6",
    ),
    _lesson(
        "A dagger that is given to anyone else is held, and starts that player’s next turn in their hand.",
        f"You rolled a dagger on {_LAST}’s scroll. Make sure that {_NEXT} cannot win next turn.",
        position(
            3,
            seat=2,
            hand="CKKS",
            held=["", "DD", ""],
            tokens=[0, 2, 0],
            to_place=1,
            placer=0,
            dagger_passing=True,
        ),
        Reach(lambda state: state.seats[1].daggers == 3, "Held daggers count towards betrayal."),
        (f"{_NEXT} holds two daggers already.", f"Tap {_NEXT}."),
        f"{_NEXT} will start with three daggers. The roll must still be made, but it cannot pay.",
        "20 4",
    ),
]


def _series(*, passing: bool) -> dict[str, list[Lesson]]:
    """Set every lesson for one box. The solo game is the same in both."""
    table = partial(position, dagger_passing=passing)
    return {
        "first turn": [
            _lesson(
                "Crowns and daggers lock in your hand. A rival rolls your scrolls. Then stop, or reroll your skulls and scrolls. Stopping on three crowns earns a claim token.",
                "Earn a claim token: get three crowns, then stop.",
                table(),
                Reach(_has(1), "Only the hand that you stop on pays, and it needs three crowns."),
                (
                    "Press Roll, and watch what becomes of your scrolls.",
                    "With two crowns, reroll the skulls. With three, stop.",
                ),
                f"{_NEXT} rolled your two scrolls, kept the crown and gave back the skull. That crown now starts {_NEXT}’s turn.",
                "8 4 5 7 9",
                rolls="CCDKKSS CK CDK",
                odds=True,
            ),
            _lesson(
                "Stopping on five skulls also earns a token. You reroll all your skulls, all your scrolls, or both. For one kind alone, tap it first.",
                "Get five skulls with one reroll, and take your token.",
                table(hand="CDKKKSS"),
                Reach(
                    _has(1),
                    "You reroll a whole group, so leave the skulls that you already have alone.",
                ),
                (
                    "You may reroll the skulls, the scrolls, or both.",
                    "Tap the scrolls, reroll, then stop.",
                ),
                "Skulls never lock: you keep them by not picking them up.",
                "7 8",
                rolls="KKDDD",
                odds=True,
            ),
        ],
        "betrayal": [
            _lesson(
                "Three daggers in your hand betray you: the turn ends, and pays nothing. Tokens from earlier turns are safe.",
                "Three crowns, and two daggers. Make sure of your token.",
                table(hand="CCCDDKK"),
                Reach(_has(1), "A third dagger betrays you, however many crowns you have."),
                ("Would a fourth crown earn any more?", "Stop."),
                "Up to six crowns pay the same single token, so there was little to gain and a token to lose.",
                "6 8",
                rolls="DK",
                odds=True,
            ),
        ],
        "scrolls": [
            _lesson(
                "You choose which rival rolls each scroll, before daggers are counted. A rival who rolls a crown holds it until their own turn.",
                f"You are betrayed, but your scroll must still be rolled, and it will be a crown. Keep it from {_NEXT}.",
                table(3, rolled="CCCDDDS", tokens=[0, 2, 0]),
                Reach(
                    lambda state: state.seats[2].crowns == 1,
                    "A rival who rolls a crown holds it for their own turn.",
                ),
                (f"{_NEXT} is one token from winning.", f"Tap {_LAST}."),
                "Scrolls are settled before the daggers are counted. Your three crowns paid nothing.",
                "5 6",
                rolls="C",
            ),
            _lesson(
                "Dice that you hold start your turn locked in your hand. You must then roll the pool: every die that nobody holds.",
                f"You held two crowns from {_NEXT}’s scrolls. Turn them into a token.",
                table(held=["CC", ""]),
                Reach(
                    _has(1),
                    "Held dice count as soon as your turn starts, so one more crown is enough.",
                ),
                ("Held dice start in your hand. You roll the rest.", "Roll, then stop."),
                "Held daggers count in the same way. After a turn, the whole hand goes back to the pool.",
                "4 9",
                rolls="CDDKK DK",
            ),
        ],
        "daggers": _PASSED_DAGGERS if passing else _HELD_DAGGERS,
        "sevens": [
            _lesson(
                "Three to six crowns pay one token, and seven pay two. Seven daggers betray you, and also cost you a token.",
                "You have one token, and three win. Win on this turn.",
                table(hand="CCCCCCK", tokens=[1, 0]),
                Reach(
                    lambda state: state.winners == (0,),
                    "Six crowns pay one token, but seven pay two.",
                ),
                (
                    "With no daggers, one more roll cannot betray you.",
                    "Reroll the skull, then stop.",
                ),
                "Seven crowns are called the Birthright.",
                "8 11",
                rolls="C",
            ),
            _lesson(
                "Five or six skulls pay one token. Seven pay one from the supply and, by a house ruling, steal another from a rival.",
                "Seven skulls! Win on this turn.",
                table(hand="KKKKKKK", tokens=[1, 2]),
                Reach(
                    lambda state: state.winners == (0,),
                    "Seven skulls pay only if you stop on them.",
                ),
                ("This hand pays twice.", "Stop."),
                "Seven skulls are called the Twist of Fate. With more rivals, you choose whom to rob.",
                "8 11",
            ),
            _lesson(
                "Seven scrolls in one roll are the Messenger. Where daggers are passed, nobody may give that player one for the rest of the turn.",
                f"With dagger passing, {_LAST} has rolled seven scrolls, and you a dagger. Do not hold it yourself.",
                position(
                    3,
                    seat=2,
                    hand="KKKSSS",
                    to_place=1,
                    placer=0,
                    messenger=True,
                    dagger_passing=True,
                ),
                Reach(
                    lambda state: state.seats[1].daggers == 1,
                    f"The Messenger protects {_LAST}, but nobody else.",
                ),
                (f"{_LAST} cannot be given daggers on this turn.", f"Tap {_NEXT}."),
                "The scrolls are still passed. By the Italian rulebook’s dagger rule, the Messenger does nothing.",
                "10 20",
            ),
        ],
        "options": [
            _lesson(
                "With revenge, a player betrayed by four to six daggers may give those beyond the third to one rival, who holds them.",
                f"Revenge: five daggers have betrayed you. Make {_NEXT} pay.",
                table(rolled="DDDDDKK", revenge=True),
                Reach(
                    lambda state: state.seat == 1 and state.hand.daggers == 2,
                    "The daggers beyond the third can go to a rival.",
                ),
                ("You have two daggers to spare.", f"Tap {_NEXT}."),
                f"{_NEXT} starts with two daggers. That only the spare ones move is a house ruling.",
                "13",
            ),
            _lesson(
                "With fate tokens, a stop on three skulls may take one, and on four or more two. You take them instead of any claim token.",
                "Fate tokens: this hand earns no claim. Take something from it anyway.",
                table(hand="CDDKKKK", fate_tokens=True),
                Reach(
                    lambda state: state.seats[0].fate == 2,
                    "A stop on three or more skulls earns fate tokens.",
                ),
                ("You have four skulls.", "Stop."),
                "Your four skulls earned two. That four are enough for two is a house ruling.",
                "14",
            ),
            _lesson(
                "Spend fate on your own turn, before daggers are counted. One token rerolls any die in your hand. Two reroll a die that a rival holds.",
                "Fate tokens: three daggers! Save the turn, and score.",
                table(rolled="CCDDDKK", fate=[1, 0], fate_tokens=True),
                Reach(_has(1), "A fate token rerolls any one die, even a locked dagger."),
                ("Press Spend fate.", "Reroll a dagger, then stop."),
                "The spent token goes back to the supply. Undoing a third dagger is a house ruling.",
                "15",
                rolls="C",
            ),
            _lesson(
                "In crown defence, your fifth token is the Crown, a piece taken from the middle or from its owner. Stopping on seven crowns or skulls may also seize it from a rival.",
                f"Crown defence: you have four tokens, and {_NEXT} has the Crown. Take it.",
                table(hand="CCCDKKK", tokens=[4, 4], crown=1, crown_defence=True),
                Reach(
                    lambda state: state.crown == 0,
                    "Your fifth token is the Crown, wherever it lies.",
                ),
                ("This hand earns a token.", "Stop."),
                "You have not won yet: you must still own the Crown when your next turn starts, and survive that turn.",
                "16 12 17",
            ),
            _lesson(
                "Start a turn with the Crown and stop unbetrayed, and you win. If betrayed you keep it and try again, unless seven daggers send it back to the middle.",
                "Crown defence: you start your turn with the Crown. Win.",
                table(tokens=[4, 4], crown=0, crown_defence=True),
                Reach(
                    lambda state: state.winners == (0,),
                    "If you are betrayed you keep the Crown, but must try again next turn.",
                ),
                ("You need no crowns: just avoid betrayal.", "Roll, then stop at once."),
                "The first roll is compulsory, and is your only danger.",
                "18 19",
                rolls="CDDKKKK DKKK",
            ),
        ],
        "varrick": [
            _lesson(
                "Alone, you may give Varrick daggers that you have just rolled. Each skull that he then rolls brings one back. If that is your third, he steals a token.",
                "Varrick has one scroll to roll, and it will be a skull. Earn your second token.",
                solo_position(tokens=(1, 0), rolled="CCCDDDS"),
                Reach(
                    _has(2),
                    "Each skull that he rolls brings one of his daggers back. If that makes your third, he steals a token.",
                ),
                (
                    "Leave room in your hand for one dagger to come back.",
                    "Give him two daggers, or all three.",
                ),
                "Against Varrick you never choose to stop: three crowns or five skulls score at once.",
                "26 22 23 28",
                rolls="K",
            ),
            _lesson(
                "Varrick holds the crowns that he rolls, and three earn him a token. You must reroll until you score, on three crowns or five skulls, or the turn is lost.",
                "He holds two crowns, and any scroll could be his third. Score with one reroll.",
                solo_position(varrick="CC", hand="CCKSS"),
                Reach(
                    _has(1),
                    "His third crown earns him a token and ends your turn, even if you have three crowns too.",
                ),
                (
                    "The fewer dice you roll, the fewer scrolls he gets.",
                    "Tap the skull, and reroll just that.",
                ),
                "His scrolls come back to you, but his crowns stay with him from turn to turn.",
                "25 24 21 30",
                rolls="CSK C",
            ),
            _lesson(
                "Three daggers on either side end the turn. If Varrick has three, and rolled none of them himself, he also lets one crown go.",
                "He holds two crowns. Make him let one go.",
                solo_position(varrick="CC", rolled="DDDKK"),
                Reach(
                    lambda state: state.varrick.crowns == 1,
                    "He loses a crown if the turn ends on three daggers that all came from you.",
                ),
                ("Three daggers on his side also end the turn.", "Give him all three daggers."),
                "That cost you the turn, and him a crown.",
                "29 28",
            ),
            _lesson(
                "Varrick keeps the daggers that he rolls until the turn ends. They count towards his three, but then he lets no crown go.",
                "His scroll will be a dagger. End this turn at once, before he can roll another.",
                solo_position(varrick="CC", rolled="DDKKS"),
                Reach(
                    lambda state: state.stage == "opening",
                    "The turn ends when either side has three daggers.",
                ),
                ("The daggers that he rolls stay with him.", "Give him both daggers."),
                "He keeps both crowns this time, because he rolled one of those daggers himself.",
                "27 29",
                rolls="D",
            ),
            _lesson(
                "If you have no token for Varrick to steal, he takes a crown from your hand. The first side to three tokens wins at once.",
                "He needs one token to win, and his scroll will be a skull. Survive his roll.",
                solo_position(tokens=(0, 2), varrick="CC", rolled="CDDDS"),
                Reach(
                    lambda state: state.stage in {"opening", "rolling"},
                    "With no token to steal, he takes a crown from your hand, and that is his third.",
                ),
                (
                    "He steals only when he delivers your third dagger.",
                    "Give him two daggers, or all three.",
                ),
                "The first side to reach the goal wins at once, even in the middle of a turn.",
                "26 31",
                rolls="K",
            ),
        ],
        "puzzles": [
            _puzzle(
                "Both of you need one more token.",
                table(hand="CCDDKSS", tokens=[2, 2]),
                (
                    "One more dagger betrays you, and one more crown wins. How many dice do you want to risk?",
                    "Reroll the skulls.",
                ),
                "With two daggers, one die at a time is the safest way to look for a crown.",
                "7",
            ),
            _puzzle(
                f"Your hand pays, but {_NEXT} needs only one token and you need two.",
                table(hand="CCCCCCK", tokens=[1, 2]),
                ("What could that skull turn into, and what could it cost?", "Reroll the skulls."),
                "With no daggers the reroll is free, and a seventh crown wins the game.",
                "8",
            ),
            _puzzle(
                "Solo: Varrick needs one token, and has four scrolls to roll.",
                solo_position(tokens=(1, 2), rolled="DDDSSSS"),
                ("He can steal only by delivering your third dagger.", "Give Varrick no daggers."),
                "Betraying yourself loses the turn, but leaves him nothing to steal with.",
                "26",
            ),
        ],
    }


LESSONS = _series(passing=False)
BY_EDITION = {"published": _series(passing=True)}
PATH = {"first turn": (0, 1), "betrayal": (0,), "scrolls": (0, 1), "daggers": (0,)}
