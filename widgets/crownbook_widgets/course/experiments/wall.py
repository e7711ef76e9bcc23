"""Counting: every way that three dice can fall, as a wall that fills in as they are rolled."""

from collections import Counter
from itertools import permutations, product
from typing import ClassVar

from crownbook_engine.core.dice import FACES, Dice
from crownbook_engine.core.words import plural
from crownbook_engine.to_court_the_king.model.pieces import CARDS
from crownbook_engine.to_court_the_king.words.names import NAMES, PRICES

from ...kit.art import die_face, symbols
from ...kit.markup import Content, Html, button, grid, spoken, tag
from ...to_court_the_king import pieces as cards
from ..look import die, key, shape, share
from .experiment import Experiment, Hunch, Setting

_CARDS = ("farmer", "serving_maid", "laborer", "guard")
_PLACES = ("First", "Second", "Third")
_ROLLS = tuple(product(FACES, repeat=len(_PLACES)))
_CELL = 15


class Wall(Experiment):
    """Each square is one outcome. The reader finds them by turning dice, or by rolling."""

    SETTINGS: ClassVar = {"card": Setting("", {c: NAMES[c] for c in _CARDS}, "farmer")}
    RUNS: ClassVar = {1: "Roll", 10: "Roll 10", 500: "Roll 500"}

    def __init__(self, hunch: Hunch) -> None:
        super().__init__(hunch, cards.STYLE)

    def clear(self) -> None:
        self.dice: Dice = (5, 2, 5)
        self.rolls: Counter[Dice] = Counter()
        self._found: set[Dice] = {self.dice}
        self.adjust("card")

    def adjust(self, name: str) -> None:
        """The rolls so far are judged again for the new card."""
        cost = CARDS[self.chosen["card"]].cost
        self._buying = set(filter(cost.met_by, _ROLLS))

    def trial(self) -> None:
        self.dice = tuple(self.rng.choices(FACES, k=len(_PLACES)))
        self.rolls[self.dice] += 1
        self._found.add(self.dice)

    def handle(self, verb: str, detail: str) -> None:
        if verb == "turn" and detail in _PLACES:
            faces = zip(_PLACES, self.dice, strict=True)
            self.dice = tuple(face % 6 + 1 if at == detail else face for at, face in faces)
            self._found.add(self.dice)

    def caption(self) -> str:
        buys = "buys" if self.dice in self._buying else "does not buy"
        orders = plural(len(set(permutations(self.dice))), "order")
        roll = "-".join(map(str, self.dice))
        return f"{roll} {buys} the {NAMES[self.chosen['card']]}. These faces can fall in {orders}."

    def stage(self) -> Content:
        shelf = (
            button(
                f"card:{card}",
                cards.face(card),
                spoken(f". It costs {PRICES[card]}."),
                look=cards.look(card),
                pressed=card == self.chosen["card"],
            )
            for card in _CARDS
        )
        dice = (
            button(
                f"turn:{place}",
                die(die_face(face), self.rolls.total()),
                place,
                spoken(f" die, showing {face}. Turn it."),
                look="crs-piece",
                data_repeats=True,
            )
            for place, face in zip(_PLACES, self.dice, strict=True)
        )
        return (
            tag("p", "Choose a card. Then tap a die to turn it, or roll all three."),
            tag("div.crs-shelf", shelf),
            tag("div.cb-dice", dice),
        )

    def _block(self, first: int) -> Html:
        kin = set(permutations(self.dice))
        marks = {"blank": "", "miss": "", "hit": "", "kin": "", "now": ""}
        for second, third in product(FACES, repeat=2):
            roll, x, y = (first, second, third), third * _CELL, second * _CELL
            square = f"M{x + 1} {y + 1}h13v13h-13z"
            known = self.revealed or roll in self._found
            marks["hit" if known and roll in self._buying else "blank"] += square
            if known and roll not in self._buying:
                marks["miss"] += f"M{x + 7.5} {y + 7.5}h0"
            if roll in kin:
                marks["now" if roll == self.dice else "kin"] += f"M{x} {y}h15v15h-15z"
        edges = (
            shape("text", str(face), x=x + 7.5, y=y + 11.5)
            for face in FACES
            for x, y in ((face * _CELL, 0), (0, face * _CELL))
        )
        paths = (shape(f"path.is-{mark}", d=path) for mark, path in marks.items())
        return tag(
            "div.crs-block",
            tag("span", "First ", symbols([first])),
            tag("svg.crs-drawing", edges, paths, viewBox="0 0 107 107"),
        )

    def picture(self) -> Content:
        label = "Every outcome of three dice. Its numbers follow as a table."
        return (
            tag("div.crs-wall", map(self._block, FACES), role="img", aria_label=label),
            key(("hit", "buys it"), ("miss", "does not"), ("ring", "the same faces")),
            tag("p.cb-small", "The second die picks the row, and the third the column."),
        )

    def _known(self) -> set[Dice]:
        return set(_ROLLS) if self.revealed else self._found

    def summary(self) -> str:
        known = self._known()
        buying = len(known & self._buying)
        if len(known) == len(_ROLLS):
            words = f"{buying} of all {len(known)} outcomes buy the {NAMES[self.chosen['card']]}"
            words += f": {share(buying, len(known))}."
        else:
            words = f"Outcomes found: {len(known)} of {len(_ROLLS)}. Those that buy it: {buying}."
        if rolls := self.rolls.total():
            hits = sum(self.rolls[roll] for roll in self._buying)
            words += f" You bought it on {hits:,} of {plural(rolls, 'roll')}: {share(hits, rolls)}."
        return words

    def numbers(self) -> Html:
        found = Counter(roll[0] for roll in self._known())
        buying = Counter(roll[0] for roll in self._known() & self._buying)
        rows = ((str(first), str(found[first]), str(buying[first])) for first in FACES)
        return grid(("First die", "Outcomes found", "That buy it"), rows)
