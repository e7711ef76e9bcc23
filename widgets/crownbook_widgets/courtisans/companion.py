"""For a real table: the end-of-game scorer, and the Spies' odds in a game still being played."""

from pathlib import Path

from crownbook_engine.analysis.probability import Mean
from crownbook_engine.core.words import NUMBERED, listed, plural
from crownbook_engine.courtisans.model.missions import COLOURS
from crownbook_engine.courtisans.model.pieces import ABOVE, BELOW, DOMAIN, SIX, SPY, TURNS_EACH
from crownbook_engine.courtisans.model.scoring import leaders
from crownbook_engine.courtisans.words.names import FAMILIES, MISSION_TEXTS, MISSION_TITLES, STATUS

from ..companion.form import EntryForm
from ..kit.markup import Content, Html, button, choice, notice, spoken, states, tag
from .drawing import QUEEN
from .entry import MISSION, SEEN, Cell, Entry
from .odds import exact_odds
from .pieces import STYLE, badge, emblem, mission_look, mission_picture, seal
from .sheet import score_sheet

_LOW_KEYS = 10
_COLOURS = ("white", "blue")
_SIDES = {ABOVE: "Above the mat", BELOW: "Below the mat", SEEN: "Spies that you hold or played"}
_STYLE = Path(__file__).with_name("scorer.css")


class Counter(EntryForm[Entry]):
    """A grid with a keypad that stays in sight, and moves on by itself after each key."""

    verdict = problem = ""
    answers: Content = None

    def judge(self) -> tuple[str, Content]:
        """Give the result in words and in full, or raise a ``ValueError`` that says why not."""
        raise NotImplementedError

    def settings(self) -> Content:
        """Draw any choices that come before the grid."""
        return None

    def entered(self) -> None:
        try:
            (self.verdict, self.answers), self.problem = self.judge(), ""
        except ValueError as problem:
            self.verdict, self.answers, self.problem = "", None, str(problem)
        cursor = self.entry.cursor
        self.announcement = self.problem or (self._question(cursor) if cursor else self.verdict)

    def _row_name(self, row: int) -> str:
        if self.entry.midgame and row not in _SIDES:
            return "Your domain" if row == DOMAIN else "The domain on your left"
        return _SIDES.get(row) or NUMBERED[row - DOMAIN]

    def _question(self, cell: Cell) -> str:
        row, column = cell
        if column >= MISSION:
            return f"{self._row_name(row)}: {_COLOURS[column - MISSION]} mission"
        if column == QUEEN:
            return f"{self._row_name(row)}: rivals’ face-down Spies"
        return f"{self._row_name(row)}: {FAMILIES[column]}{' weight' * (row != SEEN)}"

    def _cell(self, cell: Cell) -> Html:
        entry, (row, column) = self.entry, cell
        value = entry.value(cell)
        content: Content
        if column >= MISSION:
            look = mission_look(COLOURS[column - MISSION][0])
            content = "Mission?" if value is None else MISSION_TITLES[value]
        else:
            look = f"cou-entry.{'is-back' if column == QUEEN else f'is-family-{column}'}"
            face = "·" if value is None else str(value)
            content = badge(SPY) if column == QUEEN else emblem(column), tag("b", face)
        return button(
            f"at:{row}:{column}",
            spoken(f"{self._question(cell)}: "),
            content,
            look=f"{look}{states(blank=value is None)}",
            pressed=cell == entry.cursor,
        )

    def _row(self, row: int) -> Html:
        columns = self.entry.columns(row)
        weights = (self._cell((row, column)) for column in columns if column < MISSION)
        missions = (self._cell((row, column)) for column in columns if column >= MISSION)
        head = tag("div.cou-row-head", tag("b", self._row_name(row)), missions)
        return tag("div.cou-row", head, tag("div.cou-entries", weights), data_key=f"row-{row}")

    def _number_keys(self, cell: Cell) -> Content:
        most = self.entry.most(cell)
        numbers = range(_LOW_KEYS, most + 1) if self.entry.more else range(min(most + 1, _LOW_KEYS))
        switch = button("more", "0–9" if self.entry.more else f"{_LOW_KEYS}+")
        keys = (
            button(f"key:{n}", str(n), data_next=n == numbers[0], data_repeats=True)
            for n in numbers
        )
        zeros = button("zeros", "Rest 0")
        return tag("div.cou-keys", keys, switch if most >= _LOW_KEYS else None, zeros)

    def _mission_keys(self, cell: Cell) -> Content:
        entry = self.entry
        if entry.must_ask(cell) and entry.is_due(cell):
            text = MISSION_TEXTS[entry.value(cell) or 0]
            yes, no = button("met:yes", "Yes", data_next=True), button("met:no", "No")
            return tag("div.cb-row", tag("span", f"“{text}” Is that so?"), yes, no)
        missions = COLOURS[cell[1] - MISSION]
        keys = (
            button(
                f"mission:{m}",
                mission_picture(m),
                MISSION_TITLES[m],
                look=mission_look(m),
                data_next=m == missions[0],
            )
            for m in missions
        )
        return tag("div.cou-mission-keys", keys)

    def _dock(self) -> Html:
        cell = self.entry.cursor
        asking: Content = None if self.problem else notice("good", tag("b", self.verdict))
        if cell:
            picture = seal(cell[1]) if cell[1] in SIX else None
            keys = self._mission_keys(cell) if cell[1] >= MISSION else self._number_keys(cell)
            question = tag("span.cou-question", picture, tag("b", self._question(cell)))
            asking = tag("div.cb-heading", question, self.draw_undo()), keys
        return tag("div.cou-dock", notice("bad", self.problem) if self.problem else None, asking)

    def draw_entry(self) -> Content:
        entry = self.entry
        tools = tag(
            "div.cb-row", button("clear", "Clear all"), None if entry.cursor else self.draw_undo()
        )
        grid = tag("div.cb-felt", map(self._row, entry.rows))
        entering = tag("div.cou-entering", self.settings(), grid, self._dock())
        return tag("div.cb-companion", entering, tag("div", self.answers, tools))


