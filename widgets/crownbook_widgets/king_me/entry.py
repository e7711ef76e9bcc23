"""What has been tapped into the score pad. It need not be a possible game."""

from dataclasses import dataclass, replace
from typing import Self, TypeVar

from crownbook_engine.core.words import Names
from crownbook_engine.king_me.box import Box
from crownbook_engine.king_me.model.castle import OUT, PLAYERS, ROUNDS, THRONE, Castle, moved, room
from crownbook_engine.king_me.model.pieces import (
    EVERYONE,
    FAVOURITES,
    IDS,
    Card,
    card_of,
    favourites,
)
from crownbook_engine.king_me.score_sheet import ScoreSheet

from ..companion.players import name_taps, player_names, tidy_name
from ..kit.actions import pick, split

T = TypeVar("T")
_SEATS = PLAYERS[-1]


def _with(row: tuple[T, ...], at: int, value: T) -> tuple[T, ...]:
    return (*row[:at], value, *row[at + 1 :])


@dataclass(frozen=True)
class Entry:
    """Each round's castle and cards. Taps go to one ``round``, ``level`` and ``seat``.

    Cards are kept for all six seats, so that changing the number of players loses nothing.
    """

    players: int = 4
    typed: tuple[str, ...] = ("",) * _SEATS
    castles: tuple[Castle, ...] = ((OUT,) * len(EVERYONE),) * ROUNDS
    cards: tuple[tuple[Card, ...], ...] = ((0,) * _SEATS,) * ROUNDS
    round: int = 0
    level: int = THRONE
    seat: int = 0
    confirmed: tuple[bool, ...] = (False,) * ROUNDS

    @property
    def names(self) -> list[str]:
        """What each player is called."""
        return player_names(self.typed[: self.players])

    def sheet(self, box: Box) -> ScoreSheet:
        """Hand what is entered to the rules."""
        names = Names(tuple(self.names), cast=box.names)
        cards = [row[: self.players] for row in self.cards]
        return ScoreSheet(names, box.deck, self.castles, cards, self.confirmed)

    def taps(self) -> list[str]:
        """List a few taps that enter all of this on a blank pad."""
        taps = [f"players:{_SEATS}", *name_taps(self.typed)]
        for at, (castle, cards) in enumerate(zip(self.castles, self.cards, strict=True)):
            taps.append(f"round:{at}")
            for who, level in enumerate(castle):
                taps += [f"level:{level}", f"put:{IDS[who]}"] * (level != OUT)
            for seat, card in enumerate(cards):
                for who in favourites(card):
                    taps += [f"seat:{seat}", f"mark:{IDS[who]}"]
            taps += [f"vetoed:{at}"] * self.confirmed[at]
        chosen = ("players", "round", "level", "seat")
        return [*taps, *(f"{name}:{getattr(self, name)}" for name in chosen)]

    def edit(self, verb: str, detail: str) -> Self:
        """Follow a tap, or a typed name."""
        if verb == "name":
            number, name = split(detail)
            if (seat := pick(number, range(_SEATS))) is None:
                return self
            return replace(self, typed=_with(self.typed, seat, tidy_name(name)))
        if verb == "clear":
            return type(self)(self.players, self.typed)
        if verb == "card" and len(detail) == FAVOURITES and set(detail) <= set(IDS):
            return self._mark(card_of(detail))
        if verb in {"put", "mark"} and pick(detail, IDS) is not None:
            who = IDS.index(detail)
            card = self.cards[self.round][self.seat]
            return self._put(who) if verb == "put" else self._mark(card ^ 1 << who)
        return self if (n := pick(detail, range(THRONE + 1))) is None else self._choose(verb, n)

    def _choose(self, verb: str, number: int) -> Self:
        if verb == "players" and number in PLAYERS:
            return replace(self, players=number, seat=min(self.seat, number - 1))
        if verb == "round" and number < ROUNDS:
            return replace(self, round=number, level=THRONE, seat=0)
        if verb == "vetoed" and number < ROUNDS:
            return replace(self, confirmed=_with(self.confirmed, number, True))
        if verb == "seat" and number < self.players:
            return replace(self, seat=number)
        return replace(self, level=number) if verb == "level" else self

    def _put(self, who: int) -> Self:
        """Take a character out; or put it on the chosen level, and go down when that fills."""
        castle, level = self.castles[self.round], self.level
        placing = castle[who] == OUT
        castle = moved(castle, who, level if placing else OUT)
        if placing and level and castle.count(level) == room(castle, level):
            level -= 1
        castles = _with(self.castles, self.round, castle)
        confirmed = _with(self.confirmed, self.round, False)
        return replace(self, castles=castles, confirmed=confirmed, level=level)

    def _mark(self, card: Card) -> Self:
        """Set the chosen player's favourites, and with the sixth go on to one who has none."""
        cards, seat = _with(self.cards[self.round], self.seat, card), self.seat
        if card.bit_count() == FAVOURITES:
            seat = next((at for at in range(self.players) if not cards[at]), seat)
        return replace(self, cards=_with(self.cards, self.round, cards), seat=seat)
