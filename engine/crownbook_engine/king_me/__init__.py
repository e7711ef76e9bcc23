"""King Me!: push thirteen characters up a castle, while secretly backing six of them."""

from .words import moves, position, rules  # noqa: F401 (they register the game's sentences)

__all__: list[str] = []
