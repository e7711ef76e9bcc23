"""What covers the board between people: the curtain, and a request to take a move back."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from crownbook_engine.words import listed

from .art import crown
from .markup import Content, Html, button, tag, whose
from .match import TakeBack


def _cover(heading: str, *content: Content) -> Html:
    # The focus goes to the cover and not to its button, so that a second Enter does nothing.
    cover = tag(
        "div.cb-felt.cb-near.cb-curtain",
        crown(),
        tag("b", heading),
        content,
        tabindex=-1,
        data_next=True,
        data_key=heading,
    )
    return tag("div.cb-main", cover)


def draw_curtain(name: str) -> Html:
    """Draw the curtain that a person lifts to take the table."""
    lift = button("lift", f"I am {name}", look="cb-button.is-main")
    return _cover(f"Pass the table to {name}", tag("p", "Everyone else, look away."), lift)


class Request(NamedTuple):
    """A take-back, and the people who have ``agreed`` to it so far."""

    back: TakeBack
    agreed: frozenset[int] = frozenset()

    @property
    def waiting(self) -> list[int]:
        """The people who have yet to agree."""
        return [seat for seat in self.back.consent if seat not in self.agreed]

    def agreed_by(self, detail: str) -> Self:
        """Follow a touch on a person's button."""
        return self._replace(agreed=self.agreed | {s for s in self.waiting if str(s) == detail})

    def _question(self, names: Sequence[str]) -> str:
        return f"Take back {whose(names[self.back.seat])} move?"

    def _terms(self, names: Sequence[str]) -> str:
        why = "What followed it has been seen. " if self.back.informed else ""
        return (
            f"{why}{listed([names[s] for s in self.waiting])} must agree, and the log will say so."
        )

    def words(self, names: Sequence[str]) -> str:
        """Ask the question."""
        return f"{self._question(names)} {self._terms(names)}"

    def draw(self, names: Sequence[str]) -> Html:
        """Draw a button for each person."""
        answers = (
            button(
                f"agree:{seat}",
                f"{names[seat]} agrees",
                look="cb-chip.is-switch",
                pressed=seat in self.agreed,
            )
            for seat in self.back.consent
        )
        refuse = button("play-on", "No, play on", look="cb-button.is-main")
        terms = tag("p", self._terms(names))
        return _cover(self._question(names), terms, tag("div.cb-row", answers), refuse)
