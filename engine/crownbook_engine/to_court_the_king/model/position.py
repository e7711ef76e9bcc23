"""What a position holds, and what can be read off it. ``state.py`` completes the class."""

from dataclasses import dataclass
from fractions import Fraction
from math import inf
from random import Random
from typing import Self, TypeVar

from ...core.dice import Dice, outcomes, roll
from ...core.protocol import CHANCE, Move, Mover, State, check_seat
from .costs import Strength
from .moves import Pass, Rolled, Take
from .pieces import CARDS, MOST_CHARLATANS, Edition, Hand, copies, fools, most_dice, to_take_king
from .turn import Turn

NO_TURN = Turn("finished", ())
P = TypeVar("P", bound="Position")


@dataclass(frozen=True, slots=True, repr=False)
class Position(State):
    """A position. ``seat`` has the turn, and ``king`` is the seat that holds the King."""

    hands: tuple[Hand, ...]
    marker: int
    seat: int
    turn: Turn
    king: int | None = None
    mark: Strength | None = None
    final: bool = False
    edition: Edition = "italian"

    @classmethod
    def start(cls, players: int, first: int = 0, edition: Edition = "italian") -> Self:
        """Set up a game in which seat ``first`` has the marker."""
        check_seat(first, players, first=True)
        return cls(((),) * players, first, first, Turn.start((), edition), edition=edition)

    @property
    def players(self) -> int:
        return len(self.hands)

    @property
    def hand(self) -> Hand:
        """The cards of the player whose turn it is."""
        return self.hands[self.seat]

    @property
    def queen(self) -> int | None:
        """The seat that owns the Queen."""
        return next((seat for seat, hand in enumerate(self.hands) if "queen" in hand), None)

    @property
    def over(self) -> bool:
        """Whether the game has ended."""
        return self.final and self.turn.stage == "finished"

    @property
    def to_move(self) -> Mover:
        if self.turn.stage == "rolling":
            return CHANCE
        return None if self.over else self.seat

    @property
    def winners(self) -> tuple[int, ...]:
        return (self.king,) if self.over and self.king is not None else ()

    def order(self) -> list[int]:
        """List the seats in this round's order of play (TCK-15, TCK-20)."""
        seats = [(self.marker + step) % self.players for step in range(self.players)]
        return sorted(seats, key=lambda seat: self.final and "queen" in self.hands[seat])

    def still_to_play(self) -> list[int]:
        """List the seats that follow the present one in this round."""
        order = self.order()
        return order[order.index(self.seat) + 1 :]

    def needed(self) -> Strength:
        """Return the weakest result that takes the King on this final-round turn."""
        assert self.mark is not None
        return to_take_king(self.hand, self.mark)

    def left(self, card: str) -> float:
        """Count a card's copies in the display. The English pile of Fools has no end (R7)."""
        if self.edition == "english" and card in {"fool", "charlatan"}:
            return inf
        if card == "king":
            card = "queen"
        taken = ("fool", "charlatan") if card in {"fool", "charlatan"} else (card,)
        return copies(card, self.players) - sum(map(sum(self.hands, ()).count, taken))

    def on_offer(self) -> list[str]:
        """List the cards that the right result would earn on this turn."""
        return list(filter(self.offers, CARDS))

    def affordable(self, result: Dice) -> list[str]:
        """List the cards that a result earns on this turn."""
        return [card for card in self.on_offer() if CARDS[card].cost.met_by(result)]

    def offers(self, card: str) -> bool:
        """Tell whether the right result would earn a card on this turn."""
        if self.final or card == "queen":
            return False
        if card == "charlatan":
            return "fool" in self.hand
        if card == "fool" and fools(self.hand) >= MOST_CHARLATANS:
            return False
        return card not in self.hand and self.left(card) > 0

    def moves(self) -> list[Move]:
        if self.turn.stage != "finished" or self.over:
            return self.turn.moves()
        return [*map(Take, self.affordable(self.turn.kept)), Pass()]

    def chances(self) -> list[tuple[Move, Fraction]]:
        if self.to_move is not CHANCE:
            return []
        return [(Rolled(dice), chance) for dice, chance in outcomes(self.turn.cup)]

    def sample(self, rng: Random) -> Move:
        if self.to_move is not CHANCE:
            raise ValueError("There is nothing to sample: no dice are being rolled.")
        return Rolled(roll(self.turn.cup, rng))

    def is_skipped(self, seat: int) -> bool:
        """Tell whether a seat sits out the final round, as things stand (TCK-24)."""
        if not self.final or self.mark is None:
            return False
        return seat == self.king or most_dice(self.hands[seat]) < self.mark.size
