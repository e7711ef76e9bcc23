"""What one turn is played for, where the whole game is not solved."""

from dataclasses import dataclass, replace
from typing import Self

from ..model.pieces import Faces, claim_of, fate_of
from ..model.state import CrownsState


def fate_worth(fate: int) -> float:
    """Guess at some fate tokens in claim tokens, for the network to correct."""
    return 1 - 0.7**fate


@dataclass(frozen=True)
class Aim:
    """A claim token, or when ``defending`` the Crown any safe stop, with ``fate`` to spend.

    ``daggers_return`` has rivals give the player each dagger that they roll. If ``most_fate`` is
    given, fate tokens count too, up to that many, and ``to_win`` says that a token wins the game.
    """

    defending: bool = False
    daggers_return: bool = False
    fate: int = 0
    most_fate: int | None = None
    to_win: bool = False

    def shielded(self) -> Self:
        """Return the same aim under the Messenger."""
        return replace(self, daggers_return=False)

    def payoff(self, hand: Faces, fate: int) -> float:
        """Value a turn that ends on a hand, with some fate tokens left, from 0 to 1."""
        safe = hand.daggers < 3
        claims = safe * (self.defending or claim_of(hand))
        if self.most_fate is None:
            return float(claims > 0)
        if claims > 1 or (claims and self.to_win):
            return 1.0
        instead = min(fate + safe * fate_of(hand), self.most_fate)
        return max(claims + fate_worth(fate), fate_worth(instead)) / 2


def token_aim(state: CrownsState) -> Aim:
    """Aim the active player's turn at a token, whatever it costs in fate."""
    returning = state.options.dagger_passing and not state.messenger
    return Aim(state.crown == state.seat, returning, state.seats[state.seat].fate)


def rated_aim(state: CrownsState) -> Aim:
    """Aim it at a token too, but count fate tokens where they can be earned and used."""
    aim = token_aim(state)
    if aim.defending or not state.options.fate_tokens:
        return aim
    to_win = state.tokens[state.seat] == state.goal - 1 and not state.options.crown_defence
    return replace(aim, most_fate=aim.fate + min(state.fate_left, 2), to_win=to_win)
