"""Every game's set-up, teach, short path and guided game, in every edition."""

from itertools import groupby
from random import Random

import pytest

from crownbook.sources import ROOT
from crownbook_engine import GAMES
from crownbook_engine.core.words import say
from crownbook_widgets.play.guide import guided_link
from crownbook_widgets.teach.path import stops
from crownbook_widgets.teach.walkthrough import PARTS
from tests.widgets.reader import actions, press, text, visit
from tests.widgets.tables import at_rest, chapter, quiet_table
from tests.widgets.teaching import (
    boxes,
    count,
    lessons,
    owning,
    path_minutes,
    taught,
    teach_minutes,
)

EVERY_BOX = pytest.mark.parametrize(
    ("game", "edition"), [(game, edition) for game in GAMES for edition in boxes(game)]
)
LONGEST_TIP, LONGEST_BEAT, LONGEST_RULE = 150, 240, 180
"""In characters: what fits above a board on a phone."""


@pytest.mark.parametrize("game", GAMES)
def test_the_learn_page_sets_up_and_teaches_and_has_the_short_path_first(game):
    page = (ROOT / f"book/{game}/learn.ipynb").read_text(encoding="utf-8")
    path = [f'lesson(\\"{name}\\")' for name in taught(game).path]
    places = [page.index(call) for call in ("unbox()", "explain()", "short_path()", *path)]
    assert places == sorted(places)
    rest = (name for name in taught(game).lessons if name not in taught(game).path)
    assert all(page.index(f'lesson(\\"{name}\\")') > places[-1] for name in rest)


@EVERY_BOX
def test_set_up_is_pictured_for_every_table_and_says_who_starts(game, edition):
    widget, rules = visit(chapter(game).unbox(), owning(game, edition)), taught(game).equipment.game
    for players in rules.players:
        press(widget, f"players:{players}")
        for step in widget.steps:
            assert step.picture
            assert step.words in text(widget)
            assert [rules.rulebook[rule] for rule in step.rules]
        assert ("lots" in actions(widget)) == (players > 1)


@EVERY_BOX
def test_the_teach_tells_the_goal_a_turn_and_the_end_over_legal_moves(game, edition):
    widget = visit(chapter(game).explain(), owning(game, edition))
    beats, played = widget.example.beats, 0
    assert tuple(part for part, _ in groupby(beat.part for beat in beats)) == PARTS
    for at, beat in enumerate(beats):
        if at:
            before = 1 if beat.start else len(widget.area.match.steps)
            press(widget, "next")
            assert len(widget.area.match.steps) == before + len(beat.moves)
            assert widget.announcement == say(beat.words, widget.area.names)
        assert len(say(beat.words, widget.area.names)) <= LONGEST_BEAT
        played += len(beat.moves)
    assert widget.area.match.is_over, "the example shows how a game ends"
    assert played >= len(beats)
    assert 2.5 <= teach_minutes(game, edition) <= 3.4


@EVERY_BOX
def test_each_lesson_states_its_rule_and_the_short_path_takes_ten_minutes(game, edition):
    for name, series in lessons(game, edition).items():
        assert len(series) == len(taught(game).lessons[name]), "editions share their progress"
        for lesson in series if name != "puzzles" else ():
            assert 0 < len(say(lesson.teaches, lesson.names)) <= LONGEST_RULE, lesson.task
    assert len(stops(taught(game).path)) >= 5
    assert path_minutes(game, edition) <= 10


def guided_game(game, edition, seed):
    """Play one, reading every tip, and list the tips with their words."""
    table = visit(quiet_table(game, seed), owning(game, edition), guided_link(game))
    rng, told = Random(seed), []
    while True:
        while tip := table.guide.tip:
            told.append((tip.key, table.guide._due[tip]))
            table.guide.act(tip.key)
        if (seat := table.match.now.state.to_move) is None:
            return told
        bot = table.match.bots.get(seat, table.game.bots["casual"])
        table.match.play([bot.choose(table.match.now.state.view(seat), rng)])
        table.area.catch_up()
        table.guide.look()


@EVERY_BOX
def test_a_guided_game_explains_each_rule_once(game, edition):
    tips, met = taught(game).equipment.tips, set()
    assert len({tip.key for tip in tips}) == len(tips) >= 8
    assert all([taught(game).equipment.game.rulebook[rule] for rule in tip.rules] for tip in tips)
    for seed in range(6):
        told = guided_game(game, edition, seed)
        assert len(dict(told)) == len(told)
        assert [words for _, words in told if len(words) > LONGEST_TIP] == []
        assert all(count(words) > 4 for _, words in told), "a tip gives words, not a truth value"
        met |= set(dict(told))
    assert len(met) >= 0.7 * len(tips), {tip.key for tip in tips} - met


@pytest.mark.parametrize("game", GAMES)
def test_a_guided_game_opens_with_a_tip_that_a_reload_does_not_repeat(game):
    stored = {}
    table = visit(quiet_table(game), stored, guided_link(game))
    assert set(table.seating.seats) == {"person", "gentle"}
    first = table.guide.tip.key
    assert f"guide:{first}" in actions(visit(quiet_table(game), stored)), "it was not read yet"
    press(table, f"guide:{first}")
    again = at_rest(visit(quiet_table(game), stored))
    assert again.guide.is_on
    assert f"guide:{first}" not in actions(again)
