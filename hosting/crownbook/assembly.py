"""Put a book together from its own files, the pages that it borrows from ours, and our settings."""

import json
import os
import posixpath
import re
import shutil
from collections.abc import Iterator
from difflib import get_close_matches
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import yaml

from .cache import shelf
from .contents import CONFIG, TOC, Entry, check_layout, file_entries, read_settings, replace_entries
from .errors import UserError
from .notebooks import Notebook
from .sources import MANIFEST, ROOT, listed_packages

_ENDINGS = (".ipynb", ".md", ".rst")
_EXTENSION = "crownbook.extension"
_NEVER = re.compile(r"\..*|#.*#|.*~|_build|__pycache__|node_modules")
# A folder with one of these in it is a built site, or a Python environment.
_MARKS = (MANIFEST, "pyvenv.cfg", "conda-meta")
_LINK = re.compile(r"(?<!!)\[([^\[\]]*)\]\(([^()#:\s]+)(#[^()\s]*)?\)")
_FRONT_MATTER = re.compile(r"\A---\n.*?\n---\n", re.DOTALL)
_KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}


def folders(root: Path) -> Iterator[Path]:
    """List the folders that may hold a book's sources. Our own book keeps them all in ``book``."""
    cache = shelf("site").parent

    def below(folder: Path) -> Iterator[Path]:
        yield folder
        for inner in sorted(folder.iterdir()):
            is_plain = inner.is_dir() and not inner.is_symlink() and inner != cache
            is_marked = is_plain and any(os.path.lexists(inner / mark) for mark in _MARKS)
            if is_plain and not is_marked and not _NEVER.fullmatch(inner.name):
                yield from below(inner)

    yield from [root, *below(root / "book")] if root == ROOT else below(root)


def own_files(root: Path) -> dict[str, Path]:
    """List a book's files by place. Hidden files, and links out of their top folder, are not."""
    found = {}
    for file in (file for folder in folders(root) for file in sorted(folder.iterdir())):
        place = file.relative_to(root)
        home = root.joinpath(*place.parent.parts[:1])
        is_inside = not file.is_symlink() or file.resolve().is_relative_to(home)
        is_wanted = root != ROOT or home != root or file.name in {CONFIG, TOC}
        if is_wanted and is_inside and file.is_file() and not _NEVER.fullmatch(file.name):
            found[place.as_posix()] = file
    return found


def _name(place: object) -> str:
    return re.sub(r"\.(ipynb|md|rst)$", "", posixpath.normpath(str(place)).lstrip("/"))


def _merged(under: Any, over: Any) -> Any:
    if isinstance(under, dict) and isinstance(over, dict):
        return under | {key: _merged(under.get(key), value) for key, value in over.items()}
    return under if over is None else over


def _config(root: Path, *, borrows: bool) -> dict[str, Any]:
    """Fill in what a book's settings leave unsaid from ours, unless it sets the extension up."""
    config, ours = read_settings(root, CONFIG), read_settings(ROOT, CONFIG)
    for key in ("crownbook", "execute", "html", "parse", "sphinx"):
        if not isinstance(config.get(key) or {}, dict):
            raise UserError(
                f"`{key}` in {CONFIG} holds no settings. Indent them on lines below it."
            )
    extensions = (config.get("sphinx") or {}).get("extra_extensions") or []
    if _EXTENSION not in extensions:
        title, sphinx = str(config.get("title") or root.name), ours["sphinx"]["config"]
        del sphinx["include_patterns"]
        footer = sphinx["html_theme_options"].pop("extra_footer")
        named = {"html_title": title, "html_theme_options": {"logo": {"text": title}}}
        usual = {
            "author": "",
            "copyright": "",
            "html": {"extra_footer": footer if borrows else ""},
            "parse": {"myst_enable_extensions": ["colon_fence", "linkify", "tasklist"]},
            "sphinx": {"recursive_update": True, "config": _merged(sphinx, named)},
        }
        config = _merged(usual, config) | {"title": title}
        config["sphinx"]["extra_extensions"] = [*extensions, _EXTENSION]
    packages = [*listed_packages(root), *(listed_packages(ROOT) if borrows else ())]
    fixed = {"only_build_toc_files": True, "execute": {"execute_notebooks": "off"}}
    return dict(_merged(config, fixed | {"crownbook": {"packages": packages}}))


