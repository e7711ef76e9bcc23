"""The text of each rule."""

from ...core.rulebook import Rule, Rulebook
from .refusals import REASONS

RULES = Rulebook(
    Rule(
        "TCK-1",
        "The box",
        "The game is played with 60 character cards, 12 ordinary dice and a start marker, plus "
        "five reference sheets. Everything lies face up.",
    ),
    Rule(
        "TCK-2",
        "The display",
        "The cards for sale form the display. How many copies of each go there depends on the "
        "card's tier and on the number of players. In the English edition, Fools are unlimited.",
    ),
    Rule(
        "TCK-3",
        "Seats",
        "Players sit clockwise and start with no cards. Give the marker to anyone you like; by "
        "tradition, to whoever last visited a castle.",
    ),
    Rule(
        "TCK-4",
        "Meeting a cost",
        "A pattern counts wherever it appears among your dice, and extra dice never spoil it. "
        "Totals, all-odd and all-even look at every die.",
    ),
    Rule(
        "TCK-5",
        "Groups in a cost",
        "No die serves in two groups, but two groups can show the same face: four of a kind is "
        "also two pairs, and five of a kind is also a triple and a pair.",
    ),
    Rule(
        "TCK-6",
        "Faces stay from 1 to 6",
        "You cannot make a change that would take a die past 6 or under 1. Faces neither stop at "
        "the edge nor wrap round.",
    ),
    Rule(
        "TCK-7",
        "The first roll",
        "Start your turn with three dice, plus every extra die that your start cards give. You "
        "may spend add cards now for more, except in the English edition, which allows no card "
        "before the first roll. Then roll them all.",
    ),
    Rule(
        "TCK-8",
        "Keep, use, roll, finish",
        "After that, keep dice and use cards in any order. You may roll all your active dice "
        "again once you have kept a die since the last roll. You may finish once no die is active.",
    ),
    Rule(
        "TCK-9",
        "Once a turn",
        "You may use each of your add and change cards once a turn, as the card says. They are "
        "all ready again next turn, which is also when a new card first works.",
    ),
    Rule(
        "TCK-10",
        "Kept means kept",
        "A kept die cannot be changed, rerolled or made active again.",
    ),
    Rule(
        "TCK-11",
        "Added dice",
        "A die from an add card is active like any other: change it, roll it or keep it. Keeping "
        "it lets you roll again. It leaves when the turn ends.",
    ),
    Rule(
        "TCK-12",
        "Taking a card",
        "When you finish, your kept dice are your result. You may take one card from the display "
        "if your result meets its cost and you do not have that card yet.",
    ),
    Rule(
        "TCK-13",
        "No restocking",
        "Once the last copy of a card is taken, no more arrive. Only the English edition's Fools "
        "never run out.",
    ),
    Rule(
        "TCK-14",
        "Fool and Charlatan",
        "With any result, you may flip your Fool to a Charlatan in place of taking a card. It "
        "then gives an extra die and no longer rerolls. You can hold many Charlatans, but only "
        "one Fool at a time.",
    ),
    Rule("TCK-15", "A round", "Everyone takes one turn, clockwise, starting at the marker."),
    Rule(
        "TCK-16",
        "The marker moves back",
        "Between rounds the marker goes one seat anticlockwise, so whoever closed a round opens "
        "the next and plays twice running.",
    ),
    Rule(
        "TCK-17",
        "Taking the King",
        "Whoever takes the King gets the Queen too, and sets off the end of the game. Nobody is "
        "forced to take him.",
    ),
    Rule(
        "TCK-18",
        "Strength and the mark",
        "A result is as strong as its best group of equal dice: more dice win, then the higher "
        "face. The strength that bought the King is the first mark to beat.",
    ),
    Rule(
        "TCK-19",
        "Finishing the round",
        "Players still to come in that round take cards as usual. They cannot take the King or "
        "raise the mark yet.",
    ),
    Rule(
        "TCK-20",
        "The final round",
        "The marker moves as usual and everyone has one last turn, except that the Queen's owner "
        "waits until the end. No cards are bought.",
    ),
    Rule(
        "TCK-21",
        "Beating the mark",
        "A result stronger than the mark takes the King and becomes the new mark. An equal one "
        "does nothing. The Queen stays where she is.",
    ),
    Rule(
        "TCK-22",
        "The Queen's privilege",
        "The Queen's owner plays last, and needs only to equal the mark to win the King back.",
    ),
    Rule("TCK-23", "Winning", "The player who has the King after the final round wins alone."),
    Rule(
        "TCK-24",
        "Skipped turns",
        "In the final round, skip anyone who cannot muster as many dice as the mark has. Skip "
        "the Queen's owner too if the King never left them.",
    ),
    reasons=REASONS,
)
