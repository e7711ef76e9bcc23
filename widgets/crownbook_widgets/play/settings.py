"""The table's switches, which every game's table and every tab follows."""

from collections.abc import Callable

from ..kit.formats import need
from ..kit.markup import Html, button, tag
from ..kit.surface import Surface

_USUAL = {"coach": True, "quick": False, "sound": False, "bar": True}
_LABELS = {"coach": "Coach", "bar": "Who is winning", "quick": "Quick bots", "sound": "Sounds"}
SWITCHES = frozenset(_USUAL)


class Settings:
    """``on`` has each switch by its name, which is also its button's action."""

    def __init__(self, host: Surface, on_change: Callable[[], None], *, is_saved: bool) -> None:
        self.on, self._on_change = dict(_USUAL), on_change
        if is_saved:
            host.storage.keep("settings", "Your settings", self._restore, self._save)

    def _save(self) -> object:
        # The bar came later, and settings from before it are not written again for its sake.
        data = {key: on for key, on in self.on.items() if key != "bar" or not on}
        return None if self.on == _USUAL else data

    def _restore(self, data: object) -> None:
        self.on = {key: need(data or {}, key, bool, on) for key, on in _USUAL.items()}
        self._on_change()

    def flip(self, key: str) -> None:
        """Turn one switch."""
        self.on[key] = not self.on[key]
        self._on_change()

    def draw(self) -> Html:
        """Draw the switches."""
        switches = (
            button(key, label, look="cb-chip.is-switch", pressed=self.on[key])
            for key, label in _LABELS.items()
        )
        return tag("div.cb-row", switches)
