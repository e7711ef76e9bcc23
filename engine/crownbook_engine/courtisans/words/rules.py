"""The text of each rule."""

from ...core.rulebook import Rule, Rulebook
from .refusals import REASONS

_RULES = (
    (
        "The deal",
        "Shuffle the 90 courtiers. Without looking, box 30 of them for two players, 18 for three, "
        "6 for four and none for five. Everyone takes three of the rest.",
    ),
    (
        "Secret missions",
        "Everyone takes two missions at random, a white and a blue. Nobody sees those left over.",
    ),
    ("Who starts", "Draw lots for the first turn. After that, each turn passes to the left."),
    (
        "The areas",
        "Cards go to the Queen's table, which is one area on both sides of the mat, or to a "
        "player's domain. An area begins with no cards and can take any number.",
    ),
    (
        "Three cards, three areas",
        "Every turn empties your hand: one card for the Queen's table, one for your own domain "
        "and one for any rival's domain, in whichever order you like.",
    ),
    (
        "Above or below",
        "At the Queen's table a card joins the column of its family. You decide whether it lies "
        "above the mat or below it.",
    ),
    (
        "Drawing",
        "End your turn by taking three new cards. Once the pile has run out, the turn that you "
        "have just played was your last.",
    ),
    ("Nobles", "A Noble weighs 2 wherever it lies. Any other card weighs 1."),
    (
        "Spies",
        "Spies, and only Spies, are played face down. From then on nobody may peek at one, not "
        "even the player who put it there.",
    ),
    (
        "Spies at the table",
        "At the Queen's table a Spy waits in the Queen's own column, on the side that its player "
        "picks.",
    ),
    (
        "Assassins",
        "As you play an Assassin, it may eliminate one other card from the area that it enters, "
        "even if that is your own domain. It does not have to.",
    ),
    (
        "Across the mat",
        "An Assassin at the Queen's table reaches every column, and both sides of the mat.",
    ),
    (
        "Guards",
        "No Assassin can eliminate a Guard. Any other card is fair game, even a Spy or another "
        "Assassin.",
    ),
    (
        "Eliminated cards",
        "An eliminated card is out of the game and has no weight. If it is a Spy, it leaves face "
        "down and stays secret.",
    ),
    ("The end", "The game is over once the pile is gone and nobody has a card in hand."),
    (
        "Turning up the Spies",
        "Now turn over every Spy that is left. One at the Queen's table moves to the column of "
        "its family, without crossing the mat.",
    ),
    (
        "Esteem and disgrace",
        "Weigh each family on both sides of the mat. Heavier above, it is esteemed; heavier "
        "below, it is disgraced; level, or absent, it is neutral.",
    ),
    (
        "Scoring your domain",
        "Add the weight of your esteemed cards and subtract the weight of your disgraced ones, "
        "whoever gave them to you. Neutral cards are worth nothing.",
    ),
    ("Scoring missions", "A mission that has come true is worth 3. One that has not is worth 0."),
    (
        "Winning",
        "The best score wins, even if it is below zero. Players who tie for it all win.",
    ),
    (
        "What everyone knows",
        "Anyone may know the face-up cards, in play or eliminated, who played what and where, and "
        "how many cards are in the pile and in each hand. A Spy hides only its family.",
    ),
    (
        "What only you know",
        "Your hand and your missions are yours alone, and you may not show a mission before the "
        "end. You are free to remember the Spies that you played.",
    ),
    (
        "What nobody knows",
        "Nobody sees the pile, the boxed courtiers or the spare missions. So with fewer than five "
        "players you cannot be sure which cards are in the game.",
    ),
)

RULES = Rulebook(*(Rule(f"COU-{n}", *rule) for n, rule in enumerate(_RULES, 1)), reasons=REASONS)
