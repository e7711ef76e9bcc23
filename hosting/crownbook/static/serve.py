"""Serve the static site on loopback, and have open pages follow the edits to it."""

import json
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from mimetypes import MimeTypes
from pathlib import Path
from threading import Thread
from typing import Any

from ..ports import LOOPBACK, listen
from ..sources import ROOT
from .preview import Preview
from .publish import NOT_FOUND

_NEWS = "/_crownbook/news"
_RELOAD = Path(__file__).with_name("reload.js")
# Writing is the only way to learn that a page has gone.
_QUIET_SECONDS = 15


class _Handler(SimpleHTTPRequestHandler):
    # Python's own table. The system's may call a script plain text, which no browser will run.
    extensions_map = MimeTypes().types_map[True]

    def __init__(self, *request: Any, preview: Preview) -> None:
        self._preview = preview
        super().__init__(*request)

    def parse_request(self) -> bool:
        """Trust a date only in the runtime's folder: undoing an edit brings back an older site."""
        self._shown = self._preview.shown  # not sooner: a browser opens connections ahead of need
        self.directory = str(self._shown.folder)
        understood = super().parse_request()
        if understood and not self.path.startswith("/_static/live-"):
            del self.headers["If-Modified-Since"]
        return understood

    def do_GET(self) -> None:
        file = Path(self.translate_path(self.path))
        if self.path == _NEWS:
            self._tell_news()
        elif file.suffix == ".html" and self._is_opened():
            self._send_page(file)
        else:
            super().do_GET()

    def _is_opened(self) -> bool:
        """Only a tab gets the script that reloads it: saving offline checks each page's hash."""
        is_tab = self.headers.get("Sec-Fetch-Dest", "document") in {"document", "empty"}
        return is_tab and "text/html" in self.headers.get("Accept", "")

    def _send_page(self, file: Path) -> None:
        found = file.is_file()
        page = (file if found else self._shown.folder / NOT_FOUND).read_bytes()
        script = f'<script type="module" data-version="{self._shown.version}">'.encode()
        page += script + _RELOAD.read_bytes() + b"</script>"
        self.send_response(HTTPStatus.OK if found else HTTPStatus.NOT_FOUND)
        self.send_header("Content-Type", "text/html")
        self.send_header("Content-Length", str(len(page)))
        self.end_headers()
        self.wfile.write(page)

    def _tell_news(self) -> None:
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", "text/event-stream")
        self.end_headers()
        known = None
        while True:
            before, known = known, self._preview.after(known, _QUIET_SECONDS)
            news = json.dumps({"version": known.version, "problem": known.problem})
            self.wfile.write(b":\n\n" if known == before else f"data: {news}\n\n".encode())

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


def serve_site(port: int, root: Path = ROOT) -> None:
    """Build the site if it is stale, then serve it and follow its edits until interrupted."""
    with listen(LOOPBACK, port) as listener:
        preview = Preview(root)
        handler = partial(_Handler, preview=preview)
        server = ThreadingHTTPServer(listener.getsockname(), handler, bind_and_activate=False)
        server.socket.close()
        server.socket = listener
        Thread(target=server.serve_forever, daemon=True).start()
        address = f"http://{LOOPBACK}:{listener.getsockname()[1]}/"
        print(f"Crownbook is at {address} (Ctrl+C stops it)", flush=True)
        try:
            preview.follow()
        finally:
            server.shutdown()
