"""The labs of the odds page."""

from collections.abc import Callable
from random import Random

import ipywidgets

from crownbook_engine.analysis.probability import Mean, Probability
from crownbook_engine.core.work import Work
from crownbook_engine.dice_of_crowns.analysis import experiments
from crownbook_engine.dice_of_crowns.analysis.bots import trials
from crownbook_engine.dice_of_crowns.analysis.solved import solution
from crownbook_engine.dice_of_crowns.arrange import position, solo_position
from crownbook_engine.dice_of_crowns.model.moves import Stop
from crownbook_engine.dice_of_crowns.model.pieces import DICE, Faces, claim_of
from crownbook_engine.dice_of_crowns.model.solo_position import GOALS
from crownbook_engine.dice_of_crowns.model.state import AnyState
from crownbook_engine.dice_of_crowns.words.advice import RULE_OF_THUMB, SOLO_RULE_OF_THUMB
from crownbook_engine.dice_of_crowns.words.names import dice_words

from ..charts.chart import bars, curves, tiles
from ..teach.lab import Finding, Lab, Study, slider

_PERFECT = "Exact, for two players and no options, with perfect play on both sides."
_GAMES = 1000
_HELD = range(4)
exact = Probability.exact


def _wins(
    state: AnyState, levels: str | tuple[str, ...]
) -> Callable[[int, Random], Work[list[bool]]]:
    def trial(number: int, rng: Random) -> Work[list[bool]]:
        return [winners == (0,) for winners in (yield from trials(state, levels, number, rng))]

    return trial


def study_push(daggers: int, mine: int, theirs: int) -> Study:
    """Map every seven-dice hand with some daggers by whether to stop."""
    found = yield from experiments.push_or_stop_map((mine, theirs))
    cells, greedy, timid = {}, [], []
    for hand, (stop, push, reroll) in found.items():
        if hand.daggers != daggers:
            continue
        pays = bool(claim_of(hand))
        if push is None or stop >= push - 1e-9:
            kind, words = "Stop", f"Stop: {exact(stop)}"
            timid += [hand] * (not pays and push is not None)
        else:
            kind, words = "Push", f"{reroll}: {exact(push)}, against {exact(stop)} for stopping"
            greedy += [hand] * pays
        cells[hand.crowns, hand.skulls] = kind, exact(max(stop, push or 0)).short()[:-1], words
    note = (
        "The rest of the seven dice are scrolls. Each number is your % chance of "
        f"winning. {_PERFECT}"
    )
    chart = tiles("Push or stop?", "Crowns", "Skulls", cells, note=note)
    example = Faces(3, daggers, DICE - 3 - daggers)
    stop, push, _ = found[example]
    answer = (
        f"With {dice_words(example)}, stopping wins {exact(stop)} of games, "
        f"and pushing on {exact(push or 0)}. "
    )
    answer += (
        f"Pushing is right in {len(greedy)} of the hands that already pay, "
        f"such as {dice_words(greedy[0])}."
        if greedy
        else "Here, always stop on a hand that pays."
    )
    if timid:
        answer += f" It is even right to stop with nothing on {dice_words(timid[0])}."
    stopped = position(hand=example, tokens=(mine, theirs)).play(Stop())
    yield Finding(
        chart,
        answer,
        "stop on that hand and play the game out",
        exact(stop),
        _wins(stopped, "strong"),
    )


def study_held(mine: int, theirs: int) -> Study:
    """Chart the chance of winning by the dice held as a turn opens."""
    chances = yield from experiments.opening_win_chances((mine, theirs))
    token = yield from experiments.opening_token_chances()
    series = {
        "Crowns held": [exact(chances[n, 0]) for n in _HELD],
        "Daggers held": [exact(chances[0, n]) for n in _HELD],
    }
    chart = curves(
        "Your chance of winning as your turn opens",
        "Dice held",
        list(map(str, _HELD)),
        series,
        note=_PERFECT,
    )

    def gain(crowns: int, daggers: int) -> float:
        """Say what being passed one scroll does to a holder's chance of a token."""
        return (
            token[crowns + 1, daggers] + token[crowns, daggers + 1] - 2 * token[crowns, daggers]
        ) / 6

    holdings = [(c, d) for c in range(3) for d in range(3)]
    best, worst = (pick(holdings, key=lambda held: gain(*held)) for pick in (min, max))
    answer = (
        f"With empty hands you win {exact(chances[0, 0])} of games; holding a crown, "
        f"{exact(chances[1, 0])}; holding a dagger, {exact(chances[0, 1])}. So where "
        "should a scroll go? "
        f"Among rivals with up to two of each, it does most harm to one who holds "
        f"{dice_words(Faces(*best))}: "
        f"their chance of a token changes by {Mean(100 * gain(*best)).short()} points. "
        f"It does least to one who holds {dice_words(Faces(*worst))} "
        f"({Mean(100 * gain(*worst)).short()}). "
        "Between equal rivals, pick the one who plays last: what they hold is missing from "
        "everyone else’s pool meanwhile."
    )
    start = position(tokens=(mine, theirs), held=["C", ""])
    yield Finding(
        chart,
        answer,
        "open a turn with one crown held",
        exact(chances[1, 0]),
        _wins(start, "strong"),
    )


