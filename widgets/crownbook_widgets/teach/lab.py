"""A lab, for every game: a guess, stock controls, a chart with its answer, and trials."""

from collections.abc import Callable, Generator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from random import Random
from typing import Any, Self

import ipywidgets

from crownbook_engine.analysis.probability import Probability
from crownbook_engine.core.work import Work

from ..charts.chart import Chart, convergence
from ..charts.export import draw_with_downloads
from ..kit.actions import pick
from ..kit.links import Link
from ..kit.markup import Content, button, notice, tag
from ..kit.scheduler import Job
from ..kit.surface import Surface
from ..play.edition import Edition
from .box import Box
from .controls import Toggles, read_settings, slider, write_settings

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
    """Asks for a guess at the headline of the lab's first setting, then marks it.

    The mark is on show only while the controls stand there, so it never contradicts the chart.
    """

    def __init__(
        self,
        question: str,
        study: Callable[[], Study],
        is_asked: Callable[[], bool],
        go_back: Callable[[], None],
    ) -> None:
        super().__init__()
        self._question, self._study = question, study
        self._is_asked, self._go_back = is_asked, go_back
        self._guess: int | None = None
        self._truth: Probability | None = None
        self.show()

    def act(self, verb: str, detail: str) -> None:
        band = pick(detail, range(len(_BANDS)))
        if verb == "guess" and band is not None and self._guess is None:
            self._guess = band
            self.jobs.start("truth", self._find_truth)
            self._go_back()
        elif verb == "back":
            self._go_back()
        elif verb == "remark" and self._guess is not None:
            self._truth = None
            self.jobs.start("truth", self._find_truth)

    def ask(self, question: str) -> None:
        """Mark the guess afresh, or drop it if the question is no longer the same."""
        if question != self._question:
            self._question, self._guess, self._truth = question, None, None
            self.jobs.stop("truth")
        self.touch("remark")

    def _find_truth(self) -> Job:
        truth = None
        with suppress(Unanswerable):  # The results say why.
            for finding in self._study():
                truth = finding.headline if finding else truth
                yield None
            self._truth = truth
        self.announcement = self._verdict()

    def _verdict(self) -> str:
        truth = self._truth
        if truth is None or self._guess is None or not self._is_asked():
            return ""
        low, high = (edge / 100 for edge in _BANDS[self._guess])
        if low <= truth.value <= high:
            mark = "Right"
        elif truth.low > high or truth.high < low:
            mark = "Higher than that" if truth.low > high else "Lower than that"
        else:
            mark = "Too close to call"
        return f"{mark}: it is {truth}."

    def _draw_mark(self) -> Content:
        if self._guess is None:
            moved = "The controls have moved. A guess sets them back."
            return tag("p.cb-small", "Tap a range for the answer." if self._is_asked() else moved)
        if self._is_asked():
            return tag("p", tag("b", self._verdict())) if self._verdict() else None
        return tag("div.cb-row", button("back", "Back to this question’s setting"))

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
            tag("div.cb-mark", self._draw_mark()),
        )


