"""Read the arguments that the public widgets share."""

from importlib import import_module

from crownbook_engine.core.protocol import State
from crownbook_engine.core.reading import native, quote
from crownbook_engine.core.registry import Game, find_game, from_text, game_of

from ..play.equipment import Equipment


def equipment_of(game: str) -> Equipment:
    """Find what a game brings to the table, by its id or title."""
    equipment: Equipment = import_module(f"crownbook_widgets.{find_game(game).id}").EQUIPMENT
    return equipment


def read_state(game: Game, position: object) -> State:
    """Read a state of one game, or its text."""
    state = from_text(position) if isinstance(position, str) else position
    if not isinstance(state, State):
        raise ValueError(f"A position is a state or its text, not {quote(position)}.")
    if (other := game_of(state)) is not game:
        raise ValueError(f"That is a position of {other.title}, not of {game.title}.")
    return state


def read_seed(seed: object) -> int | None:
    """Read a seed, if there is one."""
    seed = native(seed)
    if seed is None or type(seed) is int:
        return seed
    raise ValueError(f"A seed is a whole number, not {quote(seed)}.")


def read_texts(texts: object, what: str) -> tuple[str, ...]:
    """Read one text, or a list of them."""
    found = [texts] if isinstance(texts, str) else texts
    if not isinstance(found, list | tuple) or not all(isinstance(text, str) for text in found):
        raise ValueError(f"Give {what} as text, not as {quote(texts)}.")
    return tuple(found)
