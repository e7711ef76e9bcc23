import pytest

from crownbook_engine.to_court_the_king.analysis import final_round, solver


@pytest.fixture(autouse=True)
def _cold_caches():
    """Keep each test from leaning on what another has solved."""
    solver.forget()
    final_round._known.clear()
