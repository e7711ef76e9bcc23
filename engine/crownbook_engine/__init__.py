"""Rules, odds and bots for Crownbook's games.

>>> import random
>>> rng = random.Random(1)
>>> state = new_game("to_court_the_king", players=2)
>>> player = bot("to_court_the_king", "casual")
>>> while state.to_move is not None:
...     if state.to_move is CHANCE:
...         state = state.play(state.sample(rng))
...     else:
...         state = state.play(player.choose(state.view(state.to_move), rng))
>>> len(state.winners)
1
>>> from_text(state.to_text()) == state
True

Only the names in ``__all__``, here and in each game's package, are public.
"""

from importlib import import_module
from types import ModuleType

from .analysis.report import odds
from .analysis.verdicts import advise, win_chances
from .core.protocol import CHANCE
from .core.registry import GAMES, bot, from_text, new_game
from .core.rulebook import IllegalMove
from .play.duel import duel

__all__ = ["CHANCE", "GAMES", "IllegalMove", "bot", "duel", "from_text", "new_game", "odds"]
__all__ += ["advise", "win_chances"]
__all__ += GAMES


def __getattr__(name: str) -> ModuleType:
    """Import a game's package when it is first asked for."""
    if name not in GAMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return import_module(f"{__name__}.{name}")
