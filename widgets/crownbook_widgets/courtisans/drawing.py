"""The table as one seat sees it: rivals, the Queen's table, its own domain and its hand."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property

from crownbook_engine.core.events import Event
from crownbook_engine.core.words import plural
from crownbook_engine.courtisans.model.moves import Play
from crownbook_engine.courtisans.model.pieces import ABOVE, BELOW, DOMAIN, FACE_DOWN, FAMILY, HAND
from crownbook_engine.courtisans.model.position import OWN, RIVAL, TABLE
from crownbook_engine.courtisans.model.refusals import why_not_target
from crownbook_engine.courtisans.model.scoring import Tally
from crownbook_engine.courtisans.model.view import CourtisansView
from crownbook_engine.courtisans.words.events import result_words, tell
from crownbook_engine.courtisans.words.names import CARD_NAMES, FAMILIES, STATUS, where

from ..kit.art import crown
from ..kit.markup import Content, Html, button, spoken, states, tag
from ..play.board import Drawing, Scene
from .pieces import emblem, large_face, mission_card, signed, small_back, small_face
from .preview import figures, preview
from .sheet import ARROWS, score_sheet

QUEEN = 6
COLUMNS = (0, 1, 2, QUEEN, 3, 4, 5)
"""The mat from left to right: the families, with the Queen in the middle."""
_AREAS = {TABLE: "the Queen’s table", OWN: "your domain", RIVAL: "a rival"}


class Picture:
    """One drawing of a board, whose fields ``lifted``, ``aids`` and ``moved`` it is given."""

    def __init__(
        self, view: CourtisansView, scene: Scene, lifted: int | None, *, aids: bool, moved: bool
    ) -> None:
        self.view, self.court, self.scene, self.names = view, view.court, scene, scene.names
        self.lifted, self.aids, self.moved = lifted if scene.live else None, aids, moved
        self.held = None if self.lifted is None else view.hand[self.lifted]
        self.numbers = {at: number for number, at in enumerate(self.court.spies(), 1)}
        self.face_down = set(self.numbers)
        if self.court.stage == "over":
            self.face_down = {at for at in self.numbers if self.court.pieces[at].gone}
            self.face_down |= {e.facts["at"] for e in scene.coming if e.kind == "turn_up"}
        self.striking = scene.live and self.court.stage == "strike"
        self.piles: dict[tuple[int, int], list[int]] = defaultdict(list)
        for at, (card, place, _, gone) in enumerate(self.court.pieces):
            if not gone:
                self.piles[place, QUEEN if at in self.face_down else FAMILY[card]].append(at)

    @cached_property
    def face_up(self) -> Tally:
        """The cards that everyone can see, added up."""
        pieces = (p for at, p in enumerate(self.court.pieces) if at not in self.face_down)
        return Tally.of(pieces, self.court.players)

    @cached_property
    def first_fresh(self) -> int:
        """Where the cards that stand out begin: this turn's, or else the rivals' since yours."""
        court = self.court
        turns = court.players - 1 if court.seat == self.view.seat else 1
        fresh = court.done.bit_count() or HAND * (1 if court.rules.arranged else turns)
        return len(court.pieces) - fresh * (self.moved and court.stage != "over")

    def _name(self, at: int) -> str:
        card, _, by, _ = self.court.pieces[at]
        if at not in self.face_down:
            return CARD_NAMES[card]
        memory = f", which you remember as a {FAMILIES[FAMILY[card]]}" * self._remembers(at)
        return f"Spy {self.numbers[at]}, played by {self.names[by]}{memory}"

    def _remembers(self, at: int) -> bool:
        card, _, by, _ = self.court.pieces[at]
        return at in self.face_down and by == self.view.seat and card != FACE_DOWN

    def _face(self, at: int) -> Html:
        card, _, by, _ = self.court.pieces[at]
        if at not in self.face_down:
            return small_face(card)
        family = FAMILY[card] if self._remembers(at) else None
        return small_back(self.numbers[at], by, self.names[by], family)

    def _card(self, at: int) -> Html:
        return tag(
            f"span.cou-slot{states(fresh=at >= self.first_fresh)}",
            self._face(at),
            role="img",
            aria_label=self._name(at),
            title=self._name(at),
            data_key=f"piece-{at}",
            data_piece=f"piece-{at}",
        )

    def _target(self, at: int) -> Html:
        move, tip = self.court.strike_at(at), None
        able = why_not_target(self.court, at) is None
        if able and self.aids:
            change = signed(preview(self.view, move, self.names).lead)
            tip = tag("span.cou-tip", change, spoken(" to your lead"))
        there = where(self.court.pieces[at].place, self.names)
        label = spoken(f"Eliminate {self._name(at)}, {there}: ")
        return button(f"strike:{at}", label, self._face(at), tip, look="cou-slot", able=able)

    def _cover(self, place: int) -> Content:
        """Draw the button that lies over a whole place, with what the held card would do."""
        action, there = f"place:{place}", where(place, self.names)
        if self.held is None or place not in self.court.open_places:
            label = spoken(f"Play a card {there}")
            return button(action, label, look="cou-drop", able=False, tabindex=-1)
        short, more = "Play it here", None
        if self.aids:
            _, short, lines = preview(self.view, Play(self.held, place), self.names)
            lines = ("If the game ended then", *lines)
            more = tag("span.cou-more", (tag("span", line) for line in lines))
        label = spoken(f"Play the {CARD_NAMES[self.held]} {there}: ")
        return button(action, label, tag("span.cou-pill", short), more, look="cou-drop.is-open")

    def _zone(self, place: int, look: str, head: Content, label: str) -> Html:
        aimed = self.scene.live and self.court.reaches(place)
        draw = self._target if aimed else self._card
        piles = (tag("div.cou-pile", map(draw, self.piles[place, column])) for column in COLUMNS)
        return tag(
            f"div.cou-zone.{look}{states(aimed=aimed)}",
            tag("div.cou-head", head),
            tag("div.cou-columns", piles),
            self._cover(place) if self.scene.live and not aimed else None,
            role="group",
            aria_label=label,
            data_key=f"zone-{place}",
        )

    def _domain(self, seat: int) -> Html:
        court, name = self.court, self.names[seat]
        playing = court.to_move == seat
        notes = []
        if court.stage != "over":
            notes.append(f"worth {signed(figures(self.view).points[seat])}")
        if pin := self.scene.pins.get(str(seat)):
            notes.append(f"wins {pin}")
        on_left = court.players > 2 and seat == (self.view.seat + 1) % court.players
        head = (
            tag("b", "▸ " * playing, "Your domain" if seat == self.names.you else name),
            tag("span.cb-flag", "your left") if on_left else None,
            tag("span.cb-count", " · ".join(notes)),
        )
        look = f"cb-seat.is-seat-{seat}{states(playing=playing)}"
        return self._zone(DOMAIN + seat, look, head, f"Domain: {name}")

    def _mat_cell(self, column: int) -> Html:
        if column == QUEEN:
            return tag("div.cou-cell.is-queen", crown(), tag("small", "Queen"))
        margin, status = self.face_up.margin(column), self.face_up.status(column)
        lean = f" by {abs(margin)}" if margin else ""
        return tag(
            f"div.cou-cell.is-family-{column}",
            emblem(column),
            tag("small", FAMILIES[column]),
            tag("b", ARROWS[status], str(abs(margin)) if margin else None),
            role="img",
            aria_label=f"{FAMILIES[column]}: {STATUS[status]}{lean} on the face-up cards",
        )

    def _queens_table(self) -> Html:
        return tag(
            "div.cou-table",
            self._zone(ABOVE, "is-above", tag("span.cb-label", "▲ Esteem"), "Above the mat"),
            tag("div.cou-columns.cou-mat", map(self._mat_cell, COLUMNS)),
            self._zone(BELOW, "is-below", tag("span.cb-label", "▼ Disgrace"), "Below the mat"),
        )

    def _prompt(self) -> str:
        court = self.court
        if court.stage == "over":
            return "The last card is down. Now the Spies are turned up…"
        if self.striking:
            tips = " Each shows what you would gain." * self.aids
            return f"Your Assassin may eliminate one card from its area.{tips}"
        if court.stage == "deal":
            return "That ends the turn."
        if not self.scene.live:
            return f"{self.names.does(court.seat, 'is', 'are')} playing."
        *others, last = (words for bit, words in _AREAS.items() if not court.done & bit)
        if self.held is not None:
            places = f"{', '.join(others)} or {last}" if others else last
            return f"Give the {CARD_NAMES[self.held]} to {places}."
        return f"Pick up a card. One goes to {', one to '.join(others)} and one to {last}."

    def _hand(self) -> Html:
        cards = (
            button(
                f"card:{at}",
                large_face(card),
                look="cou-held",
                pressed=at == self.lifted,
                able=self.scene.live and not self.striking,
                data_next=at == 0 and not self.striking,
            )
            for at, card in enumerate(self.view.hand)
        )
        spare = button("spare", "Spare everyone", look="cb-button.is-main", data_next=True)
        return tag(
            "div.cou-hand", cards, spare if self.striking else None, role="group", aria_label="Hand"
        )

    def _own_side(self) -> Content:
        court, view = self.court, self.view
        if court.stage == "over" and not self.scene.event:
            winner = tag("p.cb-winner", result_words(court.winners, self.names))
            return winner, score_sheet(court.tally(), court.scores(), self.names)
        notes = [f"{plural(court.turns_for(view.seat), 'turn')} left, {court.pile} in the pile."]
        if any(map(self._remembers, self.numbers)):
            notes.append("Memory aid: the emblems on your own Spies show to you alone.")
        cards = map(mission_card, view.missions)
        missions = tag("div.cou-missions", cards, aria_label="Missions", role="group")
        return (
            tag("p.cb-prompt", self._prompt()),
            tag("div.cou-own", self._hand(), missions if view.missions else None),
            tag("p.cb-small", " ".join(notes)),
        )

    def draw(self, strikes: Sequence[Event]) -> Drawing:
        """Draw the whole table, and apart from it the eliminated cards and the latest strikes."""
        seat, players = self.view.seat, self.court.players
        rivals = [(seat + step) % players for step in range(1, players)]
        gone = [self._card(at) for at, piece in enumerate(self.court.pieces) if piece.gone]
        near = tag(
            "div.cou-board",
            tag(f"div.cou-rivals{states(many=players > 2)}", map(self._domain, rivals)),
            self._queens_table(),
            self._domain(seat),
            self._own_side(),
        )
        told = (tag("p", tell(strike, self.names)) for strike in strikes)
        far = tag("div.cou-gone", tag("span.cb-label", "Eliminated"), gone, told)
        return Drawing(near, far if gone else None)
