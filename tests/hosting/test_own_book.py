"""A teacher's own book, as far as can be seen without building it."""

import json
import subprocess

import pytest
import yaml

from crownbook import cli, new
from crownbook.assembly import Assembly
from crownbook.errors import UserError
from crownbook.sources import MANIFEST, ROOT, pages
from crownbook.static.watching import edits, stamps
from tests.books import write_notebook

HEAD = "format: jb-book\nroot: book/index\n"
CHAPTER = [f"book/crypt/{page}" for page in ("learn", "play", "odds", "table", "rules")]


@pytest.fixture
def book(tmp_path):
    new.write_starter(tmp_path / "mine")
    return tmp_path / "mine"


def assembled(book, contents, **options):
    (book / "_toc.yml").write_text(HEAD + contents)
    Assembly(book, **options).write(book.parent / "whole")
    return book.parent / "whole"


def everything(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def refusal(capsys, *arguments):
    capsys.readouterr()
    assert cli.main(list(map(str, arguments))) == 1
    (line,) = capsys.readouterr().err.splitlines()
    return line


def test_the_starter_is_a_book_with_a_workflow_that_builds_it(tmp_path, capsys):
    assert cli.main(["new", str(tmp_path / "my book")]) == 0
    assert f"serve --book '{tmp_path}/my book'" in capsys.readouterr().out
    assert Assembly(tmp_path / "my book").pages == {"book/index": "book/index.ipynb"}
    workflow = yaml.safe_load((tmp_path / "my book/.github/workflows/publish.yml").read_text())
    assert "crownbook build --book ." in json.dumps(workflow["jobs"]["build"])


def test_the_starters_examples_are_entries_that_work(book):
    (book / "book/my-page.md").write_text("# Mine")
    (book / "_toc.yml").write_text((book / "_toc.yml").read_text().replace("\n#  -", "\n  -"))
    assert len(Assembly(book).pages) == 8


@pytest.mark.parametrize("mine", ["_toc.yml", "book/index.ipynb", "book", ".github"])
def test_new_writes_nothing_if_anything_is_in_the_way(tmp_path, capsys, mine):
    (tmp_path / mine).parent.mkdir(exist_ok=True)
    (tmp_path / mine).write_text("mine")
    assert f"{mine} is there already" in refusal(capsys, "new", tmp_path)
    assert everything(tmp_path) == {tmp_path / mine: b"mine"}


def test_new_keeps_other_files(tmp_path):
    for name in ("notes.txt", ".gitignore"):
        (tmp_path / name).write_text("mine")
    before = everything(tmp_path)
    new.write_starter(tmp_path)
    assert before.items() < everything(tmp_path).items()


@pytest.mark.parametrize(
    ("origin", "wanted"),
    [
        ("https://me:secret@example.org/a/b.git", "https://example.org/a/b.git"),
        ("git@example.org:a/b.git", "https://example.org/a/b.git"),
        ("/a/folder", None),
    ],
)
def test_the_workflow_installs_from_where_the_clone_came(tmp_path, monkeypatch, origin, wanted):
    for step in (["init", "-q"], ["remote", "add", "origin", origin]):
        subprocess.run(["git", *step], cwd=tmp_path, check=True)
    monkeypatch.setattr(new, "ROOT", tmp_path)
    new.write_starter(tmp_path / "mine")
    lines = (tmp_path / "mine/requirements.txt").read_text().splitlines()
    assert lines[2:] == ([f"crownbook @ git+{wanted}"] if wanted else [])


@pytest.mark.parametrize(
    "command", [["serve", "--port=0"], ["app", "--port=0"], ["build", "--out=x"]]
)
def test_a_folder_that_is_not_a_book_is_refused(book, capsys, command):
    assert "is not a folder" in refusal(capsys, *command, "--book", book / "nowhere")
    assert "has no _toc.yml" in refusal(capsys, *command, "--book", book / "book")
    (book / "_config.yml").unlink()
    assert "has no _config.yml" in refusal(capsys, *command, "--book", book)


@pytest.mark.parametrize("out", [".", "book"])
def test_a_site_is_not_written_among_the_pages(book, capsys, out):
    assert "own pages" in refusal(capsys, "build", "--book", book, "--out", book / out)


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        ("_toc.yml", "root: a\n  b: c", "_toc.yml, line 2, is not YAML"),
        ("_toc.yml", "", "names no front page"),
        ("_toc.yml", HEAD + "chapters: [book/a]", "not a list of entries"),
        ("_toc.yml", HEAD + "chapter: [{file: book/a}]", "Unknown keys"),
        ("_toc.yml", HEAD + "chapters: [{file: book/crypt/plya}]", "Did you mean book/crypt/play"),
        ("_toc.yml", HEAD + "chapters: [{file: ../outside}]", "which is missing"),
        ("_toc.yml", HEAD + "chapters: [{glob: none/*}]", "matches no page"),
        ("_toc.yml", HEAD + "chapters: [{file: book/index}]", "twice"),
        ("_toc.yml", HEAD + "chapters: [{file: book/crypt, title: A}]", "whole chapter"),
        ("_config.yml", "- a list", "holds no settings"),
        ("_config.yml", "sphinx: yes", "`sphinx` in _config.yml"),
        ("book/index.ipynb", "{", "is not a notebook"),
    ],
)
def test_a_mistake_is_named(book, name, text, said):
    write_notebook(book.parent / "outside.ipynb")
    (book / name).write_text(text)
    with pytest.raises(UserError, match=said):
        Assembly(book)


