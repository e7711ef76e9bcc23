"""A tray of dice to roll, hold and reroll."""

from collections.abc import Sequence
from random import Random
from typing import Any

import ipywidgets
import traitlets

from crownbook_engine.core.reading import native, quote
from crownbook_engine.core.words import listed, plural

from ..kit.actions import pick
from ..kit.art import PIPS
from ..kit.markup import Content, button, states, tag
from ..kit.surface import Surface
from .arguments import equipment_of, read_seed

MOST_DICE, MOST_FACES = 40, 100
Face = int | float | str


def _read_faces(faces: object) -> Sequence[tuple[Face, Content]]:
    if isinstance(faces, str):
        if not (equipment := equipment_of(faces)).die:
            raise ValueError(f"{equipment.game.title} has no dice. Give a list of faces instead.")
        return equipment.die
    given = native(faces)
    given = range(1, given + 1) if type(given) is int else given
    if (
        not isinstance(given, list | tuple | range)
        or not 0 < len(given[: MOST_FACES + 1]) <= MOST_FACES
    ):
        raise ValueError(
            f"Give faces as a game's name, or a number or list of 1 to {MOST_FACES}, "
            f"not {quote(faces)}."
        )
    if odd := [face for face in given if not isinstance(face, Face)]:
        raise ValueError(f"A face is a number or a word, not {quote(odd[0])}.")
    pips: dict[Face, Content] = dict(PIPS) if set(given) <= set(dict(PIPS)) else {}
    return [(face, pips.get(face) or tag("b", str(face))) for face in given]


class Dice(Surface, ipywidgets.ValueWidget):  # type: ignore[misc]
    """Dice to roll. Tap one to hold it back from the next roll.

    ``value`` is a trait, a tuple with each die's face, so ``link`` and ``interact`` work.
    ``held`` has the places of the dice that are held, and ``rolls`` counts the rolls.

    Args:
        number: how many dice there are.
        faces: a number of sides, a list of faces, or a game's name for its own dice.
        seed: gives the same rolls every time.
    """

    value: Any = traitlets.Any(())
    held: Any = traitlets.Any(())
    rolls = traitlets.Int(0, read_only=True)
    description = traitlets.Unicode()

    def __init__(
        self, number: int = 5, faces: int | str | Sequence[Face] = 6, seed: int | None = None
    ) -> None:
        self._number = native(number)
        if type(self._number) is not int or not 1 <= self._number <= MOST_DICE:
            raise ValueError(f"A tray holds 1 to {MOST_DICE} dice, not {quote(number)}.")
        die, self._rng = _read_faces(faces), Random(read_seed(seed))
        self._faces, self._pictures = [face for face, _ in die], dict(die)
        self._throws = [0] * self._number
        super().__init__()
        self.value = [self._faces[at % len(die)] for at in range(self._number)]

    @traitlets.validate("value")
    def _read_value(self, proposal: Any) -> tuple[Face, ...]:
        value = native(proposal["value"])
        if not isinstance(value, list | tuple) or len(value) != self._number:
            raise ValueError(f"Give a list of {plural(self._number, 'face')}, not {quote(value)}.")
        if odd := [face for face in value if face not in self._faces]:
            faces = listed([quote(face) for face in self._pictures])
            raise ValueError(f"These dice show {faces}, not {quote(odd[0])}.")
        return tuple(value)

    @traitlets.validate("held")
    def _read_held(self, proposal: Any) -> tuple[int, ...]:
        held, places = native(proposal["value"]), range(self._number)
        if not isinstance(held, list | tuple | set) or any(at not in places for at in held):
            raise ValueError(f"Give a list of places from 0 to {places[-1]}, not {quote(held)}.")
        return tuple(at for at in places if at in held)

    @traitlets.observe("value", "held")
    def _redraw(self, _change: object) -> None:
        self.show()

    def roll(self) -> tuple[Face, ...]:
        """Roll the dice that are not held, and return them all."""
        faces = list(self.value)
        for at in range(self._number):
            if at not in self.held:
                faces[at], self._throws[at] = self._rng.choice(self._faces), self.rolls + 1
        self.announcement = f"The dice show {listed(list(map(str, faces)))}."
        with self.hold_trait_notifications():
            self.value = faces
            self.set_trait("rolls", self.rolls + 1)
        self.show()
        return tuple(faces)

    def act(self, verb: str, detail: str) -> None:
        if verb == "roll" and len(self.held) < self._number:
            self.roll()
        elif verb == "hold" and (at := pick(detail, range(self._number))) is not None:
            self.held = set(self.held) ^ {at}

    def draw(self) -> Content:
        dice = (
            button(
                f"hold:{at}",
                self._pictures[face],
                look=f"cb-die{states(rolled=throw, kept=at in self.held)}",
                pressed=at in self.held,
                aria_label=f"Hold the {face}",
                data_key=f"{at}-{throw}",
            )
            for at, (face, throw) in enumerate(zip(self.value, self._throws, strict=True))
        )
        free = self._number - len(self.held)
        roll = button(
            "roll", f"Roll {plural(free, 'die')}", look="cb-button.is-main", able=free > 0
        )
        hint = tag("span.cb-small", "Tap a die to hold it.") if self._number > 1 else None
        return tag("div.cb-felt.cb-tray", tag("div.cb-dice", dice), tag("div.cb-row", roll, hint))

    def __repr__(self) -> str:
        return f"Dice(value={self.value})"
