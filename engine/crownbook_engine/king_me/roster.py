"""The characters' names as one owner gives them, and the ways a list may spell each."""

import re
import unicodedata
from difflib import get_close_matches

from ..reading import quote
from .cast import CAST, EVERYONE, FAVOURITES, NAMES

LONGEST_NAME = 16
_FEWEST_INITIALS = 9
_NAME = re.compile(r"[^\W\d_]+(?:[ ’-][^\W\d_]+){0,2}")
_LABELS = "names?|characters?|cast|nom[ei]|personaggio?"
_SMALL_WORD = re.compile(
    rf"{_LABELS}|and|ed|the|il|la|lo|cards?|goals?|cart[ae]|obiettiv[oi]|no|nr|id|number"
    "|favou?rites?|favorit[oi]|st|nd|rd|th"
)
_TRADE_FOLLOWS = re.compile(r"[,;:(\t|]| [-–—] | (?:the|il|la|lo) | l['’]", re.IGNORECASE)
_TRADES = {character.trade.lower(): who for who, character in enumerate(CAST)}


def fold(text: str) -> str:
    """Drop letter case, accents and invisible characters."""
    if text.isascii():
        return text.lower()
    spread = unicodedata.normalize("NFKD", text.replace("º", "°")).casefold()
    return "".join(c for c in spread if unicodedata.category(c) not in {"Mn", "Cf"})


def words_of(line: str) -> list[str]:
    """List a line's words, without its numbering, punctuation, labels or a closing remark."""
    line = re.sub(r"(?<=\w)\s+(?:#|//) +[^\d\s].*", "", fold(line))
    line = re.sub(r"^\W*(?:carta |obiettivo )?n[.°] ?(?=\d)", "", line)
    return [word for word in re.findall(r"[^\W\d_]+", line) if not _SMALL_WORD.fullmatch(word)]


class Roster:
    """Thirteen names, which start as the stand-ins. ``is_given`` once a list has set any."""

    def __init__(self) -> None:
        self.names = list(NAMES)
        self.is_given = False
        self._keys = [name.lower() for name in NAMES]

    def find(self, key: str) -> int | None:
        """Find the one character with this name or trade, or whose name begins so."""
        if key in self._keys:
            return self._keys.index(key)
        begun = [who for who in EVERYONE if key and self._keys[who].startswith(key)]
        return begun[0] if len(begun) == 1 else _TRADES.get(key)

    def spells(self, word: str) -> bool:
        """Tell whether a word is a card's initials, run together."""
        key = fold(word).strip()
        if not len(key) == len(set(key)) == FAVOURITES or self.find(key) is not None:
            return False
        return all(self.find(letter) is not None for letter in key)

    def read(self, line: str) -> tuple[list[int], list[str]]:
        """List the characters that a line names, and its words that name nobody."""
        words = words_of(line)
        if len(words) == FAVOURITES + 1 and words[-2] == "e" and len(words[-1]) > 1:
            del words[-2]  # Italian for "and", where it cannot be an initial
        if self._are_initials(words):
            words = [*"".join(words)]
        found: list[int] = []
        unknown: list[str] = []
        while words:
            for length in (3, 2, 1):
                key = " ".join(words[:length])
                if (who := self.find(key)) is not None:
                    if not (key in _TRADES and found[-1:] == [who]):  # as in "Piero the Cook"
                        found.append(who)
                    break
            else:
                if len(found) == FAVOURITES and not unknown and self._is_remark(key):
                    break
                unknown.append(key)
            del words[:length]
        return found, unknown

    def nearest(self, word: str) -> str | None:
        """Find the name that a word may be a misspelling of."""
        return next(iter(get_close_matches(word.capitalize(), self.names, n=1)), None)

    def _is_remark(self, word: str) -> bool:
        return len(word) > 1 and self.nearest(word) is None

    def _are_initials(self, words: list[str]) -> bool:
        """Tell whether words are initials without separators, allowing for one slip."""
        if any(len(word) > 3 and self.find(word) is not None for word in words):
            return False
        letters = "".join(words)
        strays = sum(self.find(letter) is None for letter in letters)
        if len(words) == 1:
            return abs(len(letters) - FAVOURITES) <= 1 and strays <= 1
        in_groups = len(words) <= 3 and len(letters) == FAVOURITES and not strays
        return in_groups or sum(map(self.spells, words)) > len(words) / 2

    def take_renaming(self, line: str) -> bool:
        """Follow a line such as ``B = Bianca`` or ``Beatrice -> Bianca``, if it is one."""
        pair = re.fullmatch(r"\W*([^\W\d_]+)\s*(?:=>?|->|→)([^=,;]+)", line)
        if not pair or (who := Roster().find(fold(pair[1]))) is None:
            return False
        self._set([*self.names[:who], _tidy(_without_trade(pair[2])), *self.names[who + 1 :]])
        return True

    def take_all(self, names: list[str]) -> None:
        """Take thirteen names. Each replaces the stand-in with its initial, where there is one."""
        if len(names) != len(CAST):
            raise ValueError(f"there are {len(CAST)} characters, and this names {len(names)}.")
        known = (self.find(fold(name)) if len(name) == 1 else None for name in names)
        left = [_tidy(n) if w is None else self.names[w] for n, w in zip(names, known, strict=True)]
        places: dict[int, str] = {}
        for length in (LONGEST_NAME, 1, 0):
            for who in [who for who in EVERYONE if who not in places]:
                alike = (n for n in left if fold(n)[:length] == fold(NAMES[who])[:length])
                if name := next(alike, None):
                    places[who] = name
                    left.remove(name)
        self._set([places[who] for who in EVERYONE])

    def _set(self, names: list[str]) -> None:
        keys = [" ".join(words_of(name)) for name in names]
        for name, key in zip(names, keys, strict=True):
            if not key or keys.count(key) > 1:
                cause = "two characters are called" if key else "a character cannot be called"
                raise ValueError(f"{cause} {quote(name)}.")
        self.names, self._keys, self.is_given = names, keys, True