def test_chapters_sections_patterns_and_markdown_are_all_pages(book):
    (book / "book/notes.md").write_text("---\nauthor: Me\n---\n# Notes\n[Week 1](weeks/1.md)")
    write_notebook(book / "book/weeks/2.ipynb", text="Words first.\n\n# Two")
    (book / "book/weeks/1.md").write_text("# One")
    contents = """chapters:
    - file: book/notes.md
      sections: [{glob: book/weeks/*}, {url: "https://example.org"}]"""
    whole = assembled(book, contents, notebooks_only=True)
    assert [page.title for page in pages(whole)] == ["Dice and chances", "Notes", "One", "Two"]
    (cell,) = json.loads((whole / "book/notes.ipynb").read_text())["cells"]
    assert cell["source"] == "# Notes\n[Week 1](weeks/1.ipynb)"


def test_markdown_with_code_cells_becomes_a_notebook(book):
    text = "---\nkernelspec: {name: python3}\n---\n# Sums\n```{code-cell}\n1 + 1\n```\n"
    (book / "book/sums.md").write_text(text)
    whole = assembled(book, "chapters: [{file: book/sums}]")
    assert json.loads((whole / "book/sums.ipynb").read_text())["cells"][1]["source"] == "1 + 1"
    assert not (whole / "book/sums.md").exists()


@pytest.mark.parametrize("entry", ["file: book/crypt", "glob: book/crypt/*"])
def test_a_whole_chapter_is_borrowed_in_its_order(book, entry):
    whole = assembled(book, f"parts: [{{caption: Tombs, chapters: [{{{entry}}}]}}]")
    assert [(page.part, page.name) for page in pages(whole)[1:]] == [("Tombs", n) for n in CHAPTER]
    assert not (book / "book/crypt").exists()


def test_only_links_to_our_pages_that_are_left_out_become_words(book):
    write_notebook(book / "book/index.ipynb", text="# A\n[ours](crypt/odds.ipynb) [typo](od.ipynb)")
    write_notebook(book / "book/crypt/rules.ipynb", text="# House rules")
    whole = assembled(book, "chapters: [{file: book/crypt/play}, {file: book/crypt/rules}]")
    play = (whole / "book/crypt/play.ipynb").read_text()
    assert "New here? Learn it first, or" in play
    assert "[rulings](rules.ipynb)" in play
    assert "ours [typo](od.ipynb)" in (whole / "book/index.ipynb").read_text()
    assert "House rules" in (whole / "book/crypt/rules.ipynb").read_text()


def test_drafts_sites_environments_and_outside_files_are_left_out(book):
    write_notebook(book / "book/answers.ipynb")
    for name in (f"site/{MANIFEST}", "site/a.html", "env/pyvenv.cfg", "book/.key", "book/a.csv"):
        (book / name).parent.mkdir(exist_ok=True)
        (book / name).touch()
    (book / "book/link.txt").symlink_to(book / "requirements.txt")
    found = Assembly(book)
    wanted = {"_config.yml", "_toc.yml", "requirements.txt", "book/index.ipynb", "book/a.csv"}
    assert found.files.keys() == wanted
    assert found.left_out == ["book/answers.ipynb"]


def test_our_own_book_is_taken_as_it_is_written():
    ours = Assembly(ROOT)
    assert ours.is_as_written
    assert not ours.left_out


def test_edits_are_seen_in_new_folders_too_and_hidden_files_are_not(book):
    seen = edits(book, stamps(book))
    (book / "book/.index.swp").touch()
    assert next(seen) == []
    write_notebook(book / "book/more/page.ipynb")
    assert next(seen) == ["book/more/page.ipynb"]
    (book / "book/more/page.ipynb").unlink()
    assert next(seen) == ["book/more/page.ipynb"]
