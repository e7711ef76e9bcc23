"""The page on simulation and its error, with Dice of Crowns."""

from fractions import Fraction
from math import exp, fsum, lgamma, log
from random import Random

import ipywidgets

from crownbook_engine.analysis.probability import Probability
from crownbook_widgets.charts.chart import curves
from crownbook_widgets.course.experiments.batches import Batches
from crownbook_widgets.course.experiments.experiment import Hunch
from crownbook_widgets.course.page import Page
from crownbook_widgets.teach.exercise import Question
from crownbook_widgets.teach.lab import Finding, Lab, Study, repeated, slider

_MATCHES = (5, 11, 25, 51, 101, 251, 501, 1001)

HUNCH = Hunch(
    "How often do seven dice show all four faces? Rolling them 100 times tells you to within "
    "about 10 percentage points. How many rolls would tell you to within 1 point?",
    ("200", "1,000", "10,000", "100,000"),
    "10,000",
    "Four times the rolls only halve an interval: compare batches of 25, 100, 400 and 1,600. "
    "So a tenth of the error takes a hundred times the rolls. And whatever its size, about one "
    "interval in twenty misses the exact chance.",
)

RULES = {
    "error": (
        "The standard error",
        "If an event has chance *p*, its share of *n* independent trials typically strays from "
        "*p* by",
        ":s = √{{p (1 − p)}/n}",
        "You do not know *p*, so use your own share in its place. With 40 successes in 100 rolls:",
        ":s = √{{0.4 × 0.6}/100} ≈ 0.049",
    ),
    "interval": (
        "The 95% interval",
        "About 19 shares in 20 land within two standard errors of the truth, or 1.96 to be "
        "precise. So report your share, give or take that margin:",
        ":1.96 × 0.049 ≈ 0.096",
        "Here that is about 30% to 50%. The margin is widest at *p* = 1/2, which gives a rule "
        "to carry in your head:",
        ':"margin" ≈ 1/√n',
    ),
}

_NEVER = (1 - Fraction(1, 3**7)) ** 500
EXERCISES = (
    Question(
        "share",
        "In 400 opening rolls, 36 show three daggers or more. What is your estimate of the chance?",
        Fraction(36, 400),
        {
            Fraction(36, 364): "That compares hits with misses. Compare them with all the rolls.",
            Fraction(364, 400): "That is the share of rolls with fewer than three daggers.",
            Fraction(331, 3456): "That is the exact chance. What do these 400 rolls suggest?",
        },
        ("The estimate is the share of trials that succeeded.", ":36/400 = 9%"),
    ),
    Question(
        "error",
        "A bot wins 80 of 400 games. What is the standard error of its winning share?",
        Fraction(1, 50),
        {
            Fraction(1, 2500): "One step remains: take the square root.",
            Fraction(1, 25): "That is the margin of two standard errors. Give just one.",
            Fraction(392, 10_000): "That is the margin of 1.96 standard errors. Give just one.",
            Fraction(1, 1000): "The number of games goes under the root too.",
            Fraction(1, 5): "That is the share itself. How far does it typically stray?",
            Fraction(1, 20): "That is the rule of thumb for the margin. Use the formula for s.",
        },
        ("Its share is 0.2.", ":√{{0.2 × 0.8}/400} = 0.4/20 = 0.02", "That is 2 points."),
        label="The standard error",
    ),
    Question(
        "trials",
        "After 600 games, your margin is 4 points. How many games in all bring it to 1 point?",
        Fraction(9600),
        {
            Fraction(2400): "Four times the games only halve the margin, to 2 points.",
            Fraction(1200): "The margin follows the root of the games, so square the 4.",
            Fraction(9000): "That is how many more you need. Count the first 600 too.",
            Fraction(10_000): "The rule of thumb gives that. Scale up from your own 600 games.",
        },
        ("A quarter of the margin takes 4 × 4 times the games.", ":600 × 4^2 = 9,600"),
        "count",
    ),
    Question(
        "misses",
        "Twenty pupils each run their own trials, and each interval has a 95% chance of holding "
        "the truth. What is the chance that at least one misses?",
        1 - Fraction(19, 20) ** 20,
        {
            Fraction(1, 20): "That is the chance for one pupil. There are twenty.",
            Fraction(19, 20) ** 20: "That is the chance that nobody misses. One step remains.",
            Fraction(19, 20) ** 19: "That is exactly one miss. Two or more count too.",
            Fraction(1): "One miss is the expected number, but there may be none, or several.",
        },
        ("Count the opposite: all twenty hold.", ":1 − 0.95^20 ≈ 64.2%"),
    ),
    Question(
        "rare",
        "Seven skulls come up once in 2,187 rolls. What is the chance that a simulation of 500 "
        "rolls never sees them, and so estimates their chance as 0?",
        _NEVER,
        {
            1 - _NEVER: "That is the chance of seeing them at least once.",
            1 - Fraction(500, 2187): "Adding 500 chances counts a run with two hits twice.",
            Fraction(500, 2187): "That is the expected number of hits, not the chance of none.",
        },
        (
            "Each of 500 independent rolls must miss.",
            ":(2186/2187)^500 ≈ 79.6%",
            "A simulation says little about events that are rarer than one in its length.",
        ),
    ),
)


def leads(games: int, chance: float) -> float:
    """Give the chance of winning most of some games. Logarithms keep long matches in range."""
    return fsum(
        exp(
            lgamma(games + 1)
            - lgamma(won + 1)
            - lgamma(games - won + 1)
            + won * log(chance)
            + (games - won) * log(1 - chance)
        )
        for won in range(games // 2 + 1, games + 1)
    )


def study(skill: int, games: int) -> Study:
    """Chart how often the better bot wins a match, by its length."""
    # Rounding must not turn a near certainty into one.
    found = {n: Probability.exact(min(leads(n, skill / 100), 1 - 1e-9)) for n in _MATCHES}
    chart = curves(
        "How often the better bot wins the match",
        "Games in the match",
        list(map(str, _MATCHES)),
        {f"It wins {skill}% of games": list(found.values())},
        picked=str(games),
        note="Exact, for independent games with no draws.",
    )
    enough = next((n for n in _MATCHES if found[n].value >= 0.95), None)
    answer = (
        f"Over {games:,} games, the better bot comes out ahead {found[games]} of the time. "
        + (
            f"Of these lengths, {enough:,} is the first to pick it out 19 times in 20."
            if enough
            else f"Even {_MATCHES[-1]:,} games do not pick it out 19 times in 20."
        )
    )

    def match(rng: Random) -> bool:
        return 2 * sum(100 * rng.random() < skill for _ in range(games)) > games

    yield Finding(chart, answer, f"play matches of {games:,} games", found[games], repeated(match))


def _lab() -> Lab:
    question = (
        "One bot truly wins 55% of its games against another. They play a match of 25 games. "
        "How often does the better bot win the match?"
    )
    lengths = [(f"{n:,} games", n) for n in _MATCHES]
    controls = {
        "skill": slider("Wins (%)", 55, 51, 70),
        "games": ipywidgets.Dropdown(description="Match", options=lengths, value=25),
    }
    return Lab(question, controls, study)


PAGE = Page("simulation", lambda: Batches(HUNCH), _lab, RULES, EXERCISES)
experiment, lab, maths, exercises = PAGE.experiment, PAGE.lab, PAGE.maths, PAGE.exercises
