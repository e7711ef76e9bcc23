"""A position in a few lines."""

from collections import Counter
from collections.abc import Iterable

from ...core.words import Names, Sketch, listed, plural, sketch
from ..model.missions import SECRET
from ..model.pieces import ABOVE, BELOW, DOMAIN, FACE_DOWN, HIDDEN
from ..model.position import Position
from ..model.view import CourtisansView
from .names import CARD_NAMES, MISSION_TITLES

TITLE = "Courtisans"
_UNSEEN = {FACE_DOWN: "face-down Spy", HIDDEN: "unseen card"}


def _cards(cards: Iterable[int]) -> str:
    counted = sorted(Counter(cards).items())
    words = (_UNSEEN.get(card, CARD_NAMES[card]) + f" ×{n}" * (n > 1) for card, n in counted)
    return ", ".join(words) or "nothing"


@sketch.register
def _position(now: Position, names: Names) -> Sketch:
    def lying(place: int) -> str:
        return _cards(p.card for p in now.pieces if p.place == place and not p.gone)

    lines = [
        f"{plural(now.turns_left, 'turn')} left, {plural(now.pile, 'card')} in the pile",
        f"Above the mat: {lying(ABOVE)}",
        f"Below the mat: {lying(BELOW)}",
    ]
    for seat, (hand, missions) in enumerate(zip(now.hands, now.missions, strict=True)):
        lines.append(f"{names.whose(seat)} domain: {lying(DOMAIN + seat)}")
        known = [f"“{MISSION_TITLES[mission]}”" for mission in missions if mission != SECRET]
        held = [f"hand: {_cards(hand)}"] * bool(hand) + [f"missions: {listed(known)}"] * bool(known)
        lines += [f"  {'; '.join(held)}"] * bool(held)
    return Sketch(TITLE, lines)


@sketch.register
def _view(view: CourtisansView, names: Names) -> Sketch:
    return _position(view.court, names)
