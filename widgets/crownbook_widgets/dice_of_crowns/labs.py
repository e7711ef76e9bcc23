"""The labs of the odds page."""

from collections.abc import Callable, Mapping
from functools import partial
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
from crownbook_engine.dice_of_crowns.words.advice import (
    PASSING_RULE_OF_THUMB,
    RULE_OF_THUMB,
    SOLO_RULE_OF_THUMB,
)
from crownbook_engine.dice_of_crowns.words.names import dice_words

from ..charts.chart import bars, curves, tiles
from ..teach.lab import Finding, Lab, Study, slider
from .editions import EDITIONS, edition_of

_PERFECT = "Exact, for two players and no other option, with perfect play on both sides."
_GAMES = 1000
_HELD = range(4)
exact = Probability.exact
_lab = partial(Lab, game="dice_of_crowns", editions=EDITIONS)


def _note(dagger_passing: bool, words: str = _PERFECT) -> str:
    """Name the box in a chart's note, which goes with it when it is saved."""
    return f"{edition_of(dagger_passing).label}. {words}"


def _rule(dagger_passing: object) -> str:
    return PASSING_RULE_OF_THUMB if dagger_passing else RULE_OF_THUMB


def _wins(
    state: AnyState, levels: str | tuple[str, ...]
) -> Callable[[int, Random], Work[list[bool]]]:
    def trial(number: int, rng: Random) -> Work[list[bool]]:
        return [winners == (0,) for winners in (yield from trials(state, levels, number, rng))]

    return trial


def study_push(daggers: int, mine: int, theirs: int, *, dagger_passing: bool) -> Study:
    """Map every seven-dice hand with some daggers by whether to stop."""
    found = yield from experiments.push_or_stop_map((mine, theirs), dagger_passing=dagger_passing)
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
        f"winning. {_note(dagger_passing)}"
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
    start = position(hand=example, tokens=(mine, theirs), dagger_passing=dagger_passing)
    yield Finding(
        chart,
        answer,
        "stop on that hand and play the game out",
        exact(stop),
        _wins(start.play(Stop()), "strong"),
    )


def _where_to_pass(token: Mapping[tuple[int, int], float], *, dagger_passing: bool) -> str:
    """Say whom a scroll helps least, from the chance of a token with each holding."""

    def gain(held: tuple[int, int]) -> float:
        """Say what being passed one scroll does to a holder's chance of a token, in points."""
        crowns, daggers = held
        dagger = 0 if dagger_passing else token[crowns, daggers + 1] - token[held]
        return 100 * (token[crowns + 1, daggers] - token[held] + dagger) / 6

    holdings = [(c, d) for c in range(3) for d in range(3)]
    best, worst = (pick(holdings, key=gain) for pick in (min, max))
    lead, does, other = (
        ("It can only help, as a rival gives daggers away. ", "helps least", "helps most")
        if dagger_passing
        else ("", "does most harm to", "does least to")
    )
    return (
        f"{lead}Among rivals with up to two of each, it {does} one who holds "
        f"{dice_words(Faces(*best))}: their chance of a token changes by "
        f"{Mean(gain(best)).short()} points. It {other} one who holds "
        f"{dice_words(Faces(*worst))} ({Mean(gain(worst)).short()}). "
        "Between equal rivals, pick the one who plays last: what they hold is missing from "
        "everyone else’s pool meanwhile."
    )


def study_held(mine: int, theirs: int, *, dagger_passing: bool) -> Study:
    """Chart the chance of winning by the dice held as a turn opens."""
    chances = yield from experiments.opening_win_chances(
        (mine, theirs), dagger_passing=dagger_passing
    )
    token = yield from experiments.opening_token_chances(dagger_passing=dagger_passing)
    series = {
        "Crowns held": [exact(chances[n, 0]) for n in _HELD],
        "Daggers held": [exact(chances[0, n]) for n in _HELD],
    }
    chart = curves(
        "Your chance of winning as your turn opens",
        "Dice held",
        list(map(str, _HELD)),
        series,
        note=_note(dagger_passing),
    )
    answer = (
        f"With empty hands you win {exact(chances[0, 0])} of games; holding a crown, "
        f"{exact(chances[1, 0])}; holding a dagger, {exact(chances[0, 1])}. So where "
        f"should a scroll go? {_where_to_pass(token, dagger_passing=dagger_passing)}"
    )
    start = position(tokens=(mine, theirs), held=["C", ""], dagger_passing=dagger_passing)
    yield Finding(
        chart,
        answer,
        "open a turn with one crown held",
        exact(chances[1, 0]),
        _wins(start, "strong"),
    )


def study_first(players: int, *, dagger_passing: bool) -> Study:
    """Chart each seat's chance of winning a new game."""
    chances = yield from experiments.seat_chances(
        players, Random(players), _GAMES, dagger_passing=dagger_passing
    )
    is_exact = chances[0].kind == "exact"
    estimated = f"Estimated from {_GAMES:,} games by the rule of thumb."
    note = _note(dagger_passing, _PERFECT if is_exact else estimated)
    seats = ["First", "Second", "Third", "Fourth", "Fifth", "Sixth"][:players]
    chart = bars(
        "The chance of winning, by seat", "Seat", seats, {"Chance": chances}, note=note, places=1
    )
    answer = (
        f"The first player wins {chances[0]} of games, where a fair share is "
        f"{exact(1 / players)}. The last wins {chances[-1]}."
    )
    start = position(players, dagger_passing=dagger_passing)
    trial = _wins(start, "strong" if is_exact else "thumb")
    yield Finding(chart, answer, "the first player’s wins", chances[0], trial)


def study_thumb(goal: int, *, dagger_passing: bool) -> Study:
    """Compare the rule of thumb with perfect play. A goal of 0 is the game for two."""
    if goal:
        start: AnyState = solo_position(goal)
        labels, rule = ["Against Varrick"], SOLO_RULE_OF_THUMB
        thumb = [(yield from experiments.thumb_against_varrick(goal))]
    else:
        start = position(dagger_passing=dagger_passing)
        labels, rule = ["Moving first", "Moving second"], _rule(dagger_passing)
        thumb = list((yield from experiments.thumb_against_perfect(dagger_passing=dagger_passing)))
    first = (yield from solution(start))(start)
    perfect = [first, 1 - first][: len(labels)]
    series = {"Perfect play": list(map(exact, perfect)), "Rule of thumb": list(map(exact, thumb))}
    against = _note(dagger_passing, "Exact, against a rival who plays perfectly against you.")
    note = "Exact, and the same for either box." if goal else against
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
    return _lab(question, {"daggers": slider("Daggers", 1, 0, 2), **_score()}, study_push)


def held() -> Lab:
    """What is a held die worth?"""
    question = "At 0–0, your turn opens with one crown held. How often do you win?"
    return _lab(question, _score(), study_held)


def first() -> Lab:
    """Does going first matter?"""
    question = "Two perfect players sit down. How often does the first one win?"
    return _lab(question, {"players": slider("Players", 2, 2, 6)}, study_first)


def thumb() -> Lab:
    """Is there a rule short enough to remember?"""
    games = [("For two", 0), *((f"Solo, to {goal}", goal) for goal in GOALS)]
    ask = "Moving first, how often does that beat a perfect rival?"
    question = {box.key: f"“{_rule(box.options['dagger_passing'])}” {ask}" for box in EDITIONS}
    return _lab(
        question, {"goal": ipywidgets.Dropdown(description="Game", options=games)}, study_thumb
    )


LABS = {"push": push, "held": held, "first": first, "thumb": thumb}
