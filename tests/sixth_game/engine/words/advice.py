"""What the coach says."""

BECAUSE = "An unseen card wins half the time."
NUDGE = "How many cards beat yours?"
