"""Find the numbers in an answer that is written as a phrase or as a line of working."""

import re

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_PARTS = "half third quarter fifth sixth seventh eighth ninth tenth eleventh twelfth"
_WORTH = {word: n for n, word in enumerate(_SMALL.split())}
_WORTH |= {word: 10 * n for n, word in enumerate(_TENS.split(), 2)}
_BELOW = {word: n for n, word in enumerate(_PARTS.split(), 2)} | {"fourth": 4}

_DIGIT = "|".join(_SMALL.split()[1:10])
_TO_99 = rf"(?:(?:{_TENS.replace(' ', '|')})(?:[ -](?:{_DIGIT}))?|{_SMALL.replace(' ', '|')})\b"
_TO_999 = rf"(?:(?:{_TO_99}|a) hundred(?: (?:and )?{_TO_99})?|{_TO_99})"
_SPELT = re.compile(rf"\b(?:(?:{_TO_999}|a) thousand(?:,? (?:and )?{_TO_999})?|{_TO_999})")
_PART = re.compile(rf"(?:\b([0-9]+|an?)[ -]|^)({'|'.join(_BELOW)})s?\b")
_LATEX = re.compile(r"\\[dt]?frac ?\{([0-9]+)\} ?\{([0-9]+)\}")

_EQUALS = re.compile(r"[=≈≃≅~→]+>?|\b(?:or|so|is|are|equals|i\.e\.)(?= )|^[^0-9]*:")
_ASIDE = re.compile(r"(.*[\w%.]) \((.*[0-9].*)\)")
_BRACKETED = re.compile(r"\((.*)\)|\[(.*)\]|\{(.*)\}")
_OPENING = re.compile(
    r"^(?:(?:about|around|roughly|approx(?:imately|\.)?|circa|ca?\.|exactly|just|an?(?= )|it's"
    r"|i (?:think|get|got|make it)|maybe|\+/?-|[±+]) ?)+"
)
_CLOSING = re.compile(
    r"(?: ?(?:games?|trials?|rolls?|ways?|orders?|orderings?|arrangements?|times?|skulls?|tokens?"
    r"|coins?|dice|chance|probability|of the time|on average|in all|(?:in )?total"
    r"|per roll|approx\.?|i think|\(?(?:to )?(?<![0-9.,/])[0-9] ?[ds]\.?[pf]\.?\)?))+$"
)


def _spelt(found: re.Match[str]) -> str:
    total = 0
    for word in re.findall("[a-z]+", found[0]):
        if word == "hundred":
            total = total // 1000 * 1000 + 100 * (total % 1000 or 1)
        else:
            total = 1000 * (total or 1) if word == "thousand" else total + _WORTH.get(word, 0)
    return str(total)


def _in_figures(text: str) -> str:
    """Write ``one in six`` as ``1 in 6``, and ``two and a third`` as ``2 1/3``."""
    text = _SPELT.sub(_spelt, _LATEX.sub(r"\1/\2", text).replace("\\%", "%"))
    text = _PART.sub(lambda n: f"{n[1] if (n[1] or '').isdigit() else 1}/{_BELOW[n[2]]}", text)
    text = re.sub(r"(?<=[0-9]) and (?=[0-9]+/)", " ", text)
    text = re.sub(r"(?<=[0-9]) (?:chances?|times?) (?=in |out of )", " ", text)
    return re.sub(r"(/[0-9]+)(?:th|rd|nd|st)s?\b", r"\1", text)


def _bare(part: str) -> str:
    """Drop the brackets, hedges, units and full stop around a number, until none is left."""
    bare = re.sub(r"(?<!\.)[.,;?]$", "", part.strip())
    bare = _CLOSING.sub("", _OPENING.sub("", bare))
    if inner := _BRACKETED.fullmatch(bare):
        bare = inner[inner.lastindex or 0]
    return bare if bare == part else _bare(bare)


def statements(text: str) -> list[str]:
    """Split lower-case text into what it sets equal, such as a label, a sum and its result."""
    text = _bare(_in_figures(text.replace("$", "")))
    sides = aside.groups() if (aside := _ASIDE.fullmatch(text)) else (text,)
    parts = (_bare(part) for side in sides for part in _EQUALS.split(side))
    return [part for part in parts if part]
