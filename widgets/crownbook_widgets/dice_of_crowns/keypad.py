"""Tap dice and counts in, for the pages that stand beside a real table."""

from crownbook_engine.dice_of_crowns.model.pieces import DICE, NAMES, Faces

from ..kit.markup import Content, Html, button, tag
from .pieces import each_die, face


def keypad(label: str, dice: Faces) -> Html:
    """Draw some dice, which a tap removes, above four keys that add one each."""
    shown = (
        button(
            f"drop:{name}",
            face(name),
            look="cb-die",
            aria_label=f"Remove a {name}",
            data_repeats=True,
            data_key=f"{name}{at}",
        )
        for name, at in each_die(dice)
    )
    keys = (
        button(
            f"add:{name}",
            "+",
            tag("span.doc-small", tag("span.cb-die", face(name))),
            aria_label=f"Add a {name}",
            data_repeats=True,
        )
        for name in NAMES
    )
    return tag(
        "div.cb-keypad",
        tag("span.cb-label", label),
        tag("div.cb-dice", shown),
        tag("div.cb-actions.cb-keys.doc-keys", keys),
    )


def keyed(dice: Faces, verb: str, name: str) -> Faces:
    """Follow a tap on the keypad."""
    step = {"add": int(dice.size < DICE), "drop": -1}.get(verb, 0)
    return Faces(*(max(0, n + step * (name == each)) for each, n in zip(NAMES, dice, strict=True)))


def counter(action: str, label: str, value: int, whose: str) -> Content:
    """Draw a count that each tap raises, until it starts again from 0."""
    return button(
        action,
        f"{label} {value}",
        look="cb-chip",
        aria_label=f"{whose}: {label} {value}",
        data_repeats=True,
    )