class Results(Surface):
    """The chart, the answer and the trials. It stays covered until the reader acts."""

    def __init__(
        self,
        study: Callable[[], Study],
        controls: Mapping[str, Any],
        box: Callable[[Surface], Box],
        *styles: Path,
    ) -> None:
        super().__init__(*styles)
        self.box = box(self)
        self._study, self._controls = study, controls
        self.finding: Finding | None = None
        self.hits: list[bool] = []
        self.is_revealed = False
        self._problem = ""
        self.show()

    def open_at(self, data: object) -> None:
        """Set the controls as a link says, and uncover the results."""
        edition, rest = self.box.read(data)
        settings = read_settings(self._controls, rest)
        self.box.pin(edition)
        for name, value in settings.items():
            self._controls[name].value = value
        self.act("reveal", "")

    def link_choices(self) -> list[Link]:
        """List the one link, to the settings as they stand."""
        warning = "The link opens this lab with the controls as they stand."
        return [Link("Share", warning, lambda: write_settings(self._controls) | self.box.write())]

    def refresh(self, _change: object = None) -> None:
        """Uncover the results and work them out for the controls as they stand."""
        self.touch("reveal")

    def act(self, verb: str, detail: str) -> None:
        if verb == "reveal":
            self.is_revealed, self._problem, self.hits = True, "", []
            self.jobs.stop("trials")
            self.jobs.start("study", self._run_study)
        elif verb == "trials" and self._can_try():
            self.jobs.start("trials", self._run_trials)

    def _can_try(self) -> bool:
        busy = (
            self.jobs.is_running("study") or self.jobs.is_running("trials") or bool(self._problem)
        )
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
            (draw_with_downloads(convergence(self.hits, finding.headline)), tag("p", self._tally()))
            if self.hits
            else None,
        )

    def draw(self) -> Content:
        if not self.is_revealed:
            cover = tag("p", "The chart appears when you guess, or move a control.")
            return self.box.draw(), tag("div.cb-cover", cover, button("reveal", "Just show me"))
        share = self.links.draw_both("Share this setting") if self.address else None
        return self.box.draw(), self._draw_finding(), share

    def _draw_finding(self) -> Content:
        if self._problem:
            return notice("bad", self._problem)
        working = self.jobs.is_running("study")
        if self.finding is None:
            return tag("div.cb-cover", tag("p.cb-working", "Solving…"))
        chart = self.finding.chart
        return (
            tag("div.cb-savable", chart.draw(stale=bool(self.finding.answer)))
            if working
            else draw_with_downloads(chart),
            tag("p.cb-working", "Solving…") if working else tag("p.cb-answer", self.finding.answer),
            None if working else self._draw_trials(self.finding),
        )


class Lab(ipywidgets.VBox):  # type: ignore[misc]
    """``study`` is called with the value of each of the ``controls``, by name.

    If the answer depends on the reader's box, give the ``game``'s id and its ``editions``. The
    study then gets that box's options as further keywords, and there may be a ``question`` for
    each edition's key.
    """

    def __init__(
        self,
        question: str | Mapping[str, str],
        controls: Mapping[str, Any],
        study: Callable[..., Study],
        *styles: Path,
        game: str = "",
        editions: Sequence[Edition] = (),
    ) -> None:
        self.controls, self._study, self._questions = controls, study, question
        self._asked = self._settings()
        self._run = _Run(lambda: self.study(**self._asked))
        self.results = Results(
            self._current, controls, lambda host: Box(host, game, editions, self.rework), *styles
        )
        self.guess = Guess(
            self._question(), lambda: self._run.follow(), self._is_asked, self._go_back
        )
        for control in controls.values():
            control.observe(self._moved, "value")
        panel = ipywidgets.Box(list(controls.values()), _dom_classes=["cb-controls"])
        super().__init__([self.guess, panel, self.results], _dom_classes=["cb-lab"])

    def study(self, **settings: object) -> Study:
        """Begin the study of some settings, for the box on show."""
        return self._study(**settings, **self.results.box.options)

    def _question(self) -> str:
        asked = self._questions
        return asked if isinstance(asked, str) else asked[self.results.box.shown.key]

    def _settings(self) -> dict[str, object]:
        return {name: control.value for name, control in self.controls.items()}

    def _is_asked(self) -> bool:
        return self._settings() == self._asked

    def _current(self) -> Study:
        return self._run.follow() if self._is_asked() else self.study(**self._settings())

    def _moved(self, _change: object) -> None:
        self.guess.show()
        self.results.refresh()

    def _go_back(self) -> None:
        for name, value in self._asked.items():
            self.controls[name].value = value
        self.results.refresh()

    def rework(self) -> None:
        """Work out again whatever is on show, after a change that the controls do not hold."""
        self._run = _Run(lambda: self.study(**self._asked))
        self.guess.ask(self._question())
        if self.results.is_revealed:
            self.results.act("reveal", "")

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
