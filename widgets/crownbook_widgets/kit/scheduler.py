"""Long work in slices. The page is the clock, so no host needs threads or an event loop."""

from collections.abc import Callable, Generator
from dataclasses import dataclass
from time import monotonic

Job = Generator[float | None, None, None]
"""Work in the background. It yields ``None`` where it can pause, or a number of seconds to rest."""


@dataclass
class _Running:
    start: Callable[[], Job]
    job: Job
    due: float = 0.0


class Scheduler:
    """A widget's jobs, by name. ``on_finish`` is called as each one ends."""

    def __init__(self, on_finish: Callable[[], None]) -> None:
        self._jobs: dict[str, _Running] = {}
        self._on_finish = on_finish

    def start(self, name: str, job: Callable[[], Job], *, urgent: bool = False) -> None:
        """Run ``job()`` in place of any other of that name: after the rest, unless ``urgent``."""
        self.stop(name)
        new = {name: _Running(job, job())}
        self._jobs = new | self._jobs if urgent else self._jobs | new

    def stop(self, name: str) -> None:
        """Drop a job, if it is running."""
        self._jobs.pop(name, None)

    def stop_all(self) -> None:
        """Drop every job."""
        self._jobs = {}

    def is_running(self, name: str) -> bool:
        """Tell whether a job is unfinished."""
        return name in self._jobs

    @property
    def wait(self) -> float | None:
        """The seconds until a job is due; ``None`` if there are no jobs."""
        dues = [running.due for running in self._jobs.values()]
        return max(0.0, min(dues) - monotonic()) if dues else None

    def work(self, seconds: float) -> bool:
        """Run the jobs that are due, in order, for a while. Tell whether one began a rest."""
        rested, end = False, monotonic() + seconds
        while (now := monotonic()) < end:
            name = next((name for name, job in self._jobs.items() if job.due <= now), None)
            if name is None:
                break
            running = self._jobs[name]
            try:
                rested |= self.step(name)
            except ModuleNotFoundError as missing:
                # A browser fetches NumPy when it is first asked for. Try again once it is here.
                if missing.name != "numpy":
                    raise
                running.job, running.due = running.start(), now + 0.1
        return rested

    def finish(self) -> None:
        """Run every job to its end, with no rests."""
        while self._jobs:
            self.step(next(iter(self._jobs)))

    def step(self, name: str) -> bool:
        """Run a job to its next pause, and tell whether that is a rest."""
        running = self._jobs[name]
        try:
            rest = next(running.job)
        except StopIteration:
            if self._jobs.get(name) is running:
                del self._jobs[name]
            self._on_finish()
            return False
        if rest is not None:
            running.due = monotonic() + rest
        return rest is not None
