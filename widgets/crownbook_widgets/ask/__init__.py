"""Ask your own: questions about dice and cards, typed in words."""

from .page import Ask

__all__ = ["Ask"]
