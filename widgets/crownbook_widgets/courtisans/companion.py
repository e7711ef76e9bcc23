"""For a real table: the end-of-game scorer, and the Spies' odds in a game still being played."""

from collections.abc import Generator, Sequence
from pathlib import Path

from crownbook_engine.analysis.probability import Mean
from crownbook_engine.core.words import NUMBERED, listed, plural
from crownbook_engine.courtisans.analysis.odds import Sight
from crownbook_engine.courtisans.model.pieces import SIX, TURNS_EACH
from crownbook_engine.courtisans.model.scoring import Score, leaders
from crownbook_engine.courtisans.words.names import FAMILIES, STATUS

from ..charts.odds_panel import LiveOdds, OddsPanel
from ..companion.form import EntryForm, Screenful
from ..kit.frame import Panel, message, tool
from ..kit.markup import Content, Html, button, choice, notice, tag
from .entry import Entry
from .keypad import draw_grid, draw_keys, question
from .odds import exact_odds
from .pieces import STYLE, seal
from .sheet import score_sheet, standings

_STYLE = Path(__file__).with_name("scorer.css")
_CLEAR = tool("clear", "Clear all", "again")


class Counter(EntryForm[Entry]):
    """A grid over a keypad, which moves on by itself after each key."""

    verdict = problem = ""

    def judge(self) -> None:
        """Work the result out, or raise a ``ValueError`` that says why there is none."""
        raise NotImplementedError

    def entered(self) -> None:
        self.verdict = self.problem = ""
        try:
            self.judge()
        except ValueError as problem:
            self.problem = str(problem)
        self._announce()

    def _announce(self) -> None:
        cursor = self.entry.cursor
        self.announcement = self.problem or (
            question(self.entry, cursor) if cursor else self.verdict
        )

    def _lay_out(
        self, above: Content, finished: Content, scores: Sequence[Score] = ()
    ) -> Screenful:
        """Draw the grid with anything ``above`` it, and the keys until it is ``finished``."""
        entry, cell = self.entry, self.entry.cursor
        prompt: Content = tag("b", self.verdict)
        if cell:
            prompt = seal(cell[1]) if cell[1] in SIX else None, " ", tag("b", question(entry, cell))
        dock = tag("div.cou-dock", draw_keys(entry, cell) if cell else finished)
        over = message(notice("bad", self.problem)) if self.problem else None
        return Screenful(
            prompt, tag("div.cou-form", above, draw_grid(entry, scores), dock), over=over
        )


class Scorer(Counter):
    """Scores a finished game, for two to five players."""

    def __init__(self) -> None:
        self._scores: list[Score] = []
        super().__init__(STYLE, Entry(), "courtisans-scorer", _STYLE)

    def judge(self) -> None:
        self._scores = []
        self._scores = scores = self.entry.scores()
        if not any(map(self.entry.is_due, self.entry.cells)):
            best = leaders(score.total for score in scores)
            numbers = listed([str(seat + 1) for seat in best])
            who = f"Players {numbers} share the win" if best[1:] else NUMBERED.does(best[0], "wins")
            self.verdict = f"{who}, with {plural(scores[best[0]].total, 'point')}."

    def _players(self) -> Html:
        return choice("Players", "players", ((n, str(n)) for n in TURNS_EACH), self.entry.players)

    def _settings(self) -> Content:
        words, is_on = "Nobles count double in missions", self.entry.double_nobles
        return self._players(), button("nobles", words, look="cb-chip.is-switch", pressed=is_on)

    def _score(self) -> Content:
        if self.problem:
            return tag("p.cb-small", "There is no score until the entry is put right.")
        tally = self.entry.tally()
        statuses = (
            tag("li", tag("b", f"{status.capitalize()}: "), ", ".join(families) or "none")
            for sign, status in STATUS.items()
            for families in [[FAMILIES[f] for f in SIX if tally.status(f) == sign]]
        )
        sheet = score_sheet(tally, self._scores, NUMBERED, final=bool(self.verdict))
        return tag("ul.cou-statuses", statuses), sheet

    def draw_entry(self) -> Screenful:
        title = "The final score" if self.verdict else "The score so far"
        totals = standings(self._scores, NUMBERED) if self.verdict else None
        return self._lay_out(self._players(), totals, self._scores)._replace(
            panels={
                "score": Panel(title, self._score, docked=True),
                "settings": Panel("Settings", self._settings),
            },
            tools=(
                _CLEAR,
                self.frame.tool("score", "Score", "chart", ".is-docked"),
                self.frame.tool("settings", "Settings", "more"),
            ),
        )


class SpyOdds(Counter):
    """Gives one player's exact odds in a game that is still being played."""

    def __init__(self) -> None:
        self.odds = LiveOdds()
        super().__init__(STYLE, Entry(midgame=True), "courtisans-spies", _STYLE)
        self.settle()

    def judge(self) -> None:
        self.jobs.stop_all()
        try:
            sight = self.entry.sight()
        except ValueError:
            self.odds.clear()
            raise
        self.odds.expire()
        self.jobs.start("odds", lambda: self.odds.follow(self._find_odds(sight), self.changed))

    def _find_odds(self, sight: Sight) -> Generator[OddsPanel | None, None, None]:
        score = yield from sight.scoring()
        average = Mean(score.mean).short()
        self.verdict = f"If the game ended now, you would score {average} on average."
        self._announce()
        yield exact_odds(sight, score)

    def draw_entry(self) -> Screenful:
        done = tag("p", "All is entered. Touch a cell to change it.")
        return self._lay_out(None, done)._replace(
            strip=self.odds.draw_strip("There are no odds until the entry is put right."),
            panels={"odds": self.odds.sheet},
            tools=_CLEAR,
        )
