"""What the coach says, and what the odds assume."""

from collections.abc import Sequence

from ...analysis.probability import percent
from ...core.words import Names
from ..model.pieces import Faces, claim_of, fate_of
from ..model.position import Options
from .names import several

WINNING = "your chance of winning"
TURN_RATING = "the book’s rating of your turn"
RACE_RATING = "the book’s rating of your place in the race"
POINTS = (
    "A point is one percentage point of your chance of winning, in the solo game and the game "
    "for two with no option but dagger passing. Elsewhere it is one point of your chance of a "
    "token this turn, or of the book’s rating."
)
RULE_OF_THUMB = (
    "Stop as soon as your hand pays. Until then reroll your scrolls, and your skulls only when "
    "you have no scroll."
)
PASSING_RULE_OF_THUMB = f"{RULE_OF_THUMB} Give your rival every dagger that you roll for them."
SOLO_RULE_OF_THUMB = (
    "Give Varrick every dagger. Reroll your scrolls, and your skulls only when you have no scroll."
)
SOLO_ASSUMPTIONS = "After this choice you play for the best chance of winning the game."
_NUDGES = {
    "passing": "A die that a rival holds is out of the pool until their turn. Who goes short?",
    "placing": "Who is closest to winning, and whose turn would one more dagger spoil?",
    "cornered": "Is this hand worth the fate that it would take to get below three daggers?",
    "revenge": "Who is closest to winning, and whose next turn would these daggers spoil?",
    "reward": "Which reward moves you furthest ahead of your nearest rival?",
    "sorting": "Three daggers on either side end the turn, and his skulls can carry his back to "
    "you. Count the scrolls he is about to roll.",
}
_WHY_RATED = {
    "passing": "It weighs what each rival may be left holding, and who must roll without it.",
    "placing": "It weighs each player’s tokens, and how far a dagger cuts their chance of another.",
    "revenge": "It weighs each rival’s tokens, and how far daggers cut their chance of another.",
    "reward": "It weighs everyone’s claim tokens, fate tokens and the Crown afterwards.",
}


def _prize(defending: bool) -> str:
    return "defending the Crown" if defending else "a token"


def turn_measure(defending: bool, hostile: bool) -> str:
    """Name the chance that one turn is played for."""
    return f"your chance of {_prize(defending)} this turn{' against hostile rivals' * hostile}"


def turn_assumptions(options: Options, *, defending: bool) -> str:
    """Say what later play the odds of a turn at a table assume."""
    fate = " You spend fate tokens whenever that raises it, and earning fate counts as nothing."
    daggers = " Rivals give you every dagger that they roll, unless the Messenger forbids it."
    return (
        f"After this choice you play for the best chance of {_prize(defending)} this turn, and "
        "stop when going on cannot raise it."
        f"{fate * options.fate_tokens}{daggers * options.dagger_passing}"
    )


def win_assumptions(players: int, games: int | None) -> str:
    """Say what kind of figure a chance of winning is: from some ``games``, or exact."""
    if games is None:
        return f"Exact, with perfect play{' on both sides' * (players == 2)}."
    return f"Estimated from {games:,} games played out with everyone following the rule of thumb."


def no_wrong_move(why: str) -> str:
    """Stand in for a nudge where there is nothing to choose."""
    return f"You cannot go wrong here. {why}"


def nudge(stage: str, hand: Faces, *, defending: bool = False, fate: bool = False) -> str:
    """Point toward the best move without giving it away."""
    if stage in _NUDGES:
        return _NUDGES[stage]
    if defending:
        return "What does the owner of the Crown need in order to win?"
    if claim_of(hand):
        return "This hand already pays. What could another roll add, and what could it cost?"
    if fate and fate_of(hand):
        return "These skulls could earn fate now. Weigh that against your chance of a claim."
    if hand.skulls and hand.scrolls:
        crowns, skulls = several(3 - hand.crowns, "crown"), several(5 - hand.skulls, "skull")
        return (
            f"You are {crowns} or {skulls} short. Which is likelier, and how many dice must "
            "you risk for it?"
        )
    return "This hand pays nothing yet. What would a betrayal really cost you?"


def comparison(measure: str, better: str, worse: str, other: str) -> str:
    """Set the best move's figure beside that of an ``other``, which is told as an order."""
    return f"That makes {measure} {better}; if you {other[0].lower()}{other[1:]}, it is {worse}."


def why_rated(stage: str) -> str:
    """Say what goes into a rating."""
    return _WHY_RATED.get(stage, "A claim token rates 50 and a first fate token 15.")


def _brings(ends: Sequence[float]) -> str:
    if 1 in ends:
        return f"{('a token', 'nothing', 'betrayal')[ends.index(1)]} for certain"
    return f"a token {percent(ends[0], 0)} of the time and betrayal {percent(ends[2], 0)}"


def prospects(best: Sequence[float], other: Sequence[float], *, alone: bool) -> str:
    """Compare two moves' chances of a token, nothing and betrayal."""
    play = "" if alone else ", played for a token,"
    return f"The turn{play} then brings {_brings(best)}, against {_brings(other)}."


def why_give(seat: int, ends: tuple[Sequence[float], Sequence[float]] | None, names: Names) -> str:
    """Say why a dagger goes to the active ``seat``, with the turn's ``ends`` if it changes them."""
    kept = "A dagger that you keep counts against your own next turn."
    if ends is None:
        return kept
    given, withheld = map(_brings, ends)
    turn = f"{names.whose(seat)} turn, played for a token,"
    return f"{turn} then brings {given}, against {withheld}. {kept}"


def why_keep(seat: int, names: Names) -> str:
    """Say why a dagger is better kept than given to the active ``seat``."""
    return (
        "The dice that you hold have already decided your next turn. One more held is one fewer "
        f"to roll, so it cannot come up a scroll and leave {names.within(seat)} a crown."
    )
