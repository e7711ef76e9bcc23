"""The teach: a round for three, and then the end of their game."""

from collections.abc import Mapping

from crownbook_engine.core.words import Names
from crownbook_engine.dice_of_crowns.arrange import position, read_faces
from crownbook_engine.dice_of_crowns.model.moves import Rolled

from ..teach.walkthrough import END, GOAL, TURN, Beat, Example

_NAMES = Names(("Amber", "Indigo", "Ruby"))


def _lands(letters: str) -> Rolled:
    return Rolled(read_faces(letters))


def _rubys_dagger(*, passing: bool) -> Beat:
    if passing:
        words = (
            "Ruby rolls a dagger, and may give it to any player. It locks at once in the hand of "
            "whoever has the turn; anyone else holds it for their own. Ruby gives it to Amber, "
            "who now has two."
        )
        return Beat(TURN, words, [_lands("D"), "place:0"])
    words = (
        "Ruby rolls a dagger. A rival holds a dagger just as they hold a crown, so this one will "
        "count against Ruby on Ruby’s own turn."
    )
    return Beat(TURN, words, [_lands("D")])


def teach(options: Mapping[str, object]) -> Example:
    """Give the example for one box. With dagger passing Ruby holds no die, so one more rolls."""
    passing = bool(options.get("dagger_passing"))
    pool = "the other six" if passing else "only five more, as Ruby holds one"
    messenger = " Roll seven scrolls, and nobody may give you a dagger that turn."
    beats = (
        Beat(
            GOAL,
            "The throne is empty, and seven dice will settle who takes it. We are racing for "
            "claim tokens, and the first player with three wins. Watch Amber, Indigo and Ruby.",
            start=position(3, dagger_passing=passing),
        ),
        Beat(
            GOAL,
            "Each die has one crown, one dagger, two skulls and two scrolls. Three crowns earn "
            "you a token, and so do five skulls. But three daggers betray you, and your turn "
            "ends with nothing.",
        ),
        Beat(
            TURN,
            "First roll the pool: every die that nobody holds. Amber gets two crowns, a dagger, "
            "a skull and three scrolls. The dice in front of you are your hand. Crowns and "
            "daggers lock there: you cannot reroll them.",
            ["roll", _lands("CCDKSSS")],
        ),
        Beat(
            TURN,
            "Each scroll that you roll must go to a rival of your choice, who rolls it once. "
            "Amber hands two to Indigo, and one to Ruby.",
            ["pass:1", "pass:1", "pass:2"],
        ),
        Beat(
            TURN,
            "A rival who rolls a crown holds it until their own turn. A skull or a scroll comes "
            "back to your hand, and is not passed again unless you reroll it. Indigo holds a "
            "crown, and gives back a scroll.",
            [_lands("CS")],
        ),
        _rubys_dagger(passing=passing),
        Beat(
            TURN,
            "Now count your daggers. With fewer than three you may stop, or reroll all your "
            "skulls, all your scrolls, or both, as often as you dare. Amber rerolls both, and "
            "finds a third crown.",
            ["reroll:both", _lands("CK")],
        ),
        Beat(
            TURN,
            "Only the hand that you stop on pays. Amber stops, and takes a token. The whole hand "
            "goes back to the pool, and the turn passes clockwise.",
            ["stop"],
        ),
        Beat(
            TURN,
            "Dice that you hold start your turn locked in your hand. Indigo begins with that "
            f"crown, and rolls {pool}. That makes two crowns and two daggers.",
            ["roll", _lands("CDDKK" + "K" * passing)],
        ),
        Beat(
            TURN,
            "Indigo rerolls the skulls, and gets a third crown, but also a third dagger. "
            "Betrayed! The crowns pay nothing. Tokens from earlier turns would be safe.",
            ["reroll:skulls", _lands("CD" + "K" * passing)],
        ),
        Beat(
            TURN,
            "Skulls never lock: you keep them by not picking them up. Ruby rolls five, and "
            "can stop for a token, just as with three crowns.",
            ["roll", _lands("CKKKKK" + "D" * passing)],
        ),
        Beat(
            END,
            "Seven of a kind is special. Seven crowns pay two tokens. Seven skulls pay one, and "
            "steal another. Seven daggers cost you one."
            + messenger * passing
            + " Later on, Ruby has six crowns.",
            start=position(3, seat=2, hand="CCCCCCK", tokens=[2, 2, 1], dagger_passing=passing),
        ),
        Beat(
            END,
            "Six would pay just one token, so Ruby rerolls the skull. A seventh crown! Ruby "
            "stops, takes two tokens, and has three. The game ends at once, so there is never "
            "a tie.",
            ["reroll:skulls", _lands("C"), "stop"],
        ),
    )
    return Example(beats, _NAMES)
