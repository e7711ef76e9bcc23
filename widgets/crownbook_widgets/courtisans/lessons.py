"""The chapter's lessons and puzzles. Each E is a worked example of ``docs/courtisans.md``."""

from collections.abc import Callable, Mapping, Sequence

from crownbook_engine.core.words import Names, agree
from crownbook_engine.courtisans.analysis.odds import Sight
from crownbook_engine.courtisans.arrange import position, read_cards
from crownbook_engine.courtisans.model.moves import Play
from crownbook_engine.courtisans.model.pieces import ABOVE, BELOW, DOMAIN, GUARD, ROLE, SIX, SPY
from crownbook_engine.courtisans.model.scoring import DISGRACED, ESTEEMED
from crownbook_engine.courtisans.model.state import CourtisansState

from ..teach.lesson import Lesson, Reach
from .board import CourtisansBoard

BUTTERFLY, TOAD, NIGHTINGALE, HARE, STAG, CARP = SIX
MINE, LEFT = DOMAIN, DOMAIN + 1
Goal = Callable[[CourtisansState], bool]
_NAMES = Names(("", "Indigo", "Ruby"), you=0)
_MIDGAME = 7
_E2_ABOVE = "2 butterfly, toad noble, toad guard, toad assassin, nightingale spy, nightingale assassin, hare, stag noble, stag assassin, carp, carp assassin"
_E2_BELOW = (
    "butterfly guard, nightingale noble, nightingale assassin, hare guard, stag spy, carp spy"
)
_E3_DOMAIN = "2 butterfly, butterfly spy, toad noble, toad, stag guard, 2 stag, nightingale noble, nightingale spy, carp assassin, 2 carp"
_E3_SPIES = "2 nightingale spy, stag spy, carp spy, butterfly spy"


def _lesson(
    teaches: str,
    task: str,
    start: CourtisansState,
    goal: Goal,
    miss: str,
    hints: tuple[str, str],
    explanation: str,
    rules: str,
    *,
    odds: bool = False,
    line: Mapping[str, Sequence[int]] = {},
) -> Lesson:
    """Make a lesson whose goal is judged once the reader's turn is over.

    Where many turns meet it, the ``line`` is the one to show: each card, with where it goes.
    """
    test = Reach(lambda court: court.turn > start.turn and goal(court), miss)
    ids = [f"COU-{number}" for number in rules.split()]
    reminds = any(start.pieces[at].by == 0 for at in start.spies())
    board = CourtisansBoard(forecasts=False, reminds=reminds)
    solution = [Play(read_cards(card)[0], place).code for card in line for place in line[card]]
    return Lesson(
        task,
        start,
        board,
        test,
        hints,
        explanation,
        ids,
        names=_NAMES,
        show_odds=odds,
        teaches=teaches,
        solution=solution,
    )


def _puzzle(
    task: str, start: CourtisansState, hints: tuple[str, str], explanation: str, rules: str
) -> Lesson:
    rivals = agree(start.players - 1, "rival holds", "rivals hold")
    task = f"{task} This is the game’s last turn, and your {rivals} no missions. Win outright."
    miss = "No way of finishing the turn from there wins."
    return _lesson("", task, start, _wins, miss, hints, explanation, rules)


def _wins(court: CourtisansState) -> bool:
    return court.winners == (0,)


def _points(court: CourtisansState, seat: int = 0) -> int:
    return court.tally().score(seat).total


def _is(family: int, status: int) -> Goal:
    return lambda court: court.tally().status(family) == status


def _met(*places: int) -> Goal:
    """Ask for the reader's white mission, 0, or blue mission, 1, or both."""
    return lambda court: all(court.scores()[0].missions[place][1] for place in places)


def _played(court: CourtisansState, role: int, place: int) -> bool:
    return any((ROLE[p.card], p.place, p.by) == (role, place, 0) for p in court.pieces)


def _is_sure(court: CourtisansState, family: int) -> bool:
    return Sight.of(court.view(0)).standing(family).esteemed == 1


