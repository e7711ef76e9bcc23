"""High Card on the table."""

from dataclasses import dataclass
from pathlib import Path

from crownbook_engine.probability import Probability
from crownbook_widgets.board import Board, Drawing, Outlook
from crownbook_widgets.chart import bars
from crownbook_widgets.lesson import BestPlay, Lesson
from crownbook_widgets.markup import button, tag
from crownbook_widgets.table import Table
from tests.sixth_game.high_card import CARDS, GAME, Choose, HighCard

STYLE = Path(__file__).with_name("cards.css")


def card_of(view):
    return view.masked.cards[view.masked.place_of(view.seat)]


@dataclass(frozen=True)
class CardBoard(Board):
    def draw(self, view, scene):
        card = tag("p.hc-card", f"{scene.names[view.seat]}: the {CARDS[card_of(view)]}")
        if view.to_move is None:
            return Drawing((card, tag("p.cb-winner", scene.names[view.masked.winners[0]])))
        return Drawing((card, button("stand", "Stand"), button("swap", "Swap")))

    def touch(self, view, verb, detail):
        return self, [Choose(verb == "swap")] if verb in {"stand", "swap"} else []

    def after(self, move, before, view):
        return self

    def narrate(self, log, move, before, after, names):
        return (*log, f"{names[before.to_move]}: {move}.")

    def outlook(self, view, names):
        higher = Probability.exact((card_of(view) - 1) / 3)
        yield Outlook(bars("Above an unseen card", "Seat", [names[view.seat]], {"Odds": [higher]}))


LESSONS = {
    "swap": [
        Lesson(
            "You hold the Page. Find the best move.",
            HighCard(0, (1, 2, 3, 4)),
            CardBoard(),
            BestPlay(),
            ("What does the Page beat?", "Swap."),
            "The Page beats nothing.",
            ["HC-2"],
        )
    ]
}


def play(seed=None):
    return Table(GAME, STYLE, lambda view: CardBoard(), seed)
