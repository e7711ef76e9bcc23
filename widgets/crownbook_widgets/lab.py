"""A lab, for every game: a guess, stock controls, a chart with its answer, and trials."""

from collections.abc import Callable, Generator, Mapping
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from random import Random
from typing import Any, Self

import ipywidgets

from crownbook_engine.probability import Probability
from crownbook_engine.work import Work

from .chart import Chart, convergence
from .controls import Toggles, read_settings, slider, write_settings
from .links import Link
from .markup import Content, button, notice, tag
from .surface import Job, Surface

__all__ = [
    "Finding",
    "Guess",
    "Lab",
    "Results",
    "Study",
    "Toggles",
    "Unanswerable",
    "repeated",
    "slider",
]

_BANDS = tuple(pairwise((0, 10, 25, 50, 75, 90, 100)))
_BATCH = 50
_TRIALS = 500
_MOST_TRIALS = 20_000


@dataclass(frozen=True)
class Finding:
    """A chart and its answer in words.

    Once complete it has a ``headline``, which is the chance of ``event``, and ``trial`` plays
    that out some number of times.
    """

    chart: Chart
    answer: str = ""
    event: str = ""
    headline: Probability | None = None
    trial: Callable[[int, Random], Work[list[bool]]] | None = None


Study = Generator[Finding | None, None, None]
"""Work that yields ever fuller findings. It raises ``Unanswerable`` for impossible settings."""


class Unanswerable(ValueError):
    """The controls describe something that cannot happen."""


class _Run:
    """One run of a study, which the guess and the results can both follow."""

    def __init__(self, start: Callable[[], Study]) -> None:
        self._start = start
        self._study: Study | None = None
        self._latest: Finding | None = None
        self._is_done = False

    def follow(self) -> Study:
        seen = None
        while not self._is_done:
            # A run that raised, as one does while NumPy is on its way, is begun again.
            study, self._study = self._study or self._start(), None
            try:
                self._latest = next(study) or self._latest
            except StopIteration:
                self._is_done = True
            self._study = study
            yield None if self._latest is seen else (seen := self._latest)
        yield self._latest


class Guess(Surface):
    """Asks for a guess at the headline of the lab's first setting, then marks it."""

    def __init__(
        self, question: str, study: Callable[[], Study], reveal: Callable[[], None]
    ) -> None:
        super().__init__()
        self._question, self._study, self._reveal = question, study, reveal
        self._guess: int | None = None
        self._truth: Probability | None = None
        self.show()

    def act(self, verb: str, detail: str) -> None:
        if verb == "guess" and detail in map(str, range(len(_BANDS))) and self._guess is None:
            self._guess = int(detail)
            self.start("truth", self._find_truth)
            self._reveal()

    def _find_truth(self) -> Job:
        for finding in self._study():
            self._truth = finding.headline if finding else self._truth
            yield None
        self.announcement = self._verdict()

    def _verdict(self) -> str:
        if self._truth is None or self._guess is None:
            return ""
        low, high = _BANDS[self._guess]
        truth = 100 * self._truth.value
        mark = "Higher than that" if truth > high else "Lower than that" if truth < low else "Right"
        return f"{mark}: it is {self._truth}."

    def draw(self) -> Content:
        bands = (
            button(
                f"guess:{at}",
                f"{low}–{high}%",
                look="cb-chip",
                pressed=at == self._guess,
                able=self._guess in {None, at},
            )
            for at, (low, high) in enumerate(_BANDS)
        )
        return tag(
            "div.cb-guess",
            tag("p", tag("b", "Guess first. "), self._question),
            tag("div.cb-row", bands, role="group", aria_label="Your guess"),
            tag("p", tag("b", self._verdict())) if self._verdict() else None,
        )


