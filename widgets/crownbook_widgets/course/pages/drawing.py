"""The page on drawing without replacement, with Crypt and Courtisans."""

from fractions import Fraction
from random import Random

import ipywidgets

from crownbook_engine.analysis.probability import Probability
from crownbook_engine.courtisans.model.pieces import ASSASSIN, DECK, GUARD, NOBLE, ROLE, SPY
from crownbook_widgets.charts.chart import columns
from crownbook_widgets.course.experiments.deal import Deal
from crownbook_widgets.course.experiments.experiment import Hunch
from crownbook_widgets.course.experiments.laws import binomial, hypergeometric
from crownbook_widgets.course.page import Page
from crownbook_widgets.teach.exercise import Question
from crownbook_widgets.teach.lab import Finding, Lab, Study, repeated, slider

_ROLES = {"Nobles": NOBLE, "Guards": GUARD, "Spies": SPY, "Assassins": ASSASSIN}
_TOO_RARE = 0.001

HUNCH = Hunch(
    "Four of the 24 cards are Idols. Halfway through a game, 12 cards have been dealt. How "
    "often has there been no Idol yet?",
    ("1%", "5%", "11%", "25%"),
    "5%",
    "Each card that is not an Idol makes the next one likelier to be, so a long drought is "
    "rare: 4.7%. If each card were put back, it would be 11.2%. The average is two Idols "
    "either way, but a deck keeps closer to it than dice do.",
)

RULES = {
    "given": (
        "Multiply along the path",
        ':P(A " and " B) = P(A) × P(B | A)',
        "For no Idol among the first three cards, each miss leaves one card fewer, and one miss "
        "fewer:",
        ":20/24 × 19/23 × 18/22 ≈ 56.3%",
    ),
    "hands": (
        "The hypergeometric distribution",
        "A deck of *N* cards has *K* that you want. In a hand of *n*, choose *k* of those and "
        "the rest from the others:",
        ":P(k) = {C(K, k) × C(N − K, n − k)}/{C(N, n)}",
        "For no Idol in 12 cards:",
        ":{C(4, 0) × C(20, 12)}/{C(24, 12)} ≈ 4.7%",
    ),
    "unseen": (
        "Every unseen card is alike",
        ':P("wanted") = "wanted cards unseen"/"all cards unseen"',
        "Before you look, the last card of the deck is as likely to be an Idol as the first. "
        "Expected values add even when draws depend on each other, so 12 cards bring on average",
        ":12 × 4/24 = 2",
        "Idols, whether or not you put them back.",
    ),
}

