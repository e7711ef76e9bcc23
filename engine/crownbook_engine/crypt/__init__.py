"""Crypt: bid dice for treasure, and risk losing them when you bid high."""

__all__: list[str] = []
