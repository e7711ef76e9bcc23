"""Who keeps a seat on ``crownbook app``: first by a pretend clock, then on a real server."""

import os
import sys
from concurrent.futures import ThreadPoolExecutor
from subprocess import check_output
from time import sleep

import psutil
import pytest

from crownbook.app.seats import GRACE, HOLD, Seats
from tests.books import small_app
from tests.voila_reader import Reader

PAGE = "/voila/render/index.ipynb"
CELL = "import ipywidgets\nipywidgets.IntSlider()"
posix = pytest.mark.skipif(os.name != "posix", reason="Windows has no limit on open files")


class Clock:
    now = 0

    def __call__(self):
        return self.now


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def seats(clock):
    return Seats(1, clock)


@pytest.fixture
def seat(seats):
    taken = seats.take("ann")
    seats.served(taken)
    seats.connect(taken, "line")
    return taken


def test_the_grace_counts_from_each_loss_however_long_the_reader_was_idle(seats, seat, clock):
    for _ in range(2):
        seats.connect(seat, "line")
        clock.now += 10 * GRACE
        seats.disconnect(seat, "line")
        clock.now += GRACE - 1
        assert seats.is_in_use(seat.kernel)
        assert not seats.take("bob")
    clock.now += 1
    assert not seats.is_in_use(seat.kernel)
    assert seats.take("bob")


def test_an_old_line_that_closes_after_a_new_one_opened_starts_no_grace(seats, seat, clock):
    seats.connect(seat, "new line")
    seats.disconnect(seat, "line")
    clock.now += 10 * GRACE
    assert seats.is_in_use(seat.kernel)


def test_a_page_that_never_connects_has_the_grace_from_when_it_was_sent(seats, clock):
    seat = seats.take(None)
    clock.now += 10 * GRACE
    seats.served(seat)
    clock.now += GRACE - 1
    assert seats.is_in_use(seat.kernel)
    clock.now += 1
    assert not seats.is_in_use(seat.kernel)


@pytest.mark.parametrize("go", [Seats.leave, lambda seats, seat: seats.disconnect(seat, "line")])
def test_a_seat_that_was_left_or_lost_goes_only_to_its_own_browser(seats, seat, go):
    assert not seats.take("ann")
    go(seats, seat)
    assert not seats.take("bob")
    assert not seats.take(None)
    assert seats.take("ann")
    assert not seats.is_in_use(seat.kernel)
    assert not seats.take("ann")


def test_a_closed_tab_ends_its_kernel_at_once_and_frees_its_seat_soon(seats, seat, clock):
    assert not seats.is_worth_waiting("bob")
    seats.leave(seat)
    seats.disconnect(seat, "line")
    assert not seats.is_in_use(seat.kernel)
    assert seats.is_worth_waiting("bob")
    clock.now += HOLD
    assert seats.take("bob")


def test_a_new_tab_leaves_a_lost_one_its_kernel_while_there_is_room(clock):
    seats = Seats(2, clock)
    first = seats.take("ann")
    seats.connect(first, "line")
    seats.disconnect(first, "line")
    assert seats.take("ann")
    assert seats.is_in_use(first.kernel)


def limit(soft, hard):
    return f"import resource as r; r.setrlimit(r.RLIMIT_NOFILE, ({soft}, {hard}))"


@posix
@pytest.mark.parametrize(
    ("soft", "hard", "tabs", "expected"),
    [
        (256, 8000, 60, "60 4096"),
        (256, 8000, 300, "300 7264"),
        (5000, 8000, 60, "60 5000"),
        (100, 256, 60, "8 256"),
    ],
)
def test_the_limit_on_open_files_is_raised_as_far_as_it_goes(soft, hard, tabs, expected):
    ask = f"print(make_room({tabs}), r.getrlimit(r.RLIMIT_NOFILE)[0])"
    script = f"from crownbook.app.seats import make_room; {limit(soft, hard)}; {ask}"
    assert check_output([sys.executable, "-c", script], text=True).strip() == expected


@posix
@pytest.mark.slow
def test_more_tabs_open_than_the_usual_limit_of_macos_allows(tmp_path):
    with small_app(tmp_path, CELL, tabs=22, before=limit(256, 4096)) as (process, address):
        readers = [Reader(address) for _ in range(22)]
        for reader in readers:
            reader.open("index.ipynb")
        assert psutil.Process(process.pid).num_fds() > 256
        assert all(reader.having("max") for reader in readers)


def test_a_reader_keeps_the_only_seat_through_a_reload_a_drop_and_a_dead_kernel(tmp_path):
    roomy = "import crownbook.app.seats; crownbook.app.seats.HOLD = 60"
    with small_app(tmp_path, CELL, before=roomy) as (process, address):
        ann, server = Reader(address), psutil.Process(process.pid)
        ann.open("index.ipynb")

        # The browser asks for the next page before the server hears that the last has closed.
        old = ann.kernel
        with ThreadPoolExecutor() as pool:
            turning = pool.submit(ann.open, "index.ipynb")
            sleep(0.5)
            assert ann.request(f"/voila/api/shutdown/{old}", "POST").status == 204
            turning.result()

        (slider,) = ann.having("max")
        ann.wait_for(ann.set(slider, value=4))
        ann.socket.abort()
        assert Reader(address).request(PAGE).status == 503
        ann.connect(ann.kernel)
        ann.refresh()
        assert ann.widgets[slider]["value"] == 4

        (kernel,) = server.children()
        kernel.kill()
        with pytest.raises(ConnectionError):
            ann.wait_for("the server to hang up")
        assert ann.request(f"/api/kernels/{ann.kernel}").status == 404
        assert Reader(address).request(PAGE).status == 503
        ann.open("index.ipynb")
        assert len(server.children()) == 1


@pytest.mark.slow
def test_a_kernel_ends_when_the_grace_is_over(tmp_path):
    brief = "import crownbook.app.seats; crownbook.app.seats.GRACE = 5"
    with small_app(tmp_path, CELL, before=brief) as (process, address):
        ann = Reader(address)
        ann.open("index.ipynb")
        kernels = psutil.Process(process.pid).children()
        ann.socket.abort()
        assert psutil.wait_procs(kernels, timeout=60)[1] == []
        Reader(address).open("index.ipynb")


@pytest.mark.parametrize(
    ("program", "status"),
    [
        (sys.executable, 200),
        pytest.param("no-such-python", 500, marks=pytest.mark.slow),
    ],
    ids=["exits", "missing"],
)
@pytest.mark.slow
def test_a_kernel_that_never_starts_holds_neither_its_page_nor_its_seat(tmp_path, program, status):
    (tmp_path / "book").mkdir()
    (tmp_path / "book/ipykernel_launcher.py").touch()
    with small_app(tmp_path, CELL, before=f"import sys; sys.executable = {program!r}") as started:
        ann = Reader(started[1])
        for _ in range(2):
            reply = ann.request(PAGE)
            assert reply.status == status
            assert "/voila.js" not in reply.text
        assert status == 200 or "could not start" in reply.text


@pytest.mark.slow
def test_a_cell_that_never_ends_loses_its_kernel(tmp_path):
    brief = "import crownbook.app.server; crownbook.app.server._SLOWEST_OPENING = 10"
    with small_app(tmp_path, "import time; time.sleep(999)", before=brief) as (process, address):
        assert "/voila.js" not in Reader(address).request(PAGE).text
        assert psutil.wait_procs(psutil.Process(process.pid).children(), timeout=60)[1] == []
