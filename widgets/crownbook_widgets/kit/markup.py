"""Build HTML in which plain strings always stay text."""

from collections.abc import Iterable
from html import escape
from typing import TypeAlias


class Html(str):
    """Markup that is safe as it stands. A notebook shows it as HTML."""

    __slots__ = ()


Content: TypeAlias = str | Iterable["Content"] | None
Attribute: TypeAlias = str | int | bool | None


def html(*content: Content) -> Html:
    """Join content, escaping whatever is not already ``Html``."""
    pieces = []
    for piece in content:
        if isinstance(piece, Html):
            pieces.append(piece)
        elif isinstance(piece, str):
            pieces.append(Html(escape(piece, quote=False)))
        elif piece is not None:
            pieces.append(html(*piece))
    return Html("".join(pieces))


def tag(name: str, /, *content: Content, **attributes: Attribute) -> Html:
    """Write an element. ``name`` may carry classes, as in ``div.cb-row.is-wide``.

    Underscores in attribute names become hyphens. ``True`` writes ``"true"``; ``False`` and
    ``None`` leave the attribute out.
    """
    element, _, classes = name.partition(".")
    opening = f'{element} class="{classes.replace(".", " ")}"' if classes else element
    for key, value in attributes.items():
        if value is not None and value is not False:
            text = "true" if value is True else escape(str(value))
            opening += f' {key.replace("_", "-")}="{text}"'
    return Html(f"<{opening}>{html(*content)}" + ("" if element == "input" else f"</{element}>"))


def states(**flags: object) -> str:
    """Write ``.is-…`` classes for the flags that are set."""
    return "".join(f".is-{name}" for name, on in flags.items() if on)


def button(
    action: str,
    *content: Content,
    look: str = "cb-button",
    able: bool = True,
    pressed: bool | None = None,
    **attributes: Attribute,
) -> Html:
    """Write a button that sends ``action``. It sends even when not ``able``, to be told why.

    A double tap counts once, unless it is a key that is given ``data_repeats``.
    """
    return tag(
        f"button.{look}",
        *content,
        type="button",
        data_action=action,
        aria_disabled=not able,
        aria_pressed=None if pressed is None else str(pressed).lower(),
        **attributes,
    )


def ask_first(action: str, name: str, label: str, *, asked: str) -> Html:
    """Write a button that destroys something; or, once that was ``asked`` for, the last word."""
    if name != asked:
        return button(f"{action}:{name}", label)
    return tag(
        "div.cb-row",
        tag("b", "It cannot be brought back."),
        button(f"{action}-for-good", f"{label} for good"),
        button("keep:nothing", "Keep it", data_next=True),
    )


def choice(label: str, action: str, options: Iterable[tuple[object, str]], chosen: object) -> Html:
    """Write a labelled row of buttons, one of them chosen. Each sends ``action:value``."""
    chips = (
        button(f"{action}:{value}", text, look="cb-chip", pressed=value == chosen)
        for value, text in options
    )
    return tag(
        "div.cb-choice",
        tag("span.cb-label", label),
        tag("div.cb-row", chips),
        role="group",
        aria_label=label,
    )


def field(
    action: str, label: str, value: str, *, lines: int = 1, send: str = "", **attributes: Attribute
) -> Html:
    """Write a text field. It reports by its ``send`` button or, with none, once it is left."""
    attributes = {"data_value": value, "autocomplete": "off", "spellcheck": "false", **attributes}
    box = (
        tag("textarea", "\n", value, rows=lines, **attributes)
        if lines > 1
        else tag("input", value=value, **attributes)
    )
    return tag(
        "form.cb-field",
        tag("label", tag("span.cb-label", label), box),
        tag("button.cb-button.is-main", send) if send else None,
        data_submit=action,
        data_key=action,
    )


def grid(head: Iterable[Content], rows: Iterable[Iterable[Content]]) -> Html:
    """Write a table whose first column names each row."""

    def line(cells: Iterable[Content]) -> Html:
        first, *rest = cells
        return tag("tr", tag("th", first, scope="row"), (tag("td", cell) for cell in rest))

    heading = tag("thead", tag("tr", (tag("th", cell, scope="col") for cell in head)))
    return tag("table.cb-grid", heading, tag("tbody", map(line, rows)))


def fold(summary: str, *content: Content) -> Html:
    """Write something that the reader can open."""
    return tag("details.cb-fold", tag("summary", summary), *content, data_key=summary)


def notice(kind: str, *content: Content) -> Html:
    """Write a boxed message: ``good``, ``bad`` or ``hint``."""
    return tag(f"div.cb-notice.is-{kind}", *content)


def progress(words: str, share: float) -> Html:
    """Write what is being worked on, over a bar that shows how far that has come."""
    done = round(100 * share)
    bar = tag(
        "span", style=f"--share:{done}%", role="progressbar", aria_label=words, aria_valuenow=done
    )
    return tag("span.cb-progress", words, bar)


def spoken(*words: Content) -> Html:
    """Write words for screen readers alone."""
    return tag("span.cb-unseen", words)
