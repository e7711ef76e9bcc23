"""Every answer and figure of the course, against the engine's own dice, decks and solvers."""

import math
import re
from fractions import Fraction
from itertools import combinations, permutations, product

import pytest

from crownbook_engine.analysis.probability import Probability
from crownbook_engine.core import dice
from crownbook_engine.courtisans.model import pieces as courtiers
from crownbook_engine.crypt.model import cards as treasures
from crownbook_engine.dice_of_crowns.model import pieces as faces
from crownbook_engine.dice_of_crowns.model.pieces import claim_of
from crownbook_engine.king_me.model.pieces import STAND_IN, favourites
from crownbook_engine.king_me.words.names import NAMES as CAST
from crownbook_engine.to_court_the_king import chance
from crownbook_engine.to_court_the_king.model.pieces import CARDS
from crownbook_widgets.course.experiments import branches, folding, laws
from crownbook_widgets.course.pages import simulation
from crownbook_widgets.teach.notation import formula
from tests.widgets.course.support import NAMES, module, page, rounds_to, worked

CRYPT = [kind for kind, _ in treasures.SETUPS[2].deck]
IDOLS, POTTERY = CRYPT.count(treasures.IDOL), CRYPT.count(treasures.POTTERY)
ROLES = [courtiers.ROLE[card] for card in courtiers.DECK]
ODESSA, PIERO = CAST.index("Odessa"), CAST.index("Piero")
GOALS = [set(favourites(card)) for card in STAND_IN]


def roll(number, test):
    return sum(p for handful, p in dice.outcomes(number) if test(handful))


def buys(card, number=3):
    return roll(number, CARDS[card].cost.met_by)


def crowns(worth, number=faces.DICE):
    return sum(p * worth(handful) for handful, p in faces.outcomes(number))


def draws(deck, wanted, drawn):
    """Follow the deck down card by card, for the chance of each number of wanted cards."""
    chances = {0: Fraction(1)}
    for left in range(deck, deck - drawn, -1):
        chances = {
            k: chances.get(k, 0) * Fraction(left - wanted + k, left)
            + chances.get(k - 1, 0) * Fraction(wanted - k + 1, left)
            for k in range(len(chances) + 1)
        }
    return chances


def likelihood(goal, votes):
    keen = [(Fraction(9 if who in goal else 5, 10), yes) for who, yes in votes]
    return math.prod(p if yes else 1 - p for p, yes in keen)


def belief(names, *votes):
    weights = [likelihood(goal, votes) for goal in GOALS]
    return sum(w for w, goal in zip(weights, GOALS, strict=True) if names <= goal) / sum(weights)


def mean(values):
    return Fraction(sum(values)) / len(values)


def margin(hits, trials):
    found = Probability.estimate(hits, trials)
    return (found.high - found.low) / 2


def birthright(die):
    return claim_of(faces.Faces(6 + die.crowns, *die[1:]))


def remains_unseen():
    values = list(treasures.SETUPS[4].values)
    for seen in (1, 4, 4):
        values.remove(seen)
    return values


