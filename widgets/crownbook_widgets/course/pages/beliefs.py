"""The page on updating beliefs, with King Me! and its stand-in goal cards."""

from fractions import Fraction
from random import Random

from crownbook_engine.analysis.probability import Probability
from crownbook_engine.core.words import plural
from crownbook_widgets.charts.chart import curves
from crownbook_widgets.course.experiments.experiment import Hunch
from crownbook_widgets.course.experiments.rival import LOYAL, Rival
from crownbook_widgets.course.page import Page
from crownbook_widgets.teach.exercise import Question
from crownbook_widgets.teach.lab import Finding, Lab, Study, repeated, slider

_MOST_VOTES = 8
_LOYAL = Fraction(LOYAL, 10)

HUNCH = Hunch(
    "Odessa is on 12 of the 26 stand-in cards. Your rival says Yes to nine favourites in ten, "
    "and to half of the others. They say Yes to Odessa. How likely is she to be a favourite?",
    ("46%", "61%", "75%", "90%"),
    "61%",
    "Picture ten rivals for each card. Of the 120 who favour Odessa, 108 say Yes. But so do 70 "
    "of the other 140. Yours is one of those 178, so the chance is 108/178. A Yes is cheap, and "
    "says little. A No says much more.",
)

RULES = {
    "bayes": (
        "Bayes’ rule",
        "Multiply each prior by its likelihood, and scale the results to add up to 1. With *F* "
        "for “she is a favourite”:",
        ':P(F | "Yes") = {P(F) × P("Yes" | F)}/{P("Yes")}',
        "Below the line go all the ways to a Yes. Counting in stand-in cards, Odessa comes to",
        ":{12 × 0.9}/{12 × 0.9 + 14 × 0.5} = 108/178 ≈ 60.7%",
    ),
    "odds": (
        "The same rule, in odds",
        "Odds are the chance for, divided by the chance against. Each clue multiplies them by "
        "how much likelier it is if the belief is true than if it is false:",
        ':"new odds" = "old odds" × {P("clue" | F)}/{P("clue" | "not " F)}',
        "A Yes multiplies the odds by 0.9/0.5, and a No by 0.1/0.5. After one of each, in either "
        "order:",
        ":12/14 × 0.9/0.5 × 0.1/0.5 = 54/175",
        "Odds of 54 to 175 are a chance of",
        ":54/{54 + 175} ≈ 23.6%",
    ),
}

