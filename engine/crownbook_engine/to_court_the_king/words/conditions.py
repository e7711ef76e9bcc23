"""The ways that people write one condition, such as ``at least two sixes``.

A phrase arrives as lower-case words and signs with a space between, and its numbers in figures.
"""

import re
from collections.abc import Callable
from functools import partial

from ...core.dice import FACES, Dice
from ..model.conditions import NEVER, Not, OddTotal, Showing, all_of, any_of, negated
from ..model.costs import Cost, Groups, Only, Reaches, Run, Strength, Total, TripleAndPair

EXAMPLES = (
    "a pair", "two pairs", "a triple", "4 of a kind", "full house", "run of 4", "straight",
    "three 6s", "no 1s", "all even", "all odd", "all different", "total >= 20",
)  # fmt: skip

Ladder = Callable[[int], Cost]
"""The cost of having at least some number of a thing."""

_N = r"\d{1,3}"
_MORE = "more|better|higher|greater|above|over|up|longer|bigger"
_LESS = "less|fewer|lower|under|below|smaller|shorter"
# Each relation's words before a number, and after what is counted.
_RELATIONS = {
    ">=": (
        f">=|at ?least|min|minimum(?: of)?|not? (?:{_LESS}) than|(?:{_MORE}) than or equal to",
        rf"\+|plus|at least|(?:or|and) (?:{_MORE})",
    ),
    "<=": (
        f"<=|at ?most|up to|max|maximum(?: of)?|not? (?:{_MORE}) than|(?:{_LESS}) than or equal to",
        f"at most|(?:or|and) (?:{_LESS})",
    ),
    ">": (f">|(?:{_MORE}) than|over|above|exceeds", ""),
    "<": (f"<|(?:{_LESS}) than|under|below", ""),
    "=": ("=|exactly|equals?(?: to)?", "exactly"),
    "!=": ("!=|not|not equal to", ""),
}
_BEFORE = "|".join(before for before, _ in _RELATIONS.values())
_AFTER = "|".join(after for _, after in _RELATIONS.values() if after)
_AMOUNT = (
    f"(?:(?:between|from) (?=.* (?:and|to|-) ))?(?:(?P<before>{_BEFORE}) )?"
    f"(?P<number>{_N}|an?(?= [1-6]| even| odd| pair| triple))"
    f"(?: (?:to|-|and) (?P<top>{_N})| (?P<after>{_AFTER}))?"
)
_TOTAL = "(?:(?:an?|the) )?(?:dice )?(?:total|sum|pips)(?: of (?:the |all )?dice)?"
_FACE = "(?P<faces>[1-6]s?|evens?|odds?)(?: dice| die| numbers?)?"
_FACES = "(?P<faces>[1-6]s?(?:(?: ,)?(?: and| or| nor| ,) [1-6]s)*|evens?|odds?)(?: dice| numbers)?"
_KIND = (
    "of (?:a|1) kind|oak|kind|(?:of )?(?:the )?same|alike|(?:equal|matching|identical)(?: dice)?"
)
_GROUPS = {"pair": 2, "double": 2, "triple": 3, "triplet": 3, "trip": 3, "quad": 4}
_GROUP = f"(?P<group>{'|'.join(_GROUPS)})s?"
_PAIR, _TRIPLE = "(?:an? |1 )?pair", "(?:(?:an? |1 )?triple|3 of a kind)"
_STRAIGHT = 5


def _faces(words: str) -> Dice:
    if words.startswith(("even", "odd")):
        return FACES[words.startswith("even") :: 2]
    return tuple(sorted({int(face) for face in re.findall("[1-6]", words)}))


def _run(length: int) -> Cost:
    return Run(length) if length <= len(FACES) else NEVER


