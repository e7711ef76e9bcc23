"""Setting the real game up, for any number of players."""

from crownbook_engine.core.words import listed, plural
from crownbook_engine.courtisans.model.missions import BLUE, REWARD, WHITE
from crownbook_engine.courtisans.model.pieces import (
    COPIES,
    DECK,
    HAND,
    SIX,
    SPY,
    TURNS_EACH,
    card_of,
    removed,
)
from crownbook_engine.courtisans.words.names import FAMILIES, ROLES

from ..kit.art import crown
from ..kit.markup import Html, tag
from ..teach.unboxing import Party, Step, heap, round_table
from .pieces import COLUMNS, QUEEN, column_look, emblem, small_face

_BACK = tag("span.cou-slot", tag("span.cou-card.is-back.is-blank"))


def _mission(colour: str) -> Html:
    return tag(f"span.cou-mission.is-{colour}", tag("b", "?"))


def _mat() -> Html:
    cells = (
        tag(f"span.cou-cell.{column_look(column)}", crown() if column == QUEEN else emblem(column))
        for column in COLUMNS
    )
    mat = tag("span.cou-mat", tag("span.cou-columns", cells))
    return tag("span.cou-bare-table", "▲ above", mat, "▼ below")


def _cards() -> Step:
    roles = [plural(COPIES[role], name, "Spies" * (role == SPY)) for role, name in enumerate(ROLES)]
    faces = (
        heap(tag("span.cou-slot", small_face(card_of(role, role))), None, name)
        for role, name in enumerate(ROLES)
    )
    return Step(
        "The cards",
        f"Put the {len(WHITE) + len(BLUE)} missions aside, and shuffle the other {len(DECK)} "
        f"cards. Each of the {len(SIX)} families has the same roles: {listed(roles)}. "
        "A Courtier is a plain card, with no power.",
        tag("span.cou-role-row", faces),
        ["COU-1"],
    )


def _thinning(players: int) -> Step:
    boxed = removed(players)
    kept = heap(_BACK, len(DECK) - boxed, "in the game")
    if not boxed:
        words = (
            f"With {players} players, all {len(DECK)} cards are used: none goes back in the box."
        )
        return Step("Keep them all", words, kept, ["COU-1"])
    return Step(
        "Box some",
        f"With {players} players, put {boxed} of them back in the box, unseen. "
        f"That leaves {len(DECK) - boxed}.",
        (heap(_BACK, boxed, "back in the box", out=True), kept),
        ["COU-1", "COU-23"],
    )


def steps(party: Party) -> list[Step]:
    """List what a table of this size does before its first turn."""
    players = party.players
    pile = len(DECK) - removed(players) - HAND * players
    columns = ["the Queen" if column == QUEEN else FAMILIES[column] for column in COLUMNS]
    spare = len(WHITE) + len(BLUE) - 2 * players
    return [
        Step(
            "The mat",
            "Lay it in the middle, with room for cards on both long sides, and agree which is "
            f"above and which below. This is the Queen’s table. Its columns are {listed(columns)}.",
            _mat(),
            ["COU-4", "COU-6"],
        ),
        _cards(),
        _thinning(players),
        Step(
            "Deal",
            f"Give each player a secret hand of {HAND} cards. The other {pile} are the draw pile, "
            f"face down. Everyone will have {TURNS_EACH[players]} turns.",
            (heap(_BACK, HAND, "each hand"), heap(_BACK, pile, "draw pile")),
            ["COU-1", "COU-7"],
        ),
        Step(
            "Missions",
            f"Shuffle the {len(WHITE)} white and the {len(BLUE)} blue apart, and deal everyone "
            "one of each. Read yours, but show them only at the end: each is a secret goal, worth "
            f"{REWARD} points. Box the other {spare} unseen.",
            (
                heap((_mission("white"), _mission("blue")), None, "each player"),
                heap(
                    (_mission("white"), _mission("blue")), spare // 2, "back in the box", out=True
                ),
            ),
            ["COU-2", "COU-22"],
        ),
        Step(
            "Who starts",
            "Leave a space in front of each player: their domain, which starts empty. "
            "Draw lots for the first turn. Play passes to the left.",
            round_table(players, {0: "starts"}),
            ["COU-3", "COU-4"],
            draws_lots=True,
        ),
    ]
