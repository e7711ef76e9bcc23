"""Generous readers for the names and dice that people type."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from itertools import islice

from .dice import FACES, Dice

MAX_CHARACTERS = 500
MAX_ITEMS = 40

DiceLike = str | int | Iterable[int | str]
NamesLike = str | Iterable[str]


def quote(value: object) -> str:
    """Show a piece of input in an error, cut short if it is long."""
    shown = repr(value)
    return shown if len(shown) <= 40 else shown[:39] + "…"


def _plain(text: str, what: str) -> str:
    """Bound the text's length, and fold its letter case and look-alike characters."""
    if len(text) > MAX_CHARACTERS:
        raise ValueError(f"That is too long for {what}: the limit is {MAX_CHARACTERS} characters.")
    return unicodedata.normalize("NFKC", text).casefold().replace("\ufeff", "")


def _items(values: object, what: str) -> list[object]:
    if not isinstance(values, Iterable) or isinstance(values, bytes | Mapping):
        raise ValueError(f"Give {what} as text or as a list, not {quote(values)}.")
    items = list(islice(values, MAX_ITEMS + 1))
    if len(items) > MAX_ITEMS:
        raise ValueError(f"That is too many {what}: the limit is {MAX_ITEMS}.")
    return items


class Names:
    """A set of ids, each known by one or more names."""

    def __init__(self, kind: str, names: Mapping[str, Iterable[str]]) -> None:
        self._kind = kind
        self._choices = tuple(names)
        self._known = {
            self._key(name): (key, name) for key, others in names.items() for name in (key, *others)
        }

    def _key(self, name: str) -> str:
        words = re.findall(r"[^\W_]+", _plain(name, f"the name of a {self._kind}"))
        return "".join(words[1:] if words[:1] == ["the"] else words)

    def read(self, name: object) -> str:
        """Return the id for a name, or raise a ``ValueError`` that offers the nearest one."""
        if not isinstance(name, str):
            raise ValueError(f"Name the {self._kind} in words, not as {quote(name)}.")
        key = self._key(name)
        if key in self._known:
            return self._known[key][0]
        from difflib import get_close_matches

        near = get_close_matches(key, self._known, n=1, cutoff=0.5)
        advice = (
            f"Did you mean '{self._known[near[0]][1]}'?"
            if near
            else f"Choose from: {', '.join(self._choices)}."
        )
        raise ValueError(f"There is no {self._kind} called {quote(name)}. {advice}")

    def read_all(self, names: NamesLike) -> list[str]:
        """Read a list of names, or one text that has commas, semicolons or lines between them."""
        what = f"{self._kind}s"
        if isinstance(names, str):
            names = [part for part in re.split(r"[,;+\t\r\n]", _plain(names, what)) if part.strip()]
        return [self.read(name) for name in _items(names, what)]


def read_dice(dice: DiceLike) -> Dice:
    """Read dice written as ``652``, ``6-5-2``, ``6, 5, 2``, ``3×5`` (three 5s) or a list."""
    if isinstance(dice, int) and abs(dice) >= 10**MAX_ITEMS:
        raise ValueError(f"That is too many dice: the limit is {MAX_ITEMS}.")
    if isinstance(dice, int | str):
        text = re.sub(
            r"([0-9]{1,2}) ?[x×] ?([0-9])(?![0-9])",
            lambda group: group[2] * int(group[1]),
            _plain(str(dice), "dice"),
        )
        dice = re.findall(r"[^\W\d_]+|[^\s,;/+()\[\]\-‐–—−]", text)
    faces = [str(die).strip() for die in _items(dice, "dice")]
    for face in faces:
        if face not in map(str, FACES):
            raise ValueError(
                f"A die shows 1, 2, 3, 4, 5 or 6, not {quote(face)}. Write dice like 6-5-2."
            )
    return tuple(sorted(map(int, faces)))
