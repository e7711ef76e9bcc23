"""What the parts of a widget have in common."""

from contextlib import AbstractContextManager
from typing import Any, Protocol

from .markup import Content
from .scheduler import Scheduler


class Host(Protocol):
    """What a part may ask of its widget."""

    shelves: Any
    address: Any
    announcement: Any
    warning: str
    jobs: Scheduler
    parts: list["Part"]

    def changed(self) -> None:
        """Ask, from within a job, to be drawn again soon."""

    def send(self, content: object) -> None:
        """Send a message to the page."""

    def reacting(self) -> AbstractContextManager[None]:
        """Surround a change, after which the widget is drawn again."""


class Part:
    """Does one job for a widget. Its buttons send ``keep:verb:detail``, to every part."""

    def __init__(self, host: Host) -> None:
        self.host = host

    def warn(self, words: str) -> None:
        """Put a warning above the picture, until the reader closes it."""
        self.host.warning = self.host.announcement = words

    def act(self, verb: str, detail: str) -> None:
        """Answer a part's button. With no ``verb``, the reader has touched the picture itself."""

    def hear(self, message: object) -> None:
        """Answer a message from the page."""

    def drawing(self) -> None:
        """Do what is due before the picture is drawn."""

    def preface(self) -> Content:
        """Draw what goes above the picture."""
        return None

    def afterword(self) -> Content:
        """Draw what goes below it."""
        return None