def _amount(found: re.Match[str], ladder: Ladder, usual: str = ">=") -> Cost | None:
    """Apply an amount such as ``at most 3`` to a thing that is counted."""

    def least(number: int) -> Cost:
        return ladder(number) if number > 0 else Cost()

    parts = found.groupdict()
    number = int(parts["number"]) if parts["number"].isdigit() else 1
    said = [(0, parts["before"]), (1, parts["after"]), (1, parts.get("last"))]
    relations = {
        sign
        for side, words in said
        for sign, forms in _RELATIONS.items()
        if words and re.fullmatch(forms[side], words)
    }
    top = int(parts["top"] or number)
    if len(relations) > (parts["top"] is None) or top < number:
        return None
    sign = relations.pop() if relations else "=" if parts["top"] or not number else usual
    within = all_of(least(number), Not(least(top + 1)))
    return {
        ">=": least(number),
        ">": least(number + 1),
        "<": Not(least(number)),
        "<=": Not(least(number + 1)),
        "=": within,
        "!=": Not(within),
    }[sign]


def _between(found: re.Match[str]) -> Cost:
    low, high = int(found[1]) + (found[2] == "<"), int(found[4]) + (found[3] == "<=")
    return all_of(Total(low), Not(Total(high)))


_LAST = f"(?: (?P<last>{_AFTER}))?"
_FORMS: dict[str, Callable[[re.Match[str]], Cost | None]] = {
    "any(?:thing| result)": lambda m: Cost(),
    f"(?:a )?full ?house|{_TRIPLE} (?:and|with|plus|\\+) {_PAIR}|{_PAIR} (?:and|with) {_TRIPLE}": (
        lambda m: TripleAndPair()
    ),
    "(?:a )?straight": lambda m: Run(_STRAIGHT),
    f"{_TOTAL}(?: is| of| to)? {_AMOUNT}": lambda m: _amount(m, Total, "="),
    f"{_AMOUNT} (?:in )?(?:total|pips){_LAST}": lambda m: _amount(m, Total, "="),
    f"({_N}) (<=?) {_TOTAL} (<=?) ({_N})": _between,
    f"(?:an )?odd {_TOTAL}|{_TOTAL}(?: is)? odd": lambda m: OddTotal(),
    f"(?:an )?even {_TOTAL}|{_TOTAL}(?: is)? even": lambda m: Not(OddTotal()),
    f"(?:an? )?{_AMOUNT} (?:{_KIND}){_LAST}": lambda m: _amount(m, partial(Groups, 1)),
    f"(?:a )?(?:set|group) of {_AMOUNT}": lambda m: _amount(m, partial(Groups, 1)),
    f"(?:a )?(?:run|straight|sequence)(?: of)? {_AMOUNT}": lambda m: _amount(m, _run),
    f"(?:an? )?{_AMOUNT} (?:in a row|run|straight|consecutive){_LAST}": lambda m: _amount(m, _run),
    f"(?:(?:an?|any) )?{_GROUP}(?: or better)?": lambda m: Groups(1, _GROUPS[m["group"]]),
    f"{_AMOUNT} {_GROUP}{_LAST}": lambda m: _amount(m, lambda n: Groups(n, _GROUPS[m["group"]])),
    f"(?:an? )?{_GROUP}(?: of)? (?P<faces>[1-6])s?": (
        lambda m: Showing(_GROUPS[m["group"]], _faces(m["faces"]))
    ),
    f"({_N}) x ([1-6]) or better": lambda m: Reaches(Strength(int(m[1]), int(m[2]))),
    # Bare figures such as "6 5" could as well be two dice.
    f"(?!\\d+ [1-6]$|\\d+ (?:-|to|and) \\d+ [1-6]$){_AMOUNT}(?: x)? {_FACE}{_LAST}": (
        lambda m: _amount(m, partial(Showing, faces=_faces(m["faces"])))
    ),
    f"(?:no|without(?: any)?) {_FACES}": lambda m: negated(Showing(1, _faces(m["faces"]))),
    f"(?:all|only|every)(?: the)?(?: dice| die)?(?: are| is| show)? {_FACES}": (
        lambda m: Only(_faces(m["faces"]))
    ),
    "all(?: dice)?(?: are)? (?:different|distinct|unique)": lambda m: Not(Groups(1, 2)),
    "all(?: dice)?(?: are)? (?:(?:the )?same|equal|alike)": (
        lambda m: any_of(*(Only((face,)) for face in FACES))
    ),
}


def read_condition(phrase: str) -> Cost | None:
    """Read one condition, if the phrase is one."""
    for pattern, meaning in _FORMS.items():
        if found := re.fullmatch(pattern, phrase):
            return meaning(found)
    return None
