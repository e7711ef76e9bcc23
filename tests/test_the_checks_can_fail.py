"""Run pytest, as the project configures it, on things that must not pass."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from crownbook.sources import ROOT
from tests.books import write_notebook

OUR_CALLBACK = """
from crownbook_widgets.kit.surface import Surface
class Broken(Surface):
    def draw(self): return "table"
    def act(self, verb, detail): raise KeyError("lost die")
def test_ours():
    Broken().touch("roll")
"""
STOCK_CALLBACK = """
import ipywidgets
def test_stock():
    button = ipywidgets.Button()
    button.on_click(lambda _: {}["lost card"])
    button.click()
"""
SKIPPED = """
import pytest
@pytest.mark.browser
def test_skipped():
    pytest.skip("no Chromium")
"""
# Each case waits for a second worker to join in, so that one cannot finish them all first.
PAGES = """
import pathlib, time, pytest
@pytest.mark.browser
@pytest.mark.parametrize("page", range(8))
def test_it(page, worker_id):
    pathlib.Path(worker_id).touch()
    deadline = time.monotonic() + 60
    while len(list(pathlib.Path().glob("gw?"))) < 2 and time.monotonic() < deadline:
        time.sleep(0.05)
"""


def run_pytest(folder, source="", *arguments, ci=""):
    (folder / "tests").mkdir()
    (folder / "tests/test_it.py").write_text(source)
    for name in ("conftest.py", "tests/conftest.py", "pyproject.toml"):
        shutil.copy(ROOT / name, folder / name)
    command = [sys.executable, "-m", "pytest", "-q", *arguments]
    env = os.environ | {"CI": ci}
    return subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True)


def test_a_callback_that_raises_fails_the_run_and_so_does_a_skipped_browser_test_under_ci(tmp_path):
    done = run_pytest(tmp_path, OUR_CALLBACK + STOCK_CALLBACK + SKIPPED, ci="true")
    assert done.returncode == 1
    assert "1 failed, 2 passed, 2 errors" in done.stdout
    for cause in ("A callback raised", "lost die", "lost card", "may not be skipped"):
        assert cause in done.stdout


def test_nbval_fails_the_cells_that_are_wrong_and_gives_each_page_a_kernel(tmp_path):
    cells = ("dice = 3\ndice", "dice / 0", "print(7)\n7", "")
    write_notebook(tmp_path / "book/first.ipynb", *cells, tags=["hide-input"])
    write_notebook(tmp_path / "book/second.ipynb", "dice")
    done = run_pytest(tmp_path)
    assert done.returncode == 1
    assert "4 failed, 1 passed" in done.stdout
    for cause in ("division by zero", "printed something", "showed nothing", "is not defined"):
        assert cause in done.stdout


@pytest.mark.slow
def test_workers_share_out_the_browser_tests_and_keep_each_page_whole(tmp_path):
    counting = ["count = 0\ncount", *(f"count += 1\n1 / (count == {n})" for n in range(1, 12))]
    write_notebook(tmp_path / "book/index.ipynb", *counting)
    done = run_pytest(tmp_path, PAGES + SKIPPED, "--numprocesses=2", "-vv")
    assert done.returncode == 0, done.stdout
    assert "20 passed, 1 skipped" in done.stdout
    assert len(set(re.findall(r"\[(gw\d)\].*PASSED book/", done.stdout))) == 1
    assert len(set(re.findall(r"\[(gw\d)\].*PASSED tests/", done.stdout))) == 2
