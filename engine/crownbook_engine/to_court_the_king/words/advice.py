"""What the coach says."""

from collections.abc import Sequence

from ...core.protocol import Move
from .moves import line_within

POINTS = (
    "A point is one step of the book’s card ratings, or in the final round one percentage "
    "point of your chance of winning."
)
AVERAGE_RATING = "the average rating of the card you take"
RATING = "the rating of the card you take"
WINNING = "your chance of winning"
CARD_CHANCE = "your chance of the {name}"
STRENGTH_CHANCE = "your chance of {least} or better"

NO_MATTER = "You cannot go wrong here. {sameness}"
WHICH_CARD = "Which of these cards would do most for your next turn? Dice are hard to beat."
WHEN_TO_ADD = "An add card spent now gives a die to roll; spent later, a face you can count on."
LOOK_AT = "Look at what your {name} can do with these dice."
WHY_ROLL = "Ask yourself whether another roll could give you anything more."
WHY_KEEP = "Is any of these dice really worth keeping?"
IN_REACH = " It keeps the {name} in reach {here} of the time, not {there}."


def how_many(keeps: int) -> str:
    """Say how many dice to keep, but not which."""
    return f"The best play keeps {'just one die' if keeps == 1 else f'{keeps} dice'} here."


def better_card(better: str, worse: str, rival: Sequence[Move]) -> str:
    """Compare two purchases."""
    return f"The book rates that card {better} out of 100; if you {line_within(rival)}, {worse}."


def better_line(measure: str, better: str, worse: str, rival: Sequence[Move]) -> str:
    """Compare two lines of play."""
    return f"That makes {measure} {better}; if you {line_within(rival)}, it is {worse}."
