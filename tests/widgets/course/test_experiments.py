import re
from html import unescape
from random import Random

import pytest

from crownbook_engine.core.work import finish
from crownbook_engine.crypt.model.cards import IDOL
from crownbook_engine.king_me.model.pieces import STAND_IN, favourites
from crownbook_widgets.kit.formats import write_link
from tests.widgets.course.support import NAMES, page
from tests.widgets.reader import actions, figures, link_on, press, text, visit


def experiment(name, seed=1):
    opened = page(name).experiment()
    opened.rng = Random(seed)
    return opened


def table(surface):
    rows = re.findall("<tr>(.*?)</tr>", surface.html)[1:]
    return [list(map(unescape, re.findall("<t[hd][^>]*>(.*?)</t[hd]>", row))) for row in rows]


def near(found, exact):
    return abs(float(found.strip("<>%")) - float(exact.strip("<>%"))) < 4.5


@pytest.mark.parametrize("name", NAMES)
def test_the_answer_waits_for_the_reveal_and_the_guess_is_then_fixed(name):
    opened = experiment(name)
    assert opened.html == page(name).experiment().html
    hunch = opened.hunch
    wrong = next(choice for choice in hunch.choices if choice != hunch.right)
    press(opened, f"guess:{wrong}", "run:1")
    assert hunch.why not in text(opened)
    press(opened, "reveal", f"guess:{hunch.right}")
    assert f"You guessed {wrong}. The answer is {hunch.right}. {hunch.why}" in text(opened)


@pytest.mark.parametrize("name", NAMES)
def test_the_answer_says_so_when_the_settings_are_not_its_questions(name):
    opened = experiment(name)
    press(opened, f"guess:{opened.hunch.right}", "reveal")
    for key, setting in opened.SETTINGS.items():
        press(opened, f"{key}:{next(o for o in setting.options if o != setting.first)}")
        assert "You have left the question’s settings" in text(opened)
        assert "You guessed right" not in text(opened)
        press(opened, f"{key}:{setting.first}")
        assert "You guessed right" in text(opened)


@pytest.mark.parametrize("name", NAMES)
def test_any_run_of_touches_is_answered(name):
    opened, rng = experiment(name), Random(name)
    for _ in range(60):
        action = unescape(rng.choice(actions(opened)))
        opened.touch(action + rng.choice(["", "", "", "9", ":", "²"]))
        assert not re.search(r"\bNone\b(?! rolled)|\bnan\b|went wrong", text(opened))


@pytest.mark.parametrize("name", NAMES)
def test_an_experiments_settings_travel_by_link(name):
    opened = experiment(name)
    press(opened, *(f"{key}:{[*s.options][-1]}" for key, s in opened.SETTINGS.items()))
    press(opened, "keep:share")
    other = experiment(name)
    first = dict(other.chosen)
    for data in ([], {"other": "1"}, dict.fromkeys(first, "none"), {key: [] for key in first}):
        visit(other, {}, write_link("experiment", data))
        assert "This link could not be opened" in text(other)
    assert other.chosen == first != opened.chosen
    assert visit(other, {}, link_on(opened)).chosen == opened.chosen


def test_the_wall_fills_by_hand_and_by_rolling():
    wall = experiment("counting")
    press(wall, "turn:First", "turn:First")
    assert "1-2-5 does not buy the Farmer. These faces can fall in 6 orders." in text(wall)
    assert "Outcomes found: 3 of 216. Those that buy it: 1." in text(wall)
    press(wall, *["run:500"] * 4)
    assert "96 of all 216 outcomes buy the Farmer: 44.4%" in text(wall)
    press(wall, "card:laborer")
    assert near(re.search(r"of 2,000 rolls: (\S+%)", text(wall))[1], "9.3%")


