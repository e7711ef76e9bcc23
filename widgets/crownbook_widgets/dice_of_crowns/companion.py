"""For a real table of two to six: tap in the dice and tokens, and get every move ranked."""

from functools import cached_property, partial

from crownbook_engine.core.words import Names, plural
from crownbook_engine.dice_of_crowns.analysis.adviser import rank_moves

from ..companion.advice import AdvicePanel, verdict
from ..companion.form import EntryForm, Screenful
from ..kit.frame import Panel
from ..kit.markup import Content, Html, button, choice, tag
from ..play.coach import ranking
from .entry import OPTIONS, Entry
from .keypad import counter, entered, keys
from .odds import live_odds
from .pieces import STYLE

_NAMES = Names(you=0)
_BEST_SHOWN = 4
_HOW = "Above, tap to count tokens and held dice. Below, your hand after any scrolls came back."


class CrownsCompanion(EntryForm[Entry]):
    """Advice for the hand of the reader, who sits in the first seat."""

    def __init__(self) -> None:
        super().__init__(STYLE, Entry(), "dice_of_crowns-table")

    @cached_property
    def panel(self) -> AdvicePanel:
        """The advice on what is entered."""
        odds, tell = partial(live_odds, names=_NAMES), partial(verdict, names=_NAMES)
        return AdvicePanel(self, rank_moves, odds, tell)

    def entered(self) -> None:
        if missing := self.entry.missing_dice():
            words = f"Tap in {plural(missing, 'more die', 'more dice')}."
            self.panel.show("hint", words)
            self.announcement = words if len(self.entries) > 1 else ""
        else:
            self.panel.consult(self.entry.position)

    def _draw_seat(self, seat: int) -> Html:
        entry, name = self.entry, _NAMES[seat]
        counters = (
            counter(f"count:{kind}:{seat}", kind, entry.count(kind, seat), name)
            if seat or kind not in {"Crowns", "Daggers"}
            else tag("span")
            for kind in entry.limits()
        )
        return tag(f"div.doc-seat-entry.is-seat-{seat}", tag("b", name), counters)

    def _draw_fresh(self) -> Content:
        """Draw the count of the hand's scrolls that are still to be passed."""
        entry, scrolls = self.entry, self.entry.hand.scrolls
        if entry.players == 2:
            return None
        fresh = min(entry.fresh, scrolls)
        return button(
            f"fresh:{(fresh + 1) % (scrolls + 1)}",
            tag("small", "Scrolls still to pass"),
            f" {fresh}",
            able=bool(scrolls),
            data_repeats=True,
            data_key="fresh",
        )

    def _draw_set_up(self) -> Content:
        entry = self.entry
        switches = (
            button(f"option:{key}", label, look="cb-chip.is-switch", pressed=key in entry.options)
            for key, label in OPTIONS.items()
        )
        return (
            choice("Players", "players", ((n, str(n)) for n in range(2, 7)), entry.players),
            tag("span.cb-label", "Options"),
            tag("div.cb-row", switches),
        )

    def _draw_ranking(self) -> Content:
        advice = self.panel.advice
        return ranking(advice, _NAMES) if advice else "Tap in a whole hand to rank its moves."

    def _draw_best(self) -> Content:
        """Draw the first few moves, of which the board shows as many as it has room for."""
        if not (advice := self.panel.advice):
            return tag("p", _HOW)
        return [
            tag("p", tag("span", option.words(_NAMES)), tag("b", advice.figure(option.value)))
            for option in advice.choices()[:_BEST_SHOWN]
        ]

    def draw_entry(self) -> Screenful:
        entry = self.entry
        seats = map(self._draw_seat, range(entry.players))
        resets = button("clear", "New hand"), button("release", "None held")
        board = tag(
            "div.doc-form",
            tag("div.doc-counts.cb-actions", seats, style=f"--n:{entry.players}"),
            tag("div.doc-best", self._draw_best()),
            tag(
                "div.doc-middle",
                entered(entry.hand, entry.hand.size + entry.missing_dice()),
                role="group",
                aria_label="Your hand, after any scrolls came back",
            ),
            tag("div.cb-actions.doc-actions", keys()),
            tag("div.cb-actions.doc-actions.is-minor", resets, self._draw_fresh()),
        )
        panels = {
            "setup": Panel("Players and options", self._draw_set_up),
            "moves": Panel("Every move", self._draw_ranking),
        }
        tools = (
            self.frame.tool("setup", "Players", "more"),
            self.frame.tool("moves", "Moves", "log"),
        )
        strip = self.panel.odds.draw_strip("The odds appear once all seven dice are in.")
        return self.panel.lay_out(board, panels, tools)._replace(strip=strip)
