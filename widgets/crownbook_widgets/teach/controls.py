"""The stock controls of a lab, and their settings as plain data for a link."""

from collections.abc import Mapping
from typing import Any

import ipywidgets
import traitlets

from crownbook_engine.core.reading import quote


class Toggles(ipywidgets.Box):  # type: ignore[misc]
    """A row of stock toggle buttons. Its ``value`` holds the keys of those that are down."""

    value = traitlets.Tuple()

    def __init__(self, label: str, options: Mapping[str, str], value: tuple[str, ...]) -> None:
        shared = {
            "layout": ipywidgets.Layout(),
            "style": ipywidgets.widget_bool.ToggleButtonStyle(),
        }
        self.buttons = {
            key: ipywidgets.ToggleButton(key in value, description=text, **shared)
            for key, text in options.items()
        }
        super().__init__(
            [ipywidgets.Label(label), *self.buttons.values()], _dom_classes=["cb-toggles"]
        )
        self._read()
        for toggle in self.buttons.values():
            toggle.observe(self._read, "value")
        self.observe(self._press, "value")

    def _press(self, change: Any) -> None:
        for key, toggle in self.buttons.items():
            toggle.unobserve(self._read, "value")
            toggle.value = key in change.new
            toggle.observe(self._read, "value")

    def _read(self, _change: object = None) -> None:
        self.value = tuple(key for key, toggle in self.buttons.items() if toggle.value)


def slider(label: str, value: int, low: int, high: int) -> Any:
    """Make a stock slider for a whole number."""
    return ipywidgets.IntSlider(value, min=low, max=high, description=label)


def _choices(control: Any) -> dict[str, object]:
    """Name each option by its value where that is plain, since labels may be reworded."""
    options = zip(control._options_labels, control._options_values, strict=True)
    return {
        str(value) if isinstance(value, str | int) else label: value for label, value in options
    }


def _write(control: Any) -> object:
    if isinstance(control, Toggles):
        return list(control.value)
    return list(_choices(control))[control.index] if hasattr(control, "options") else control.value


def write_settings(controls: Mapping[str, Any]) -> dict[str, object]:
    """Write down each control's value."""
    return {name: _write(control) for name, control in controls.items()}


def _read(control: Any, value: Any) -> object:
    if isinstance(control, Toggles):
        if isinstance(value, list) and all(key in list(control.buttons) for key in value):
            return tuple(key for key in control.buttons if key in value)
    elif hasattr(control, "options"):
        if value in list(_choices(control)):
            return _choices(control)[value]
    elif type(value) is type(control.value) and (
        not hasattr(control, "max") or control.min <= value <= control.max
    ):
        return value
    raise ValueError(f"It sets a control to {quote(value)}, which this lab does not offer.")


def read_settings(controls: Mapping[str, Any], data: object) -> dict[str, object]:
    """Read such values back, or raise a ``ValueError`` if any is not on offer."""
    if not isinstance(data, dict) or not set(data) <= set(controls):
        raise ValueError("It sets a control that this lab does not have.")
    return {name: _read(controls[name], value) for name, value in data.items()}
