"""A reader of ``crownbook app`` with no browser. It sends what a page sends, or what it is told."""

import json
import re
from contextlib import suppress
from http.client import HTTPConnection
from queue import SimpleQueue
from secrets import token_hex
from threading import Thread
from time import monotonic, sleep
from typing import Any, NamedTuple
from urllib.parse import urlsplit
from uuid import uuid4

from jupyter_server.services.kernels.connection import base as wire
from websocket import WebSocket, WebSocketException, create_connection

PATIENCE = 300
PROTOCOL = "v1.kernel.websocket.jupyter.org"


class Reply(NamedTuple):
    status: int
    text: str


class Message(NamedTuple):
    kind: str
    cause: dict[str, Any]
    content: dict[str, Any]


def kernel_of(source: str) -> str:
    kernel = re.search(r'"kernelId": "([\w-]+)"', source)
    assert kernel, "The page names no kernel"
    return kernel[1]


def _receive(socket: WebSocket, frames: SimpleQueue[bytes | str]) -> None:
    """Read all the time, as a browser does: the server drops a line whose pings go unanswered."""
    with suppress(OSError, WebSocketException):
        while frame := socket.recv():
            frames.put(frame)
    frames.put(b"")
    socket.shutdown()


class Reader:
    """One browser with one tab. ``widgets`` follows the state of every widget, by id."""

    socket: WebSocket

    def __init__(self, address: str) -> None:
        self.host = urlsplit(address).netloc
        self.token = token_hex(16)
        self.session = str(uuid4())
        self.kernel = self.source = ""
        self.heard: list[Message] = []
        self.widgets: dict[str, dict[str, Any]] = {}
        self._ticks: dict[str, float] = {}

    def request(self, path: str, method: str = "GET", body: str | None = None) -> Reply:
        """Ask for a path exactly as it is written."""
        connection = HTTPConnection(self.host, timeout=PATIENCE)
        headers = {"Cookie": f"_xsrf={self.token}", "X-XSRFToken": self.token}
        try:
            connection.request(method, path, body, headers)
            response = connection.getresponse()
            return Reply(response.status, response.read().decode(errors="replace"))
        finally:
            connection.close()

    def open(self, page: str) -> None:
        status, self.source = self.request(f"/voila/render/{page}")
        assert status == 200, f"{page} did not open: status {status}"
        self.kernel = kernel_of(self.source)
        self.connect(self.kernel)
        self.refresh()

    def connect(self, kernel: str, protocol: str | None = PROTOCOL) -> None:
        self.socket = create_connection(
            f"ws://{self.host}/api/kernels/{kernel}/channels?session_id={self.session}",
            cookie=f"_xsrf={self.token}",
            subprotocols=[protocol] if protocol else None,
            timeout=PATIENCE,
        )
        self._frames: SimpleQueue[bytes | str] = SimpleQueue()
        Thread(target=_receive, args=(self.socket, self._frames), daemon=True).start()

    def refresh(self) -> None:
        """Ask for the state of every widget, and so wait for all that was sent before."""
        control = {"comm_id": str(uuid4()), "data": {}}
        opening = control | {"target_name": "jupyter.widget.control"}
        self.send("comm_open", opening, metadata={"version": "1.0.0"})
        self.send("comm_msg", control | {"data": {"method": "request_states"}})
        self.wait_for(self.send("comm_close", control))

    def close(self) -> None:
        """Close the tab."""
        self.socket.abort()
        self.request(f"/voila/api/shutdown/{self.kernel}", "POST")

    def send(
        self, kind: str, content: object, channel: str = "shell", metadata: object = None
    ) -> str:
        name = str(uuid4())
        header = {"msg_id": name, "msg_type": kind, "session": self.session, "version": "5.2"}
        parts = [json.dumps(part).encode() for part in (header, {}, metadata or {}, content)]
        self.socket.send_binary(wire.serialize_msg_to_ws_v1(parts, channel))  # type: ignore[no-untyped-call]
        return name

    def tell(self, widget: str, **content: object) -> str:
        """Send a widget a custom message."""
        data = {"method": "custom", "content": content}
        return self.send("comm_msg", {"comm_id": widget, "data": data})

    def set(self, widget: str, **state: object) -> str:
        data = {"method": "update", "state": state, "buffer_paths": []}
        return self.send("comm_msg", {"comm_id": widget, "data": data})

    def having(self, trait: str) -> list[str]:
        return [widget for widget, state in self.widgets.items() if trait in state]

    def wait_for(self, name: str) -> None:
        """Listen until the kernel has dealt with a message."""
        while True:
            _, cause, content = self._listen()
            if cause.get("msg_id") == name and content.get("execution_state") == "idle":
                return

    def settle(self) -> None:
        """Send each tick that Python asks for, when it is due, until it asks for no more."""
        while self._ticks:
            widget = min(self._ticks, key=self._ticks.__getitem__)
            sleep(max(0, self._ticks.pop(widget) - monotonic()))
            self.wait_for(self.tell(widget, tick=True))

    def _listen(self) -> Message:
        frame = self._frames.get(timeout=PATIENCE)
        if not frame:
            raise ConnectionError("The server closed the connection")
        _, parts = wire.deserialize_msg_from_ws_v1(frame)  # type: ignore[no-untyped-call]
        header, cause, _, content = map(json.loads, parts[:4])
        self.heard.append(Message(header["msg_type"], cause, content))
        match content:
            case {"data": {"method": "update_states", "states": states}}:
                self.widgets = {widget: model["state"] for widget, model in states.items()}
            case {"comm_id": widget, "data": {"method": "update", "state": state}}:
                self.widgets.setdefault(widget, {}).update(state)
            case {"comm_id": widget, "data": {"content": {"tick_in": wait}}}:
                self._ticks[widget] = monotonic() + wait / 1000
        return self.heard[-1]
