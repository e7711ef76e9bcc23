"""For a real table of two to six: tap in the dice and tokens, and get every move ranked."""

from functools import cached_property, partial

from crownbook_engine.core.words import Names, plural
from crownbook_engine.dice_of_crowns.analysis.adviser import rank_moves

from ..companion.advice import AdvicePanel, verdict
from ..companion.form import EntryForm
from ..kit.markup import Content, Html, button, choice, tag
from ..play.coach import ranking
from .entry import OPTIONS, Entry
from .keypad import counter, keypad
from .odds import live_odds
from .pieces import STYLE

_NAMES = Names(you=0)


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
        kinds = (kind for kind in entry.limits() if seat or kind not in {"Crowns", "Daggers"})
        counters = (counter(f"count:{k}:{seat}", k, entry.count(k, seat), name) for k in kinds)
        return tag("div.doc-seat-entry", tag("b", name), counters)

    def draw_entry(self) -> Content:
        entry = self.entry
        fresh = ((n, str(n)) for n in range(entry.hand.scrolls + 1))
        dice = tag(
            "div.cb-felt",
            keypad("Your hand, after any scrolls came back", entry.hand),
            choice(
                "Of those scrolls, still to be passed",
                "fresh",
                fresh,
                min(entry.fresh, entry.hand.scrolls),
            )
            if entry.players > 2 and entry.hand.scrolls
            else None,
            tag(
                "div.cb-row.cb-actions",
                button("clear", "New hand"),
                button("release", "None held"),
                self.draw_undo(),
            ),
        )
        switches = (
            button(f"option:{key}", label, look="cb-chip.is-switch", pressed=key in entry.options)
            for key, label in OPTIONS.items()
        )
        seats = tag(
            "section.cb-panel",
            choice("Players", "players", ((n, str(n)) for n in range(2, 7)), entry.players),
            tag("span.cb-label", "Tokens, and dice that rivals hold (tap to count up)"),
            map(self._draw_seat, range(entry.players)),
            tag("span.cb-label", "Options"),
            tag("div.cb-row", switches),
        )
        advice = self.panel.advice
        moves = tag("section.cb-panel", ranking(advice, _NAMES)) if advice else None
        return self.panel.lay_out((dice, seats), moves)