class Results(Surface):
    """The chart, the answer and the trials. It stays covered until the reader acts."""

    def __init__(
        self, study: Callable[[], Study], controls: Mapping[str, Any], *styles: Path
    ) -> None:
        super().__init__(*styles)
        self._study, self._controls = study, controls
        self.finding: Finding | None = None
        self.hits: list[bool] = []
        self._revealed = False
        self._problem = ""
        self.show()

    def open_at(self, data: object) -> None:
        """Set the controls as a link says, and uncover the results."""
        for name, value in read_settings(self._controls, data).items():
            self._controls[name].value = value
        self.act("reveal", "")

    def link_choices(self) -> list[Link]:
        """List the one link, to the settings as they stand."""
        warning = "The link opens this lab with the controls as they stand."
        return [Link("Share", warning, lambda: write_settings(self._controls))]

    def refresh(self, _change: object = None) -> None:
        """Uncover the results and work them out for the controls as they stand."""
        self.touch("reveal")

    def act(self, verb: str, detail: str) -> None:
        if verb == "reveal":
            self._revealed, self._problem, self.hits = True, "", []
            self.stop("trials")
            self.start("study", self._run_study)
        elif verb == "trials" and self._can_try():
            self.start("trials", self._run_trials)

    def _can_try(self) -> bool:
        busy = self.is_running("study") or self.is_running("trials") or bool(self._problem)
        return (
            not busy and bool(self.finding and self.finding.trial) and len(self.hits) < _MOST_TRIALS
        )

    def _run_study(self) -> Job:
        try:
            for finding in self._study():
                if finding:
                    self.finding = finding
                    self.changed()
                yield None
        except Unanswerable as problem:
            self._problem = str(problem)
        self.announcement = self._problem or (self.finding.answer if self.finding else "")

    def _run_trials(self) -> Job:
        trial = self.finding and self.finding.trial
        assert trial
        for _ in range(_TRIALS // _BATCH):
            self.hits += yield from trial(_BATCH, Random())
            self.changed()
            yield 0.06
        self.announcement = self._tally()

    def _tally(self) -> str:
        assert self.finding
        share = Probability.estimate(sum(self.hits), len(self.hits))
        counted = f"{sum(self.hits):,} of {len(self.hits):,} trials succeeded"
        return f"{counted}: {share}. The figure above is {self.finding.headline}."

    def _draw_trials(self, finding: Finding) -> Content:
        if finding.headline is None or finding.trial is None:
            return None
        label = f"Run {_TRIALS} {'more' if self.hits else 'trials'}"
        return tag(
            "div.cb-trials",
            tag(
                "div.cb-heading",
                tag("span", f"Test it by trial: {finding.event}."),
                button("trials", label, able=self._can_try()),
            ),
            (convergence(self.hits, finding.headline).draw(), tag("p", self._tally()))
            if self.hits
            else None,
        )

    def draw(self) -> Content:
        if not self._revealed:
            cover = tag("p", "The chart appears when you guess, or move a control.")
            return tag("div.cb-cover", cover, button("reveal", "Just show me"))
        share = self.links.draw_both("Share this setting") if self.address else None
        return self._draw_finding(), share

    def _draw_finding(self) -> Content:
        if self._problem:
            return notice("bad", self._problem)
        working = self.is_running("study")
        if self.finding is None:
            return tag("div.cb-cover", tag("p.cb-working", "Solving…"))
        return (
            self.finding.chart.draw(stale=working and bool(self.finding.answer)),
            tag("p.cb-working", "Solving…") if working else tag("p.cb-answer", self.finding.answer),
            None if working else self._draw_trials(self.finding),
        )


class Lab(ipywidgets.VBox):  # type: ignore[misc]
    """``study`` is called with the value of each of the ``controls``, by name."""

    def __init__(
        self, question: str, controls: Mapping[str, Any], study: Callable[..., Study], *styles: Path
    ) -> None:
        def settings() -> dict[str, object]:
            return {name: control.value for name, control in controls.items()}

        first = settings()
        joining: list[_Run] = []
        run = _Run(lambda: study(**first))

        def current() -> Study:
            return joining.pop().follow() if joining else study(**settings())

        def guessed() -> None:
            joining[:] = [run] if settings() == first else []
            self.results.refresh()

        self.controls = controls
        self.results = Results(current, controls, *styles)
        self.guess = Guess(question, run.follow, guessed)
        for control in controls.values():
            control.observe(self.results.refresh, "value")
        panel = ipywidgets.Box(list(controls.values()), _dom_classes=["cb-controls"])
        super().__init__([self.guess, panel, self.results], _dom_classes=["cb-lab"])

    def named(self, name: str) -> Self:
        """Let links open this lab, by a name that is unique on its page."""
        results, address = self.results, f"lab-{name.replace(' ', '-')}"
        results.links.answer_to(address, results.open_at, results.link_choices)
        return self

    def to_plotly(self) -> Any:
        """Return the chart for the controls as they stand, as a ``go.Figure``."""
        self.results.refresh()
        self.results.settle()
        assert self.results.finding
        return self.results.finding.chart.to_plotly()


def repeated(once: Callable[[Random], bool]) -> Callable[[int, Random], Work[list[bool]]]:
    """Turn one quick trial into a lab's run of them."""

    def trials(number: int, rng: Random) -> Work[list[bool]]:
        hits = []
        for _ in range(number):
            hits.append(once(rng))
            yield
        return hits

    return trials
