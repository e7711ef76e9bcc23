"""How the cards lie for one seat: in which pile, which way up, and which have just arrived."""

from collections import defaultdict

from crownbook_engine.courtisans.model.pieces import FACE_DOWN, FAMILY, HAND, ROLE, WEIGHT
from crownbook_engine.courtisans.model.view import CourtisansView
from crownbook_engine.courtisans.words.names import CARD_NAMES, FAMILIES

from ..kit.markup import Html, states, tag
from ..play.board import Scene
from .pieces import COLUMNS, QUEEN, badge, initial, seal, small_back, small_face, stack


class Cards:
    """A card in play is known by where it is in the position's ``pieces``.

    ``lifted`` and ``moved`` are the board's. ``numbers`` has each Spy's number.
    """

    def __init__(
        self, view: CourtisansView, scene: Scene, lifted: int | None, *, moved: bool
    ) -> None:
        self.view, self.court, self.scene, self.names = view, view.court, scene, scene.names
        court = self.court
        self.lifted = lifted if scene.live else None
        self.held = None if self.lifted is None else view.hand[self.lifted]
        self.is_striking = scene.live and court.stage == "strike"
        self.has_ended = court.stage == "over" and not scene.event
        self.numbers = {at: number for number, at in enumerate(court.spies(), 1)}
        self.face_down = set(self.numbers)
        if court.stage == "over":
            self.face_down = {at for at in self.numbers if court.pieces[at].gone}
            self.face_down |= {e.facts["at"] for e in scene.coming if e.kind == "turn_up"}
        self.piles: dict[tuple[int, int], list[int]] = defaultdict(list)
        self.gone: list[int] = []
        for at, (_, place, _, gone) in enumerate(court.pieces):
            (self.gone if gone else self.piles[place, self.column(at)]).append(at)
        # What stands out is this turn's cards, or else the rivals' since yours.
        turns = court.players - 1 if court.seat == view.seat else 1
        fresh = court.done.bit_count() or HAND * (1 if court.rules.arranged else turns)
        self._first_fresh = len(court.pieces) - fresh * (moved and court.stage != "over")
        latest = [scene.event] if scene.event and scene.event.kind == "turn_up" else scene.latest
        self._arrivals = {
            event.facts["at"]: event.kind
            for event in latest
            if "at" in event.facts and not self.has_ended
        }

    def column(self, at: int) -> int:
        """Say which column a card belongs in."""
        return QUEEN if at in self.face_down else FAMILY[self.court.pieces[at].card]

    def lying(self, place: int) -> list[int]:
        """List a place's cards from left to right."""
        return [at for column in COLUMNS for at in self.piles[place, column]]

    def weight(self, place: int, column: int) -> int:
        """Weigh a pile."""
        return sum(WEIGHT[self.court.pieces[at].card] for at in self.piles[place, column])

    def remembers(self, at: int) -> bool:
        """Tell whether a card is a face-down Spy whose family the memory aid shows."""
        card, _, by, _ = self.court.pieces[at]
        is_known = at in self.face_down and by == self.view.seat and card != FACE_DOWN
        return is_known and self.names.memory_aid

    def name(self, at: int) -> str:
        """Name a card."""
        card, _, by, _ = self.court.pieces[at]
        if at not in self.face_down:
            return CARD_NAMES[card]
        memory = f", which you remember as a {FAMILIES[FAMILY[card]]}" * self.remembers(at)
        return f"Spy {self.numbers[at]}, played by {self.names[by]}{memory}"

    def _mark(self, at: int) -> Html:
        card, _, by, _ = self.court.pieces[at]
        if at not in self.face_down:
            return badge(ROLE[card])
        return seal(FAMILY[card]) if self.remembers(at) else initial(by, self.names[by])

    def face(self, at: int) -> Html:
        """Draw the side of a card that is up."""
        if at in self.face_down:
            return small_back(self.numbers[at], self._mark(at))
        return small_face(self.court.pieces[at].card)

    def card(self, at: int) -> Html:
        """Draw a card by itself, with its name."""
        look, name = f"span.cou-slot{states(fresh=at >= self._first_fresh)}", self.name(at)
        return tag(look, self.face(at), role="img", aria_label=name, title=name)

    def stack(self, place: int, column: int) -> Html:
        """Draw a pile that has cards."""
        pile = self.piles[place, column]
        fresh = sum(at >= self._first_fresh for at in pile)
        return stack(column, tuple(map(self._mark, pile)), self.weight(place, column), fresh)

    def arriving(self, pile: list[int]) -> list[Html]:
        """Draw those of a pile's cards that have just come: each flies in, and melts into it."""
        return [
            tag("span.cou-arrival", self.face(at), data_piece="card", data_key=f"{kind}-{at}")
            for at, kind in self._arrivals.items()
            if at in pile
        ]
