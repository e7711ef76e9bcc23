"""Formulas as native MathML, from a notation that reads nearly as it prints.

``a/b`` is a fraction, ``a^b`` a power, ``a_b`` an index and ``√a`` a root. Braces group without
showing, and words go in double quotes. A letter is a variable, and any other sign is an operator.
"""

import re
from collections import deque

from ..kit.markup import Content, Html, html, tag

_TOKEN = re.compile(r'"[^"]*"|\d+(?:,\d{3})*(?:\.\d+)?%?|\S')
_CLOSERS = {"{": "}", "(": ")"}
_SCRIPTS = {"^": "msup", "_": "msub"}
_BREAKS = ("=", "≈", "+")


def _atom(tokens: deque[str]) -> Html:
    if not tokens or tokens[0] in "})/^_":
        raise ValueError(f"A formula lacks something before {''.join(tokens) or 'its end'}.")
    token = tokens.popleft()
    if token in _CLOSERS:
        inside = []
        while not tokens or tokens[0] != _CLOSERS[token]:
            inside.append(_term(tokens))
        tokens.popleft()
        if token == "{":
            return tag("mrow", inside)
        tall = str(any("<mfrac>" in part for part in inside)).lower()
        return tag("mrow", tag("mo", "(", stretchy=tall), inside, tag("mo", ")", stretchy=tall))
    if token == "√":
        return tag("msqrt", _atom(tokens))
    if token[0] == '"':
        return tag("mtext", token.strip('"').replace(" ", "\N{NO-BREAK SPACE}"))
    if token[0].isdigit():
        return tag("mn", token)
    if token.isalpha():
        return tag("mi", token, mathvariant="normal")
    if token == "!":
        return tag("mo", token, lspace="0", rspace="0")
    # A line may break before an operator, which would otherwise be spaced as a prefix.
    return tag("mo", token, form="infix", stretchy="false")


def _power(tokens: deque[str]) -> Html:
    base = _atom(tokens)
    if tokens and tokens[0] in _SCRIPTS:
        return tag(_SCRIPTS[tokens.popleft()], base, _atom(tokens))
    return base


def _term(tokens: deque[str]) -> Html:
    top = _power(tokens)
    if tokens and tokens[0] == "/":
        tokens.popleft()
        return tag("mfrac", top, _power(tokens))
    return top


def formula(source: str) -> Html:
    """Set a formula on its own line. Browsers do not wrap MathML, so it is cut into runs."""
    tokens = deque(_TOKEN.findall(source))
    runs: list[list[Html]] = [[]]
    while tokens:
        if tokens[0] in _BREAKS:
            runs.append([])
        runs[-1].append(_term(tokens))
    maths = (tag("math", run, displaystyle="true") for run in runs if run)
    return tag("div.crs-formula", maths)


def passage(*lines: str) -> Content:
    """Set paragraphs, with ``*italics*``. A line that starts with a colon is a formula."""
    return [
        formula(line[1:]) if line.startswith(":") else tag("p", _italics(line)) for line in lines
    ]


def _italics(line: str) -> Html:
    return html(tag("i", part) if at % 2 else part for at, part in enumerate(line.split("*")))


def rule(title: str, *lines: str) -> Html:
    """Box one piece of mathematics."""
    return tag("div.crs-rule", tag("p.crs-rule-title", title), passage(*lines))
