"""Small books, and servers, for the tests of the hosts."""

import json
import re
import shutil
import subprocess
import sys
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from crownbook.sources import ROOT


def write_notebook(path, *cells, text="# A page", tags=()):
    code = {"cell_type": "code", "metadata": {"tags": tags}, "outputs": [], "execution_count": None}
    notebook = json.loads((ROOT / "book/index.ipynb").read_text(encoding="utf-8"))
    notebook["cells"] = [
        {"cell_type": "markdown", "id": "title", "metadata": {}, "source": text},
        *({**code, "id": f"cell-{at}", "source": cell} for at, cell in enumerate(cells)),
    ]
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(notebook), encoding="utf-8")
    return path


def write_book(root, *cells, text="# A page"):
    write_notebook(root / "book/index.ipynb", *cells, text=text)
    shutil.copy(ROOT / "_config.yml", root)
    (root / "_toc.yml").write_text("format: jb-book\nroot: book/index\n")
    return root


class PlainHandler(SimpleHTTPRequestHandler):
    """A file server that knows neither WebAssembly nor `.mjs`, and can lose some files."""

    def guess_type(self, path):
        unknown = str(path).endswith((".wasm", ".mjs"))
        return "application/octet-stream" if unknown else super().guess_type(path)

    def do_GET(self):
        name = self.path.partition("?")[0].rpartition("/")[2]
        if name in self.server.held:
            self.server.release.wait(60)
        if name in self.server.missing:
            self.send_error(503)
        else:
            super().do_GET()

    def send_error(self, code, *details):
        if code == 404 and self.server.not_found:
            self.error_message_format = self.server.not_found.replace("%", "%%")
        super().send_error(code, *details)

    def log_request(self, code="-", size="-"):
        if code == 200:
            self.server.sent.append(self.path.partition("?")[0])

    def log_message(self, *_):
        pass


class Roomy(ThreadingHTTPServer):
    request_queue_size = 128


@contextmanager
def file_server(folder):
    server = Roomy(("127.0.0.1", 0), partial(PlainHandler, directory=folder))
    server.handle_error = lambda *_: None
    server.missing, server.held, server.release = set(), set(), threading.Event()
    server.sent, server.not_found = [], None
    server.address = f"http://127.0.0.1:{server.server_port}"
    threading.Thread(target=server.serve_forever, daemon=True).start()
    try:
        yield server
    finally:
        server.release.set()
        server.shutdown()
        server.server_close()


@contextmanager
def running(*command, **options):
    """Start a server, and yield its process and the address that it prints."""
    process = subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8", **options
    )
    said = []
    try:
        for line in process.stdout:
            said.append(line)
            if address := re.search(r"http://127\.0\.0\.1:[1-9]\d*", line):
                threading.Thread(target=process.stdout.read, daemon=True).start()
                yield process, address[0]
                return
        raise AssertionError("".join(said))
    finally:
        process.terminate()
        process.wait(30)


def small_app(root, *cells, tabs=1, port=0, before=""):
    """Run ``crownbook app`` on a book of one page, after the Python in ``before``."""
    write_book(root, *cells)
    serve = f"crownbook.app.serve.serve_app('127.0.0.1', {port}, pathlib.Path.cwd(), {tabs})"
    script = f"import pathlib, crownbook.app.serve\n{before}\n{serve}"
    return running(sys.executable, "-c", script, cwd=root)
