"""The score pad for a real table: three rounds, the 33 and the tie-break."""

from crownbook_engine.core.words import listed
from crownbook_engine.king_me.box import Box
from crownbook_engine.king_me.model.castle import (
    ALLOWANCE,
    OUT,
    PLAYERS,
    ROUNDS,
    THRONE,
    TOP_FLOOR,
    check_floors,
    leaders,
    moved,
    on,
    score,
    survivors,
)
from crownbook_engine.king_me.model.pieces import (
    EVERYONE,
    FAVOURITES,
    IDS,
    STAND_IN,
    Card,
    favourites,
)

from ..companion.form import EntryForm
from ..companion.players import LONGEST_NAME
from ..kit.markup import Content, Html, button, choice, field, fold, grid, notice, states, tag
from .entry import Entry
from .owner import follow_box
from .pieces import STYLE, castle, scored_card, scrolling, token, tray, where
from .story import tied, winning


class Scorer(EntryForm[Entry]):
    """With an owner's deck it also completes cards, and refuses any that is not in the box."""

    def __init__(self) -> None:
        self.box = Box()
        super().__init__(STYLE, Entry(), "king_me-scorer")
        follow_box(self, self._take_box)

    def _take_box(self, box: Box) -> None:
        self.box = box

    def entered(self) -> None:
        self.announcement = self._headline()[1] if len(self.entries) > 1 else ""

    def _cards(self, at: int) -> tuple[Card, ...]:
        return self.entry.cards[at][: self.entry.players]

    def problem(self, at: int) -> str:
        """Say what is impossible about a round, if anything is."""
        entry, levels = self.entry, self.entry.castles[at]
        try:
            check_floors(levels, entry.players, whole=entry.is_whole(at))
        except ValueError as problem:
            return str(problem)
        dealt = [card for n in range(ROUNDS) for card in self._cards(n)]
        for name, card in zip(entry.names, self._cards(at), strict=True):
            if card.bit_count() > FAVOURITES:
                return f"{name} has {card.bit_count()} favourites marked; a card has {FAVOURITES}."
            if card.bit_count() == FAVOURITES and self.box.deck != STAND_IN:
                if card not in self.box.deck:
                    return f"No goal card in your list has the six favourites of {name}."
                if dealt.count(card) > 1:
                    return f"The goal card of {name} is entered twice, but is dealt only once."
        return ""

    def missing(self, at: int) -> str:
        """Say what a round still needs before it can be scored."""
        if THRONE not in self.entry.castles[at]:
            return "Put the King on the throne."
        out, players = self.entry.castles[at].count(OUT), self.entry.players
        if out > players * ALLOWANCE[players]:
            return f"Fill the castle: {players} players cannot have vetoed all the other {out}."
        cards = zip(self.entry.names, self._cards(at), strict=True)
        short = [name for name, card in cards if card.bit_count() < FAVOURITES]
        return f"Fill the castle, and mark six favourites for {listed(short)}." if short else ""

    def scores(self, at: int) -> list[int] | None:
        """Score a round, if it is complete and possible."""
        if self.problem(at) or self.missing(at):
            return None
        levels, last = self.entry.castles[at], at == ROUNDS - 1
        return [score(levels, card, last_round=last) for card in self._cards(at)]

    def _is_done(self, at: int) -> bool:
        return self.entry.is_whole(at) and self.scores(at) is not None

    def _totals(self) -> list[int]:
        scored = [scores for at in range(ROUNDS) if (scores := self.scores(at))]
        return [sum(scores[seat] for scores in scored) for seat in range(self.entry.players)]

    def _headline(self) -> tuple[str, str]:
        entry = self.entry
        for at in (entry.round, *range(ROUNDS)):
            if problem := self.problem(at):
                return "bad", f"Round {at + 1}: {problem}"
        if (scores := self.scores(entry.round)) is None:
            return "hint", self.missing(entry.round)
        told = ", ".join(f"{name} {n}" for name, n in zip(entry.names, scores, strict=True))
        if not entry.is_whole(entry.round):
            ask = "Fill the castle, or confirm that the rest were vetoed."
            return "hint", f"Round {entry.round + 1} so far: {told}. {ask}"
        if due := [str(at + 1) for at in range(ROUNDS) if not self._is_done(at)]:
            rounds = f"round{'s' * (len(due) > 1)} {listed(due)}"
            left = f" Finish {rounds} to find the winner." * (entry.round == ROUNDS - 1)
            return "good", f"Round {entry.round + 1}: {told}.{left}"
        totals, levels, cards = self._totals(), entry.castles[-1], self._cards(-1)
        tie = tied(totals, [survivors(levels, card) for card in cards], entry.names)
        return (
            "good",
            f"{winning(leaders(totals, levels, cards), totals, entry.names)} {tie}".strip(),
        )

    def _piece(self, who: int) -> Html:
        entry, name = self.entry, self.box.names[who]
        level = entry.castles[entry.round][who]
        does = f"put {where(entry.level)}" if level == OUT else f"{where(level)}, take out"
        return token(
            who,
            action=f"put:{IDS[who]}",
            name=name,
            aria_label=f"{name}, {does}",
            data_piece=f"km-{who}",
            data_next=level == OUT,
        )

    def _door(self, level: int) -> Html:
        label, chosen = f"Put characters {where(level)}", level == self.entry.level
        return button(f"level:{level}", look="km-door.is-under", pressed=chosen, aria_label=label)

    def _draw_castle(self) -> Html:
        entry = self.entry
        levels = entry.castles[entry.round]
        rest = [self._piece(who) if levels[who] == OUT else tag("span.km-gap") for who in EVERYONE]
        words = f"Touch who is {where(entry.level)}, or touch another floor. Leave the vetoed out."
        return tag(
            "div.cb-felt",
            tag("p.cb-prompt", tag("b", "The castle. "), words),
            castle(levels, self._piece, self._door),
            tray("Not in the castle", rest),
        )

    def _draw_marks(self) -> Html:
        entry, names = self.entry, self.box.names
        cards = self._cards(entry.round)
        card = cards[entry.seat]
        seats = (
            (seat, f"{name} {'✓' if (n := cards[seat].bit_count()) == FAVOURITES else f'({n}/6)'}")
            for seat, name in enumerate(entry.names)
        )
        marks = [
            token(
                who,
                tag("span.km-star", "★", aria_hidden=True) if card >> who & 1 else None,
                action=f"mark:{IDS[who]}",
                name=names[who],
                look=states(mine=card >> who & 1),
                pressed=bool(card >> who & 1),
            )
            for who in EVERYONE
        ]
        fits = [whole for whole in self.box.deck if whole & card == card != whole]
        offer = None
        if len(fits) == 1 and self.box.deck != STAND_IN:
            rest = listed([names[who] for who in favourites(fits[0] ^ card)])
            ids = "".join(IDS[who] for who in favourites(fits[0]))
            offer = tag("div", button(f"card:{ids}", f"One card fits: add {rest}"))
        return tag(
            "div.cb-felt",
            choice("Goal card of", "seat", seats, entry.seat),
            tray(f"Favourites of {entry.names[entry.seat]}", marks),
            offer,
        )

    def _draw_round(self) -> Content:
        """Itemise each card; or, before there is a King, score each coronation in reach."""
        entry, last = self.entry, self.entry.round == ROUNDS - 1
        levels = entry.castles[entry.round]
        cards = zip(entry.names, self._cards(entry.round), strict=True)
        whole = [(name, card) for name, card in cards if card.bit_count() == FAVOURITES]
        if self.problem(entry.round) or not whole:
            return None
        if THRONE not in levels:
            nobles = on(levels, TOP_FLOOR)
            crowned = [moved(levels, who, THRONE) for who in nobles]
            rows = (
                [name, *(str(score(each, card, last_round=last)) for each in crowned)]
                for name, card in whole
            )
            head = ["If crowned now", *(self.box.names[who] for who in nobles)]
            return scrolling("If crowned now", grid(head, rows)) if nobles else None
        return [scored_card(name, card, levels, last, self.box.names) for name, card in whole]

    def _draw_sheet(self) -> Html:
        rounds, totals = [self.scores(at) for at in range(ROUNDS)], self._totals()
        rows = (
            [name, *(str(r[seat]) if r else "–" for r in rounds), tag("b", str(totals[seat]))]
            for seat, name in enumerate(self.entry.names)
        )
        head = ["Round", *(str(at + 1) for at in range(ROUNDS)), "Total"]
        onward = None
        if rounds[at := self.entry.round] and not self.entry.is_whole(at):
            out = on(self.entry.castles[at], OUT)
            who = f"The other {len(out)} were" if out[1:] else f"{self.box.names[out[0]]} was"
            onward = button(f"vetoed:{at}", f"{who} vetoed", look="cb-button.is-main")
        elif rounds[at] and at + 1 < ROUNDS:
            action, label = f"round:{at + 1}", f"On to round {at + 2}"
            onward = button(action, label, look="cb-button.is-main", data_key="onward")
        return tag("section.cb-panel.km-sheet", grid(head, rows), onward, self._draw_round())

    def draw_entry(self) -> Content:
        entry = self.entry
        rounds = ((at, f"{at + 1}{' ✓' * self._is_done(at)}") for at in range(ROUNDS))
        names = (
            field(f"name:{seat}", f"Player {seat + 1}", entry.typed[seat], maxlength=LONGEST_NAME)
            for seat in range(entry.players)
        )
        setup = tag(
            "section.cb-panel",
            tag(
                "div.km-choices",
                choice("Players", "players", ((n, str(n)) for n in PLAYERS), entry.players),
                choice("Round", "round", rounds, entry.round),
            ),
            fold("Name the players", names),
            tag("div.cb-row", self.draw_undo(), button("clear", "New game")),
        )
        kind, words = self._headline()
        return tag(
            "div.cb-companion.km-pad",
            tag("div", setup, self._draw_castle()),
            tag("div", self._draw_marks(), self._draw_sheet()),
            # A mere hint is not pinned to the screen, where it would cover the pieces.
            tag(f"div.cb-message{states(loose=kind == 'hint')}", notice(kind, words)),
        )