def _as_notebook(place: str, text: str) -> dict[str, Any] | None:
    """Read a Markdown page that has code cells, as jupytext writes them."""
    if "{code-cell}" not in text or not _FRONT_MATTER.match(text):
        return None
    from myst_nb.core.read import MystMetadataParsingError, read_myst_markdown_notebook

    try:
        notebook = read_myst_markdown_notebook(text)
    except MystMetadataParsingError as error:
        raise UserError(
            f"{place} has settings that cannot be read ({error}). Mend them."
        ) from error
    cells = [cell | {"id": f"cell-{at}"} for at, cell in enumerate(notebook.cells)]
    return _notebook(cells)


def _notebook(cells: list[dict[str, Any]]) -> dict[str, Any]:
    metadata = {"kernelspec": _KERNEL, "language_info": {"name": "python"}}
    return {"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 5}


class Assembly:
    """The ``files`` of the book at ``root``, by place, as a host needs them.

    ``pages`` gives each page's place by its name. For Voila, ``notebooks_only`` makes one of each.
    """

    def __init__(self, root: Path, *, notebooks_only: bool = False) -> None:
        toc = read_settings(root, TOC)
        if not toc.get("root"):
            raise UserError(f"{TOC} names no front page. Add a line such as `root: book/index`.")
        self._root = root = root.resolve()
        own = own_files(root)
        self._own = {_name(p): p for ending in _ENDINGS[::-1] for p in own if p.endswith(ending)}
        self._ours = [entry["file"] for _, entry in file_entries(read_settings(ROOT, TOC))]
        self._listed = {_name(entry["file"]) for _, entry in file_entries(toc)}
        front, *_ = self._entries({"file": toc["root"]})
        contents = replace_entries(toc, self._entries) | {"root": front["file"]}
        names = [entry["file"] for _, entry in file_entries(contents)]
        if twice := [name for name in names if names.count(name) > 1]:
            raise UserError(f"{TOC} lists {twice[0]} twice. Take one of them out.")
        check_layout(contents)
        self.pages = {name: self._own.get(name, f"{name}.ipynb") for name in names}
        self._borrowed = self.pages.keys() - self._own.keys()
        self.left_out = [p for p in own if p.endswith(".ipynb") and p not in self.pages.values()]

        self.files: dict[str, Path | str] = {p: own[p] for p in own if p not in self.left_out}
        for name in self._borrowed:
            page = Notebook(ROOT, name)
            for file in (page.path, *page.named_files()):
                self.files.setdefault(file.relative_to(ROOT).as_posix(), file)
        made = self._convert(notebooks_only=notebooks_only)
        for name, place in self.pages.items():
            self._relink(name, place, made.get(name))
        rewritten = any(isinstance(content, str) for content in self.files.values())
        self.is_as_written = contents == toc and not (rewritten or self._borrowed)
        self.files[TOC] = yaml.safe_dump(contents, sort_keys=False)
        config = _config(root, borrows=bool(self._borrowed))
        self.files[CONFIG] = yaml.safe_dump(config)
        self.title = str(config.get("title") or root.name)
        self.packages: list[str] = config["crownbook"]["packages"]

    def _entries(self, entry: Entry) -> list[Entry]:
        """Name the pages that an entry stands for: the book's own if it has them, or else ours."""
        if "file" not in entry:
            pattern = _name(entry["glob"])

            def fits(name: str) -> bool:
                is_level = "**" in pattern or name.count("/") == pattern.count("/")
                return is_level and fnmatchcase(name, pattern)

            found = sorted(filter(fits, self._own)) or list(filter(fits, self._ours))
            if not found:
                raise UserError(f"{TOC} lists {pattern}, which matches no page. Mend that entry.")
            return [{"file": name} for name in found if name not in self._listed]
        name = _name(entry["file"])
        if name in self._own or name in self._ours:
            return [entry | {"file": name}]
        if chapter := [page for page in self._ours if posixpath.dirname(page) == name]:
            if len(entry) > 1:
                remedy = "Give it a part with a caption, and no title or sections."
                raise UserError(f"{TOC} lists {name}, which is a whole chapter. {remedy}")
            return [{"file": page} for page in chapter]
        known = [*self._own, *self._ours, *map(posixpath.dirname, self._ours)]
        near = get_close_matches(name, known, 1, 0.75)
        remedy = f"Did you mean {near[0]}?" if near else "Add that page, or mend the entry."
        raise UserError(f"{TOC} lists {name}, which is missing. {remedy}")

    def _text(self, place: str) -> str:
        try:
            return Path(self.files[place]).read_text(encoding="utf-8-sig")
        except UnicodeDecodeError as error:
            raise UserError(f"{place} is not UTF-8 text. Save it again in that form.") from error

    def _convert(self, *, notebooks_only: bool) -> dict[str, dict[str, Any]]:
        """Make notebooks of the Markdown pages that need to be."""
        made = {}
        for name, place in self.pages.items():
            if place.endswith(".rst") and notebooks_only:
                raise UserError(
                    f"Voila cannot show {place}. Write it as a notebook or in Markdown."
                )
            if place.endswith(".md"):
                text = self._text(place)
                prose = {"cell_type": "markdown", "id": "prose", "metadata": {}}
                plain = _notebook([prose | {"source": _FRONT_MATTER.sub("", text)}])
                if notebook := _as_notebook(place, text) or (plain if notebooks_only else None):
                    made[name] = notebook
                    del self.files[place]
        self.pages |= {name: f"{name}.ipynb" for name in made}
        return made

    def _relink(self, name: str, place: str, notebook: dict[str, Any] | None) -> None:
        """Leave only the words of a link to one of our pages that the book does not have."""

        def mended(link: re.Match[str]) -> str:
            words, path, anchor = link.groups("")
            target = _name(posixpath.join(posixpath.dirname(name), unquote(path)))
            if target not in self.pages:
                return words if target in self._ours and target not in self._own else link[0]
            if name in self._borrowed and target not in self._borrowed:
                anchor = ""  # a page in the place of ours has its own headings
            ending = posixpath.splitext(self.pages[target])[1]
            path = re.sub(r"\.(ipynb|md)$", ending, path)
            return f"[{words}]({path}{anchor})"

        if place.endswith(".md"):
            if (text := _LINK.sub(mended, self._text(place))) != self._text(place):
                self.files[place] = text
        elif place.endswith(".ipynb"):
            home = ROOT if name in self._borrowed else self._root
            before = notebook["cells"] if notebook else Notebook(home, name).cells
            cells = [
                cell | {"source": _LINK.sub(mended, cell["source"])}
                if cell.get("cell_type") == "markdown"
                else cell
                for cell in before
            ]
            if notebook or cells != before:
                whole = notebook or json.loads(self._text(place))
                self.files[place] = json.dumps(whole | {"cells": cells})

    def write(self, folder: Path) -> None:
        """Make a folder hold the book, touching only the files that differ."""
        for old in [file for file in folder.rglob("*") if file.is_file()]:
            if old.relative_to(folder).as_posix() not in self.files:
                old.unlink()
        for place, content in self.files.items():
            copy = folder / place
            data = content.read_bytes() if isinstance(content, Path) else content.encode()
            if copy.is_dir():
                shutil.rmtree(copy)
            if not copy.exists() or copy.read_bytes() != data:
                copy.parent.mkdir(parents=True, exist_ok=True)
                copy.write_bytes(data)
