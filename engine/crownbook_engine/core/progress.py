"""A bar on standard error, for work that takes minutes."""

import sys

_WIDTH = 20


def draw_progress(done: int, total: int, what: str) -> None:
    """Draw the bar over its last drawing, and end the line once all is done."""
    bar = ("█" * (_WIDTH * done // total)).ljust(_WIDTH, "░")
    print(f"\r{bar} {done}/{total} {what}", end="\n" * (done == total), file=sys.stderr, flush=True)
