"""Best play within one turn, for any goal. Importing this package imports NumPy.

``docs/to-court-the-king.md`` explains the method.
"""

from .plan import Plan
from .search import BUDGET, Solution, forget, solve

__all__ = ["BUDGET", "Plan", "Solution", "forget", "solve"]
