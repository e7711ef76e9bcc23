"""Position texts. ``docs/formats.md`` describes the format, which never changes."""

import re
from collections.abc import Iterable
from typing import TypeVar

from .pieces import Faces
from .position import Options, Seat, Stage, TablePosition
from .solo_position import SoloPosition, SoloStage

T = TypeVar("T", bound=TablePosition)
S = TypeVar("S", bound=SoloPosition)

TAG = "doc"
_OPTIONS = "lrfcd"
_STAGES: dict[str, Stage] = {
    "o": "opening",
    "r": "rolling",
    "p": "passing",
    "v": "rival",
    "d": "placing",
    "c": "choosing",
    "f": "cornered",
    "a": "revenge",
    "t": "reward",
    "e": "over",
}
_SOLO_STAGES: dict[str, SoloStage] = {
    "o": "opening",
    "r": "rolling",
    "s": "sorting",
    "v": "varrick",
    "c": "choosing",
    "e": "over",
}
_LETTER = {stage: letter for letter, stage in (*_STAGES.items(), *_SOLO_STAGES.items())}
_SEAT = "[0-9][0-9a][0-9]{3}"
_TABLE_1 = re.compile(
    rf"b(?P<options>l?r?f?c?d?)\.(?P<seats>{_SEAT}(?:-{_SEAT})*)"
    r"\.(?P<seat>[0-9])(?P<stage>[orpvdcfate])(?P<messenger>m?)"
    r"\.(?P<hand>[0-9]{4})-(?P<loose>[0-9]{3})\.(?P<placer>[0-9n])(?P<crown>[0-9n])"
)
_SOLO_1 = re.compile(
    r"s(?P<goal>[0-9])\.(?P<tokens>[0-9]{2})\.(?P<stage>[orsvce])(?P<dagger>d?)"
    r"\.(?P<hand>[0-9]{4})-(?P<loose>[0-9]{3})\.(?P<varrick>[0-9]{2})"
)


def _digits(numbers: Iterable[int | None]) -> str:
    return "".join("n" if number is None else f"{number:x}" for number in numbers)


def _numbers(digits: str) -> list[int]:
    return [int(digit, 16) for digit in digits]


def write_table(state: TablePosition) -> str:
    """Write a position for two to six in the newest format."""
    options = "".join(letter for letter, on in zip(_OPTIONS, state.options, strict=True) if on)
    return (
        f"{TAG}1.b{options}.{'-'.join(map(_digits, state.seats))}"
        f".{state.seat}{_LETTER[state.stage]}{'m' * state.messenger}"
        f".{_digits(state.hand)}-{_digits((state.cup, state.to_pass, state.to_place))}"
        f".{_digits((state.placer, state.crown))}"
    )


def write_solo(state: SoloPosition) -> str:
    """Write a solo position in the newest format."""
    return (
        f"{TAG}1.s{state.goal}.{_digits(state.tokens)}"
        f".{_LETTER[state.stage]}{'d' * state.rolled_dagger}"
        f".{_digits(state.hand)}-{_digits((state.cup, state.to_pass, state.to_sort))}"
        f".{_digits(state.varrick[:2])}"
    )


def read(table: type[T], solo: type[S], body: str) -> T | S:
    """Read what follows ``doc1.``, without asking whether it can be."""
    if field := _TABLE_1.fullmatch(body):
        cup, to_pass, to_place = _numbers(field["loose"])
        placer, crown = (None if field[n] == "n" else int(field[n]) for n in ("placer", "crown"))
        return table(
            Options(*(letter in field["options"] for letter in _OPTIONS)),
            tuple(Seat(*_numbers(seat)) for seat in field["seats"].split("-")),
            int(field["seat"]),
            _STAGES[field["stage"]],
            Faces(*_numbers(field["hand"])),
            cup,
            to_pass,
            to_place,
            placer,
            crown,
            bool(field["messenger"]),
        )
    if field := _SOLO_1.fullmatch(body):
        cup, to_pass, to_sort = _numbers(field["loose"])
        mine, his = _numbers(field["tokens"])
        return solo(
            int(field["goal"]),
            (mine, his),
            _SOLO_STAGES[field["stage"]],
            Faces(*_numbers(field["hand"])),
            Faces(*_numbers(field["varrick"])),
            cup,
            to_sort,
            to_pass,
            bool(field["dagger"]),
        )
    raise ValueError("This Dice of Crowns position is damaged or cut short.")
