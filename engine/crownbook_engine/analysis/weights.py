"""What a game has learnt, as plain numbers in the ``weights.json`` beside its evaluator."""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

Weights = Mapping[str, Mapping[str, Any]]
"""Each of a game's networks by name, and each of its layers as nested lists."""


def weights_file(game: str) -> Path:
    """Say where a game's weights are kept."""
    return Path(__file__).parents[1] / game / "analysis" / "weights.json"


@cache
def weights_of(game: str) -> Weights:
    """Read a game's weights."""
    found: Weights = json.loads(weights_file(game).read_bytes())
    return found
