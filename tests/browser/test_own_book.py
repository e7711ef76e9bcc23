"""A teacher starts a book, borrows from ours, edits it under `serve`, and publishes it."""

import sys
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect

from crownbook import cli
from tests.books import file_server, running, write_notebook
from tests.browser.steps import wait_until_live

CONTENTS = """format: jb-book
root: book/index
chapters:
  - file: book/notes
    sections: [{file: book/week one}]
  - file: book/crypt/play
"""


@pytest.fixture
def book(tmp_path):
    assert cli.main(["new", str(tmp_path / "mine")]) == 0
    return tmp_path / "mine"


@pytest.fixture
def longer(book):
    (book / "_toc.yml").write_text(CONTENTS)
    (book / "book/notes.md").write_text("# Notes\n\nSee [the sums](week%20one.ipynb#sums).\n")
    write_notebook(book / "book/week one.ipynb", "6 * 7", text="# Week one\n\n## Sums")
    return book


def serving(command, book):
    return running(sys.executable, "-m", "crownbook", command, "--book", book, "--port", "0")


def replace(file, old, new):
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new))


def see_the_starter(page):
    expect(page).to_have_title("Dice and chances — My dice book")
    expect(page.locator("mjx-container")).to_have_count(3)
    expect(page.locator(".ytitle", has_text="At least one six")).to_be_visible()
    expect(page.get_by_text("at least one six with two dice?").last).to_be_visible()
    expect(page.locator('[data-action="roll"]').first).to_be_visible()


@pytest.mark.slow
def test_serve_shows_each_edit_and_keeps_the_last_good_site(open_page, book):
    ran, notebook = book.parent / "ran", book / "book/index.ipynb"
    counted = (
        f"import os\nif os.path.isdir({str(ran.parent)!r}): open({str(ran)!r}, 'a').write('x')"
    )
    write_notebook(book / "book/other.ipynb", counted)
    write_notebook(notebook, "6 * 7", text="# Front\n\nFirst words")
    (book / "_toc.yml").write_text(
        "format: jb-book\nroot: book/index\nchapters: [file: book/other]"
    )
    with serving("serve", book) as (_, address):
        runs, page = ran.read_text(), open_page(f"{address}/book/index.html")
        expect(page.locator("article")).to_contain_text("First words")
        replace(notebook, "6 * 7", "6 / 0")
        expect(page.locator("#cb-failed-edit")).to_contain_text("ZeroDivisionError")
        expect(page.locator("article")).to_contain_text("42")
        replace(notebook, "6 / 0", "6 * 111")
        expect(page.locator("article")).to_contain_text("666")
        expect(page.locator("#cb-failed-edit")).to_have_count(0)
        replace(notebook, "# Front", "# Renamed")
        expect(page.locator("article h1")).to_contain_text("Renamed")
        assert b"Renamed" in urlopen(f"{address}/book/other.html").read()
        assert ran.read_text() == runs != "", "the other page was not run again"
        page.goto("about:blank")


@pytest.mark.slow
def test_the_published_starter_works_and_holds_nothing_of_serve(open_page, book):
    assert cli.main(["build", "--book", str(book), "--out", str(book / "site")]) == 0
    texts = (file.read_bytes() for file in (book / "site").rglob("*.html"))
    assert not any(b"_crownbook/news" in text for text in texts)
    with file_server(book / "site") as server:
        page = open_page(server.address)
        see_the_starter(page)
        wait_until_live(page)
        page.goto("about:blank")


@pytest.mark.slow
def test_serve_follows_links_contents_data_and_late_proofs(open_page, longer):
    with serving("serve", longer) as (_, address):
        page = open_page(f"{address}/book/notes.html")
        failed, week = page.locator("#cb-failed-edit"), longer / "book/week one.ipynb"
        expect(page.locator("article")).to_contain_text("See the sums")
        replace(week, "## Sums", "## Products")
        expect(failed).to_contain_text("#sums")
        replace(longer / "book/index.ipynb", "Your turn", "Try it")
        page.wait_for_timeout(8000)
        expect(failed).to_contain_text("#sums")
        replace(longer / "book/notes.md", "sums", "products")
        expect(page.locator("article")).to_contain_text("See the products")

        replace(longer / "_toc.yml", "crypt/play", "crypt/rules")
        expect(page.locator('.bd-links a[href="crypt/rules.html"]')).to_have_count(1)
        with pytest.raises(OSError, match="404"):
            urlopen(f"{address}/book/crypt/play.html")

        page.goto(f"{address}/book/week%20one.html")
        (longer / "book/word.txt").write_text("heron")
        replace(week, "6 * 7", "open('word.txt').read()")
        expect(page.locator("article")).to_contain_text("heron")
        (longer / "book/word.txt").write_text("egret")
        expect(page.locator("article")).to_contain_text("egret")
        page.goto("about:blank")
        replace(week, "open('word.txt').read()", "import zmq")
        for _ in range(120):
            if b'"kept":[0]' in urlopen(f"{address}/book/week%20one.html").read():
                break
            page.wait_for_timeout(500)
        else:
            raise AssertionError("the proof's finding never reached the page")


@pytest.mark.slow
def test_app_serves_markdown_sections_and_borrowed_pages(open_page, longer):
    with serving("app", longer) as (_, address):
        page = open_page(address)
        see_the_starter(page)
        page.goto(f"{address}/voila/render/notes.ipynb")
        page.get_by_role("link", name="the sums").click()
        expect(page.locator("main")).to_contain_text("42")
        page.get_by_role("link", name="Play Crypt").click()
        expect(page.locator('[data-part="board"]')).to_be_visible()
        page.goto("about:blank")


@pytest.mark.slow
def test_an_ordinary_jupyter_book_builds(open_page, tmp_path):
    (tmp_path / "_config.yml").write_text("title: Plain\nexecute: {execute_notebooks: force}\n")
    (tmp_path / "_toc.yml").write_text("format: jb-book\nroot: intro\nchapters: [file: sums]\n")
    (tmp_path / "intro.md").write_text("# Welcome\n\n:::{note}\nSee [](sums.ipynb).\n:::\n")
    (tmp_path / "README.md").write_text("Not a page")
    write_notebook(tmp_path / "sums.ipynb", "6 * 7", text="# Sums")
    assert cli.main(["build", "--book", str(tmp_path), "--out", str(tmp_path / "site")]) == 0
    assert not (tmp_path / "site/README.html").exists()
    with file_server(tmp_path / "site") as server:
        page = open_page(server.address)
        page.locator(".note a").click()
        wait_until_live(page)
        expect(page.locator("article")).to_contain_text("42")
        page.goto("about:blank")
