"""The characters' names as one owner gives them, and the ways a list may spell each."""

import re
import unicodedata
from difflib import get_close_matches

from ..core.reading import quote
from .model.pieces import EVERYONE, FAVOURITES
from .words.names import CAST, NAMES, OTHER_TRADES

LONGEST_NAME = 16
_FEWEST_INITIALS = 9
_NAME = re.compile(r"[^\W\d_]+(?:[ ’-][^\W\d_]+){0,2}")
_LABELS = "names?|characters?|cast|nom[ei]|personaggio?"
_SMALL_WORD = re.compile(
    rf"{_LABELS}|and|ed|the|il|la|lo|cards?|goals?|cart[ae]|obiettiv[oi]|no|nr|id|number"
    "|favou?rites?|favorit[oi]|st|nd|rd|th"
)
_TRADE_FOLLOWS = re.compile(r"[,;:(\t|]| [-–—] | (?:the|il|la|lo) | l['’]", re.IGNORECASE)
_WORD = r"\b[^\W\d_]+\b"
_BECOMES = re.compile(rf"({_WORD})[\"'’”.*]*\s*(?:=+>?|[-–—]+>|[→⇒⟶➔➜])")
_ARTICLE = re.compile(r"\s*(?:(?:the|il|la|lo) |l['’])", re.IGNORECASE)
_LOOSELY = re.compile(
    rf"({_WORD})(?:[\"']?\s*:|\s+(?:[-–—]|is(?: called)?|becomes)\s)", re.IGNORECASE
)
_TRADES = {character.trade.lower(): who for who, character in enumerate(CAST)}
_TRADES |= {trade.lower(): NAMES.index(name) for trade, name in OTHER_TRADES.items()}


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
    line = re.sub(r"\de[-+]?\d", "", line)  # a spreadsheet's 1.0E+01 does not name Ernesto
    return [word for word in re.findall(r"[^\W\d_]+", line) if not _SMALL_WORD.fullmatch(word)]


class Roster:
    """Thirteen names, which start as the book's. ``is_given`` once a list has set any."""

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

    def could_mean(self, word: str) -> bool:
        """Tell whether a word is an initial, or a character's name with at most a slip."""
        near = get_close_matches(word.capitalize(), self.names, cutoff=0.8)
        return (
            (len(word) == 1 and word.isalpha()) or bool(near) or self.find(fold(word)) is not None
        )

    def unknown(self, word: str) -> str:
        """Say that a word names no one character, and what might."""
        if len(alike := [name for name in self.names if fold(name).startswith(word)]) > 1:
            return f"{quote(word)} could be {' or '.join(alike)}. Write the name out."
        near = self.nearest(word)
        advice = f"Did you mean {near}?" if near else f"Choose from {', '.join(self.names)}."
        return f"no character is called {quote(word.capitalize())}. {advice}"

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
        """Follow a line such as ``B = Bianca, Clemente -> Carlo``, if it is one."""
        usual, (opening, pairs) = Roster(), _pairs(line, _BECOMES)
        is_meant = any(usual.could_mean(old) or usual.could_mean(new) for old, new in pairs)
        if not is_meant or _is_card(opening):
            return False
        if any(usual.find(word) is not None for word in words_of(opening)):
            raise ValueError(f"write each new name as in 'B = Bianca', not as {quote(opening)}.")
        given: dict[int, str] = {}
        for old, new in pairs:
            if not usual.could_mean(old) and usual.could_mean(new):
                raise ValueError(f"put the book’s name first, as in {quote(f'{new} = {old}')}.")
            if (who := usual.find(fold(old))) is None:
                raise ValueError(usual.unknown(fold(old)))
            if given.setdefault(who, name := _tidy(new)) != name:
                raise ValueError(f"{NAMES[who]} is given two names.")
        self._set([given.get(who, name) for who, name in enumerate(self.names)])
        return True

    def take_loose_renaming(self, line: str) -> bool:
        """Follow a line such as ``B: Bianca``, if each new name keeps the old one's initial."""
        usual, (_, pairs) = Roster(), _pairs(line, _LOOSELY)
        return all(
            usual.find(fold(old)) is not None
            and fold(old)[0] == fold(new)[:1]
            and _NAME.fullmatch(new)
            and all(self.find(word) is None for word in words_of(new))
            for old, new in pairs
        ) and self.take_renaming("; ".join(f"{old} = {new}" for old, new in pairs))

    def take_all(self, names: list[str]) -> None:
        """Take thirteen names. Each replaces the usual one with its initial, if there is one."""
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


def _pairs(line: str, sign: re.Pattern[str]) -> tuple[str, list[tuple[str, str]]]:
    """Split a line into its opening, and each sign's word before and name after."""
    opening, *parts = sign.split(unicodedata.normalize("NFKC", line))
    pairs = []
    for old, after in zip(parts[::2], parts[1::2], strict=True):
        cell = re.sub(r"(?:\s(?:and|ed?|\d\d?)\b|\W){0,12}$", "", after)
        more = re.split(r"[,;|\t]", cell.partition("(")[0], maxsplit=1)[1:]
        # Anything but a trade stays in the name, which is then refused.
        is_trade = not more or " ".join(words_of(more[0])) in _TRADES or _ARTICLE.match(more[0])
        if words_of(old) and not _is_card(cell):
            pairs.append((old, _without_trade(cell) if is_trade else cell.strip()))
    return opening, pairs


def _is_card(text: str) -> bool:
    usual = Roster()
    named = sum(usual.find(word) is not None for word in words_of(text))
    return named > FAVOURITES // 2 or usual.spells(text)


def _without_trade(cell: str) -> str:
    return _TRADE_FOLLOWS.split(cell.strip())[0].strip(" \"'“”")


def _tidy(name: str) -> str:
    """Write a name as it will be shown, or say why it cannot be."""
    name = " ".join(unicodedata.normalize("NFKC", name).replace("'", "’").split()).strip('"’“”. ')
    if not _NAME.fullmatch(name) or not 1 < len(name) <= LONGEST_NAME:
        raise ValueError(f"a name has 2 to {LONGEST_NAME} letters, so {quote(name)} cannot be one.")
    return name.title() if name in {name.lower(), name.upper()} else name


def lone_name(line: str) -> str:
    """Read a line that has one name, perhaps with a number or initial before and a trade after."""
    name = _without_trade(re.sub(r"^[\W\d_]*(?:[^\W\d_]\W+(?=\w\w))?", "", line))
    alone = len(words_of(name)) in {1, 2} and len(words_of(line)) < FAVOURITES - 1
    return name if alone and len(name) > 1 and not Roster().spells("".join(words_of(name))) else ""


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
