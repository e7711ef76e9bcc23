"""Generous readers for the names and dice that people type."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from itertools import islice, takewhile
from numbers import Integral
from typing import Any

from .dice import FACES, Dice

MAX_CHARACTERS = 500
MAX_ITEMS = 40

DiceLike = str | int | Iterable[int | str]
NamesLike = str | Iterable[str]

_ARTICLES = frozenset({"the", "a", "an", "il", "lo", "la", "l", "i", "un", "uno", "una"})
_FILLERS = _ARTICLES | {"and", "e", "ed"}
_NOTHING = (["none"], ["nothing"], ["no", "cards"])
_NUMBERS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "due": 2, "tre": 3, "quattro": 4}
_LONGEST_NAME = 4
_PIPS = str.maketrans("⚀⚁⚂⚃⚄⚅", "123456")


def quote(value: object) -> str:
    """Show a piece of input in an error, cut short if it is long."""
    try:
        shown = repr(value)
    except ValueError:  # Python declines to write out a huge whole number
        return "a huge number"
    return shown if len(shown) <= 40 else shown[:39] + "…"


def native(value: Any) -> Any:
    """Turn NumPy's numbers and arrays, alone or in a list, into Python's own."""

    def one(item: Any) -> Any:
        return item.tolist() if hasattr(type(item), "tolist") else item

    value = one(value)
    return type(value)(map(one, value)) if type(value) in {list, tuple} else value


def plain(text: str, what: str) -> str:
    """Bound the text's length, and fold its letter case and look-alike characters."""
    if len(text) > MAX_CHARACTERS:
        raise ValueError(f"That is too long for {what}: the limit is {MAX_CHARACTERS} characters.")
    return unicodedata.normalize("NFKC", text).casefold().replace("\ufeff", "")


def _items(values: object, what: str) -> list[object]:
    if values is None:
        return []
    if not isinstance(values, Iterable) or isinstance(values, bytes | bytearray | Mapping):
        raise ValueError(f"Give {what} as text or as a list, not {quote(values)}.")
    items = list(islice(values, MAX_ITEMS + 1))
    if len(items) > MAX_ITEMS:
        raise ValueError(f"That is too many {what}: the limit is {MAX_ITEMS}.")
    return items


def _plurals(key: str) -> list[str]:
    """Spell a name's plural as English would, and as Italian would."""
    return [re.sub("mans$", "men", key + "s"), re.sub("[oe]$", "i", key)]


def _count(word: str) -> int | None:
    """Read the ``2``, ``2x`` or ``two`` before a name."""
    return int(word[0]) if re.fullmatch("[1-9]x?", word) else _NUMBERS.get(word)


