"""One seat's picture of the table."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from crownbook_engine.analysis.probability import percent
from crownbook_engine.core.words import plural
from crownbook_engine.king_me.analysis.beliefs import beliefs_of
from crownbook_engine.king_me.model.castle import (
    OUT,
    ROUNDS,
    THRONE,
    TOP_FLOOR,
    WAITING,
    moved,
    on,
    score,
    survivors,
)
from crownbook_engine.king_me.model.moves import Election, Place, Raise, Step
from crownbook_engine.king_me.model.view import KingMeView
from crownbook_engine.king_me.words.events import tied, verdict, winning
from crownbook_engine.king_me.words.names import cast

from ..kit.art import crown
from ..kit.frame import Panel, opens
from ..kit.markup import Content, Html, button, spoken, states, tag
from ..play.board import Drawing, Scene
from .pieces import castle, goal_card, scored_card, token, vote_face, where, yard
from .records import card_kind, latest_moves, records, results


@dataclass(frozen=True)
class Picture:
    """A view, and how the reader has the table: see ``KingMeBoard`` for the other fields."""

    view: KingMeView
    scene: Scene
    held: int | None
    lens: int | None
    tells: bool
    counting: bool

    @property
    def _cast(self) -> tuple[str, ...]:
        return cast(self.scene.names)

    @property
    def _is_past(self) -> bool:
        """Whether a veto or a coronation is still on show, so that pieces take no touches."""
        return self.scene.event is not None

    @cached_property
    def _shown(self) -> Election | None:
        """The election whose cards are face up."""
        table, event = self.view.table, self.scene.event
        last = table.story[-1] if table.story and table.stage != "voting" else None
        last = event.facts.get("election", last) if event else last
        return last if isinstance(last, Election) else None

    @cached_property
    def _may_act(self) -> bool:
        return self.scene.live and not self._is_past and self.view.to_move == self.view.seat

    @cached_property
    def _backing(self) -> Mapping[int, Sequence[float]]:
        """How likely each rival is to back each character, while the pieces show that."""
        is_hidden = self.view.table.has_king or self._is_past or self.scene.is_covered
        return beliefs_of(self.view).backing if self.tells and not is_hidden else {}

    def draw(self) -> Drawing:
        """Draw the whole table."""
        table, names = self.view.table, self.scene.names
        scores = button(
            opens("scores"),
            tag("b", f"Round {table.round} of {ROUNDS}"),
            tag("span", "Scores, key" if self.tells else "Scores"),
            look="km-flag",
            data_place="deck played spent",
        )
        aid = tag("b", "Memory aid"), tag("span", "Vetoes left")
        count = button("count", aid, look="km-flag", pressed=self.counting) if self.tells else None
        board = tag(
            "div.km-table",
            tag("div.km-seats", map(self._seat, range(table.players))),
            tag(
                "div.km-scene",
                castle(table.castle, self._piece, self._over_floor, scores, count),
                tag("div.km-yard", self._yard(), data_place="waiting out"),
            ),
            self._hand(),
            self.scene.marks.spoken(),
        )
        title = "Scores and key" if self.tells else "Scores"
        sheet = Panel(title, lambda: records(self.view, names, with_key=self.tells))
        return Drawing(self._prompt(), board, {"scores": sheet})

    def _prompt(self) -> Content:
        table, names = self.view.table, self.scene.names
        if table.stage == "over":
            return tag("b.cb-winner", winning(table.winners, table.totals, names))
        if self._shown and (self._is_past or table.has_king):
            return verdict(self._shown, names)
        if not isinstance(self.view.to_move, int):
            return "The goal cards are about to be dealt."
        if table.candidate is not None:
            ask = "Touch Yes or No." if table.noes[self.view.seat] else "You can only vote Yes."
            question = tag("b", f"Shall {self._cast[table.candidate]} be King? ")
            return question, ask if self._may_act else "The votes go face down."
        placing = table.stage == "placing"
        if not self._may_act:
            due = names.does(self.view.to_move, "is", "are")
            is_logged = table.story and self.scene.latest
            return None if is_logged else f"{due} next to {'place' if placing else 'climb'}."
        if self.held is not None:
            target = "a floor from 1 to 4" if placing else "the next level up"
            return f"Choose {target} for {self._cast[self.held]}."
        if placing:
            return tag("b", "Your turn. "), "Touch or drag a waiting character."
        return tag("b", "Your turn. "), "Touch a character to raise them one level."

    def _seat(self, seat: int) -> Html:
        table, is_own = self.view.table, seat == self.view.seat
        worn = tag("span.km-crown", crown(), spoken("has the crown"), data_piece="crown")
        parts = (
            tag("b.km-who", self.scene.names[seat]),
            worn if table.crown == seat else None,
            tag("span.km-total", plural(table.totals[seat], "pt")),
            tag("span.km-noes", f"{table.noes[seat]} No") if self.counting and not is_own else None,
            self._ballot(seat),
        )
        playing = table.to_move == seat and not self._is_past
        look = f"cb-seat.is-seat-{seat}{states(playing=playing)}"
        places = f"votes:{seat} hand:{seat} " * (not is_own) + f"seat:{seat} ballot:{seat}"
        if seat in self._backing and self.scene.live:
            hint, pressed = spoken("Show whom they seem to back"), self.lens == seat
            return button(
                f"lens:{seat}", parts, hint, look=look, pressed=pressed, data_place=places
            )
        return tag(f"div.{look}", parts, data_place=places)

    def _ballot(self, seat: int) -> Content:
        table = self.view.table
        if self._shown:
            yes = seat not in self._shown.vetoes
            look = f"span.km-ballot{states(yes=yes, no=not yes)}"
            return tag(look, vote_face(yes), data_piece="vote")
        if (seat - table.turn) % table.players < len(table.votes):
            return tag("span.km-ballot", tag("b", "voted"), data_piece="vote")
        return None

    def _yard(self) -> Content:
        """Draw who waits; later, the latest moves and who is out; and last, each card's score."""
        table, names = self.view.table, self.scene.names
        if table.has_king:
            return results(table, names)
        if WAITING in table.castle:
            return yard("Waiting", table.castle, WAITING, self._piece)
        out = [self._piece(who) for who in on(table.castle, OUT)]
        fallen = tag("div.km-fallen", tag("span.km-sign", "Out"), out) if out else None
        return latest_moves(table, names), fallen

    def _hand(self) -> Html:
        seat = self.view.seat
        votes = card = None
        if not self.scene.is_covered:
            votes, card = self._votes(), self._card()
        return tag(
            "div.km-hand",
            tag("div.km-votes", votes, data_place=f"votes:{seat}"),
            tag("div.km-mine", card, data_place=f"hand:{seat}"),
        )

    def _votes(self) -> Content:
        if self._is_past:
            return button("skip", "Continue", look="cb-button.is-main", data_next=True)
        if self.view.table.has_king:
            return button(opens("scores"), "All scores", look="cb-button.is-main")
        return self._vote(yes=True), self._vote(yes=False)

    def _vote(self, *, yes: bool) -> Html:
        table = self.view.table
        held = table.noes[self.view.seat]
        able = self._may_act and table.stage == "voting" and (yes or held > 0)
        action = f"vote:{'yes' if yes else 'no'}"
        card = button(
            action,
            vote_face(yes),
            tag("span", "always" if yes else f"{held} left"),
            look=f"km-vote{states(yes=yes, no=not yes, spent=not (yes or held))}",
            able=able,
            data_next=able and yes,
        )
        return self.scene.marks.on(action, card)

    def _card(self) -> Html:
        table, names, card = self.view.table, self.scene.names, self.view.card
        if table.stage == "over":
            left = [survivors(table.castle, each) for each in table.cards]
            if tie := tied(table.totals, left, names):
                return tag("p.km-tie", tie)
        if table.has_king:
            return scored_card(self.view.seat, card, names, table.castle, table.is_last_round)
        points = score(table.castle, card)
        pays = score(
            table.castle, card, last_round=table.is_last_round and table.stage != "placing"
        )
        now = f"{points} now" if pays == points else f"0 now, which pays {pays}"
        return goal_card(f"Your {card_kind(table)}", card, names, table.castle, now)

    def _over_floor(self, level: int) -> Content:
        return self._door(level), self.scene.marks.over(f"floor:{level}")

    def _door(self, level: int) -> Content:
        if self.held is None or not self._may_act:
            return None
        start = self.view.table.castle[self.held]
        move = Place(self.held, level) if start == WAITING else Raise(self.held)
        able = move in self._moves and start in {WAITING, level - 1}
        label = f"Put {self._cast[self.held]} {where(level)}"
        return button(f"floor:{level}", look="km-door", able=able, aria_label=label)

    @cached_property
    def _moves(self) -> list[Place | Raise]:
        moves = self.view.moves() if self._may_act else ()
        return [move for move in moves if isinstance(move, Place | Raise)]

    @cached_property
    def _movable(self) -> list[int]:
        return sorted({move.who for move in self._moves})

    def _piece(self, who: int) -> Html:
        table = self.view.table
        level, mine = table.castle[who], self.view.card >> who & 1
        last = table.story[-1] if table.story else None
        marks: list[Content] = [tag("span.km-star", "★") if mine else None]
        told = ["", where(level), *["your favourite"] * mine]
        if self._backing and level != OUT:
            self._add_tells(who, marks, told)
        if level == THRONE and table.has_king:
            marks.append(crown())
        able = who in self._movable
        is_under_a_door = self.held not in {None, who} and level <= THRONE
        is_still = self._is_past or table.has_king or self.scene.is_covered or is_under_a_door
        piece = token(
            who,
            tag("span", marks, aria_hidden=True),
            spoken(", ".join(told)),
            action="" if is_still else f"who:{who}",
            name=self._cast[who],
            look=states(
                mine=mine,
                out=level == OUT,
                open=able,
                moved=isinstance(last, Step) and last.who == who,
            ),
            able=able,
            pressed=who == self.held if level == WAITING or who == self.held else None,
            data_key=f"character:{who}",
            data_piece=f"character:{who}",
            data_drag=able and not is_still and (level == WAITING or f"hold:{who}"),
            data_next=able and who == self._movable[0],
        )
        return self.scene.marks.on(f"who:{who}", piece)

    def _add_tells(self, who: int, marks: list[Content], told: list[str]) -> None:
        """Mark a piece with what a coronation would pay, and with who seems to back it."""
        table, backing = self.view.table, self._backing
        if self.lens in backing and self.lens is not None:
            chance = percent(backing[self.lens][who], 0)
            marks.append(tag(f"b.km-pin.is-seat-{self.lens}", chance))
            told.append(f"{chance} likely to be on the card of {self.scene.names[self.lens]}")
        elif table.castle[who] in {TOP_FLOOR, THRONE}:
            crowned = moved(table.castle, who, THRONE)
            if crowned.count(THRONE) == 1:
                points = score(crowned, self.view.card, last_round=table.is_last_round)
                marks.append(tag("b.km-pin", crown(), str(points)))
                told.append(f"scores you {points} if crowned now")
        if table.story:
            marks.append(_tells(tuple((s, round(row[who], 1)) for s, row in backing.items())))


@lru_cache(maxsize=256)
def _tells(chances: tuple[tuple[int, float], ...]) -> Html:
    bars = (tag(f"i.is-seat-{seat}", style=f"height:{chance:.0%}") for seat, chance in chances)
    return tag("span.km-tells", bars)
