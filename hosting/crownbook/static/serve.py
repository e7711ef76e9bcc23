"""Serve the static site on loopback."""

from contextlib import suppress
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from mimetypes import MimeTypes
from pathlib import Path

from ..ports import LOOPBACK, listen
from .publish import NOT_FOUND
from .site import site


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


def serve_site(port: int) -> None:
    """Build the site if it is stale, then serve it until interrupted."""
    with listen(LOOPBACK, port) as listener:
        handler = partial(_Handler, directory=site())
        server = ThreadingHTTPServer(listener.getsockname(), handler, bind_and_activate=False)
        server.socket.close()
        server.socket = listener
        address = f"http://{LOOPBACK}:{listener.getsockname()[1]}/"
        print(f"Crownbook is at {address} (Ctrl+C stops it)", flush=True)
        server.serve_forever()