class Vocabulary:
    """A set of ids, each known by one or more names.

    A list may hold a ``countable`` id several times, so there its plural needs a number.
    """

    def __init__(
        self, kind: str, names: Mapping[str, Iterable[str]], countable: Iterable[str] = ()
    ) -> None:
        self._kind = kind
        self._choices = tuple(names)
        self._countable = frozenset(countable)
        self._singular = {
            self._key(name): (key, name) for key, others in names.items() for name in (key, *others)
        }
        plural = {form: named for key, named in self._singular.items() for form in _plurals(key)}
        self._known = plural | self._singular

    def _words(self, text: str) -> list[str]:
        return re.findall(r"[^\W_]+", plain(text, f"the name of a {self._kind}"))

    def _key(self, name: str) -> str:
        words = self._words(name)
        return "".join(words[1:] if len(words) > 1 and words[0] in _ARTICLES else words)

    def read(self, name: object) -> str:
        """Return the id for a name, or raise a ``ValueError`` that offers the nearest one."""
        if not isinstance(name, str):
            raise ValueError(f"Name the {self._kind} in words, not as {quote(name)}.")
        if (key := self._key(name)) not in self._known:
            raise self.unknown(name)
        return self._known[key][0]

    def unknown(self, name: str) -> ValueError:
        """Make the error for a name that is not known."""
        from difflib import get_close_matches

        near = get_close_matches(self._key(name), self._singular, n=1, cutoff=0.5)
        advice = (
            f"Did you mean '{self._singular[near[0]][1]}'?"
            if near
            else f"Choose from: {', '.join(self._choices)}."
        )
        return ValueError(f"There is no {self._kind} called {quote(name)}. {advice}")

    def read_all(self, names: NamesLike) -> list[str]:
        """Read a list of names, or one text such as ``farmer, guard and 2 charlatans``."""
        what = f"{self._kind}s"
        found: list[str] = []
        for item in [names] if isinstance(names, str) else _items(names, what):
            if not isinstance(item, str):
                raise ValueError(f"Name the {self._kind} in words, not as {quote(item)}.")
            for phrase in re.split(r"[,;+&/|\t\r\n]", plain(item, what)):
                found += self._read_phrase(phrase)
        _items(found, what)
        return found

    def _read_phrase(self, phrase: str) -> list[str]:
        """Read names that have only spaces, small words and numbers between them."""
        phrase = re.sub(r"(?<=[0-9]) ?[x×*](?![a-z0-9])", "x ", phrase)
        words = self._words(re.sub(r"(?:\bx|[×*]) ?(?=[0-9])", " x", phrase))
        found: list[str] = []
        if words in _NOTHING:
            return found
        while words:
            if words[0] in _FILLERS:
                del words[0]
                continue
            count = _count(words[0]) if len(words) > 1 else None
            key, words = self._next_name(words[1:] if count else words)
            if not count and words and re.fullmatch("x[1-9]", words[0]):
                count = int(words.pop(0)[1])
            named, name = self._known[key]
            if not count and named in self._countable and key not in self._singular:
                raise ValueError(f"Say how many you mean by {quote(key)}, as in '2 {name}'.")
            found += [named] * (count or 1)
        return found

    def _next_name(self, words: list[str]) -> tuple[str, list[str]]:
        """Split off the longest name that the words open with."""
        for length in range(_LONGEST_NAME, 0, -1):
            if (key := "".join(words[:length])) in self._known:
                return key, words[length:]
        rest = takewhile(lambda word: word not in self._known and word not in _FILLERS, words[1:])
        raise self.unknown(" ".join([words[0], *rest]))


def read_dice(dice: DiceLike) -> Dice:
    """Read dice written as ``652``, ``6-5-2``, ``6, 5, 2``, ``3×5`` (three 5s) or a list."""
    dice = native(dice)
    if isinstance(dice, int) and abs(dice) >= 10**MAX_ITEMS:
        raise ValueError(f"That is too many dice: the limit is {MAX_ITEMS}.")
    if isinstance(dice, int) and dice < 0:
        dice = [dice]
    if isinstance(dice, int | str):
        text = re.sub(
            r"(?<![0-9x×*])([1-9][0-9]?) ?[x×*] ?([0-9])(?![0-9])",
            lambda group: group[2] * int(group[1]),
            plain(str(dice), "dice").translate(_PIPS),
        )
        signs = re.findall(r"""[^\W\d_]+|[^\s,;/+&'"()\[\]\-‐–—−]""", text)
        dice = [sign for sign in signs if sign not in {"and", "e"}]
    faces = [die.strip() if isinstance(die, str) else die for die in _items(dice, "dice")]
    for face in faces:
        if not (face in map(str, FACES) if isinstance(face, str) else _is_face(face)):
            raise ValueError(
                f"A die shows 1, 2, 3, 4, 5 or 6, not {quote(face)}. Write dice like 6-5-2."
            )
    return tuple(sorted(int(str(face)) for face in faces))


def _is_face(value: object) -> bool:
    return isinstance(value, Integral) and not isinstance(value, bool) and int(value) in FACES
