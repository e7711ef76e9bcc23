"""A review in words and pictures: its three figures, its charts, and the verdict on a move."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate

from crownbook_engine.analysis.probability import percent
from crownbook_engine.core.words import Names, plural
from crownbook_engine.play.review import SLIP, Decision, Review

from ..charts.chart import Chart, lines
from ..kit.markup import Html, button, fold, tag
from .coach import told

_GRADES = ((0.1, "??", "Blunder"), (0.04, "?", "Mistake"), (SLIP, "?!", "Inaccuracy"))
_LISTED = 3
_ACCURACY = (
    "Accuracy is the share kept of what was at stake: always the best plan is 100%, "
    "and always the worst is 0%."
)
_POINTS = "A point is one percentage point of the chance of winning, assuming strong play."


def grade(decision: Decision) -> tuple[str, str]:
    """Give a move its sign and its word."""
    advice = decision.appraisal.advice
    if not decision.cost:
        return ("✓", "Best move") if advice.runner_up() else ("=", "As good as any")
    found = ((sign, word) for least, sign, word in _GRADES if decision.cost >= least)
    return next(found, ("✓", "Very close"))


def swing(decision: Decision) -> str:
    """Write the chance of winning before a move and, if it fell, after."""
    advice = decision.appraisal.advice
    if not decision.cost:
        return advice.figure(decision.before)
    return " → ".join(advice.figures(decision.before, decision.after))


def _points(share: float) -> str:
    return "less than a point" if 0 < share < 0.01 else plural(round(100 * share), "point")


def _signed(share: float) -> str:
    return f"{round(100 * share):+}".replace("-", "−") if round(100 * share) else "0"


def accuracy(review: Review) -> str:
    """Write the accuracy, which reads 100% only if nothing was given up."""
    return "–" if review.accuracy is None else f"{int(100 * review.accuracy)}%"


def summary(review: Review, agent: str) -> str:
    """Sum a game up. ``agent`` names its luck."""
    slips = sum(decision.cost > 0 for decision in review.decisions)
    luck = f"{agent} {'gave' if review.luck >= 0 else 'took'} {_points(abs(review.luck))}."
    if not slips:
        return f"{luck} No move fell short of the best."
    moves = f"{slips} of {plural(len(review.decisions), 'move')}"
    return f"{luck} {moves} fell short of the best, and cost {_points(review.cost)} in all."


def draw_figures(review: Review) -> Html:
    """Draw accuracy, and the sum that leads from the start to the result."""
    figures = {
        "Accuracy": accuracy(review),
        "Start": percent(review.start, 0),
        "Luck": _signed(review.luck),
        "Moves": _signed(-review.cost),
        "Result": percent(review.result, 0),
    }
    return tag(
        "div.cb-figures",
        (tag("p", tag("span", label), " ", tag("b", text)) for label, text in figures.items()),
    )


def chart(review: Review) -> Chart:
    """Chart the chance of winning at each choice, with the luck and the moves that made it."""
    luck = [0.0, *accumulate((d.luck for d in review.decisions), initial=review.first_luck)]
    moves = [0.0, *accumulate((-d.cost for d in review.decisions), initial=0.0)]
    chance = [review.start + sum(pair) for pair in zip(luck, moves, strict=True)]
    shares = {"Chance": chance, "Luck": luck, "Moves": moves}
    series = {name: [100 * share for share in run] for name, run in shares.items()}
    note = f"{_POINTS} Luck is all that was not chosen, rivals’ play included. {_ACCURACY}"
    made = lines("How the game went", "Choice", "Points", series, note)
    return replace(made, rows=[(at, f"{won[1:]}%", *rest) for at, won, *rest in made.rows])


def draw_slips(review: Review, names: Names) -> Html:
    """List the slips, costliest first. Each leads to its position."""
    moves = (
        button(
            f"step:{slip.at}",
            tag("span.cb-rank", grade(slip)[0], title=grade(slip)[1]),
            tag("span.cb-line", told(slip.appraisal, names)),
            tag("b", f"−{100 * slip.cost:.1f}"),
            look="cb-move",
        )
        for slip in sorted(review.slips, key=lambda slip: -slip.cost)
    )
    rows = [tag("li", move) for move in moves]
    rest = fold("The other slips", tag("ol", rows[_LISTED:])) if rows[_LISTED:] else None
    return tag("div.cb-ranking", tag("ol", rows[:_LISTED]), rest)


def draw_timeline(review: Review | None, stops: Sequence[int], at: int) -> Html:
    """Draw the chance of winning over a game's ``stops``, as a slider that stands ``at`` one."""
    last = max(1, len(stops) - 1)
    across = {stop: 100 * place / last for place, stop in enumerate(stops)}
    curve, marks = "", []
    if review:
        turns = ((across[d.at], value) for d in review.decisions for value in (d.before, d.after))
        points = [(0.0, review.start), *turns, (100.0, review.result)]
        curve = " ".join(f"{x:.1f},{100 * (1 - value):.1f}" for x, value in points)
        marks = [
            tag(f"i.is-{grade(slip)[1].lower()}", style=f"left:{across[slip.at]:.1f}%")
            for slip in review.slips
        ]
    picture = tag(
        "svg",
        tag("polygon", points=f"0,100 {curve} 100,100"),
        tag("path", d="M0 50H100"),
        tag("polyline", points=curve),
        viewBox="0 0 100 100",
        preserveAspectRatio="none",
    )
    place = stops.index(at)
    slider = tag(
        "input",
        type="range",
        min=0,
        max=len(stops) - 1,
        value=place,
        data_value=place,
        aria_label="Move",
        aria_valuetext=f"{place + 1} of {len(stops)}",
    )
    cursor = tag("b", style=f"left:{across[at]:.1f}%")
    return tag(
        "form.cb-timeline",
        tag("div", picture, marks, cursor, aria_hidden=True),
        slider,
        data_submit="step",
    )
