"""The front page's five games, and the short path that it follows."""

import re
import subprocess
import sys
from html import unescape

import pytest

from crownbook.sources import ROOT
from crownbook_engine import GAMES
from crownbook_widgets import home
from crownbook_widgets.home.lids import LIDS
from crownbook_widgets.kit.formats import write_save
from crownbook_widgets.play.guide import guided_link
from crownbook_widgets.teach.path import progress_key, stops
from crownbook_widgets.teach.puzzles import todays_link
from tests.widgets.reader import text, visit
from tests.widgets.teaching import taught

EVERY_LID = pytest.mark.parametrize("lid", LIDS, ids=GAMES)


def addresses(surface):
    return [unescape(each) for each in re.findall(r'href="([^"]*)"', surface.html)]


def solving(game, solved):
    places = {stop.series: [s.place for s in solved if s.series == stop.series] for stop in solved}
    return {progress_key(game, n): write_save({"data": {"solved": p}}) for n, p in places.items()}


@EVERY_LID
def test_a_lid_agrees_with_its_game(lid):
    chapter = taught(lid.game)
    game = chapter.equipment.game
    assert (lid.title, lid.players, stops(lid.path)) == (
        game.title,
        game.players,
        stops(chapter.path),
    )


def test_every_page_of_every_game_is_linked_and_no_game_is_loaded():
    pages = {f"{page.parent.name}/{page.name}" for g in GAMES for page in ROOT.glob(f"book/{g}/*")}
    puzzles = {f"{game}/play.ipynb{todays_link(game)}" for game in GAMES}
    assert set(addresses(home.games())) == pages | puzzles
    code = "import sys; from crownbook_widgets import home; home.games(); print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    )
    assert "crownbook_widgets.home" in loaded.stdout
    assert not [game for game in GAMES if game in loaded.stdout]


@EVERY_LID
def test_progress_leads_to_the_next_lesson_and_then_to_the_guided_game(lid):
    path = stops(lid.path)
    for count, stop in enumerate(path[1:], 1):
        stored = solving(lid.game, path[:count])
        boxes, strip = visit(home.games(), stored), visit(taught(lid.game).short_path(), stored)
        for each in (boxes, strip):
            assert f"{count} of {len(path)} lessons solved" in text(each)
        assert f"{lid.game}/learn.ipynb{stop.link}" in addresses(boxes)
        assert visit(taught(lid.game).lesson(stop.series), stored, stop.link).place == stop.place
    done = visit(home.games(), solving(lid.game, path))
    assert f"{lid.game}/play.ipynb{guided_link(lid.game)}" in addresses(done)
