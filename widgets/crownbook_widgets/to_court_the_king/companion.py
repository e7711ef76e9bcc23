"""For a real table: tap in cards and dice, pick a target, and get every move ranked."""

from collections.abc import Generator, Sequence
from contextlib import suppress
from functools import cached_property, reduce

from crownbook_engine.analysis.advice import Advice
from crownbook_engine.analysis.probability import Probability
from crownbook_engine.core.dice import FACES, Dice
from crownbook_engine.core.protocol import Move
from crownbook_engine.core.words import NUMBERED, plural
from crownbook_engine.core.work import Work
from crownbook_engine.to_court_the_king.analysis.adviser import (
    ToCourtAdviser,
    rank_for_card,
    rank_for_strength,
)
from crownbook_engine.to_court_the_king.analysis.evaluator import rating
from crownbook_engine.to_court_the_king.analysis.odds import within_reach
from crownbook_engine.to_court_the_king.model.moves import Pass, Roll, Take
from crownbook_engine.to_court_the_king.model.pieces import (
    CARDS,
    FOR_SALE,
    most_dice,
    to_take_king,
    usable,
)
from crownbook_engine.to_court_the_king.model.state import ToCourtState
from crownbook_engine.to_court_the_king.model.turn import Turn
from crownbook_engine.to_court_the_king.words.names import NAMES

from ..charts.odds_panel import OddsPanel
from ..companion.advice import AdvicePanel, verdict
from ..companion.form import EntryForm
from ..kit.actions import pick
from ..kit.art import die_face
from ..kit.markup import Content, Html, button, choice, tag
from ..play.coach import LINES, ranking
from .entry import BEST, MARK, OWNABLE, Entry
from .odds import card_chances
from .pieces import STYLE, describe, face, look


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
        button(
            f"{action}:{pips}",
            f"+{pips}",
            aria_label=f"Add a {pips} to: {label}",
            data_repeats=True,
        )
        for pips in FACES
    )
    return tag(
        "div.cb-keypad",
        tag("span.cb-label", label),
        tag("div.cb-dice", shown),
        tag("div.cb-actions.cb-keys", keys),
    )


class ToCourtCompanion(EntryForm[Entry]):
    """Advice for one turn, toward a target that the reader picks."""

    _choosing_cards = True

    def __init__(self) -> None:
        super().__init__(STYLE, Entry(), "to_court_the_king-table")

    @cached_property
    def panel(self) -> AdvicePanel:
        """The advice and the odds."""
        return AdvicePanel(self, self._advise, self._find_odds, self._verdict)

    def act(self, verb: str, detail: str) -> None:
        lines = self.panel.advice.choices() if self.panel.advice else []
        if verb == "cards":
            self._choosing_cards = not self._choosing_cards
        elif verb == "do" and (at := pick(detail, range(len(lines)))) is not None:
            self.tap(*self._taps_for(lines[at].line))
        else:
            super().act(verb, detail)

    def _taps_for(self, line: Sequence[Move]) -> list[str]:
        match line[-1]:
            case Take(card):
                return ["next-turn", *self.entry.taps_to_take(card)]
            case Pass():
                return ["next-turn"]
        return self.entry.taps_to(reduce(Turn.after, line, self.entry.position().turn))

    def entered(self) -> None:
        entry, panel = self.entry, self.panel
        if not (dice := entry.missing_dice()):
            panel.consult(entry.position)
            return
        if entry.active:
            ask = f"Tap in {plural(dice, 'more die', 'more dice')}."
        else:
            ask = f"Roll {plural(dice, 'die')}, and tap in what you get."
        panel.show("hint", ask)
        self.announcement = ask if len(self.entries) > 1 else ""
        if not entry.active:
            with suppress(ValueError):  # it is told once the dice are in
                state = entry.position()
                self.jobs.start("advice", lambda: panel.follow_odds(state))

    def _verdict(self, advice: Advice) -> str:
        turn = self.entry.position().turn
        if turn.stage != "opening" or advice.best.move != Roll() or not advice.best.value:
            return verdict(advice, NUMBERED)
        ahead = f"Best play makes {advice.measure} {advice.figure(advice.best.value)}."
        return f"Roll {turn.cup} dice, and tap in what you get. {ahead}"

    def _advise(self, state: ToCourtState) -> Work[Advice]:
        entry = self.entry
        if entry.target == MARK:
            return rank_for_strength(state.turn, to_take_king(entry.hand, entry.mark), LINES)
        if entry.target == BEST:
            return ToCourtAdviser().advise(state.view(0), None, LINES)
        return rank_for_card(state, entry.target, LINES)

    def _find_odds(self, state: ToCourtState) -> Generator[OddsPanel | None, None, None]:
        return card_chances(state, self._unowned(), self.entry.target, "Your")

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
                NAMES[card],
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
                self.draw_undo(),
            ),
        )

    def _draw_target(self) -> Html:
        entry, pins = self.entry, self.panel.odds.pins
        cards = within_reach(entry.hand, self._unowned())
        if entry.target in CARDS and entry.target not in cards:
            cards.append(entry.target)
        options = [(card, f"{NAMES[card]} {pins.get(card, '')}") for card in cards]
        options = [(BEST, "The best card"), (MARK, "Beating the mark"), *options]
        mark: Content = None
        if entry.target == MARK:
            sizes = range(7, max(most_dice(entry.hand), entry.mark.size, 9) + 1)
            size, pips = entry.mark
            mark = (
                choice("The mark: how many dice", "size", ((n, str(n)) for n in sizes), size),
                choice("Showing", "face", ((n, str(n)) for n in FACES), pips),
            )
        return tag(
            "section.cb-panel.tck-targets",
            tag("div.cb-heading", tag("b", "3. Pick a target")),
            choice("Play for", "target", options, entry.target),
            mark,
            self._draw_best_in_reach(cards) if entry.target == BEST else None,
        )

    def _draw_best_in_reach(self, cards: Sequence[str]) -> Content:
        pins, nil = self.panel.odds.pins, Probability.exact(0).short()
        ranked = sorted(cards, key=rating, reverse=True)
        best = next((card for card in ranked if pins.get(card) != nil), None)
        if best is None or best not in pins:
            return None
        words = f"No card in reach rates higher than the {NAMES[best]}, at {rating(best)}."
        return tag("p.cb-small", f"{words} Playing for it alone, your chance is {pins[best]}.")

    def _draw_moves(self) -> Content:
        if self.panel.advice is None:
            return None
        return tag(
            "section.cb-panel",
            tag("div.cb-heading", tag("b", "Your moves, best first")),
            tag("p.cb-small", "Tap a move once you have made it."),
            ranking(self.panel.advice, NUMBERED, "do"),
            data_key="moves",
        )

    def draw_entry(self) -> Content:
        entering = self._draw_cards(), self._draw_dice()
        return self.panel.lay_out(entering, (self._draw_target(), self._draw_moves()))