EXERCISES = (
    Question(
        "own",
        "You are playing, and your own card names Odessa. Before any move, what is the chance "
        "that your left neighbour’s card names her too?",
        Fraction(11, 25),
        {
            Fraction(12, 26): "That was before you looked. Your card cannot be theirs.",
            Fraction(12, 25): "There are 25 other cards, but yours was one of Odessa’s 12.",
            Fraction(11, 26): "Eleven of her cards are left, but among 25.",
        },
        ("Your card is evidence too. It removes one of hers.", ":{12 − 1}/{26 − 1} = 11/25 = 44%"),
    ),
    Question(
        "pair",
        "From here on you only watch. A rival lets slip that Odessa is on their card. What is "
        "the chance that Piero is too?",
        Fraction(5, 12),
        {
            Fraction(5, 26): "That is the chance of both, before the slip. Only 12 cards remain.",
            Fraction(12, 26): "The slip matters: Odessa takes one of the card’s six places.",
        },
        ("Twelve cards remain possible, and five of them name Piero.", ":5/12 ≈ 41.7%"),
    ),
    Question(
        "yes",
        "You know nothing of a new rival’s card. What is the chance that they say Yes to Piero?",
        Fraction(89, 130),
        {
            Fraction(7, 10): "The two cases are not equally likely: 12 cards against 14.",
            Fraction(27, 65): "That is a Yes to a favourite. They may also say Yes if he is not.",
            Fraction(9, 10): "That supposes that he is a favourite. You do not know that.",
            Fraction(54, 89): "That is the chance of a favourite after a Yes, not of the Yes.",
        },
        (
            "Add the two ways to a Yes: he is a favourite, or he is not.",
            ":12/26 × 0.9 + 14/26 × 0.5 = 89/130 ≈ 68.5%",
        ),
    ),
    Question(
        "no",
        "They say No to Piero. What is the chance now that he is one of their favourites?",
        Fraction(6, 41),
        {
            Fraction(1, 10): "That is the chance of a No given a favourite. Turn it round.",
            Fraction(3, 65): "That is prior times likelihood. Divide by the chance of any No.",
            Fraction(6, 35): "Those are the odds, 6 to 35. Turn them into a chance.",
            Fraction(1, 6): "That starts from an even chance. The prior is 12 cards in 26.",
            Fraction(35, 41): "That is the chance that he is not a favourite.",
        },
        (
            "A No comes from a tenth of those who favour him, and half of the rest.",
            ":{12 × 0.1}/{12 × 0.1 + 14 × 0.5} = 6/41 ≈ 14.6%",
        ),
    ),
    Question(
        "both",
        "Another rival says Yes to Odessa, and then Yes to Piero. What is the chance that both "
        "are on their card?",
        Fraction(81, 242),
        {
            Fraction(81, 100): "That is the chance of those votes given both. Turn it round.",
            Fraction(54, 89) ** 2: "The two share one card, so they are not independent.",
            Fraction(5, 26): "That is the prior. Two Yes votes raise it.",
            Fraction(81, 520): "That is prior times likelihood. Divide by the chance of the votes.",
        },
        (
            "Five cards name both, 14 name just one, and 7 name neither. Two Yes votes have a "
            "likelihood of 0.81, 0.45 and 0.25 in turn.",
            ":{5 × 0.81}/{5 × 0.81 + 14 × 0.45 + 7 × 0.25} = 81/242 ≈ 33.5%",
        ),
    ),
)


def posterior(prior: Fraction, others: Fraction, votes: int) -> Fraction:
    """Give the chance of a favourite after some Yes votes. ``others`` get a Yes that often."""
    true, false = prior * _LOYAL**votes, (1 - prior) * others**votes
    return true / (true + false)


def study(prior: int, others: int, votes: int) -> Study:
    """Chart a belief as the Yes votes come in. The first two are percentages."""
    beliefs = [
        Probability.exact(float(posterior(Fraction(prior, 100), Fraction(others, 100), heard)))
        for heard in range(_MOST_VOTES + 1)
    ]
    chart = curves(
        "The chance that she is a favourite",
        "Yes votes",
        [str(heard) for heard in range(_MOST_VOTES + 1)],
        {"Your belief": beliefs},
        picked=str(votes),
        note="Exact, for a rival who votes afresh each time.",
    )
    heard = plural(votes, "Yes vote")
    answer = (
        f"Each Yes multiplies the odds by {float(100 * _LOYAL / others):.3g}. After {heard}, "
        f"your belief of {prior}% becomes {beliefs[votes]}."
    )

    def once(rng: Random) -> bool:
        while True:
            is_favourite = 100 * rng.random() < prior
            keen = LOYAL / 10 if is_favourite else others / 100
            if all(rng.random() < keen for _ in range(votes)):
                return is_favourite

    event = f"find a rival who gives {heard}, and look at their card"
    yield Finding(chart, answer, event, beliefs[votes], repeated(once))


def _lab() -> Lab:
    question = (
        "From their moves, you put just 5% on a rival favouring Odessa. They say Yes to 90% of "
        "favourites, and to only 10% of others. They say Yes to her. What should you believe now?"
    )
    controls = {
        "prior": slider("Prior (%)", 5, 1, 99),
        "others": slider("Others (%)", 10, 10, 90),
        "votes": slider("Yes votes", 1, 1, _MOST_VOTES),
    }
    return Lab(question, controls, study)


PAGE = Page("beliefs", lambda: Rival(HUNCH), _lab, RULES, EXERCISES)
experiment, lab, maths, exercises = PAGE.experiment, PAGE.lab, PAGE.maths, PAGE.exercises
