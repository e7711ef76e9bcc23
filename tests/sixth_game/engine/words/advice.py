"""What the coach says."""

MEASURE = "your chance of winning"
POINTS = "A point is one game in a hundred."
BECAUSE = "An unseen card wins half the time."
NUDGE = "How many cards beat yours?"
