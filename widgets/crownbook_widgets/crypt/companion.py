"""The scorer for a real table."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Self

from crownbook_engine.core.words import listed, plural
from crownbook_engine.crypt.model.cards import DICE, IDOL, KINDS, SETUPS, VALUES, Face
from crownbook_engine.crypt.model.scoring import Score
from crownbook_engine.crypt.tally import Hoard, tally
from crownbook_engine.crypt.words.names import NAMES, rank

from ..charts.odds_panel import Gauge, LiveOdds, OddsPanel
from ..companion.form import EntryForm, Screenful
from ..companion.players import name_taps, player_names, tidy_name
from ..kit.actions import pick, split
from ..kit.frame import Panel, message, opens
from ..kit.markup import Content, Html, button, choice, field, notice, spoken, tag
from .pieces import FORM_STYLE, STYLE, offer, score_sheet

_SEATS = range(4)
_DICE_LEFT = "Dice not exhausted"
_FACES = {f"{kind}:{value}": (kind, value) for kind in KINDS for value in VALUES}


@dataclass(frozen=True)
class Entry:
    """The ``hoards`` of four seats, of which the first ``players`` count. ``seat`` is open.

    ``confirmed`` holds the players' cards as they were when the reader said that none is missing.
    """

    players: int = 2
    sides: str = "A" * len(KINDS)
    hoards: tuple[Hoard, ...] = (Hoard(),) * len(_SEATS)
    typed: tuple[str, ...] = ("",) * len(_SEATS)
    seat: int = 0
    confirmed: tuple[tuple[Face, ...], ...] = ()

    @property
    def cards(self) -> tuple[tuple[Face, ...], ...]:
        """Each player's cards."""
        return tuple(hoard.cards for hoard in self.hoards[: self.players])

    @property
    def is_open(self) -> bool:
        """Whether there are cards, and more may be still to come."""
        return any(self.cards) and self.cards != self.confirmed

    @property
    def names(self) -> list[str]:
        """What each player is called."""
        return player_names(self.typed[: self.players])

    @property
    def hoard(self) -> Hoard:
        """The hoard being entered."""
        return self.hoards[self.seat]

    def _with(self, hoard: Hoard) -> Self:
        hoards = tuple(hoard if at == self.seat else old for at, old in enumerate(self.hoards))
        return replace(self, hoards=hoards)

    def _cycled(self, face: Face) -> Self:
        """Add a copy of a card; or, if the deck has no more, take them all away."""
        cards, copies = self.hoard.cards, SETUPS[self.players].values.count(face[1])
        kept = [card for card in cards if card != face]
        changed = [*cards, face] if cards.count(face) < copies else kept
        return self._with(self.hoard._replace(cards=tuple(sorted(changed))))

    def taps(self) -> list[str]:
        """List a few taps that enter all of this on a blank form."""

        def cards_of(seat: int, cards: Iterable[Face]) -> list[str]:
            return [f"player:{seat}", *(f"own:{kind}:{value}" for kind, value in cards)]

        taps = [f"side:{kind}" for kind in KINDS if self.sides[kind] == "B"]
        if self.confirmed:
            taps.append(f"players:{len(_SEATS)}")
            taps += [tap for pair in enumerate(self.confirmed) for tap in cards_of(*pair)]
            taps += [f"players:{len(self.confirmed)}", "all-in", "clear"]
        taps += [f"players:{len(_SEATS)}", *name_taps(self.typed)]
        for seat, hoard in enumerate(self.hoards):
            taps += [*cards_of(seat, hoard.cards), f"dice:{hoard.dice}", *["first"] * hoard.first]
        return [*taps, f"players:{self.players}", f"player:{self.seat}"]

    def edit(self, verb: str, detail: str) -> Self:
        """Follow a tap."""
        number = pick(detail, KINDS)
        if verb == "players" and number and number in SETUPS:
            return replace(self, players=number, seat=min(self.seat, number - 1))
        if verb == "player" and number is not None and number < self.players:
            return replace(self, seat=number)
        if verb == "side" and number is not None:
            other = "B" if self.sides[number] == "A" else "A"
            return replace(self, sides=self.sides[:number] + other + self.sides[number + 1 :])
        if verb == "own" and detail in _FACES:
            return self._cycled(_FACES[detail])
        if verb == "dice" and number is not None and number <= 3:
            return self._with(self.hoard._replace(dice=number))
        if verb == "all-in":
            return replace(self, confirmed=self.cards)
        if verb == "first":
            return self._with(self.hoard._replace(first=not self.hoard.first))
        who, text = split(detail)
        if verb == "name" and (seat := pick(who, _SEATS)) is not None:
            name = tidy_name(text)
            typed = tuple(name if at == seat else old for at, old in enumerate(self.typed))
            return replace(self, typed=typed)
        return replace(self, hoards=Entry.hoards, seat=0) if verb == "clear" else self

    def scores(self) -> list[Score]:
        """Score the table, or raise a ``ValueError`` that says why it is impossible."""
        return tally(self.sides, self.hoards[: self.players], self.names)


