"""Set up a game, or build any position from keywords."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TypeVar, get_args

from ..core.protocol import check_seat
from ..core.reading import MAX_CHARACTERS, MAX_ITEMS, Vocabulary, quote
from .checks import check_solo, check_table, need
from .model.codec import read
from .model.moves import Rolled, rerolls
from .model.pieces import DICE, LETTERS, NAMES, NO_DICE, Faces
from .model.position import FATE_TOKENS, Options, Seat, Stage
from .model.solo_position import GOALS
from .model.state import AnyState, CrownsState, SoloState

T = TypeVar("T")
_OPTIONS = Vocabulary("option", dict.fromkeys(Options._fields, ()))
FacesLike = Faces | str | Iterable[str]
_WORDS = {
    **dict(zip(NAMES, LETTERS, strict=True)),
    **{f"{name}s": letter for name, letter in zip(NAMES, LETTERS, strict=True)},
    **dict(zip(("corona", "pugnale", "teschio", "pergamena"), LETTERS, strict=True)),
    **dict(zip(("corone", "pugnali", "teschi", "pergamene"), LETTERS, strict=True)),
}


def read_faces(dice: FacesLike) -> Faces:
    """Read dice written as ``CCDKKSS``, ``c-c-d``, ``2 crowns and a dagger`` or a list."""
    if isinstance(dice, Faces):
        if not all(type(n) is int and 0 <= n <= DICE for n in dice):
            raise ValueError(f"Each face is counted from 0 to {DICE}, not {quote(tuple(dice))}.")
        return dice
    if isinstance(dice, list | tuple) and len(dice) <= MAX_ITEMS:
        dice = " ".join(dice) if all(isinstance(die, str) for die in dice) else dice
    if not isinstance(dice, str):
        raise ValueError(f"Write dice as letters, like CCDKKSS, not as {quote(dice)}.")
    if len(dice) > MAX_CHARACTERS:
        raise ValueError(f"That is too long for dice: the limit is {MAX_CHARACTERS} characters.")
    letters = ""
    pattern = r"(?:([1-7])\s*[x×]?\s*)?([a-z]+)|([^\s,;+/-])"
    for count, word, other in re.findall(pattern, dice.casefold()):
        if word in {"a", "and", "e", "none"} and not count:
            continue
        found = _WORDS.get(word, word.upper())
        if other or set(found) - set(LETTERS):
            raise ValueError(
                f"A die shows C (crown), D (dagger), K (skull) or S (scroll), "
                f"not {quote(word or other)}."
            )
        if count and len(found) > 1:
            raise ValueError(f"Put one face after the {count}, not {quote(word)}.")
        letters += found * int(count or 1)
    if len(letters) > DICE:
        raise ValueError(f"The game has {DICE} dice, not {len(letters)}.")
    return Faces(*map(letters.count, LETTERS))


def read_text(body: str) -> AnyState:
    """Read what follows ``doc1.``, and refuse a position that cannot be."""
    state = read(CrownsState, SoloState, body)
    if isinstance(state, SoloState):
        check_solo(state)
    else:
        check_table(state)
    return state


def whole(value: object, what: str, most: int, least: int = 0) -> int:
    """Return a whole number that lies in a range, or raise a ``ValueError``."""
    if type(value) is not int or not least <= value <= most:
        raise ValueError(f"{what} must be from {least} to {most}, not {quote(value)}.")
    return value


def _switch(value: object, name: str) -> bool:
    if type(value) is not bool:
        raise ValueError(f"{name} is True or False, not {quote(value)}.")
    return value


def _options(given: dict[str, bool]) -> Options:
    return Options(**{_OPTIONS.read(name): _switch(on, name) for name, on in given.items()})


def _goal(goal: object) -> int:
    if type(goal) is not int or goal not in GOALS:
        raise ValueError(f"The solo game is played to 3, 5 or 7 tokens, not {quote(goal)}.")
    return goal


def _each(values: Sequence[T], players: int, what: str, blank: T) -> Sequence[T]:
    if not isinstance(values, list | tuple) or len(values) not in {0, players}:
        raise ValueError(f"Give {what} as a list of {players}, not {quote(values)}.")
    return values or [blank] * players


def start(players: int, first: int = 0, goal: int = 3, **options: bool) -> AnyState:
    """Set up a game. ``goal`` is for one player, and the optional rules are for more."""
    chosen = _options(options)
    check_seat(first, players, first=True)
    if players == 1:
        need(not any(chosen), "The solo game has none of the optional rules; choose its goal.")
        return SoloState(_goal(goal))
    need(_goal(goal) == 3, "Only the solo game takes a goal. Use long_game to play to 5.")
    return CrownsState(chosen, (Seat(),) * players, first)


def position(
    players: int = 2,
    *,
    seat: int = 0,
    hand: FacesLike | None = None,
    rolled: FacesLike | None = None,
    tokens: Sequence[int] = (),
    held: Sequence[FacesLike] = (),
    fate: Sequence[int] = (),
    crown: int | None = None,
    cup: int = 0,
    to_pass: int = 0,
    passed: Sequence[int] = (),
    to_place: int = 0,
    placer: int | None = None,
    messenger: bool = False,
    stage: Stage | None = None,
    **options: bool,
) -> CrownsState:
    """Build a position for two to six. ``tokens``, ``held``, ``fate`` and ``passed`` go by seat.

    With no dice but ``held``, the turn of ``seat`` is about to open. ``hand`` alone is a hand whose
    scrolls are settled. ``rolled`` is a roll that lands beside the hand, with all that follows
    from it. The other keywords are the fields of ``CrownsState``; ``stage`` is needed only for
    ``reward``, ``over``, or ``revenge`` with fate tokens unspent.

    >>> [str(move) for move in position(hand="CCDKKK", held=["", "C"]).moves()]
    ['Stop', 'Reroll the skulls']

    Raises:
        ValueError: naming what makes the position impossible.
    """
    whole(players, "The number of players", 6, 2)
    whole(seat, "The seat", players - 1)
    for other, what in ((crown, "The Crown's seat"), (placer, "The placer's seat")):
        whole(0 if other is None else other, what, players - 1)
    holdings = [read_faces(dice) for dice in _each(held, players, "the held dice", "")]
    need(not any(sum(dice[2:]) for dice in holdings), "Only crowns and daggers can be held.")
    mine = zip(holdings[seat], NO_DICE if hand is None else read_faces(hand), strict=True)
    holdings[seat] = NO_DICE
    seats = tuple(
        Seat(
            whole(claims, "Claim tokens", 6),
            whole(fates, "Fate tokens", FATE_TOKENS),
            dice.crowns,
            dice.daggers,
            whole(scrolls, "Passed scrolls", DICE),
        )
        for claims, fates, dice, scrolls in zip(
            _each(tokens, players, "the claim tokens", 0),
            _each(fate, players, "the fate tokens", 0),
            holdings,
            _each(passed, players, "the passed scrolls", 0),
            strict=True,
        )
    )
    landing = None if rolled is None else read_faces(rolled)
    need(landing is None or (landing.size and not cup), "Give either some rolled dice or a cup.")
    state = CrownsState(
        _options(options),
        seats,
        seat,
        hand=Faces(*map(sum, mine)),
        cup=landing.size if landing else whole(cup, "The dice in the cup", DICE),
        to_pass=whole(to_pass, "The scrolls to pass", DICE),
        to_place=whole(to_place, "The daggers to place", DICE),
        placer=placer,
        crown=crown,
        messenger=_switch(messenger, "messenger"),
    )
    stages = get_args(Stage)
    need(stage in (None, *stages), f"The stage is one of {', '.join(stages)}; not {quote(stage)}.")
    state = replace(state, stage=stage or _stage(state, opened=hand is not None))
    check_table(state)
    return state.play(Rolled(landing)) if landing else state


def _stage(state: CrownsState, *, opened: bool) -> Stage:
    daggers = state.hand.daggers
    signs: dict[Stage, object] = {
        "rolling": state.cup,
        "passing": state.to_pass,
        "placing": state.to_place,
        "rival": any(seat.scrolls for seat in state.seats),
        "opening": not opened,
        "cornered": daggers >= 3 and state.seats[state.seat].fate,
        "revenge": state.options.revenge and 3 < daggers < DICE,
    }
    return next((stage for stage, sign in signs.items() if sign), "choosing")


def solo_position(
    goal: int = 3,
    *,
    tokens: Sequence[int] = (0, 0),
    varrick: FacesLike = "",
    hand: FacesLike = "",
    rolled: FacesLike | None = None,
    cup: int = 0,
    to_sort: int = 0,
    to_pass: int = 0,
    rolled_dagger: bool = False,
) -> SoloState:
    """Build a solo position. ``tokens`` is yours and then his; ``varrick`` is the dice he holds.

    With no other dice, a turn is about to open. ``hand`` alone is a hand about to reroll: if it
    has no choice, its dice are already in the air. ``rolled`` is a roll that lands beside the
    hand, with all that follows from it. The other keywords are the fields of ``SoloState``.

    >>> [str(move) for move in solo_position(varrick="CC", rolled="CDKKS").moves()]
    ['Give Varrick no daggers', 'Give Varrick a dagger']

    Raises:
        ValueError: naming what makes the position impossible.
    """
    mine, his = (whole(n, "Tokens", _goal(goal)) for n in _each(tokens, 2, "the tokens", 0))
    landing = None if rolled is None else read_faces(rolled)
    need(landing is None or (landing.size and not cup), "Give either some rolled dice or a cup.")
    state = SoloState(
        goal,
        (mine, his),
        "over" if goal in {mine, his} else "opening",
        read_faces(hand),
        read_faces(varrick),
        landing.size if landing else whole(cup, "The dice in the cup", DICE),
        whole(to_sort, "The daggers to sort", DICE),
        whole(to_pass, "The scrolls to pass", DICE),
        _switch(rolled_dagger, "rolled_dagger"),
    )
    if state.cup:
        state = replace(state, stage="rolling")
    elif to_sort or to_pass:
        state = replace(state, stage="sorting" if to_sort else "varrick")
    elif state.hand.size:
        state = replace(state, stage="choosing")
        if len(choices := rerolls(state.hand)) == 1 and state.hand.skulls < 5:
            kept, lifted = choices[0].lift(state.hand)
            state = replace(state, stage="rolling", hand=kept, cup=lifted)
    check_solo(state)
    return state.play(Rolled(landing)) if landing else state
