"""Voila for readers who are strangers: the book's pages, each reader's own kernel, and no more."""

import asyncio
import ctypes
import os
import re
import sys
from collections.abc import Awaitable
from functools import partial
from typing import Any

from jupyter_server.services.kernels.handlers import KernelHandler
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from tornado.web import HTTPError, RedirectHandler
from traitlets import Int, List, Unicode
from voila.app import Voila
from voila.handler import BaseVoilaHandler
from voila.shutdown_kernel_handler import VoilaShutdownKernelHandler
from voila.tornado.handler import TornadoVoilaHandler
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from . import traffic

# Room for the largest thing that a page sends, its saves, even if every character is escaped.
_LARGEST_MESSAGE = 2**22
_LARGEST_BODY = 2**12
_KERNEL = r"(?P<kernel_id>[0-9a-f-]{36})"
_FILE = r"[\w-][\w.-]*"


def _give_back_memory() -> None:
    """Each reader's copy of plotly.js passes through here, and glibc keeps the room it took."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)


class Kernels(AsyncMappingKernelManager):
    """Kernels, up to a limit. Each belongs to the first browser that asks after it."""

    most = Int().tag(config=True)

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)  # type: ignore[no-untyped-call]
        self._counting = asyncio.Lock()
        self._owners: dict[str, str] = {}

    async def start_kernel(self, **options: Any) -> str:  # type: ignore[override]
        async with self._counting:
            if len(self) >= self.most:
                raise HTTPError(503)
            self._owners = {kernel: who for kernel, who in self._owners.items() if kernel in self}
            return await super().start_kernel(**options)

    def remove_kernel(self, kernel_id: str) -> Any:
        _give_back_memory()
        return super().remove_kernel(kernel_id)

    def belongs(self, kernel: str, reader: str) -> bool:
        """Tell whether a kernel is this reader's, and make it so if it is nobody's yet."""
        return kernel in self and self._owners.setdefault(kernel, reader) == reader


def _check_owner(handler: Any) -> None:
    """Refuse all but a kernel's reader, who is known by the random cookie that the page sets."""
    reader = handler.get_cookie("_xsrf", "")
    if not handler.kernel_manager.belongs(handler.path_kwargs["kernel_id"], reader):
        raise HTTPError(404)


class _Status(KernelHandler):
    SUPPORTED_METHODS = ("GET",)

    async def prepare(self) -> None:  # type: ignore[override]
        await super().prepare()
        _check_owner(self)


class _Shutdown(VoilaShutdownKernelHandler):  # type: ignore[misc]
    async def prepare(self) -> None:
        await super().prepare()
        _check_owner(self)


class _Channel(VoilaKernelWebsocketHandler):  # type: ignore[misc]
    _warned = False

    async def pre_get(self) -> None:
        offered = self.request.headers.get("Sec-WebSocket-Protocol", "")
        if traffic.PROTOCOL not in map(str.strip, offered.split(",")):
            raise HTTPError(400)
        _check_owner(self)
        await super().pre_get()

    def write_error(self, status_code: int, **_: Any) -> None:
        self.finish()

    def on_message(self, frame: bytes | str) -> None:
        if passed := traffic.to_kernel(frame):
            super().on_message(passed)
        elif not self._warned:
            self._warned = True
            traffic.log.warning("Ignored a message that is not a reader's use of a widget.")

    def write_message(self, frame: bytes, binary: bool = False) -> Awaitable[None] | None:
        passed = traffic.to_page(frame)
        return super().write_message(passed, binary) if passed else None


class _Page(TornadoVoilaHandler):  # type: ignore[misc]
    """Pages open a few at a time, so that a whole class arriving at once times nobody out."""

    _left = False

    def on_connection_close(self) -> None:
        self._left = True

    async def get(self, path: str) -> None:
        async with self.settings["openings"]:
            if self._left:
                return
            kernel = None
            async for html in self.get_generator(path):
                kernel = kernel or re.search(r'"kernelId": "([\w-]+)"', html)
                self.write(html)
                self.flush()
            # A tab that closed while it loaded has no script yet to end its kernel.
            if self._left and kernel:
                await self.kernel_manager.shutdown_kernel(kernel[1], now=True)


class _Nowhere(BaseVoilaHandler):  # type: ignore[misc]
    async def prepare(self) -> None:
        await super().prepare()
        raise HTTPError(404)


class Classroom(Voila):  # type: ignore[misc]
    """Voila with only the routes that the book's ``pages`` use."""

    pages = List(Unicode()).tag(config=True)

    def init_settings(self) -> dict[str, Any]:
        ours = {
            "websocket_max_message_size": _LARGEST_MESSAGE,
            "openings": asyncio.Semaphore(os.cpu_count() or 1),
        }
        return {**super().init_settings(), **ours}

    def init_handlers(self) -> list[tuple[Any, ...]]:
        stock = {route: rest for route, *rest in super().init_handlers()}
        settings = self.voila_configuration
        pages = "|".join(map(re.escape, self.pages))
        extensions = "|".join(map(re.escape, settings.extension_allowlist))

        def files(folder: str, names: str) -> tuple[Any, ...]:
            return (f"/voila/{folder}/({names})", *stock[f"/voila/{folder}/(.*)"])

        return [
            ("/", RedirectHandler, {"url": f"/voila/render/{self.pages[0]}", "permanent": False}),
            (f"/voila/render/({pages})", _Page, stock["/voila/render/(.*)"][1]),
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
