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

from ..companion.form import EntryForm, Screenful
from ..companion.players import LONGEST_NAME
from ..kit.actions import pick
from ..kit.art import icon
from ..kit.frame import Panel, message, opens, tool
from ..kit.markup import Content, Html, button, choice, field, grid, notice, states, tag
from .entry import Entry
from .owner import OwnersBox
from .pieces import STYLE, castle, scored_card, scrolling, token, where, yard

_STEPS = {"castle": "Castle", "cards": "Cards"}
_STEP_OF = dict.fromkeys(("put", "level", "round", "clear"), "castle") | dict.fromkeys(
    ("mark", "seat", "card"), "cards"
)


class Scorer(EntryForm[Entry]):
    """With an owner's deck it also completes cards, and refuses any that is not in the box.

    A narrow screen shows one step at a time, the castle or the cards. Neither the step nor the
    character being dragged is part of the entry.
    """

    def __init__(self) -> None:
        self._box, self._step, self._held = Box(), "castle", ""
        super().__init__(STYLE, Entry(), "king_me-scorer")
        self._owned = OwnersBox(self, self._follow_box)

    def _follow_box(self) -> None:
        self._box = self._owned.box
        self._sheet = self.entry.sheet(self._box)

    def act(self, verb: str, detail: str) -> None:
        held, self._held = self._held, ""
        self._step = _STEP_OF.get(verb, self._step)
        if verb == "step":
            self._step = detail if detail in _STEPS else self._step
        elif verb == "hold":
            self._held = detail if pick(detail, IDS) is not None else ""
        elif verb == "floor":
            if held and pick(detail, range(THRONE + 1)) is not None:
                is_in = self.entry.castles[self.entry.round][IDS.index(held)] != OUT
                self.tap(*[f"put:{held}"] * is_in, f"level:{detail}", f"put:{held}")
        else:
            super().act(verb, detail)

    def entered(self) -> None:
        self._sheet = self.entry.sheet(self._box)
        self.announcement = self._headline()[1] if len(self.entries) > 1 else ""

    def _headline(self, *, in_brief: bool = False) -> tuple[str, str]:
        """Say how the entry stands; ``in_brief``, without the figures that are drawn anyway."""
        sheet, names, now = self._sheet, self._sheet.names, self.entry.round
        for at in (now, *range(ROUNDS)):
            if problem := sheet.problem(at):
                return "bad", f"Round {at + 1}: {problem}"
        if (scores := sheet.scores(now)) is None:
            return "hint", sheet.missing(now)
        told = ", ".join(f"{names[seat]} {n}" for seat, n in enumerate(scores))
        if not sheet.is_whole(now):
            ask = "Fill the castle, or confirm that the rest were vetoed."
            return "hint", ask if in_brief else f"Round {now + 1} so far: {told}. {ask}"
        if due := [str(at + 1) for at in range(ROUNDS) if not sheet.is_done(at)]:
            left = f" Finish {agree(len(due), 'round')} {listed(due)} to find the winner."
            scored = f"Round {now + 1} is scored." if in_brief else f"Round {now + 1}: {told}."
            return "good", scored + left * (now == ROUNDS - 1)
        totals, levels, cards = sheet.totals(), sheet.castles[-1], sheet.cards[-1]
        tie = tied(totals, [survivors(levels, card) for card in cards], names)
        tie = "The tie-break decides: see the scores." if tie and in_brief else tie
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
            data_drag=f"hold:{IDS[who]}",
            data_next=level == OUT,
        )

    def _door(self, level: int) -> Html:
        label, chosen = f"Put characters {where(level)}", level == self.entry.level
        return button(f"level:{level}", look="km-level", pressed=chosen, aria_label=label)

    def _prompt(self) -> str:
        entry, sheet = self.entry, self._sheet
        counts = [card.bit_count() for card in sheet.cards[entry.round]]
        if min(counts) >= FAVOURITES:
            return self._headline(in_brief=True)[1]
        if self._step == "castle":
            return (
                f"Touch who is {where(entry.level)}, or touch another floor. Leave the vetoed out."
            )
        return f"Touch the six favourites of {sheet.names[entry.seat]}."

    def _draw_castle(self) -> Html:
        levels = self.entry.castles[self.entry.round]
        rest = tag("div.km-yard", yard("Outside", levels, OUT, self._piece))
        return tag("div.km-scene", castle(levels, self._piece, self._door), rest)

    def _draw_marks(self) -> Html:
        entry, sheet = self.entry, self._sheet
        cards, names = sheet.cards[entry.round], cast(sheet.names)
        card = cards[entry.seat]
        seats = (
            button(
                f"seat:{seat}",
                tag("span", name),
                tag("b", "✓" if (n := cards[seat].bit_count()) == FAVOURITES else f"{n}/6"),
                look="cb-chip",
                pressed=seat == entry.seat,
            )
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
            offer = button(f"card:{ids}", f"One card fits: add {rest}")
        owner = f"Favourites of {sheet.names[entry.seat]}"
        return tag(
            "div.km-cards",
            tag("div.km-holders", seats, role="group", aria_label="Goal card of"),
            tag("div.km-marks", marks, offer, role="group", aria_label=owner),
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

    def _draw_scores(self) -> Content:
        sheet, names = self._sheet, self._sheet.names
        rounds = [sheet.scores(at) for at in range(ROUNDS)]
        rows = (
            [names[seat], *(str(r[seat]) if r else "–" for r in rounds), tag("b", str(total))]
            for seat, total in enumerate(sheet.totals())
        )
        head = ["Round", *(str(at + 1) for at in range(ROUNDS)), "Total"]
        return tag("div.km-sheet", grid(head, rows), self._draw_round(), notice(*self._headline()))

    def _draw_strip(self) -> Html:
        sheet, at = self._sheet, self.entry.round
        scores = sheet.scores(at)
        figures = (
            tag(
                "span.cb-gauge",
                tag("span", sheet.names[seat]),
                tag("span", tag("b", str(total)), f" +{scores[seat]}" if scores else None),
            )
            for seat, total in enumerate(sheet.totals())
        )
        caption = tag("span.cb-caption", f"Totals, and what round {at + 1} adds")
        parts = caption, tag("span.cb-gauges", figures), icon("cards")
        return button(opens("scores"), parts, look="cb-strip", data_part="odds")

    def _onward(self) -> Html:
        """Draw the button for the next step."""
        sheet, at, main = self._sheet, self.entry.round, "cb-button.is-main.km-onward"
        if sheet.scores(at) and not sheet.is_whole(at):
            out = on(self.entry.castles[at], OUT)
            who = f"The other {len(out)} were" if out[1:] else f"{cast(sheet.names)[out[0]]} was"
            return button(f"vetoed:{at}", f"{who} vetoed", look=main)
        if sheet.scores(at) and at + 1 < ROUNDS:
            return button(f"round:{at + 1}", f"On to round {at + 2}", look=main, data_key="onward")
        if min(card.bit_count() for card in sheet.cards[at]) >= FAVOURITES:
            return button(opens("scores"), "See the scores", look=main)
        if self._step == "castle":
            return button("step:cards", "On to the cards", look=main, data_key="onward")
        return button("step:castle", "Back to the castle", look="cb-button.km-onward")

    def _draw_players(self) -> Content:
        entry = self.entry
        names = (
            field(f"name:{seat}", f"Player {seat + 1}", entry.typed[seat], maxlength=LONGEST_NAME)
            for seat in range(entry.players)
        )
        count = choice("Players", "players", ((n, str(n)) for n in PLAYERS), entry.players)
        return count, tag("div.km-names", names)

    def draw_entry(self) -> Screenful:
        entry, (kind, words) = self.entry, self._headline()
        rounds = ((at, f"{at + 1}{'✓' * self._sheet.is_done(at)}") for at in range(ROUNDS))
        board = tag(
            f"div.km-pad.is-{self._step}",
            choice("Round", "round", rounds, entry.round),
            choice("Step", "step", _STEPS.items(), self._step),
            self._draw_castle(),
            self._draw_marks(),
            self._onward(),
        )
        panels = {
            "scores": Panel("The scores", self._draw_scores, docked=True),
            "players": Panel("Who is playing?", self._draw_players),
        }
        tools = (
            self.frame.tool("players", f"{entry.players} players", "more"),
            tool("clear", "New game", "new"),
        )
        over = message(notice(kind, words)) if kind == "bad" else None
        return Screenful(
            None if over else self._prompt(), board, self._draw_strip(), panels, tools, over
        )
