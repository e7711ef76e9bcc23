"""The chapter's lessons and puzzles."""

from collections.abc import Callable

from crownbook_engine.analysis.advice import WIN
from crownbook_engine.core.protocol import Move, State
from crownbook_engine.core.words import Names
from crownbook_engine.crypt.arrange import cards, position
from crownbook_engine.crypt.model.cards import IDOL, JEWELRY, MANUSCRIPT, POTTERY, REMAINS, TAPESTRY
from crownbook_engine.crypt.model.ghost import GHOST
from crownbook_engine.crypt.model.moves import Rolled
from crownbook_engine.crypt.model.state import CryptState

from ..teach.lesson import BestPlay, Lesson, Reach
from .board import CryptBoard

_NAMES = Names(("", "Indigo", "Ruby"), you=0)
_RIVAL = _NAMES[1]
_SOLO = ("",)
Goal = Callable[[CryptState], bool]


def _lesson(
    teaches: str,
    task: str,
    start: CryptState,
    test: Reach | BestPlay,
    hints: tuple[str, str],
    explanation: str,
    rules: str,
    *,
    rolls: str = "",
    tie: str = "",
    shows: tuple[int, ...] = (),
    odds: bool = False,
    solution: str = "",
) -> Lesson:
    def script(state: State, draw: int) -> Move | None:
        """Each roll gives its first faces, as many as there are dice in the air."""
        assert isinstance(state, CryptState)
        written = tie.split()[len(state.totals) :] if state.stage == "tie" else rolls.split()[draw:]
        if not (written and state.in_air):
            return None
        faces = list(map(int, (written[0] * 3)[: state.in_air]))
        return Rolled(tuple(faces if state.stage == "roll" else sorted(faces)))

    ids = [f"CRY-{number}" for number in rules.split()]
    board = CryptBoard(collectors=shows)
    return Lesson(
        task,
        start,
        board,
        test,
        hints,
        explanation,
        ids,
        script,
        _NAMES,
        odds,
        teaches,
        solution.split(),
    )


def _puzzle(
    task: str, start: CryptState, hints: tuple[str, str], explanation: str, rule: str
) -> Lesson:
    aim = "reaches 50 coins" if start.solo else "wins"
    task = f"{task} Find the move that {aim} most often."
    shows = (IDOL, JEWELRY, MANUSCRIPT, POTTERY, REMAINS, TAPESTRY)
    return _lesson("", task, start, BestPlay(WIN), hints, explanation, rule, shows=shows)


def _owns(card: str, *, spent: int = 3) -> Goal:
    """The reader has collected a card, and has at most some dice exhausted."""
    face = cards(card)[0][:2]
    return lambda state: (
        state.seats[0].spent <= spent and any(held[:2] == face for held in state.seats[0].cards)
    )


def _holds(slot: int, most: int) -> Goal:
    """The reader's dice are on a card, at no more than some effort."""
    return lambda state: (
        len(state.row) == 3 and state.row[slot].seat == 0 and state.row[slot].effort <= most
    )


def _scores(least: int) -> Goal:
    return lambda state: not state.row and state.scores()[0].total >= least


def _wins(state: CryptState) -> bool:
    return state.winners == (0,)


