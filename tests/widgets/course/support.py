"""The course's pages, and the arithmetic of its formulas."""

import math
import re
from fractions import Fraction
from importlib import import_module

NAMES = ("counting", "binomial", "drawing", "trees", "beliefs", "simulation")
NUMBER = r"\d+(?:,\d{3})*(?:\.\d+)?%?"


def module(name):
    return import_module(f"crownbook_widgets.course.{name}")


def page(name):
    return module(name).PAGE


def number(text):
    return Fraction(text.replace(",", "").rstrip("%")) / (100 if text.endswith("%") else 1)


def rounds_to(value, text):
    places = len(text.rstrip("%").partition(".")[2]) + 2 * text.endswith("%")
    return abs(Fraction(value) - number(text)) <= Fraction(1, 2 * 10**places)


def evaluate(source):
    """Work one side of a formula out, or give `None` if it has a variable or words."""
    source = source.replace('"max"', "max")
    if re.search(r"[A-Za-z]", re.sub(r"max\(|C\(", "", source)):
        return None
    source = re.sub(f"({NUMBER})(!?)", lambda n: f"{'factorial' * len(n[2])}(N('{n[1]}'))", source)
    signs = {"{": "(", "}": ")", "×": "*", "−": "-", "^": "**", "√": "sqrt"}
    names = {
        "N": number,
        "C": lambda n, k: Fraction(math.comb(int(n), int(k))),
        "factorial": lambda n: Fraction(math.factorial(int(n))),
        "sqrt": lambda x: Fraction(math.sqrt(x)).limit_denominator(10**9),
    }
    return eval(source.translate(str.maketrans(signs)), names)


def worked(lines):
    """Check every step of some formulas, and list the value that each one arrives at."""
    values = []
    for line in (line[1:] for line in lines if line.startswith(":")):
        exact, _, rounded = line.partition("≈")
        sides = {value for side in exact.split("=") if (value := evaluate(side)) is not None}
        assert len(sides) <= 1, line
        assert all(rounds_to(value, rounded.strip()) for value in sides if rounded), line
        values += sides
    return values
