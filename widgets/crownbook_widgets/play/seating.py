"""Who sits where: the choices made before a game, and the panel that makes them."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any, NamedTuple, Self

from crownbook_engine.core.players import GentleBot
from crownbook_engine.core.protocol import Bot, State
from crownbook_engine.core.registry import Game
from crownbook_engine.core.words import Names
from crownbook_engine.play.match import Match, deal

from ..kit.actions import pick, split
from ..kit.markup import Html, button, choice, tag
from ..kit.markup import field as text_field
from .edition import ChosenEdition

PERSON, GENTLE = "person", "gentle"
_LOTS = "lots"
_COLOURS = ("Amber", "Indigo", "Ruby", "Jade", "Pearl", "Onyx")
_LONGEST_NAME = 20


class Variant(NamedTuple):
    """A keyword option of a game, for some numbers of players. ``values`` has each one's label."""

    key: str
    label: str
    values: Mapping[Any, str]
    players: range
    chosen: int = 0


@dataclass(frozen=True)
class Seating:
    """Each seat's player, a person or a bot's level, the seat that moves first, and names.

    A notebook may bring bots of its ``own``, by name, and ``fixed`` options that no variant offers.
    With ``lots``, the next game's first seat is drawn.
    """

    seats: tuple[str, ...] = (PERSON, "casual")
    first: int = 0
    variants: tuple[Variant, ...] = ()
    typed: tuple[str, ...] = ()
    own: Mapping[str, Bot[Any]] = field(default_factory=dict)
    fixed: Mapping[str, object] = field(default_factory=dict)
    lots: bool = True

    def options(self, box: Mapping[str, object]) -> dict[str, object]:
        """Give the keywords for ``new_game``. Those of the reader's ``box`` outrank a variant's."""
        chosen = {v.key: list(v.values)[v.chosen] for v in self._variants_in_play()}
        idle = {variant.key for variant in self.variants} - set(chosen)
        boxed = {key: value for key, value in box.items() if key not in idle}
        return {"first": self.first, **chosen, **boxed, **self.fixed}

    def after_lots(self, rng: Random) -> Self:
        """Settle who goes first."""
        return replace(self, first=rng.randrange(len(self.seats))) if self.lots else self

    def for_a_first_game(self, players: int) -> Self:
        """Seat one person, who starts, with gentle bots and no variants."""
        plain = tuple(variant._replace(chosen=0) for variant in self.variants)
        seats = (PERSON, *[GENTLE] * (players - 1))
        return replace(self, seats=seats, first=0, lots=True, variants=plain)

    def _variants_in_play(self) -> list[Variant]:
        return [variant for variant in self.variants if len(self.seats) in variant.players]

    @property
    def people(self) -> list[int]:
        """The seats that people play."""
        return [seat for seat, player in enumerate(self.seats) if player == PERSON]

    @property
    def names(self) -> Names:
        """What the table calls each seat. A name that is not its own gets the seat's colour."""
        colours = _COLOURS[: len(self.seats)]
        given = [
            self._typed(at) or colour if at in self.people else self._bot_name(at)
            for at, colour in enumerate(colours)
        ]
        if len(self.people) == 1:
            return Names(tuple(given), you=self.people[0])
        taken = Counter(name.casefold() for name in ("You", *given))
        distinct = (
            f"{name} ({colour})" if self._typed(at) == name and taken[name.casefold()] > 1 else name
            for at, (name, colour) in enumerate(zip(given, colours, strict=True))
        )
        return Names(tuple(distinct))

    def match(self, game: Game, state: State, seed: int | None) -> Match:
        """Sit down to a position, after any deal that is due."""
        known = {GENTLE: GentleBot(game.bots["casual"]), **game.bots, **self.own}
        bots = {seat: known[player] for seat, player in enumerate(self.seats) if player != PERSON}
        return Match(game, deal(state, Random(seed)), bots=bots, seed=seed)

    def players(self, game: Game) -> list[str]:
        """List who may take a seat."""
        return list(dict.fromkeys([PERSON, GENTLE, *game.bots, *self.own]))

    def _bot_name(self, seat: int) -> str:
        player, colour = self.seats[seat], _COLOURS[seat]
        if player not in self.own:
            return f"{colour} bot"
        return player if self.seats.count(player) == 1 else f"{player} ({colour})"

    def _typed(self, seat: int) -> str:
        return self.typed[seat] if seat < len(self.typed) else ""

    def renamed(self, seat: int, name: str) -> Self:
        """Give a person a name, on one short line."""
        name = "".join(filter(str.isprintable, " ".join(name.split())[:_LONGEST_NAME]))
        typed = (name if at == seat else self._typed(at) for at in range(len(self.seats)))
        return replace(self, typed=tuple(typed))

    def edit(self, game: Game, detail: str) -> Self:
        """Follow a touch on the panel."""
        what, value = split(detail)
        seats = range(len(self.seats))
        if what == "players" and (players := pick(value, game.players)):
            filled = (*self.seats, *["casual"] * players)[:players]
            return replace(self, seats=filled, first=min(self.first, players - 1))
        if what == "first" and value == _LOTS:
            return replace(self, lots=True)
        if what == "first" and (first := pick(value, seats)) is not None:
            return replace(self, first=first, lots=False)
        if (at := pick(what, seats)) is not None and value in self.players(game):
            return replace(self, seats=(*self.seats[:at], value, *self.seats[at + 1 :]))
        variants = (
            v._replace(chosen=chosen)
            if v.key == what and (chosen := pick(value, range(len(v.values)))) is not None
            else v
            for v in self.variants
        )
        return replace(self, variants=tuple(variants))

    def _draw_seat(self, game: Game, seat: int) -> Html:
        offered = (p for p in self.players(game) if p != GENTLE or p in self.seats)
        players = [(p, p if p in self.own else p.capitalize()) for p in offered]
        colour, name = _COLOURS[seat], None
        if seat in self.people and len(self.people) > 1:
            label = f"{colour}’s name"
            name = text_field(f"name:{seat}", label, self._typed(seat), maxlength=_LONGEST_NAME)
        who = choice(colour, f"seat:{seat}", players, self.seats[seat])
        return tag("div.cb-seat-choice", who, name)

    def draw(self, game: Game, edition: ChosenEdition) -> Html:
        """Draw the panel. A variant that the reader's box settles is chosen with the box."""
        colours = list(enumerate(_COLOURS[: len(self.seats)]))
        first = [(_LOTS, "Draw lots"), *colours], _LOTS if self.lots else self.first
        return tag(
            "div.cb-seating",
            choice(
                "Players",
                "seat:players",
                ((n, str(n) if n > 1 else "Solo") for n in game.players),
                len(self.seats),
            ),
            (self._draw_seat(game, at) for at, _ in colours),
            choice("First turn", "seat:first", *first) if colours[1:] else None,
            edition.draw() if colours[1:] else None,
            (
                choice(v.label, f"seat:{v.key}", enumerate(v.values.values()), v.chosen)
                for v in self._variants_in_play()
                if v.key not in edition.options
            ),
            tag("div.cb-foot", button("begin", "Start this game", look="cb-button.is-main")),
        )
