"""What questions about dice and about decks share. Icepool does the mathematics."""

from collections import Counter
from collections.abc import Callable, Iterable
from random import Random
from typing import Any

from crownbook_engine.analysis.probability import Probability
from crownbook_engine.core.work import Work

from .answer import Answer
from .counts import Target, Thing

Sums = tuple[int, ...]


def sums_of(things: Iterable[Thing], target: Target) -> list[Sums]:
    """Say what each thing adds to each of a target's measures."""
    measures = target.measures
    return [tuple(measure.of(thing) for measure in measures) for thing in things]


def added(each: Iterable[Sums]) -> Sums:
    """Add some of those up."""
    return tuple(map(sum, zip(*each, strict=True)))


def vectors(each: Iterable[Sums]) -> dict[Any, int]:
    """Count them, as Icepool's vectors."""
    from icepool import Vector

    return {Vector(sums): count for sums, count in Counter(each).items()}


def written(kind: str, each: Iterable[Sums], target: Target) -> str:
    """Write the opening lines of the Python that asks the same."""
    items = (f"    Vector({list(sums)}): {count},\n" for sums, count in Counter(each).items())
    return (
        f"from icepool import {kind}, Vector\n\n"
        f"# What each adds to {', '.join(target.variables)}; and how many there are like it.\n"
        f"{kind.lower()} = {kind}({{\n{''.join(items)}}})\n"
    )


def refuse_past(work: int, budget: int, mend: str) -> None:
    """Refuse a question at once if it would take more than a few seconds."""
    if work > budget:
        raise ValueError(f"That is too much to work out exactly here. {mend}")


def answered(
    read: str, result: Any, target: Target, draw: Callable[[Random], Sums], python: str
) -> Answer:
    """Read the answer off Icepool's distribution of the sums. ``draw`` makes one by chance."""
    fraction = result.map(target.met_by, star=False).probability(True)
    first = result.map(lambda sums: target.figures(sums)[0], star=False)
    spread = {value: Probability.exact(float(first.probability(value))) for value in first}

    def trial(rng: Random) -> Work[bool]:
        yield
        return target.met_by(draw(rng))

    test = f"lambda {', '.join(target.variables)}: {target.python()}"
    python += f"hit = result.map({test}, star=True)\nprint(float(hit.probability(True)))\n"
    chance = Probability.exact(float(fraction))
    return Answer(read, chance, fraction, target.counts, spread, trial, python)
