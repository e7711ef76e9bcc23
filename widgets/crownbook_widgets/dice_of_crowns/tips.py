"""What the guide says in a first game, which is for two and has no options."""

from collections.abc import Callable

from crownbook_engine.dice_of_crowns.model.moves import rerolls
from crownbook_engine.dice_of_crowns.model.pieces import NO_DICE, Faces, claim_of
from crownbook_engine.dice_of_crowns.model.state import CrownsState
from crownbook_engine.dice_of_crowns.words.names import dice_words

from ..play.tips import Moment, Tip

Tell = Callable[[Moment], object]


def _state(moment: Moment) -> CrownsState:
    state: CrownsState = moment.view.state
    return state


def _at(stage: str, matters: Callable[[Faces], object], words: str) -> Tell:
    """Speak when the reader is to move at a stage, and the hand on the table ``matters``."""

    def tell(moment: Moment) -> object:
        state = _state(moment)
        is_due = moment.is_my_turn and state.stage == stage and matters(state.hand)
        return is_due and words.format(hand=dice_words(state.hand))

    return tell


def _after(kind: str, words: str, *, mine: bool | None = None) -> Tell:
    """Speak after an event: the reader's, a rival's, or with ``None`` anyone's."""

    def tell(moment: Moment) -> object:
        for event in moment.events:
            seat = event.seat
            if event.kind == kind and seat is not None and mine in {None, seat == moment.view.seat}:
                return words.format(who=moment.names[seat])
        return None

    return tell


def _holding(moment: Moment) -> tuple[str, Faces]:
    """Find a rival who holds dice while the reader chooses."""
    state = _state(moment)
    rivals = state.rivals if moment.is_my_turn and state.stage == "choosing" else []
    held = ((moment.names[seat], state.seats[seat].held) for seat in rivals)
    return next((each for each in held if each[1].size), ("", NO_DICE))


def _held_crown(moment: Moment) -> object:
    who, held = _holding(moment)
    return held.crowns and (
        f"{who} holds {dice_words(Faces(held.crowns))} from your scrolls. A held die is out of "
        "your reach, and starts its holder’s next turn."
    )


def _held_dagger(moment: Moment) -> object:
    who, held = _holding(moment)
    return (held.daggers and not _state(moment).options.dagger_passing) and (
        f"{who} holds {dice_words(Faces(0, held.daggers))} from your scrolls. By the Italian "
        "rulebook, a dagger stays with the rival who rolled it."
    )


def _place(moment: Moment) -> object:
    state = _state(moment)
    return (moment.is_my_turn and state.stage == "placing") and (
        "You rolled a dagger on a rival’s scroll, so you choose who gets it. Tap "
        f"{moment.names[state.seat]}, and it locks in their hand at once."
    )


def _last_token(moment: Moment) -> object:
    state = _state(moment)
    near = [seat for seat, tokens in enumerate(state.tokens) if tokens == state.goal - 1]
    return (near and state.stage == "opening") and (
        f"{moment.names.does(near[0], 'needs')} one more token. The game ends the moment that "
        "anyone has three: nobody gets a last turn."
    )


