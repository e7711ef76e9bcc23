"""What the table remembers: the latest moves, a round's results, and the sheet of scores."""

from functools import lru_cache

from crownbook_engine.core.words import Names
from crownbook_engine.king_me.model.castle import OUT, POINTS, THRONE
from crownbook_engine.king_me.model.moves import Step
from crownbook_engine.king_me.model.pieces import STAND_IN, favourites
from crownbook_engine.king_me.model.position import Position
from crownbook_engine.king_me.model.view import KingMeView
from crownbook_engine.king_me.words.advice import deck_note
from crownbook_engine.king_me.words.names import RANKS, cast

from ..kit.art import crown
from ..kit.markup import Content, Html, fold, grid, states, tag
from .pieces import scored_card
from .portraits import portrait

_LATEST = 10
_KEY = (
    "★ marks your favourites, and a crown what that King would pay you now. Each character has a "
    "bar for each rival, in seat order: the taller it is, the likelier they back it. On your turn, "
    "touch a rival for figures. The memory aid counts your rivals’ No cards."
)


def card_kind(table: Position) -> str:
    """Name a goal card, saying so if it is a stand-in."""
    return "goal card (stand-in)" if table.deck == STAND_IN else "goal card"


@lru_cache(maxsize=32)
def _step(at: int, step: Step, name: str) -> Html:
    level = tag("b", crown() if step.level == THRONE else str(step.level))
    look = f"div.km-step.is-seat-{step.seat}"
    return tag(look, tag("span", name), portrait(step.who), level, data_key=at + 1)


def latest_moves(table: Position, names: Names) -> Html:
    """Show who last took whom to which level. A screen reader has the log instead."""
    steps = [(at, step) for at, step in enumerate(table.story) if isinstance(step, Step)]
    rows = [_step(at, step, names[step.seat]) for at, step in reversed(steps[-_LATEST:])]
    sign = tag("span.km-sign", "Latest moves") if rows else None
    return tag("div.km-latest", sign, rows, aria_hidden=True)


def results(table: Position, names: Names) -> Html:
    """Turn up every goal card, in small, with its score."""

    def result(seat: int) -> Html:
        six = (
            tag(
                f"span{states(out=table.castle[who] == OUT)}",
                portrait(who),
                role="img",
                aria_label=cast(names)[who],
            )
            for who in favourites(table.cards[seat])
        )
        head = tag("span", names[seat]), tag("b", f"+{table.past[-1].scores[seat]}")
        return tag(f"div.km-result.is-seat-{seat}", tag("div", head), tag("div", six))

    return tag("div.km-results", map(result, range(table.players)))


def records(view: KingMeView, names: Names, *, with_key: bool) -> Content:
    """Draw the scores, the goal cards that have been shown, and what the marks mean."""
    table = view.table
    parts: list[Content] = [_scores(table, names) if table.past else "No round is scored yet."]
    if table.has_king:
        cards = (
            scored_card(at, table.cards[at], names, table.castle, table.is_last_round)
            for at in (view.seat, *view.rivals)
        )
        parts += tag("span.cb-label", f"Everyone’s {card_kind(table)}"), tag("div.km-deck", cards)
    if earlier := table.past[: table.round - 1]:
        lines = (
            tag(
                "li",
                tag("b", f"Round {n}, {names[seat]}: "),
                ", ".join(cast(names)[who] for who in favourites(table.deck[goal])),
            )
            for n, done in enumerate(earlier, 1)
            for seat, goal in enumerate(done.goals)
        )
        parts.append(fold("Goal cards already played", tag("ul.km-list", lines)))
    worth = ", ".join(f"{rank} {points}" for rank, points in zip(RANKS, POINTS, strict=False))
    parts.append(tag("p.cb-small", f"From the ground up: {worth}."))
    if with_key:
        parts.append(tag("p.cb-small", _KEY, deck_note(table.deck)))
    return parts


def _scores(table: Position, names: Names) -> Html:
    head = ["Scores", *(f"Round {n + 1}" for n in range(len(table.past))), "Total"]
    rows = (
        [names[seat], *(str(done.scores[seat]) for done in table.past), tag("b", str(total))]
        for seat, total in enumerate(table.totals)
    )
    return grid(head, rows)
