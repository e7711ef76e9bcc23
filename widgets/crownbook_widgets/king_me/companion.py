"""The score pad for a real table: three rounds, the 33 and the tie-break."""

from crownbook_engine.core.words import agree, listed
from crownbook_engine.king_me.box import Box
from crownbook_engine.king_me.model.castle import (
    OUT,
    PLAYERS,
    ROUNDS,
    THRONE,
    TOP_FLOOR,
    leaders,
    moved,
    on,
    score,
    survivors,
)
from crownbook_engine.king_me.model.pieces import EVERYONE, FAVOURITES, IDS, favourites
from crownbook_engine.king_me.words.events import tied, winning
from crownbook_engine.king_me.words.names import cast

from ..companion.form import EntryForm
from ..companion.players import LONGEST_NAME
from ..kit.markup import Content, Html, button, choice, field, fold, grid, notice, states, tag
from .entry import Entry
from .owner import OwnersBox
from .pieces import STYLE, castle, scored_card, scrolling, token, tray, where


class Scorer(EntryForm[Entry]):
    """With an owner's deck it also completes cards, and refuses any that is not in the box."""

    def __init__(self) -> None:
        self._box = Box()
        super().__init__(STYLE, Entry(), "king_me-scorer")
        self._owned = OwnersBox(self, self._follow_box)

    def _follow_box(self) -> None:
        self._box = self._owned.box
        self._sheet = self.entry.sheet(self._box)

    def entered(self) -> None:
        self._sheet = self.entry.sheet(self._box)
        self.announcement = self._headline()[1] if len(self.entries) > 1 else ""

    def _headline(self) -> tuple[str, str]:
        sheet, names, now = self._sheet, self._sheet.names, self.entry.round
        for at in (now, *range(ROUNDS)):
            if problem := sheet.problem(at):
                return "bad", f"Round {at + 1}: {problem}"
        if (scores := sheet.scores(now)) is None:
            return "hint", sheet.missing(now)
        told = ", ".join(f"{names[seat]} {n}" for seat, n in enumerate(scores))
        if not sheet.is_whole(now):
            ask = "Fill the castle, or confirm that the rest were vetoed."
            return "hint", f"Round {now + 1} so far: {told}. {ask}"
        if due := [str(at + 1) for at in range(ROUNDS) if not sheet.is_done(at)]:
            left = f" Finish {agree(len(due), 'round')} {listed(due)} to find the winner."
            return "good", f"Round {now + 1}: {told}.{left * (now == ROUNDS - 1)}"
        totals, levels, cards = sheet.totals(), sheet.castles[-1], sheet.cards[-1]
        tie = tied(totals, [survivors(levels, card) for card in cards], names)
        return "good", f"{winning(leaders(totals, levels, cards), totals, names)} {tie}".strip()

    def _piece(self, who: int) -> Html:
        entry, name = self.entry, cast(self._sheet.names)[who]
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
        entry, sheet = self.entry, self._sheet
        cards, names = sheet.cards[entry.round], cast(sheet.names)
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
        offer = None
        if whole := sheet.completion(card):
            rest = listed([names[who] for who in favourites(whole ^ card)])
            ids = "".join(IDS[who] for who in favourites(whole))
            offer = tag("div", button(f"card:{ids}", f"One card fits: add {rest}"))
        return tag(
            "div.cb-felt",
            choice("Goal card of", "seat", seats, entry.seat),
            tray(f"Favourites of {sheet.names[entry.seat]}", marks),
            offer,
        )

    def _draw_round(self) -> Content:
        """Itemise each card; or, before there is a King, score each coronation in reach."""
        sheet, names, at = self._sheet, self._sheet.names, self.entry.round
        levels, last = sheet.castles[at], at == ROUNDS - 1
        cards = enumerate(sheet.cards[at])
        whole = [(seat, card) for seat, card in cards if card.bit_count() == FAVOURITES]
        if sheet.problem(at) or not whole:
            return None
        if THRONE not in levels:
            nobles = on(levels, TOP_FLOOR)
            crowned = [moved(levels, who, THRONE) for who in nobles]
            rows = (
                [names[seat], *(str(score(each, card, last_round=last)) for each in crowned)]
                for seat, card in whole
            )
            head = ["If crowned now", *(cast(names)[who] for who in nobles)]
            return scrolling("If crowned now", grid(head, rows)) if nobles else None
        return [scored_card(seat, card, names, levels, last) for seat, card in whole]

    def _draw_sheet(self) -> Html:
        sheet, names = self._sheet, self._sheet.names
        rounds = [sheet.scores(at) for at in range(ROUNDS)]
        rows = (
            [names[seat], *(str(r[seat]) if r else "–" for r in rounds), tag("b", str(total))]
            for seat, total in enumerate(sheet.totals())
        )
        head = ["Round", *(str(at + 1) for at in range(ROUNDS)), "Total"]
        onward = None
        if rounds[at := self.entry.round] and not sheet.is_whole(at):
            out = on(self.entry.castles[at], OUT)
            who = f"The other {len(out)} were" if out[1:] else f"{cast(names)[out[0]]} was"
            onward = button(f"vetoed:{at}", f"{who} vetoed", look="cb-button.is-main")
        elif rounds[at] and at + 1 < ROUNDS:
            action, label = f"round:{at + 1}", f"On to round {at + 2}"
            onward = button(action, label, look="cb-button.is-main", data_key="onward")
        return tag("section.cb-panel.km-sheet", grid(head, rows), onward, self._draw_round())

    def draw_entry(self) -> Content:
        entry = self.entry
        rounds = ((at, f"{at + 1}{' ✓' * self._sheet.is_done(at)}") for at in range(ROUNDS))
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
