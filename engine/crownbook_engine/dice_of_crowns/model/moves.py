"""The moves of both the table game and the solo game."""

from dataclasses import dataclass

from ...core.protocol import Move
from .pieces import DICE, NAMES, Faces, several

SEAT_NAMES = tuple(f"player {seat + 1}" for seat in range(6))


def who(seat: int) -> str:
    """Write the placeholder that ``str.format`` fills with a seat's name."""
    return f"{{{seat}}}"


class CrownsMove(Move):
    """A move whose ``words`` name seats as ``{0}``, ``{1}``…; ``str`` calls seat 0 player 1."""

    __slots__ = ()

    @property
    def words(self) -> str:
        """The move in English, with placeholders for names."""
        raise NotImplementedError

    def __str__(self) -> str:
        return self.words.format(*SEAT_NAMES)


@dataclass(frozen=True, slots=True)
class Roll(CrownsMove):
    """Open the turn by rolling the pool, even an empty one."""

    @property
    def words(self) -> str:
        return "Roll"


@dataclass(frozen=True, slots=True)
class Rolled(CrownsMove):
    """Chance's move: how the dice in the air land, whoever rolls them."""

    faces: Faces

    @property
    def words(self) -> str:
        return f"The roll shows {self.faces}"


@dataclass(frozen=True, slots=True)
class PassScroll(CrownsMove):
    """Hand one scroll to a rival."""

    seat: int

    @property
    def words(self) -> str:
        return f"Pass a scroll to {who(self.seat)}"


@dataclass(frozen=True, slots=True)
class Reroll(CrownsMove):
    """Reroll a whole group: ``skulls``, ``scrolls`` or ``both``."""

    group: str

    @property
    def words(self) -> str:
        return f"Reroll the {'skulls and scrolls' if self.group == 'both' else self.group}"

    def lift(self, hand: Faces) -> tuple[Faces, int]:
        """Return the dice that stay in the hand, and how many are picked up."""
        skulls = hand.skulls if self.group == "scrolls" else 0
        scrolls = hand.scrolls if self.group == "skulls" else 0
        lifted = hand.skulls - skulls + hand.scrolls - scrolls
        return Faces(hand.crowns, hand.daggers, skulls, scrolls), lifted


@dataclass(frozen=True, slots=True)
class Stop(CrownsMove):
    """End the turn with the hand as it lies."""

    @property
    def words(self) -> str:
        return "Stop"


@dataclass(frozen=True, slots=True)
class Claim(CrownsMove):
    """Take the hand's claim tokens. Seven skulls also ``rob`` a rival."""

    rob: int | None = None

    @property
    def words(self) -> str:
        return "Take the claim" if self.rob is None else f"Take the claim and rob {who(self.rob)}"


@dataclass(frozen=True, slots=True)
class TakeFate(CrownsMove):
    """Take fate tokens in place of the claim."""

    @property
    def words(self) -> str:
        return "Take fate instead"


@dataclass(frozen=True, slots=True)
class TakeCrown(CrownsMove):
    """Take a rival's Crown in place of the claim."""

    @property
    def words(self) -> str:
        return "Seize the Crown"


@dataclass(frozen=True, slots=True)
class SpendFate(CrownsMove):
    """Pay to reroll one die: 1 token for your own, 2 for one that ``seat`` holds."""

    face: str
    seat: int | None = None

    @property
    def price(self) -> int:
        """The fate tokens that it costs."""
        return 1 if self.seat is None else 2

    @property
    def words(self) -> str:
        if self.seat is None:
            return f"Spend a fate token to reroll a {self.face}"
        return f"Spend 2 fate tokens to reroll a {self.face} held by {who(self.seat)}"


@dataclass(frozen=True, slots=True)
class AcceptBetrayal(CrownsMove):
    """Spend no more fate tokens against the daggers."""

    @property
    def words(self) -> str:
        return "Accept the betrayal"


@dataclass(frozen=True, slots=True)
class Revenge(CrownsMove):
    """Give the daggers beyond the third to a rival, or with ``None`` to nobody."""

    seat: int | None

    @property
    def words(self) -> str:
        return "Take no revenge" if self.seat is None else f"Take revenge on {who(self.seat)}"


@dataclass(frozen=True, slots=True)
class PlaceDagger(CrownsMove):
    """Under dagger passing, give one dagger that you rolled to any seat, your own included."""

    seat: int

    @property
    def words(self) -> str:
        return f"Give a dagger to {who(self.seat)}"


@dataclass(frozen=True, slots=True)
class GiveDaggers(CrownsMove):
    """Give Varrick some of the daggers just rolled, and lock the rest."""

    number: int

    @property
    def words(self) -> str:
        return f"Give Varrick {several(self.number, 'dagger')}"


SKULLS, SCROLLS, BOTH = Reroll("skulls"), Reroll("scrolls"), Reroll("both")


def rerolls(hand: Faces) -> tuple[Reroll, ...]:
    """List the different rerolls that a hand allows."""
    if hand.skulls and hand.scrolls:
        return SKULLS, SCROLLS, BOTH
    return (SKULLS,) if hand.skulls else (SCROLLS,) if hand.scrolls else ()


def well_formed(move: object) -> bool:
    """Tell whether something is one of these moves, with fields of the right kinds."""
    match move:
        case Rolled(faces):
            return type(faces) is Faces and all(type(n) is int and 0 <= n <= DICE for n in faces)
        case PassScroll(number) | PlaceDagger(number) | GiveDaggers(number):
            return type(number) is int
        case Reroll(group):
            return type(group) is str and group in {"skulls", "scrolls", "both"}
        case Claim(seat) | Revenge(seat):
            return seat is None or type(seat) is int
        case SpendFate(face, seat):
            return type(face) is str and face in NAMES and (seat is None or type(seat) is int)
    return isinstance(move, Roll | Stop | TakeFate | TakeCrown | AcceptBetrayal)
