"""One seat's picture of the table."""

from dataclasses import dataclass
from functools import cached_property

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
from crownbook_engine.king_me.model.pieces import STAND_IN, favourites
from crownbook_engine.king_me.model.view import KingMeView
from crownbook_engine.king_me.words.advice import deck_note
from crownbook_engine.king_me.words.events import tied, verdict, winning
from crownbook_engine.king_me.words.names import cast

from ..kit.art import crown
from ..kit.markup import Content, Html, button, fold, grid, spoken, states, tag
from ..play.board import Drawing, Scene
from .pieces import castle, goal_card, scored_card, token, tray, vote_face, where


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
    def _is_reading(self) -> bool:
        return self.tells and not self.view.table.has_king and not self._is_past

    def draw(self) -> Drawing:
        """Draw the whole table."""
        table = self.view.table
        left = self._survival(), self._vote(True)
        keep = castle(table.castle, self._piece, self._door, left, self._vote(False))
        waiting = [self._piece(who) for who in on(table.castle, WAITING)]
        out = [self._piece(who) for who in on(table.castle, OUT)]
        aside = (
            tray("Waiting to be placed", waiting),
            self._cards(),
            tray("Out for this round", out, ".is-out"),
        )
        near = (
            tag("div.cb-seats.km-seats", map(self._seat, range(table.players))),
            self._prompt(),
            tag("div.km-table", keep, tag("div.km-beside", aside)),
        )
        return Drawing(near, self._records())

    def _prompt(self) -> Content:
        table, names = self.view.table, self.scene.names
        if table.stage == "over":
            left = [survivors(table.castle, card) for card in table.cards]
            winner = tag("p.cb-winner", winning(table.winners, table.totals, names))
            return winner, tag("p", tied(table.totals, left, names))
        onward = self._is_past and button(
            "skip", "Continue", look="cb-button.is-main", data_next=True
        )
        words = tag("p.cb-prompt", tag("b", f"Round {table.round} of {ROUNDS}. "), self._words())
        return tag("div.km-prompt", words, onward or None)

    def _words(self) -> str:
        table, names, seat = self.view.table, self.scene.names, self.view.to_move
        if self._shown and (self._is_past or table.has_king):
            return verdict(self._shown, names)
        if not isinstance(seat, int):
            return "The goal cards are about to be dealt."
        if table.candidate is not None:
            ask = "Touch Yes or No." if table.noes[self.view.seat] else "You can only vote Yes."
            ask = ask if self._may_act else "The votes go face down."
            return f"Shall {self._cast[table.candidate]} be King? {ask}"
        placing = table.stage == "placing"
        if not self._may_act:
            return f"{names.does(seat, 'is', 'are')} next to {'place' if placing else 'climb'}."
        if self.held is not None:
            return f"Touch a floor from 1 to 4 for {self._cast[self.held]}."
        return f"Touch a character to {'pick them up' if placing else 'raise them one level'}."

    def _seat(self, seat: int) -> Html:
        table = self.view.table
        head = tag(
            "span.cb-seat-head",
            tag("b", self.scene.names[seat]),
            (crown(), spoken("has the crown")) if table.crown == seat else None,
        )
        counted = self.counting and seat != self.view.seat
        foot = tag(
            "span.km-seat-foot",
            tag("span", plural(table.totals[seat], "pt")),
            tag("span", f"{table.noes[seat]} No") if counted else None,
            self._ballot(seat),
        )
        playing = table.to_move == seat and not self._is_past
        look = f"cb-seat.is-seat-{seat}{states(playing=playing)}"
        if self._is_reading and seat != self.view.seat and self.scene.live:
            hint = spoken("Show whom they seem to back")
            return button(f"lens:{seat}", head, foot, hint, look=look, pressed=self.lens == seat)
        return tag(f"div.{look}", head, foot)

    def _ballot(self, seat: int) -> Content:
        table = self.view.table
        if self._shown:
            yes = seat not in self._shown.vetoes
            return tag(f"span.km-ballot{states(yes=yes, no=not yes)}", vote_face(yes))
        if (seat - table.turn) % table.players < len(table.votes):
            return tag("span.km-ballot", "voted")
        return None

    def _vote(self, yes: bool) -> Content:
        table = self.view.table
        if self._is_past or table.has_king:
            return None
        held = table.noes[self.view.seat]
        able = self._may_act and table.stage == "voting" and (yes or held > 0)
        return button(
            f"vote:{'yes' if yes else 'no'}",
            vote_face(yes),
            tag("span", "always" if yes else f"{held} left"),
            look=f"km-vote{states(yes=yes, no=not yes, spent=not (yes or held))}",
            able=able,
            data_next=able and yes,
        )

    def _survival(self) -> Content:
        table = self.view.table
        if not self._is_reading or table.stage != "voting":
            return None
        chance = percent(beliefs_of(self.view).survival(table.castle), 0)
        return tag("span.km-caption", "No rival vetoes: ", tag("b", chance))

    def _door(self, level: int) -> Content:
        if self.held is None or not self._may_act:
            return None
        able = Place(self.held, level) in self.view.moves()
        label = f"Place {self._cast[self.held]} {where(level)}"
        return button(f"floor:{level}", look="km-door", able=able, aria_label=label)

    @cached_property
    def _movable(self) -> list[int]:
        moves = self.view.moves() if self._may_act else ()
        return sorted({move.who for move in moves if isinstance(move, Place | Raise)})

    def _piece(self, who: int) -> Html:
        table = self.view.table
        level, mine = table.castle[who], self.view.card >> who & 1
        last = table.story[-1] if table.story else None
        marks: list[Content] = [tag("span.km-star", "★") if mine else None]
        told = ["", where(level), *["your favourite"] * mine]
        if self._is_reading and level != OUT:
            self._add_tells(who, marks, told)
        if level == THRONE and table.has_king:
            marks.append(crown())
        able = who in self._movable
        covered = self.held is not None and level != WAITING
        return token(
            who,
            tag("span", marks, aria_hidden=True),
            spoken(", ".join(told)),
            action="" if self._is_past or table.has_king or covered else f"who:{who}",
            name=self._cast[who],
            look=states(
                mine=mine,
                out=level == OUT,
                open=able,
                moved=isinstance(last, Step) and last.who == who,
            ),
            able=able,
            pressed=who == self.held if level == WAITING else None,
            data_piece=f"km-{who}",
            data_next=able and who == self._movable[0],
        )

    def _add_tells(self, who: int, marks: list[Content], told: list[str]) -> None:
        """Mark a piece with what a coronation would pay, and with who seems to back it."""
        table, backing = self.view.table, beliefs_of(self.view).backing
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
            bars = (
                tag(f"i.is-seat-{s}", style=f"height:{row[who]:.0%}") for s, row in backing.items()
            )
            marks.append(tag("span.km-tells", bars))

    def _cards(self) -> Content:
        table, seat, names = self.view.table, self.view.seat, self.scene.names
        kind = " (stand-in)" if table.deck == STAND_IN else ""
        if not table.has_king:
            points = score(table.castle, self.view.card)
            last = table.is_last_round and table.stage != "placing"
            pays = score(table.castle, self.view.card, last_round=last)
            now = f"{points} now" if pays == points else f"0 now, which pays {pays}"
            return goal_card(f"Your goal card{kind}", self.view.card, names, table.castle, now)
        cards = (
            scored_card(at, table.cards[at], names, table.castle, table.is_last_round)
            for at in (seat, *self.view.rivals)
        )
        return tag("span.cb-label", f"Everyone’s goal card{kind}"), cards

    def _records(self) -> Content:
        table, names = self.view.table, self.scene.names
        parts: list[Content] = []
        if self._is_reading:
            parts += self._key()
        if table.past:
            head = ["Scores", *(f"Round {n + 1}" for n in range(len(table.past))), "Total"]
            rows = (
                [
                    names[seat],
                    *(str(done.scores[seat]) for done in table.past),
                    tag("b", str(total)),
                ]
                for seat, total in enumerate(table.totals)
            )
            parts.append(grid(head, rows))
        if earlier := table.past[: table.round - 1]:
            lines = (
                tag("li", tag("b", f"Round {n}, {names[seat]}: "), self._list(goal))
                for n, done in enumerate(earlier, 1)
                for seat, goal in enumerate(done.goals)
            )
            parts.append(fold("Goal cards already played", tag("ul.km-list", lines)))
        return parts or None

    def _list(self, goal: int) -> str:
        return ", ".join(self._cast[who] for who in favourites(self.view.table.deck[goal]))

    def _key(self) -> list[Content]:
        words = (
            "★ marks your favourites. Each character has a bar for each rival, in seat order: "
            "the taller it is, the likelier they back it. On your turn, touch a rival for figures."
        )
        aid = "Memory aid: count rivals’ No cards"
        return [
            tag("p.cb-small", words, deck_note(self.view.table.deck)),
            tag(
                "div.cb-row", button("count", aid, look="cb-chip.is-switch", pressed=self.counting)
            ),
        ]
