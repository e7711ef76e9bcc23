"""The whole game: the display, purchases, the order of turns and the final round."""

from dataclasses import dataclass, replace
from fractions import Fraction
from random import Random
from typing import Self

from ...core.dice import Dice, outcomes, roll, show
from ...core.protocol import CHANCE, Move, Mover, OpenView, State, check_seat
from ...core.reading import quote
from ...core.rulebook import IllegalMove
from ..words.rules import RULES
from .costs import Groups, Strength, TripleAndPair, strength
from .moves import Pass, Rolled, Take, well_formed
from .pieces import CARDS, Hand, copies, most_dice, with_card
from .turn import Turn

NO_TURN = Turn("finished", ())


@dataclass(frozen=True, slots=True)
class Court(State):
    """A position. ``seat`` has the turn, and ``king`` is the seat that holds the King."""

    hands: tuple[Hand, ...]
    marker: int
    seat: int
    turn: Turn
    king: int | None = None
    mark: Strength | None = None
    final: bool = False

    @classmethod
    def start(cls, players: int, first: int = 0) -> Self:
        """Set up a game in which seat ``first`` has the marker."""
        check_seat(first, players, first=True)
        return cls(((),) * players, first, first, Turn.start(()))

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
        return self.mark if "queen" in self.hand else self.mark.next()

    def left(self, card: str) -> int:
        """Count a card's copies in the display."""
        if card == "king":
            card = "queen"
        taken = ("fool", "charlatan") if card in {"fool", "charlatan"} else (card,)
        return copies(card, self.players) - sum(map(sum(self.hands, ()).count, taken))

    def on_offer(self) -> list[str]:
        """List the cards that the right result would earn on this turn."""
        return [card for card in CARDS if self.obstacle(card) is None]

    def affordable(self, result: Dice) -> list[str]:
        """List the cards that a result earns on this turn."""
        return [card for card in self.on_offer() if CARDS[card].cost.met_by(result)]

    def obstacle(self, card: str) -> IllegalMove | None:
        """Say why no result could earn a card on this turn, if that is so."""
        name = CARDS[card].name
        if self.final:
            rule, reason = "TCK-20", "No cards are bought in the final round."
        elif card == "charlatan":
            if "fool" in self.hand:
                return None
            rule, reason = "TCK-14", "A Charlatan is a flipped Fool, and you have no Fool."
        elif card == "queen":
            rule, reason = "TCK-17", "The Queen comes only with the King."
        elif card == "king" and self.king is not None:
            rule, reason = "TCK-19", "The King is taken. Win him in the final round."
        elif card in self.hand:
            rule, reason = "TCK-14" if card == "fool" else "TCK-12", f"You already own the {name}."
        elif self.left(card) == 0:
            rule, reason = "TCK-13", f"The last {name} has been taken."
        else:
            return None
        return RULES.refuse(rule, reason)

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

    def view(self, seat: int) -> "OpenView[Court]":
        return OpenView(seat, self)

    def to_text(self) -> str:
        from .codec import write

        return write(self)

    def play(self, move: Move) -> Self:
        if self.over:
            raise RULES.refuse("TCK-23", "The game is over.")
        tidy = well_formed(move)
        if tidy is None:
            raise RULES.refuse("TCK-8", f"{quote(move)} is not a move in this game.")
        if isinstance(tidy, Take | Pass):
            return self._buy(tidy)._pass_dice()
        turn = self.turn.play(tidy)
        if not (self.final and turn.stage == "finished"):
            return type(self)(
                self.hands, self.marker, self.seat, turn, self.king, self.mark, self.final
            )
        if strength(turn.kept) >= self.needed():
            return replace(self, king=self.seat, mark=strength(turn.kept))._pass_dice()
        return self._pass_dice()

    def _buy(self, move: Take | Pass) -> Self:
        if isinstance(move, Take) and move.card not in CARDS:
            raise RULES.refuse("TCK-12", f"There is no card called {quote(move.card)}.")
        if isinstance(move, Take) and (obstacle := self.obstacle(move.card)):
            raise obstacle
        if self.turn.stage != "finished":
            rule = "TCK-20" if self.final else "TCK-12"
            raise RULES.refuse(rule, "Keep all your dice and finish first.")
        if isinstance(move, Pass):
            return self
        card, result = CARDS[move.card], self.turn.kept
        if not card.cost.met_by(result):
            cost = card.cost
            grouped = cost == TripleAndPair() or (isinstance(cost, Groups) and cost.number > 1)
            reason = f"The {card.name} costs {card.price}, and you have {show(result)}."
            raise RULES.refuse("TCK-5" if grouped else "TCK-4", reason)
        hands = list(self.hands)
        hands[self.seat] = with_card(self.hand, move.card)
        if move.card == "king":
            return replace(self, hands=tuple(hands), king=self.seat, mark=strength(result))
        return replace(self, hands=tuple(hands))

    def is_skipped(self, seat: int) -> bool:
        """Tell whether a seat sits out the final round, as things stand (TCK-24)."""
        if not self.final or self.mark is None:
            return False
        return seat == self.king or most_dice(self.hands[seat]) < self.mark.size

    def _pass_dice(self) -> Self:
        """Start the next turn, the next round or the final round, or end the game."""
        state, waiting = self, self.still_to_play()
        if not waiting and not self.final:
            marker = (self.marker - 1) % self.players
            state = replace(self, marker=marker, final=self.king is not None)
            waiting = state.order()
        for seat in waiting:
            if not state.is_skipped(seat):
                return replace(state, seat=seat, turn=Turn.start(state.hands[seat]))
        return replace(state, seat=state.order()[-1], turn=NO_TURN)


CourtView = OpenView[Court]
