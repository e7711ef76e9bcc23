"""Runs the Ghost for someone who plays solo with the real cards."""

from dataclasses import dataclass, field, replace
from functools import cache
from random import Random
from typing import Self

from crownbook_engine import IllegalMove
from crownbook_engine.core.dice import FACES, Dice
from crownbook_engine.core.events import Event
from crownbook_engine.core.protocol import Move
from crownbook_engine.core.words import Names, plural
from crownbook_engine.crypt.analysis.odds import exhaustion, keep_chances, stakes
from crownbook_engine.crypt.arrange import position
from crownbook_engine.crypt.model.cards import SETUPS
from crownbook_engine.crypt.model.claims import closed
from crownbook_engine.crypt.model.ghost import GHOST
from crownbook_engine.crypt.model.moves import RECOVER, Rolled
from crownbook_engine.crypt.model.position import Position
from crownbook_engine.crypt.model.state import CryptState
from crownbook_engine.crypt.model.view import CryptView
from crownbook_engine.crypt.words.events import tell
from crownbook_engine.crypt.words.names import PLACES, with_ghost

from ..charts.odds_panel import LiveOdds, OddsPanel
from ..companion.form import EntryForm, Screenful
from ..kit.actions import pick
from ..kit.art import die_face
from ..kit.frame import Panel, message, tool
from ..kit.markup import Content, Html, button, notice, tag
from .bidding import Bidding
from .hand import efforts, hand, main_button, tray
from .odds import exhaustion_chart, keeping, safety
from .pieces import FORM_STYLE, STYLE, colour, die, servants, steps
from .portraits import emblem
from .row import crypt_row

_NAMES = with_ghost(Names(you=0), solo=True)
_WHITE = colour(GHOST, solo=True)
_ROUNDS = SETUPS[1].rounds
_DEALING = "Deal three cards, highest on the left. The face-down one counts as 2½."
_BIDDING = frozenset({"bid", "haunt", "aside", "recover"})


@cache
def _opening(ghost_leads: bool, robbed: bool) -> CryptState:
    """Set out stand-ins for the real cards. Only their places matter to the Ghost."""
    return position(
        "J4 T1" if robbed else "J4 r1 T1",
        ("",),
        collectors="B",
        round=1 + ghost_leads,
        stage="ghost" if ghost_leads else "claim",
    )


@dataclass(frozen=True)
class Round:
    """One round's bidding so far. It is ``robbed`` if Pottery B has taken the face-down card.

    ``tapped`` is the part of the Ghost's roll that has been entered, and ``since`` the
    taps of this round.
    """

    number: int = 1
    robbed: bool = False
    moves: tuple[Move, ...] = ()
    bidding: Bidding = field(default_factory=Bidding)
    tapped: Dice = ()
    since: tuple[str, ...] = field(default=(), compare=False)

    def replay(self) -> tuple[CryptState, list[Event]]:
        """Give the position, and the bids and rolls that led to it."""
        state, events = _opening(self.number % 2 == 0, self.robbed), []
        for move in self.moves:
            events += [event for event in state.events(move) if event.kind in _BIDDING]
            state = state.play(move)
        return state, events

    def _played(self, state: CryptState, *moves: Move) -> Self:
        for move in moves:
            state = state.play(move)
        return type(self)(self.number, self.robbed, (*self.moves, *moves))

    def follow(self, verb: str, detail: str) -> Self:
        """Follow a tap, or raise ``IllegalMove``."""
        state, _ = self.replay()
        if verb == "next":
            return type(self)(self.number % _ROUNDS + 1)
        if verb == "robbed" and not self.moves:
            return type(self)(self.number, not self.robbed)
        if verb == "pip" and state.stage == "ghost" and (face := pick(detail, FACES)):
            tapped = tuple(sorted((*self.tapped, face)))
            if len(tapped) < state.in_air:
                return replace(self, tapped=tapped)
            return self._played(state, Rolled(tapped))
        if _is_done(state):
            return self
        if verb == "confirm":
            return self._played(state, *closed(state, self.bidding.bids))
        if verb == "recover":
            return self._played(state, RECOVER)
        return replace(self, bidding=self.bidding.touch(state, verb, detail))

    def edit(self, verb: str, detail: str) -> Self:
        """Follow a tap. One that the rules refuse changes nothing."""
        try:
            after = self.follow(verb, detail)
        except IllegalMove:
            return self
        return after if verb == "next" else replace(after, since=(*self.since, f"{verb}:{detail}"))

    def taps(self) -> list[str]:
        """List a few taps that enter all of this on a blank form."""
        return [*["next"] * (self.number - 1), *self.since]


def _is_done(state: CryptState) -> bool:
    """Tell whether the Ghost has nothing more to do this round."""
    return state.stage != "ghost" and (state.stage != "claim" or state.lights_out)


