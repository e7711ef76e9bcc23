"""The strategy guide."""

from ...core.words import Tip

TIPS = {
    "dice": Tip(
        "Buy dice before tricks.",
        "The King needs seven dice, and every extra die makes the next card easier.",
        "takes a change card whenever there is one",
    ),
    "patience": Tip(
        "Hold your change cards back.",
        "A card that you still hold can mend whichever roll turns out worst.",
        "uses each change card at the first chance",
    ),
    "adds": Tip(
        "See a roll before you add a die.",
        "After the roll you can keep an add card’s face if it fits, and still reroll it if not.",
        "spends every add card before the first roll",
    ),
    "king": Tip(
        "Take the King when you can.",
        "The Queen comes with him: one more die, the last roll, and a tie is enough.",
        "always leaves the King to a rival",
    ),
}