PATH = {
    "turn": (0, 1, 2),
    "nobles": (0, 1),
    "assassins": (0,),
    "spies": (0,),
    "missions": (0,),
    "scoring": (0, 2),
}

# fmt: off
LESSONS: dict[str, list[Lesson]] = {
    "turn": [
        _lesson(
            "Play a card to the Queen’s table, one to your domain and one to a rival’s. A family with more above the mat than below is esteemed: it scores.",
            "Play all three cards so that your domain is worth a point. Touch a card, then a place.",
            position(hand="2 hare, toad", turns_left=_MIDGAME),
            lambda court: _points(court) == 1,
            "A card in your domain scores only if its family has more above the mat than below.",
            ("You need one Hare at the Queen’s table, and one in your domain.", "Put a Hare above the mat, keep the other, and give Indigo the Toad."),
            "The Hare is esteemed, so yours is worth 1. Now you would draw three cards, and Indigo would play.",
            "18 5 7", odds=True, line={"hare": (ABOVE, MINE), "toad": (LEFT,)},
        ),
        _lesson(
            "A family with more below the mat than above is disgraced. Its cards count against whoever has them in their domain, and a gift cannot be refused.",
            "Gifts can hurt. End your turn with your domain worth 1 and Indigo’s worth −1.",
            position(hand="toad, stag, carp", above="stag", below="toad", turns_left=_MIDGAME),
            lambda court: (_points(court), _points(court, 1)) == (1, -1),
            "Keep what is esteemed, and give away what is disgraced.",
            ("The Stag is above the mat, and the Toad below.", "Keep the Stag, give Indigo the Toad, and put the Carp on either side."),
            "Keep what is esteemed, and give away what is disgraced. Later cards can still turn a family around.",
            "18 4 17", line={"stag": (MINE,), "toad": (LEFT,), "carp": (ABOVE,)},
        ),
        _lesson(
            "A family that is level, or has no card at the Queen’s table, is neutral. Its cards score nothing, for or against.",
            "One card is left, for the Queen’s table. Make Indigo’s three Carp worth nothing.",
            position(hand="carp", to_play="table", above="carp guard", domains=["stag", "3 carp"], turns_left=_MIDGAME),
            lambda court: _points(court, 1) == 0,
            "The Carp must weigh the same on both sides.",
            ("What happens when the two sides are level?", "Put your Carp below the mat."),
            "One above and one below: the Carp is neutral, and Indigo has lost 3 points.",
            "17 6",
        ),
    ],
    "nobles": [
        _lesson(
            "A card’s weight is how much it counts. A Noble, marked with a crown, weighs 2 at the Queen’s table and in a domain. Every other card weighs 1.",
            "Your Stags are in disgrace. Make them esteemed in one turn.",
            position(hand="stag, stag noble, toad", below="stag", domains=["2 stag"], turns_left=_MIDGAME),
            _is(STAG, ESTEEMED),
            "A card of weight 1 would only bring the Stag level.",
            ("Only one card goes to the table, and it has to outweigh the Stag below.", "Put the Stag Noble above the mat."),
            "It is 2 above against 1 below, so the Stag is esteemed.",
            "8 17", line={"stag noble": (ABOVE,), "stag": (MINE,), "toad": (LEFT,)},
        ),
        _lesson(
            "Assassins eliminate cards: they put them out of the game. A Guard, marked with a shield, is the only card that can never be eliminated.",
            "Make the Carp esteemed with a card that no Assassin can ever remove.",
            position(hand="carp noble, carp guard, hare", domains=["2 carp"], turns_left=_MIDGAME),
            lambda court: _played(court, GUARD, ABOVE),
            "Only a Guard is safe, and it must lie above the mat.",
            ("Look for the shield.", "Put the Carp Guard above the mat."),
            "A Guard weighs only 1, but it is there for good. It does not protect its neighbours.",
            "13", line={"carp guard": (ABOVE,), "carp noble": (MINE,), "hare": (LEFT,)},
        ),
    ],
    "assassins": [
        _lesson(
            "As you play an Assassin, it may eliminate one other card in its area, but never a Guard. Each domain is an area. So is the whole Queen’s table, on both sides of the mat.",
            "Indigo holds Hares and Nightingales. Leave Indigo’s domain worth −2.",
            position(hand="nightingale assassin", to_play="table", above="hare noble", domains=["stag", "2 hare, 2 nightingale"], turns_left=_MIDGAME),  # E1
            lambda court: _points(court, 1) == -2,
            "The Nightingale must be disgraced, and the Hare must lose its lead.",
            ("An Assassin at the table reaches both sides of the mat.", "Put the Assassin below, and eliminate the Hare Noble."),
            "The Noble is out of the game, and the Assassin stays where it is, with weight 1.",
            "12 11 14",
        ),
        _lesson(
            "Your own domain is an area too. An Assassin that you keep may eliminate one of your own cards.",
            "Indigo gave you a disgraced Noble. Get your domain above zero.",
            position(hand="stag assassin, stag", to_play="own rival", above="stag", below="toad", domains=["toad noble", "carp"], turns_left=_MIDGAME),
            lambda court: _points(court) > 0,
            "One more Stag does not make up for that Noble.",
            ("An Assassin strikes in the area that it is played to.", "Keep the Assassin, and eliminate your own Toad Noble."),
            "The Noble cost you 2, and the Assassin scores 1 as a Stag.",
            "11",
        ),
        _lesson(
            "An Assassin never has to strike. Its one chance comes as it is played, and either way it stays there, with weight 1.",
            "The Assassin has to go in your domain. End with it worth as much as you can.",
            position(hand="hare assassin", to_play="own", above="hare, stag", domains=["stag noble, hare", "carp"], turns_left=_MIDGAME),
            lambda court: _points(court) == 4,
            "Every card in your domain is scoring for you.",
            ("Is there any card here that you would rather lose?", "Play it, then press Spare all."),
            "Any victim would have cost you points.",
            "11",
        ),
        _lesson(
            "Whoever plays the Assassin picks its victim, even in a rival’s domain. Any card but a Guard will do, even a face-down Spy or another Assassin.",
            "Give the Assassin to a rival, and eliminate a card that is surely worth 2.",
            position(3, hand="carp assassin", to_play="rival", above="stag guard, stag noble", domains=["hare", "stag guard, stag noble, toad spy", "stag"], turns_left=_MIDGAME),  # E6
            lambda court: court.tally().weight[DOMAIN + 1][STAG] == 1,
            "Only a Noble is worth 2.",
            ("Try touching Indigo’s Guard, to see what happens.", "Give Indigo the Assassin, and eliminate the Stag Noble."),
            "The Spy was a legal target too, but it would have left face down, known only to Ruby, who played it.",
            "11 13 14",
        ),
    ],
    "spies": [
        _lesson(
            "A Spy is always played face down. Nobody may peek, or look at it, until the end: not even you. At the Queen’s table it waits in her column, on the side that you pick.",
            "Disgrace the Toad without letting Indigo see that you have.",
            position(hand="toad spy, toad, hare", above="toad", below="toad guard", domains=["stag", "2 toad"], turns_left=_MIDGAME),
            lambda court: _played(court, SPY, BELOW),
            "Any card but the Spy lies face up.",
            ("One of your cards is played face down.", "Put the Toad Spy below the mat."),
            "It joins the Toads at the end. Everyone sees its side, but only you know its family. Remember it, or press Memory aid to be shown.",
            "9 10 22", line={"toad spy": (BELOW,), "hare": (MINE,), "toad": (LEFT,)},
        ),
        _lesson(
            "At the end, each Spy at the Queen’s table joins its family, on the same side, with weight 1. An Assassin may eliminate one first, and then it is never shown.",
            "Indigo has two Spies below the mat. Make it certain that the Hare would be esteemed if the game ended now.",
            position(hand="hare assassin", to_play="table", above="hare", below="hare spy, carp spy, stag", domains=["hare noble, hare", "carp"], turns_left=_MIDGAME),
            lambda court: _is_sure(court, HARE),
            "Both Spies could be Hares, so your lead has to be larger than the number left.",
            ("Watch the Hare’s odds. At worst, each Spy below is a Hare.", "Put the Assassin above, and eliminate either Spy."),
            "Two above against one Spy below cannot be caught. Nobody is shown what the eliminated Spy was.",
            "16 14 21 23", odds=True,
        ),
    ],
    "missions": [
        _lesson(
            "You have two secret missions, shown beside your hand: touch them to read them. Each scores 3 if it is true at the end. A blue one is about the Queen’s table.",
            "Fulfil your blue mission. Mind that a level family is not disgraced.",
            position(hand="stag, stag noble, toad", above="stag", missions=["white-9 blue-5"], turns_left=_MIDGAME),
            _is(STAG, DISGRACED),
            "The mission fails unless the Stag weighs more below: a tie would leave it neutral.",
            ("The Stag needs more weight below than above.", "Put the Stag Noble below the mat."),
            "If it is still so at the end, you score 3. A mission that fails costs nothing.",
            "19 2 17", line={"stag noble": (BELOW,), "toad": (MINE,), "stag": (LEFT,)},
        ),
        _lesson(
            "A white mission is about your domain. Six of them ask for less of one family than the player on your left has. Level is not less. By our house ruling, a Noble counts as 2.",
            "Fulfil your white mission. Your Carp Noble counts as 2, and Indigo is on your left.",
            position(3, hand="carp spy", to_play="rival", domains=["carp noble", "2 carp", "3 carp guard"], missions=["white-6 blue-1"], turns_left=_MIDGAME),  # E5
            _met(0),
            "You are level with Indigo, and level is not less. Ruby’s Carp do not matter.",
            ("Only your left-hand neighbour counts.", "Give Indigo the Carp Spy."),
            "A Spy counts for its family once it is turned up, so it is now 2 against 3.",
            "19 8",
        ),
        _lesson(
            "A mission that asks for 3 Nobles means three cards. One that asks for 5 of a family below the mat goes by weight, under our house ruling, whatever lies above.",
            "Fulfil both missions this turn.",
            position(hand="toad noble, toad", to_play="table own", above="2 toad guard", below="2 toad nobles", domains=["2 hare nobles"], missions=["white-7 blue-9"], turns_left=_MIDGAME),  # E5
            _met(0, 1),
            "The white mission needs a third Noble card, and the blue one a fifth weight below.",
            ("Two Nobles below already weigh 4. Cards above do not matter.", "Keep the Noble, and put the Toad Courtier below."),
            "Nobles count double toward a family’s weight, but three Nobles means three cards.",
            "19 8",
        ),
        _lesson(
            "One blue mission asks for a card of every family below the mat. It does not matter which of them end esteemed.",
            "Fulfil your blue mission.",
            position(hand="hare noble, nightingale, carp guard", above="nightingale noble, carp", below="butterfly, toad, hare, stag, carp", missions=["white-8 blue-10"], turns_left=_MIDGAME),
            _met(1),
            "It takes all six families, each with a card below the mat.",
            ("Which column is empty below the mat?", "Put the Nightingale below."),
            "The Nightingale is still esteemed, which does not matter to this mission.",
            "19",
        ),
    ],
    "scoring": [
        _lesson(
            "When the cards run out, turn up the Spies. Add your esteemed weight, take away your disgraced weight, and add 3 for each mission met. The highest score wins.",
            "Play the game’s last card, and win. The memory aid is on here, to show your own Spies.",
            position(hand="carp guard", to_play="table", above=_E2_ABOVE, below=f"{_E2_BELOW}, hare noble", domains=[f"{_E3_DOMAIN}, stag noble", "4 carp nobles, toad noble, toad, butterfly noble, stag noble"], missions=["white-9 blue-4", "white-8 blue-1"], remembered=_E3_SPIES),  # E2, E3
            _wins,
            "Indigo holds far more Carp than you do.",
            ("One of the Spies below the mat is your Carp.", "Put the Guard below, to bring the Carp level."),
            "Your esteemed cards make 11 and your disgraced ones −3. The Carp is neutral, and one mission adds 3: 11 in all.",
            "18 15 16 17 19 20",
        ),
        _lesson(
            "Missions are judged once, at the end, after the Spies are turned up. A neutral family is neither esteemed nor disgraced.",
            "The same game, a card earlier, with other missions. Fulfil both. The memory aid shows your own Spies.",
            position(hand="hare noble, stag noble", to_play="table own", above=_E2_ABOVE, below=f"{_E2_BELOW}, carp guard", domains=[_E3_DOMAIN, "4 carp nobles, toad noble, toad, butterfly noble, stag noble"], missions=["white-7 blue-7", "white-8 blue-1"], remembered=_E3_SPIES),  # E4
            _met(0, 1),
            "Only the Nightingale is disgraced so far, and the neutral Carp does not count.",
            ("Either Noble makes your third. Which one can disgrace its family?", "Put the Hare Noble below, and keep the Stag Noble."),
            "The Hare joins the Nightingale in disgrace, which makes two, and you have your third Noble.",
            "19 17 20",
        ),
        _lesson(
            "There is no tie-break: players who tie for the highest score share the win. A score can be below zero.",
            "This is the game’s last card, and neither of you has missions. Avoid losing.",
            position(hand="toad", to_play="table", above="toad guard, stag", domains=["stag noble, toad", "2 stag, toad noble, toad"]),
            lambda court: 0 in court.winners,
            "Indigo holds more Toad than you, and wins while it is esteemed.",
            ("Your Stags and Indigo’s weigh the same. The Toads make the difference.", "Put the Toad below the mat, to make it neutral."),
            "You each score 2, and share the win.",
            "20 17",
        ),
    ],
    "puzzles": [
        _puzzle(
            "You trail by 6.",
            position(hand="nightingale, nightingale noble, stag", above="hare noble, hare guard, stag guard", below="nightingale assassin, hare noble, stag noble", domains=["2 nightingale nobles, stag noble, stag guard", "nightingale guard, hare guard, hare assassin, stag noble"]),
            ("Which family do you hold far more of than Indigo?", "Put the Nightingale Noble above. Then think about the Stag."),
            "The Noble turns the Nightingale around, and the Stag makes a poisoned gift.",
            "18",
        ),
        _puzzle(
            "You trail by 6 again.",
            position(hand="butterfly guard, butterfly assassin, carp", above="butterfly noble, carp, carp guard", below="nightingale noble, nightingale guard, hare assassin", domains=["butterfly, nightingale assassin, hare noble, hare guard", "2 butterfly nobles, carp, carp guard"], missions=["white-4 blue-7"]),
            ("An Assassin at the table moves a family twice: by its own weight, and by its victim’s.", "Put the Assassin below, and eliminate the Butterfly Noble."),
            "One card swings the Butterfly by 3, from esteem to disgrace. Then Indigo gets another.",
            "12",
        ),
        _puzzle(
            "You are last of three.",
            position(3, hand="butterfly, toad noble, toad assassin", above="nightingale, nightingale noble, hare", below="toad noble, toad guard, nightingale", domains=["butterfly noble, butterfly guard, toad noble, hare guard", "toad, nightingale assassin, hare, hare assassin", "toad, nightingale noble, nightingale guard, hare noble"]),
            ("A neutral family is going to waste, and one of your own cards is a burden.", "Raise the Butterfly, and keep the Assassin for your Toad Noble."),
            "Each card has one job: raise your Butterflies, clear out your Toad Noble, and weigh down the leader.",
            "11",
        ),
        _puzzle(
            "You are last of three, by a little.",
            position(3, hand="toad, toad assassin, carp noble", above="butterfly noble, butterfly assassin, nightingale noble", below="butterfly, carp, carp noble", domains=["toad, 2 nightingale guards, carp guard", "butterfly noble, toad noble, nightingale noble, carp noble", "butterfly guard, toad, nightingale noble, nightingale assassin"]),
            ("Both rivals score from a family that you do not hold.", "Put the Assassin above, and eliminate the Butterfly Noble."),
            "The Assassin raises your Toads and levels their Butterflies, and the Carp Noble stops Ruby.",
            "12",
        ),
    ],
}
