"""Show a set of probabilities as they arrive, one by one."""

from collections.abc import Callable, Generator, Iterable
from typing import TypeVar

from crownbook_engine.analysis.probability import Probability
from crownbook_engine.core.work import Work

Key = TypeVar("Key")
Picture = TypeVar("Picture")


def unfold(
    keys: Iterable[Key],
    find: Callable[[Key], Work[Probability]],
    picture: Callable[[dict[Key, Probability]], Picture],
) -> Generator[Picture | None, None, dict[Key, Probability]]:
    """Find each key's probability. Whenever one takes a while, first show those found so far."""
    found: dict[Key, Probability] = {}
    for key in keys:
        work = find(key)
        try:
            next(work)
        except StopIteration as at_once:
            found[key] = at_once.value
            continue
        yield picture(found)
        found[key] = yield from work
    yield picture(found)
    return found


def standing(chances: Iterable[Probability]) -> str:
    """Say whether some solved figures are all exact."""
    if all(chance.kind == "exact" for chance in chances):
        return "exact"
    return "exact, or a lower bound (≥) where the hand is too large to solve"
