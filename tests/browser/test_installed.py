"""The book runs from an installed copy, far from the checkout."""

import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from crownbook.sources import ROOT
from tests.books import running
from tests.browser.steps import roll_and_see_the_odds_move


def run(*command, cwd=None):
    return subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.PIPE, text=True).stdout


@pytest.fixture(params=["wheel", "git"])
def installed(request, tmp_path):
    """Install a copy of the work tree. It borrows its dependencies from this Python."""
    source, home = tmp_path / "source", tmp_path / "home"
    for name in run("git", "ls-files", "-co", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).is_file():
            (source / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, source / name)
    pip = [sys.executable, "-m", "pip", "-q"]
    if request.param == "wheel":
        run(*pip, "wheel", "--no-deps", "--wheel-dir", tmp_path, source)
        (package,) = tmp_path.glob("*.whl")
    else:
        git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.org"]
        for step in (["init", "-q"], ["add", "."], ["commit", "-qm", "Copy"]):
            run(*git, *step, cwd=source)
        package = f"git+{source.as_uri()}"
    venv.create(home, symlinks=True)
    run(*pip, "--python", home / "bin/python", "install", "--no-deps", package)
    shutil.rmtree(source)
    (packages,) = home.glob("lib/python*/site-packages")
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    where = run(home / "bin/python", "-c", "import crownbook.sources as s; print(s.ROOT)", cwd=home)
    assert Path(where.strip()).is_relative_to(home.resolve())
    return home


@pytest.mark.slow
def test_serve_and_app_both_work(open_page, installed):
    env = os.environ | {"JUPYTER_PATH": f"{sys.prefix}/share/jupyter"}
    for command in ("serve", "app"):
        program = installed / "bin/crownbook"
        with running(program, command, "--port", "0", cwd=installed, env=env) as (_, address):
            page = open_page(address)
            roll_and_see_the_odds_move(page)
            page.goto("about:blank")


@pytest.mark.slow
def test_a_book_of_ones_own_is_started_and_built(installed):
    program, book = installed / "bin/crownbook", installed.parent / "mine"
    run(program, "new", book)
    assert (book / ".github/workflows/publish.yml").is_file()
    with (book / "_toc.yml").open("a") as contents:
        contents.write("  - file: book/course/counting\n")
    run(program, "build", "--book", ".", "--out", "site", cwd=book)
    assert "crownbook-live" in (book / "site/book/course/counting.html").read_text("utf-8")
