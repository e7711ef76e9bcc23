import pytest

from crownbook_widgets.kit.surface import Surface
from tests.widgets.reader import text


class Counter(Surface):
    """Counts for ever, until told to stop."""

    def __init__(self):
        super().__init__()
        self.sent, self.count, self.dropped = [], 0, 0
        self.show()

    def send(self, content, buffers=None):
        self.sent.append((content, buffers))

    def draw(self):
        return f"count {self.count}"

    def act(self, verb, detail):
        if verb == "count":
            self.jobs.start("count", self.run)
        elif verb == "stop":
            self.jobs.stop("count")
        elif verb == "break":
            raise KeyError("secret detail")

    def run(self):
        try:
            while True:
                self.count += 1
                self.changed()
                yield None
        finally:
            self.dropped += 1


def deliver(surface, message):
    surface._handle_custom_msg(message, [])


def test_endless_work_runs_in_slices_that_the_page_asks_for():
    counter = Counter()
    deliver(counter, {"action": "count"})
    first = counter.count
    assert first > 0
    assert counter.sent == [({"tick_in": 0}, None)]
    deliver(counter, {"tick": True})
    assert counter.count > first


def test_a_click_drops_the_work_and_the_ticks_end():
    counter = Counter()
    counter.touch("count")
    counter.touch("stop")
    counter.sent.clear()
    deliver(counter, {"tick": True})
    assert counter.dropped == 1
    assert counter.sent == []


def test_work_waits_for_numpy_and_then_starts_again():
    counter, tries = Counter(), []

    def job():
        tries.append(1)
        if len(tries) == 1:
            raise ModuleNotFoundError(name="numpy")
        yield None

    counter.jobs.start("solve", job)
    while counter.jobs.is_running("solve"):
        deliver(counter, {"tick": True})
    assert len(tries) == 2


def test_an_exception_is_shown_plainly_and_reported(swallowed):
    counter = Counter()
    counter.touch("break")
    assert "went wrong" in text(counter)
    assert "count 0" in text(counter)
    assert "secret detail" not in counter.html
    assert "secret detail" in counter.sent[0][0]["fault"]
    assert len(swallowed) == 1
    swallowed.clear()
    counter.touch("stop")
    assert text(counter) == "count 0"


@pytest.mark.parametrize("message", [None, [], {"action": 3}, {"action": "count:" + "9" * 999}])
def test_a_malformed_message_does_nothing(message):
    counter = Counter()
    deliver(counter, message)
    assert (counter.count, counter.sent) == (0, [])


def test_a_kernel_sends_plotly_as_a_buffer():
    counter = Counter()
    deliver(counter, {"need": "plotly"})
    ((content, (script,)),) = counter.sent
    assert content == {"plotly": True}
    assert b"plotly.js" in script[:200]
