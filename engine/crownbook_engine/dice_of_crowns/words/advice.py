"""What the coach says, and what the odds assume."""

from collections.abc import Sequence

from ...analysis.probability import percent
from ...core.protocol import Move
from ...core.words import Names, plural
from ..model.moves import Claim, TakeCrown, TakeFate
from ..model.pieces import Faces, claim_of, fate_of
from ..model.position import Options
from .names import several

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

BANK = "Stop once your hand pays."
GIVE_UP = "Know when to stop: another roll would help a rival more than you."
ROLL_ON = "With nothing to bank, a betrayal costs little, so roll on."
SAFER = "Roll fewer dice when daggers are near."
SPARE_RIVALS = "Think of the next turn too: each scroll that you roll may hand a rival a crown."
SPEND_FATE = "Spend fate when one die decides the turn."
SAVE_FATE = "Save fate for a turn that one die can decide."
GIVE = "Give Varrick the daggers: he cannot score once he has three."
LOCK = "Keep a dagger when you have room: three on his side end your turn too."
AIM_AT_THE_LEADER = "Put daggers where they hurt the leader most."


def _prize(defending: bool) -> str:
    return "defending the Crown" if defending else "a token"


def turn_assumptions(options: Options, *, defending: bool) -> str:
    """Say what later play the odds of a turn at a table assume."""
    fate = " You spend fate tokens whenever that raises it, and earning fate counts as nothing."
    daggers = " Rivals give you every dagger that they roll, unless the Messenger forbids it."
    return (
        f"After this choice you play for the best chance of {_prize(defending)} this turn, and "
        "stop when going on cannot raise it."
        f"{fate * options.fate_tokens}{daggers * options.dagger_passing}"
    )


def win_assumptions(players: int, *, exact: bool) -> str:
    """Say what kind of figure a chance of winning is."""
    if exact:
        return f"Exact, with perfect play{' on both sides' * (players == 2)}."
    return "A learnt estimate, which assumes strong play."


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


def push_luck(hand: Faces) -> str:
    """Say why to roll on from a hand that pays."""
    held = several(hand.crowns, "crown") if hand.crowns >= 3 else several(hand.skulls, "skull")
    return f"Roll on when the risk is slight and the prize could grow: you hold {held}."


def reroll(group: str, hand: Faces) -> str:
    """Say which way to chase a token."""
    if group == "scrolls":
        return f"Keep skulls that are on their way to five: you hold {hand.skulls}."
    if group == "skulls":
        return "Risk only the dice that you need: leave the scrolls lying."
    return f"Chase crowns with every die when skulls are far off: you hold {hand.skulls} of five."


def aimed(
    seat: int, short: int, here: float, there: float, names: Names, *, is_scroll: bool
) -> str:
    """Say what a scroll or a dagger does to a rival who is some tokens ``short``."""
    order = "Keep scrolls, which may turn to crowns, from" if is_scroll else "Aim daggers at"
    if here >= there:
        return (
            f"Mind the order of play: a die that {names.within(seat)} holds is missing from "
            "every pool until their turn."
        )
    figures = f"{percent(here, 0)}, not {percent(there, 0)}"
    return (
        f"{order} {names.within(seat)}, who is {plural(max(1, short), 'token')} from the goal: "
        f"their next turn then pays {figures}."
    )


def reward(move: Move, short: int, names: Names) -> str:
    """Say why one reward beats another."""
    if isinstance(move, TakeCrown):
        return "Take the Crown before its owner can defend it."
    if isinstance(move, TakeFate):
        return f"Fate pays when the race is long: you are {plural(short, 'token')} from the goal."
    if isinstance(move, Claim) and move.rob is not None:
        return f"Rob the rival who is nearest to winning: {names.within(move.rob)}."
    return f"A claim token is worth more than fate: you are {plural(short, 'token')} from the goal."


def _brings(ends: Sequence[float]) -> str:
    if 1 in ends:
        return f"{('a token', 'nothing', 'betrayal')[ends.index(1)]} for certain"
    return f"a token {percent(ends[0], 0)} of the time and betrayal {percent(ends[2], 0)}"


def prospects(best: Sequence[float], other: Sequence[float]) -> str:
    """Compare two moves' chances of a token, nothing and betrayal."""
    return f"The turn then brings {_brings(best)}, against {_brings(other)}."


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
