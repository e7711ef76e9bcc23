"""The memory aid, which shows the families of one's own played Spies. It is off until asked for."""

from collections.abc import Callable

from ..kit.formats import need
from ..kit.markup import Html, button, tag
from ..kit.part import Part
from ..kit.surface import Surface
from ..play.equipment import OwnCopy

SHOWN = "Memory aid: the emblems on your own Spies show to you alone."
HIDDEN = "The memory aid is off: your own Spies lie face down, as at a real table."
_ABOUT = "Shows you the families of the Spies that you played"


class MemoryAid(Part, OwnCopy):
    """One choice, which every table, lesson and tab follows."""

    def __init__(self, surface: Surface, on_change: Callable[[], None]) -> None:
        super().__init__(surface)
        self._on_change = on_change
        surface.parts.append(self)
        surface.storage.keep("courtisans-memory", "Your memory aid", self._restore, self._save)

    def _save(self) -> object:
        return {"on": True} if self.memory_aid else None

    def _restore(self, data: object) -> None:
        self._turn(on=data is not None and need(data, "on", bool))

    def _turn(self, *, on: bool) -> None:
        if on != self.memory_aid:
            self.memory_aid = on
            self._on_change()

    def act(self, verb: str, detail: str) -> None:
        if verb == "memory" and detail in {"on", "off"}:
            self._turn(on=detail == "on")
            self.host.announcement = SHOWN if self.memory_aid else HIDDEN


def switch(*, is_on: bool, is_fixed: bool) -> Html:
    """Draw the switch. It ``is_fixed`` in a position that cannot be played without the aid."""
    about = f"{_ABOUT}. This position needs it" if is_fixed else _ABOUT
    return button(
        f"keep:memory:{'off' if is_on else 'on'}",
        "Memory ",
        tag("span", "aid ", tag("b", "on" if is_on else "off", aria_hidden=True)),
        look="cou-memory",
        pressed=is_on,
        able=not is_fixed,
        title=about,
        aria_description=about,
        data_key="memory",
    )
