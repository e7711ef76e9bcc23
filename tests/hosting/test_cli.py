import socket
import subprocess
import sys
from email.utils import formatdate
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import pytest

from crownbook import cli, node
from crownbook.errors import UserError
from crownbook.sources import ROOT
from crownbook.static.notes import NOTES
from crownbook.static.site import site
from tests.books import running, write_book, write_notebook


def one_line(capsys, *arguments):
    assert cli.main(arguments) == 1
    (line,) = capsys.readouterr().err.splitlines()
    return line


def fake_program(folder, name, script):
    folder.mkdir(exist_ok=True)
    (folder / name).write_text(f"#!/bin/sh\n{script}\n")
    (folder / name).chmod(0o755)
    return str(folder / name)


@pytest.fixture
def cold(tmp_path, monkeypatch):
    """An empty cache, and a PATH that holds only what a test puts there."""
    monkeypatch.setenv("CROWNBOOK_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    return tmp_path / "bin"


@pytest.mark.parametrize("command", ["serve", "app"])
def test_a_busy_port_gets_a_cause_and_a_remedy(capsys, command):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        line = one_line(capsys, command, "--port", str(port))
    assert f"Port {port} is already in use" in line
    assert "--port" in line


@pytest.mark.parametrize("port", ["-1", "65536", "eighty", "²"])
def test_a_bad_port_is_refused(capsys, port):
    with pytest.raises(SystemExit):
        cli.main(["serve", f"--port={port}"])
    assert "a port is a number from 0 to 65535" in capsys.readouterr().err


def test_out_must_be_a_folder(capsys, tmp_path):
    (tmp_path / "notes").write_text("mine")
    assert "is a file, not a folder" in one_line(capsys, "build", "--out", str(tmp_path / "notes"))
    assert (tmp_path / "notes").read_text() == "mine"


def test_a_missing_node_that_cannot_be_fetched_gets_a_remedy(capsys, cold, monkeypatch):
    offline = fake_program(cold, "python", "echo 'URLError: no route' >&2; exit 1")
    monkeypatch.setattr(sys, "executable", offline)
    line = one_line(capsys, "build", "--out", str(cold.parent / "out"))
    assert "Node.js 18 or later" in line
    assert "no route" in line
    assert "Install it" in line
    assert not (cold.parent / "out").exists()


@pytest.mark.parametrize("present", [None, "v16.20.0"])
def test_node_is_fetched_where_it_is_missing_or_too_old(cold, monkeypatch, present):
    if present:
        fake_program(cold, "node", f"echo {present}")
        fake_program(cold, "npm", "")
    nodeenv = 'for last; do :; done; /bin/mkdir "$last/bin"; /bin/cp /bin/sh "$last/bin/npm"'
    monkeypatch.setattr(sys, "executable", fake_program(cold, "python", nodeenv))
    npm, env = node.node_tool("npm")
    assert npm.startswith(str(cold.parent / "cache/node"))
    assert env["PATH"].startswith(npm.removesuffix("/npm"))


def test_a_failed_download_gets_a_remedy_and_is_not_cached(capsys, cold):
    fake_program(cold, "node", "echo v22.0.0")
    fake_program(cold, "npm", "echo 'npm error code ENOTFOUND' >&2; exit 1")
    for _ in range(2):
        line = one_line(capsys, "build", "--out", str(cold.parent / "out"))
        assert "npm could not download" in line
        assert "ENOTFOUND" in line
        assert "Check the network" in line


@pytest.fixture(scope="module")
def served():
    """`crownbook serve`, on a system that takes scripts and style sheets for plain text."""
    wrong = "import mimetypes as m; [m.add_type('text/plain', e) for e in ('.js', '.css')]"
    program = f"{wrong}; from crownbook.cli import main; main()"
    with running(sys.executable, "-c", program, "serve", "--port", "0") as (_, address):
        yield address


def test_serve_prints_an_address_that_opens_the_book(served):
    assert b"book/index.html" in urlopen(served).read()
    assert b'data-action="roll"' in urlopen(f"{served}/book/index.html").read()


def test_serve_does_not_take_types_from_the_system(served):
    assert "javascript" in urlopen(f"{served}/offline.js").headers["Content-Type"]
    assert urlopen(f"{served}/_static/crownbook.css").headers["Content-Type"] == "text/css"


def test_serve_sends_an_older_page_to_a_browser_that_holds_a_newer_one(served):
    held = {"If-Modified-Since": formatdate(usegmt=True)}
    assert urlopen(Request(f"{served}/book/index.html", headers=held)).status == 200
    (runtime,) = site().glob("_static/live-*")
    with pytest.raises(HTTPError, match="304"):
        urlopen(Request(f"{served}/_static/{runtime.name}/snapshot.bin", headers=held))


def test_serve_answers_a_wrong_address_with_the_books_own_page(served):
    with pytest.raises(HTTPError, match="404") as answer:
        urlopen(f"{served}/book/book/index.html")
    assert answer.value.read().decode() == (site() / "404.html").read_text(encoding="utf-8")


@pytest.mark.slow
def test_a_site_is_rebuilt_only_when_stale_and_survives_a_failed_build(tmp_path):
    book = write_book(tmp_path / "book", "'first edition'")
    good = site(book)
    assert site(book) == good
    write_book(book, "1 / 0")
    with pytest.raises(UserError, match=r"book/index.ipynb, cell 2 \(`1 / 0`\) raised ZeroDiv"):
        site(book)
    write_book(book, text="# A page\n[A broken link](nowhere.ipynb)")
    with pytest.raises(UserError, match=r"did not build.*nowhere"):
        site(book)
    assert "first edition" in (good / "book/index.html").read_text(encoding="utf-8")


@pytest.mark.slow
def test_a_link_to_a_renamed_heading_is_reported_in_plain_words(tmp_path):
    book = write_book(
        tmp_path, text="# A page\n[Good](other.ipynb#Two-Dice) [Bad](other.ipynb#coins)"
    )
    write_notebook(book / "book/other.ipynb", text="# Other\n## Two Dice")
    (book / "_toc.yml").write_text(
        "format: jb-book\nroot: book/index\nchapters: [file: book/other]"
    )
    with pytest.raises(UserError) as failure:
        site(book)
    assert str(failure.value) == (
        "The book did not build. book/index.ipynb, cell 1 (`# A page`): it links to #coins, but "
        "book/other has no such heading. Mend the link, or bring back what it pointed to."
    )


def test_every_cell_of_the_book_runs_in_a_browser_and_asks_no_other_host():
    assert not (site() / NOTES).exists()


@pytest.mark.slow
def test_jupyter_book_builds_the_checkout_with_no_warning(tmp_path):
    command = ["-c", "from jupyter_book.cli.main import main; main()", "build", ".", "-W"]
    subprocess.run([sys.executable, *command, "--path-output", tmp_path], cwd=ROOT, check=True)
    built = tmp_path / "_build/html"
    assert "crownbook-live" in (built / "book/to_court_the_king/play.html").read_text("utf-8")


def test_the_site_carries_the_notices_of_what_it_serves():
    notices = (site() / "third-party-notices.txt").read_text(encoding="utf-8")
    for work in (
        "pyodide",
        "plotly.js",
        "numpy",
        "ipywidgets",
        "html-manager",
        "OPEN FONT LICENSE",
    ):
        assert work in notices
