"""The casual bot: it chases its biggest group of equal dice and takes the grandest card."""

from random import Random

from ...core.dice import FACES
from ...core.protocol import Bot, Move
from ...core.work import Work
from ..model.abilities import REROLLS
from ..model.moves import Finish, Keep, Pass, Roll, Take, Use
from ..model.pieces import add_cards, grandeur
from ..model.state import ToCourtView
from ..model.turn import Turn


class CasualBot(Bot[ToCourtView]):
    """Plays by rules of thumb, with no look at the odds."""

    def think(self, view: ToCourtView, rng: Random) -> Work[Move]:
        yield
        state = view.state
        if state.turn.stage != "finished":
            return chase(state.turn)
        cards = state.affordable(state.turn.kept)
        return Take(max(cards, key=grandeur)) if cards else Pass()


def chase(turn: Turn) -> Move:
    """Choose a move that grows the biggest group of equal dice."""
    if turn.stage == "opening":
        return Roll()
    dice = turn.active + turn.kept
    face = max(FACES, key=lambda f: (dice.count(f), turn.kept.count(f), f))

    def gain(use: Use) -> int:
        return use.new.count(face) - use.old.count(face)

    if face in turn.active:
        return Keep(face)
    uses = (use for card in turn.ready if card not in REROLLS for use in turn.uses(card))
    best = max(uses, key=gain, default=None)
    if best and gain(best) > 0:
        return best
    if not turn.may_roll:
        if "merchant" in turn.ready:
            return Use("merchant", turn.active)
        if "fool" in turn.ready:
            return Use("fool", turn.active[:1])
        return Keep(turn.active[-1])
    if spare := add_cards(turn.ready):
        return turn.uses(spare[0])[0]
    return Roll() if turn.active else Finish()
