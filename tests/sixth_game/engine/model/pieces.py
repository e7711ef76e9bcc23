"""The four cards, lowest first."""

CARDS = (1, 2, 3, 4)
