"""The teach: a game for three, from the first roll to the last."""

from collections.abc import Mapping
from functools import partial

from crownbook_engine.core.words import Names
from crownbook_engine.to_court_the_king.arrange import position, read_edition
from crownbook_engine.to_court_the_king.model.state import ToCourtView

from ..teach.walkthrough import END, GOAL, TURN, Beat, Example
from .board import ToCourtBoard
from .tray import Tray

_SHELF = ("fool", "farmer", "guard", "hunter", "king")
_LATER = (
    "farmer, guard, astronomer, general",
    "charlatan, farmer, hunter, magician, general",
    "charlatan, laborer, guard, knight",
)
_CROWNED = (f"{_LATER[0]}, queen", *_LATER[1:])
_EARLY_CARDS = {
    "italian": "You may even add the die before your first roll, and roll it with the rest.",
    "english": "No card may be used before your first roll.",
}


def _lay(view: ToCourtView) -> ToCourtBoard:
    return ToCourtBoard(Tray.lay(view.state.turn), _SHELF)


def teach(options: Mapping[str, object]) -> Example:
    """Give the example for a box."""
    edition = read_edition(options.get("edition", "italian"))
    at = partial(position, edition=edition)
    beats = (
        Beat(
            GOAL,
            "We all start with three dice and no cards. Each turn, your dice can buy one card "
            "from the display, in the middle. Cards give you more dice, or let you change them.",
            start=at(["", "", ""]),
        ),
        Beat(
            GOAL,
            "We are working up to the King, who costs seven equal dice. Buying him sets off one "
            "final round, in which the others try to steal him. Whoever holds the King after "
            "that wins.",
        ),
        Beat(
            TURN,
            "Amber rolls 6, 4, 1. Dice that you can still roll or change are called active. After "
            "each roll you must set at least one aside. Amber keeps the 6, and a kept die is "
            "fixed for the turn.",
            ("roll", "rolled:146", "keep:6"),
        ),
        Beat(
            TURN,
            "Amber rolls both active dice, and keeps another 6. The last die comes up 2. With "
            "every die kept, 6, 6, 2 is Amber’s result.",
            ("roll", "rolled:36", "keep:6", "roll", "rolled:2", "keep:2"),
        ),
        Beat(
            TURN,
            "A result buys one card whose cost it meets, but never one that you already own. "
            "Spare dice do no harm. Amber’s pair buys the Farmer, who gives an extra die in every "
            "later turn.",
            ("finish", "take:farmer"),
        ),
        Beat(
            TURN,
            "Indigo stops on 6, 3, 1, and can afford only the Fool. He is free, and rerolls one "
            "die a turn. Later, instead of buying, Indigo may flip him over to the Charlatan, who "
            "gives an extra die.",
            ("roll", "rolled:136", "keep:6", "keep:3", "keep:1", "finish", "take:fool"),
        ),
        Beat(
            TURN,
            "Ruby’s three 5s buy the Guard, and the round is over. We play clockwise, but now the "
            "start marker moves one seat the other way. So Ruby, who went last, plays twice "
            "running.",
            ("roll", "rolled:555", *["keep:5"] * 3, "finish", "take:guard"),
        ),
        Beat(
            TURN,
            "Ruby rolls 5, 2, 2, and uses the Guard, who adds an active die showing 2. A card "
            f"like this works once in each of your turns. {_EARLY_CARDS[edition]}",
            ("roll", "rolled:225", "use:guard::2"),
        ),
        Beat(
            TURN,
            "Some rounds later, Amber has kept six 2s. Other cards change active dice, also once "
            "a turn. The Astronomer copies a kept die, so this 5 becomes a seventh 2.",
            ("use:astronomer:5:2", "keep:2"),
            at(_LATER, marker=1, kept="222222", active="5", used="guard"),
        ),
        Beat(
            END,
            "That buys the King, and the Queen comes with him. Seven 2s is now the mark to beat. "
            "Anyone still to play in this round would take a normal turn, but Amber was last.",
            ("finish", "take:king"),
        ),
        Beat(
            END,
            "The start marker moves as usual, and we each get one last turn, with the Queen’s "
            "owner last. Nothing is bought. To steal the King you need more equal dice than the "
            "mark, or as many of a higher face.",
        ),
        Beat(
            END,
            "Indigo’s cards turn six 3s into eight. That takes the King, and is the new mark. "
            "Anyone who cannot gather that many dice is skipped, like Ruby, who has only seven.",
            ("use:magician:6:3", "use:hunter::3", "keep:3", "keep:3", "finish"),
            at(_CROWNED, seat=1, king=0, mark=(7, 2), final=True, kept="333333", active="6"),
        ),
        Beat(
            END,
            "The Queen adds a die of any face, and only her owner wins a tie. Amber makes eight "
            "3s too, takes the King back, and wins. Had nobody beaten the first mark, Amber would "
            "have won without rolling.",
            ("use:queen::3", "keep:3", "finish"),
            at(_CROWNED, king=1, mark=(8, 3), final=True, kept="7x3", used="guard, astronomer"),
        ),
    )
    return Example(beats, Names(("Amber", "Indigo", "Ruby")), _lay)
