"""How the tests are shared among workers, and what is asked of the pages that nbval runs."""

import pytest
from nbval.plugin import IPyNbCell


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Keep a file on one worker, in order: its cells share a kernel, or its tests a solver's work.

    Browser tests and slow ones are long and stand alone, so each goes to whichever worker is free.
    """
    for item in items:
        if not (item.get_closest_marker("browser") or item.get_closest_marker("slow")):
            item.add_marker(pytest.mark.xdist_group(item.nodeid.partition("::")[0]))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    """No cell may report an error. One that is folded must show something, and print nothing."""
    yield
    if isinstance(item, IPyNbCell):
        outputs = item.test_outputs
        is_folded = "hide-input" in item.cell.metadata.get("tags", ())
        printed = "".join(out.text for out in outputs if out.output_type == "stream")
        if "Traceback" in printed or (printed and is_folded):
            item.raise_cell_error("The cell printed something", printed)
        if is_folded and not any(out.output_type == "execute_result" for out in outputs):
            item.raise_cell_error("The cell showed nothing")
