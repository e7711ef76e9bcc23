"""A game's strategy guide: each tip, with what it is worth in games won."""

from crownbook_engine.analysis.probability import Probability, percent
from crownbook_engine.analysis.tips import Worth, strategy_of
from crownbook_engine.core.words import plural

from ..kit.markup import Html, tag
from .reference import Sheet


def _tip(worth: Worth) -> Html:
    rule, why, instead = worth.tip
    won = Probability.estimate(worth.share * worth.games, worth.games)
    measured = (
        f"A player who {instead} wins {percent(won.value, 0)} of games "
        f"(95% interval {percent(won.low, 0)} to {percent(won.high, 0)})."
    )
    return tag(
        "li",
        tag("p.cb-worth", tag("b", f"+{worth.points:.0f}"), " wins in 100"),
        tag("div", tag("p", tag("b", rule), f" {why}"), tag("p.cb-small", measured)),
    )


def strategy_guide(game: str) -> Sheet:
    """Draw the tips, the most valuable first, and say how they were measured."""
    worths = strategy_of(game)
    _, players, games, _ = worths[0]
    method = (
        f"For each tip, a strong bot that ignores it played {plural(games, 'game')} against "
        f"{plural(players - 1, 'strong bot')}. An even share is {percent(1 / players, 0)}, and a "
        "tip is worth what its player fell short of that. The figures do not add up."
    )
    return Sheet(tag("ol.cb-strategy", map(_tip, worths)), tag("p.cb-small", method))
