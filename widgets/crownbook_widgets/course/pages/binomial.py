"""The page on the binomial and expected value, with Dice of Crowns."""

from fractions import Fraction

import ipywidgets

from crownbook_engine.analysis.probability import Probability
from crownbook_engine.dice_of_crowns.model.pieces import NAMES, roll
from crownbook_widgets.charts.chart import columns
from crownbook_widgets.course.experiments.experiment import Hunch
from crownbook_widgets.course.experiments.laws import binomial
from crownbook_widgets.course.experiments.pegboard import Pegboard, chance_of
from crownbook_widgets.course.look import stand_out
from crownbook_widgets.course.page import Page
from crownbook_widgets.teach.exercise import Question
from crownbook_widgets.teach.lab import Finding, Lab, Study, repeated, slider

HUNCH = Hunch(
    "Three crowns earn a token. Each of the seven dice has a crown on one side of its six. How "
    "often does the opening roll show three or more?",
    ("2%", "10%", "25%", "43%"),
    "10%",
    "Many paths lead to the middle piles, but every step to the right needs a 1 in 6 chance. "
    "So the piles lean left, and one crown is the likeliest result. Count crowns and skulls "
    "together, and each step is an even chance: the piles then stand in balance.",
)

RULES = {
    "choose": (
        "Choosing k of n",
        "A path to pile *k* is a choice of which *k* of the *n* dice succeed. The number of such "
        "choices is read “*n* choose *k*”:",
        ":C(n, k) = {n!}/{k! × (n − k)!}",
        "For three crowns among seven dice:",
        ":C(7, 3) = {7 × 6 × 5}/{3 × 2 × 1} = 35",
    ),
    "binomial": (
        "The binomial distribution",
        "If each of *n* independent tries succeeds with chance *p*, then exactly *k* succeed with "
        "chance",
        ":P(k) = C(n, k) p^k (1 − p)^{n − k}",
        "For exactly three crowns:",
        ":35 × (1/6)^3 × (5/6)^4 ≈ 7.8%",
        "For three or more, add the piles from there up. The last is too small to show:",
        ":7.81% + 1.56% + 0.19% + 0.01% + 0.00% ≈ 9.6%",
    ),
    "mean": (
        "Expected value",
        "Multiply each result by its chance, and add:",
        ":E = 0 × P(0) + 1 × P(1) + 2 × P(2) + ⋯",
        "There is a short cut: expected values add. Each die brings *p* of a success on average, "
        "so *n* dice bring *np*. For crowns:",
        ":E = 7 × 1/6 ≈ 1.17",
    ),
}

