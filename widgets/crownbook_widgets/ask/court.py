"""A turn of To Court the King, with any hand and for any goal."""

from collections import defaultdict
from random import Random

from crownbook_engine.analysis.probability import Probability
from crownbook_engine.core.reading import read_dice
from crownbook_engine.core.words import listed, plural
from crownbook_engine.core.work import Work
from crownbook_engine.to_court_the_king.analysis.questions import TRIALS, Spreads, ask
from crownbook_engine.to_court_the_king.words.names import CARD_NAMES, NAMES

from .answer import Answer, Blank, Topic, read_count

MOST_EXTRA = 9
_CHARTS = {"total": "Total", "group": "Best group"}


def _group_sizes(spreads: Spreads) -> dict[int, Probability]:
    sizes: dict[int, float] = defaultdict(float)
    for group, chance in spreads.groups.items():
        sizes[group.size] += chance.value
    if all(chance.kind == "exact" for chance in spreads.groups.values()):
        return {size: Probability.exact(min(1.0, share)) for size, share in sizes.items()}
    return {size: Probability.estimate(round(p * TRIALS), TRIALS) for size, p in sizes.items()}


def _answer(
    goal: str, cards: str, extra: str, adds: str, chart: str, edition: str = "italian"
) -> Work[Answer]:
    hand, faces = CARD_NAMES.read_all(cards), list(read_dice(adds))
    more = read_count(extra.strip() or "0", "the extra dice", 0, MOST_EXTRA)
    question = ask(goal, hand, extra_dice=more, adds=faces, edition=edition)
    chance = yield from question.chance()
    spreads = yield from question.spreads()

    def trial(rng: Random) -> Work[bool]:
        return (yield from question.trial(rng)).met

    keywords = {
        "cards": hand,
        "extra_dice": more,
        "adds": faces,
        "edition": edition * (edition != "italian"),
    }
    given = "".join(f", {name}={value!r}" for name, value in keywords.items() if value)
    python = (
        "from crownbook_engine import to_court_the_king\n\n"
        f"print(to_court_the_king.chance({goal.strip()!r}{given}))\n"
    )
    helps = [*(f"the {NAMES[card]}" for card in hand), *(f"an added {face}" for face in faces)]
    start = plural(question.turn.dice, "die") + (f", with {listed(helps)}" if helps else "")
    spread = spreads.totals if chart == "total" else _group_sizes(spreads)
    counts = _CHARTS[chart].lower()
    return Answer(f"{start}: {goal.strip()}", chance, None, counts, spread, trial, python)


_BLANK = {"cards": "", "extra": "", "adds": "", "chart": "total"}
TOPIC = Topic(
    "To Court the King",
    {
        "goal": Blank("The goal", "4 of a kind and total >= 20"),
        "cards": Blank("Your cards", "Farmer, Guard"),
        "extra": Blank("More starting dice", "0", is_short=True),
        "adds": Blank("Made-up cards add", "6, 6", is_short=True),
        "chart": Blank("Chart the result’s", choices=_CHARTS),
    },
    _answer,
    {
        "A high triple": _BLANK | {"goal": "3 of a kind and total >= 16", "cards": "Farmer"},
        "Either card": _BLANK | {"goal": "Hunter or Merchant", "cards": "Farmer, Laborer"},
        "A made-up card": _BLANK | {"goal": "four 6s", "extra": "1", "adds": "6", "chart": "group"},
    },
    "The chance is for one turn, played as well as possible for that goal alone. The chart shows "
    "how the turn ends under that play. Each made-up card adds one die of its face, once.",
)
