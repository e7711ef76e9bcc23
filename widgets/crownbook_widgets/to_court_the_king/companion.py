"""For a real table: tap in cards and dice, pick a target, and get every move ranked."""

from collections.abc import Generator, Sequence
from contextlib import suppress
from functools import reduce

from crownbook_engine.analysis.advice import Advice
from crownbook_engine.core.dice import FACES, Dice
from crownbook_engine.core.protocol import Move
from crownbook_engine.core.words import plural
from crownbook_engine.core.work import Work
from crownbook_engine.to_court_the_king.analysis.adviser import rank_for_card, rank_for_strength
from crownbook_engine.to_court_the_king.analysis.evaluator import rating
from crownbook_engine.to_court_the_king.game import GAME
from crownbook_engine.to_court_the_king.model.moves import Pass, Roll, Take
from crownbook_engine.to_court_the_king.model.pieces import CARDS, FOR_SALE, most_dice, usable
from crownbook_engine.to_court_the_king.model.state import Court
from crownbook_engine.to_court_the_king.model.turn import Turn

from ..charts.odds_panel import OddsPanel
from ..companion.advice import Companion
from ..kit.art import die_face
from ..kit.markup import Content, Html, button, choice, tag
from ..play.coach import LINES, ranking
from .entry import BEST, MARK, OWNABLE, Entry
from .odds import card_chances, within_reach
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


class CourtCompanion(Companion[Entry]):
    """Advice for one turn, toward a target that the reader picks."""

    _choosing_cards = True

    def __init__(self) -> None:
        super().__init__(STYLE, Entry(), "to_court_the_king-table")

    def act(self, verb: str, detail: str) -> None:
        lines = self.advice.choices() if self.advice else []
        if verb == "cards":
            self._choosing_cards = not self._choosing_cards
        elif verb == "do" and detail in map(str, range(len(lines))):
            self.tap(*self._taps_for(lines[int(detail)].line))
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
        super().entered()
        if self.entry.missing_dice() and not self.entry.active:
            with suppress(ValueError):  # it is told once the dice are in
                state = self.entry.position()
                self.jobs.start("advice", lambda: self.follow_odds(state))

    def ask_for_dice(self) -> str:
        if self.entry.active:
            return super().ask_for_dice()
        dice = self.entry.missing_dice()
        return f"Roll {plural(dice, 'die', 'dice')}, and tap in what you get."

    def verdict(self, advice: Advice) -> str:
        turn = self.entry.position().turn
        if turn.stage != "opening" or advice.best.move != Roll() or not advice.best.value:
            return super().verdict(advice)
        ahead = f"Best play makes {advice.measure} {advice.figure(advice.best.value)}."
        return f"Roll {turn.cup} dice, and tap in what you get. {ahead}"

    def advise(self, state: Court) -> Work[Advice]:
        entry = self.entry
        if entry.target == MARK:
            least = entry.mark if "queen" in entry.hand else entry.mark.next()
            return rank_for_strength(state.turn, least, LINES)
        if entry.target == BEST:
            return GAME.adviser.advise(state.view(0), None, LINES)
        return rank_for_card(state, entry.target, LINES)

    def find_odds(self, state: Court) -> Generator[OddsPanel | None, None, None]:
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
                self.draw_undo(),
            ),
        )

    def _draw_target(self) -> Html:
        entry, pins = self.entry, self.outlook.pins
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
            self._draw_best_in_reach(cards) if entry.target == BEST else None,
        )

    def _draw_best_in_reach(self, cards: Sequence[str]) -> Content:
        pins = self.outlook.pins
        ranked = sorted(cards, key=rating, reverse=True)
        best = next((card for card in ranked if pins.get(card) != "0%"), None)
        if best is None or best not in pins:
            return None
        words = f"No card in reach rates higher than the {CARDS[best].name}, at {rating(best)}."
        return tag("p.cb-small", f"{words} Playing for it alone, your chance is {pins[best]}.")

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

    def draw_entry(self) -> Content:
        entering = self._draw_cards(), self._draw_dice()
        return self.lay_out(entering, (self._draw_target(), self._draw_moves()))
