"""To Court the King: rolls buy courtiers, and courtiers bend the rolls."""

from .questions import chance

__all__ = ["chance"]