class Ghost(EntryForm[Round]):
    """Takes the player's bids, rolls for the Ghost or reads its roll, and shows each step."""

    def __init__(self) -> None:
        self._refusal: IllegalMove | None = None
        self._odds, self._is_holding = LiveOdds(), False
        super().__init__(STYLE, Round(), "crypt-ghost", FORM_STYLE)

    def act(self, verb: str, detail: str) -> None:
        self._refusal = None
        state, _ = self.entry.replay()
        verb = Bidding(is_holding=self._is_holding).meaning(verb)
        self._is_holding = verb == "die" and not self._is_holding
        if verb == "die":
            return
        if verb == "haunt":
            missing = state.in_air - len(self.entry.tapped) if state.stage == "ghost" else 0
            self.tap(*(f"pip:{face}" for face in Random().choices(FACES, k=missing)))
            return
        try:
            self.entry.follow(verb, detail)
        except IllegalMove as refusal:
            self._refusal, self.announcement = refusal, f"{refusal.reason} Rule {refusal.rule}."
        else:
            super().act(verb, detail)

    def entered(self) -> None:
        state, events = self.entry.replay()
        self._odds.expire()
        self._odds.take(self._find_odds(state))
        if len(self.entries) > 1 and not self.entry.bidding.bids:
            self.announcement = " ".join([*map(self._words, events), self._prompt(state)])

    @property
    def _places(self) -> tuple[str, ...]:
        return PLACES[::2] if self.entry.robbed else PLACES

    def _words(self, event: Event) -> str:
        return tell(event, _NAMES, self._places)

    def _prompt(self, state: CryptState) -> str:
        if state.stage == "ghost":
            dice = plural(state.in_air, "die")
            return f"The Ghost rolls {dice}. Let the book roll, or tap yours in."
        if not _is_done(state):
            return "Your turn. Tap in the dice that you place, or recover."
        last = "Take your Lights Out turn. Then roll" if state.lights_out else "Roll"
        return f"{last} for your dice, collect your cards, and discard the rest."

    def _find_odds(self, state: CryptState) -> OddsPanel:
        view, bids = CryptView(0, self._shown()), self.entry.bidding.bids
        kept = {} if _is_done(state) else keep_chances(view, bids)
        panel = keeping(kept, [place.capitalize() for place in self._places])
        return replace(
            panel,
            more=[exhaustion_chart(view, bids)],
            gauges=[*panel.gauges, safety(exhaustion(*stakes(view, bids)))],
            caption="Your bids, with no Idol to reroll",
        )

    def _shown(self) -> Position:
        """Give the table as the last bid left it."""
        state, events = self.entry.replay()
        return events[-1].position if events and _is_done(state) else state

    def _draw_hand(self, state: CryptState, table: Position, bidding: Bidding) -> Html:
        entry = self.entry
        if state.stage == "ghost":
            keys = (
                button(
                    f"pip:{face}",
                    die_face(face),
                    look="cb-die",
                    aria_label=f"It rolled {face}",
                    data_repeats=True,
                )
                for face in FACES
            )
            return hand(
                _WHITE,
                tag("div.cry-faces", keys, data_key="pips"),
                tag("div.cry-tray", map(die, entry.tapped)),
                main_button("haunt", "Roll for the Ghost"),
            )
        if _is_done(state):
            words = "Next round" if entry.number < _ROUNDS else "New game"
            dice = tray(table, 0, bidding, live=False)
            return hand(colour(0, solo=True), None, dice, main_button("next", words))
        return hand(
            colour(0, solo=True),
            efforts(state, bidding),
            tray(state, 0, bidding, live=True),
            button("recover", "Recover"),
            main_button("confirm", "Confirm bid", able=bool(bidding.bids)),
        )

    def _draw_refusal(self) -> Content:
        if not (refusal := self._refusal):
            return None
        link = tag("a", refusal.rule, href=f"rules.ipynb#{refusal.rule.lower()}", target="_blank")
        return message(notice("bad", tag("b", refusal.reason), " ", link))

    def draw_entry(self) -> Screenful:
        entry, table, odds = self.entry, self._shown(), self._odds
        state, events = entry.replay()
        bidding = replace(entry.bidding, is_holding=self._is_holding)
        order = "you, the Ghost, you" if entry.number % 2 else "the Ghost, you, the Ghost"
        told = steps([(event, self._words(event)) for event in events])
        robbed = button(
            "robbed",
            "Pottery B took a card",
            look="cb-chip.is-switch",
            pressed=entry.robbed,
            able=not entry.moves,
        )
        ghost = table.seats[GHOST]
        board = tag(
            "div.cry-haunt",
            tag(
                f"div.cry-status.{_WHITE}",
                tag("b", f"Round {entry.number} of {_ROUNDS}"),
                tag("span", f"Turns: {order}"),
                tag("span", emblem("ghost"), servants(GHOST, ghost.ready, ghost.spent)),
            ),
            crypt_row(table, bidding, _NAMES, odds.pins, odds.changes, places=self._places),
            tag("div.cry-told", told if entry.moves else (robbed, tag("p", _DEALING))),
            self._draw_hand(state, table, bidding),
        )
        this_round = Panel("This round", lambda: told or "Nobody has bid yet.")
        tools = (
            self.frame.tool("steps", "Steps", "log"),
            None if _is_done(state) else tool("next", "Skip round", "next"),
        )
        panels = {"odds": odds.sheet, "steps": this_round}
        strip = odds.draw_strip()
        return Screenful(self._prompt(state), board, strip, panels, tools, self._draw_refusal())
