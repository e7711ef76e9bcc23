"""Run pytest, as the project configures it, on things that must not pass."""

import os
import shutil
import subprocess
import sys

import pytest

from crownbook.sources import ROOT

OUR_CALLBACK = """
from crownbook_widgets.surface import Surface
class Broken(Surface):
    def draw(self): return "table"
    def act(self, verb, detail): raise KeyError("lost die")
def test_it():
    Broken().touch("roll")
"""
STOCK_CALLBACK = """
import ipywidgets
def test_it():
    button = ipywidgets.Button()
    button.on_click(lambda _: {}["lost die"])
    button.click()
"""
SKIPPED = """
import pytest
@pytest.mark.browser
def test_it():
    pytest.skip("no Chromium")
"""


def run_pytest(folder, target, ci=""):
    shutil.copy(ROOT / "tests/conftest.py", folder)
    shutil.copy(ROOT / "pyproject.toml", folder)
    command = [sys.executable, "-m", "pytest", "-q", target]
    env = os.environ | {"CI": ci}
    return subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True)


@pytest.mark.parametrize("source", [OUR_CALLBACK, STOCK_CALLBACK], ids=["ours", "stock"])
def test_a_callback_that_raises_fails_the_run(tmp_path, source):
    (tmp_path / "test_it.py").write_text(source)
    done = run_pytest(tmp_path, "test_it.py")
    assert done.returncode == 1
    assert "A callback raised" in done.stdout
    assert "lost die" in done.stdout


@pytest.mark.parametrize(("ci", "status"), [("true", 1), ("", 0)])
def test_a_skipped_browser_test_fails_only_under_ci(tmp_path, ci, status):
    (tmp_path / "test_it.py").write_text(SKIPPED)
    assert run_pytest(tmp_path, "test_it.py", ci).returncode == status
