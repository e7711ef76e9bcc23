"""The one anywidget: Python draws HTML, the page reports actions, and long work runs in slices."""

from collections import deque
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from functools import cache
from logging import getLogger
from pathlib import Path
from time import monotonic
from traceback import format_exc
from typing import Any
from zlib import crc32

import anywidget
import traitlets

from .actions import split
from .edits import edits, pieces
from .links import Links
from .markup import Content, button, html, notice, tag
from .part import Part
from .scheduler import Scheduler
from .storage import Storage

FRONT = Path(__file__).with_name("front")
log = getLogger("crownbook")

_SCRIPTS = "patch edits flights sounds drag plot shield shelves storage transfer fields ask surface"
_SHEETS = "look frame table controls ask review"
_SLICE = 0.012
_FIRST_SLICE = 0.002
_PROGRESS_EVERY = 0.15
_MAX_ACTION = 200
_MAX_TYPED = 20_000


@cache
def _read(*files: Path, between: str = "\n") -> str:
    return between.join(file.read_text(encoding="utf-8") for file in files)


def styles_for(*own: Path) -> str:
    """Read the shared style sheets, and a widget's own, marked so that a page can drop repeats."""
    shared = (FRONT / f"{name}.css" for name in _SHEETS.split())
    return _read(*shared, *own, between="/* next sheet */")


def _plotly_js() -> bytes:
    from importlib.resources import files

    return files("plotly").joinpath("package_data/plotly.min.js").read_bytes()


