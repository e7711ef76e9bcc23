"""The rules page's sheets, and a checker for what a result can buy."""

from collections.abc import Iterator
from itertools import starmap

from crownbook_engine.to_court_the_king.model.costs import strength
from crownbook_engine.to_court_the_king.model.pieces import CARDS, FOR_SALE, PLAYERS, Card, copies
from crownbook_engine.to_court_the_king.words.names import ABILITIES, ITALIAN, NAMES, PRICES, TIERS

from ..kit.markup import Content, Html, button, grid, tag
from ..kit.surface import Surface
from ..teach.reference import Answer, Sheet, one_sheet
from .companion import keypad
from .entry import Entry
from .pieces import STYLE, card_texts, face, look

_IN_SHORT = (
    ("Roll", "three dice, plus those from your start cards."),
    ("Keep", "at least one die before each further roll. Kept dice never change."),
    ("Use", "each add or change card once a turn, on active dice."),
    ("Take", "one card that your dice pay for and you do not own, or flip your Fool."),
    ("Each round", "the marker moves anticlockwise: the last player goes again."),
    ("Seven of a kind", "takes the King and Queen and sets the mark. Finish the round."),
    ("Final round:", "beat the mark (more dice, then higher face) to take the King. The Queen’s "
     "owner goes last and wins ties. Whoever ends with the King wins."),
)  # fmt: skip
_OWN_RULES = {
    "fool": ["TCK-14"],
    "charlatan": ["TCK-14"],
    "queen": ["TCK-22", "TCK-17"],
    "king": ["TCK-17", "TCK-23"],
}


def _set_up() -> Html:
    tiers = {CARDS[card].tier: card for card in FOR_SALE}
    rows = (
        (
            str(n),
            *(str(copies(card, n)) for card in tiers.values()),
            str(sum(copies(c, n) for c in (*FOR_SALE, "queen"))),
        )
        for n in PLAYERS
    )
    return grid(("Players", "Fool", *TIERS[1:], "In all"), rows)


def set_up() -> Sheet:
    """Tabulate the display by number of players."""
    return Sheet(_set_up())


def _anchor(key: str) -> str:
    return f"card-{key.replace('_', '-')}"


def _terms(key: str, card: Card) -> Content:
    kind = "Start" if card.bonus else "Add" if card.adds else "Change" if card.changes else "Prize"
    return (
        tag("p", tag("span.cb-label", "Cost"), " ", PRICES[key]),
        tag("p", tag("span.cb-label", kind), " ", ABILITIES[key]),
    )


def _entry(key: str, card: Card) -> Content:
    text = tag("p", tag("b", NAMES[key]), " ", tag("i", ITALIAN[key], lang="it")), _terms(key, card)
    picture = tag(f"div.{look(key)}", face(key), aria_hidden=True)
    return tag("div.tck-entry", picture, tag("div", text), id=_anchor(key))


def all_cards() -> Sheet:
    """Show every card, with both of its names and its text."""
    return Sheet(tag("div.tck-entries", starmap(_entry, CARDS.items())))


def answers() -> Iterator[Answer]:
    """List what a question can find beside the rules: the cards, and the table of copies."""
    asked = "How many copies of each card? How many cards do we lay out? Quante copie?"
    yield Answer("Set-up", "Copies of each card", _set_up(), ["TCK-2"], "set-up", asked=asked)
    for key, card in CARDS.items():
        name, italian = NAMES[key], ITALIAN[key]
        use = ["TCK-7"] if card.bonus else ["TCK-11", "TCK-9"] if card.adds else ["TCK-9"]
        rules = [*_OWN_RULES.get(key, ()), *(use if key != "king" else ())]
        asked = f"What does the {name} do? What does the {name} cost? Che potere ha {italian}?"
        text = tag("p", tag("i", italian, lang="it")), _terms(key, card)
        yield Answer("Card", name, text, rules, _anchor(key), italian, asked)


def summary() -> Sheet:
    """Sum the game up."""
    return one_sheet("To Court the King", _IN_SHORT, card_texts())


class Checker(Surface):
    """Says which costs a result meets."""

    def __init__(self) -> None:
        super().__init__(STYLE)
        self.entry = Entry(kept=(4, 4, 4, 4))
        self.show()

    def act(self, verb: str, detail: str) -> None:
        self.entry = self.entry.edit(verb, detail)
        self.announcement = self._verdict()

    def _met(self) -> list[str]:
        return [card for card in FOR_SALE if CARDS[card].cost.met_by(self.entry.kept)]

    def _verdict(self) -> str:
        result = self.entry.kept
        if len(result) < 3:
            return "A result has at least three dice."
        names = ", ".join(NAMES[card] for card in self._met())
        return f"Total {sum(result)}, strength {strength(result)}. It pays for: {names}."

    def draw(self) -> Content:
        met = self._met() if len(self.entry.kept) >= 3 else []
        return tag(
            "div.cb-felt",
            keypad("kept", "The result (tap a die to remove it)", self.entry.kept),
            tag("div.cb-row.cb-actions", button("next-turn", "Clear"), tag("p", self._verdict())),
            tag(
                "div.tck-cards",
                (tag(f"div.{look(card)}", face(card)) for card in met),
                aria_hidden=True,
            ),
        )
