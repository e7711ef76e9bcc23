"""Every count agrees with its noun, on whatever the pages draw."""

import ast
import json
import re
from html import unescape
from random import Random, SystemRandom

import pytest

from crownbook.sources import ROOT, pages
from crownbook_engine.core.words import agree, plural
from crownbook_engine.crypt.words.advice import claim
from crownbook_widgets.course.experiments.experiment import Experiment
from crownbook_widgets.kit.surface import Surface
from crownbook_widgets.teach.lab import Lab
from tests.widgets.plurals import miscounts, miscounts_on


def test_a_count_takes_its_own_form():
    assert [plural(n, "coin") for n in (0, 1, -1, 1200)] == [
        "0 coins",
        "1 coin",
        "-1 coin",
        "1,200 coins",
    ]
    assert (plural(1, "die"), plural(2, "die")) == ("1 die", "2 dice")
    assert (agree(1, "is", "are"), agree(1.5, "Spy", "Spies")) == ("is", "Spies")


@pytest.mark.parametrize("words", ["for 1 coins;", "<b>1 dice</b>", "1 fate tokens", "2 point."])
def test_the_scan_finds_a_wrong_plural(words):
    assert miscounts(words)


def test_the_scan_passes_what_is_right():
    assert not miscounts("21 coins, 0.1 points, 1 coin, 0 or 1 dice, and Player 1 rolls")


def test_the_coach_goes_for_one_coin():
    assert ": 1 coin, for" in claim(1.0, 0.5)


def surfaces(widget):
    if isinstance(widget, Surface):
        return [widget]
    children = () if isinstance(widget, Lab) else getattr(widget, "children", ())
    return [surface for child in children for surface in surfaces(child)]


def drawn_by(page):
    """Run a page's cells. Labs are left out, as their own tests read them at every setting."""
    shown = []
    scope = {"display": lambda *widgets: shown.extend(widgets)}
    for cell in json.loads((ROOT / f"{page}.ipynb").read_text(encoding="utf-8"))["cells"]:
        if cell["cell_type"] == "code":
            for statement in ast.parse("".join(cell["source"])).body:
                is_value = isinstance(statement, ast.Expr)
                shown.append((eval if is_value else exec)(ast.unparse(statement), scope))
    return [surface for widget in shown for surface in surfaces(widget)]


@pytest.mark.parametrize("touches", [8, pytest.param(150, marks=pytest.mark.slow)])
@pytest.mark.parametrize("page", [page.name for page in pages()])
def test_no_page_draws_a_wrong_plural(page, touches, monkeypatch):
    rng = Random(page)
    monkeypatch.setattr(SystemRandom, "getrandbits", lambda _, bits: rng.getrandbits(bits))
    for surface in drawn_by(page):
        if isinstance(surface, Experiment):
            surface.rng.seed(page)
        for _ in range(touches):
            assert not miscounts_on(surface)
            able = re.findall(r'data-action="([^"]*)"(?! aria-disabled)', surface.html)
            if not able:
                break
            surface.touch(unescape(rng.choice(able)))
            if touches > 8:
                surface.settle()
        assert not miscounts_on(surface)
