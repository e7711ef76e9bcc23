"""The page on decisions as trees, with To Court the King."""

from fractions import Fraction

import ipywidgets

from crownbook_engine.analysis.probability import Probability
from crownbook_engine.core.dice import parts, show
from crownbook_engine.to_court_the_king.model.pieces import CARDS
from crownbook_engine.to_court_the_king.words.names import NAMES, PRICES

from ...charts.chart import bars
from ...teach.exercise import Exercise
from ...teach.lab import Finding, Lab, Study, repeated, slider
from ..experiments.branches import Branches
from ..experiments.experiment import Hunch
from ..experiments.folding import keeping, play_out, rolled, worth
from .page import Page

_CARDS = ("farmer", "serving_maid", "philosopher", "laborer", "guard")

HUNCH = Hunch(
    "You want the Laborer, who costs a total of 15, and you roll 6-5-2. You must keep at least "
    "one die before each reroll. What gives the best chance?",
    ("Keep 6-5", "Keep only the 6", "They are equal"),
    "Keep only the 6",
    "Keeping 6-5 leaves one roll, which wins 50.0% of the time. Giving up the 5 looks wasteful, "
    "but it leaves two dice and so two rolls, with a choice between them. That wins 52.3% of "
    "the time.",
)

RULES = {
    "chance": (
        "Where the dice decide, take the average",
        "Multiply each branch’s worth by its chance, and add:",
        ":W = p_1 W_1 + p_2 W_2 + ⋯",
        "After keeping the 6, ten of the 36 rolls are enough already. Most of the rest leave a "
        "last die to roll:",
        ":10/36 × 1 + 4/36 × 4/6 + 6/36 × 3/6 + 7/36 × 2/6 + 5/36 × 1/6 + 4/36 × 0 = 113/216 "
        "≈ 52.3%",
    ),
    "choice": (
        "Where you decide, take the best",
        ':W = "max"(W_1, W_2, …)',
        "With 6-5-2, you may keep three dice, two or one:",
        ':"max"(0, 1/2, 113/216) = 113/216',
    ),
}

EXERCISES = (
    Exercise(
        "choice",
        "You want a total of 15 from three dice. You kept a 6, and the other two now show 6 and "
        "1. You must keep one of them before you reroll. What is your chance, playing best?",
        Fraction(2, 3),
        {
            Fraction(1, 3): "That averages your two choices. You decide, so take the better.",
            Fraction(1, 6): "A 3 makes exactly 15, but a higher total pays too.",
            Fraction(1, 2): "A total of exactly 15 is enough, so a 3 will do.",
        },
        (
            "Keep the 1, and 15 is out of reach. Keep the 6, and a 3 or more wins.",
            ':"max"(0, 4/6) = 2/3',
        ),
    ),
    Exercise(
        "maid",
        "The Serving Maid needs all three dice odd. You keep a 5 and roll the other two. What is "
        "your chance, playing best?",
        Fraction(1, 2),
        {
            Fraction(1, 4): "That is both odd at once. If just one is, keep it and roll again.",
            Fraction(3, 4): "One odd die is not a win yet: the last die must come up odd too.",
            Fraction(9, 16): "If both are even you must still keep one, and the Maid is lost.",
            Fraction(3, 8): "Either die may be the odd one, so that branch has a chance of 1/2.",
        },
        (
            "Both odd wins. With one odd, keep it and roll the other. With both even, you must "
            "keep an even die.",
            ":1/4 × 1 + 2/4 × 1/2 + 1/4 × 0 = 1/2",
        ),
    ),
    Exercise(
        "guard",
        "The Guard needs three of a kind. From 4-4-1, a friend keeps only one 4, so as to have "
        "two more rolls. If they play on as well as they can, what is their chance?",
        Fraction(2, 27),
        {
            Fraction(1, 6): "That is the chance after keeping both 4s, which is the better move.",
            Fraction(1, 36): "That is two 4s at once. One 4 leaves another roll.",
            Fraction(11, 216): "Two 4s at once need no further roll: that branch is worth 1.",
            Fraction(121, 1296): "With no 4 they must still keep a die, and the Guard is lost.",
        },
        (
            "Of the 36 rolls, one shows two 4s, and ten show one. The other 25 force them to "
            "keep a wrong face.",
            ":1/36 × 1 + 10/36 × 1/6 + 25/36 × 0 = 2/27 ≈ 7.4%",
            "Keeping both 4s wins one time in six. Here the extra roll is not worth a die.",
        ),
    ),
    Exercise(
        "farmer",
        "A first roll of three dice shows a pair with chance 4/9. If it does not, best play "
        "still finds one with chance 17/27. What is the chance of the Farmer in a whole turn?",
        Fraction(193, 243),
        {
            Fraction(17, 27): "That is only the branch in which the first roll has no pair.",
            Fraction(68, 243): "Multiply along one path, but add across different paths.",
            Fraction(85, 243): "That is the second path alone. Add the pair on the first roll.",
            Fraction(29, 54): "The two branches are not equally likely. Weigh each by its chance.",
        },
        (
            "The root is a point where the dice decide, so take the average.",
            ":4/9 × 1 + 5/9 × 17/27 = 193/243 ≈ 79.4%",
        ),
    ),
)


def study(card: str, first: int, second: int, third: int) -> Study:
    """Chart the worth of every choice of dice to keep from a first roll."""
    turn, wanted = rolled((first, second, third)), CARDS[card]
    worths = {}
    for kept in sorted(parts(turn.active), key=lambda dice: (len(dice), sum(dice)), reverse=True):
        worths[f"Keep {show(kept)}"] = worth(keeping(turn, kept), wanted.cost)
        yield None
    top = max(worths.values())
    best = [words for words, chance in worths.items() if chance == top]
    headline = Probability.exact(float(top))
    chart = bars(
        f"The chance of the {NAMES[card]} from {show(turn.active)}",
        "Choice",
        list(worths),
        {"Chance": [Probability.exact(float(chance)) for chance in worths.values()]},
        picked=best[0] if top else None,
        note=f"Exact, playing best for {PRICES[card]} afterwards, with no cards.",
        places=1,
    )
    ties = " Other choices do as well." * (len(best) > 1)
    answer = f"{best[0]}, and you win the {NAMES[card]} {headline} of the time.{ties}"
    yield Finding(
        chart,
        answer if top else f"Every die spoils the {NAMES[card]}, and you must keep one.",
        "play the turn out by the best moves",
        headline,
        repeated(lambda rng: play_out(turn, wanted.cost, rng)),
    )


def _lab() -> Lab:
    question = (
        "You want a pair for the Farmer, and your first roll is 6-4-1. Playing best, how often "
        "do you get one?"
    )
    cards = [(f"{NAMES[card]}: {PRICES[card]}", card) for card in _CARDS]
    controls = {
        "card": ipywidgets.Dropdown(description="Card", options=cards),
        "first": slider("Die 1", 6, 1, 6),
        "second": slider("Die 2", 4, 1, 6),
        "third": slider("Die 3", 1, 1, 6),
    }
    return Lab(question, controls, study)


PAGE = Page("trees", lambda: Branches(HUNCH), _lab, RULES, EXERCISES)
experiment, lab, maths, exercises = PAGE.experiment, PAGE.lab, PAGE.maths, PAGE.exercises
