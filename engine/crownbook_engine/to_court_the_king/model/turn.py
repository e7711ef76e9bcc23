"""One player's turn with the dice, from the first roll to the result (TCK-7 to TCK-11)."""

from typing import Literal, NamedTuple

from ...core.dice import FACES, Dice, join, without
from ...core.protocol import Move
from .abilities import REROLLS, changes
from .moves import Finish, Keep, Roll, Rolled, Use
from .pieces import ANY_CARD, Edition, Hand, add_cards, starting_dice, usable

Stage = Literal["opening", "rolling", "choosing", "finished"]


class Turn(NamedTuple):
    """Where a turn stands.

    ``ready`` holds the add and change cards not yet used. ``cup`` counts the dice that have no
    face yet. ``may_roll`` is true once a die has been kept since the last roll. ``must_roll`` is
    true while no card may be used, as at the start of an English turn. That is all that the
    editions change in a turn, so whatever is remembered about one holds for both.
    """

    stage: Stage
    ready: Hand
    cup: int = 0
    active: Dice = ()
    kept: Dice = ()
    may_roll: bool = False
    must_roll: bool = False

    @classmethod
    def start(cls, hand: Hand, edition: Edition = "italian") -> "Turn":
        """Begin a turn for the owner of a hand."""
        return cls("opening", usable(hand), starting_dice(hand), must_roll=edition == "english")

    @property
    def dice(self) -> int:
        """How many dice are in play."""
        return self.cup + len(self.active) + len(self.kept)

    def moves(self) -> list[Move]:
        """List the player's choices."""
        if self.stage == "opening":
            return [Roll()] if self.must_roll else [Roll(), *map(Use, add_cards(self.ready))]
        if self.stage != "choosing":
            return []
        moves: list[Move] = [Keep(face) for face in reversed(FACES) if face in self.active]
        if not self.active:
            moves.append(Finish())
        elif self.may_roll:
            moves.append(Roll())
        for card in self.ready:
            moves += self.uses(card)
        return moves

    def uses(self, card: str) -> list[Use]:
        """List the ways to use one ready card after a roll."""
        if ANY_CARD[card].adds:
            return [Use(card, (), (face,)) for face in ANY_CARD[card].adds]
        return changes(card, self.active, self.kept)

    def after(self, move: Move) -> "Turn":
        """Return the turn after a move that is known to be legal."""
        stage, ready, cup, active, kept, may_roll, _ = self
        if isinstance(move, Keep):
            die = (move.face,)
            return Turn(stage, ready, 0, without(active, die), join(kept, die), may_roll=True)
        if isinstance(move, Roll):
            return Turn("rolling", ready, cup + len(active), (), kept)
        if isinstance(move, Rolled):
            return Turn("choosing", ready, 0, join(active, move.dice), kept, may_roll)
        if isinstance(move, Use):
            ready = tuple(card for card in ready if card != move.card)
            if stage == "opening":
                cup += 1
            elif move.card in REROLLS:
                stage, cup = "rolling", len(move.old)
            active = join(without(active, move.old), move.new)
            return Turn(stage, ready, cup, active, kept, may_roll)
        return Turn("finished", ready, kept=kept)