def value_keys(kind: int, held: list[int]) -> Content:
    """Draw a key for each value of a type, marked with how many of it are held."""
    return (
        button(
            f"own:{kind}:{value}",
            spoken(f"{NAMES[kind]} "),
            str(value),
            tag("small", f"×{held.count(value)}") if held.count(value) > 1 else None,
            look="cb-chip",
            pressed=value in held,
        )
        for value in VALUES
    )


class Scorer(EntryForm[Entry]):
    """Itemises everyone's score under any mix of collectors."""

    def __init__(self) -> None:
        self._totals = LiveOdds()
        super().__init__(STYLE, Entry(), "crypt-scorer", FORM_STYLE)

    def entered(self) -> None:
        entry = self.entry
        self._totals.expire()
        with suppress(ValueError):
            gauges = [
                Gauge(str(at), entry.names[at], score.total, str(score.total), is_chance=False)
                for at, score in enumerate(entry.scores())
            ]
            caption = "Coins" if entry.cards == entry.confirmed else "Coins so far"
            self._totals.take(OddsPanel(gauges=gauges, caption=caption))
        if len(self.entries) > 1:
            self.announcement = self._verdict()[1]

    def _verdict(self) -> tuple[str, str]:
        entry = self.entry
        try:
            totals = [score.total for score in entry.scores()]
        except ValueError as problem:
            return "bad", str(problem)
        hoards, best = entry.hoards[: entry.players], max(totals)
        if not any(hoard.cards for hoard in hoards):
            return "hint", "Tap each card that a player holds."
        if entry.is_open:
            told = ", ".join(f"{name} {n}" for name, n in zip(entry.names, totals, strict=True))
            return "hint", f"So far: {told}."
        if entry.players == 1:
            return "good", f"{plural(best, 'coin')}: {rank(best)}."
        leaders = [seat for seat, total in enumerate(totals) if total == best]
        names = listed([entry.names[seat] for seat in leaders])
        if len(leaders) == 1:
            return "good", f"{names} wins with {plural(best, 'coin')}."
        rollers = [entry.names[seat] for seat in leaders if hoards[seat].dice]
        if len(rollers) > 1:
            outcome = "Roll your unexhausted dice: the highest total wins."
        else:
            outcome = f"Only {rollers[0]} has a die, and so wins." if rollers else "They share it."
        return "good", f"{names} tie for the win at {plural(best, 'coin')}. {outcome}"

    def _draw_kind(self, kind: int) -> Html:
        entry = self.entry
        side = entry.sides[kind]
        collector = button(
            f"side:{kind}",
            offer(kind, side),
            spoken(" Turn the collector over"),
            look=f"cry-collector.is-kind-{kind}",
        )
        held = [value for other, value in entry.hoard.cards if other == kind]
        return tag("div.cry-entry", collector, value_keys(kind, held))

    def _draw_keys(self, *, may_end: bool) -> Html:
        entry = self.entry
        tabs = (
            button(f"player:{at}", name, look="cb-chip", pressed=at == entry.seat)
            for at, name in enumerate(entry.names)
        )
        dice = (
            button(f"dice:{n}", str(n), look="cb-chip", pressed=n == entry.hoard.dice)
            for n in range(DICE + 1)
        )
        first = button("first", "First to two Idols", look="cb-chip", pressed=entry.hoard.first)
        return tag(
            "div.cry-scorer",
            tag("div.cry-tabs", tabs, role="group", aria_label="Cards of"),
            map(self._draw_kind, KINDS),
            tag("div.cry-entry", tag("b", _DICE_LEFT), dice, role="group", aria_label=_DICE_LEFT),
            tag(
                "div.cry-foot.cb-actions",
                button(opens("players"), plural(entry.players, "player")),
                first if entry.sides[IDOL] == "B" and entry.players > 1 else None,
                button("all-in", "That is every card", look="cb-button.is-main", able=may_end),
            ),
        )

    def _draw_players(self) -> Content:
        entry = self.entry
        counts = ((n, str(n) if n > 1 else "Solo") for n in SETUPS)
        return (
            choice("Players", "players", counts, entry.players),
            (
                field(f"name:{seat}", f"Player {seat + 1}’s name, if you like", entry.typed[seat])
                for seat in range(entry.players)
            ),
            tag("div", button("clear", "Clear the cards")),
        )

    def draw_entry(self) -> Screenful:
        entry, (kind, words) = self.entry, self._verdict()

        def itemised() -> Content:
            if kind == "bad":
                return tag("p.cb-small", "There is no score until the entry is mended.")
            return score_sheet(entry.sides, entry.names, entry.scores())

        ask = f"Tap each card that {entry.names[entry.seat]} holds."
        return Screenful(
            ask if kind == "hint" else None,
            self._draw_keys(may_end=entry.is_open and kind != "bad"),
            self._totals.draw_strip(),
            {
                "odds": Panel("The score", itemised, docked=True),
                "players": Panel("Players", self._draw_players),
            },
            (
                self.frame.tool("odds", "Score", "chart", ".is-docked"),
                self.frame.tool("players", "Players", "more"),
            ),
            None if kind == "hint" else message(notice(kind, words)),
        )