class Scorer(Counter):
    """Scores a finished game, for two to five players."""

    def __init__(self) -> None:
        super().__init__(STYLE, Entry(), "courtisans-scorer", _STYLE)

    def settings(self) -> Content:
        entry = self.entry
        return tag(
            "div.cb-row.cou-settings",
            choice("Players", "players", ((n, str(n)) for n in TURNS_EACH), entry.players),
            button(
                "nobles",
                "Nobles count double in missions",
                look="cb-chip.is-switch",
                pressed=entry.double_nobles,
            ),
        )

    def judge(self) -> tuple[str, Content]:
        entry = self.entry
        tally, scores = entry.tally(), entry.scores()
        best = leaders(score.total for score in scores)
        numbers = listed([str(seat + 1) for seat in best])
        who = f"Players {numbers} share the win" if best[1:] else NUMBERED.does(best[0], "wins")
        verdict = f"{who}, with {plural(scores[best[0]].total, 'point')}."
        statuses = (
            tag("li", tag("b", f"{status.capitalize()}: "), ", ".join(families) or "none")
            for sign, status in STATUS.items()
            for families in [[FAMILIES[f] for f in SIX if tally.status(f) == sign]]
        )
        finished = not any(map(entry.is_due, entry.cells))
        return verdict if finished else "", tag(
            "section.cb-panel",
            tag("div.cb-heading", tag("b", "The final score" if finished else "The score so far")),
            tag("ul.cou-statuses", statuses),
            score_sheet(tally, scores, NUMBERED, final=finished),
        )


class SpyOdds(Counter):
    """Gives one player's exact odds in a game that is still being played."""

    def __init__(self) -> None:
        super().__init__(STYLE, Entry(midgame=True), "courtisans-spies", _STYLE)

    def judge(self) -> tuple[str, Content]:
        sight = self.entry.sight()
        average = Mean(sight.score().mean).short()
        verdict = f"If the game ended now, you would score {average} on average."
        return verdict, exact_odds(sight).draw()
