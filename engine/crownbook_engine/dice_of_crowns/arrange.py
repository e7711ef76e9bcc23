"""Set up a game, or build any position from keywords."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar, get_args

from ..core.protocol import check_seat
from ..core.reading import Vocabulary, quote
from .checks import check_solo, check_table, need
from .model.moves import Rolled, rerolls
from .model.pieces import DICE, NO_DICE, Faces, FacesLike, read_faces
from .model.solo import GOALS, Solo
from .model.state import FATE_TOKENS, Crowns, Options, Seat, Stage

T = TypeVar("T")
_OPTIONS = Vocabulary("option", dict.fromkeys(Options._fields, ()))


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


def start(players: int, first: int = 0, goal: int = 3, **options: bool) -> Crowns | Solo:
    """Set up a game. ``goal`` is for one player, and the optional rules are for more."""
    chosen = _options(options)
    check_seat(first, players, first=True)
    if players == 1:
        need(not any(chosen), "The solo game has none of the optional rules; choose its goal.")
        return Solo(_goal(goal))
    need(_goal(goal) == 3, "Only the solo game takes a goal. Use long_game to play to 5.")
    return Crowns(chosen, (Seat(),) * players, first)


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
) -> Crowns:
    """Build a position for two to six. ``tokens``, ``held``, ``fate`` and ``passed`` go by seat.

    With no dice but ``held``, the turn of ``seat`` is about to open. ``hand`` alone is a hand whose
    scrolls are settled. ``rolled`` is a roll that lands beside the hand, with all that follows
    from it. The other keywords are the fields of ``Crowns``; ``stage`` is needed only for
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
    state = Crowns(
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


def _stage(state: Crowns, *, opened: bool) -> Stage:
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
) -> Solo:
    """Build a solo position. ``tokens`` is yours and then his; ``varrick`` is the dice he holds.

    With no other dice, a turn is about to open. ``hand`` alone is a hand about to reroll: if it
    has no choice, its dice are already in the air. ``rolled`` is a roll that lands beside the
    hand, with all that follows from it. The other keywords are the fields of ``Solo``.

    >>> [str(move) for move in solo_position(varrick="CC", rolled="CDKKS").moves()]
    ['Give Varrick no daggers', 'Give Varrick a dagger']

    Raises:
        ValueError: naming what makes the position impossible.
    """
    mine, his = (whole(n, "Tokens", _goal(goal)) for n in _each(tokens, 2, "the tokens", 0))
    landing = None if rolled is None else read_faces(rolled)
    need(landing is None or (landing.size and not cup), "Give either some rolled dice or a cup.")
    state = Solo(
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
