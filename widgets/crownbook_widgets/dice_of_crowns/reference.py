"""The rules page's sheets, and a checker for what a hand pays."""

from collections.abc import Iterator

from crownbook_engine.core.words import Names, plural
from crownbook_engine.dice_of_crowns.arrange import position
from crownbook_engine.dice_of_crowns.model.moves import Rolled, Stop
from crownbook_engine.dice_of_crowns.model.pieces import DICE, NAMES, SIDES, Faces
from crownbook_engine.dice_of_crowns.words.events import tell

from ..kit.markup import Content, Html, button, grid, tag
from ..kit.surface import Surface
from ..teach.reference import Answer, Sheet, one_sheet
from .keypad import keyed, keypad
from .pieces import STYLE, face

_NAMES = Names(("", "A rival"), you=0)
_ITALIAN = ("corona", "pugnale", "teschio", "pergamena")
_DOES = (
    "Locks. Three earn a token; seven earn two.",
    "Locks. Three betray you; seven also cost a token.",
    "May be rerolled. Five earn a token; seven also steal one.",
    "A rival rolls it, holds a crown or dagger, and returns the rest.",
)
_FACE_RULES = (["DOC-8", "DOC-7"], ["DOC-6", "DOC-7"], ["DOC-8", "DOC-7"], ["DOC-5"])
_IN_SHORT = (
    ("Roll", "the pool. Dice that you hold are already in your hand, locked."),
    ("Pass", "each scroll that you rolled to a rival, who rolls it once."),
    ("Three daggers", "now end your turn with nothing."),
    ("Stop", "and score, or reroll all your skulls, all your scrolls or both, and pass again."),
    ("Three tokens", "win."),
    ("Dagger passing", "(the published rule): a rival gives the dagger they rolled to anyone."),
    (
        "Solo:",
        "give Varrick any fresh daggers; he rolls your scrolls. His third crown scores "
        "for him. Each of his skulls returns a dagger, and if that is your third he "
        "steals. Three daggers on either side end the turn. You cannot stop, and score "
        "at once.",
    ),
)


def _faces() -> Html:
    rows = (
        (
            (
                tag("span.doc-small", tag("span.cb-die", face(name))),
                f" {name.capitalize()} ",
                tag("i", italian, lang="it"),
            ),
            f"{sides} of 6",
            does,
        )
        for name, italian, sides, does in zip(NAMES, _ITALIAN, SIDES, _DOES, strict=True)
    )
    return tag("div.doc-faces", grid(("Face", "Sides", "What it does"), rows))


def faces() -> Sheet:
    """Show each face, with both of its names."""
    return Sheet(_faces())


def answers() -> Iterator[Answer]:
    """List what a question can find beside the rules: the faces."""
    faces = zip(NAMES, _ITALIAN, SIDES, _DOES, _FACE_RULES, strict=True)
    for name, italian, sides, does, rules in faces:
        text = tag("p", tag("i", italian, lang="it"), f", on {sides} of the 6 sides. {does}")
        yield Answer("Face", name.capitalize(), text, rules, "the-dice-and-set-up", italian)


def summary() -> Sheet:
    """Sum the game up."""
    return one_sheet("Dice of Crowns", _IN_SHORT, _faces())


class Checker(Surface):
    """Says how a turn ends on a hand, by playing it through the rules."""

    def __init__(self) -> None:
        super().__init__(STYLE)
        self.hand = Faces(3, 3, 1)
        self.show()

    def act(self, verb: str, detail: str) -> None:
        self.hand = Faces() if verb == "clear" else keyed(self.hand, verb, detail)
        self.announcement = self._verdict()

    def _verdict(self) -> str:
        hand = self.hand
        if not hand.size:
            return "Tap in a hand."
        held = [Faces(), Faces(DICE - hand.size)]
        if hand.daggers >= 3:
            start = position(
                hand=hand._replace(daggers=0),
                cup=hand.daggers,
                held=held,
                tokens=[1, 1],
                long_game=True,
            )
            told = start.events(Rolled(Faces(daggers=hand.daggers)))
        else:
            told = position(hand=hand, held=held, tokens=[1, 1], long_game=True).events(Stop())
        steps = ((tell(event, _NAMES), event.facts["rule"]) for event in told)
        return " ".join(f"{line} ({rule})" for line, rule in steps if rule in {"DOC-6", "DOC-8"})

    def draw(self) -> Content:
        return tag(
            "div.cb-felt",
            keypad(f"The hand: {plural(self.hand.size, 'die')}", self.hand),
            tag("div.cb-row.cb-actions", button("clear", "Clear"), tag("b", self._verdict())),
        )