def _without_trade(cell: str) -> str:
    return _TRADE_FOLLOWS.split(cell.strip())[0].strip(" \"'“”")


def _tidy(name: str) -> str:
    """Write a name as it will be shown, or say why it cannot be."""
    name = " ".join(unicodedata.normalize("NFKC", name).replace("'", "’").split()).strip('"’“”. ')
    if not _NAME.fullmatch(name) or len(name) > LONGEST_NAME:
        raise ValueError(f"a name is up to {LONGEST_NAME} letters, so {quote(name)} cannot be one.")
    return name.title() if name in {name.lower(), name.upper()} else name


def lone_name(line: str) -> str:
    """Read a line that has one name, perhaps with a number or initial before and a trade after."""
    name = _without_trade(re.sub(r"^[\W\d_]*(?:[^\W\d_]\W+(?=\w\w))?", "", line))
    alone = len(words_of(name)) in {1, 2} and len(words_of(line)) < FAVOURITES - 1
    return name if alone and len(name) > 1 and not Roster().spells(name.replace(" ", "")) else ""


def split_names(line: str) -> list[str]:
    """Split a line that lists the cast: under a label such as ``Names:``, or all thirteen."""
    body = re.sub(rf"^\W*(?:{_LABELS})\b\W*", "", line, flags=re.IGNORECASE)
    cells = re.split(r"[,;|/\t]| and | & ", body)
    if len(cells) < FAVOURITES:
        cells = body.replace(",", " ").split()
    names = [_without_trade(cell) for cell in cells if words_of(cell)]
    if len(usual := [name for name in names if name.title() in NAMES]) == len(CAST):
        names = usual  # any other cells are the headings of further columns
    keys = {" ".join(words_of(name)) for name in names}
    if body != line and len(keys) > FAVOURITES + 1:
        return names
    initials = {key[:1] for key in keys}
    is_cast = len(names) == len(keys) == len(CAST) and len(initials) >= _FEWEST_INITIALS
    return names if is_cast and not any(map(Roster().spells, names)) else []
