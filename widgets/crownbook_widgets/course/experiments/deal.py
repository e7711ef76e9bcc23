"""Drawing: Crypt's deck laid out, to draw from with and without putting each card back."""

from collections.abc import Sequence
from fractions import Fraction
from typing import ClassVar

from crownbook_engine.core.words import plural
from crownbook_engine.crypt.model.cards import IDOL, SETUPS, Card
from crownbook_engine.crypt.words.names import card_name

from ...crypt import pieces
from ...crypt.portraits import treasure
from ...kit.markup import Content, Html, button, grid, spoken, states, tag
from ..look import key, piles, share
from .experiment import Experiment, Hunch, Setting
from .laws import binomial, hypergeometric

DECK = tuple(Card(*face) for face in SETUPS[2].deck)
_IDOLS = sum(card.kind == IDOL for card in DECK)
_WAYS = {"out": "Kept out", "back": "Put back"}
_LAST_PILE = 6


def _draw_card(card: Card | None, *, moves: bool = False) -> Html:
    if card is None:
        return tag("span.crs-treasure.is-gap")
    return tag(
        pieces.card_look(card, "span.crs-treasure") + states(wanted=card.kind == IDOL),
        tag("b", str(card.value)),
        treasure(card.kind),
        aria_hidden=True,
        data_key=card_name(card) if moves else None,
        data_piece=card_name(card) if moves else None,
    )


class Deal(Experiment):
    """Each way of drawing has its own piles, so that the two can be compared."""

    SETTINGS: ClassVar = {
        "way": Setting("Each card drawn is", _WAYS, "out"),
        "size": Setting("Cards", {size: size for size in ("3", "6", "12")}, "12"),
    }
    RUNS: ClassVar = {1: "Deal", 10: "Deal 10", 500: "Deal 500"}

    def __init__(self, hunch: Hunch) -> None:
        super().__init__(hunch, pieces.STYLE)

    def clear(self) -> None:
        self._size = int(self.chosen["size"])
        self.hand: list[Card] = []
        self.landed = {way: [0] * (min(self._size, _LAST_PILE) + 1) for way in _WAYS}

    def adjust(self, name: str) -> None:
        if name == "way":
            self.hand = []
        else:
            self.clear()

    def _left(self) -> Sequence[Card]:
        gone = set(self.hand) if self.chosen["way"] == "out" else ()
        return [card for card in DECK if card not in gone]

    def _pile(self) -> int:
        return min(sum(card.kind == IDOL for card in self.hand), _LAST_PILE)

    def _take(self, most: int) -> None:
        if len(self.hand) == self._size:
            self.hand = []
        draw = self.rng.sample if self.chosen["way"] == "out" else self.rng.choices
        self.hand += draw(self._left(), k=min(most, self._size - len(self.hand)))
        if len(self.hand) == self._size:
            self.landed[self.chosen["way"]][self._pile()] += 1

    def trial(self) -> None:
        self._take(self._size)

    def handle(self, verb: str, detail: str) -> None:
        if verb == "draw":
            self._take(1)

    def stage(self) -> Content:
        left, moves = self._left(), self.chosen["way"] == "out"
        spread = (_draw_card(card if card in left else None, moves=moves) for card in DECK)
        hand = [*self.hand, *[None] * (self._size - len(self.hand))]
        drawn = ", ".join(card_name(card) for card in self.hand) or "nothing"
        return (
            tag("p", "The Idols are gold. Tap the deck to draw one card, or deal a whole hand."),
            button(
                "draw",
                spread,
                spoken(f"Draw one of {len(left)} cards"),
                look="crs-spread",
                data_repeats=True,
            ),
            tag(
                "div.crs-drawn",
                (_draw_card(card, moves=moves) for card in hand),
                role="img",
                aria_label=f"Drawn: {drawn}",
            ),
        )

    def caption(self) -> str:
        found = plural(sum(card.kind == IDOL for card in self.hand), "Idol")
        if len(self.hand) == self._size:
            return f"{found} in these {self._size} cards. The next draw starts with a full deck."
        left = self._left()
        idols = sum(card.kind == IDOL for card in left)
        last = f"{card_name(self.hand[-1])}. " if self.hand else ""
        chance = f"{idols}/{len(left)}, or {share(idols, len(left))}"
        return f"{last}The chance that the next card is an Idol is {chance}."

    def _exact(self, way: str) -> list[Fraction] | None:
        if not self.revealed:
            return None
        if way == "out":
            chances = hypergeometric(len(DECK), _IDOLS, self._size)
        else:
            chances = binomial(self._size, Fraction(_IDOLS, len(DECK)))
        last = len(self.landed[way]) - 1
        return [*chances[:last], sum(chances[last:], Fraction(0))]

    @property
    def _more(self) -> str:
        return "+" * (self._size > _LAST_PILE)

    def picture(self) -> Content:
        def chart(way: str) -> Content:
            is_fresh = way == self.chosen["way"] and len(self.hand) == self._size
            title = f"{_WAYS[way]}: Idols in {self._size} cards"
            label = f"{title}. The numbers follow as a table."
            latest = self._pile() if is_fresh else None
            heaps = piles(self.landed[way], self._exact(way), latest, label, self._more)
            return tag("p.cb-label", title), heaps

        return map(chart, _WAYS), key(("rule", "exact chance")) if self.revealed else None

    def summary(self) -> str:
        found = [
            f"{_WAYS[way]}, {counts[0]:,} of {plural(sum(counts), 'deal')} had no Idol: "
            f"{share(counts[0], sum(counts))}."
            for way, counts in self.landed.items()
            if any(counts)
        ]
        return " ".join(found) or "No deal is finished yet."

    def numbers(self) -> Html:
        columns = []
        for way, counts in self.landed.items():
            exact = self._exact(way)
            columns.append([share(times, sum(counts)) for times in counts])
            columns.append(list(map(share, exact)) if exact else ["?"] * len(counts))
        names = list(map(str, range(len(columns[0]))))
        names[-1] += self._more
        head = ("Idols", _WAYS["out"], "Exact", _WAYS["back"], "Exact")
        return grid(head, zip(names, *columns, strict=True))
