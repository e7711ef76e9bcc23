"""Simulation: batch after batch of rolls, each with an interval that may or may not hold."""

from collections import deque
from collections.abc import Callable
from fractions import Fraction
from functools import cache
from math import isqrt
from typing import ClassVar

from crownbook_engine.analysis.probability import Probability
from crownbook_engine.core.words import plural
from crownbook_engine.dice_of_crowns.model.pieces import DICE, Faces, outcomes, roll

from ...dice_of_crowns import pieces
from ...kit.markup import Content, Html, button, grid, states, tag
from ..look import die, drawing, key, shape, share
from .experiment import Experiment, Hunch, Setting

EVENTS: dict[str, tuple[str, Callable[[Faces], bool]]] = {
    "all": ("All four faces", all),
    "clean": ("No dagger", lambda dice: not dice.daggers),
    "skulls": ("5+ skulls", lambda dice: dice.skulls >= 5),
}
_SHOWN = 20
_WIDTH, _EDGE, _ROW = 320, 18, 11


@cache
def exact_chance(event: str) -> Fraction:
    """Add up the chances of the rolls that count."""
    return sum((p for dice, p in outcomes(DICE) if EVENTS[event][1](dice)), Fraction(0))


def _across(chance: float) -> float:
    return _EDGE + chance * (_WIDTH - 2 * _EDGE)


class Batches(Experiment):
    """Batches of different sizes stay side by side, so that their intervals can be compared."""

    SETTINGS: ClassVar = {
        "event": Setting("Look for", {name: text for name, (text, _) in EVENTS.items()}, "all"),
        "size": Setting(
            "Rolls in a batch", {str(n): f"{n:,}" for n in (25, 100, 400, 1600)}, "100"
        ),
    }
    RUNS: ClassVar = {1: "Run a batch", _SHOWN: f"Run {_SHOWN}"}

    def __init__(self, hunch: Hunch) -> None:
        super().__init__(hunch, pieces.STYLE)

    def clear(self) -> None:
        self.done: deque[tuple[int, Probability]] = deque(maxlen=_SHOWN)
        self.batches = self.covered = 0
        self.hits: list[bool] = []
        self._dice: Faces | None = None
        self._throw = 0

    def adjust(self, name: str) -> None:
        if name == "size":
            self.hits, self._dice = [], None
        else:
            self.clear()

    @property
    def _size(self) -> int:
        return int(self.chosen["size"])

    def _holds(self, estimate: Probability) -> bool:
        return estimate.low <= exact_chance(self.chosen["event"]) <= estimate.high

    def _roll(self, most: int) -> None:
        """Add rolls to the open batch, or to a new one, and close it when it is full."""
        if len(self.hits) == self._size:
            self.hits = []
        counts = EVENTS[self.chosen["event"]][1]
        rolls = [roll(DICE, self.rng) for _ in range(min(most, self._size - len(self.hits)))]
        self.hits += map(counts, rolls)
        self._dice, self._throw = rolls[-1], self._throw + 1
        if len(self.hits) == self._size:
            self.done.appendleft((self._size, self._estimate()))
            self.batches += 1
            self.covered += self._holds(self._estimate())

    def _estimate(self) -> Probability:
        return Probability.estimate(sum(self.hits), len(self.hits))

    def trial(self) -> None:
        self._roll(self._size)

    def handle(self, verb: str, detail: str) -> None:
        if verb == "once":
            self._roll(1)

    def _dots(self) -> Html:
        rows = isqrt(self._size) // 2 or 1
        columns = -(-self._size // rows)
        marks = {"blank": "", "miss": "", "hit": ""}
        for at in range(self._size):
            hit = self.hits[at] if at < len(self.hits) else None
            y, x = (15 * n for n in divmod(at, columns))
            if self._size <= 100 or hit:
                marks["hit" if hit else "blank"] += f"M{x + 1} {y + 1}h13v13h-13z"
            if self._size <= 100 and hit is False:
                marks["miss"] += f"M{x + 7.5} {y + 7.5}h0"
        paths = (shape(f"path.is-{mark}", d=path) for mark, path in marks.items())
        label = "The rolls of this batch, one square each."
        return tag("div.crs-dots", drawing(15 * columns, 15 * rows, label, paths))

    def stage(self) -> Content:
        faces = [face for face, _ in pieces.each_die(self._dice)] if self._dice else [""] * DICE
        dice = (tag("span", die(pieces.face(f), self._throw * bool(f))) for f in faces)
        label = f"{self._dice or 'Seven dice'}. Roll once."
        return (
            tag("p", "Tap the dice for one roll, or run a whole batch."),
            button("once", dice, look="crs-handful", aria_label=label, data_repeats=True),
            self._dots(),
        )

    def caption(self) -> str:
        if not self.hits:
            return "A roll that counts turns its square gold."
        return f"{sum(self.hits):,} of {plural(len(self.hits), 'roll')}: {self._estimate()}."

    def _interval(self, row: int, estimate: Probability, number: int) -> Html:
        y, missed = 30 + row * _ROW, self.revealed and row and not self._holds(estimate)
        low, middle, high = map(_across, (estimate.low, estimate.value, estimate.high))
        return tag(
            f"g.crs-interval{states(missed=missed, open=not row)}",
            shape("path", d=f"M{low:.1f} 0H{high:.1f}"),
            shape("circle", cx=middle, r=3),
            shape("text", "✗ missed", x=_across(1) - 4, y=4) if missed else None,
            style=f"translate:0 {y}px",
            data_key=str(number),
        )

    def picture(self) -> Content:
        height = 38 + _SHOWN * _ROW
        axis = (
            (
                shape("path.crs-lane", d=f"M{_across(tick / 100):.1f} 20V{height}"),
                shape("text", f"{tick}%", x=_across(tick / 100), y=13),
            )
            for tick in range(0, 101, 25)
        )
        rows = [
            self._interval(row, estimate, self.batches - row)
            for row, (_, estimate) in enumerate(self.done, start=1)
        ]
        if 0 < len(self.hits) < self._size:
            rows.insert(0, self._interval(0, self._estimate(), self.batches))
        truth = None
        if self.revealed:
            at = _across(float(exact_chance(self.chosen["event"])))
            truth = shape("path.crs-truth", d=f"M{at:.1f} 20V{height}")
        label = "Each batch’s interval, newest first. Their numbers follow as a table."
        return (
            drawing(_WIDTH, height, label, axis, truth, rows),
            key(("span", "a batch’s 95% interval"), *[("rule", "exact chance")] * self.revealed),
        )

    def summary(self) -> str:
        words = "No batch is finished yet."
        if self.done:
            size, latest = self.done[0]
            margin = 50 * (latest.high - latest.low)
            words = f"The last batch of {size:,} is good to about ±{margin:.1f} points."
        if self.revealed:
            words += f" The exact chance is {share(exact_chance(self.chosen['event']))}."
        if self.revealed and self.done:
            words += f" It lies in {self.covered:,} of your {plural(self.batches, 'interval')}."
        return words

    def numbers(self) -> Html:
        rows = (
            (
                f"{size:,}",
                *map(share, (found.value, found.low, found.high)),
                ("Yes" if self._holds(found) else "No") if self.revealed else "?",
            )
            for size, found in self.done
        )
        return grid(("Rolls", "Share", "From", "To", "Holds"), rows)
