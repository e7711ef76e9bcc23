"""The chapter's lessons and puzzles."""

from collections.abc import Callable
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
    return Lesson(task, start, CrownsBoard(), test, hints, explanation, ids, script, _NAMES, odds)


def _puzzle(task: str, start: State, hints: tuple[str, str], explanation: str, rule: str) -> Lesson:
    return _lesson(
        f"{task} Find the move that wins most often.", start, BestPlay(), hints, explanation, rule
    )


def _has(tokens: int) -> Callable[[Any], bool]:
    return lambda state: state.tokens[0] == tokens


LESSONS: dict[str, list[Lesson]] = {
    "first turn": [
        _lesson(
            "Earn a claim token: get three crowns, then stop.",
            position(),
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
            "Five skulls also earn a token. Get them with one reroll.",
            position(hand="CDKKKSS"),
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
            "Three crowns, and two daggers. Make sure of your token.",
            position(hand="CCCDDKK"),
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
            f"You are betrayed, but your scroll must still be rolled, and it will be a crown. Keep it from {_NEXT}.",
            position(3, rolled="CCCDDDS", tokens=[0, 2, 0]),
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
            f"You held two crowns from {_NEXT}’s scrolls. Turn them into a token.",
            position(held=["CC", ""]),
            Reach(
                _has(1), "Held dice count as soon as your turn starts, so one more crown is enough."
            ),
            ("Held dice start in your hand. You roll the rest.", "Roll, then stop."),
            "Held daggers count in the same way. After a turn, the whole hand goes back to the pool.",
            "4 9",
            rolls="CDDKK DK",
        ),
    ],
    "daggers": [
        _lesson(
            "By the Italian rulebook: roll, and take your token.",
            position(),
            Reach(_has(1), "Three crowns and two daggers is a hand to stop on."),
            ("Watch where the dagger from your scroll goes.", "Roll, then stop."),
            f"{_NEXT} rolled a dagger, and had to hold it.",
            "5 6",
            rolls="CCCDDKS D DK",
        ),
        _lesson(
            f"Now by the published rule, with seats swapped. You rolled a dagger for {_NEXT}’s scroll. Stop {_NEXT} from scoring.",
            position(seat=1, hand="CCCDDK", to_place=1, placer=0, dagger_passing=True),
            Reach(
                lambda state: state.seat == 0, "Under this rule, you may give the dagger to anyone."
            ),
            (f"{_NEXT} has two daggers already.", f"Tap {_NEXT}."),
            "With dagger passing, every scroll that you roll is a danger to you.",
            "20",
        ),
    ],
    "sevens": [
        _lesson(
            "You have one token, and three win. Win on this turn.",
            position(hand="CCCCCCK", tokens=[1, 0]),
            Reach(
                lambda state: state.winners == (0,), "Six crowns pay one token, but seven pay two."
            ),
            ("With no daggers, one more roll cannot betray you.", "Reroll the skull, then stop."),
            "Seven crowns are the Birthright. Seven daggers would have cost you a token.",
            "8 11",
            rolls="C",
        ),
        _lesson(
            "Seven skulls! Win on this turn.",
            position(hand="KKKKKKK", tokens=[1, 2]),
            Reach(
                lambda state: state.winners == (0,), "Seven skulls pay only if you stop on them."
            ),
            ("This hand pays twice.", "Stop."),
            "The Twist of Fate takes one token from the supply and one from a rival. Paying both is a house ruling.",
            "8 11",
        ),
        _lesson(
            f"With dagger passing, {_LAST} has rolled seven scrolls, and you a dagger. Do not hold it yourself.",
            position(
                3, seat=2, hand="KKKSSS", to_place=1, placer=0, messenger=True, dagger_passing=True
            ),
            Reach(
                lambda state: state.seats[1].daggers == 1,
                f"The Messenger protects {_LAST}, but nobody else.",
            ),
            (f"{_LAST} cannot be given daggers on this turn.", f"Tap {_NEXT}."),
            "Seven scrolls are the Messenger. Without dagger passing, he does nothing.",
            "10 20",
        ),
    ],
    "options": [
        _lesson(
            f"Revenge: five daggers have betrayed you. Make {_NEXT} pay.",
            position(rolled="DDDDDKK", revenge=True),
            Reach(
                lambda state: state.seat == 1 and state.hand.daggers == 2,
                "The daggers beyond the third can go to a rival.",
            ),
            ("You have two daggers to spare.", f"Tap {_NEXT}."),
            f"{_NEXT} starts with two daggers. That only the spare ones move is a house ruling.",
            "13",
        ),
        _lesson(
            "Fate tokens: this hand earns no claim. Take something from it anyway.",
            position(hand="CDDKKKK", fate_tokens=True),
            Reach(
                lambda state: state.seats[0].fate == 2,
                "A stop on three or more skulls earns fate tokens.",
            ),
            ("You have four skulls.", "Stop."),
            "Three skulls earn one fate token. Four earn two, by a house ruling.",
            "14",
        ),
        _lesson(
            "Fate tokens: three daggers! Save the turn, and score.",
            position(rolled="CCDDDKK", fate=[1, 0], fate_tokens=True),
            Reach(_has(1), "A fate token rerolls any one die, even a locked dagger."),
            ("Press Spend fate.", "Reroll a dagger, then stop."),
            "Two fate tokens would reroll a die that a rival holds. Undoing a third dagger is a house ruling.",
            "15",
            rolls="C",
        ),
        _lesson(
            f"Crown defence: you have four tokens, and {_NEXT} has the Crown. Take it.",
            position(hand="CCCDKKK", tokens=[4, 4], crown=1, crown_defence=True),
            Reach(
                lambda state: state.crown == 0, "Your fifth token is the Crown, wherever it lies."
            ),
            ("This hand earns a token.", "Stop."),
            "This option plays to five, like the long game. Seven crowns or skulls would also seize the Crown.",
            "16 12 17",
        ),
        _lesson(
            "Crown defence: you start your turn with the Crown. Win.",
            position(tokens=[4, 4], crown=0, crown_defence=True),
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
            position(hand="CCDDKSS", tokens=[2, 2]),
            (
                "One more dagger betrays you, and one more crown wins. How many dice do you want to risk?",
                "Reroll the skulls.",
            ),
            "With two daggers, one die at a time is the safest way to look for a crown.",
            "7",
        ),
        _puzzle(
            f"Your hand pays, but {_NEXT} needs only one token and you need two.",
            position(hand="CCCCCCK", tokens=[1, 2]),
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
