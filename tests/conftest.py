import logging
import os

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


class Swallowed(logging.Handler):
    def __init__(self):
        super().__init__()
        self.faults = []

    def emit(self, record):
        if record.exc_info:
            self.faults.append(self.format(record))


@pytest.fixture(autouse=True)
def swallowed():
    """Fail a test in which a widget's callback raised, though nothing let the exception out."""
    handler = Swallowed()
    loggers = [logging.getLogger(name) for name in ("crownbook", "traitlets")]
    for logger in loggers:
        logger.addHandler(handler)
    yield handler.faults
    for logger in loggers:
        logger.removeHandler(handler)
    assert not handler.faults, "A callback raised:\n" + "\n".join(handler.faults)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and os.environ.get("CI") and item.get_closest_marker("browser"):
        report.outcome = "failed"
        report.longrepr = f"Under CI a browser test may not be skipped: {report.longrepr}"
    return report
