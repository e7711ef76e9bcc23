"""To Court the King: rolls buy courtiers, and courtiers bend the rolls."""

from .analysis.questions import chance

__all__ = ["chance"]
