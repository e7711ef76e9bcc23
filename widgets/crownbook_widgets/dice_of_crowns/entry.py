"""A real table as the reader has tapped it in so far."""

from dataclasses import dataclass, field, replace
from typing import Self

from crownbook_engine.dice_of_crowns.arrange import position
from crownbook_engine.dice_of_crowns.checks import check_unbetrayed, crown_owner
from crownbook_engine.dice_of_crowns.model.pieces import DICE, NAMES, NO_DICE, Faces
from crownbook_engine.dice_of_crowns.model.position import FATE_TOKENS, Options
from crownbook_engine.dice_of_crowns.model.state import CrownsState

from ..kit.actions import pick, split
from .keypad import keyed

OPTIONS = {key: key.replace("_", " ").capitalize() for key in Options._fields}


@dataclass(frozen=True)
class Entry:
    """What is tapped in. The reader is seat 0; ``counts`` is keyed by kind and seat.

    ``fresh`` is how many of the hand's scrolls were just rolled, and are still to be passed.
    """

    players: int = 2
    hand: Faces = NO_DICE
    fresh: int = 0
    counts: dict[tuple[str, int], int] = field(default_factory=dict)
    options: frozenset[str] = frozenset()

    @property
    def rules(self) -> Options:
        """The optional rules in force."""
        return Options(**dict.fromkeys(self.options, True))

    def count(self, kind: str, seat: int) -> int:
        """Read one count. Those of an option that is off are 0."""
        return self.counts.get((kind, seat), 0) if kind in self.limits() else 0

    def limits(self) -> dict[str, int]:
        """Give the highest value of each kind of count."""
        limits = {"Tokens": self.rules.goal - 1, "Crowns": DICE, "Daggers": DICE}
        limits |= {"Fate": FATE_TOKENS} if "fate_tokens" in self.options else {}
        return limits | ({"The Crown": 1} if "crown_defence" in self.options else {})

    def held(self) -> list[Faces]:
        """List the dice that each rival holds."""
        rivals = range(1, self.players)
        return [
            NO_DICE,
            *(Faces(self.count("Crowns", s), self.count("Daggers", s)) for s in rivals),
        ]

    def missing_dice(self) -> int:
        """Count the dice that are neither in the hand nor held."""
        return max(0, DICE - self.hand.size - sum(dice.size for dice in self.held()))

    def position(self) -> CrownsState:
        """Read the entry, or raise a ``ValueError`` that says why it is impossible."""
        seats = range(self.players)
        crown = crown_owner([seat for seat in seats if self.count("The Crown", seat)])
        fresh = min(self.fresh, self.hand.scrolls) if self.players > 2 else 0
        check_unbetrayed(self.rules, self.hand.daggers, fresh, self.count("Fate", 0))
        return position(
            self.players,
            hand=self.hand._replace(scrolls=self.hand.scrolls - fresh),
            to_pass=fresh,
            tokens=[self.count("Tokens", seat) for seat in seats],
            held=self.held(),
            fate=[self.count("Fate", seat) for seat in seats],
            crown=crown,
            **self.rules._asdict(),
        )

    def taps(self) -> list[str]:
        """List a few taps that enter all of this on a blank form."""
        return [
            "players:6",
            *(f"option:{key}" for key in OPTIONS),
            *(f"count:{kind}:{seat}" for (kind, seat), n in self.counts.items() for _ in range(n)),
            *(f"option:{key}" for key in OPTIONS if key not in self.options),
            *(f"add:{name}" for name, n in zip(NAMES, self.hand, strict=True) for _ in range(n)),
            f"players:{self.players}",
            f"fresh:{self.fresh}",
        ]

    def edit(self, verb: str, detail: str) -> Self:
        """Follow a tap. One that means nothing changes nothing."""
        kind, owner = split(detail)
        seat = pick(owner, range(self.players))
        if verb == "players" and (players := pick(detail, range(2, 7))):
            return replace(self, players=players)
        if verb == "option" and detail in OPTIONS:
            return replace(self, options=self.options ^ {detail})
        if verb == "fresh" and (fresh := pick(detail, range(DICE + 1))) is not None:
            return replace(self, fresh=fresh)
        if verb == "count" and kind in self.limits() and seat is not None:
            value = (self.count(kind, seat) + 1) % (self.limits()[kind] + 1)
            counts = self.counts | {(kind, seat): value}
            return replace(self, counts={key: n for key, n in counts.items() if n})
        if verb == "clear":
            return replace(self, hand=NO_DICE, fresh=0)
        if verb == "release":
            kept = {key: n for key, n in self.counts.items() if key[0] not in {"Crowns", "Daggers"}}
            return replace(self, counts=kept)
        return replace(self, hand=keyed(self.hand, verb, detail))
