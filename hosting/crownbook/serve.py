"""Serve the static site on loopback."""

import errno
import socket
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from mimetypes import MimeTypes
from pathlib import Path

from .publish import NOT_FOUND
from .site import site
from .trouble import Trouble

LOOPBACK = "127.0.0.1"


def listen(host: str, port: int) -> socket.socket:
    """Take a port, or say why that cannot be done. Port 0 takes any free one."""
    try:
        return socket.create_server((host, port), backlog=128)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            remedy = (
                "Stop the program that has it, or pass another with --port (0 picks a free one)."
            )
            raise Trouble(f"Port {port} is already in use. {remedy}") from error
        cause = f"Cannot listen on {host}, port {port} ({error.strerror})"
        raise Trouble(f"{cause}. Choose another address or port.") from error


class _Handler(SimpleHTTPRequestHandler):
    # Python's own table. The system's may call a script plain text, which no browser will run.
    extensions_map = MimeTypes().types_map[True]

    def parse_request(self) -> bool:
        """Trust a date only in the runtime's folder: undoing an edit brings back an older site."""
        understood = super().parse_request()
        if understood and not self.path.startswith("/_static/live-"):
            del self.headers["If-Modified-Since"]
        return understood

    def send_error(self, code: int, message: str | None = None, explain: str | None = None) -> None:
        if code == HTTPStatus.NOT_FOUND:
            page = Path(self.directory, NOT_FOUND).read_text(encoding="utf-8")
            self.error_message_format = page.replace("%", "%%")
        super().send_error(code, message, explain)

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def handle(self) -> None:
        with suppress(ConnectionError):  # a reader left in mid-download
            super().handle()

    def log_message(self, *_: object) -> None:
        pass


def serve(port: int) -> None:
    """Build the site if it is stale, then serve it until interrupted."""
    with listen(LOOPBACK, port) as listener:
        handler = partial(_Handler, directory=site())
        server = ThreadingHTTPServer(listener.getsockname(), handler, bind_and_activate=False)
        server.socket.close()
        server.socket = listener
        address = f"http://{LOOPBACK}:{listener.getsockname()[1]}/"
        print(f"Crownbook is at {address} (Ctrl+C stops it)", flush=True)
        server.serve_forever()
