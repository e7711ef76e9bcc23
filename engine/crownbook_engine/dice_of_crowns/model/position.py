"""What a position holds, and its legal moves. ``state.py`` completes the classes."""

from abc import abstractmethod
from dataclasses import dataclass
from fractions import Fraction
from random import Random
from typing import Literal, NamedTuple, Self

from ...core.protocol import CHANCE, Move, Mover, OpenView, State
from . import moves
from .moves import rerolls, well_formed
from .pieces import DICE, NAMES, NO_DICE, Faces, claim_of, fate_of, outcomes, roll

CLAIM_TOKENS = 24
"""In the box. They never limit play."""
FATE_TOKENS = 10
MOST_TOKENS = 4
"""Under crown defence."""

Stage = Literal[
    "opening",  # the pool is still to be picked up
    "rolling",  # the active player's dice are in the air
    "passing",  # scrolls are being shared out
    "rival",  # a rival's dice are in the air
    "placing",  # a rival is giving out daggers
    "choosing",  # stop, reroll or spend fate
    "cornered",  # three daggers, but fate tokens to spend
    "revenge",  # betrayed, with daggers to spare
    "reward",  # stopped, with a choice of rewards
    "over",
]


class Options(NamedTuple):
    """The optional rules in force."""

    long_game: bool = False
    revenge: bool = False
    fate_tokens: bool = False
    crown_defence: bool = False
    dagger_passing: bool = False

    @property
    def goal(self) -> int:
        """The claim token that wins, or under crown defence takes the Crown."""
        return 5 if self.long_game or self.crown_defence else 3


class Seat(NamedTuple):
    """A player's tokens, the dice they hold, and the scrolls they have been handed to roll."""

    tokens: int = 0
    fate: int = 0
    crowns: int = 0
    daggers: int = 0
    scrolls: int = 0

    @property
    def held(self) -> Faces:
        """The crowns and daggers that wait for this player's turn."""
        return Faces(self.crowns, self.daggers)


class Position(State):
    """What the table game and the solo game share: dice in the air, and no secrets."""

    __slots__ = ()

    @property
    @abstractmethod
    def in_air(self) -> int:
        """How many dice are about to land; 0 unless ``CHANCE`` is to move."""

    def allows(self, move: Move) -> bool:
        """Tell whether a move or an outcome is legal."""
        return well_formed(move) and (
            0 < move.faces.size == self.in_air
            if isinstance(move, moves.Rolled)
            else move in self.moves()
        )

    def chances(self) -> list[tuple[Move, Fraction]]:
        if not self.in_air:
            return []
        return [(moves.Rolled(faces), chance) for faces, chance in outcomes(self.in_air)]

    def sample(self, rng: Random) -> Move:
        if not (number := self.in_air):
            raise ValueError("There is nothing to sample: no dice are being rolled.")
        return moves.Rolled(roll(number, rng))

    def view(self, seat: int) -> OpenView[Self]:
        return OpenView(seat, self)


@dataclass(frozen=True, slots=True, repr=False)
class TablePosition(Position):
    """Two to six players. ``seat`` has the turn, or has won; what it held is already in ``hand``.

    ``cup`` counts the active player's dice in the air, and ``to_pass`` the scrolls still to share
    out; neither is in ``hand``. The seat ``placer`` has ``to_place`` daggers to give out.
    ``crown`` is the seat that owns the Crown.
    """

    options: Options
    seats: tuple[Seat, ...]
    seat: int
    stage: Stage = "opening"
    hand: Faces = NO_DICE
    cup: int = 0
    to_pass: int = 0
    to_place: int = 0
    placer: int | None = None
    crown: int | None = None
    messenger: bool = False

    @property
    def players(self) -> int:
        return len(self.seats)

    @property
    def goal(self) -> int:
        """The goal that the options set."""
        return self.options.goal

    @property
    def tokens(self) -> tuple[int, ...]:
        """Each seat's claim tokens."""
        return tuple(seat.tokens for seat in self.seats)

    @property
    def fate_left(self) -> int:
        """The fate tokens in the supply."""
        return FATE_TOKENS - sum(seat.fate for seat in self.seats)

    @property
    def pool(self) -> int:
        """The dice that nobody has."""
        away = sum(seat.crowns + seat.daggers + seat.scrolls for seat in self.seats)
        return DICE - away - self.hand.size - self.cup - self.to_pass - self.to_place

    @property
    def pending(self) -> Faces:
        """The dice that have landed, and are still to be handed out."""
        return Faces(daggers=self.to_place, scrolls=self.to_pass)

    @property
    def rivals(self) -> list[int]:
        """The other seats, clockwise from the active player."""
        return [*range(self.seat + 1, len(self.seats)), *range(self.seat)]

    @property
    def roller(self) -> int | None:
        """The seat whose dice are in the air."""
        if self.stage == "rival":
            for rival in self.rivals:
                if self.seats[rival].scrolls:
                    return rival
        return self.seat if self.stage == "rolling" else None

    @property
    def in_air(self) -> int:
        if self.stage == "rival" and (roller := self.roller) is not None:
            return self.seats[roller].scrolls
        return self.cup

    @property
    def to_move(self) -> Mover:
        if self.stage in {"rolling", "rival"}:
            return CHANCE
        if self.stage == "placing":
            return self.placer
        return None if self.stage == "over" else self.seat

    @property
    def winners(self) -> tuple[int, ...]:
        return (self.seat,) if self.stage == "over" else ()

    def moves(self) -> list[Move]:
        match self.stage:
            case "opening":
                return [moves.Roll()]
            case "choosing":
                return [moves.Stop(), *rerolls(self.hand), *self._fate_moves()]
            case "passing":
                return [*map(moves.PassScroll, self.rivals)]
            case "placing":
                return [
                    *map(moves.PlaceDagger, [*[self.seat] * (not self.messenger), *self.rivals])
                ]
            case "cornered":
                return [moves.AcceptBetrayal(), *self._fate_moves()]
            case "revenge":
                return [*map(moves.Revenge, self.rivals), moves.Revenge(None)]
            case "reward":
                return self.rewards()
        return []

    def _fate_moves(self) -> list[Move]:
        fate = self.seats[self.seat].fate
        if not fate:
            return []
        mine = (moves.SpendFate(face) for face, n in zip(NAMES, self.hand, strict=True) if n)
        theirs = (
            moves.SpendFate(face, rival)
            for rival in self.rivals
            for face, n in zip(NAMES, self.seats[rival].held, strict=True)
            if n and fate >= 2
        )
        return [*mine, *theirs]

    def rewards(self) -> list[Move]:
        """List the rewards that the hand could take on stopping."""
        hand = self.hand
        found: list[Move] = []
        if hand.skulls == DICE:
            found += [moves.Claim(rival) for rival in self.rivals if self.seats[rival].tokens]
        if claim_of(hand) and not found:
            found.append(moves.Claim())
        if DICE in {hand.crowns, hand.skulls} and self.crown not in {None, self.seat}:
            found.append(moves.TakeCrown())
        if self.options.fate_tokens and fate_of(hand) and self.fate_left:
            found.append(moves.TakeFate())
        return found
