"""What a visitor to ``crownbook app`` cannot do, tried on a small book that holds secrets."""

import json
import socket
import sys
from contextlib import suppress
from time import monotonic, sleep

import psutil
import pytest
from hypothesis import given
from hypothesis import strategies as st
from jupyter_server.services.kernels.connection.base import serialize_msg_to_ws_v1
from websocket import WebSocketBadStatusException, WebSocketException

from crownbook import cli
from crownbook.app.messages import to_kernel, to_page
from tests.books import running, write_book, write_notebook
from tests.voila_reader import Reader, kernel_of

TABS = 2
SECRET = "mauve-heron"
PAGE = "/voila/render/index.ipynb"
CELL = f"""
import ipywidgets
from crownbook_widgets.kit.surface import Surface

class Brittle(Surface):
    def draw(self):
        return "A table"

    def act(self, verb, detail):
        raise ValueError("{SECRET}")

table = Brittle()
table.on_msg(lambda _, said, __: "save" in said and table.send({{"got": len(said["save"])}}))
ipywidgets.VBox([table, ipywidgets.IntSlider(max=5)])
"""
SERVE = f"""import pathlib, crownbook.app.serve
crownbook.app.seats.HOLD = 1
crownbook.app.serve.serve_app("127.0.0.1", 0, pathlib.Path.cwd(), {TABS})"""


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    root = write_book(tmp_path_factory.mktemp("class"), CELL)
    (root / "_toc.yml").write_text("root: book/index\nparts: []\n")
    for name in ("book/answers.ipynb", "outside.ipynb"):
        write_notebook(root / name, text=SECRET)
    for name in ("book/marks.png", "book/marks.txt", "outside.png"):
        (root / name).write_text(SECRET)
    (root / "voila.json").write_text(json.dumps({"VoilaConfiguration": {"strip_sources": False}}))
    return root


@pytest.fixture(scope="module")
def app(root):
    with running(sys.executable, "-c", SERVE, cwd=root) as started:
        yield started


@pytest.fixture(scope="module")
def reader(app):
    opened = Reader(app[1])
    opened.open("index.ipynb")
    return opened


@pytest.fixture
def stranger(app):
    return Reader(app[1])


def test_a_page_holds_no_source_and_no_path(reader, root):
    assert SECRET not in reader.source
    assert str(root) not in reader.source


@pytest.mark.parametrize(
    "path",
    [
        "/voila/render/answers.ipynb",
        "/voila/render/../outside.ipynb",
        "/voila/render/%2e%2e%2foutside.ipynb",
        "/voila/render/marks.png",
        "/voila/files/marks.png",
        "/voila/files/marks.txt",
        "/voila/files/../outside.png",
        "/voila/tree?classic-tree=true",
        "/voila/api/contents",
        "/voila/api/contents/answers.ipynb",
        "/voila/api/themes/ROOT/outside.png",
        "/voila/static/ROOT/outside.png",
        "/voila/static/..%2f..%2fconf.json",
        "/voila/labextensions/ROOT/outside.png",
        "/voila/labextensions/anywidget/package.json",
        "/voila/labextensions/anywidget/static/../package.json",
        "/voila/templates/lab/static/voila.js",
        "/voila/templates/crownbook/static/../pages.j2",
        "/api/kernels",
        "/api/sessions",
        "/api/contents",
    ],
)
def test_nothing_is_served_but_the_pages_and_their_assets(stranger, root, path):
    status, text = stranger.request(path.replace("ROOT", str(root)))
    assert status == 404
    assert "Back to the front page" in text
    assert SECRET not in text


def test_the_front_page_lists_no_folder(stranger):
    assert stranger.request("/?classic-tree=true") == (302, "")


def test_a_reader_cannot_run_code_or_stop_the_kernel(reader, root):
    code = f"open({str(root / 'ran')!r}, 'w')"
    sent = [
        reader.send(kind, {"code": code, "silent": False, "cursor_pos": 0}, channel)
        for kind in ("execute_request", "complete_request", "inspect_request", "debug_request")
        for channel in ("shell", "control")
    ]
    sent.append(reader.send("shutdown_request", {"restart": False}, "control"))
    header = {"msg_id": "text", "msg_type": "execute_request"}
    reader.socket.send(json.dumps({"header": header, "content": {"code": code}}))
    reader.refresh()
    assert not (root / "ran").exists()
    assert not [message for message in reader.heard if message.cause.get("msg_id") in sent]


def test_a_reader_sets_a_controls_value_and_nothing_else(reader):
    (table,), (slider,) = reader.having("_esm"), reader.having("max")
    before = reader.widgets[table]
    reader.set(table, _esm="alert(1)")
    reader.set(table, html="<p>mine")
    reader.set(slider, max=10**9, value=10**9)
    reader.set(slider, value=4)
    reader.refresh()
    assert reader.widgets[table] == before
    assert (reader.widgets[slider]["value"], reader.widgets[slider]["max"]) == (4, 5)


def test_a_reader_cannot_make_a_widget(reader):
    (slider,) = reader.having("max")
    names = {k: v for k, v in reader.widgets[slider].items() if k.startswith(("_model", "_view"))}
    opening = {"comm_id": "mine", "target_name": "jupyter.widget", "data": {"state": names}}
    sent = reader.send("comm_open", opening, metadata={"version": "2.1.0"})
    reader.refresh()
    assert not [message for message in reader.heard if message.cause.get("msg_id") == sent]
    assert reader.having("max") == [slider]