def study_first(players: int) -> Study:
    """Chart each seat's chance of winning a new game."""
    chances = yield from experiments.seat_chances(players, Random(players), _GAMES)
    is_exact = chances[0].kind == "exact"
    note = _PERFECT if is_exact else f"Estimated from {_GAMES:,} games by the rule of thumb."
    seats = ["First", "Second", "Third", "Fourth", "Fifth", "Sixth"][:players]
    chart = bars(
        "The chance of winning, by seat", "Seat", seats, {"Chance": chances}, note=note, places=1
    )
    answer = (
        f"The first player wins {chances[0]} of games, where a fair share is "
        f"{exact(1 / players)}. The last wins {chances[-1]}."
    )
    trial = _wins(position(players), "strong" if is_exact else "thumb")
    yield Finding(chart, answer, "the first player’s wins", chances[0], trial)


def study_thumb(goal: int) -> Study:
    """Compare the rule of thumb with perfect play. A goal of 0 is the game for two."""
    if goal:
        start: AnyState = solo_position(goal)
        labels, rule = ["Against Varrick"], SOLO_RULE_OF_THUMB
        thumb = [(yield from experiments.thumb_against_varrick(goal))]
    else:
        start, labels, rule = position(), ["Moving first", "Moving second"], RULE_OF_THUMB
        thumb = list((yield from experiments.thumb_against_perfect()))
    first = (yield from solution(start))(start)
    perfect = [first, 1 - first][: len(labels)]
    series = {"Perfect play": list(map(exact, perfect)), "Rule of thumb": list(map(exact, thumb))}
    note = "Exact." if goal else "Exact, against a rival who plays perfectly against you."
    chart = bars("Your chance of winning", "Game", labels, series, note=note, places=1)
    loss = 100 * (sum(perfect) - sum(thumb)) / len(labels)
    answer = (
        f"“{rule}” {labels[0]}, that wins {exact(thumb[0])} of games, and perfect play "
        f"{exact(first)}. {'It' if goal else 'On average over the two seats, it'} gives up "
        f"{loss:.1f} points."
    )
    levels = "thumb" if goal else ("thumb", "strong")
    event = (
        "follow the rule against Varrick"
        if goal
        else "follow the rule, moving first, against the strong bot"
    )
    yield Finding(chart, answer, event, exact(thumb[0]), _wins(start, levels))


def _score() -> dict[str, object]:
    return {"mine": slider("Your tokens", 0, 0, 2), "theirs": slider("Their tokens", 0, 0, 2)}


def push() -> Lab:
    """Push or stop?"""
    question = (
        "At 0–0, you stop on three crowns, a dagger and three skulls. How "
        "often do you win the game?"
    )
    return Lab(question, {"daggers": slider("Daggers", 1, 0, 2), **_score()}, study_push)


def held() -> Lab:
    """What is a held die worth?"""
    question = "At 0–0, your turn opens with one crown held. How often do you win?"
    return Lab(question, _score(), study_held)


def first() -> Lab:
    """Does going first matter?"""
    question = "Two perfect players sit down. How often does the first one win?"
    return Lab(question, {"players": slider("Players", 2, 2, 6)}, study_first)


def thumb() -> Lab:
    """Is there a rule short enough to remember?"""
    games = [("For two", 0), *((f"Solo, to {goal}", goal) for goal in GOALS)]
    question = f"“{RULE_OF_THUMB}” Moving first, how often does that beat a perfect rival?"
    return Lab(
        question, {"goal": ipywidgets.Dropdown(description="Game", options=games)}, study_thumb
    )


LABS = {"push": push, "held": held, "first": first, "thumb": thumb}
