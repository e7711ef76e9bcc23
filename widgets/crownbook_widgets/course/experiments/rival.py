"""Beliefs: a practice rival votes on whoever is offered, and belief moves among the goal cards."""

from typing import ClassVar

from crownbook_engine.analysis.probability import percent
from crownbook_engine.core.words import plural
from crownbook_engine.king_me.model.pieces import EVERYONE, STAND_IN, favourites
from crownbook_engine.king_me.words.names import NAMES

from ...king_me import pieces
from ...kit.actions import pick
from ...kit.markup import Content, Html, button, grid, spoken, states, tag
from ..look import key
from .experiment import Experiment, Hunch, Setting

LOYAL = 9
"""How many times in ten the rival says Yes to a favourite."""
_CARDS = range(len(STAND_IN))
_DOUBT = 1e-9


def _belief(part: int, whole: int, places: int = 0) -> str:
    """No vote rules a card out, so rounding must never show a certainty."""
    return percent(min(max(part / whole, _DOUBT), 1 - _DOUBT), places)


class Rival(Experiment):
    """Each card's weight is the chance of all the votes so far, had the rival held that card."""

    SETTINGS: ClassVar = {
        "others": Setting(
            "Yes votes for non-favourites",
            {tenths: f"{tenths} in 10" for tenths in "158"},
            "5",
        )
    }
    RUNS: ClassVar = {1: "Offer anyone", 10: "Offer 10"}

    def __init__(self, hunch: Hunch) -> None:
        super().__init__(hunch, pieces.STYLE)

    def clear(self) -> None:
        self.weights = [1] * len(STAND_IN)
        self.votes: list[tuple[int, bool]] = []
        # Dealt at the first touch, so that the page's first picture is always the same.
        self.held: int | None = None
        self._named: int | None = None
        self._before = ""

    def _yeses(self, card: int, who: int) -> int:
        return LOYAL if who in favourites(STAND_IN[card]) else int(self.chosen["others"])

    def _secret(self) -> int:
        if self.held is None:
            self.held = self.rng.choice(_CARDS)
        return self.held

    def _backing(self, who: int, places: int = 0) -> str:
        naming = (self.weights[card] for card in _CARDS if who in favourites(STAND_IN[card]))
        return _belief(sum(naming), sum(self.weights), places)

    def _offer(self, who: int) -> None:
        if self._named is not None:
            self.clear()
        yes = self.rng.randrange(10) < self._yeses(self._secret(), who)
        self._before = self._backing(who, 1)
        self.votes.append((who, yes))
        for card in _CARDS:
            self.weights[card] *= self._yeses(card, who) if yes else 10 - self._yeses(card, who)

    def trial(self) -> None:
        self._offer(self.rng.choice(EVERYONE))

    def handle(self, verb: str, detail: str) -> None:
        if verb == "offer" and (who := pick(detail, EVERYONE)) is not None:
            self._offer(who)
        elif verb == "name" and (card := pick(detail, _CARDS)) is not None and self._named is None:
            self.halt()
            self._secret()
            self._named = card

    def stage(self) -> Content:
        last, yes = self.votes[-1] if self.votes else (None, False)
        cast = (
            pieces.token(
                who,
                tag("b.crs-backing", self._backing(who)),
                spoken(" likely to be a favourite. Offer the throne."),
                action=f"offer:{who}",
                pressed=who == last,
            )
            for who in EVERYONE
        )
        vote = tag(
            f"div.crs-vote{states(yes=yes, no=self.votes and not yes)}",
            pieces.vote_face(yes) if self.votes else "Their vote",
            data_key=str(len(self.votes)),
        )
        return (
            tag(
                "p",
                "Tap a character to hear the vote. Its figure is its chance of being a favourite.",
            ),
            tag("div.crs-cast", cast, vote),
        )

    def caption(self) -> str:
        if self._named is not None and self.held is not None:
            belief = _belief(self.weights[self._named], sum(self.weights), 1)
            end = "you are right" if self._named == self.held else f"it is card {self.held + 1}"
            return (
                f"You name card {self._named + 1}, at {belief}, and {end}. The next offer goes "
                "to a new rival."
            )
        if not self.votes:
            return "Before any vote, every card is as likely as the next."
        who, yes = self.votes[-1]
        return (
            f"{'Yes' if yes else 'No'} to {NAMES[who]}. The chance that this is a favourite "
            f"moves from {self._before} to {self._backing(who, 1)}."
        )

    def _draw_card(self, card: int) -> Html:
        six, last = favourites(STAND_IN[card]), self.votes[-1][0] if self.votes else None
        belief = _belief(self.weights[card], sum(self.weights))
        shown = self._named is not None and card == self.held
        # A card is full at a chance of one in six, until some card is likelier than that.
        height = 600 * self.weights[card] / max(6 * max(self.weights), sum(self.weights))
        initials = (tag("mark" if who == last else "span", NAMES[who][0]) for who in six)
        names = ", ".join(NAMES[who] for who in six)
        return button(
            f"name:{card}",
            tag("small", "Held" if shown else f"#{card + 1}"),
            tag("span.crs-initials", initials, aria_hidden=True),
            tag("b", belief),
            spoken(f": {names}. Name this card."),
            look=f"crs-goal-card{states(held=shown)}",
            pressed=card == self._named,
            style=f"--belief:{height:.0f}%",
        )

    def picture(self) -> Content:
        return (
            tag(
                "p", "The stand-in goal cards, by initials. When you are sure, tap one to name it."
            ),
            tag("div.crs-goal-cards", map(self._draw_card, _CARDS)),
            key(("hit", "the fuller a card, the likelier")),
        )

    def summary(self) -> str:
        if not self.votes:
            return "How few votes do you need to name the card?"
        top = max(self.weights)
        best = [card for card in _CARDS if self.weights[card] == top]
        who = f"card {best[0] + 1} leads" if len(best) == 1 else f"{len(best)} cards share the lead"
        belief = _belief(top, sum(self.weights), 1)
        return f"After {plural(len(self.votes), 'vote')}, {who} at {belief}."

    def numbers(self) -> Html:
        rows = (
            (
                NAMES[who],
                *(str(self.votes.count((who, yes))) for yes in (True, False)),
                self._backing(who, 1),
            )
            for who in EVERYONE
        )
        return grid(("Character", "Yes", "No", "A favourite"), rows)
