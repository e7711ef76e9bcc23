"""The scores of a game at a real table, from what has been entered of each round."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..core.words import Names, listed
from .checks import check_floors
from .model.castle import OUT, ROUNDS, THRONE, Castle, most_out, score
from .model.pieces import FAVOURITES, STAND_IN, Card, Deck


@dataclass(frozen=True)
class ScoreSheet:
    """Each round's castle and cards, which need not be complete or possible.

    A character that is out was vetoed if the castle is ``confirmed``, and until then perhaps
    just not entered. The stand-in ``deck`` allows any card, since the printed ones are unknown.
    """

    names: Names
    deck: Deck
    castles: Sequence[Castle]
    cards: Sequence[Sequence[Card]]
    confirmed: Sequence[bool]

    def is_whole(self, at: int) -> bool:
        """Tell whether a round's castle is known to lack nobody but the vetoed."""
        return self.confirmed[at] or OUT not in self.castles[at]

    def problem(self, at: int) -> str:
        """Say what is impossible about a round, if anything is."""
        try:
            check_floors(self.castles[at], len(self.cards[at]), whole=self.is_whole(at))
        except ValueError as problem:
            return str(problem)
        for seat, card in enumerate(self.cards[at]):
            name = self.names[seat]
            if card.bit_count() > FAVOURITES:
                return f"{name} has {card.bit_count()} favourites marked; a card has {FAVOURITES}."
            if card.bit_count() == FAVOURITES and self.deck != STAND_IN:
                if card not in self.deck:
                    return f"No goal card in your list has the six favourites of {name}."
                if sum(cards.count(card) for cards in self.cards) > 1:
                    return f"The goal card of {name} is entered twice, but is dealt only once."
        return ""

    def missing(self, at: int) -> str:
        """Say what a round still needs before it can be scored."""
        castle, cards = self.castles[at], self.cards[at]
        if THRONE not in castle:
            return "Put the King on the throne."
        if (out := castle.count(OUT)) > most_out(players := len(cards)):
            return f"Fill the castle: {players} players cannot have vetoed all the other {out}."
        short = [self.names[s] for s, card in enumerate(cards) if card.bit_count() < FAVOURITES]
        return f"Fill the castle, and mark six favourites for {listed(short)}." if short else ""

    def scores(self, at: int) -> list[int] | None:
        """Score a round, if it is complete and possible."""
        if self.problem(at) or self.missing(at):
            return None
        last = at == ROUNDS - 1
        return [score(self.castles[at], card, last_round=last) for card in self.cards[at]]

    def is_done(self, at: int) -> bool:
        """Tell whether a round's scores are final."""
        return self.is_whole(at) and self.scores(at) is not None

    def totals(self) -> list[int]:
        """Add up the rounds that can be scored."""
        scored = [scores for at in range(ROUNDS) if (scores := self.scores(at))]
        return [sum(scores[seat] for scores in scored) for seat in range(len(self.cards[0]))]

    def completion(self, card: Card) -> Card | None:
        """Find the one card of an owner's deck that has these favourites and more."""
        fits = [whole for whole in self.deck if whole & card == card != whole]
        return fits[0] if len(fits) == 1 and self.deck != STAND_IN else None
