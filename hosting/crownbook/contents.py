"""Read a book's ``_config.yml`` and ``_toc.yml``, in any of Jupyter Book's layouts."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import yaml
from sphinx_external_toc.parsing import MalformedError, parse_toc_data

from .errors import UserError

CONFIG, TOC = "_config.yml", "_toc.yml"
Entry = dict[str, Any]
_LISTS = ("parts", "chapters", "sections", "subtrees", "entries")


def read_settings(root: Path, name: str) -> dict[str, Any]:
    """Read one of the two files that make a folder a book."""
    start = "Give the folder that holds _config.yml and _toc.yml, or make one with `crownbook new`."
    if not root.is_dir():
        raise UserError(f"{root} is not a folder. {start}")
    if not (root / name).is_file():
        raise UserError(f"{root} is not a book, as it has no {name}. {start}")
    try:
        found = yaml.safe_load((root / name).read_bytes()) or {}
    except yaml.YAMLError as error:
        mark, problem = getattr(error, "problem_mark", None), getattr(error, "problem", "not text")
        place = f"{name}, line {mark.line + 1}," if mark else name
        raise UserError(
            f"{place} is not YAML ({problem}). Check its indents and quotes."
        ) from error
    if not isinstance(found, dict):
        raise UserError(f"{name} holds no settings. Write each one as `name: value`.")
    return found


def check_layout(toc: Entry) -> None:
    """Refuse contents that Jupyter Book would."""
    try:
        parse_toc_data(toc)
    except (MalformedError, TypeError) as error:
        remedy = "It takes `format: jb-book`, `root`, and `chapters` or `parts`."
        raise UserError(
            f"{TOC} is not laid out as a book's contents ({error}). {remedy}"
        ) from error


def _lists(entry: Entry) -> Iterator[tuple[str, list[Entry]]]:
    for key in _LISTS:
        items = entry.get(key) or []
        if not isinstance(items, list) or not all(isinstance(item, dict) for item in items):
            remedy = "Write each entry on a line of its own, as `- file: book/page`."
            raise UserError(f"`{key}` in {TOC} is not a list of entries. {remedy}")
        if key in entry:
            yield key, items


def replace_entries(entry: Entry, by: Callable[[Entry], list[Entry]]) -> Entry:
    """Put other entries in the place of each one that names files. Empty lists are dropped."""
    done = {key: value for key, value in entry.items() if key not in _LISTS}
    for key, items in _lists(entry):
        given = [new for old in items for new in (by(old) if {"file", "glob"} & {*old} else [old])]
        replaced = (replace_entries(item, by) for item in given)
        if kept := [item for item in replaced if {*item} - {"caption", "numbered"}]:
            done[key] = kept
    return done


def file_entries(toc: Entry) -> Iterator[tuple[str, Entry]]:
    """Yield each entry that names a file, in reading order, after the caption of its part."""

    def below(entry: Entry, caption: str) -> Iterator[tuple[str, Entry]]:
        caption = caption or str(entry.get("caption") or "")
        if "file" in entry:
            yield caption, entry
        for _, items in _lists(entry):
            for item in items:
                yield from below(item, caption)

    yield "", {"file": toc["root"], "title": toc.get("title")}
    yield from below(toc, "")
