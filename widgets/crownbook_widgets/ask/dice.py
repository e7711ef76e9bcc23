"""Any number of dice with any faces: one roll, or a race between two faces."""

import re
from math import comb, prod
from random import Random
from typing import Any

from crownbook_engine.core.reading import Vocabulary, quote
from crownbook_engine.core.words import plural
from crownbook_engine.core.work import Work

from .answer import Answer, Blank, Topic, read_count
from .counts import Target, Thing, plain, read_target
from .sums import Sums, added, answered, refuse_past, sums_of, vectors, written

MOST_DICE, MOST_FACES, MOST_RACING = 40, 100, 12
_BUDGET = 150_000
_CROWNS = "crown, dagger, 2 skulls, 2 scrolls"


def read_faces(text: str) -> list[Thing]:
    """Read ``d6``, ``1-8``, ``1 1 2 3`` or ``crown, 2 skulls``."""
    words, names = plain(text), list[str]()
    if sides := re.fullmatch(
        r"(?:d|([0-9]{1,3}) ?(?:-|–|to) ?)?([0-9]{1,3})(?:[ -]side[sd])?", words
    ):
        names = [*map(str, range(int(sides[1] or 1), int(sides[2]) + 1))]
    else:
        parts = re.split(r"[,;/]|\band\b", words)
        is_counted = re.search(r"[0-9] ?[x×]? [^\W\d]", words)
        for part in parts if parts[1:] or is_counted else words.split():
            if several := re.fullmatch(r"([0-9]{1,3}) ?[x×]? (.*?\w)s?", part := part.strip()):
                names += [several[2]] * int(several[1])
            elif part:
                names.append(re.sub("^an? ", "", part))
    if not 0 < len(names) <= MOST_FACES:
        raise ValueError(f"A die has 1 to {MOST_FACES} faces, such as “d6” or “{_CROWNS}”.")
    if odd := [name for name in names if not re.fullmatch(r"[0-9]{1,3}|[^\W\d_][\w ]{0,19}", name)]:
        raise ValueError(f"A face is a short word or a number up to 999, not {quote(odd[0])}.")
    return [Thing(frozenset([name]), int(name) if name.isdecimal() else None) for name in names]


def _roll(number: int, faces: list[Thing], target: Target) -> Work[Answer]:
    from icepool import Die

    each = sums_of(faces, target)
    kinds = len(set(each))
    spans = prod(number * (max(column) - min(column)) + 1 for column in zip(*each, strict=True))
    work = number * kinds * min(spans, comb(number + kinds - 1, number))
    refuse_past(work, _BUDGET, "Roll fewer dice, or count fewer things.")
    result = die = Die(vectors(each))
    for _ in range(number - 1):
        yield
        result += die

    def draw(rng: Random) -> Sums:
        return added(rng.choices(each, k=number))

    python = f"{written('Die', each, target)}result = {number} @ die\n"
    return answered(f"{plural(number, 'die')}, one roll: {target}", result, target, draw, python)


def _race(number: int, faces: list[Thing], rivals: list[Target]) -> Work[Answer]:
    from icepool import Die, Vector

    clauses = [clause for rival in rivals for way in rival.ways for clause in way]
    plain_counts = {
        c.measures for c in clauses if c.sign == ">=" and c.number and c.measures[0].tags
    }
    if len(clauses) != 2 or [len(measures) for measures in plain_counts] != [1, 1]:
        raise ValueError("A race is between two faces, as in “3 crowns before 3 daggers”.")
    refuse_past(number, MOST_RACING, f"A race has at most {MOST_RACING} dice.")
    good, bad = clauses
    target = Target(((good, bad._replace(sign="<")),))
    each = sums_of(faces, target)
    die = Die(vectors(each))

    def left(sums: Any) -> int:
        return 0 if sums[0] >= good.number or sums[1] >= bad.number else number - int(sum(sums))

    def reroll(sums: Any) -> Any:
        return sums + left(sums) @ die if left(sums) else sums

    def draw(rng: Random) -> Sums:
        sums: Sums = (0, 0)
        while dice := left(sums):
            sums = added([sums, *rng.choices(each, k=dice)])
        return sums

    yield
    result = Die([Vector((0, 0))]).map(reroll, star=False, repeat="inf")
    python = f"""{written("Die", each, target)}
def reroll(kept):
    left = {number} - sum(kept)
    if kept[0] >= {good.number} or kept[1] >= {bad.number} or not left:
        return kept
    return kept + left @ die

result = Die([Vector([0, 0])]).map(reroll, star=False, repeat="inf")
"""
    read = f"{plural(number, 'die')}, rerolling all other faces: {good} before {bad}"
    return answered(read, result, target, draw, python)


def _answer(dice: str, faces: str, target: str) -> Work[Answer]:
    number, die = read_count(dice, "the dice", 1, MOST_DICE), read_faces(faces)
    known = Vocabulary("face", {name: () for face in die for name in face.tags})
    targets = [read_target(part, known, die) for part in re.split(r"(?i)\bbefore\b", target)]
    if targets[1:]:
        return (yield from _race(number, die, targets))
    return (yield from _roll(number, die, targets[0]))


TOPIC = Topic(
    "Any dice",
    {
        "dice": Blank("How many dice", is_short=True),
        "faces": Blank("Each die’s faces", f"d6, or 1 1 2 3, or {_CROWNS}"),
        "target": Blank("The target", "2 skulls and no daggers"),
    },
    _answer,
    {
        "Crowns before daggers": {
            "dice": "7",
            "faces": _CROWNS,
            "target": "three crowns before three daggers",
        },
        "A safe first roll": {"dice": "7", "faces": _CROWNS, "target": "at most 1 dagger"},
        "Ten on 3d6": {"dice": "3", "faces": "d6", "target": "total 10 or more"},
    },
    "With “before”, both faces lock and all others are rolled again, by you alone: no scroll is "
    "passed. Reaching both at once is a miss, and so is running out of dice.",
)
