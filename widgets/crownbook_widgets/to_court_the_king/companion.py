"""For a real table: tap in cards and dice, pick a target, and get every move ranked."""

from functools import reduce

from crownbook_engine.advice import Advice
from crownbook_engine.dice import FACES, Dice
from crownbook_engine.to_court_the_king.adviser import rank_for_strength
from crownbook_engine.to_court_the_king.cards import CARDS, FOR_SALE, most_dice, usable
from crownbook_engine.to_court_the_king.game import GAME
from crownbook_engine.to_court_the_king.state import Court
from crownbook_engine.to_court_the_king.turn import Turn

from ..art import die_face
from ..board import Outlook
from ..coach import LINES, ranking
from ..markup import Content, Html, button, choice, notice, plural, tag
from ..surface import Job, Surface
from .cards import STYLE, describe, face, look
from .entry import BEST, MARK, OWNABLE, Entry
from .outlook import card_chances, within_reach


def keypad(action: str, label: str, dice: Dice) -> Html:
    """Draw some dice, which a tap removes, above six keys that add one each."""
    shown = (
        button(
            f"drop-{action}:{pips}",
            die_face(pips),
            look="cb-die.is-kept" if action == "kept" else "cb-die",
            aria_label=f"Remove a {pips} from: {label}",
            data_key=f"{action}-{at}",
        )
        for at, pips in enumerate(reversed(dice))
    )
    keys = (
        button(f"{action}:{pips}", f"+{pips}", aria_label=f"Add a {pips} to: {label}")
        for pips in FACES
    )
    return tag(
        "div.cb-keypad",
        tag("span.cb-label", label),
        tag("div.cb-dice", shown),
        tag("div.cb-actions.cb-keys", keys),
    )