TIPS = (
    Tip(
        "goal",
        ("DOC-11", "DOC-4"),
        _at(
            "opening",
            lambda _: True,
            "Three claim tokens win. Three crowns or five skulls earn one. Start by rolling the "
            "pool: all the dice that nobody holds.",
        ),
    ),
    Tip(
        "your scrolls",
        ("DOC-5",),
        _after(
            "pass",
            "Each scroll that you roll goes to a rival, who rolls it once. Only a skull or a "
            "scroll comes straight back to you.",
            mine=False,
        ),
    ),
    Tip(
        "their scrolls",
        ("DOC-5",),
        _after(
            "pass",
            "Your rival’s scrolls come to you in the same way, and the table rolls them for "
            "you. You hold any crown until your turn.",
            mine=True,
        ),
    ),
    Tip("place", ("DOC-20",), _place),
    Tip(
        "given",
        ("DOC-20",),
        _after(
            "get_dagger",
            "Your rival rolled a dagger on your scroll, and gave it to you. In the published "
            "game, every scroll is that risk.",
            mine=True,
        ),
    ),
    Tip(
        "messenger",
        ("DOC-10",),
        _after(
            "messenger",
            "{who} rolled seven scrolls: the Messenger. Where daggers are passed, he bars "
            "giving that player any on this turn.",
        ),
    ),
    Tip(
        "betrayal",
        ("DOC-6",),
        _after(
            "betrayal",
            "{who} ended up with three daggers or more. That is betrayal: the turn ends, and "
            "the hand pays nothing.",
        ),
    ),
    Tip(
        "seven daggers",
        ("DOC-6",),
        _after("lose_token", "{who} had all seven daggers, which also costs a claim token."),
    ),
    Tip(
        "lock",
        ("DOC-7",),
        _at(
            "choosing",
            lambda hand: hand.crowns or hand.daggers,
            "The trays are your hand. Crowns and daggers lock there: you cannot reroll them "
            "on this turn.",
        ),
    ),
    Tip(
        "pays",
        ("DOC-8",),
        _at(
            "choosing",
            claim_of,
            "This hand pays, but only if you stop on it. Up to six crowns, or six skulls, "
            "still earn just one token.",
        ),
    ),
    Tip(
        "reroll",
        ("DOC-7",),
        _at(
            "choosing",
            lambda hand: rerolls(hand) and not claim_of(hand),
            "This hand pays nothing yet. You may stop, or reroll skulls and scrolls as often "
            "as you dare. Three daggers would end your turn.",
        ),
    ),
    Tip(
        "groups",
        ("DOC-7",),
        _at(
            "choosing",
            lambda hand: hand.skulls and hand.scrolls and not claim_of(hand),
            "Reroll all your skulls, all your scrolls, or both, but never part of a kind. For "
            "one kind alone, tap its tray first.",
        ),
    ),
    Tip(
        "skulls",
        ("DOC-8",),
        _at(
            "choosing",
            lambda hand: 3 <= hand.skulls < 5 <= hand.skulls + hand.scrolls and hand.crowns < 3,
            "Five skulls earn a token too. Skulls never lock: to keep yours, reroll only the "
            "scrolls.",
        ),
    ),
    Tip(
        "two daggers",
        ("DOC-6",),
        _at(
            "choosing",
            lambda hand: hand.daggers == 2 and rerolls(hand),
            "You have two daggers. A third would betray you, however many crowns you had.",
        ),
    ),
    Tip(
        "stuck",
        ("DOC-7",),
        _at(
            "choosing",
            lambda hand: not rerolls(hand),
            "You have no skull or scroll to reroll, so you must stop.",
        ),
    ),
    Tip(
        "sevens",
        ("DOC-8",),
        _at(
            "choosing",
            lambda hand: max(hand.crowns, hand.skulls) >= 5 and not hand.daggers,
            "Stopping on seven crowns pays two tokens. Seven skulls pay one and, by a house "
            "ruling, also steal one from a rival.",
        ),
    ),
    Tip("held crown", ("DOC-5",), _held_crown),
    Tip("held dagger", ("DOC-5",), _held_dagger),
    Tip(
        "clean up",
        ("DOC-9",),
        _after(
            "stop",
            "When a turn ends, the whole hand goes back to the pool. Tokens are kept, and "
            "dice that other players hold stay put.",
        ),
    ),
    Tip(
        "held",
        ("DOC-4",),
        _at(
            "opening",
            lambda hand: hand.size,
            "You held {hand}. Held dice start your turn locked in your hand, and count. You "
            "must still roll the pool.",
        ),
    ),
    Tip("last token", ("DOC-11",), _last_token),
)
