"""Which cards of the hand, places and victims a line of play points at."""

from collections.abc import Sequence

from crownbook_engine.core.protocol import Move
from crownbook_engine.core.words import Names
from crownbook_engine.courtisans.model.moves import Eliminate, EliminateSpy, Play
from crownbook_engine.courtisans.model.pieces import ABOVE, DOMAIN, FAMILY, ROLE
from crownbook_engine.courtisans.model.view import CourtisansView
from crownbook_engine.courtisans.words.names import CARD_NAMES, ROLES

from ..play.marks import Marks, Step
from .pieces import QUEEN


def mark(line: Sequence[Move], view: CourtisansView, names: Names) -> Marks:
    """Mark a line. A victim is marked on its pile and, by its move's code, once spread out."""
    court, hand, steps = view.court, dict(enumerate(view.hand)), []
    latest = court.pieces[-1].place if court.pieces else None
    for move in line:
        tags: dict[str, str | None]
        match move:
            case Play(card, place):
                at, latest = next(at for at, held in hand.items() if held == card), place
                del hand[at]
                tags = {f"card:{at}": _whither(place, view.seat, names)}
                tags[f"place:{place}"] = f"{CARD_NAMES[card]} here"
            case Eliminate(card, place):
                tags = {f"pile:{place}:{FAMILY[card]}": f"✕ {ROLES[ROLE[card]]}", move.code: "✕"}
            case EliminateSpy(number):
                place = court.pieces[court.spies()[number - 1]].place
                tags = {f"pile:{place}:{QUEEN}": f"✕ Spy {number}", move.code: "✕"}
            case _:
                tags = {f"place:{latest}": "spare all", move.code: None}
        steps.append(Step(move.words(names), tags))
    return Marks(tuple(steps))


def _whither(place: int, seat: int, names: Names) -> str:
    if place < DOMAIN:
        return "above" if place == ABOVE else "below"
    return "keep" if place - DOMAIN == seat else names[place - DOMAIN]
