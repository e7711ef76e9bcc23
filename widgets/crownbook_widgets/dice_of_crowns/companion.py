"""For a real table of two to six: tap in the dice and tokens, and get every move ranked."""

from collections.abc import Generator
from dataclasses import replace
from functools import cached_property, partial

from crownbook_engine.core.words import Names, plural
from crownbook_engine.dice_of_crowns.analysis.adviser import rank_moves
from crownbook_engine.dice_of_crowns.model.state import CrownsState

from ..charts.odds_panel import OddsPanel
from ..companion.advice import AdvicePanel, verdict
from ..companion.form import EntryForm, Screenful
from ..kit.actions import split
from ..kit.frame import Panel
from ..kit.markup import Content, Html, button, choice, tag
from ..play.coach import ranking
from .box import TableBox
from .editions import edition_of
from .entry import OPTIONS, Entry
from .keypad import counter, entered, keys
from .odds import live_odds
from .pieces import STYLE

_NAMES = Names(you=0)
_BEST_SHOWN = 4
_HOW = "Above, tap to count tokens and held dice. Below, your hand after any scrolls came back."
_OTHER_RULE = "option:dagger_passing"


def _odds(state: CrownsState) -> Generator[OddsPanel | None, None, None]:
    """Work out the odds, and say which rules they are for."""
    label = edition_of(state.options.dagger_passing).label
    for panel in live_odds(state, _NAMES):
        yield panel and replace(panel, caption=f"{label}. {panel.caption}")


class CrownsCompanion(EntryForm[Entry]):
    """Advice for the hand of the reader, who sits in the first seat.

    A blank form follows the reader's box. The first tap writes its dagger rule into the entry, so
    that a save or a link always opens as what it was.
    """

    def __init__(self) -> None:
        super().__init__(STYLE, Entry(), "dice_of_crowns-table")

    @cached_property
    def panel(self) -> AdvicePanel:
        """The advice on what is entered."""
        return AdvicePanel(self, rank_moves, _odds, partial(verdict, names=_NAMES))

    @cached_property
    def box(self) -> TableBox:
        """The reader's choice of edition."""
        return TableBox(self, self._adopt_box)

    def _pin_box(self) -> None:
        entered = edition_of(self.entry.rules.dagger_passing).key
        self.box.pin(entered if len(self.entries) > 1 else "")

    def _adopt_box(self) -> None:
        self._pin_box()
        if self.box.shown.key != self.box.key:
            self.saves.act("", "")  # As after any other tap, a link's entry is now the reader's.
            self.tap(_OTHER_RULE)

    def tap(self, *taps: str) -> None:
        """Enter some taps, which one undo takes back."""
        blank = self.entries[0]
        begins = len(self.entries) == 1 and any(blank.edit(*split(tap)) != blank for tap in taps)
        if begins and self.box.options["dagger_passing"]:
            taps = _OTHER_RULE, *taps
        super().tap(*taps)

    def entered(self) -> None:
        self._pin_box()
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
            if key != "dagger_passing"
        )
        return (
            choice("Players", "players", ((n, str(n)) for n in range(2, 7)), entry.players),
            self.box.draw(),
            tag("span.cb-label", "Options"),
            tag("div.cb-row", switches),
        )

    def _draw_ranking(self) -> Content:
        if not (advice := self.panel.advice):
            return "Tap in a whole hand to rank its moves."
        edition = self.box.shown
        return ranking(advice, _NAMES), tag("p.cb-small", f"{edition.label}. {edition.differs}")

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
        waiting = f"{self.box.shown.label}. The odds appear once all seven dice are in."
        strip = self.panel.odds.draw_strip(waiting)
        return self.panel.lay_out(board, panels, tools)._replace(strip=strip)