class Surface(anywidget.AnyWidget):
    """A picture that answers touches. Subclasses write ``draw`` and ``act``.

    The page is the clock: it sends ``tick`` whenever Python asks, and each tick runs one slice
    of the jobs. So the same code stays responsive in a kernel and in a browser's worker.
    """

    # The modules share one scope, so that they reach the page as a single text.
    _esm = _read(*(FRONT / f"{name}.js" for name in _SCRIPTS.split()))

    html = traitlets.Unicode().tag(sync=True)
    announcement = traitlets.Unicode().tag(sync=True)
    shelves = traitlets.List(traitlets.Unicode()).tag(sync=True)
    address = traitlets.Unicode().tag(sync=True)

    def __init__(self, *styles: Path) -> None:
        self._sent: deque[str] = deque(maxlen=8)
        """The stamps of the latest pictures that were sent. The last has ``_sent_pieces``."""
        self._sent_pieces: list[str] = []
        self._page_follows, self._stamp = False, ""
        self._css = styles_for(*styles)
        # anywidget keeps one style sheet per id, so surfaces with other styles need another.
        # A static page knows a widget by the id that it opens with, so it must never change.
        names = (f"{style.parent.name}-{style.stem}" for style in styles)
        super().__init__(_anywidget_id="-".join(["crownbook", *names]))
        self.jobs = Scheduler(self.changed)
        self.storage, self.links = Storage(self), Links(self)
        self.parts: list[Part] = [self.storage, self.links]
        self.warning = self._fault = ""
        self._scene: tuple[int, Hashable] = 0, None
        self._drawn_at = 0.0
        self._touched = False
        self._stale = False
        self.on_msg(self._receive)

    def __repr__(self) -> str:
        return f"{type(self).__name__}()"

    def draw(self) -> Content:
        """Draw the whole picture."""
        raise NotImplementedError

    def act(self, verb: str, detail: str) -> None:
        """Answer the button whose action is ``verb:detail``. Unknown actions do nothing."""

    def acted(self) -> None:
        """Follow any button, a part's included."""

    def typed(self, action: str, text: str) -> None:
        """Take the text of the field with this action."""

    def scene(self) -> Hashable:
        """Name the situation that the picture shows. A tap on one cannot act on the next."""
        return None

    def outlasts_scene(self, verb: str) -> bool:
        """Tell whether a button means the same in every scene."""
        return verb == "keep"

    def changed(self) -> None:
        """Ask, from within a job, for the picture to be drawn again soon."""
        self._stale = True

    def show(self) -> None:
        """Draw the picture now."""
        for part in self.parts:
            part.drawing()
        if (scene := self.scene()) != self._scene[1]:
            self._scene = self._scene[0] + 1, scene
        close = button("keep:close", "Close")
        notices = [
            notice("bad", self._fault) if self._fault else None,
            notice("bad", tag("p", self.warning), close) if self.warning else None,
            *(part.preface() for part in self.parts),
        ]
        preface = tag("div.cb-preface", notices) if any(notices) else None
        afterwords = (part.afterword() for part in self.parts)
        body = html(preface, self.draw(), afterwords)
        self._stamp = f"{crc32(body.encode()):x}-{self._scene[0]}"
        self.html = str(tag("div.cb", body, data_stamp=self._stamp, data_scene=self._scene[0]))
        self._drawn_at, self._stale = monotonic(), False

    def send_state(self, key: Any = None) -> None:
        """Send a new picture as edits, if the page is known to hold the last one."""
        keys = set(self.keys if key is None else [key] if isinstance(key, str) else key)
        if "html" in keys and self.html:
            new = pieces(self.html)
            if self._page_follows and key is not None:
                self.send({"edits": edits(self._sent_pieces, new), "to": self._sent[-1]})
                keys.remove("html")
            self._sent.append(self._stamp)
            self._sent_pieces = new
        super().send_state(keys)

    def touch(self, action: str) -> None:
        """Do what a click on the button with this action does."""
        verb, detail = split(action)
        with self.reacting():
            for part in self.parts:
                part.act(*split(detail if verb == "keep" else ""))
            if action == "keep:close":
                self.warning = ""
            elif verb != "keep":
                self.act(verb, detail)
            self.acted()

    def enter(self, action: str, text: str) -> None:
        """Do what sending a field's text does."""
        with self.reacting():
            if len(text) > _MAX_TYPED:
                limit = f"That is too long: the limit is {_MAX_TYPED:,} characters."
                self._fault = self.announcement = limit
            else:
                for part in self.parts:
                    part.act("", "")
                self.typed(action, text.encode(errors="replace").decode())

    @contextmanager
    def reacting(self) -> Iterator[None]:
        """Surround the answer to a reader's input: afterwards, start the jobs and redraw."""
        self._touched, self._fault = True, ""
        with self._guard():
            yield
            self.jobs.work(_FIRST_SLICE)
            self.show()
        self._ask_for_tick()

    def settle(self) -> None:
        """Run every job to its end, with no rests, and draw the result."""
        with self._guard():
            self.jobs.finish()
            self.show()

    def _receive(self, _widget: object, message: object, _buffers: object) -> None:
        self._page_follows = isinstance(message, dict) and message.get("has") in self._sent
        self.hear(message)
        self._page_follows = False

    def hear(self, message: object) -> None:
        """Answer a message from the page."""
        match message:
            case {"action": str(action), "text": str(text)} if len(action) <= _MAX_ACTION:
                self.enter(action, text)
            case {"action": str(action), **more} if len(action) <= _MAX_ACTION:
                if not self._is_late(action, more.get("scene")):
                    self.touch(action)
            case {"tick": _}:
                self._tick()
            case {"need": "picture"}:
                self.send_state()
            case {"need": "plotly"}:
                with self._guard():
                    self.send({"plotly": True}, [_plotly_js()])
            case _:
                for part in self.parts:
                    part.hear(message)
                if isinstance(message, dict) and "opening" in message:
                    self.send({"opened": True})

    def _is_late(self, action: str, number: object) -> bool:
        """Tell whether a tap was made on a picture that the game has since left behind."""
        is_past = number not in (None, self._scene[0]) or self.scene() != self._scene[1]
        return is_past and not self.outlasts_scene(split(action)[0])

    def _tick(self) -> None:
        with self._guard():
            rested = self.jobs.work(_SLICE)
            wait = self.jobs.wait
            due = rested or wait != 0 or monotonic() - self._drawn_at > _PROGRESS_EVERY
            # A static page already shows the finished first picture; progress would undo it.
            if self._stale and due and (self._touched or wait is None):
                self.show()
        self._ask_for_tick()

    def _ask_for_tick(self) -> None:
        if (wait := self.jobs.wait) is not None:
            self.send({"tick_in": round(wait * 1000)})

    @contextmanager
    def _guard(self) -> Iterator[None]:
        """Show an exception to the reader and report it, where ipywidgets would swallow it."""
        try:
            with self.hold_sync():
                yield
        except Exception:
            log.exception("A widget's callback failed")
            self.jobs.stop_all()
            self._fault = "Sorry, that went wrong in the book itself. Try another move, or reload."
            self.send({"fault": format_exc()})
            try:
                self.show()
            except Exception:  # noqa: BLE001 (the first failure is the one reported)
                self._page_follows, self._stamp = False, ""
                self.html = str(tag("div.cb", notice("bad", self._fault)))
