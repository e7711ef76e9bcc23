"""Measure the rules look-up beside plain MiniSearch, on the questions that are held back.

``python -m benchmarks.lookup --tuning`` uses the other questions instead, and lists its misses.
"""

import argparse
from pathlib import Path
from typing import Any

from crownbook_engine import GAMES
from crownbook_engine.core.registry import find_game
from tests.finder import LOOK_UP, answers

_PLAIN = """(games) => {
  const entries = games.flatMap((game) => game.entries);
  const index = new MiniSearch({ fields: FIELDS });
  const text = (entry) => entry.body.replace(/<[^>]*>/g, " ");
  index.addAll(entries.map((entry, id) => ({ ...entry, id, text: text(entry) })));
  const found = (question) => index.search(question, { fuzzy: 0.2 });
  return (question) => found(question).slice(0, 3).map(({ id }) => entries[id]);
}"""
WAYS = {
    "the look-up": LOOK_UP,
    "plain, on the texts": _PLAIN.replace("FIELDS", '["title", "text"]'),
    "plain, with our questions": _PLAIN.replace("FIELDS", '["title", "text", "names", "asked"]'),
}


def _lines(name: str) -> list[str]:
    text = Path(__file__).with_name(name).read_text(encoding="utf-8")
    return [line for line in text.splitlines() if not line.startswith("#")]


def read(name: str, *, held_back: bool) -> list[str]:
    """Read every third line of a file of questions, or all the others."""
    return [line for number, line in enumerate(_lines(name), 1) if (number % 3 == 0) == held_back]


def _share(hits: list[bool]) -> str:
    return f"{sum(hits)}/{len(hits)} ({sum(hits) / len(hits):.0%})"


def _gives(found: list[dict[str, Any]], rules: str) -> bool:
    return any(rule in entry["rules"] for entry in found for rule in rules.split())


def measure(way: str, *, held_back: bool) -> tuple[dict[str, str], list[str]]:
    """Give the figures for one way of answering, and a line for each of its misses."""
    rows = [line.split("\t") for line in read("questions.tsv", held_back=held_back)]
    off = [(game, q) for q in read("off_topic.txt", held_back=held_back) for game in (*GAMES, "")]
    found = answers([(game, question) for game, _, _, question in rows], way)
    named = answers([("", f"{q} {find_game(game).title}") for game, _, _, q in rows], way)
    false = answers(off, way)
    pairs = list(zip(rows, found, strict=True))
    hits = [_gives(best[:3], row[2]) for row, best in pairs]
    figures = {
        "top three": hits,
        "English": [hit for hit, row in zip(hits, rows, strict=True) if row[1] == "en"],
        "Italian": [hit for hit, row in zip(hits, rows, strict=True) if row[1] == "it"],
        "first": [_gives(best[:1], row[2]) for row, best in pairs],
        "the rule's own text in the top three": [
            any(entry["label"] in row[2].split() for entry in best[:3]) for row, best in pairs
        ],
        "top three in the site's search, with the game's title": [
            _gives(best[:3], row[2]) for row, best in zip(rows, named, strict=True)
        ],
        "answered off topic": [bool(best) for best in false],
    }
    if held_back:
        rows = [line.split("\t") for line in _lines("second_questions.tsv")]
        found = answers([(game, question) for game, _, _, question in rows], way)
        figures["top three, for the second writer's questions"] = [
            _gives(best[:3], row[2]) for row, best in zip(rows, found, strict=True)
        ]
    wrong = [(row[2:], best) for (row, best), hit in zip(pairs, hits, strict=True) if not hit]
    wrong += [(list(asked), best) for asked, best in zip(off, false, strict=True) if best]
    misses = [f"{asked}: {[entry['label'] for entry in best[:3]]}" for asked, best in wrong]
    return {name: _share(each) for name, each in figures.items()}, misses


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tuning", action="store_true")
    is_tuning = parser.parse_args().tuning
    for title, each_way in WAYS.items():
        shares, missed = measure(each_way, held_back=not is_tuning)
        print(title, *(f"  {name}: {share}" for name, share in shares.items()), sep="\n")
        if is_tuning and each_way == LOOK_UP:
            print(*missed, sep="\n")
