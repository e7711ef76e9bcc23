"""The labs, the scorer, the Ghost for a real table, the rules page, and the lessons' figures."""

from math import sqrt
from random import Random

import pytest

from crownbook_engine.core.words import NUMBERED
from crownbook_engine.core.work import finish
from crownbook_engine.crypt.analysis.odds import adds
from crownbook_widgets import crypt
from crownbook_widgets.crypt import played_labs
from tests.widgets.reader import actions, figures, press, text, type_in, visit


@pytest.fixture
def lab(monkeypatch):
    monkeypatch.setattr(played_labs, "GAMES", 20)

    def opened(name, **settings):
        widget = crypt.lab(name)
        for control, value in settings.items():
            widget.controls[control].value = value
        widget.results.refresh()
        widget.results.settle()
        return widget.results

    return opened


@pytest.mark.parametrize(
    ("name", "settings", "chance"),
    [
        ("strength", {}, 125 / 216),
        ("strength", {"total": 12, "idols": 1}, 5 / 16),
        ("hidden", {}, 4 / 5),
        ("counting", {"at": 8, "peeked": True}, 1 / 2),
        ("ghost", {}, 85 / 216),
        ("ghost", {"card": 2, "bid": 1}, 156 / 216),
    ],
)
def test_an_exact_lab_and_its_trials_agree(lab, name, settings, chance):
    results = lab(name, **settings)
    assert (results.finding.headline.kind, len(figures(results))) == ("exact", 1)
    assert results.finding.headline.value == pytest.approx(chance)
    hits = finish(results.finding.trial(1000, Random(0)))
    assert abs(sum(hits) / 1000 - chance) < 4 * sqrt(chance * (1 - chance) / 1000)


@pytest.mark.parametrize(
    ("name", "settings", "words"),
    [
        ("collectors", {}, "Remains B pays each player ≈"),
        ("collectors", {"side": "Pottery B"}, "Pottery B can be used ≈"),
        ("ranks", {"turned": ("Idol",)}, "95% interval"),
    ],
)
def test_a_lab_of_played_games_says_that_it_estimates(lab, name, settings, words):
    results = lab(name, **settings)
    assert (results.finding.headline.kind, len(figures(results))) == ("estimate", 1)
    assert words in text(results)
    assert len(finish(results.finding.trial(2, Random(0)))) == 2


@pytest.mark.parametrize(
    ("name", "settings", "cause"),
    [
        ("hidden", {"players": 2}, "only one 1"),
        ("hidden", {"twos": 2, "threes": 2, "fours": 2}, "seen every card"),
        ("counting", {"at": 9}, "8 rounds"),
    ],
)
def test_an_impossible_setting_is_refused_with_its_cause(lab, name, settings, cause):
    assert cause in text(lab(name, **settings))


def owning(cards):
    return [f"own:{'IJMPRT'.index(card[0])}:{card[1]}" for card in cards.split()]


def test_the_scorer_itemises_the_worked_example_under_either_side():
    scorer = visit(crypt.scorer(), stored := {})
    press(scorer, *owning("J2 J3 M1 M3 P1 P2 P4 T4"), "dice:2", "player:1", *owning("T1 T3 I4"))
    assert "Manuscript A 4 +4 0" in text(scorer)
    assert "Total 38 16" in text(scorer)
    press(scorer, *(f"side:{kind}" for kind in range(6)))
    assert "Total 24 11" in text(visit(crypt.scorer(), stored))


def test_the_scorer_refuses_a_card_held_twice_and_keeps_the_entry():
    scorer = crypt.scorer()
    press(scorer, "keep:sheet:players")
    type_in(scorer, "name:0", "<b>Ann")
    press(scorer, *owning("J2"), "player:1", *owning("J2"))
    assert "Jewelry 2 is entered 2 times, for <b>Ann and Player 2" in text(scorer)
    press(scorer, "players:3", "all-in")
    assert "tie for the win at 5 coins. Roll" in text(scorer)


def test_the_scorer_names_no_winner_until_every_card_is_in():
    scorer = crypt.scorer()
    press(scorer, *owning("J2"))
    assert scorer.announcement == "So far: Player 1 5, Player 2 3."
    press(scorer, "all-in", "dice:2")
    assert scorer.announcement == "Player 1 wins with 4 coins."
    press(scorer, "player:1", *owning("J3"))
    assert "wins" not in text(scorer)


