"""A whole tiny game, written against the shared parts alone."""