ANSWERS = {
    "counting": lambda: {
        "guard": buys("guard"),
        "six": roll(3, lambda handful: 6 in handful),
        "orders": dict(dice.outcomes(4))[1, 3, 6, 6] * 6**4,
        "farmer": buys("farmer", 4),
        "magician": buys("magician", 5),
    },
    "binomial": lambda: {
        "clean": crowns(lambda hand: not hand.daggers),
        "two": crowns(lambda hand: hand.crowns == 2),
        "skulls": crowns(lambda hand: hand.skulls),
        "five": crowns(lambda hand: hand.skulls >= 5),
        "birthright": crowns(birthright, 1),
    },
    "drawing": lambda: {
        "two": mean([pair == (treasures.IDOL,) * 2 for pair in permutations(CRYPT, 2)]),
        "value": mean(remains_unseen()),
        "removed": mean([role == courtiers.SPY for role in ROLES]),
        "nobles": mean([courtiers.NOBLE in hand for hand in combinations(ROLES, 3)]),
        "pottery": draws(len(CRYPT), POTTERY, 2 * treasures.SETUPS[2].row)[2],
    },
    "trees": lambda: {
        "choice": chance("laborer", kept="6", active="6-1"),
        "maid": chance("serving maid", kept="5"),
        "guard": chance("guard", kept="4"),
        "farmer": chance("farmer"),
    },
    "beliefs": lambda: {
        "own": mean([ODESSA in b for a, b in permutations(GOALS, 2) if ODESSA in a]),
        "pair": mean([PIERO in goal for goal in GOALS if ODESSA in goal]),
        "yes": mean([likelihood(goal, [(PIERO, True)]) for goal in GOALS]),
        "no": belief({PIERO}, (PIERO, False)),
        "both": belief({ODESSA, PIERO}, (ODESSA, True), (PIERO, True)),
    },
    "simulation": lambda: {
        "share": Probability.estimate(36, 400).value,
        "error": math.sqrt(
            sum(p * (k / 400 - 0.2) ** 2 for k, p in enumerate(laws.binomial(400, Fraction(1, 5))))
        ),
        "trials": 600 * round(margin(300, 600) / margin(4800, 9600)) ** 2,
        "misses": sum(laws.binomial(20, Fraction(1, 20))[1:]),
        "rare": (1 - crowns(lambda hand: hand.skulls == 7)) ** 500,
    },
}
# What each page's numerical formulas come to, in order.
RULES = {
    "counting": lambda: [216, buys("laborer"), 24, roll(3, (2, 5, 5).__eq__) * 216, buys("farmer")],
    "binomial": lambda: [
        35,
        crowns(lambda hand: hand.crowns == 3),
        sum(round(crowns(lambda hand, k=k: hand.crowns == k), 4) for k in range(3, 8)),
        crowns(lambda hand: hand.crowns),
    ],
    "drawing": lambda: [
        draws(len(CRYPT), IDOLS, 3)[0],
        draws(len(CRYPT), IDOLS, 12)[0],
        sum(k * p for k, p in draws(len(CRYPT), IDOLS, 12).items()),
    ],
    "trees": lambda: [chance("laborer", kept="6"), chance("laborer", active="652")],
    "beliefs": lambda: [
        belief({ODESSA}, (ODESSA, True)),
        (both := belief({ODESSA}, (ODESSA, True), (ODESSA, False))) / (1 - both),
        both,
    ],
    "simulation": lambda: [math.sqrt(0.0024), pytest.approx(margin(40, 100), abs=0.003)],
}
# The truth behind each guess, and each percentage in the words that explain it.
HUNCHES = {
    "counting": lambda: [buys("farmer")],
    "binomial": lambda: [crowns(lambda hand: hand.crowns >= 3)],
    "drawing": lambda: [*[draws(len(CRYPT), IDOLS, 12)[0]] * 2, (1 - IDOLS / len(CRYPT)) ** 12],
    "beliefs": lambda: [belief({ODESSA}, (ODESSA, True))],
}


@pytest.mark.parametrize("name", NAMES)
def test_each_answer_is_the_engines_and_its_working_arrives_there(name):
    exercises, expected = page(name).questions, ANSWERS[name]()
    assert len(exercises) >= 4
    assert [exercise.name for exercise in exercises] == list(expected)
    for exercise in exercises:
        assert float(exercise.answer) == pytest.approx(expected[exercise.name]), exercise.name
        assert worked(exercise.working) == [exercise.answer]


@pytest.mark.parametrize("name", NAMES)
def test_each_slip_gets_its_own_explanation(name):
    for exercise in page(name).questions:
        places = 0 if exercise.kind == "count" else 7
        assert exercise.mark(f"{float(exercise.answer):.{places}f}").result == "right"
        assert len(exercise.slips) >= 2
        for slip, words in exercise.slips.items():
            assert exercise.mark(f"{float(slip):.{places}f}") == ("wrong", words)


