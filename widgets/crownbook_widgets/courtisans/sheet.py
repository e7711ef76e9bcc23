"""The itemised score, for the play table and the scorer alike."""

from collections.abc import Sequence

from crownbook_engine.core.words import Names
from crownbook_engine.courtisans.model.missions import REWARD
from crownbook_engine.courtisans.model.pieces import SIX
from crownbook_engine.courtisans.model.scoring import Score, Tally, leaders
from crownbook_engine.courtisans.words.names import FAMILIES, MISSION_TEXTS, MISSION_TITLES, STATUS

from ..kit.art import crown
from ..kit.frame import opens
from ..kit.markup import Html, button, spoken, states, tag
from .pieces import mission_look, mission_picture, seal, signed

ARROWS = {1: "▲", 0: "=", -1: "▼"}


def _mission(mission: int, holds: bool) -> Html:
    verdict = f"✓ +{REWARD}" if holds else "✗ 0"
    return tag(
        f"span.{mission_look(mission)}",
        mission_picture(mission),
        tag("span", MISSION_TITLES[mission], " ", tag("b", verdict)),
        title=MISSION_TEXTS[mission],
    )


def _ranked(scores: Sequence[Score]) -> list[tuple[int, Score]]:
    return sorted(enumerate(scores), key=lambda pair: -pair[1].total)


def standings(scores: Sequence[Score], names: Names) -> Html:
    """Draw the final totals, best first, as a button that opens the sheet named ``score``."""
    best = leaders(score.total for score in scores)
    seats = (
        tag(
            f"span.is-seat-{seat}{states(best=seat in best)}",
            tag("span", names[seat]),
            " ",
            tag("b", crown() if seat in best else None, signed(score.total).lstrip("+")),
            spoken(". "),
        )
        for seat, score in _ranked(scores)
    )
    more = tag("small", "See the score in full")
    return button(opens("score"), tag("span", seats), more, look="cou-standings")


def score_sheet(tally: Tally, scores: Sequence[Score], names: Names, *, final: bool = True) -> Html:
    """Draw each seat's points by family and by mission, best first. Crown ``final`` winners."""
    best = leaders(score.total for score in scores) if final else ()

    def points(family: int, value: int) -> Html:
        label = f"{FAMILIES[family]}, {STATUS[tally.status(family)]}: {signed(value)}"
        return tag("span.cou-points", seal(family), signed(value), role="img", aria_label=label)

    rows = (
        tag(
            f"li{states(best=seat in best)}",
            tag(
                "div.cou-total",
                crown() if seat in best else None,
                tag("b", names[seat]),
                tag("strong", signed(score.total).lstrip("+")),
            ),
            tag("div.cou-by-family", map(points, SIX, score.families)),
            tag("div.cou-by-mission", (_mission(*mission) for mission in score.missions)),
        )
        for seat, score in _ranked(scores)
    )
    return tag("ol.cou-sheet", rows, aria_label="Scores, best first")
