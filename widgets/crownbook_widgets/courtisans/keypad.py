"""What the forms draw: the grid of what is entered, and the keys for the cell that is asked for."""

from collections.abc import Sequence
from functools import lru_cache

from crownbook_engine.core.words import NUMBERED
from crownbook_engine.courtisans.model.missions import COLOURS
from crownbook_engine.courtisans.model.pieces import ABOVE, BELOW, DOMAIN
from crownbook_engine.courtisans.model.scoring import Score
from crownbook_engine.courtisans.words.names import FAMILIES, MISSION_TEXTS, MISSION_TITLES

from ..kit.markup import Content, Html, button, spoken, states, tag
from .entry import MISSION, SEEN, Cell, Entry
from .pieces import QUEEN, column_look, column_sign, mission_look, mission_picture, signed

_LOW_KEYS = 10
_NEAR_ROWS = 5
"""How many rows round the current one a very short screen has room for."""
_COLOURS = ("white", "blue")
_SIDES = {
    ABOVE: ("Above the mat", "▲ Above"),
    BELOW: ("Below the mat", "▼ Below"),
    SEEN: ("Spies that you hold or played", "Your Spies"),
}
_DOMAINS = (("Your domain", "You"), ("The domain on your left", "Your left"))


def _row_names(entry: Entry, row: int) -> tuple[str, str]:
    """Name a row in full, and for its label."""
    if row in _SIDES:
        return _SIDES[row]
    return _DOMAINS[row - DOMAIN] if entry.midgame else (NUMBERED[row - DOMAIN],) * 2


def question(entry: Entry, cell: Cell) -> str:
    """Say what a cell asks for."""
    row, column = cell
    name = _row_names(entry, row)[0]
    if column >= MISSION:
        return f"{name}: {_COLOURS[column - MISSION]} mission"
    if column == QUEEN:
        return f"{name}: rivals’ face-down Spies"
    return f"{name}: {FAMILIES[column]}{' weight' * (row != SEEN)}"


@lru_cache(maxsize=256)
def _weight(cell: Cell, asks: str, value: int | None, *, is_current: bool) -> Html:
    row, column = cell
    return button(
        f"at:{row}:{column}",
        spoken(f"{asks}: "),
        column_sign(column),
        tag("b", "·" if value is None else str(value)),
        look=f"cou-entry.{column_look(column)}{states(blank=value is None)}",
        pressed=is_current,
    )


def _missions(entry: Entry, row: int) -> Html:
    """Draw a seat's two missions as one button, which leads to the white one first."""
    cells = [(row, MISSION + colour) for colour in range(len(COLOURS))]
    slips = (
        tag(
            f"span.{mission_look(colour[0])}{states(blank=mission is None)}",
            spoken(f"{question(entry, cell)}: "),
            "?" if mission is None else mission_picture(mission),
            tag("span", "Mission" if mission is None else MISSION_TITLES[mission]),
        )
        for cell, colour in zip(cells, COLOURS, strict=True)
        for mission in [entry.value(cell)]
    )
    return button(f"at:{row}:{MISSION}", slips, look="cou-slips", pressed=entry.cursor in cells)


def draw_grid(entry: Entry, scores: Sequence[Score]) -> Html:
    """Draw every row, with any ``scores`` beside the seats' names."""
    rows, cursor = entry.rows, entry.cursor
    here = rows.index(cursor[0]) if cursor else 0
    first = max(0, min(here - _NEAR_ROWS // 2, len(rows) - _NEAR_ROWS))
    totals = {DOMAIN + seat: signed(score.total).lstrip("+") for seat, score in enumerate(scores)}

    def draw_row(row: int) -> Html:
        cells = [(row, column) for column in entry.columns(row) if column < MISSION]
        flags = states(
            current=cursor and cursor[0] == row,
            far=row not in rows[first : first + _NEAR_ROWS],
            seen=row == SEEN,
        )
        total = tag("b", totals[row]) if row in totals else None
        return tag(
            f"div.cou-row{flags}",
            tag("span.cou-row-name", _row_names(entry, row)[1], " ", total),
            (_weight(c, question(entry, c), entry.value(c), is_current=c == cursor) for c in cells),
            _missions(entry, row) if MISSION in entry.columns(row) else None,
            data_key=f"row-{row}",
        )

    return tag(f"div.cou-rows{states(midgame=entry.midgame)}", map(draw_row, rows))


def _number_keys(entry: Entry, cell: Cell) -> Content:
    most = entry.most(cell)
    numbers = range(_LOW_KEYS, most + 1) if entry.more else range(min(most + 1, _LOW_KEYS))
    keys = (
        button(f"key:{n}", str(n), data_next=n == numbers[0], data_repeats=True) for n in numbers
    )
    switch = button("more", "0–9" if entry.more else f"{_LOW_KEYS}+", look="cb-button.is-more")
    zeros = button("zeros", "Rest 0", look="cb-button.is-last")
    return keys, switch if most >= _LOW_KEYS else None, zeros


def _mission_keys(entry: Entry, cell: Cell) -> Content:
    if entry.must_ask(cell) and entry.is_due(cell):
        asks = tag("p", f"“{MISSION_TEXTS[entry.value(cell) or 0]}” Is that so?")
        return asks, button("met:yes", "Yes", data_next=True), button("met:no", "No")
    row, colour = cell[0], cell[1] - MISSION
    keys = (
        button(
            f"mission:{m}",
            mission_picture(m),
            MISSION_TITLES[m],
            look=mission_look(m),
            data_next=m == COLOURS[colour][0],
        )
        for m in COLOURS[colour]
    )
    other = f"at:{row}:{MISSION + 1 - colour}", f"{_COLOURS[1 - colour].capitalize()} ›"
    return keys, button(*other, look="cb-button.is-last")


def draw_keys(entry: Entry, cell: Cell) -> Html:
    """Draw the keys that fill a cell."""
    return tag("div.cou-keys", (_mission_keys if cell[1] >= MISSION else _number_keys)(entry, cell))