_NOBLES, _POTTERY = hypergeometric(90, 24, 3), hypergeometric(24, 4, 6)
EXERCISES = (
    Question(
        "two",
        "Crypt’s 24 cards, with their four Idols, are shuffled. What is the chance that the top "
        "two are both Idols?",
        Fraction(1, 46),
        {
            Fraction(1, 36): "That would be so if the first card were put back.",
            Fraction(1, 48): "After one Idol there are three left, but among 23 cards, not 24.",
            Fraction(2, 69): "After one Idol there are 23 cards left, but only three Idols.",
            Fraction(3, 23): "That is the second card, given the first. Multiply by the first.",
        },
        ("The second draw is given the first.", ":4/24 × 3/23 = 1/46 ≈ 2.2%"),
    ),
    Question(
        "value",
        "With four players, Crypt has eight Remains: two each of 1, 2, 3 and 4. You have seen a "
        "1 and both 4s. Another is dealt face down. What is its expected value?",
        Fraction(11, 5),
        {
            Fraction(5, 2): "That is the average of all eight. Leave out those you have seen.",
            Fraction(2): "The values left are not equally likely: only one 1 is unseen.",
            Fraction(11, 8): "Divide by the cards that are unseen, not by all eight.",
        },
        (
            "The unseen Remains are 1, 2, 2, 3 and 3, and each is as likely as the next.",
            ":{1 + 2 + 2 + 3 + 3}/5 = 11/5 = 2.2",
        ),
        "mean",
    ),
    Question(
        "removed",
        "Courtisans has 12 Spies among its 90 cards. For two players, 30 cards are removed "
        "unseen. What is the chance that the first card dealt from the rest is a Spy?",
        Fraction(2, 15),
        {
            Fraction(12, 60): "That supposes that no Spy was removed. Some probably were.",
            Fraction(8, 90): "Eight Spies remain on average, but among 60 cards.",
        },
        (
            "You have seen nothing, so the card is equally likely to be any of the 90.",
            ":12/90 = 2/15 ≈ 13.3%",
        ),
    ),
    Question(
        "nobles",
        "Of those 90 cards, 24 are Nobles. What is the chance that your first hand of three "
        "holds at least one?",
        1 - _NOBLES[0],
        {
            _NOBLES[0]: "That is the chance of no Noble. One step remains.",
            _NOBLES[1]: "That is exactly one Noble. Two or three count too.",
            Fraction(4, 5): "That is the expected number. It counts a hand with two Nobles twice.",
            1 - Fraction(66, 90) ** 3: "That puts each card back. Close, but the deck shrinks.",
        },
        (
            "Count the opposite: three draws from the 66 other cards.",
            ":1 − 66/90 × 65/89 × 64/88 ≈ 61.0%",
        ),
    ),
    Question(
        "pottery",
        "Two rounds of Crypt deal six of the 24 cards. What is the chance that they include "
        "exactly two of the four Pottery cards?",
        _POTTERY[2],
        {
            binomial(6, Fraction(1, 6))[2]: "That is the binomial, which puts each card back.",
            _POTTERY[2] / 6: "Any two of the four will do. Multiply by the ways to choose them.",
            _POTTERY[2] / 15: "That is one order. The two may come anywhere among the six.",
            sum(_POTTERY[2:], Fraction(0)): "That is two or more. The question asks for just two.",
        },
        (
            "Choose two of the four Pottery cards, and four of the other 20.",
            ":{C(4, 2) × C(20, 4)}/{C(24, 6)} = {6 × 4845}/134,596 ≈ 21.6%",
        ),
    ),
)


def study(role: str, drawn: int) -> Study:
    """Chart how many cards of a role are drawn, beside the binomial."""
    deck = [ROLE[card] == _ROLES[role] for card in DECK]
    kept = hypergeometric(len(deck), sum(deck), drawn)
    back = binomial(drawn, Fraction(sum(deck), len(deck)))
    counts = [k for k in range(drawn + 1) if max(kept[k], back[k]) >= _TOO_RARE]
    series = {
        name: [Probability.exact(float(chances[k])) for k in counts]
        for name, chances in (("Kept out", kept), ("Put back", back))
    }
    note = "Exact. Counts rarer than 1 in 1,000 are left out."
    chart = columns(f"{role} in {drawn} cards", role, list(map(str, counts)), series, note=note)
    usual = max(counts, key=kept.__getitem__)
    near = slice(max(0, usual - 1), usual + 2)
    headline, loose = (Probability.exact(float(sum(chances[near]))) for chances in (kept, back))
    answer = (
        f"The likeliest number is {usual}. You are within one of it {headline} of the time; "
        f"putting cards back, it would be {loose}."
    )

    def once(rng: Random) -> bool:
        return abs(sum(rng.sample(deck, drawn)) - usual) <= 1

    event = f"draw {drawn} cards, and be within one of {usual}"
    yield Finding(chart, answer, event, headline, repeated(once))


def _lab() -> Lab:
    question = (
        "A game for two uses 60 of the 90 cards, so on average 8 of the 12 Spies. How often "
        "does it have 7, 8 or 9?"
    )
    controls = {
        "role": ipywidgets.Dropdown(description="Role", options=list(_ROLES), value="Spies"),
        "drawn": slider("Cards", 60, 3, len(DECK)),
    }
    return Lab(question, controls, study)


PAGE = Page("drawing", lambda: Deal(HUNCH), _lab, RULES, EXERCISES)
experiment, lab, maths, exercises = PAGE.experiment, PAGE.lab, PAGE.maths, PAGE.exercises
