"""Who sits where: the choices made before a game, and the panel that makes them."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from random import Random
from typing import Any, NamedTuple, Self

from crownbook_engine.core.protocol import State
from crownbook_engine.core.registry import Game
from crownbook_engine.core.words import Names
from crownbook_engine.play.match import Match, deal

from ..kit.actions import pick, split
from ..kit.markup import Html, button, choice, field, tag

PERSON = "person"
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
    """Each seat's player, a person or a bot's level, the seat that moves first, and names."""

    seats: tuple[str, ...] = (PERSON, "casual")
    first: int = 0
    variants: tuple[Variant, ...] = ()
    typed: tuple[str, ...] = ()

    @property
    def options(self) -> dict[str, object]:
        """The keywords for ``new_game``."""
        chosen = {v.key: list(v.values)[v.chosen] for v in self._variants_in_play()}
        return {"first": self.first, **chosen}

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
            self._typed(at) or colour if at in self.people else f"{colour} bot"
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
        bots = {seat: game.bots[level] for seat, level in enumerate(self.seats) if level != PERSON}
        return Match(game, deal(state, Random(seed)), bots=bots, seed=seed)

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
        if what == "first" and (first := pick(value, seats)) is not None:
            return replace(self, first=first)
        if (at := pick(what, seats)) is not None and value in {PERSON, *game.bots}:
            return replace(self, seats=(*self.seats[:at], value, *self.seats[at + 1 :]))
        variants = (
            v._replace(chosen=chosen)
            if v.key == what and (chosen := pick(value, range(len(v.values)))) is not None
            else v
            for v in self.variants
        )
        return replace(self, variants=tuple(variants))

    def _draw_seat(self, game: Game, seat: int) -> Html:
        players = [(player, player.capitalize()) for player in (PERSON, *game.bots)]
        colour, name = _COLOURS[seat], None
        if seat in self.people and len(self.people) > 1:
            label = f"{colour}’s name"
            name = field(f"name:{seat}", label, self._typed(seat), maxlength=_LONGEST_NAME)
        who = choice(colour, f"seat:{seat}", players, self.seats[seat])
        return tag("div.cb-seat-choice", who, name)

    def draw(self, game: Game) -> Html:
        """Draw the panel."""
        colours = list(enumerate(_COLOURS[: len(self.seats)]))
        return tag(
            "div.cb-seating",
            choice(
                "Players",
                "seat:players",
                ((n, str(n) if n > 1 else "Solo") for n in game.players),
                len(self.seats),
            ),
            (self._draw_seat(game, at) for at, _ in colours),
            choice("First turn", "seat:first", colours, self.first) if colours[1:] else None,
            (
                choice(v.label, f"seat:{v.key}", enumerate(v.values.values()), v.chosen)
                for v in self._variants_in_play()
            ),
            tag("div.cb-foot", button("begin", "Start this game", look="cb-button.is-main")),
        )
