"""Setting the real game up, for a table or alone."""

from crownbook_engine.core.words import plural
from crownbook_engine.dice_of_crowns.arrange import start
from crownbook_engine.dice_of_crowns.model.pieces import DICE, NAMES, SIDES, Faces
from crownbook_engine.dice_of_crowns.model.position import CLAIM_TOKENS, FATE_TOKENS
from crownbook_engine.dice_of_crowns.model.solo_position import GOALS
from crownbook_engine.dice_of_crowns.words.names import dice_words

from ..kit.art import crown
from ..kit.markup import tag
from ..teach.unboxing import Party, Step, heap, round_table
from .pieces import small_dice, tokens

_CLAIM, _FATE = tag("span.doc-token"), tag("span.doc-token.is-fate")
_CROWN = tag("span.doc-crown", crown())
_DAGGER, _SCROLL = small_dice(Faces(daggers=1)), small_dice(Faces(scrolls=1))


def _pool() -> Step:
    faces = (small_dice(Faces(**{f"{name}s": 1})) for name in NAMES)
    return Step(
        "The pool",
        f"Put all {DICE} dice in the middle of the table. That is the pool. The dice are alike: "
        f"each shows {dice_words(Faces(*SIDES))}.",
        (
            heap(small_dice(Faces(*SIDES)), DICE, "the six sides of each die"),
            tag("span.doc-legend", (heap(f, label=n) for f, n in zip(faces, NAMES, strict=True))),
        ),
        ["DOC-1"],
    )


def _boxed(why: str, *rules: str) -> Step:
    return Step(
        "Leave in the box",
        f"The {FATE_TOKENS} fate tokens and the Crown, which is a piece of its own and not the "
        f"face of a die. {why}",
        (
            heap(_FATE, FATE_TOKENS, "fate tokens", out=True),
            heap(_CROWN, 1, "the Crown", out=True),
        ),
        rules,
    )


def _supply(goal: int, words: str, rule: str) -> Step:
    return Step(
        "The supply",
        f"Heap the {CLAIM_TOKENS} claim tokens within reach. {words}",
        (heap(_CLAIM, CLAIM_TOKENS, "claim tokens"), heap(tokens(0, goal, 0), label="to win")),
        [rule],
    )


def _dagger_rule(*, passing: bool) -> Step:
    words = (
        "In the published game, a rival who rolls a dagger on it gives that to any player."
        if passing
        else "By the Italian rulebook, a rival who rolls a dagger on it keeps that die."
    )
    return Step(
        "Agree on daggers",
        "In play, you hand each die that shows a scroll to a rival, who is any other player, and "
        f"they roll it. {words}",
        (
            heap(_SCROLL, label="your scroll"),
            "→",
            heap(_DAGGER, label="a rival rolls"),
            "→",
            tag("b", "anyone" if passing else "that rival"),
        ),
        ["DOC-20" if passing else "DOC-5"],
    )


def _alone(goal: int) -> list[Step]:
    longer = " or ".join(str(each) for each in GOALS if each > goal)
    race = (
        f"You and Uncle Varrick start with none. The first to {goal} wins, or to {longer} for a "
        "longer game."
    )
    return [
        _pool(),
        _supply(goal, race, "DOC-31"),
        _boxed("The solo game uses neither.", "DOC-21"),
        Step(
            "Uncle Varrick",
            "Clear a place for his dice and tokens. He starts with no dice and takes no turns: "
            "you take them all, and roll for him too. This is the same for either box.",
            (
                heap(tokens(0, goal, 0), label="you"),
                heap(tokens(0, goal, 1), label="Uncle Varrick"),
            ),
            ["DOC-21"],
        ),
    ]


def steps(party: Party) -> list[Step]:
    """List what a table of this size does, with this box."""
    goal = start(party.players).goal
    if party.players == 1:
        return _alone(goal)
    race = f"Nobody starts with any tokens or dice. The first to {goal} tokens wins."
    return [
        _pool(),
        _supply(goal, race, "DOC-11"),
        _boxed("Only optional rules use them, and a first game has none.", "DOC-14", "DOC-16"),
        _dagger_rule(passing=bool(party.options.get("dagger_passing"))),
        Step(
            "Who starts",
            f"Draw lots among the {plural(party.players, 'player')}. The winner rolls first, and "
            "turns go clockwise.",
            round_table(party.players, {0: "starts"}),
            ["DOC-2"],
            draws_lots=True,
        ),
    ]
