"""The public widgets, which read what a user types and hand it to the shared parts."""
