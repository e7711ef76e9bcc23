"""From the shut box to the first placement."""

from crownbook_engine.core.words import plural
from crownbook_engine.king_me.model.castle import (
    ALLOWANCE,
    PLAYERS,
    POINTS,
    ROOM,
    THRONE,
    TOP_FLOOR,
    left_over,
    most_out,
)
from crownbook_engine.king_me.model.pieces import CARDS, EVERYONE, FAVOURITES
from crownbook_engine.king_me.words.names import CAST, NAMES, cast

from ..kit.art import crown
from ..kit.markup import Html, states, tag
from ..teach.unboxing import Party, Step, heap, round_table
from .pieces import empty_castle, token, vote_face

_YES_CARDS, _NO_CARDS = max(PLAYERS), max(map(most_out, PLAYERS))
_BACK = tag("span.km-card", tag("b", "?"))


def _vote(*, yes: bool) -> Html:
    return tag(f"span.km-card.km-vote{states(yes=yes, no=not yes)}", vote_face(yes))


def _castle() -> Step:
    words = (
        f"Lay the castle board in the middle, empty, with the crown beside it. Floors 0 to "
        f"{TOP_FLOOR} hold {ROOM} characters each and score their number. The throne on top holds "
        f"one and scores {POINTS[THRONE]}."
    )
    picture = empty_castle(), heap(tag("span.km-big", crown()), label="The crown")
    return Step("The castle", words, picture, ["KM-2", "KM-5"])


def _characters(names: tuple[str, ...]) -> Step:
    words = (
        f"Put all {len(EVERYONE)} characters, {names[0]} to {names[-1]}, beside the castle. They "
        "belong to nobody, and none has a power."
    )
    if names == NAMES:
        guessed = sum(character.is_stand_in for character in CAST)
        words += f" Our names for {guessed} of them are stand-ins, so yours may differ."
    crowd = tag("span.km-crowd", (token(who, name=names[who]) for who in EVERYONE))
    return Step("The characters", words, crowd, ["KM-2"])


def _votes(players: int) -> Step:
    spare = {True: _YES_CARDS - players, False: _NO_CARDS - most_out(players)}
    spare = {yes: count for yes, count in spare.items() if count}
    boxed = " and ".join(plural(n, "Yes card" if yes else "No card") for yes, n in spare.items())
    words = f"Give each player 1 Yes card and {ALLOWANCE[players]} No cards, to hold out of sight. "
    words += f"Leave {boxed} in the box." if spare else "That uses every vote card."
    picture = (
        heap(_vote(yes=True), 1, "Each"),
        heap(_vote(yes=False), ALLOWANCE[players], "Each"),
        [heap(_vote(yes=yes), count, "In the box", out=True) for yes, count in spare.items()],
    )
    return Step("Vote cards", words, picture, ["KM-2", "KM-20"])


def _goals(players: int) -> Step:
    words = (
        f"Shuffle the {CARDS} goal cards and deal 1 to each player, face down. Look at yours in "
        f"secret: it names your {FAVOURITES} favourites. Keep the other {CARDS - players} face "
        "down for later rounds."
    )
    picture = heap(_BACK, 1, "Each"), heap(_BACK, CARDS - players, "The deck")
    return Step("Goal cards", words, picture, ["KM-1", "KM-3"])


def _first(players: int) -> Step:
    words = (
        "Agree who starts, or draw lots. Play goes clockwise. Each player will place "
        f"{ALLOWANCE[players]} characters, one a turn, which leaves {left_over(players)} for "
        "floor 0."
    )
    picture = round_table(players, {0: "Starts"})
    return Step("Who starts", words, picture, ["KM-1", "KM-6"], draws_lots=True)


def steps(party: Party) -> list[Step]:
    """List the steps for one table."""
    players = party.players
    return [
        _castle(),
        _characters(cast(party.names)),
        _votes(players),
        _goals(players),
        _first(players),
    ]
