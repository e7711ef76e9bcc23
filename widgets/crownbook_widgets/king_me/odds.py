"""The live odds: what each coronation pays, whether it would pass, and who backs whom."""

from collections.abc import Generator, Sequence
from math import fsum

from crownbook_engine.analysis.probability import Mean, Probability, percent
from crownbook_engine.core.words import Names
from crownbook_engine.king_me.analysis.beliefs import beliefs_of, share_of_unseen
from crownbook_engine.king_me.analysis.odds import Prospect, contenders, is_contest, prospect
from crownbook_engine.king_me.model.castle import OUT, score
from crownbook_engine.king_me.model.moves import Step
from crownbook_engine.king_me.model.pieces import EVERYONE, favourites
from crownbook_engine.king_me.model.view import KingMeView
from crownbook_engine.king_me.words.advice import deck_note
from crownbook_engine.king_me.words.names import cast

from ..charts.averages import mean_bars
from ..charts.chart import Chart, bars
from ..charts.odds_panel import Gauge, OddsPanel
from ..kit.markup import Html, fold, grid
from .pieces import scrolling

_MODEL = "if rivals play like the casual or the strong bot"


def _subject(view: KingMeView, held: int | None) -> int:
    """Pick the character of the moment: in hand, on the throne, last moved, or a favourite."""
    table = view.table
    steps = (event.who for event in reversed(table.story) if isinstance(event, Step))
    choices = (held, table.candidate, *steps, *contenders(table.castle), *favourites(view.card))
    return next(who for who in choices if who is not None and table.castle[who] != OUT)


def _backers(view: KingMeView, names: Names, who: int) -> Chart:
    backing, share = beliefs_of(view).backing, share_of_unseen(view, who)
    name, unseen = cast(names)[who], len(view.table.undealt())
    series = {
        "By the cards": [Probability.exact(float(share))] * len(backing),
        "And by their play": [Probability.exact(row[who]) for row in backing.values()],
    }
    note = (
        f"{name} is on {share * unseen} of the {unseen} cards that you have not seen: exact. "
        f"The second bar adds each move and vote of this round, {_MODEL}."
    )
    labels = [names[seat] for seat in backing]
    title = f"Who backs {name}?"
    return bars(title, "Rival", labels, series, note=note + deck_note(view.table.deck))


def _scores(ahead: Sequence[Prospect], names: Names, note: str) -> Chart:
    series = {
        "You": [Mean(each.points) for each in ahead],
        "Average rival": [Mean(each.mean) for each in ahead],
    }
    return mean_bars(
        "Points if crowned now",
        "King",
        [cast(names)[each.who] for each in ahead],
        series,
        note=f"Yours are exact. A rival’s are the mean over its likely cards, {_MODEL}.{note}",
    )


def _survival(ahead: Sequence[Prospect], names: Names, note: str) -> Chart:
    return bars(
        "Chance to survive the vote",
        "Candidate",
        [cast(names)[each.who] for each in ahead],
        {"No rival vetoes": [Probability.exact(each.survival) for each in ahead]},
        note=f"With your Yes, {_MODEL}, counting the No cards seen so far.{note}",
    )


def _everyone(view: KingMeView, names: Names) -> Html:
    backing = beliefs_of(view).backing
    rows = (
        [cast(names)[who], *(percent(row[who], 0) for row in backing.values())]
        for who in EVERYONE
        if view.table.castle[who] != OUT
    )
    table = grid(["Backed by", *(names[seat] for seat in backing)], rows)
    return fold("Who backs whom, in full", scrolling("Who backs whom", table))


def _amount(key: str, label: str, value: float, digits: int = 1) -> Gauge:
    return Gauge(key, label, value, f"{value:.{digits}f}", is_chance=False)


def _gauges(
    view: KingMeView, names: Names, who: int, ahead: Sequence[Prospect]
) -> tuple[str, list[Gauge]]:
    """Give the points as they stand, and the outlook for ``who`` or else this seat's best King."""
    table, beliefs = view.table, beliefs_of(view)
    last = table.is_last_round and table.stage != "placing"
    scores = [score(table.castle, card, last_round=last) for card in table.deck]
    rivals = [fsum(p * scores[at] for at, p in cards.items()) for cards in beliefs.cards.values()]
    gauges = [
        _amount(f"mine:{table.round}", "Your card", scores[table.goals[view.seat]], 0),
        _amount(f"rivals:{table.round}", "Mean rival", fsum(rivals) / len(rivals)),
    ]
    best = max(ahead, key=lambda each: each.points - each.mean) if ahead else None
    if best and is_contest(table.castle):
        name, lead = cast(names)[best.who], best.points - best.mean
        survival = Probability.exact(best.survival)
        gauges.append(Gauge(f"lead:{best.who}", "Lead if King", lead, f"{lead:+.1f}", False))
        gauges.append(Gauge.of(f"survival:{best.who}", "No rival veto", survival))
        role = "the candidate" if table.stage == "voting" else "your best King"
        return f"Points now, and {name}, {role}", gauges
    backers = fsum(row[who] for row in beliefs.backing.values())
    gauges.append(_amount(f"top:{table.round}", "Top rival", max(rivals)))
    gauges.append(_amount(f"backers:{who}", "Backers", backers))
    return f"Points now, and rivals likely to back {cast(names)[who]}", gauges


def odds(
    view: KingMeView, names: Names, held: int | None
) -> Generator[OddsPanel | None, None, None]:
    """Work out the figures and charts that suit the stage of the round."""
    table = view.table
    if table.stage not in {"placing", "climbing", "voting"}:
        yield OddsPanel()
        return
    subject, ahead = _subject(view, held), []
    for who in contenders(table.castle) if table.stage != "placing" else ():
        yield None
        ahead.append(prospect(view, who))
    caption, gauges = _gauges(view, names, subject, ahead)
    charts = [_backers(view, names, subject)]
    if ahead:
        note = deck_note(table.deck)
        vote = [_survival(ahead, names, note)] if is_contest(table.castle) else []
        charts = [_scores(ahead, names, note), *vote, *charts]
    more: list[Chart | Html] = [*charts[1:], _everyone(view, names)]
    yield OddsPanel(charts[0], more=more, gauges=gauges, caption=caption)