class Companion(Surface):
    """Advice for a position that the reader enters."""

    def __init__(self) -> None:
        super().__init__(STYLE)
        self.entries = [Entry()]
        self.advice: Advice | None = None
        self.problem = ""
        self._outlook = Outlook()
        self._choosing_cards = True
        self._think()
        self.show()

    @property
    def entry(self) -> Entry:
        """What is entered now."""
        return self.entries[-1]

    def act(self, verb: str, detail: str) -> None:
        if verb == "cards":
            self._choosing_cards = not self._choosing_cards
            return
        if verb == "undo":
            self.entries = self.entries[:-1] or self.entries
        elif verb == "do" and self.advice and detail in map(str, range(len(self.advice.choices()))):
            line = self.advice.choices()[int(detail)].line
            self.entries.append(self.entry.at(reduce(Turn.after, line, self.entry.position().turn)))
        elif (edited := self.entry.edit(verb, detail)) != self.entry:
            self.entries.append(edited)
        self._think()

    def _think(self) -> None:
        self.stop("advice")
        self.advice, self.problem, self._outlook = None, "", Outlook()
        try:
            state = self.entry.position()
        except ValueError as problem:
            self.announcement = self.problem = str(problem)
        else:
            self.start("advice", lambda: self._advise(state))

    def _advise(self, state: Court) -> Job:
        entry = self.entry
        if entry.target == MARK:
            least = entry.mark if "queen" in entry.hand else entry.mark.next()
            self.advice = yield from rank_for_strength(state.turn, least, LINES)
        else:
            aim = None if entry.target == BEST else entry.target
            self.advice = yield from GAME.adviser.advise(state.view(0), aim, LINES)
        self.announcement = self.advice.verdict()
        self.changed()
        for outlook in card_chances(state, self._unowned(), entry.target, "Your"):
            if outlook:
                self._outlook = outlook
                self.changed()
            yield None

    def _unowned(self) -> list[str]:
        return [card for card in FOR_SALE if card not in self.entry.hand]

    def _draw_cards(self) -> Html:
        entry, choosing = self.entry, self._choosing_cards
        cards = (
            button(
                f"own:{card}",
                face(card, priced=False),
                tag("span.tck-pin", f"×{held}" if held > 1 else "✓") if held else None,
                look=look(card),
                pressed=held > 0,
                title=describe(card),
                aria_label=CARDS[card].name,
            )
            for card in OWNABLE
            if (held := entry.hand.count(card)) or choosing
        )
        toggle = button(
            "cards", "Fold away" if choosing else "Change", aria_expanded=str(choosing).lower()
        )
        return tag(
            "div.cb-felt",
            tag("div.cb-heading.cb-actions", tag("b", "1. Tap the cards you own"), toggle),
            tag("div.tck-cards.tck-picker", cards),
        )

    def _draw_dice(self) -> Html:
        entry = self.entry
        spent = (
            button(
                f"spend:{card}",
                CARDS[card].name,
                look="cb-chip.is-switch",
                pressed=card in entry.used,
            )
            for card in usable(entry.hand)
        )
        again = button(
            "may-roll",
            "I have kept a die since this roll",
            look="cb-chip.is-switch",
            pressed=entry.may_roll,
        )
        return tag(
            "div.cb-felt",
            tag("div.cb-heading", tag("b", "2. Tap in your dice")),
            tag(
                "div.cb-keypads",
                keypad("active", "Just rolled", entry.active),
                keypad("kept", "Kept", entry.kept),
            ),
            tag(
                "div.cb-choice",
                tag("span.cb-label", "Already used this turn"),
                tag("div.cb-row", spent),
            )
            if usable(entry.hand)
            else None,
            tag(
                "div.cb-row.cb-actions",
                again if entry.may_roll or (entry.kept and entry.active) else None,
                button("next-turn", "New turn"),
                button("undo", "Undo", able=len(self.entries) > 1),
            ),
        )

    def _draw_target(self) -> Html:
        entry, pins = self.entry, self._outlook.pins
        cards = within_reach(entry.hand, self._unowned())
        if entry.target in CARDS and entry.target not in cards:
            cards.append(entry.target)
        options = [(card, f"{CARDS[card].name} {pins.get(card, '')}") for card in cards]
        options = [(BEST, "The best card"), (MARK, "Beating the mark"), *options]
        mark: Content = None
        if entry.target == MARK:
            sizes = range(7, max(most_dice(entry.hand), entry.mark.size, 9) + 1)
            mark = (
                choice(
                    "The mark: how many dice", "size", ((n, str(n)) for n in sizes), entry.mark.size
                ),
                choice("Showing", "face", ((n, str(n)) for n in FACES), entry.mark.face),
            )
        return tag(
            "section.cb-panel.tck-targets",
            tag("div.cb-heading", tag("b", "3. Pick a target")),
            choice("Play for", "target", options, entry.target),
            mark,
        )

    def _draw_headline(self) -> Content:
        """Keep the answer, or what is wrong, in sight while the reader taps."""
        advice = self.advice
        if missing := self.entry.missing_dice():
            return notice("hint", f"Tap in {plural(missing, 'more die', 'more dice')}.")
        if self.problem:
            return notice("bad", self.problem)
        if advice is None:
            return notice("hint", "Solving…")
        if advice.exact and not advice.best.value:
            return notice("hint", "No move can reach that target on this turn. Pick another.")
        return notice("good", advice.verdict())

    def _draw_moves(self) -> Content:
        if self.advice is None:
            return None
        return tag(
            "section.cb-panel",
            tag("div.cb-heading", tag("b", "Your moves, best first")),
            tag("p.cb-small", "Tap a move once you have made it."),
            ranking(self.advice, "do"),
            data_key="moves",
        )

    def draw(self) -> Content:
        chart = self._outlook.chart
        odds = tag("section.cb-panel.cb-odds", chart.draw(), data_key="odds") if chart else None
        return tag(
            "div.cb-companion",
            tag("div", self._draw_cards(), self._draw_dice()),
            tag("div", self._draw_target(), self._draw_moves(), odds),
            tag("div.cb-message", self._draw_headline()),
        )
