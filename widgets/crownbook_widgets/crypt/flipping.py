"""A choice of cards to flip that the reader is making, and the foot of the board meanwhile."""

from dataclasses import dataclass, replace
from typing import Self

from crownbook_engine.core.words import Names
from crownbook_engine.crypt.model.cards import Card
from crownbook_engine.crypt.model.flips import Places, of_kind, unflipped
from crownbook_engine.crypt.model.moves import SHOW_IDOLS
from crownbook_engine.crypt.model.pieces import Action
from crownbook_engine.crypt.model.position import Position
from crownbook_engine.crypt.model.refusals import wrong_number
from crownbook_engine.crypt.words.names import card_name

from ..kit.actions import pick
from ..kit.markup import Content, Html, button, tag
from ..play.marks import Marks
from .hand import hand, main_button
from .pieces import card_look
from .portraits import treasure


@dataclass(frozen=True)
class Flipping:
    """The places of the cards ``chosen`` to pay for an ``action``, the latest last."""

    action: Action
    chosen: Places

    @classmethod
    def begin(cls, table: Position, action: Action) -> Self:
        """Suggest the usual cards."""
        return cls(action, table.usual_flip(action))

    def touch(self, table: Position, detail: str) -> Self:
        """Choose a card, in the place of the earliest if need be; or put one of a pair back."""
        at = pick(detail, unflipped(table.seats[table.seat].cards, self.action.collector))
        if at is None or (at in self.chosen and self.action.price == 1):
            return self
        if at in self.chosen:
            return replace(self, chosen=tuple(other for other in self.chosen if other != at))
        return replace(self, chosen=(*self.chosen, at)[-self.action.price :])

    def move(self, table: Position) -> Action:
        """Give the move, or raise ``IllegalMove``."""
        if len(self.chosen) != self.action.price:
            raise wrong_number(self.action)
        return table.paying(self.action, self.chosen)

    def prompt(self, table: Position, names: Names) -> Content:
        """Ask for the cards, and say what the present choice gives away."""
        held = of_kind(table.seats[table.seat].cards, self.action.collector)
        secrets = sum(held[at].face_down for at in self.chosen)
        cost = ("This gives no secret away.", "This reveals a secret.", "This reveals two secrets.")
        told = cost[secrets] if len(self.chosen) == self.action.price else ""
        return tag("b", f"{self.action.words(names)}. "), f"Which? {told}"

    def draw(self, table: Position, look: str, dice: Content, marks: Marks) -> Html:
        """Draw the cards to choose from, where the efforts usually lie."""
        cards, kind = table.seats[table.seat].cards, self.action.collector
        held = of_kind(cards, kind)
        able = (
            marks.on(f"flip:{kind}:{at}", _card(at, held[at], is_chosen=at in self.chosen))
            for at in unflipped(cards, kind)
        )
        return hand(
            look,
            tag("div.cry-flips", able, role="group", aria_label="Cards to flip"),
            dice,
            None if self.action == SHOW_IDOLS else button("unflip", "Cancel"),
            main_button("pay", "Flip", able=len(self.chosen) == self.action.price),
        )


def _card(at: int, card: Card, *, is_chosen: bool) -> Html:
    standing = "secret" if card.face_down else "seen"
    return button(
        f"flip:{at}",
        treasure(card.kind),
        tag("b", str(card.value)),
        tag("small", standing),
        look=card_look(card, "cry-flip"),
        pressed=is_chosen,
        aria_label=f"{card_name(card)}, {standing}",
        data_key=f"flip-{at}",
    )
