"""Courtisans: raise some families in the Queen's favour, and ruin the rest."""

__all__: list[str] = []
