"""The front page's games. It imports none of them, so that the page starts quickly."""

from .boxes import Boxes

__all__ = ["games"]


def games() -> Boxes:
    """Show the five games, with how far the reader has come in each."""
    return Boxes()
