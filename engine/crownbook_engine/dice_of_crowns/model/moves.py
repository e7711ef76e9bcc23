"""The moves of both the table game and the solo game."""

from dataclasses import dataclass

from ...core.protocol import Move
from .pieces import DICE, NAMES, Faces


class CrownsMove(Move):
    """Any move of either game."""

    __slots__ = ()


@dataclass(frozen=True, slots=True)
class Roll(CrownsMove):
    """Open the turn by rolling the pool, even an empty one."""

    verb = "roll"


@dataclass(frozen=True, slots=True)
class Rolled(CrownsMove):
    """Chance's move: how the dice in the air land, whoever rolls them."""

    verb = "rolled"
    faces: Faces


@dataclass(frozen=True, slots=True)
class PassScroll(CrownsMove):
    """Hand one scroll to a rival."""

    verb = "pass"
    seat: int


@dataclass(frozen=True, slots=True)
class Reroll(CrownsMove):
    """Reroll a whole group: ``skulls``, ``scrolls`` or ``both``."""

    verb = "reroll"
    group: str

    def lift(self, hand: Faces) -> tuple[Faces, int]:
        """Return the dice that stay in the hand, and how many are picked up."""
        skulls = hand.skulls if self.group == "scrolls" else 0
        scrolls = hand.scrolls if self.group == "skulls" else 0
        lifted = hand.skulls - skulls + hand.scrolls - scrolls
        return Faces(hand.crowns, hand.daggers, skulls, scrolls), lifted


@dataclass(frozen=True, slots=True)
class Stop(CrownsMove):
    """End the turn with the hand as it lies."""

    verb = "stop"


@dataclass(frozen=True, slots=True)
class Claim(CrownsMove):
    """Take the hand's claim tokens. Seven skulls also ``rob`` a rival."""

    verb = "claim"
    rob: int | None = None


@dataclass(frozen=True, slots=True)
class TakeFate(CrownsMove):
    """Take fate tokens in place of the claim."""

    verb = "fate"


@dataclass(frozen=True, slots=True)
class TakeCrown(CrownsMove):
    """Take a rival's Crown in place of the claim."""

    verb = "seize"


@dataclass(frozen=True, slots=True)
class SpendFate(CrownsMove):
    """Pay to reroll one die: 1 token for your own, 2 for one that ``seat`` holds."""

    verb = "spend"
    face: str
    seat: int | None = None

    @property
    def price(self) -> int:
        """The fate tokens that it costs."""
        return 1 if self.seat is None else 2


@dataclass(frozen=True, slots=True)
class AcceptBetrayal(CrownsMove):
    """Spend no more fate tokens against the daggers."""

    verb = "accept"


@dataclass(frozen=True, slots=True)
class Revenge(CrownsMove):
    """Give the daggers beyond the third to a rival, or with ``None`` to nobody."""

    verb = "revenge"
    seat: int | None

    @property
    def code(self) -> str:
        return f"{self.verb}:{'none' if self.seat is None else self.seat}"


@dataclass(frozen=True, slots=True)
class PlaceDagger(CrownsMove):
    """Under dagger passing, give one dagger that you rolled to any seat, your own included."""

    verb = "place"
    seat: int


@dataclass(frozen=True, slots=True)
class GiveDaggers(CrownsMove):
    """Give Varrick some of the daggers just rolled, and lock the rest."""

    verb = "give"
    number: int


SKULLS, SCROLLS, BOTH = Reroll("skulls"), Reroll("scrolls"), Reroll("both")
_BARE = {Roll, Stop, TakeFate, TakeCrown, AcceptBetrayal}


def rerolls(hand: Faces) -> tuple[Reroll, ...]:
    """List the different rerolls that a hand allows."""
    if hand.skulls and hand.scrolls:
        return SKULLS, SCROLLS, BOTH
    return (SKULLS,) if hand.skulls else (SCROLLS,) if hand.scrolls else ()


def well_formed(move: object) -> bool:
    """Tell whether something is one of these moves, with fields of the right kinds."""
    if type(move) in _BARE:
        return True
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
    return False
