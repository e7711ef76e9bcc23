"""One player's turn with the dice, from the first roll to the result (TCK-7 to TCK-11)."""

from typing import Literal, NamedTuple

from ...core.dice import FACES, Dice, join, without
from ...core.protocol import Move
from ...core.reading import quote
from ..words.rules import RULES
from .abilities import REROLLS, changes, check_change
from .moves import Finish, Keep, Roll, Rolled, Use
from .pieces import CARDS, Hand, add_cards, starting_dice, usable

Stage = Literal["opening", "rolling", "choosing", "finished"]


class Turn(NamedTuple):
    """Where a turn stands.

    ``ready`` holds the add and change cards not yet used. ``cup`` counts the dice that have no
    face yet. ``may_roll`` is true once a die has been kept since the last roll.
    """

    stage: Stage
    ready: Hand
    cup: int = 0
    active: Dice = ()
    kept: Dice = ()
    may_roll: bool = False

    @classmethod
    def start(cls, hand: Hand) -> "Turn":
        """Begin a turn for the owner of a hand."""
        return cls("opening", usable(hand), starting_dice(hand))

    @property
    def dice(self) -> int:
        """How many dice are in play."""
        return self.cup + len(self.active) + len(self.kept)

    def moves(self) -> list[Move]:
        """List the player's choices."""
        if self.stage == "opening":
            return [Roll(), *map(Use, add_cards(self.ready))]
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
        if CARDS[card].adds:
            return [Use(card, (), (face,)) for face in CARDS[card].adds]
        return changes(card, self.active, self.kept)

    def play(self, move: Move) -> "Turn":
        """Return the turn after a move, or raise ``IllegalMove``."""
        self._check(move)
        return self.after(move)

    def after(self, move: Move) -> "Turn":
        """Return the turn after a move that is known to be legal."""
        stage, ready, cup, active, kept, may_roll = self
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

    def _check(self, move: Move) -> None:
        if self.stage == "rolling":
            landed = move.dice if isinstance(move, Rolled) else ()
            if len(landed) != self.cup or any(face not in FACES for face in landed):
                dice = "die in the air has" if self.cup == 1 else f"{self.cup} dice in the air have"
                raise RULES.refuse("TCK-8", f"First the {dice} to land.")
        elif self.stage == "finished":
            raise RULES.refuse("TCK-12", "You have finished with the dice: take a card, or none.")
        elif isinstance(move, Use):
            self._check_use(move)
        elif self.stage == "opening":
            if not isinstance(move, Roll):
                raise RULES.refuse("TCK-7", "Roll your dice first.")
        elif isinstance(move, Keep):
            if move.face not in self.active:
                raise RULES.refuse("TCK-8", f"No active die shows {quote(move.face)}.")
        elif isinstance(move, Roll):
            if not self.active:
                raise RULES.refuse("TCK-8", "Every die is kept, so there is nothing to roll.")
            if not self.may_roll:
                raise RULES.refuse("TCK-8", "Keep at least one die before you roll again.")
        elif not isinstance(move, Finish):
            raise RULES.refuse("TCK-8", "That is not a move that you can make now.")
        elif self.active:
            raise RULES.refuse("TCK-8", "Keep all your dice before you finish.")

    def check_ready(self, card: str) -> None:
        """Refuse a card that cannot be used at this point, whatever the dice."""
        if card not in CARDS:
            raise RULES.refuse("TCK-9", f"There is no card called {quote(card)}.")
        name = CARDS[card].name
        if CARDS[card].bonus:
            raise RULES.refuse("TCK-7", f"The {name} works unasked, as your turn starts.")
        if card not in self.ready:
            raise RULES.refuse("TCK-9", f"You have no unused {name} this turn.")
        if self.stage == "opening" and CARDS[card].changes:
            raise RULES.refuse("TCK-7", f"Roll first: the {name} has no faces to change yet.")

    def _check_use(self, use: Use) -> None:
        self.check_ready(use.card)
        card = CARDS[use.card]
        if self.stage == "opening":
            if use.old or use.new:
                raise RULES.refuse("TCK-7", "A die added before the first roll has no face yet.")
        elif card.changes:
            check_change(use, self.active, self.kept)
        elif use not in self.uses(use.card):
            raise RULES.refuse("TCK-9", f"The {card.name} only lets you {card.ability}.")
