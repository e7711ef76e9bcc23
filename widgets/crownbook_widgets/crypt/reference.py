"""The rules page's sheets, and a checker for what a set of cards pays."""

from collections.abc import Iterator

from crownbook_engine.core.words import plural
from crownbook_engine.crypt.model.cards import IDOL, KINDS, SETUPS, TAPESTRY, VALUES
from crownbook_engine.crypt.model.pieces import ACTION_SIDES
from crownbook_engine.crypt.model.refusals import collector_rule
from crownbook_engine.crypt.model.scoring import bonus
from crownbook_engine.crypt.words.names import ITALIAN, NAMES, RANKS
from crownbook_engine.crypt.words.rules import RULES

from ..kit.actions import pick
from ..kit.markup import Content, Html, button, grid, tag
from ..kit.surface import Surface
from ..teach.reference import Answer, Sheet, one_sheet
from .companion import value_keys
from .pieces import OFFERS, STYLE
from .portraits import treasure

_BEATEN = {
    (IDOL, "B"): "a rival had two in an earlier round",
    (TAPESTRY, "A"): "a rival’s add up to more",
    (TAPESTRY, "B"): "a rival has three too",
}
_IN_SHORT = (
    ("Reveal", "the row. A face-down card shows its type."),
    (
        "Claim or Recover,",
        "once each from the Leader. Turn dice to any face; those on one card must match. A higher "
        "total pushes a rival out. Recover readies all your exhausted dice.",
    ),
    (
        "Lights Out:",
        "the last turn claims one card only. With two players it is the Leader’s second.",
    ),
    ("No die on a card?", "Recover for free."),
    ("Roll", "each placed die. Below its effort, it is exhausted. You take the card either way."),
    ("Pass both torches.", "When the deck is gone, add cards, bonuses and 1 for each die left."),
    (
        "Solo:",
        "sort the row from high to low, with the face-down card as 2½. The Ghost rolls, groups "
        "matching dice, and puts each group, highest first, on the first card that it can take. "
        + ", ".join(f"{least} is {name}" for name, least in RANKS.items() if least)
        + ".",
    ),
)


def _setups() -> Html:
    rows = (
        (
            "1 or 2" if players == 2 else str(players),
            ", ".join(map(str, setup.values)),
            str(len(setup.deck)),
            f"{setup.up} + {setup.down}",
            str(setup.rounds),
        )
        for players, setup in SETUPS.items()
        if players > 1
    )
    return grid(("Players", "Each type", "Cards", "Up + down", "Rounds"), rows)


def _collectors() -> Html:
    rows = (
        (
            (treasure(kind), f" {NAMES[kind]} ", tag("i", ITALIAN[kind], lang="it")),
            *OFFERS[kind].values(),
        )
        for kind in KINDS
    )
    return tag("div.cry-reference", grid(("Treasure", "Side A", "Side B"), rows))


def setups() -> Sheet:
    """Show the deck and the deal for each number of players."""
    return Sheet(_setups())


def collectors() -> Sheet:
    """Show each treasure, with both of its names and both sides of its collector."""
    return Sheet(_collectors())


def answers() -> Iterator[Answer]:
    """List what a question can find beside the rules: set-up, and the treasures."""
    asked = (
        "How many cards are in the deck? How many cards are dealt face up and face down? How many "
        "rounds are there? Which cards do we remove? Quanti round? Quante carte si scoprono?"
    )
    rules = ["CRY-1", "CRY-3"]
    yield Answer("Set-up", "The deck and the deal", _setups(), rules, "set-up", asked=asked)
    for kind in KINDS:
        sides = {side: collector_rule(kind, side) for side in "AB"}
        text = (
            tag("p", tag("i", ITALIAN[kind], lang="it")),
            [tag("p", tag("b", f"Side {side}. "), RULES[sides[side]].text) for side in sides],
        )
        asked = f"What is {NAMES[kind]} for? What does the {NAMES[kind]} collector do?"
        rules = list(sides.values())
        yield Answer("Card", NAMES[kind], text, rules, "the-collectors", ITALIAN[kind], asked)


def summary() -> Sheet:
    """Sum the game up."""
    return one_sheet("Crypt", _IN_SHORT, _setups(), _collectors())


class Checker(Surface):
    """Says what some cards of one type score under each side of their collector."""

    def __init__(self) -> None:
        super().__init__(STYLE)
        self.kind, self.held = 2, [1, 3]
        self.show()

    def act(self, verb: str, detail: str) -> None:
        if verb == "kind" and (kind := pick(detail, KINDS)) is not None:
            self.kind = kind
        elif verb == "own" and (value := pick(detail[-1:], VALUES)):
            others = [other for other in self.held if other != value]
            self.held = [*self.held, value] if self.held.count(value) < 2 else others
        self.announcement = " ".join(map(self._verdict, "AB"))

    def _verdict(self, side: str) -> str:
        kind, printed = self.kind, sum(self.held)
        best, worst = (bonus(kind, side, self.held, rival) for rival in (0, 99))
        words = f"{NAMES[kind]} {side}: {plural(printed + best, 'coin')}"
        if best != worst:
            words += f", or {printed + worst} if {_BEATEN[kind, side]}"
        action = f" {OFFERS[kind][side]}" if side == ACTION_SIDES.get(kind) else ""
        return f"{words}.{action}"

    def draw(self) -> Content:
        kinds = (
            button(f"kind:{k}", treasure(k), " ", NAMES[k], look="cb-chip", pressed=k == self.kind)
            for k in KINDS
        )
        verdicts = (
            tag("p", tag("b", self._verdict(side)), " ", tag("a", rule, href=f"#{rule.lower()}"))
            for side in "AB"
            for rule in [collector_rule(self.kind, side)]
        )
        return tag(
            "section.cb-panel",
            tag("div.cb-row", kinds, role="group", aria_label="Type"),
            tag("div.cb-row", tag("span.cb-label", "Cards held"), value_keys(self.kind, self.held)),
            verdicts,
        )
