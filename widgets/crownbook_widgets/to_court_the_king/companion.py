"""For a real table: tap in cards and dice, pick a target, and get every move ranked."""

from collections.abc import Generator, Sequence
from contextlib import suppress
from functools import cached_property, lru_cache, reduce

from crownbook_engine.analysis.advice import Advice
from crownbook_engine.core.dice import FACES, Dice
from crownbook_engine.core.protocol import Move
from crownbook_engine.core.words import NUMBERED, plural
from crownbook_engine.core.work import Work
from crownbook_engine.to_court_the_king.analysis.adviser import (
    rank_against_an_equal,
    rank_for_card,
    rank_for_strength,
)
from crownbook_engine.to_court_the_king.analysis.odds import within_reach
from crownbook_engine.to_court_the_king.arrange import read_edition
from crownbook_engine.to_court_the_king.game import GAME
from crownbook_engine.to_court_the_king.model.moves import Pass, Roll, Take
from crownbook_engine.to_court_the_king.model.pieces import (
    CARDS,
    FOR_SALE,
    Hand,
    grandeur,
    most_dice,
    to_take_king,
    usable,
)
from crownbook_engine.to_court_the_king.model.state import ToCourtState
from crownbook_engine.to_court_the_king.model.turn import Turn
from crownbook_engine.to_court_the_king.words.names import NAMES

from ..charts.odds_panel import OddsPanel
from ..companion.advice import AdvicePanel, verdict
from ..companion.form import EntryForm, Screenful
from ..kit.actions import pick
from ..kit.art import die_face
from ..kit.frame import Panel, opens
from ..kit.links import Link
from ..kit.markup import Content, Html, button, choice, states, tag
from ..play.coach import LINES, ranking
from ..teach.box import Box
from .editions import EDITIONS
from .entry import BEST, MANY_CHARLATANS, MARK, OWNABLE, Entry
from .odds import card_chances, gauge_key
from .pieces import STYLE, describe, face, hand_of, look

_SHORT_ANSWER, _ROW_OF_CARDS = 130, 5


def keypad(action: str, label: str, dice: Dice) -> Html:
    """Draw a pile of dice for each face, where a tap removes one, above keys that add one."""
    piles = (
        button(
            f"drop-{action}:{pips}",
            tag("span.cb-die.is-kept" if action == "kept" else "span.cb-die", die_face(pips)),
            tag("b", f"×{count}") if count > 1 else None,
            look="tck-stack",
            aria_label=f"Remove a {pips}, of {count}, from: {label}",
        )
        if (count := dice.count(pips))
        else tag("span")
        for pips in FACES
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
        "div.tck-keypad",
        tag("span.cb-label", label),
        tag("div.tck-stacks", piles),
        tag("div.cb-actions", keys),
    )


@lru_cache(4)
def _picker(hand: Hand) -> Html:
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
        for held in [hand.count(card)]
    )
    return tag("div.tck-cards.tck-picker", cards, role="group", aria_label="The cards you own")