def test_the_scorer_asks_who_was_first_to_two_idols():
    scorer = crypt.scorer()
    press(scorer, "side:0", *owning("I1 I2"), "player:1", *owning("I3 I4"))
    assert "Mark who was first" in text(scorer)
    press(scorer, "first")
    assert "Idol B 3 +2 7 +5" in text(scorer)
    press(scorer, *owning("I3"))
    assert "has fewer than two" in text(scorer)
    press(scorer, "keep:sheet:players", "players:1", "all-in")
    assert "11 coins: Fool" in text(scorer)


def test_the_ghost_plays_the_worked_example_and_survives_a_reload():
    ghost = visit(crypt.ghost(), stored := {})
    press(ghost, "card:0", "face:5", "card:1", "face:4", "card:2", "face:2")
    assert "keep 39%" in text(ghost)
    press(ghost, "confirm", "pip:3", "pip:4", "pip:3")
    told = text(visit(crypt.ghost(), stored))
    assert "The Ghost bids 3+3 on the left card, pushing you out." in told
    assert "The Ghost bids 4 on the right card, pushing you out." in told
    assert "Take your Lights Out turn" in told


def test_in_an_even_round_the_ghost_rolls_again_what_was_pushed_out():
    ghost = crypt.ghost()
    press(ghost, "next", "robbed", "pip:1", "pip:2", "pip:3", "card:1", "face:2")
    assert "does not beat 2" in text(ghost)
    press(ghost, "confirm")
    assert "The Ghost rolls 1 die" in text(ghost)
    press(ghost, "haunt")
    assert "Roll for your dice" in text(ghost)
    press(ghost, "undo")
    assert "haunt" in actions(ghost)


def test_a_die_that_is_only_picked_up_is_not_one_of_the_ghosts_taps():
    ghost = crypt.ghost()
    press(ghost, "card:0", "card:1", "die")
    assert len(ghost.entries) == 3
    ghost.touch("drop:0")
    assert ghost.entry.taps() == ["card:0", "card:1", "put:0"]
    assert ghost.entry.bidding.on(0).dice == 2


def test_the_scorers_strip_shows_what_a_card_adds_to_each_total():
    scorer = crypt.scorer()
    press(scorer, *owning("J2 J3"))
    assert "Coins so far Player 1 11 ▲ up 6 Player 2 3" in text(scorer)


def test_the_checker_scores_both_sides():
    checker = crypt.checker()
    assert "Manuscript A: 8 coins" in text(checker)
    press(checker, "kind:5", "own:5:4")
    assert "Tapestry B: 15 coins, or 12 if a rival has three too" in text(checker)


def test_the_reference_has_both_names_of_each_treasure():
    assert all(name in crypt.collectors()._repr_html_() for name in ("Resti Sacri", "Remains"))


@pytest.mark.parametrize(
    ("name", "at", "taps", "totals"),
    [
        ("lights out", 1, "recover", [11, 10]),
        ("lights out", 2, "card:0 confirm", [8, 8]),
        ("side A", 3, "card:1 confirm", [38, 16]),
        ("side B", 4, "card:1 confirm", [24, 11]),
    ],
)
def test_the_scores_that_lessons_quote(name, at, taps, totals):
    widget = crypt.lesson(name)
    press(widget, f"lesson:{at}", *taps.split())
    assert widget.verdict.solved
    assert [score.total for score in widget.match.now.state.scores()] == totals


@pytest.mark.parametrize(("name", "at", "gains"), [("side A", 2, [5, 6]), ("side B", 3, [9, 11])])
def test_the_gains_that_lessons_quote(name, at, gains):
    start = crypt.LESSONS[name][at].start
    assert [adds(start.view(0), slot.card) for slot in start.row[:2]] == [{n: 1} for n in gains]


ANSWERS = (
    "Bid 2+2+2 on the Manuscript 1",
    "Bid 2+2 on the Tapestry 2",
    "Bid 1 on the face-down Remains",
    "Bid 6 on the Pottery 4 and 6 on the Pottery 1",
)


@pytest.mark.parametrize(("at", "best"), list(enumerate(ANSWERS)))
def test_each_puzzles_hints_lead_to_the_engines_answer(at, best):
    puzzle = crypt.LESSONS["puzzles"][at]
    advice = finish(crypt.GAME.adviser.advise(puzzle.start.view(0), puzzle.test.aim))
    assert (advice.best.words(NUMBERED), advice.is_estimate) == (best, False)