def test_a_marble_lands_after_its_last_die_and_the_piles_near_the_binomial():
    board = experiment("binomial")
    press(board, "count:skulls", *["die"] * 6)
    assert not any(board.landed)
    press(board, "die")
    assert board.landed.index(1) == board.faces.count("skull")
    assert {row[3] for row in table(board)} == {"?"}
    press(board, "run:500", "run:500", "reveal")
    assert sum(board.landed) == 1001
    assert all(near(found, exact) for _, _, found, exact in table(board))


def test_a_deck_remembers_unless_cards_are_put_back():
    deal = experiment("drawing")
    press(deal, *["draw"] * 11)
    idols = sum(card.kind == IDOL for card in deal.hand)
    assert len(set(deal.hand)) == 11
    assert f"is an Idol is {4 - idols}/13" in text(deal)
    press(deal, "run:500", "run:500", "way:back", "draw")
    assert "is an Idol is 4/24" in text(deal)
    press(deal, "run:500", "run:500", "reveal")
    assert all(near(*row[1:3]) and near(*row[3:]) for row in table(deal))
    assert table(deal)[5][1:3] == ["0%", "0%"]


def test_the_tree_is_worked_from_its_leaves_and_play_agrees_with_it():
    tree = experiment("trees")
    press(tree, "work:root")
    assert "Work from the leaves up" in text(tree)
    assert "52.3%" not in text(tree)
    press(tree, *(f"work:high{face}" for face in "6543"), "work:keep1")
    assert "÷ 36 = 113/216" in text(tree)
    press(tree, "work:keep2", "work:root")
    assert "take the best: “Keep the 6, roll two”" in tree.announcement
    press(tree, "run:500", "run:500", "hold:2", "run:500", "run:500")
    assert [row[1] for row in table(tree)[:3]] == ["0", "1,000", "1,000"]
    assert all(near(*row[2:]) for row in table(tree)[1:3])


def test_belief_follows_bayes_rule_and_finds_the_card_without_looking_at_it():
    naming = [card for card, goal in enumerate(STAND_IN) if 11 in favourites(goal)]
    pictures = set()
    for held in naming[:2]:
        rival = experiment("beliefs")
        rival.held = held
        press(rival, "offer:11")
        pictures.add(rival.html)
    assert len(pictures) == 1
    assert "Yes to Odessa" in text(rival)
    assert "from 46.2% to 60.7%" in text(rival)
    assert "stand-in" in text(rival)
    press(rival, *["run:10"] * 30, f"name:{held}")
    assert "at >99.9%, and you are right" in text(rival)
    press(rival, "offer:0")
    assert len(rival.votes) == 1


def test_about_nineteen_intervals_in_twenty_hold_and_four_times_the_rolls_halve_them():
    batches = experiment("simulation")
    press(batches, "once", "once")
    assert "of 2 rolls" in text(batches)
    press(batches, *["run:20"] * 10, "reveal")
    assert 180 <= batches.covered < batches.batches == 200
    assert batches.html.count("✗ missed") == [row[4] for row in table(batches)].count("No")
    press(batches, "size:400", "run:1")
    narrow, wide = (found.high - found.low for _, found in list(batches.done)[:2])
    assert wide / narrow == pytest.approx(2, abs=0.15)


@pytest.mark.parametrize("name", NAMES)
def test_a_labs_trials_agree_with_it_and_its_setting_travels_by_link(name):
    lab = page(name).lab()
    press(lab.guess, "guess:0")
    lab.results.settle()
    finding = lab.results.finding
    assert f"it is {finding.headline}" in text(lab.guess)
    assert figures(lab.results)
    hits = finish(finding.trial(1500, Random(1)))
    assert sum(hits) / len(hits) == pytest.approx(finding.headline.value, abs=0.04)
    for end, index in (("min", 0), ("max", -1)):
        for control in lab.controls.values():
            is_slider = hasattr(control, end)
            control.value = getattr(control, end) if is_slider else control._options_values[index]
            lab.results.settle()
            assert 0 <= lab.results.finding.headline.value <= 1
    press(lab.results, "keep:share")
    other = visit(page(name).lab().results, {}, link_on(lab.results))
    assert other.finding.answer == lab.results.finding.answer != finding.answer