PATH = {
    "claiming": (0, 1),
    "exhaustion": (0,),
    "recovering": (0, 1),
    "lights out": (0, 1),
    "side A": (0, 1, 2, 3),
}
LESSONS: dict[str, list[Lesson]] = {
    "claiming": [
        _lesson(
            "Your three dice are servants. To Claim, put them on cards, turned to any face: their effort. Any bid takes an empty card, and one turn can claim several.",
            "Put dice on the Idol 3 and on the face-down card, then confirm.",
            position("I3 P1 r4"),
            Reach(
                lambda state: _holds(0, 6)(state) and _holds(2, 6)(state),
                "Both cards need a die of yours in the same turn.",
            ),
            (
                "Tap a card, or drag a die onto it. Do it again to add another.",
                "Tap the Idol, then the Remains, then Confirm bid.",
            ),
            "You can see that the third card is Remains, but its value, from 1 to 4, stays hidden until someone collects it.",
            "5 3 2 29",
            solution="bid:0:1:3 bid:2:1:2 end",
            odds=True,
        ),
        _lesson(
            "A higher bid pushes a rival’s dice off a card. Dice on one card must show the same face, and your bid is their total.",
            f"{_RIVAL} has bid 5 on the Jewelry 4. Take it, with no die turned above 2.",
            position("J4 P1 m2", leader=1, turn=1, bids={0: (1, 1, 5)}),
            Reach(
                _holds(0, 2), "You need more than 5 on the Jewelry, and dice on one card add up."
            ),
            (
                "Dice on the same card show the same face, and their total is your bid.",
                "Tap the Jewelry three times, for 2+2+2.",
            ),
            f"Three 2s beat one 5. {_RIVAL}’s die goes home ready, and can be used again.",
            "6 5",
            odds=True,
        ),
        _lesson(
            "To push a rival out you must beat their total. Matching it is not enough.",
            f"{_RIVAL} has 3+3 on the Tapestry. Push it out, with the lowest effort that will do.",
            position("T4 I1 p2", leader=1, turn=1, spent=[1], bids={0: (1, 2, 3)}),
            Reach(_holds(0, 4), "You have to beat 6, and should go no higher than you must."),
            ("Matching a bid is not enough, so one 6 will not do.", "Bid 4+4."),
            "A single 6 would only have tied. Two dice must match, so the next bid up is 4+4.",
            "6",
        ),
    ],
    "exhaustion": [
        _lesson(
            "After the turns, you take each card that your dice are on, and roll those dice. One that rolls below its effort is exhausted: it cannot bid until it recovers.",
            "Yours is the last turn. Collect the Jewelry 4, and keep a die ready for the next round. Your dice are going to roll a 3, then a 2.",
            position("J4 P1 m2", turn=2, spent=[1], bids={0: (1, 1, 5)}),
            Reach(
                _owns("J4", spent=2),
                "You must beat 5, and a die that rolls below its effort is exhausted.",
            ),
            ("A roll that equals a die’s effort keeps that die.", "Bid 3+3."),
            "One die fell short, and is exhausted. Equalling the effort is enough, so a 3 keeps a die of effort 3. The card is yours whatever you roll, and cards without dice are discarded.",
            "11 12 10",
            rolls="32",
            solution="bid:0:2:3",
            odds=True,
        ),
        _lesson(
            "No roll is below 1, so a die of effort 1 is never exhausted.",
            "Nobody can answer you, and today every die rolls a 1. Collect the Pottery 3 without losing a die.",
            position("P3 T2 i1", turn=2, spent=[1], bids={1: (1, 1, 1)}),
            Reach(_owns("P3", spent=1), "A roll of 1 exhausts any die whose effort is above 1."),
            ("How low can a bid on an empty card go?", "Bid a single 1."),
            "Effort 1 cannot fail, so it is not even rolled. Each pip above that adds one chance in six of losing the die.",
            "11 13",
            rolls="1 1",
        ),
    ],
    "recovering": [
        _lesson(
            "Instead of claiming, you may Recover: all your exhausted dice become ready to bid again.",
            "Two of your servants are exhausted. Have all three ready when this turn ends.",
            position("I1 P1 r2", round=3, leader=1, turn=1, spent=[2]),
            Reach(
                lambda state: state.seats[0].ready == 3,
                "A turn is a Claim or a Recover, never both.",
            ),
            ("These cards are poor. What else can a turn do?", "Press Recover."),
            "Recovering costs your turn, so it is cheapest when the Crypt has little to offer.",
            "8 4",
        ),
        _lesson(
            "When the turns end, anyone with no die on a card gets all their exhausted dice back, for free.",
            f"Take the Jewelry 4 from {_RIVAL}, and watch {_RIVAL}’s two exhausted dice.",
            position(
                "J4 P2 I1 m2",
                ("", "", ""),
                leader=1,
                turn=2,
                spent=[2, 2],
                bids={0: (1, 1, 3), 1: (2, 1, 1)},
            ),
            Reach(_owns("J4"), "The Jewelry needs a bid above 3."),
            (f"{_RIVAL} has only that one die on a card.", "Bid 4 on the Jewelry."),
            f"{_RIVAL} was left with no die on any card, and so got every die back for free. Pushing a tired rival out does them a favour.",
            "9 6",
            rolls="6 6",
        ),
    ],
    "lights out": [
        _lesson(
            "The Leader goes first. The round’s last turn, Lights Out, may claim only one card. With two players, it is a second turn for the Leader.",
            "You have the last turn, and may claim just one card. Collect the richest one that you can see, and lose no die to a roll of 2.",
            position("T4 R2 j1", turn=2, spent=[2], bids={0: (1, 1, 1)}),
            Reach(
                _owns("T4", spent=2), "The Tapestry needs more than 1, and nobody can answer you."
            ),
            (
                f"Nobody moves after you, so the least that beats {_RIVAL} is enough.",
                "Bid 2 on the Tapestry.",
            ),
            "Lights Out gives you the last word, so bid no more than you must. With three or four players, it belongs to the player on the Leader’s right.",
            "7 4 13",
            rolls="2",
        ),
        _lesson(
            "The round that empties the deck is the last. Score your cards, any bonuses from the collectors, and 1 coin for each die that is not exhausted.",
            "It is the last turn of the game. Make sure of the win, with no roll at all.",
            position(
                "I1 R1 p1", ("J4 P4", "J3 R3"), round=8, turn=2, spent=[2], bids={0: (1, 1, 1)}
            ),
            Reach(_wins, "Count again: cards, plus a coin for each die that is not exhausted."),
            (
                "Each die that is not exhausted scores a coin.",
                "Two dice are worth more than a card of 1. Recover.",
            ),
            f"{_RIVAL} has 7 in cards and 3 in dice. Two moves beat that: Recover makes 11, and a 1 on the face-down Pottery makes 12 with its collector’s bonus.",
            "27 13",
        ),
        _lesson(
            "Players tied for the most coins roll their dice that are not exhausted. The highest total wins.",
            f"{_RIVAL} is heading for 8 coins. Draw level, and let the dice settle it.",
            position(
                "R1 I1 p1", ("J4", "R3 P2"), round=8, turn=2, spent=[0, 1], bids={1: (1, 1, 1)}
            ),
            Reach(
                lambda state: bool(state.tied) and [s.total for s in state.scores()] == [8, 8],
                "You have 7 coins now, dice included, and every die that you risk here rolls a 1.",
            ),
            ("You need one more coin, and all of your dice.", "Bid 1 on the Remains."),
            "Every ready die helps. The roll picks the winner, and adds nothing to the score.",
            "28",
            rolls="1",
            tie="453 62",
        ),
    ],
    "side A": [
        _lesson(
            "To flip a card, turn it face up in your collection, once only. Idol collector: flip one Idol to reroll a die that has just failed, even an Idol won this round.",
            "Collect the Idol 3 and end with your die ready. It will roll a 1 at first.",
            position("I3 P1 m2", turn=2, spent=[2], bids={0: (1, 1, 3)}),
            Reach(_owns("I3", spent=2), "The die needs a second roll, which will be a 4."),
            (
                "An Idol that you have just collected can pay for a reroll.",
                "Bid 4, then flip the Idol.",
            ),
            "The flipped Idol still scores its 3, but cannot be flipped again. It rerolls only a die that has just failed, never one from an earlier round.",
            "15 14",
            rolls="1 4",
            shows=(IDOL,),
        ),
        _lesson(
            "Remains collector: flip two Remains to make one exhausted die ready. It does not cost your turn.",
            "All your dice are exhausted. Collect the Jewelry 4 anyway.",
            position("J4 P1 m2", ("R1 R3", "T2"), turn=2, spent=[3], bids={1: (1, 1, 1)}),
            Reach(_owns("J4"), "You need a die, and Recover would use up your turn."),
            (
                "Look at what the Remains collector offers.",
                "Flip two Remains, then bid on the Jewelry.",
            ),
            "One die came back, and you still had your turn. The flipped Remains keep their coins.",
            "23 14",
            rolls="6",
            shows=(REMAINS,),
        ),
        _lesson(
            "Jewelry collector: with two or more, your best one counts twice. Manuscript collector: with two or more, each is worth 4, whatever it shows.",
            "Take the card that adds the most coins to your collection.",
            position("J2 M1 i4", ("J3 M2", "P4"), turn=2, spent=[2]),
            Reach(_owns("M1"), "Add what the collectors pay to what the card shows."),
            (
                "A second Jewelry and a second Manuscript each set off a bonus.",
                "Two Manuscripts are worth 4 each.",
            ),
            "The Manuscript 1 lifts your Manuscripts from 2 coins to 8. The Jewelry 2 would have added 5: itself, and your 3 counted again.",
            "19 17",
            rolls="6",
            shows=(JEWELRY, MANUSCRIPT),
        ),
        _lesson(
            "Pottery collector: two earn 2 extra coins, three earn 4, and four or more earn 8. Tapestry collector: the highest total in Tapestries earns 5.",
            "It is the last turn. Finish with 38 coins.",
            position(
                "I4 P4 r1",
                ("J2 J3 M1 M3 P1 P2 T4", "T1 T3"),
                round=8,
                turn=2,
                spent=[1],
                bids={0: (1, 1, 1)},
            ),
            Reach(_scores(38), "One card here raises a bonus that you already have."),
            ("Two Pottery earn 2 coins. What do three earn?", "Bid 1 on the Pottery 4."),
            f"38 to 16. Your Tapestries and {_RIVAL}’s both add up to 4, and a tie pays each of you the whole 5.",
            "21 25 27",
            rolls="1",
            shows=(JEWELRY, MANUSCRIPT, POTTERY, TAPESTRY),
        ),
    ],
    "side B": [
        _lesson(
            "Idol B: in the first round that anyone has two Idols, all who do flip two and earn 5 coins. Reaching two later earns 2.",
            f"Nobody has two Idols yet, but {_RIVAL} is about to. Earn the 5 coins too.",
            position(
                "I1 I2 j4", ("I3", "I4"), collectors="B", turn=2, spent=[2], bids={1: (1, 1, 6)}
            ),
            Reach(
                lambda state: not state.row and state.scores()[0].bonuses[IDOL] == 5,
                "A round later, two Idols would earn only 2.",
            ),
            ("It is the round that counts, not who collects first.", "Take the Idol 1."),
            "You both reached two Idols in the first round that anyone did, so you each flip two and earn 5.",
            "16",
            rolls="6 6",
            shows=(IDOL,),
        ),
        _lesson(
            "Manuscript B: flip one Manuscript to peek, looking in secret at every face-down card in the Crypt. It does not cost your turn.",
            f"Find out what the face-down card is worth, without letting {_RIVAL} know.",
            position("I2 P2 t4", ("M1", "R2"), collectors="B", spent=[2]),
            Reach(
                lambda state: (
                    any(slot.card.face_down and slot.card.seen for slot in state.row)
                    and state.turn == 0
                ),
                "Look before you bid, or it is too late.",
            ),
            ("The Manuscript collector sells secrets.", "Flip your Manuscript."),
            "It is a 4, and only you know. The value stays secret in a collection too, until the card is flipped or scored.",
            "20 30",
            shows=(MANUSCRIPT,),
        ),
        _lesson(
            "Pottery B: before the round’s first turn, flip two Pottery to take one face-down card from the Crypt.",
            "Get the face-down card without using a die.",
            position("I2 T1 j3", ("P1 P3", "R2"), collectors="B", stage="window"),
            Reach(
                lambda state: _owns("J3")(state) and len(state.row) == 2,
                "Pottery works only before the first turn.",
            ),
            ("The Pottery collector acts before any bidding.", "Flip two Pottery."),
            "The card is not replaced, and you still have your whole turn.",
            "22 14",
            shows=(POTTERY,),
        ),
        _lesson(
            "Remains B: four or more earn 10 coins. Tapestry B: three or more earn 7 coins, or 4 each if several players have three.",
            "Take the card that adds the most coins to your collection.",
            position("T2 R1 j4", ("R2 R3 R4 T1 T3", "I2"), collectors="B", turn=2, spent=[2]),
            Reach(_owns("R1"), "Two of these cards complete a set. Compare what the sets pay."),
            ("Count your Remains and your Tapestries.", "A fourth Remains earns 10."),
            f"The Remains 1 adds 11. The third Tapestry would have added 9, or 6 if {_RIVAL} ended with three as well.",
            "24 26",
            rolls="6",
            shows=(REMAINS, TAPESTRY),
        ),
        _lesson(
            "Jewelry B: each Jewelry earns 1 extra coin. A collector on side B pays none of its side A bonus.",
            f"Here is the 38-coin game again, with every collector on side B. Leave {_RIVAL}’s die alone, and finish with 24.",
            position(
                "I4 P4 r1",
                ("J2 J3 M1 M3 P1* P2* T4", "T1 T3"),
                collectors="B",
                round=8,
                turn=2,
                spent=[1],
                bids={0: (1, 1, 1)},
            ),
            Reach(
                lambda state: _scores(24)(state) and _owns("P4")(state),
                "You have 20 now, and every die that you risk here rolls a 1.",
            ),
            ("Only your Jewelry earns a bonus this time.", "Bid 1 on the Pottery 4."),
            "24 to 11, from the same cards. Jewelry B adds 1 for each, and none of your other sets pays.",
            "18 1 27",
            rolls="1",
            shows=(JEWELRY, TAPESTRY),
        ),
    ],
    "ghost": [
        _lesson(
            "The Ghost rolls three dice, and matching dice make one bid. From the highest down, each bid takes the leftmost card that is empty or holds a lower bid of yours.",
            "The Ghost is about to roll 6, 3 and 3. Put your die where the Ghost will leave it alone, at effort 1.",
            position("P4 r1 I2", _SOLO, spent=[2]),
            Reach(
                lambda state: (
                    state.lights_out
                    and any(slot.seat == 0 and slot.effort == 1 for slot in state.row)
                ),
                "The Ghost’s bids go from the left, and push out any lower one.",
            ),
            (
                "Matching dice make one bid, so this roll is only two bids.",
                "Bid 1 on the Idol, at the right.",
            ),
            "The row runs from high to low, with the face-down card as 2½. The pair of 3s went first, as it has more dice than the 6, and the Ghost had nothing left for the third card.",
            "34 33 32",
            rolls="633",
            odds=True,
        ),
        _lesson(
            "In odd rounds you go first and last. The Ghost must beat your bid to push you out, and you can push it out in the same way.",
            "You bid 5, 4 and 2, and the Ghost rolled 3, 3 and 4. Now you have the last turn. Win back the Pottery 4.",
            position(
                "P4 r1 I2", _SOLO, turn=2, bids={0: (GHOST, 2, 3), 1: (0, 1, 4), 2: (GHOST, 1, 4)}
            ),
            Reach(_owns("P4"), "The Ghost’s pair bids 6."),
            ("The two dice that were pushed out are ready again.", "Bid 4+4 on the Pottery."),
            "The pair beat your 5. The 4 only tied with your 4, so it moved on and beat your 2. What the Ghost wins is discarded, and it never tires.",
            "34 31 36",
            rolls="546",
        ),
        _lesson(
            "In its Lights Out turn, the Ghost rolls only the dice that you pushed out, and tries only its highest bid.",
            "In even rounds the Ghost has the last turn. Take the Jewelry 4 and keep it: a die that you push out will come back as a 5.",
            position(
                "J4 m1 T1",
                _SOLO,
                round=2,
                turn=1,
                spent=[2],
                bids={0: (GHOST, 1, 3), 1: (GHOST, 1, 2), 2: (GHOST, 1, 1)},
            ),
            Reach(_owns("J4"), "The Ghost rolls the die that you push out, and bids it again."),
            ("The Ghost must beat your bid, not just match it.", "Bid 5 on the Jewelry."),
            "The Ghost’s 5 did not beat your bid. After eight rounds, your score gives you a rank.",
            "35 31 37",
            rolls="5 6",
            odds=True,
        ),
    ],
    "puzzles": [
        _puzzle(
            "The last turn of the game.",
            position(
                "I4 M1 r1",
                ("J4 P3 T1 R3", "M2 T3 I1"),
                round=8,
                turn=2,
                discards="R4",
                bids={1: (1, 1, 5)},
            ),
            (
                f"What is the Manuscript 1 worth to {_RIVAL}?",
                f"Push {_RIVAL} out, with the bid that loses fewest dice.",
            ),
            "A card is worth what it gives you plus what it denies your rival.",
            "19",
        ),
        _puzzle(
            f"The last turn, and {_RIVAL} has a Tapestry that you have never seen.",
            position(
                "J3 T2 p1",
                ("J1 T3 R4", "t4 M4 P4 R1"),
                round=8,
                turn=2,
                spent=[1],
                discards="P2 P3",
                bids={1: (1, 1, 3)},
            ),
            (
                f"Which Tapestries could {_RIVAL}’s be? Does the answer matter?",
                "Take the Tapestry, with a bid that spreads the risk.",
            ),
            "The collector’s 5 coins change hands, which is a swing of 10.",
            "25",
        ),
        _puzzle(
            "The last turn, and the discards are worth a look.",
            position(
                "J3 I1 r4",
                ("I2 R3 M3", "P4 R2 J2"),
                round=8,
                turn=2,
                spent=[2],
                discards="M2 R1 T4 P1",
                bids={1: (1, 1, 1)},
            ),
            (
                "Which Remains have you seen, in the collections and the discards?",
                "Only the Remains 4 is missing. Bid 1 on it.",
            ),
            "Counting cards can tell you exactly what lies face down.",
            "29",
        ),
        _puzzle(
            "The last round against the Ghost, which will roll again any dice that you push out.",
            position(
                "P4 r1 P1",
                ("I2* J1 J2 M1 M3 P2 P3 R2* R3 R4* T1 T2 T3",),
                round=8,
                turn=1,
                spent=[1],
                bids={0: (GHOST, 2, 2), 1: (GHOST, 1, 3)},
            ),
            (
                "You have 44 coins. What would four Pottery pay?",
                "Both Pottery cards are worth the loss of both dice.",
            ),
            "At the end a die is only one coin, so a high bid is cheap.",
            "35",
        ),
    ],
}
