"""The course in probability. Each page imports its own module, and so only the games it uses."""
