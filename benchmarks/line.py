"""A file server at the far end of a slow line. DevTools' own throttling would miss the workers."""

import gzip
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from mimetypes import guess_type
from pathlib import Path
from threading import Lock, Thread
from time import sleep, time

BYTES_A_SECOND = 10e6 / 8
ROUND_TRIP = 0.05
_PACKET = 8192
_CATCH_UP = 0.02


@cache
def gzipped(file: Path) -> bytes:
    """Compress a file as a server would."""
    return gzip.compress(file.read_bytes(), 6)


class Line(ThreadingHTTPServer):
    """All connections share the line. ``sent`` lists each packet's time, file and size."""

    request_queue_size = 128

    def __init__(self, root: Path) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.address = f"http://127.0.0.1:{self.server_port}"
        self.sent: list[tuple[float, str, int]] = []
        self.files = {
            f"/{file.relative_to(root).as_posix()}": gzipped(file)
            for file in root.rglob("*")
            if file.is_file()
        }
        self._turn, self._free_at = Lock(), 0.0

    def carry(self, name: str, size: int) -> None:
        """Wait until a packet has crossed. A thread that woke late does not slow the line."""
        with self._turn:
            arrives = max(self._free_at, time() - _CATCH_UP) + size / BYTES_A_SECOND
            self._free_at = arrives
        sleep(max(0.0, arrives - time()))
        self.sent.append((time(), name, size))


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: Line

    def handle(self) -> None:
        sleep(ROUND_TRIP)  # to connect
        with suppress(ConnectionError):
            super().handle()

    def do_GET(self) -> None:
        sleep(ROUND_TRIP)
        name = self.path.partition("?")[0]
        if (body := self.server.files.get(name)) is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", guess_type(name)[0] or "application/octet-stream")
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "max-age=600")
        self.end_headers()
        for start in range(0, len(body), _PACKET):
            packet = body[start : start + _PACKET]
            self.server.carry(name, len(packet))
            self.wfile.write(packet)

    def log_message(self, *_: object) -> None:
        pass


@contextmanager
def slow_line(root: Path) -> Iterator[Line]:
    """Serve a folder, with gzip, at 10 Mbit/s and with 50 ms to each round trip."""
    with Line(root) as line:
        Thread(target=line.serve_forever, daemon=True).start()
        try:
            yield line
        finally:
            line.shutdown()
