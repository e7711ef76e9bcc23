"""A game on the screen: the table, its playback, the coach and the review."""