class ToCourtCompanion(EntryForm[Entry]):
    """Advice for one turn, toward a target that the reader picks, by the rules of their box.

    A link names the box that it was made for, which holds until the reader picks one here.
    """

    def __init__(self) -> None:
        super().__init__(STYLE, Entry(), "to_court_the_king-table")

    @cached_property
    def panel(self) -> AdvicePanel:
        """The advice and the odds."""
        return AdvicePanel(self, self._advise, self._find_odds, self._verdict)

    @cached_property
    def box(self) -> Box:
        """The edition that the advice is for."""
        return Box(self, GAME.id, EDITIONS, self.entered)

    def position(self) -> ToCourtState:
        """Read the entry by that edition's rules, or raise a ``ValueError``."""
        return self.entry.position(read_edition(self.box.shown.key))

    def save(self) -> object:
        """Write the taps, and the box of the link that they came from."""
        data = super().save()
        return (
            data | {"edition": self.box.pinned}
            if self.box.pinned and isinstance(data, dict)
            else data
        )

    def restore(self, data: object) -> None:
        """Open a save or a link. One that names no box is for the reader's own."""
        edition, rest = self.box.read(data)
        super().restore(rest)
        self.box.pin(edition if rest != data else "")

    def link_choices(self) -> list[Link]:
        """List the one link, which holds the entry and the box."""
        warning = "The link shows all that is entered here, by this box’s rules."
        return [
            Link(
                "Share",
                warning,
                lambda: {"taps": [self.entry.taps()], "edition": self.box.shown.key},
            )
        ]

    def act(self, verb: str, detail: str) -> None:
        lines = self.panel.advice.choices() if self.panel.advice else []
        if verb == "do" or (verb == "target" and detail != MARK):
            self.frame.sheet = ""
        if verb == "do" and (at := pick(detail, range(len(lines)))) is not None:
            self.tap(*self._taps_for(lines[at].line))
        else:
            super().act(verb, detail)

    def _taps_for(self, line: Sequence[Move]) -> list[str]:
        match line[-1]:
            case Take(card):
                return ["next-turn", *self.entry.taps_to_take(card)]
            case Pass():
                return ["next-turn"]
        return self.entry.taps_to(reduce(Turn.after, line, self.position().turn))

    def entered(self) -> None:
        entry, panel = self.entry, self.panel
        if not (dice := entry.missing_dice()):
            panel.consult(self.position)
            return
        if entry.active:
            ask = f"Tap in {plural(dice, 'more die', 'more dice')}."
        else:
            ask = f"Roll {plural(dice, 'die')}, and tap in what you get."
        panel.show("hint", ask)
        self.announcement = ask if len(self.entries) > 1 else ""
        if not entry.active:
            with suppress(ValueError):  # it is told once the dice are in
                state = self.position()
                self.jobs.start("advice", lambda: panel.follow_odds(state))

    def _verdict(self, advice: Advice) -> str:
        turn = self.position().turn
        if turn.stage != "opening" or advice.best.move != Roll() or not advice.best.value:
            return verdict(advice, NUMBERED)
        ahead = f"Best play makes {advice.measure} {advice.figure(advice.best.value)}."
        return f"Roll {turn.cup} dice, and tap in what you get. {ahead}"

    def _advise(self, state: ToCourtState) -> Work[Advice]:
        entry = self.entry
        if entry.target == MARK:
            return rank_for_strength(state.turn, to_take_king(entry.hand, entry.mark), LINES)
        if entry.target == BEST:
            return rank_against_an_equal(state, LINES)
        return rank_for_card(state, entry.target, LINES)

    def _find_odds(self, state: ToCourtState) -> Generator[OddsPanel | None, None, None]:
        return card_chances(state, self._unowned(), self.entry.target, "Your")

    def _unowned(self) -> list[str]:
        return [card for card in FOR_SALE if card not in self.entry.hand]

    def _draw_hand(self) -> Html:
        entry = self.entry
        cards = [
            button(
                f"spend:{card}",
                face(card, priced=False),
                tag("span.tck-stamp", "used") if card in entry.used else None,
                look=look(card) + states(spent=card in entry.used),
                aria_label=f"{NAMES[card]}: {'used' if card in entry.used else 'mark as used'}",
                title=describe(card),
            )
            for card in usable(entry.hand)
        ]
        otherwise = "Your add and change cards lie here. Tap one once you have used it."
        return hand_of(cards, "Your add and change cards", otherwise)

    def _draw_switches(self) -> Html:
        entry = self.entry
        target = {BEST: "best card", MARK: f"mark, {entry.mark}"}.get(entry.target)
        again = button(
            "may-roll",
            "✓ " * entry.may_roll + "Kept a die since this roll",
            pressed=entry.may_roll,
        )
        return tag(
            "div.tck-switches.cb-actions",
            button(opens("cards"), f"You own {plural(len(entry.hand), 'card')}"),
            button(opens("target"), f"Play for the {target or NAMES[entry.target]}"),
            again if entry.may_roll or (entry.kept and entry.active) else tag("span"),
            button("next-turn", "New turn"),
        )

    def _draw_targets(self) -> Content:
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
        return mark, tag("div.tck-targets", choice("Play for", "target", options, entry.target))

    def _draw_best_in_reach(self) -> Content:
        odds = self.panel.odds
        if self.entry.target != BEST or odds.is_stale:
            return None
        gauges = {gauge.key: gauge for gauge in odds.panel.gauges}
        for card in sorted(self._unowned(), key=grandeur, reverse=True):
            if (gauge := gauges.get(gauge_key(card, 0))) and gauge.value != 0:
                words = (
                    f"The grandest card in reach is the {NAMES[card]}. "
                    f"Playing for it alone, your chance is {gauge.text}."
                )
                return tag("p.cb-small", words) if gauge.value else None
        return None

    def _draw_moves(self) -> Content:
        if self.panel.advice is None:
            return tag("p.cb-small", "They are ranked here once your dice are in.")
        ranked = ranking(self.panel.advice, NUMBERED, "do")
        return ranked, self._draw_best_in_reach()

    def _draw_box(self) -> Content:
        counts, held = ((n, str(n)) for n in MANY_CHARLATANS), self.entry.hand.count("charlatan")
        many = choice("If you own more than five Charlatans", "charlatans", counts, held)
        return self.box.draw(), many if self.box.shown.key == "english" else None

    def _draw_answer(self) -> Html:
        words, best = self.panel.headline[1], None
        if self.panel.advice:
            look = f"tck-best{states(long=len(words) > _SHORT_ANSWER)}"
            best = button("do:0", words, look=look, data_key="best")
        return tag(
            "div.tck-answer",
            best or tag("p", "Once your cards and dice are in, the best move stands here."),
        )

    def draw_entry(self) -> Screenful:
        entry = self.entry
        keys = tag(
            f"div.tck-form{states(crowded=len(usable(entry.hand)) > _ROW_OF_CARDS)}",
            self._draw_answer(),
            _picker(entry.hand),
            self._draw_hand(),
            keypad("kept", "Kept", entry.kept),
            keypad("active", "Just rolled", entry.active),
            self._draw_switches(),
        )
        panels = {
            "moves": Panel("Your moves, best first", self._draw_moves, docked=True),
            "cards": Panel("Tap the cards you own", lambda: _picker(entry.hand)),
            "target": Panel("Pick a target", self._draw_targets),
            "box": Panel("Your box", self._draw_box),
        }
        tools = (
            self.frame.tool("cards", "Your cards", "cards"),
            self.frame.tool("moves", "All moves", "log", states(docked=True)),
            self.frame.tool("box", self.box.shown.key.title(), "more"),
        )
        screen = self.panel.lay_out(keys, panels, tools)
        if not self.panel.advice:
            return screen
        if entry.active or entry.kept:
            return screen._replace(prompt="Here is the best move. Tap it once you have made it.")
        return screen._replace(prompt="Tap in the cards that you own, and then your dice.")
