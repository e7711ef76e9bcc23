"""Voila for readers who are strangers: the book's pages, each reader's own kernel, and no more."""

import asyncio
import ctypes
import os
import re
import sys
from collections.abc import Awaitable
from contextvars import ContextVar
from functools import partial
from time import monotonic
from typing import Any
from urllib.parse import quote

import voila.execute
import zmq
from jupyter_server.services.kernels.handlers import KernelHandler
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from tornado.web import HTTPError, RedirectHandler, StaticFileHandler
from traitlets import Int, List, Unicode
from voila.app import Voila
from voila.handler import BaseVoilaHandler
from voila.shutdown_kernel_handler import VoilaShutdownKernelHandler
from voila.tornado.handler import TornadoVoilaHandler
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from .messages import PROTOCOL, log, to_kernel, to_page
from .seats import HOLD, Seat, Seats

# Room for the largest thing that a page sends, its saves, even if every character is escaped.
_LARGEST_MESSAGE = 2**22
_LARGEST_BODY = 2**12
_KERNEL = r"(?P<kernel_id>[0-9a-f-]{36})"
_FILE = r"[\w-][\w.-]*"
_SLOWEST_OPENING = 180
_SOCKETS_A_TAB = 12
# Voila starts a page's kernel itself, and has no way to say whose it is.
_opening: ContextVar[Seat] = ContextVar("opening")


def _give_back_memory() -> None:
    """Each reader's copy of plotly.js passes through here, and glibc keeps the room it took."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)


def _as_typed(name: str) -> str:
    """Match a file's name in an address, whichever of its letters a browser has escaped."""
    escaped = ("".join(f"%{byte:02X}" for byte in letter.encode()) for letter in name)
    return "".join(f"(?:{re.escape(a)}|{b})" for a, b in zip(name, escaped, strict=True))


class Kernels(AsyncMappingKernelManager):
    """One kernel for each seat that is in use."""

    most = Int().tag(config=True)

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)  # type: ignore[no-untyped-call]
        self.seats = Seats(self.most)
        self._ending: set[str] = set()
        sockets = int(self.context.get(zmq.MAX_SOCKETS)) + _SOCKETS_A_TAB * self.most
        self.context.set(zmq.MAX_SOCKETS, min(sockets, int(self.context.get(zmq.SOCKET_LIMIT))))

    async def start_kernel(self, **options: Any) -> str:  # type: ignore[override]
        return await super().start_kernel(kernel_id=_opening.get().kernel, **options)

    async def cull_kernel_if_idle(self, kernel_id: str) -> None:
        if kernel_id not in self:
            return
        kernel: Any = self.get_kernel(kernel_id)
        if not (self.seats.is_in_use(kernel_id) and await kernel.is_alive()):
            await self.end(kernel_id)

    async def end(self, kernel: str) -> None:
        """End a kernel, and hang up on its page so that the page knows."""
        if kernel not in self or kernel in self._ending:
            return
        self._ending.add(kernel)
        try:
            await self.shutdown_kernel(kernel, now=True)  # type: ignore[no-untyped-call]
        finally:
            self._ending.remove(kernel)
        if seat := self.seats.find(kernel):
            for line in list(seat.lines):
                line.close()
        _give_back_memory()


def _own_seat(handler: Any) -> Seat:
    """Refuse all but a kernel's reader, who is known by the random cookie that the page sets.

    A first visit brings no cookie, so its kernel goes to the first browser that asks after it.
    """
    reader = handler.get_cookie("_xsrf", "")
    seat: Seat | None = handler.kernel_manager.seats.find(handler.path_kwargs["kernel_id"])
    if seat is None or seat.reader not in {None, reader}:
        raise HTTPError(404)
    seat.reader = reader
    return seat


class _Status(KernelHandler):
    SUPPORTED_METHODS = ("GET",)

    async def prepare(self) -> None:  # type: ignore[override]
        await super().prepare()
        _own_seat(self)


class _Shutdown(VoilaShutdownKernelHandler):  # type: ignore[misc]
    async def post(self, kernel_id: str) -> None:
        self.kernel_manager.seats.leave(_own_seat(self))
        await self.kernel_manager.end(kernel_id)
        self.set_status(204)


