"""How the table lies, beyond what the rules know, and the moves that its keys offer."""

from dataclasses import dataclass

from crownbook_engine.core.dice import FACES
from crownbook_engine.to_court_the_king.model.abilities import REROLLS, results
from crownbook_engine.to_court_the_king.model.moves import Use
from crownbook_engine.to_court_the_king.model.pieces import CARDS
from crownbook_engine.to_court_the_king.model.turn import Turn

from .tray import Tray

_SHORTCUTS = 3


@dataclass(frozen=True)
class Layout:
    """The dice as they lie, and what the reader has in hand.

    ``shelf`` is the part of the display on show. ``armed`` is a card picked up and ``picked``
    the places of the dice chosen for it. ``target`` is a card that the reader is playing for.
    """

    tray: Tray
    shelf: tuple[str, ...] = tuple(CARDS)
    seats: bool = True
    armed: str | None = None
    picked: tuple[int, ...] = ()
    target: str | None = None

    def offers(self, turn: Turn) -> list[Use]:
        """List what the card in hand can do with the dice picked, or with none its shortcuts."""
        card, old = self.armed, self.tray.faces(self.picked)
        if card is None:
            return []
        if CARDS[card].adds:
            return turn.uses(card)
        if not old:
            return _shortcuts(turn, card)
        return [Use(card, old, new) for new in results(card, old, turn.kept)]


def _shortcuts(turn: Turn, card: str) -> list[Use]:
    """List a few uses of a change card that do most for the face that is kept most."""
    if not turn.kept:
        return []
    face = max(reversed(FACES), key=turn.kept.count)
    others = tuple(die for die in turn.active if die != face)
    if card == "merchant":
        return [Use(card, others)] if others else []
    uses = turn._replace(active=others).uses(card)
    if card not in REROLLS:
        most = max([1, *(use.new.count(face) for use in uses)])
        uses = [use for use in uses if use.new.count(face) == most]
    fewest = min((len(use.old) for use in uses), default=0)
    return [use for use in uses if len(use.old) == fewest][: 2 if fewest > 2 else _SHORTCUTS]


def fixed_dice(turn: Turn) -> list[Use]:
    """List the use of each ready card that adds a die with a printed face."""
    cards = [card for card in turn.ready if len(CARDS[card].adds) == 1 and not turn.must_roll]
    return [Use(card) if turn.stage == "opening" else turn.uses(card)[0] for card in cards]