def test_a_fault_is_reported_without_its_traceback(reader):
    (table,) = reader.having("_esm")
    reader.wait_for(reader.tell(table, action="roll"))
    reader.refresh()
    assert "went wrong" in reader.widgets[table]["html"]
    assert "The server's console has the details" in str(reader.heard)
    assert SECRET not in str(reader.heard)
    assert "Traceback" not in str(reader.heard)


def test_a_saved_game_passes_and_a_huge_message_only_drops_the_line(reader):
    (table,) = reader.having("_esm")
    reader.wait_for(reader.tell(table, save="é" * 200_000))
    assert "'got': 200000" in str(reader.heard)
    with pytest.raises((ConnectionError, WebSocketException)):
        reader.wait_for(reader.tell(table, save="x" * 2**22))
    reader.connect(reader.kernel)
    reader.refresh()
    assert reader.having("_esm") == [table]


def test_a_huge_request_is_refused_unread(stranger):
    with suppress(ConnectionError):
        assert stranger.request("/voila/api/shutdown/x", "POST", "x" * 2**20).status == 400


def test_only_the_checked_protocol_is_spoken(reader, stranger):
    stranger.token = reader.token
    with pytest.raises(WebSocketBadStatusException, match="400"):
        stranger.connect(reader.kernel, protocol=None)


def test_a_kernels_id_is_of_no_use_to_a_stranger(reader, stranger):
    kernel = f"/api/kernels/{reader.kernel}"
    with pytest.raises(WebSocketBadStatusException, match="404"):
        stranger.connect(reader.kernel)
    assert stranger.request(kernel).status == 404
    assert stranger.request(kernel, "DELETE").status == 405
    assert stranger.request(f"{kernel}/restart", "POST").status == 404
    assert stranger.request(f"/voila/api/shutdown/{reader.kernel}", "POST").status == 404
    assert stranger.request("/api/kernels", "POST").status == 404
    assert reader.request(kernel).status == 200


def test_a_tab_closed_while_it_loads_ends_its_kernel_and_frees_its_seat(app, reader):
    server = psutil.Process(app[0].pid)
    others = set(server.children())
    host, port = reader.host.split(":")
    with socket.create_connection((host, int(port))) as tab:
        tab.sendall(f"GET {PAGE} HTTP/1.1\r\nHost: {reader.host}\r\n\r\n".encode())
        assert b"200 OK" in tab.recv(100)
        (kernel,) = set(server.children()) - others
    assert psutil.wait_procs([kernel], timeout=60)[1] == []
    deadline = monotonic() + 60
    while (reply := reader.request(PAGE)).status == 503 and monotonic() < deadline:
        sleep(0.1)
    assert reply.status == 200
    reader.request(f"/voila/api/shutdown/{kernel_of(reply.text)}", "POST")


def test_a_full_server_says_so_until_a_tab_closes_and_the_address_picks_no_template(
    app, reader, stranger
):
    stranger.open("index.ipynb")
    assert not stranger.widgets.keys() & reader.widgets.keys()
    status, text = stranger.request(PAGE)
    assert status == 503
    assert "Every seat is taken" in text
    assert len(psutil.Process(app[0].pid).children()) == TABS
    stranger.close()
    stranger.open(f"index.ipynb?template=lab&theme={SECRET}")
    stranger.close()
    assert "cb-rail" in stranger.source
    assert SECRET not in stranger.source


@pytest.mark.parametrize("tabs", ["0", "-1", "many", "²"])
def test_a_bad_limit_is_refused(capsys, tabs):
    with pytest.raises(SystemExit):
        cli.main(["app", f"--tabs={tabs}"])
    assert "a number from 1 to 9999" in capsys.readouterr().err


def frame(kind, content, *buffers):
    parts = [json.dumps(part).encode() for part in ({"msg_type": kind}, {}, {}, content)]
    return serialize_msg_to_ws_v1([*parts, *buffers], "shell")


def test_a_buffer_cannot_name_a_trait():
    data = {"method": "update", "state": {"value": 1}, "buffer_paths": []}
    assert to_kernel(frame("comm_msg", {"data": data}))
    assert not to_kernel(frame("comm_msg", {"data": data | {"buffer_paths": [["_esm"]]}}, b"x"))


def test_a_traceback_goes_to_the_console_with_no_control_codes(caplog):
    to_page(frame("comm_msg", {"data": {"method": "custom", "content": {"fault": "a\x1b[2J\nb"}}}))
    assert caplog.messages == ["a?[2J\nb"]


@given(st.integers(0, 150), st.integers(0, 8), st.binary(max_size=8))
def test_no_damage_to_a_request_to_run_code_gets_it_through(at, cut, junk):
    whole = frame("execute_request", {"code": "1"})
    assert to_kernel(whole[:at] + junk + whole[at + cut :]) is None


def test_json_too_deep_to_read_is_dropped():
    assert to_kernel(serialize_msg_to_ws_v1([b"[" * 100_000] * 4, "shell")) is None