class _Channel(VoilaKernelWebsocketHandler):  # type: ignore[misc]
    _warned = False

    async def pre_get(self) -> None:
        offered = self.request.headers.get("Sec-WebSocket-Protocol", "")
        if PROTOCOL not in map(str.strip, offered.split(",")):
            raise HTTPError(400)
        self._seat = _own_seat(self)
        await super().pre_get()

    async def open(self, kernel_id: str) -> None:
        self.kernel_manager.seats.connect(self._seat, self)
        await super().open(kernel_id)

    def on_close(self) -> None:
        self.kernel_manager.seats.disconnect(self._seat, self)
        super().on_close()

    def write_error(self, status_code: int, **_: Any) -> None:
        self.finish()

    def on_message(self, frame: bytes | str) -> None:
        if passed := to_kernel(frame):
            super().on_message(passed)
        elif not self._warned:
            self._warned = True
            log.warning("Ignored a message that is not a reader's use of a widget.")

    def write_message(self, frame: bytes, binary: bool = False) -> Awaitable[None] | None:
        passed = to_page(frame)
        return super().write_message(passed, binary) if passed else None


class _Page(TornadoVoilaHandler):  # type: ignore[misc]
    """Pages open a few at a time, so that a whole class arriving at once times nobody out."""

    _left = False
    _seat: Seat | None = None

    def on_connection_close(self) -> None:
        # A tab that closes while it loads may have no script yet to say so.
        self._left = True
        if self._seat:
            self.kernel_manager.seats.leave(self._seat)

    async def get(self, path: str) -> None:
        seats = self.kernel_manager.seats
        reader = self.get_cookie("_xsrf") or None
        # A request for the next page can come before the word that the last one has closed.
        patience = monotonic() + HOLD
        while not self._left and not (seat := seats.take(reader)):
            if monotonic() > patience or not seats.is_worth_waiting(reader):
                raise HTTPError(503)
            await asyncio.sleep(0.1)
        if self._left:
            return
        self._seat, sent = seat, False
        _opening.set(seat)
        try:
            async with self.settings["openings"], asyncio.timeout(_SLOWEST_OPENING):
                sent = not self._left and await self._send(path, seat)
        finally:
            if sent:
                seats.served(seat)
            else:
                seats.leave(seat)

    async def _send(self, path: str, seat: Seat) -> bool:
        """Send the page, and tell whether all of it went. Voila would wait on a dead kernel."""
        async for html in self.get_generator(path):
            if self._left or seat.kernel not in self.kernel_manager:
                return False
            self.write(html)
            self.flush()
        return True


class _Nowhere(BaseVoilaHandler):  # type: ignore[misc]
    async def prepare(self) -> None:
        await super().prepare()
        raise HTTPError(404)


class Server(Voila):  # type: ignore[misc]
    """Voila with only the routes that the book's ``pages`` use."""

    pages = List(Unicode()).tag(config=True)
    shown_files = List(Unicode()).tag(config=True)

    def init_settings(self) -> dict[str, Any]:
        # Voila would drop all that a cell prints to stderr. The kernel keeps warnings out of it.
        voila.execute.strip_code_cell_warnings = lambda cell: cell
        ours = {
            "websocket_max_message_size": _LARGEST_MESSAGE,
            "openings": asyncio.Semaphore(os.cpu_count() or 1),
        }
        return {**super().init_settings(), **ours}

    def init_handlers(self) -> list[tuple[Any, ...]]:
        stock = {route: rest for route, *rest in super().init_handlers()}
        settings = self.voila_configuration
        pages = "|".join(map(_as_typed, self.pages))
        front = f"/voila/render/{quote(self.pages[0])}"
        extensions = "|".join(map(re.escape, settings.extension_allowlist))
        shown = (f"/voila/(?:render|files)/({_as_typed(name)})" for name in self.shown_files)

        def files(folder: str, names: str) -> tuple[Any, ...]:
            return (f"/voila/{folder}/({names})", *stock[f"/voila/{folder}/(.*)"])

        return [
            ("/", RedirectHandler, {"url": front, "permanent": False}),
            (f"/voila/render/({pages})", _Page, stock["/voila/render/(.*)"][1]),
            *((route, StaticFileHandler, {"path": self.root_dir}) for route in shown),
            (f"/api/kernels/{_KERNEL}", _Status),
            (f"/api/kernels/{_KERNEL}/channels", _Channel),
            (f"/voila/api/shutdown/{_KERNEL}", _Shutdown),
            files("static", _FILE),
            files("templates", f"{settings.template}/static/{_FILE}"),
            files("labextensions", f"(?:{extensions})/static/{_FILE}"),
            (".*", _Nowhere, {"voila_configuration": settings}),
        ]

    def listen(self) -> None:
        self.app.listen = partial(self.app.listen, max_body_size=_LARGEST_BODY)
        super().listen()
