"""Hosts for the book: the static site, Voila and the command that runs them."""
