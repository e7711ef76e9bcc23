"""Find a count that disagrees with its noun in what a surface draws or says."""

import re
from html import unescape

_PLURALS = (
    "(?:assassin|batch|bid|card|character|climb|coin|crown|dagger|deal|election|face|favourite|"
    "game|guard|idol|interval|manuscript|mission|move|name|noble|order|outcome|path|pip|player|"
    "point|rival|roll|round|scroll|seat|servant|skull|token|trial|turn|vote)e?s|dice|spies|copies"
)
_SINGULARS = "coin|die|point|token|spy|crown|dagger|skull|scroll|trial|game|pip|copy|rival|climb"
_KINDS = r"(?:(?:more|fate|claim|goal|No|Yes|ready|exhausted|unflipped|unknown|other) )?"
# A number after one of these words is a name or a face, as in “card 1 rolls”.
_LABELS = "".join(
    rf"(?<!\b{word} )" for word in ("card", "player", "round", "floor", "effort", "a")
)
_ALONE = rf"{_LABELS}(?<![\d.,+×/-])(?<!\d to )(?<!\d or )"
_WRONG = re.compile(
    rf"{_ALONE}(?:1 {_KINDS}(?:{_PLURALS})|(?:[02-9]|\d\d+) {_KINDS}(?:{_SINGULARS}))(?![\w’-])",
    re.IGNORECASE,
)


def miscounts(words):
    return [words[max(0, m.start() - 30) : m.end() + 15] for m in _WRONG.finditer(words)]


def miscounts_on(surface):
    """Read the text, the labels, the charts' data and the announcement."""
    return miscounts(f"{unescape(surface.html)}<>{surface.announcement}")
