"""Tap dice and counts in, for the pages that stand beside a real table."""

from crownbook_engine.dice_of_crowns.model.pieces import DICE, NAMES, Faces

from ..kit.markup import Content, Html, button, states, tag
from .pieces import each_die, face


def entered(dice: Faces, wanted: int = 0) -> Content:
    """Draw some dice, which a tap removes, and a socket for each that is still ``wanted``."""
    shown = [
        button(
            f"drop:{name}",
            face(name),
            look=f"cb-die.is-{name}",
            aria_label=f"Remove a {name}",
            data_repeats=True,
            data_piece="die",
            data_key=f"{name}{at}",
        )
        for name, at in each_die(dice)
    ]
    return shown, [tag("span.doc-socket")] * (wanted - dice.size)


def keys() -> Content:
    """Draw four keys that add a die each."""
    return [
        button(
            f"add:{name}",
            "+",
            tag("span.doc-small", tag("span.cb-die", face(name))),
            look="cb-button.doc-key",
            aria_label=f"Add a {name}",
            data_repeats=True,
        )
        for name in NAMES
    ]


def keypad(label: str, dice: Faces) -> Html:
    """Draw some dice above the keys."""
    return tag(
        "div.cb-keypad",
        tag("span.cb-label", label),
        tag("div.cb-dice", entered(dice)),
        tag("div.cb-actions.doc-actions", keys()),
    )


def keyed(dice: Faces, verb: str, name: str) -> Faces:
    """Follow a tap on the keypad."""
    step = {"add": int(dice.size < DICE), "drop": -1}.get(verb, 0)
    return Faces(*(max(0, n + step * (name == each)) for each, n in zip(NAMES, dice, strict=True)))


def counter(action: str, label: str, value: int, whose: str) -> Content:
    """Draw a count that each tap raises, until it starts again from 0."""
    return button(
        action,
        tag("small", label),
        f" {value}",
        look=f"cb-button.doc-counter{states(set=value)}",
        aria_label=f"{whose}: {label} {value}",
        data_repeats=True,
    )
