"""Trees: one decision in To Court the King, to play through and to fold back by hand."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import ClassVar

from crownbook_engine.core.dice import FACES, Dice, outcomes, roll, show
from crownbook_engine.core.words import plural
from crownbook_engine.to_court_the_king.model.pieces import CARDS

from ...kit.art import die_face, symbols
from ...kit.markup import Content, Html, button, grid, spoken, states, tag
from ...to_court_the_king import pieces as cards
from ..look import die, key, share
from .experiment import Experiment, Hunch, Setting

_CARD = "laborer"
_COST = CARDS[_CARD].cost
_ROLLS = ("652", "662", "644", "552")
_PAIRS = len(FACES) ** 2


@dataclass(frozen=True)
class Node:
    """A point in the tree, reached in ``ways`` of the 36 rolls of two dice if it follows one.

    It has ``children``, or the ``leaves`` of a last die, or neither if its worth is plain.
    """

    name: str
    words: str
    worth: Fraction
    ways: int = 0
    children: tuple["Node", ...] = ()
    leaves: tuple[bool, ...] = ()

    def walk(self) -> Iterator["Node"]:
        """Yield this node and all below it."""
        yield self
        for child in self.children:
            yield from child.walk()


def _last_die(name: str, words: str, kept: Dice, ways: int = 0) -> Node:
    leaves = tuple(_COST.met_by((*kept, face)) for face in FACES)
    return Node(name, words, Fraction(sum(leaves), len(leaves)), ways, leaves=leaves)


def _branch(kept: int, pair: Dice) -> str:
    """Name where a roll of two dice leads: done, lost, or on with the higher of them."""
    if _COST.met_by((kept, *pair)):
        return "done"
    return f"high{max(pair)}" if _COST.met_by((kept, max(pair), max(FACES))) else "lost"


def _two_dice(kept: int) -> Node:
    ways: defaultdict[str, int] = defaultdict(int)
    for pair, chance in outcomes(2):
        ways[_branch(kept, pair)] += int(chance * _PAIRS)
    children = (
        Node("done", "Enough already", Fraction(1), ways["done"]),
        *(
            _last_die(f"high{n}", f"Short: keep the {n}", (kept, n), ways[f"high{n}"])
            for n in reversed(FACES)
            if ways[f"high{n}"]
        ),
        Node("lost", "Out of reach", Fraction(0), ways["lost"]),
    )
    worth = sum((child.ways * child.worth for child in children), Fraction(0)) / _PAIRS
    return Node("keep1", f"Keep the {kept}, roll two", worth, children=children)


def grow(dice: Dice) -> Node:
    """Build the tree for a first roll, highest die first. A total never wants a lower die kept."""
    children = (
        Node("keep3", "Keep all three", Fraction(_COST.met_by(dice))),
        _last_die("keep2", f"Keep {dice[0]}-{dice[1]}, roll one", dice[:2]),
        _two_dice(dice[0]),
    )
    best = max(child.worth for child in children)
    return Node("root", f"You rolled {show(dice[::-1])}", best, children=children)


class Branches(Experiment):
    """Played turns run down the tree and are tallied. Worths are found from the leaves up."""

    SETTINGS: ClassVar = {
        "first": Setting("First roll", {dice: "-".join(dice) for dice in _ROLLS}, _ROLLS[0])
    }
    RUNS: ClassVar = {1: "Play on", 10: "Play 10", 500: "Play 500"}

    def __init__(self, hunch: Hunch) -> None:
        super().__init__(hunch, cards.STYLE)

    def clear(self) -> None:
        self._dice = tuple(map(int, self.chosen["first"]))
        self.tree = grow(self._dice)
        self._nodes = {node.name: node for node in self.tree.walk()}
        self._worked = {n.name for n in self.tree.walk() if not (n.children or n.leaves)}
        self.visits: Counter[str] = Counter()
        self.wins: Counter[str] = Counter()
        self._keep = 2
        self._asked = ""
        self._forget_turn()

    def _forget_turn(self) -> None:
        self._route: list[str] = []
        self._rolls: list[Dice] = []
        self._result: Dice = ()

    def trial(self) -> None:
        kept, self._route, self._rolls = self._dice[: self._keep], [f"keep{self._keep}"], []
        while len(kept) < len(self._dice):
            dice = roll(len(self._dice) - len(kept), self.rng)[::-1]
            self._rolls.append(dice)
            if len(dice) == 2:
                self._route.append(_branch(kept[0], dice))
            kept += dice if self._route[-1] in {"done", "lost"} else dice[:1]
        self._result = kept
        self.visits.update(self._route)
        self.wins.update(self._route * _COST.met_by(kept))

    def handle(self, verb: str, detail: str) -> None:
        if verb == "hold" and detail in {"1", "2", "3"}:
            self.halt()
            place = int(detail)
            self._keep, self._asked = max(1, place - (place <= self._keep)), ""
            self._forget_turn()
        elif verb == "work" and detail in self._nodes:
            self._asked = detail
            if all(map(self._is_known, self._nodes[detail].children)):
                self._worked.add(detail)

    def _is_known(self, node: Node) -> bool:
        return self.revealed or node.name in self._worked

    def stage(self) -> Content:
        dice = (
            button(
                f"hold:{place}",
                die(die_face(face), kept=place <= self._keep),
                "Keep" if place <= self._keep else "Reroll",
                spoken(f" the {face}"),
                look="crs-piece",
            )
            for place, face in enumerate(self._dice, start=1)
        )
        goal = tag(
            f"div.{cards.look(_CARD)}",
            cards.face(_CARD),
            role="img",
            aria_label=cards.describe(_CARD),
        )
        throw = self.visits.total()
        result = (
            tag("span", die(die_face(face), throw * (at >= self._keep), kept=at < self._keep))
            for at, face in enumerate(self._result)
        )
        gaps = [tag("span", die(None, gap=True))] * len(self._dice)
        return (
            tag("p", "Tap the dice to keep more or fewer, highest first. Then play on."),
            tag("div.crs-goal", goal, tag("div.cb-dice", dice)),
            tag("div.crs-handful", tag("b", "Result"), result if self._result else gaps),
        )

    def caption(self) -> str:
        if not self._result:
            return f"{self._nodes[f'keep{self._keep}'].words}."
        rolls = ", then ".join(show(dice[::-1]) for dice in self._rolls)
        end = "the Laborer is yours" if _COST.met_by(self._result) else "not enough"
        return f"{f'You roll {rolls}. ' if rolls else ''}A total of {sum(self._result)}: {end}."

    def _working(self, node: Node) -> str:
        """Show how a node's worth follows from its children's, or what must be found first."""
        if waiting := [child for child in node.children if not self._is_known(child)]:
            return f"Work from the leaves up. First find the worth of “{waiting[0].words}”."
        if node.leaves:
            return f"Chance: {sum(node.leaves)} of the 6 faces bring the total to 15 or more."
        if node is self.tree:
            best = max(node.children, key=lambda child: child.worth)
            return f"Your choice, so take the best: “{best.words}”."
        if not node.children:
            return "A leaf: the Laborer is " + ("won." if node.worth else "lost.")
        terms = " + ".join(f"{child.ways} × {child.worth}" for child in node.children)
        return f"Chance, so average: ({terms}) ÷ {_PAIRS} = {node.worth}."

    def _draw_node(self, node: Node, parent: Node | None = None) -> Html:
        known, visits = self._is_known(node), self.visits[node.name]
        kind = "choice" if parent is None else "chance" if node.children or node.leaves else "leaf"
        best = parent is self.tree and self._is_known(parent) and node.worth == parent.worth
        last = self._result[-1] if self._route[-1:] == [node.name] else None
        leaves = (
            tag(f"span{states(won=won, now=face == last)}", symbols([face]))
            for face, won in zip(FACES, node.leaves, strict=False)
        )
        worth = share(node.worth) if known else "?"
        tally = f"won {self.wins[node.name]:,} of {visits:,}" if visits else None
        row = tag(
            "div.crs-node",
            tag(
                "div",
                tag("p", tag("b", f"{node.ways}/{_PAIRS} ") if node.ways else None, node.words),
                tag("p.crs-leaves", leaves) if node.leaves else None,
                tag("p.cb-small", tally, tag("b", " Best") if best else None),
            ),
            button(
                f"work:{node.name}",
                spoken(f"{'The' if known else 'Work out the'} worth of “{node.words}”: "),
                worth,
                look=f"crs-worth.is-{kind}{states(known=known)}",
            ),
            style=f"--won:{100 * self.wins[node.name] / max(visits, 1):.0f}%",
        )
        below = tag("ul", (self._draw_node(child, node) for child in node.children))
        return tag(
            f"li{states(taken=node.name in self._route, best=best)}",
            row,
            tag("p.crs-slip", self._working(node)) if node.name == self._asked else None,
            below if node.children else None,
        )

    def picture(self) -> Content:
        return (
            tag("p", "Tap each ? to find what that point is worth."),
            tag("ul.crs-tree", self._draw_node(self.tree)),
            key(("square", "you choose"), ("round", "dice decide"), ("hit", "a face that wins")),
        )

    def act(self, verb: str, detail: str) -> None:
        super().act(verb, detail)
        if verb == "work" and detail in self._nodes:
            self.announcement = self._working(self._nodes[detail])

    def summary(self) -> str:
        tried = [
            f"“{node.words}” won {share(self.wins[node.name], visits)} of {plural(visits, 'turn')}."
            for node in self.tree.children
            if (visits := self.visits[node.name])
        ]
        return " ".join(tried) or "Play each choice many times. Can you tell which is better?"

    def numbers(self) -> Html:
        rows = (
            (
                node.words,
                f"{self.visits[node.name]:,}",
                share(self.wins[node.name], self.visits[node.name]),
                share(node.worth) if self._is_known(node) else "?",
            )
            for node in self.tree.walk()
            if node is not self.tree
        )
        return grid(("Branch", "Turns", "Won", "Exact"), rows)
