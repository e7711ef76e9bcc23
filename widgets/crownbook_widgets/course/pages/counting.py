"""The page on counting outcomes, with To Court the King."""

from fractions import Fraction

from crownbook_engine.analysis.probability import Probability
from crownbook_engine.core.dice import roll, total_distribution
from crownbook_engine.core.words import agree
from crownbook_engine.to_court_the_king.model.costs import Total
from crownbook_engine.to_court_the_king.model.pieces import CARDS
from crownbook_engine.to_court_the_king.words.names import NAMES

from ...charts.chart import columns
from ...teach.exercise import Exercise
from ...teach.lab import Finding, Lab, Study, repeated, slider
from ..experiments.experiment import Hunch
from ..experiments.wall import Wall
from ..look import stand_out
from .page import Page

HUNCH = Hunch(
    "The Farmer costs a pair. You roll three dice, once. How often do two or more of them match?",
    ("17%", "33%", "44%", "50%"),
    "44%",
    "The Farmer’s squares are three lines in each block: a row, a column and a diagonal. That "
    "looks like 3 × 6 of the 36 squares, or a half. But all three lines cross at the triple, "
    "which must count only once. So each block has 16, and the wall has 96 of 216.",
)

RULES = {
    "equal": (
        "When all outcomes are equally likely",
        ':P("event") = "outcomes in the event"/"all outcomes"',
        "Each die multiplies the outcomes by six. Three dice have",
        ":6 × 6 × 6 = 216",
        "and 20 of them reach the total of 15 that the Laborer costs:",
        ':P("Laborer") = 20/216 ≈ 9.3%',
    ),
    "orders": (
        "Counting orders",
        "Different things, *n* of them, can be put in *n*! orders, read “*n* factorial”:",
        ":4! = 4 × 3 × 2 × 1 = 24",
        "Swapping equal dice makes no new order, so divide by the orders within each equal group. "
        "The roll 5-5-2 has",
        ":{3!}/{2!} = 3",
        "orders, so it is three times as likely as 5-5-5, and half as likely as 5-4-2.",
    ),
    "opposite": (
        "Count the opposite",
        ':P("event") = 1 − P("no event")',
        "For no pair, the first die may show anything, the second has five faces left, and the "
        "third has four:",
        ':P("Farmer") = 1 − {6 × 5 × 4}/216 = 96/216 ≈ 44.4%',
    ),
}

EXERCISES = (
    Exercise(
        "guard",
        "The Guard costs three of a kind. What is the chance of it in one roll of three dice?",
        Fraction(6, 216),
        {
            Fraction(1, 216): "That is one particular triple, such as 6-6-6. Any face will do.",
            Fraction(6, 56): "There are 56 different handfuls, but they are not equally likely: "
            "a triple falls in one order, and 5-4-2 in six. Count the 216 outcomes.",
            Fraction(1, 6): "That is the chance that two dice match. The third must match too.",
        },
        ("There is one triple for each face, among 216 outcomes.", ":6/216 = 1/36 ≈ 2.8%"),
    ),
    Exercise(
        "six",
        "You roll three dice. What is the chance of at least one 6?",
        Fraction(91, 216),
        {
            Fraction(1, 2): "Adding 1/6 three times counts a roll with two 6s twice. By that "
            "reasoning, six dice would be sure to show a 6.",
            Fraction(125, 216): "That is the chance of no 6 at all. One step remains.",
            Fraction(75, 216): "That is exactly one 6. Rolls with two or three count too.",
        },
        (
            "Count the opposite. With no 6, each die has five faces to choose from.",
            ":1 − {5 × 5 × 5}/216 = 91/216 ≈ 42.1%",
        ),
    ),
    Exercise(
        "orders",
        "You roll four dice, one after another. In how many orders can they show 6-6-3-1?",
        Fraction(12),
        {
            Fraction(24): "That counts swapping the two 6s as a new order, and it is not one.",
            Fraction(6): "That keeps the 6s side by side. Other dice may come between them.",
        },
        ("Four dice have 4! orders, and the two 6s can swap unseen.", ":{4!}/{2!} = 24/2 = 12"),
        "count",
    ),
    Exercise(
        "farmer",
        "With a fourth die, what is the chance that one roll shows a pair or better?",
        Fraction(13, 18),
        {
            Fraction(5, 18): "That is the chance that all four differ. One step remains.",
            Fraction(4, 9): "That is the chance with three dice. A fourth can only help.",
            Fraction(720, 1296): "That is one pair and no more. Two pairs or a triple count too.",
            Fraction(1): "Six pairs of dice, each 1/6 to match, do not add up to a certainty: "
            "1-2-3-4 has no pair.",
        },
        (
            "All four differ in 6 × 5 × 4 × 3 outcomes. Every other outcome has a pair.",
            ":1 − {6 × 5 × 4 × 3}/6^4 = 1 − 360/1296 = 13/18 ≈ 72.2%",
        ),
    ),
    Exercise(
        "magician",
        "The Magician costs 1-2-3-4-5 or 2-3-4-5-6, in any order. What is the chance of it in "
        "one roll of five dice?",
        Fraction(240, 7776),
        {
            Fraction(120, 7776): "That is one of the two runs. Either will do.",
            Fraction(2, 7776): "That needs the dice to fall in rising order. Any order will do.",
            Fraction(720, 7776): "That is five different faces, which may leave a gap.",
            Fraction(2, 252): "The 252 different handfuls are not equally likely. Count orders.",
        },
        ("Each of the two runs can fall in 5! orders.", ":{2 × 5!}/6^5 = 240/7776 ≈ 3.1%"),
    ),
)


def study(dice: int, total: int) -> Study:
    """Chart the totals of one roll, marking those that reach a cost."""
    chances = total_distribution(dice)
    reach = sum((p for pips, p in chances.items() if pips >= total), Fraction(0))
    headline, rolls = Probability.exact(float(reach)), 6**dice
    chart = columns(
        f"The total of {dice} dice",
        "Total",
        list(map(str, chances)),
        {"Chance": [Probability.exact(float(p)) for p in chances.values()]},
        note="Exact, for one roll."
        + f" Totals of {total} or more are hatched in gold." * bool(reach),
    )
    ways = int(reach * rolls)
    buys = [NAMES[card] for card in CARDS if CARDS[card].cost == Total(total)]
    answer = (
        f"Of the {rolls:,} outcomes, {ways:,} {agree(ways, 'totals', 'total')} {total} or more: "
        f"{headline}." + "".join(f" The {name} costs a total of {total}." for name in buys)
    )
    yield Finding(
        stand_out(chart, [pips >= total for pips in chances]),
        answer,
        f"roll {dice} dice for {total} or more",
        headline,
        repeated(lambda rng: sum(roll(dice, rng)) >= total),
    )


def _lab() -> Lab:
    question = "The Merchant costs a total of 20. How often does one roll of five dice reach it?"
    return Lab(
        question, {"dice": slider("Dice", 5, 2, 8), "total": slider("Total", 20, 5, 40)}, study
    )


PAGE = Page("counting", lambda: Wall(HUNCH), _lab, RULES, EXERCISES)
experiment, lab, maths, exercises = PAGE.experiment, PAGE.lab, PAGE.maths, PAGE.exercises
