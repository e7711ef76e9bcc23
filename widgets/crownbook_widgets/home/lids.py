"""What is on the lid of each game's box. A test holds the facts to the games themselves."""

from typing import NamedTuple

from ..teach.path import Path


class Lid(NamedTuple):
    """``minutes`` is a rough length at a real table, and ``path`` is the chapter's short path."""

    game: str
    title: str
    players: range
    minutes: int
    pitch: str
    path: Path
    italian: str = ""


LIDS = (
    Lid(
        "to_court_the_king",
        "To Court the King",
        range(2, 6),
        45,
        "Your rolls win over the court, one courtier at a time, until someone impresses the King.",
        {
            "first turn": (0,),
            "costs": (0,),
            "add cards": (0,),
            "change cards": (0,),
            "fool": (0, 1),
            "turn order": (0,),
            "king": (0,),
            "final round": (0, 1, 2, 3),
        },
    ),
    Lid(
        "dice_of_crowns",
        "Dice of Crowns",
        range(1, 7),
        15,
        "Push your luck: roll for crowns, dodge daggers, and decide when to stop.",
        {"first turn": (0, 1), "betrayal": (0,), "scrolls": (0, 1), "daggers": (0,)},
    ),
    Lid(
        "king_me",
        "King Me!",
        range(3, 7),
        25,
        "Push your secret favourites up the castle, bluff, and vote on who is crowned.",
        {
            "placing": (0, 1),
            "climbing": (0, 1),
            "voting": (0, 1, 2),
            "scoring": (0,),
            "last round": (0, 1),
        },
        "Viva il Re!",
    ),
    Lid(
        "crypt",
        "Crypt",
        range(1, 5),
        25,
        "Bid servants for the old king’s treasure. The harder they work, the likelier they drop.",
        {
            "claiming": (0, 1),
            "exhaustion": (0,),
            "recovering": (0, 1),
            "lights out": (0, 1),
            "side A": (0, 1, 2, 3),
        },
    ),
    Lid(
        "courtisans",
        "Courtisans",
        range(2, 6),
        25,
        "Raise some families at the Queen’s table, disgrace the rest, and hold the right ones.",
        {
            "turn": (0, 1, 2),
            "nobles": (0, 1),
            "assassins": (0,),
            "spies": (0,),
            "missions": (0,),
            "scoring": (0, 2),
        },
        "Intrighi a Corte",
    ),
)
