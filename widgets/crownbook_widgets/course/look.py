"""The course's style sheets, and the small pictures that its experiments share."""

from collections.abc import Sequence
from fractions import Fraction
from pathlib import Path

from crownbook_engine.analysis.probability import percent

from ..charts.figure import SERIES, Chart
from ..kit.markup import Attribute, Content, Html, states, tag

STYLES = tuple(
    Path(__file__).with_name(f"{name}.css") for name in ("course", "pictures", "tree", "cards")
)


def share(part: float | Fraction, whole: int = 1) -> str:
    """Write a share as a percentage, or a dash if there is nothing to share yet."""
    return percent(float(part / whole)) if whole else "–"


def shape(name: str, /, *content: Content, **attributes: Attribute | float) -> Html:
    """Write an SVG element, with its coordinates kept short."""
    short = {k: f"{v:.1f}" if isinstance(v, float) else v for k, v in attributes.items()}
    return tag(name, *content, **short)


def drawing(width: int, height: int, label: str, *content: Content) -> Html:
    """Write a picture that scales with its column."""
    box = f"0 0 {width} {height}"
    return tag("svg.crs-drawing", *content, viewBox=box, role="img", aria_label=label)


def die(face: Content, throw: int = 0, **flags: object) -> Html:
    """Draw a die. It tumbles whenever ``throw`` changes, unless that is 0."""
    return tag(f"span.cb-die{states(rolled=throw, **flags)}", face, data_key=str(throw))


def key(*entries: tuple[str, str]) -> Html:
    """Explain a picture's marks. Each entry is a kind of mark and its meaning."""
    return tag("p.crs-key", (tag("span", tag(f"i.is-{mark}"), words) for mark, words in entries))


def piles(
    counts: Sequence[int],
    exact: Sequence[Fraction] | None,
    latest: int | None,
    label: str,
    more: str = "",
) -> Html:
    """Draw how often each number from 0 has come up, with a rule at each ``exact`` chance.

    With ``more``, the last pile holds all higher numbers too.
    """
    total = sum(counts)
    # The first few results are a block each, so that the piles are seen to grow.
    heights = [count / max(total, 12) for count in counts]
    top = max(0.45, *heights, *map(float, exact or ()))

    def pile(number: int) -> Html:
        rule = f"bottom:{100 * exact[number] / top:.1f}%" if exact else None
        return tag(
            f"div.crs-pile{states(latest=number == latest)}",
            tag(
                "div",
                tag("span", style=f"height:{100 * heights[number] / top:.1f}%"),
                tag("i", style=rule) if rule else None,
            ),
            tag("b", str(number), more * (number == len(counts) - 1)),
            tag("small", str(counts[number]) if total < 1000 else percent(heights[number], 0)),
        )

    return tag("div.crs-piles", map(pile, range(len(counts))), role="img", aria_label=label)


def stand_out(chart: Chart, marked: Sequence[bool]) -> Chart:
    """Hatch some of a chart's columns in gold."""
    marker = chart.figure["data"][0]["marker"]
    plain, gold = SERIES[:2]
    marker["color"] = [(gold if on else plain)[0] for on in marked]
    marker["pattern"]["shape"] = [(gold if on else plain)[1] for on in marked]
    return chart
