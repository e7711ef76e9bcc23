"""The teach: two rounds between three players, and the end of their game."""

from collections.abc import Mapping
from dataclasses import replace

from crownbook_engine.core.words import Names
from crownbook_engine.crypt.arrange import cards, position
from crownbook_engine.crypt.model.cards import JEWELRY
from crownbook_engine.crypt.model.moves import Deal, Top

from ..teach.walkthrough import END, GOAL, TURN, Beat, Example


def teach(_box: Mapping[str, object]) -> Example:
    """Give the words, and the moves that show them."""
    first = position("J4 P2 I3 m2", ("", "", ""))
    second_row = [Deal(card.kind, card.value) for card in cards("T4 M3 R1 p2")]
    first = replace(first, top=second_row[0].kind)
    last = position(
        "P3 T2 R2 j1",
        ("P2 P1 P4 M1 M3 R3 T1 I1", "I3* I2 T4 T3 R4* R1* J2 M2", "J4 J3 J2 R2* R3* T2 I4"),
        round=9,
        leader=2,
        turn=2,
        spent=[0, 1],
        bids={0: (0, 1, 4), 3: (2, 1, 1)},
    )
    beats = (
        Beat(
            GOAL,
            "The king is dead, and was buried with all he owned. We are his heirs, and we want it "
            "back. Each treasure card is worth 1 to 4 coins, and sets earn more. When the deck "
            "runs out, the most coins win.",
            start=first,
        ),
        Beat(
            TURN,
            "Each round we deal a row of treasure, the Crypt. A face-down card shows its type, but "
            "not its value. We bid with our three dice, our servants. The Leader, who holds the "
            "Leader torch, starts. We take one turn each, clockwise.",
        ),
        Beat(
            TURN,
            "You never roll to bid. Turn your dice to any face, called their effort, and put them "
            "on as many cards as you like. Amber claims the Jewelry with a 3, and the Pottery "
            "with a 2.",
            ("bid:0:1:3", "bid:1:1:2", "end"),
        ),
        Beat(
            TURN,
            "To take a card from someone, bid more. Dice on one card must match, and they add up. "
            "Indigo’s two 2s beat Amber’s 3, which is pushed out and goes home unharmed. Indigo "
            "also puts a 1 on the Idol.",
            ("bid:0:2:2", "bid:2:1:1"),
        ),
        Beat(
            TURN,
            "The other torch, Lights Out, has the last turn, but may claim only one "
            "card. Ruby takes the Jewelry with a 5, and the unwanted card is discarded. With two "
            "players, Lights Out is a second turn for the Leader.",
            ("bid:0:1:5",),
        ),
        Beat(
            TURN,
            "Now we roll the dice that we placed, and keep our cards face down. A die that matches "
            "or beats its effort is safe. Amber bid 2, and rolls a 2. Indigo’s 1 cannot fail, so "
            "it needs no roll.",
            ("roll:2",),
        ),
        Beat(
            TURN,
            "Ruby bid 5, but rolls a 3. That die is exhausted: it cannot bid until it recovers. "
            "Ruby still takes the Jewelry. You always get the card; what you risk is the die.",
            ("roll:3",),
        ),
        Beat(
            TURN,
            "Both torches pass left, and we deal again. Indigo bids 4. Ruby chooses to Recover "
            "instead of claiming, which brings back all exhausted dice. If the turns end and no "
            "card has a die of yours, you recover for free.",
            (*second_row, Top(JEWELRY), "bid:0:1:4", "end", "recover"),
        ),
        Beat(
            TURN,
            "Each type has a collector. Two give favours when you flip cards: turn them face up, "
            "once each. They still score. Two Remains bring back an exhausted die. One Idol "
            "rerolls a die that just failed, as Indigo does here.",
            ("bid:1:1:1", "roll:1", "reroll:4", "roll:6"),
        ),
        Beat(
            END,
            "The other collectors pay after this last round. With two or more Jewelry, your best "
            "counts twice. With two or more Manuscripts, each is worth 4. Two, three or four "
            "Pottery earn 2, 4 or 8. The highest total in Tapestries earns 5.",
            start=last,
        ),
        Beat(
            END,
            "Add up your cards, your bonuses, and a coin for each die that is not exhausted. If "
            "the top scores tie, those players roll those dice, and the highest total wins. Amber "
            "collects a fourth Pottery, and wins with 34.",
            ("bid:1:1:1", "roll:5"),
        ),
    )
    return Example(beats, Names(("Amber", "Indigo", "Ruby")))
