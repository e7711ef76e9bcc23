"""What every experiment has: a guess, settings that a link can carry, trials, and the reveal."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from random import Random
from typing import ClassVar, NamedTuple

from crownbook_engine.core.reading import quote

from ...kit.actions import pick
from ...kit.links import Link
from ...kit.markup import Content, Html, button, choice, fold, notice, tag
from ...kit.scheduler import Job
from ...kit.surface import Surface
from ..look import STYLES

_FRAMES = 20
_FRAME = 0.07
_MOST_WAITING = 10_000


class Hunch(NamedTuple):
    """A question to guess at, its ``choices``, the ``right`` one, and why."""

    question: str
    choices: Sequence[str]
    right: str
    why: str


class Setting(NamedTuple):
    """Something to choose. With no ``label``, the experiment draws the choice itself."""

    label: str
    options: Mapping[str, str]
    first: str


class Experiment(Surface):
    """Exact figures stay hidden until the reader has had the chance to find them by trial.

    A subclass keeps its own tallies, which ``clear`` sets up.
    """

    SETTINGS: ClassVar[Mapping[str, Setting]]
    RUNS: ClassVar[Mapping[int, str]]
    """How many trials each button runs. The first is the main one."""

    def __init__(self, hunch: Hunch, *styles: Path) -> None:
        super().__init__(*STYLES, *styles)
        self.hunch, self.rng = hunch, Random()
        self.chosen = {name: setting.first for name, setting in self.SETTINGS.items()}
        self.revealed = False
        self._guess: str | None = None
        self._waiting = 0
        self.links.answer_to("experiment", self._open_at, self.link_choices)
        self.clear()
        self.show()

    def clear(self) -> None:
        """Forget every trial."""
        raise NotImplementedError

    def trial(self) -> None:
        """Run one trial, or finish the one that the reader began by hand."""
        raise NotImplementedError

    def handle(self, verb: str, detail: str) -> None:
        """Answer a touch on one of the experiment's own pieces."""

    def adjust(self, name: str) -> None:
        """Follow a change to one setting."""
        self.clear()

    def stage(self) -> Content:
        """Draw the pieces that the reader touches."""
        raise NotImplementedError

    def caption(self) -> str:
        """Say what has just happened to them."""
        raise NotImplementedError

    def picture(self) -> Content:
        """Draw what the trials build up."""
        raise NotImplementedError

    def summary(self) -> str:
        """Say what the trials show so far."""
        raise NotImplementedError

    def numbers(self) -> Html:
        """Give the picture as a table."""
        raise NotImplementedError

    def link_choices(self) -> list[Link]:
        """List the one link, to the settings as they stand."""
        warning = "The link opens this experiment with these settings, and no trials run."
        return [Link("Share", warning, lambda: dict(self.chosen))]

    def _open_at(self, data: object) -> None:
        if not isinstance(data, dict) or not set(data) <= set(self.SETTINGS):
            raise ValueError("It has a setting that this experiment does not.")
        for name, value in data.items():
            if value not in list(self.SETTINGS[name].options):
                raise ValueError(f"It asks for {quote(value)}, which is not on offer here.")
        self.halt()
        self.chosen |= data
        self.clear()

    def halt(self) -> None:
        """Drop the trials that are still to run."""
        self.jobs.stop("trials")
        self._waiting = 0

    def act(self, verb: str, detail: str) -> None:
        if verb == "guess":
            if detail in self.hunch.choices and not self.revealed:
                self._guess, self.announcement = detail, f"You guess {detail}."
        elif verb == "reveal":
            self.revealed, self.announcement = True, " ".join(self._verdict())
        elif verb == "run":
            if trials := pick(detail, self.RUNS):
                self._waiting = min(self._waiting + trials, _MOST_WAITING)
                self.jobs.start("trials", self._run)
        else:
            if verb == "clear":
                self.halt()
                self.clear()
            elif verb not in self.SETTINGS:
                self.handle(verb, detail)
            elif detail in self.SETTINGS[verb].options and detail != self.chosen[verb]:
                self.halt()
                self.chosen[verb] = detail
                self.adjust(verb)
            self.announcement = f"{self.caption()} {self.summary()}"

    def _run(self) -> Job:
        each = -(-self._waiting // _FRAMES)
        while self._waiting:
            self.trial()
            self._waiting -= 1
            self.changed()
            if self._waiting:
                yield None if self._waiting % each else _FRAME
        self.announcement = f"{self.caption()} {self.summary()}"

    def _verdict(self) -> tuple[str, str]:
        right = self.hunch.right
        if any(self.chosen[name] != setting.first for name, setting in self.SETTINGS.items()):
            lead = f"You have left the question’s settings. With those, the answer is {right}."
            return lead, self.hunch.why
        if self._guess == right:
            return f"You guessed right: {right}.", self.hunch.why
        mine = f"You guessed {self._guess}. " if self._guess else ""
        return f"{mine}The answer is {right}.", self.hunch.why

    def _draw_guess(self) -> Html:
        chips = (
            button(
                f"guess:{text}",
                text,
                look="cb-chip",
                pressed=text == self._guess,
                able=not self.revealed or text == self._guess,
            )
            for text in self.hunch.choices
        )
        noted = self._guess and not self.revealed
        return tag(
            "div.cb-guess",
            tag("p", tag("b", "Guess first. "), self.hunch.question),
            tag("div.cb-row", chips, role="group", aria_label="Your guess"),
            tag("p", "Now put it to the test, and then reveal the answer.") if noted else None,
        )

    def _draw_felt(self) -> Html:
        runs = (
            button(
                f"run:{count}",
                label,
                look="cb-button" if at else "cb-button.is-main",
                data_repeats=True,
            )
            for at, (count, label) in enumerate(self.RUNS.items())
        )
        return tag(
            "div.cb-felt.crs-felt",
            tag(
                "div.crs-stage",
                self.stage(),
                tag("div.cb-row.cb-actions", runs),
                tag("p.crs-caption", self.caption()),
            ),
            tag("div.crs-picture", self.picture()),
            tag("p.crs-summary", self.summary()),
        )

    def draw(self) -> Content:
        settings = (
            choice(setting.label, name, setting.options.items(), self.chosen[name])
            for name, setting in self.SETTINGS.items()
            if setting.label
        )
        lead, why = self._verdict()
        kind = "good" if self._guess == self.hunch.right else "hint"
        look = "cb-button.is-main" if self._guess else "cb-button"
        return tag(
            "div.crs-experiment",
            self._draw_guess(),
            tag("div.crs-settings", settings),
            self._draw_felt(),
            notice(kind, tag("b", lead), " ", why) if self.revealed else None,
            tag(
                "div.cb-row.crs-tools",
                None if self.revealed else button("reveal", "Reveal the answer", look=look),
                button("clear", "Start again", data_next=True),
                self.links.draw_button("Share"),
            ),
            self.links.draw_panel(),
            fold("The numbers", self.numbers()),
        )
