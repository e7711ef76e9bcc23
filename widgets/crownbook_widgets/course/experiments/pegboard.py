"""The binomial: a marble steps right for each die that counts, and lands on a growing pile."""

from collections import Counter
from fractions import Fraction
from itertools import accumulate, pairwise
from math import comb, sqrt
from typing import ClassVar

from crownbook_engine.core.words import plural
from crownbook_engine.dice_of_crowns.model.pieces import DICE, NAMES, SIDES, roll

from ...dice_of_crowns import pieces
from ...kit.markup import Content, Html, button, grid, states, tag
from ..look import die, drawing, key, piles, shape, share
from .experiment import Experiment, Hunch, Setting
from .laws import binomial

COUNTED = {
    "crowns": ("crown",),
    "skulls": ("skull",),
    "either": ("crown", "skull"),
}
"""The faces that count, under each setting."""
_NOUNS = {
    "crowns": ("crown", "crowns"),
    "skulls": ("skull", "skulls"),
    "either": ("crown or skull", "crowns or skulls"),
}
_WIDTH, _HEIGHT, _EDGE = 320, 190, 13


def chance_of(faces: tuple[str, ...]) -> Fraction:
    """Give the chance that one die shows one of some faces."""
    return Fraction(sum(SIDES[NAMES.index(face)] for face in faces), sum(SIDES))


class Pegboard(Experiment):
    """One row of pegs for each die. Paths thicken with the marbles that have taken them."""

    SETTINGS: ClassVar = {
        "count": Setting(
            "Count", {"crowns": "Crowns", "skulls": "Skulls", "either": "Both"}, "crowns"
        ),
        "dice": Setting("Dice", {str(n): str(n) for n in range(3, DICE + 1)}, str(DICE)),
    }
    RUNS: ClassVar = {1: "Roll", 10: "Roll 10", 500: "Roll 500"}

    def __init__(self, hunch: Hunch) -> None:
        super().__init__(hunch, pieces.STYLE)

    def clear(self) -> None:
        self._size, self._counted = int(self.chosen["dice"]), COUNTED[self.chosen["count"]]
        self._nouns = _NOUNS[self.chosen["count"]]
        self.faces: list[str] = []
        self.landed = [0] * (self._size + 1)
        self._traffic: Counter[tuple[int, int, int]] = Counter()
        self._throw = 1

    def _path(self) -> list[int]:
        return list(accumulate((face in self._counted for face in self.faces), initial=0))

    def _roll_one(self) -> None:
        if len(self.faces) == self._size:
            self.faces, self._throw = [], self._throw + 1
        self.faces.append(NAMES[roll(1, self.rng).index(1)])
        if len(self.faces) == self._size:
            path = self._path()
            self.landed[path[-1]] += 1
            self._traffic.update((row, *step) for row, step in enumerate(pairwise(path)))

    def trial(self) -> None:
        self._roll_one()
        while len(self.faces) < self._size:
            self._roll_one()

    def handle(self, verb: str, detail: str) -> None:
        if verb == "die":
            self._roll_one()

    def stage(self) -> Content:
        faces = self.faces + [""] * (self._size - len(self.faces))
        dice = (
            die(pieces.face(face), self._throw * bool(face), counted=face in self._counted)
            for face in faces
        )
        row = (tag("span", each) for each in dice)
        shown = ", ".join(self.faces) or "None rolled"
        return (
            tag("p", "Tap the dice to roll them one at a time, or roll them all."),
            button(
                "die",
                row,
                look="crs-handful",
                aria_label=f"{shown}. Roll one die.",
                data_repeats=True,
            ),
        )

    def caption(self) -> str:
        if not self.faces:
            return f"The marble steps right for a {self._nouns[0]}, and left for any other face."
        count = self._path()[-1]
        if len(self.faces) < self._size:
            return f"A {self.faces[-1]}: {plural(count, *self._nouns)} so far."
        ways = plural(comb(self._size, count), "path leads", "paths lead")
        return f"{plural(count, *self._nouns)}. {ways} to that pile."

    def _at(self, row: int, count: int) -> tuple[float, float]:
        across = _WIDTH / 2 + (count - row / 2) * _WIDTH / (self._size + 1)
        return round(across, 1), round(_EDGE + row * (_HEIGHT - 2 * _EDGE) / self._size, 1)

    def _board(self) -> Html:
        rolls = max(sum(self.landed), 12)
        lanes, pegs = [], []
        for row in range(self._size + 1):
            for count in range(row + 1):
                x, y = self._at(row, count)
                pegs.append(shape("circle.crs-peg", cx=x, cy=y, r=10 if self.revealed else 3))
                if self.revealed:
                    pegs.append(shape("text", str(comb(row, count)), x=x, y=y + 4.5))
                for after in (count, count + 1) if row < self._size else ():
                    used = self._traffic[row, count, after] / rolls
                    lanes.append(
                        shape(
                            f"path.crs-lane{states(used=used)}",
                            d="M{} {}L{} {}".format(x, y, *self._at(row + 1, after)),
                            stroke_width=1 + 11 * sqrt(used),
                        )
                    )
        stops = [self._at(*stop) for stop in enumerate(self._path())]
        trail = shape("polyline.crs-trail", points=" ".join(f"{x},{y}" for x, y in stops))
        place = "translate:{}px {}px".format(*stops[-1])
        marble = shape("circle.crs-marble", r=11 if self.revealed else 7, style=place)
        label = "A board with one row of pegs for each die."
        board = tag(f"g{states(numbered=self.revealed)}", lanes, trail, pegs, marble)
        return drawing(_WIDTH, _HEIGHT, label, board)

    def _exact(self) -> list[Fraction] | None:
        return binomial(self._size, chance_of(self._counted)) if self.revealed else None

    def _mean(self) -> float:
        return sum(count * times for count, times in enumerate(self.landed)) / sum(self.landed)

    def picture(self) -> Content:
        latest = self._path()[-1] if len(self.faces) == self._size else None
        label = "The piles of marbles. Their numbers follow as a table."
        pivot = None
        if sum(self.landed):
            pivot = tag("i", style=f"left:{100 * (self._mean() + 0.5) / len(self.landed):.1f}%")
        return (
            self._board(),
            piles(self.landed, self._exact(), latest, label),
            tag("div.crs-pivot", pivot),
            key(("pivot", "your average"), *[("rule", "exact chance")] * self.revealed),
        )

    def summary(self) -> str:
        words = "No marble has landed yet."
        if rolls := sum(self.landed):
            words = (
                f"Three or more {self._nouns[1]} came up in {sum(self.landed[3:]):,} of "
                f"{plural(rolls, 'roll')}. Your average is {self._mean():.2f}."
            )
        if self.revealed:
            expected = float(self._size * chance_of(self._counted))
            words += f" The expected value is {expected:.2f}. Each peg counts the paths to it."
        return words

    def numbers(self) -> Html:
        exact, rolls = self._exact(), sum(self.landed)
        rows = (
            (str(count), f"{times:,}", share(times, rolls), share(exact[count]) if exact else "?")
            for count, times in enumerate(self.landed)
        )
        return grid((self._nouns[1].capitalize(), "Times", "Share", "Exact"), rows)
