"""Counting cards: each family's status, whether a mission holds, and the itemised score."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, Self

from .missions import MISSIONS, REWARD, SECRET
from .pieces import ABOVE, BELOW, COPIES, DOMAIN, FACE_DOWN, FAMILY, ROLE, SIX, WEIGHT, Played

ESTEEMED, NEUTRAL, DISGRACED = 1, 0, -1


def sign(number: float) -> int:
    """Return 1, 0 or -1."""
    return (number > 0) - (number < 0)


class Tally:
    """What lies in each place, added up. It is scratch work, and changes as cards are added.

    ``weight`` and ``counted`` go by place and family; ``counted`` is what missions see, which
    differs only if Nobles count once there. ``unknown`` has each place's face-down Spies.
    """

    __slots__ = ("counted", "double_nobles", "players", "roles", "unknown", "weight")

    def __init__(self, players: int, *, double_nobles: bool = True) -> None:
        places = range(DOMAIN + players)
        self.players, self.double_nobles = players, double_nobles
        self.weight = [[0] * len(SIX) for _ in places]
        self.counted = [[0] * len(SIX) for _ in places]
        self.roles = [[0] * len(COPIES) for _ in places]
        self.unknown = [0 for _ in places]

    @classmethod
    def of(cls, pieces: Iterable[Played], players: int, *, double_nobles: bool = True) -> Self:
        """Add up the pieces that are still in play."""
        tally = cls(players, double_nobles=double_nobles)
        for card, place, _, gone in pieces:
            if not gone:
                tally.add(card, place)
        return tally

    @classmethod
    def weighed(cls, weights: Sequence[Sequence[int]]) -> Self:
        """Take each place's weights as counted at a real table, with no word of the roles."""
        tally = cls(len(weights) - DOMAIN)
        tally.weight, tally.counted = ([list(row) for row in weights] for _ in range(2))
        return tally

    def copy(self) -> "Tally":
        """Make a tally that can change without this one."""
        twin = Tally(self.players, double_nobles=self.double_nobles)
        twin.weight, twin.counted = [*map(list, self.weight)], [*map(list, self.counted)]
        twin.roles, twin.unknown = [*map(list, self.roles)], list(self.unknown)
        return twin

    def add(self, card: int, place: int, copies: int = 1) -> None:
        """Add a card, or with ``copies=-1`` take one away."""
        self.roles[place][ROLE[card]] += copies
        if card == FACE_DOWN:
            self.unknown[place] += copies
        else:
            weight = copies * WEIGHT[card]
            self.weight[place][FAMILY[card]] += weight
            self.counted[place][FAMILY[card]] += weight if self.double_nobles else copies

    def margin(self, family: int) -> int:
        """Give a family's weight above the mat less its weight below."""
        return self.weight[ABOVE][family] - self.weight[BELOW][family]

    def status(self, family: int) -> int:
        """Say whether a family is ``ESTEEMED``, ``NEUTRAL`` or ``DISGRACED``."""
        return sign(self.margin(family))

    def neighbour(self, seat: int) -> int:
        """Return the place of the domain on a seat's left."""
        return DOMAIN + (seat + 1) % self.players

    def holds(self, mission: int, seat: int) -> bool:
        """Judge a seat's mission on the cards whose families are known."""
        _, kind, subject, number = MISSIONS[mission]
        counted = self.counted
        match kind:
            case "fewer":
                return counted[DOMAIN + seat][subject] < counted[self.neighbour(seat)][subject]
            case "role":
                return self.roles[DOMAIN + seat][subject] >= number
            case "disgrace":
                return self.status(subject) == DISGRACED
            case "fallen":
                return [*map(self.status, SIX)].count(DISGRACED) >= number
            case "few":
                return [*map(self.status, SIX)].count(ESTEEMED) <= number
            case "deep":
                return max(counted[BELOW]) >= number
            case "every":
                return all(counted[BELOW])

    def score(self, seat: int, missions: Iterable[int] = ()) -> "Score":
        """Itemise a seat's score. A mission that is still secret is left out."""
        families = tuple(self.status(f) * self.weight[DOMAIN + seat][f] for f in SIX)
        return Score(families, tuple((m, self.holds(m, seat)) for m in missions if m != SECRET))


class Score(NamedTuple):
    """A seat's points from each family, and each of its missions with whether it holds."""

    families: tuple[int, ...]
    missions: tuple[tuple[int, bool], ...]

    @property
    def total(self) -> int:
        """The final score."""
        return sum(self.families) + REWARD * sum(holds for _, holds in self.missions)


def weights_settle(mission: int, *, double_nobles: bool) -> bool:
    """Tell whether weights alone decide a mission, or somebody has to count its cards."""
    kind = MISSIONS[mission].kind
    return kind != "role" and (double_nobles or kind not in {"fewer", "deep"})


def leaders(totals: Iterable[float]) -> tuple[int, ...]:
    """List the seats with the highest total."""
    listed = list(totals)
    best = max(listed)
    return tuple(seat for seat, total in enumerate(listed) if total == best)
