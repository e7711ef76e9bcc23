"""Asking the rules: what can be found, and what a question finds."""

import json
import re
from functools import cache

import pytest

from benchmarks.lookup import measure
from crownbook_engine import GAMES
from crownbook_widgets import Table
from crownbook_widgets.kit.formats import read_link
from crownbook_widgets.lookup import files
from crownbook_widgets.teach.path import lesson_address
from crownbook_widgets.teach.reference import words_of
from tests.finder import LOOK_UP, answers
from tests.widgets.reader import visit
from tests.widgets.tables import chapter
from tests.widgets.teaching import taught

EVERY_GAME = pytest.mark.parametrize("game", GAMES)
# No game means the site's search.
BEST = {
    ("", "what happens if two players tie in Crypt"): "CRY-28",
    ("", "can an assassin kill a guard"): "COU-13",
    ("", "Assassini"): "COU-11",
    ("", "Idolo"): "CRY-15",
    ("", "chi vota in Viva il Re"): "KM-10",
    ("", "COU-13"): "COU-13",
    ("courtisans", " cou–13 "): "COU-13",
    ("courtisans", "cou13"): "COU-13",
    ("courtisans", "regola 13"): "COU-13",
    ("courtisans", "can an asasin kil a gaurd"): "COU-13",
    ("courtisans", "CAN’T THE ASSASSINS KILL GUARDS??"): "COU-13",
    ("crypt", "R10"): "CRY-28",
    ("crypt", "it's a draw"): "CRY-28",
    ("crypt", "parita"): "CRY-28",
    ("crypt", "parità"): "CRY-28",
    ("crypt", "lights ou"): "CRY-7",
    ("dice_of_crowns", "dagg"): "DOC-6",
}
UNANSWERED = [
    ("crypt", "best pizza in Naples"),
    ("crypt", "COU-13"),
    ("crypt", "assassin"),
    ("crypt", "  "),
    ("crypt", "?!"),
    ("crypt", "constructor __proto__"),
    ("", "<img src=x onerror=alert(1)>"),
    ("", "tie " * 76),
]


@cache
def found():
    asked = [*BEST, *UNANSWERED]
    return dict(zip(asked, answers(asked), strict=True))


def entries(game):
    return json.loads(files.data(game))["entries"]


@pytest.mark.parametrize(("asked", "rule"), BEST.items())
def test_a_question_in_ones_own_words_finds_its_rule_first(asked, rule):
    assert rule in found()[asked][0]["rules"]


@pytest.mark.parametrize("asked", UNANSWERED, ids=lambda asked: asked[1][:20])
def test_what_the_game_has_no_word_on_finds_nothing(asked):
    assert found()[asked] == []


def test_everything_is_found_by_its_id_or_its_name():
    asked, wanted = [], []
    for game in GAMES:
        for entry in entries(game):
            is_numbered = re.search(r"\d", entry["label"])
            asked.append((game, entry["label" if is_numbered else "title"]))
            wanted.append((entry, 1 if is_numbered else 3))
    found = zip(asked, wanted, answers(asked), strict=True)
    assert [question for question, (entry, top), best in found if entry not in best[:top]] == []


def test_the_tuning_questions_are_answered():
    _, misses = measure(LOOK_UP, held_back=False)
    assert len(misses) <= 7, misses


@EVERY_GAME
def test_every_rule_has_questions_and_every_answer_names_real_rules(game):
    rules = taught(game).equipment.game
    ids, questions = {rule.id for rule in rules.rulebook}, words_of(rules, "questions").QUESTIONS
    assert ids <= {label for label, asked in questions.items() if "".join(asked).count("?") > 1}
    assert set(questions) <= {entry["label"] for entry in entries(game)}
    for entry in entries(game):
        assert set(entry["rules"]) <= ids


@EVERY_GAME
def test_an_answer_links_to_a_lesson_whenever_one_shows_its_rule(game):
    series = {lesson_address(name): every for name, every in taught(game).lessons.items()}
    shown = {rule for every in series.values() for lesson in every for rule in lesson.rules}
    for entry in entries(game):
        assert bool(entry["lesson"]) == bool(shown & set(entry["rules"]))
        if entry["lesson"]:
            rule, link = entry["lesson"]
            assert rule in entry["rules"]
            assert rule in series[link.split(".")[1]][read_link(link)["place"]].rules


@EVERY_GAME
def test_the_rules_are_in_reach_from_a_table(game):
    for surface in (chapter(game).play().children[0], chapter(game).ask(), Table(game)):
        assert f'data-ask="{game}"' in surface.html


def test_a_kernel_sends_the_two_files_of_its_game_and_no_other():
    box = visit(chapter("crypt").ask(), {})
    for name in ("lookup.js", "lookup-crypt.json", "lookup-king_me.json", "../README.md", 7):
        box.hear({"lookup": name})
    sent = {message["lookup"]: message["text"] for message in box.sent if "lookup" in message}
    assert list(sent) == ["lookup.js", "lookup-crypt.json"]
    assert "class MiniSearch" in sent["lookup.js"]
    assert json.loads(sent["lookup-crypt.json"])["title"] == "Crypt"
