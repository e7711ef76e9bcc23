"""Reads an owner's list of the real goal cards and names, as people write or paste it."""

import re
from collections import Counter
from typing import NamedTuple

from .model.pieces import CARDS, EVERYONE, FAVOURITES, STAND_IN, Card, Deck, favourites
from .roster import Roster, fold, lone_name, split_names, words_of
from .words.names import CAST, NAMES

MAX_LIST = 10_000
_MOST_PROBLEMS = 5
_TICKS = {"x", "1", "1.0", "y", "yes", "si", "true", "v", "*", "✓", "✔"}
_BLANKS = {"", "0", "0.0", "-", "no", "false"}


class Box(NamedTuple):
    """What is printed in a copy of the game: the characters' names, and the goal cards."""

    names: tuple[str, ...] = NAMES
    deck: Deck = STAND_IN

    def to_list(self) -> str:
        """Write the list that ``read_box`` reads back."""
        cards = (", ".join(self.names[who] for who in favourites(card)) for card in self.deck)
        numbered = (f"{number}. {card}" for number, card in enumerate(cards, 1))
        return "\n".join([f"Names: {', '.join(self.names)}", *numbered])


class _Line(NamedTuple):
    number: int
    text: str


def read_box(text: str) -> Box:
    """Read 26 goal cards, the 13 names, or both. What is not given stays a stand-in.

    Raises:
        ValueError: with the line and cause of each wrong card, one a line.
    """
    if len(text) > MAX_LIST:
        raise ValueError(f"That list is too long: the limit is {MAX_LIST:,} characters.")
    rows = enumerate(text.replace("\ufeff", "").replace("\r\r\n", "\n").splitlines(), 1)
    roster = Roster()
    lines = _take_names([_Line(*row) for row in rows], roster)
    _learn_names(lines, roster)
    deck = _read_cards(_join_columns(lines, roster), roster)
    if not deck and not roster.is_given:
        raise ValueError(
            "There is no goal card here. Write one card a line, as six names or six initials."
        )
    return Box(tuple(roster.names), deck or STAND_IN)


def _take_names(lines: list[_Line], roster: Roster) -> list[_Line]:
    """Give the roster any list of names, and return the other lines."""
    rest: list[_Line] = []
    while lines:
        line, *lines = lines
        try:
            if roster.take_renaming(line.text):
                continue
            if names := split_names(line.text):
                roster.take_all(names)
                rest += _spell_ticks(line, lines, roster)
            elif not roster.is_given and (names := _column_of_names([line, *lines])):
                roster.take_all(names)
                del lines[: len(CAST) - 1]
            elif not roster.take_loose_renaming(line.text):
                rest.append(line)
        except ValueError as problem:
            raise ValueError(f"Line {line.number}: {problem}") from None
    return rest


def _column_of_names(lines: list[_Line]) -> list[str]:
    """Read thirteen different names, one a line, unless a fourteenth follows."""
    names = []
    for line in lines[: len(CAST) + 1]:
        if not (name := lone_name(line.text)):
            break
        names.append(name)
    return names if len(names) == len(set(names)) == len(CAST) else []


def _spell_ticks(head: _Line, lines: list[_Line], roster: Roster) -> list[_Line]:
    """Take the rows of a spreadsheet that ticks favourites under ``head``, as lists of names."""
    mark = max("\t;,|", key=head.text.count)
    columns = [roster.find(" ".join(words_of(cell))) for cell in head.text.split(mark)]
    spelt = []
    while lines and (mark in lines[0].text or not lines[0].text.strip()):
        cells = zip(columns, lines[0].text.split(mark), strict=False)
        marks = {who: fold(cell).strip(" \"'") for who, cell in cells if who is not None}
        if not set(marks.values()) <= _TICKS | _BLANKS:
            break
        ticked = (roster.names[who] for who, cell in marks.items() if cell in _TICKS)
        spelt.append(_Line(lines.pop(0).number, ", ".join(ticked)))
    return spelt


def _learn_names(lines: list[_Line], roster: Roster) -> None:
    """Adopt names that the cards use again and again in place of stand-ins that they never use."""
    cards = [words for line in lines if len(words := words_of(line.text)) == FAVOURITES]
    counts = Counter(word for words in cards for word in set(words))
    known = {word: roster.find(word) for word in counts}
    unused = [who for who in EVERYONE if who not in known.values()]
    fresh = [word for word, n in counts.items() if n > 2 and len(word) > 1 and known[word] is None]
    if fresh and len(fresh) == len(unused) and not roster.is_given:
        written = {fold(w): w for line in lines for w in re.findall(r"[^\W\d_]+", line.text)}
        kept = [name for who, name in enumerate(roster.names) if who not in unused]
        try:
            roster.take_all([*kept, *(written.get(word, word) for word in sorted(fresh))])
        except ValueError as problem:
            raise ValueError(f"In these cards, {problem}") from None


def _join_columns(lines: list[_Line], roster: Roster) -> list[_Line]:
    """Join the lines of a card that is written downwards, one name a line."""
    joined: list[_Line] = []
    was_single = False
    for line in lines:
        found, unknown = roster.read(line.text)
        single = len(found) == 1 and not unknown
        if single and was_single:
            joined[-1] = _Line(joined[-1].number, f"{joined[-1].text}, {line.text}")
        elif found or unknown:
            joined.append(line)
        was_single = single
    return joined


def _read_cards(lines: list[_Line], roster: Roster) -> Deck:
    """Read every line. One that looks like no card is a heading, unless cards are missing."""
    cards: dict[Card, int] = {}
    problems: dict[int, str] = {}
    skipped: dict[int, str] = {}
    for number, text in lines:
        found, unknown = roster.read(text)
        if problem := _fault(found, unknown, roster):
            is_card = len(set(found)) >= FAVOURITES / 2 and len(found) > len(unknown)
            (problems if is_card else skipped)[number] = problem
            continue
        for at in range(0, len(found), FAVOURITES):
            card = sum(1 << who for who in found[at : at + FAVOURITES])
            if card in cards:
                problems[number] = f"this card is already on line {cards[card]}."
            cards.setdefault(card, number)
    if cards and len(cards) + len(problems) < CARDS:
        first, last = min(cards.values()), max(cards.values())
        problems |= {number: why for number, why in skipped.items() if first < number < last}
    if problems:
        told = [f"Line {number}: {problems[number]}" for number in sorted(problems)]
        more = [f"And {len(told) - _MOST_PROBLEMS} more."] * (len(told) > _MOST_PROBLEMS)
        raise ValueError("\n".join(told[:_MOST_PROBLEMS] + more))
    if len(cards) != CARDS and (cards or len(skipped) > 2):
        unread = [f"Line {n} was not read as a card: {why}" for n, why in skipped.items()]
        count = f"The box has {CARDS} goal cards, and this list has {len(cards)}."
        raise ValueError("\n".join([count, *unread[:_MOST_PROBLEMS] * (len(cards) < CARDS)]))
    return tuple(cards)


def _fault(found: list[int], unknown: list[str], roster: Roster) -> str:
    """Say what keeps a line from being one or more whole cards, if anything does."""
    if unknown:
        return roster.unknown(unknown[0])
    if len(found) % FAVOURITES:
        return f"a goal card names {FAVOURITES} characters, and this names {len(found)}."
    for at in range(0, len(found), FAVOURITES):
        who, times = Counter(found[at : at + FAVOURITES]).most_common(1)[0]
        if times > 1:
            return f"{roster.names[who]} is on this card twice."
    return ""
