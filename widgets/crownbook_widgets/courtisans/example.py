"""The teach: the first round of one game, and the last turn of another."""

from collections.abc import Mapping
from functools import reduce

from crownbook_engine.core.protocol import Move
from crownbook_engine.core.words import Names
from crownbook_engine.courtisans.arrange import position, read_cards, read_mission, start
from crownbook_engine.courtisans.model.moves import Deal, DealMission, Eliminate, Play
from crownbook_engine.courtisans.model.pieces import ABOVE, BELOW, DOMAIN
from crownbook_engine.courtisans.model.state import CourtisansState

from ..teach.walkthrough import END, GOAL, TURN, Beat, Example

AMBER, INDIGO, RUBY = range(DOMAIN, DOMAIN + 3)
_NAMES = Names(("Amber", "Indigo", "Ruby"))
_MISSIONS = "white-9 blue-5", "white-8 blue-4", "white-2 blue-1"


def _deal(*hands: str) -> list[Move]:
    return [Deal(card) for hand in hands for card in read_cards(hand)]


def _put(card: str, place: int) -> Move:
    return Play(read_cards(card)[0], place)


def _opening() -> CourtisansState:
    cards = _deal(
        "hare, hare noble, toad", "stag spy, stag guard, carp", "butterfly, toad, carp assassin"
    )
    missions = [DealMission(read_mission(name)) for held in _MISSIONS for name in held.split()]
    return reduce(CourtisansState.play, [*cards, *missions], start(len(_MISSIONS)))


def _last_turn() -> CourtisansState:
    return position(
        len(_MISSIONS),
        hand="nightingale guard, butterfly guard, carp guard",
        above="butterfly, butterfly noble, toad, nightingale, hare noble, hare spy, stag, "
        "stag guard, carp noble",
        below="butterfly assassin, toad, toad assassin, nightingale noble, hare assassin, "
        "stag spy, carp guard, carp spy, carp assassin",
        domains=[
            "butterfly guard, toad noble, toad spy, 2 nightingale, 2 nightingale nobles, "
            "hare noble, hare guard, hare spy, carp, carp guard",
            "2 toad, toad guard, nightingale spy, hare, stag, 2 stag nobles, 2 stag assassins, "
            "2 carp, 2 carp nobles",
            "butterfly, 2 butterfly nobles, butterfly guard, toad noble, toad guard, toad spy, "
            "nightingale guard, nightingale spy, nightingale assassin, 2 hare, hare guard, stag, "
            "stag spy, carp, carp assassin",
        ],
        missions=_MISSIONS,
        remembered="2 hare spy, toad spy, stag spy",
    )


def example(_options: Mapping[str, object]) -> Example:
    """Give the teach. The game has one box."""
    beats = (
        Beat(
            GOAL,
            "Six families are at the Queen’s banquet. Her mat has a column for each, and one for "
            "herself. We will play cards above it and below it: that is the Queen’s table.",
            start=_opening(),
        ),
        Beat(
            GOAL,
            "The cards in front of you are your domain. They score for you if their family ends "
            "esteemed, with more weight of cards above the mat than below, and against you if it "
            "ends disgraced, with less. The highest score wins.",
        ),
        Beat(
            GOAL,
            "You also have two secret missions, each worth 3 points if it is true at the end. "
            "Amber’s are to collect four Guards, and to bring the Stag family down.",
        ),
        Beat(
            TURN,
            "On your turn, play all three of your cards, in any order. One goes to the Queen’s "
            "table, in its family’s column. Amber puts a Hare above the mat, so for now the Hare "
            "is esteemed.",
            [_put("hare", ABOVE)],
        ),
        Beat(
            TURN,
            "One goes to your own domain. Amber keeps a Hare Noble. A Noble weighs 2 wherever it "
            "lies, and every other card weighs 1.",
            [_put("hare noble", AMBER)],
        ),
        Beat(
            TURN,
            "And one goes to any rival, who cannot refuse it. Amber gives Indigo a Toad, and draws "
            "three new cards. Play passes to the left.",
            [_put("toad", INDIGO), *_deal("butterfly guard, nightingale, stag noble")],
        ),
        Beat(
            TURN,
            "A Spy is always played face down, and nobody may look at it again until the end, not "
            "even its player. Indigo puts one below the mat, where it waits in the Queen’s column.",
            [_put("stag spy", BELOW)],
        ),
        Beat(
            TURN,
            "Indigo keeps a Stag Guard, and gives Ruby a Carp. A Guard is the only card that can "
            "never be eliminated, which means thrown out of the game.",
            [_put("stag guard", INDIGO), _put("carp", RUBY), *_deal("2 nightingale, carp noble")],
        ),
        Beat(
            TURN,
            "As you play an Assassin, it may eliminate one other card in the same domain, or "
            "anywhere at the Queen’s table if it goes there. Ruby gives Amber one, and throws "
            "out the Hare Noble.",
            [_put("carp assassin", AMBER), Eliminate(read_cards("hare noble")[0], AMBER)],
        ),
        Beat(
            TURN,
            "Ruby keeps a Butterfly, and puts a Toad below the mat. The Toad is disgraced, so if "
            "nothing changes, Indigo’s will cost a point.",
            [_put("butterfly", RUBY), _put("toad", BELOW), *_deal("2 stag, hare guard")],
        ),
        Beat(
            END,
            "We play until the pile and every hand are empty. In another game’s last turn, Amber "
            "brings the Nightingale level, and keeps a fourth Guard. The Carp looks level too.",
            [_put("nightingale guard", ABOVE), _put("butterfly guard", AMBER)],
            _last_turn(),
        ),
        Beat(
            END,
            "After the last card, we turn up the Spies. Those at the Queen’s table join their "
            "families, on the same side of the mat. One below is a Carp, so the Carp ends "
            "disgraced.",
            [_put("carp guard", INDIGO)],
        ),
        Beat(
            END,
            "Amber’s esteemed cards weigh 6, and the disgraced ones 5. A level family is neutral, "
            "so the Nightingales score nothing. That makes 1 point.",
        ),
        Beat(
            END,
            "Amber’s four Guards add 3. The Stag mission failed, which costs nothing. So Amber "
            "has 4, but Ruby has 5 and wins. A tie would share the win.",
        ),
    )
    return Example(beats, _NAMES)