@pytest.mark.parametrize("name", NAMES)
def test_the_mathematics_adds_up_to_the_engines_figures(name):
    values = [float(value) for lines in page(name).rules.values() for value in worked(lines)]
    assert values == pytest.approx(RULES[name]())


@pytest.mark.parametrize("name", HUNCHES)
def test_the_right_guess_is_the_true_chance(name):
    hunch = module(name).HUNCH
    assert hunch.right in hunch.choices
    figures = [hunch.right, *re.findall(r"[\d.]+%", hunch.why)]
    assert all(rounds_to(*pair) for pair in zip(HUNCHES[name](), figures, strict=True))


def test_the_guesses_that_are_not_chances():
    hunch = module("trees").HUNCH
    both, six = chance("laborer", kept="65"), chance("laborer", kept="6")
    assert (hunch.right, six > both) == ("Keep only the 6", True)
    assert re.findall(r"[\d.]+%", hunch.why) == [f"{both:.1%}", f"{six:.1%}"]
    all_four = crowns(all)
    assert simulation.HUNCH.right == "10,000"
    assert [round(margin(round(all_four * n), n), 2) for n in (100, 10_000)] == [0.09, 0.01]


def test_the_pieces_are_as_the_pages_describe_them():
    assert (faces.DICE, faces.SIDES) == (7, (1, 1, 2, 2))
    assert (len(CRYPT), IDOLS, treasures.SETUPS[2].values) == (24, 4, (1, 2, 3, 4))
    assert [ROLES.count(role) for role in range(5)] == [24, 24, 18, 12, 12]
    assert courtiers.removed(2) == 30
    for names in [*combinations(range(13), 1), *combinations(range(13), 2)]:
        assert sum(set(names) <= goal for goal in GOALS) == (12, 5)[len(names) - 1]
    assert chance("farmer", active="641") == pytest.approx(17 / 27)


def test_the_laws_agree_with_the_games():
    for k, p in enumerate(laws.binomial(7, Fraction(1, 3))):
        assert p == crowns(lambda hand, k=k: hand.skulls == k)
    assert laws.hypergeometric(90, 12, 60) == list(draws(90, 12, 60).values())
    most = sum(laws.binomial(101, Fraction(11, 20))[51:])
    assert simulation.leads(101, 0.55) == pytest.approx(float(most))


def test_folding_a_tree_agrees_with_the_solver_on_every_first_roll():
    for (first, _), card in product(dice.outcomes(3), ("farmer", "laborer", "philosopher")):
        found = folding.worth(folding.rolled(first), CARDS[card].cost)
        assert float(found) == pytest.approx(chance(card, active=first))


@pytest.mark.parametrize("first", branches.Branches.SETTINGS["first"].options)
def test_the_drawn_tree_leaves_out_no_better_move(first):
    tree = branches.grow(tuple(map(int, first)))
    assert float(tree.worth) == pytest.approx(chance("laborer", active=first))
    kept = [chance("laborer", kept=first[:number]) for number in (3, 2, 1)]
    assert [float(node.worth) for node in tree.children] == pytest.approx(kept)
    assert sum(node.ways for node in tree.walk()) == 36


def test_a_formula_is_mathml_that_can_wrap_and_whose_words_stay_text():
    written = formula('"<b>"/x^2 = √{1,296}')
    assert written.count("<math ") == 2
    assert "<mfrac><mtext>&lt;b&gt;</mtext><msup>" in written
    assert "<msqrt><mrow><mn>1,296</mn>" in written
    for damaged in ("1/", "(1 + 2", "{1)", "^2"):
        with pytest.raises(ValueError, match="lacks something"):
            formula(damaged)