_CROWN, _SKULL = binomial(7, Fraction(1, 6)), binomial(7, Fraction(1, 3))
EXERCISES = (
    Question(
        "clean",
        "One side in six is a dagger. What is the chance that seven dice show no dagger at all?",
        _CROWN[0],
        {
            1 - _CROWN[0]: "That is the chance of at least one dagger.",
            Fraction(5, 6): "That is one die. All seven must miss.",
            _CROWN[7]: "That is the chance that all seven are daggers.",
            Fraction(3, 4) ** 7: "There are four pictures, but six sides, and one is a dagger.",
        },
        ("Only one path leads there: a miss on every die.", ":(5/6)^7 ≈ 27.9%"),
    ),
    Question(
        "two",
        "What is the chance that seven dice show exactly two crowns?",
        _CROWN[2],
        {
            _CROWN[2] / 21: "That is one path. Multiply by the ways to choose the two dice.",
            _CROWN[2] * 2: "7 × 6 counts each pair of dice twice, once in each order.",
            Fraction(21, 36): "The other five dice must not be crowns. Multiply by that chance.",
            sum(_CROWN[2:], Fraction(0)): "That is two or more. The question asks for just two.",
        },
        (
            "Choose which two dice are crowns. The other five must miss.",
            ":C(7, 2) × (1/6)^2 × (5/6)^5 = 21 × 3125/279,936 ≈ 23.4%",
        ),
    ),
    Question(
        "skulls",
        "Two sides in six are skulls. What is the expected number of skulls on seven dice?",
        Fraction(7, 3),
        {
            Fraction(7, 6): "That is right for crowns, but a skull is on two sides of each die.",
            Fraction(7, 4): "The four pictures are not equally likely. A skull is 2 in 6.",
            Fraction(2): "Two is the likeliest number. The average need not be a whole number.",
        },
        ("Each die brings a third of a skull on average.", ":7 × 2/6 = 7/3 ≈ 2.33"),
        "mean",
    ),
    Question(
        "five",
        "Five skulls also earn a token. What is the chance of five or more on seven dice?",
        Fraction(11, 243),
        {
            _SKULL[5]: "That is exactly five. Six or seven skulls count too.",
            _SKULL[6] + _SKULL[7]: "That is more than five. Exactly five counts too.",
            sum(_CROWN[5:], Fraction(0)): "A skull is on two sides of each die, not on one.",
            Fraction(1, 243): "That is five skulls on five dice. You have seven.",
        },
        (
            "With *p* = 1/3, add the piles for five, six and seven.",
            ":{21 × 2^2}/3^7 + {7 × 2}/3^7 + 1/3^7 = 99/2187 ≈ 4.5%",
        ),
    ),
    Question(
        "birthright",
        "You hold six crowns and a skull. Three to six crowns pay one token, and seven pay two. "
        "You reroll the skull once, and then stop. How many tokens can you expect?",
        Fraction(7, 6),
        {
            Fraction(3, 2): "The two results are not equally likely. Weigh each by its chance.",
            Fraction(1, 3): "If the die misses, your six crowns still pay a token.",
            Fraction(4, 3): "The seventh crown adds one token to the one you had, not two.",
            Fraction(1): "That is what stopping now pays. The reroll cannot lose it, and may add.",
        },
        (
            "A crown pays two tokens. Anything else leaves you with one, as a single dagger does "
            "no harm.",
            ":1/6 × 2 + 5/6 × 1 = 7/6 ≈ 1.17",
        ),
        "mean",
    ),
)


def study(face: str, dice: int, least: int) -> Study:
    """Chart how many dice show one face, marking the counts from ``least`` up."""
    chances = binomial(dice, chance_of((face,)))
    headline = Probability.exact(float(sum(chances[least:])))
    chart = columns(
        f"{face.capitalize()}s on {dice} dice",
        f"{face.capitalize()}s",
        [str(count) for count in range(dice + 1)],
        {"Chance": [Probability.exact(float(p)) for p in chances]},
        note="Exact, for one roll."
        + f" Counts of {least} or more are hatched in gold." * (least <= dice),
    )
    likeliest = " or ".join(str(k) for k, p in enumerate(chances) if p == max(chances))
    answer = (
        f"The chance of {least} or more is {headline}. The likeliest number is {likeliest}, and "
        f"the expected number is {float(dice * chance_of((face,))):.2f}."
    )
    yield Finding(
        stand_out(chart, [count >= least for count in range(dice + 1)]),
        answer,
        f"roll {dice} dice for {least} or more",
        headline,
        repeated(lambda rng: roll(dice, rng)[NAMES.index(face)] >= least),
    )


def _lab() -> Lab:
    question = (
        "With 18 dice, you would expect three daggers. How often would you roll three or more?"
    )
    faces = [(name.capitalize(), name) for name in NAMES]
    controls = {
        "face": ipywidgets.Dropdown(description="Face", options=faces, value="dagger"),
        "dice": slider("Dice", 18, 2, 30),
        "least": slider("At least", 3, 1, 15),
    }
    return Lab(question, controls, study)


PAGE = Page("binomial", lambda: Pegboard(HUNCH), _lab, RULES, EXERCISES)
experiment, lab, maths, exercises = PAGE.experiment, PAGE.lab, PAGE.maths, PAGE.exercises
