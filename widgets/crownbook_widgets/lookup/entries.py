"""All that a question about one game can find, as the data that the page's script searches."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from crownbook_engine.core.registry import Game

from ..chapter import Chapter
from ..kit.markup import html, tag
from ..teach.lesson import Lesson
from ..teach.path import lesson_link
from ..teach.reference import Answer, with_basis, words_of
from . import language


def _lessons_by_rule(lessons: Mapping[str, Sequence[Lesson]]) -> dict[str, str]:
    """Link each rule to a lesson. One that has the rule as its main point is preferred."""
    shown = [
        (rank, rule, lesson_link(series, place))
        for series, every in lessons.items()
        for place, lesson in enumerate(every)
        for rank, rule in enumerate(lesson.rules)
    ]
    links: dict[str, str] = {}
    for _, rule, link in sorted(shown, key=lambda each: each[0]):
        links.setdefault(rule, link)
    return links


def _numbered(game: Game) -> Iterator[Answer]:
    questions, words = words_of(game, "questions").QUESTIONS, words_of(game, "rulings")

    def entry(label: str, title: str, text: Any, rules: Sequence[str]) -> Answer:
        names = (f"{t.italian}, {t.english}" for t in words.GLOSSARY if label in t.rules)
        asked = " ".join(questions.get(label, ()))
        return Answer(label, title, tag("p", text), rules, label.lower(), ", ".join(names), asked)

    for rule in game.rulebook:
        yield entry(rule.id, rule.title, rule.text, [rule.id])
    for number, ruling in enumerate(words.RULINGS, 1):
        yield entry(f"R{number}", ruling.question, with_basis(ruling), ruling.rules)


def _groups(lines: Iterable[str]) -> list[str]:
    return [line.strip() for line in lines if line.strip()]


def searchable(chapter: Chapter, pieces: Iterable[Answer]) -> dict[str, Any]:
    """Gather a game's rules and rulings, the entries for its ``pieces``, and the words for them."""
    game = chapter.equipment.game
    words, links = words_of(game, "questions"), _lessons_by_rule(chapter.lessons)

    def record(entry: Answer) -> dict[str, Any]:
        lesson = next(([rule, links[rule]] for rule in entry.rules if rule in links), None)
        return entry._asdict() | {"body": str(html(entry.body)), "lesson": lesson}

    return {
        "game": game.id,
        "title": game.title,
        "titles": words.TITLES,
        "fillers": language.FILLERS.split(),
        "common": language.COMMON.split(),
        "faint": _groups(language.FAINT.splitlines()),
        "synonyms": _groups([*words.SYNONYMS, *language.SYNONYMS.splitlines()]),
        "entries": [record(entry) for entry in (*_numbered(game), *pieces)],
    }
