"""Serve the static site on loopback."""

import errno
import socket
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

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
