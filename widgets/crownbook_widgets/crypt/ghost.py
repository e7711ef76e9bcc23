"""Runs the Ghost for someone who plays solo with the real cards."""

from dataclasses import dataclass, field, replace
from functools import cache
from random import Random
from typing import Self

from crownbook_engine import IllegalMove
from crownbook_engine.analysis.probability import percent
from crownbook_engine.core.dice import FACES, Dice
from crownbook_engine.core.events import Event
from crownbook_engine.core.protocol import Move
from crownbook_engine.core.words import Names, plural
from crownbook_engine.crypt.analysis.odds import keep_chances
from crownbook_engine.crypt.arrange import position
from crownbook_engine.crypt.model.cards import SETUPS
from crownbook_engine.crypt.model.claims import closed
from crownbook_engine.crypt.model.moves import RECOVER, Rolled
from crownbook_engine.crypt.model.state import CryptState
from crownbook_engine.crypt.words.events import tell
from crownbook_engine.crypt.words.names import PLACES, with_ghost

from ..companion.form import EntryForm
from ..kit.actions import pick
from ..kit.art import die_face
from ..kit.markup import Content, Html, button, notice, tag
from .bidding import Bidding
from .pieces import STYLE, die, rolled
from .row import crypt_row, tray

_NAMES = with_ghost(Names(you=0), solo=True)
_ROUNDS = SETUPS[1].rounds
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
        super().__init__(STYLE, Round(), "crypt-ghost")

    def act(self, verb: str, detail: str) -> None:
        self._refusal = None
        state, _ = self.entry.replay()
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
        if len(self.entries) > 1 and not self.entry.bidding.bids:
            state, events = self.entry.replay()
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
        last = (
            "Take your Lights Out turn on the real table. Then roll" if state.lights_out else "Roll"
        )
        return f"{last} for your dice, collect your cards, and discard the rest."

    def _draw_controls(self, state: CryptState) -> Content:
        entry, main = self.entry, "cb-button.is-main"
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
            tapped = tag("span.cry-dice", map(die, entry.tapped))
            return (
                tag("div.cry-tray.is-seat-4", tag("div.cry-faces", keys), data_key="keys"),
                tag("div.cb-row", button("haunt", "Roll for the Ghost", look=main), tapped),
            )
        if _is_done(state):
            words = "Next round" if entry.number < _ROUNDS else "New game"
            return tag("div.cb-row", button("next", words, look=main, data_next=True))
        confirm = button("confirm", "Confirm bid", look=main, able=bool(entry.bidding.bids))
        buttons = tag("div.cb-row.cb-actions", confirm, button("recover", "Recover"))
        return tray(state, entry.bidding), buttons

    def _draw_refusal(self) -> Html | None:
        if not (refusal := self._refusal):
            return None
        link = tag("a", refusal.rule, href=f"rules.ipynb#{refusal.rule.lower()}", target="_blank")
        return tag("div.cb-message", notice("bad", tag("b", refusal.reason), " ", link))

    def draw_entry(self) -> Content:
        entry = self.entry
        state, events = entry.replay()
        table, pins = events[-1].position if events and _is_done(state) else state, {}
        if state.stage == "claim" and not _is_done(state):
            kept = keep_chances(state.view(0), entry.bidding.bids)
            pins = {f"keep:{at}": f"keep {percent(float(p), 0)}" for at, p in kept.items()}
        order = "you, the Ghost, you" if entry.number % 2 else "the Ghost, you, the Ghost"
        lines = [tag("li", rolled(e), tag("span", self._words(e))) for e in events]
        felt = tag(
            "div.cb-felt",
            tag(
                "div.cb-heading",
                tag("b", f"Round {entry.number} of {_ROUNDS}"),
                tag("span.cry-deck", f"Turns: {order}"),
            ),
            crypt_row(table, entry.bidding, _NAMES, pins, places=self._places),
            tag("ol.cry-steps", lines, aria_label="This round") if lines else None,
            tag("p.cb-prompt", self._prompt(state)),
            self._draw_controls(state),
        )
        robbed = button(
            "robbed",
            "Pottery B took a card",
            look="cb-chip.is-switch",
            pressed=entry.robbed,
            able=not entry.moves,
        )
        skip = None if _is_done(state) else button("next", "Skip this round")
        tools = tag("div.cb-row", self.draw_undo(), skip, robbed)
        return tag("div.cb-main", felt, tools, self._draw_refusal())
