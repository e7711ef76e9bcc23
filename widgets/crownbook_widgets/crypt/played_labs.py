"""The labs of the odds page whose figures are estimated from whole games."""

from statistics import fmean

import ipywidgets

from crownbook_engine.analysis.probability import Mean, Probability
from crownbook_engine.crypt.analysis.experiments import PLAYERS, play_out, sample_game, uses
from crownbook_engine.crypt.model.cards import KINDS
from crownbook_engine.crypt.model.pieces import ACTION_SIDES
from crownbook_engine.crypt.model.position import Position
from crownbook_engine.crypt.words.names import NAMES, RANKS, rank

from ..charts.averages import mean_bars
from ..charts.chart import Chart, columns
from ..teach.lab import Finding, Lab, Study, Toggles, repeated, slider

GAMES = 120
_EVERY = 20
_SIDES = {f"{NAMES[kind]} {side}": (kind, side) for kind in KINDS for side in "AB"}
_ACTIONS = {
    "Idol A": "is a second chance for a die",
    "Manuscript B": "is a look at the face-down cards",
    "Pottery B": "is a free card, of 2.5 coins on average before bonuses",
    "Remains A": "brings a die back",
}


def _yield_of(end: Position, kind: int) -> list[int]:
    """Give what each player had from a collector: coins, or for an action, its uses."""
    return [s.bonuses[kind] + uses(end, seat, kind) for seat, s in enumerate(end.scores())]


def _label(name: str) -> str:
    return f"{name} (uses)" if name in _ACTIONS else name


def study_collectors(players: int, side: str) -> Study:
    """Estimate what each side of each collector gives one player in a game."""
    had: dict[str, list[list[int]]] = {name: [] for name in _SIDES}

    def chart() -> tuple[Chart, dict[str, Mean]]:
        means = {name: Mean.of(list(map(fmean, games))) for name, games in had.items()}
        note = (
            f"Estimates, from {len(had[side])} games with all A sides and as many with all B, "
            "played by careful bots. A side that is an action shows how often it can be paid for."
        )
        series = {"For each player": list(means.values())}
        title, labels = "Bonus coins, or uses, in a game", list(map(_label, means))
        return mean_bars(title, "Side", labels, series, picked=_label(side), note=note), means

    for number in range(GAMES):
        for letter in "AB":
            end = sample_game(players, letter, "careful", number)
            for kind in KINDS:
                had[f"{NAMES[kind]} {letter}"].append(_yield_of(end, kind))
            yield None
        if number % _EVERY == _EVERY - 1:
            yield Finding(chart()[0])
    drawn, means = chart()
    kind, letter = _SIDES[side]
    served = Probability.estimate(sum(game[0] > 0 for game in had[side]), GAMES)
    richest = max((name for name in means if name not in _ACTIONS), key=lambda n: means[n].value)
    who = "each player" if players > 1 else "the solo player"
    gives = (
        f"can be used {means[side].short()} times a game by {who}, and a use {_ACTIONS[side]}"
        if letter == ACTION_SIDES.get(kind)
        else f"pays {who} {means[side].short()} coins a game"
    )
    answer = (
        f"{side} {gives}. A player’s chance of getting anything from it is {served}. The side that "
        f"paid most in these games was {richest}, at {means[richest].short()} coins."
    )
    trial = repeated(lambda rng: _yield_of(play_out(players, letter, "careful", rng), kind)[0] > 0)
    yield Finding(drawn, answer, f"a player gets something from {side}", served, trial)


def study_ranks(level: str, turned: tuple[str, ...]) -> Study:
    """Estimate how a bot's solo scores fall over the four ranks."""
    sides = "".join("B" if name in turned else "A" for name in NAMES)
    totals: list[int] = []

    def chart() -> Chart:
        ranks = list(map(rank, totals))
        chances = [Probability.estimate(ranks.count(name), len(ranks)) for name in RANKS]
        note = f"Estimates, from {len(totals)} games. The table of numbers has their intervals."
        return columns("Solo ranks", "Rank", list(RANKS), {"Games": chances}, note=note)

    for number in range(2 * GAMES):
        totals.append(sample_game(1, sides, level, number).scores()[0].total)
        yield None if len(totals) % _EVERY else Finding(chart())
    rich = Probability.estimate(sum(total >= RANKS["Rich"] for total in totals), len(totals))
    answer = (
        f"The {level} bot’s scores ran from {min(totals)} to {max(totals)}, and its mean is "
        f"{Mean.of(totals)}. Its chance of ending Rich or better is {rich}."
    )
    trial = repeated(lambda rng: play_out(1, sides, level, rng).scores()[0].total >= RANKS["Rich"])
    yield Finding(chart(), answer, "a game ends Rich or better", rich, trial)


def _collectors() -> Lab:
    question = "In a game for two, how often does a player earn the 10 coins of Remains B?"
    side = ipywidgets.Dropdown(options=list(_SIDES), value="Remains B", description="Side")
    return Lab(question, {"players": slider("Players", 2, 1, 4), "side": side}, study_collectors)


def _ranks() -> Lab:
    question = "How often does a careful solo player end Rich or better, with 40 coins or more?"
    levels = {f"A {level} bot": level for level in PLAYERS}
    controls = {
        "level": ipywidgets.Dropdown(options=levels, description="Player"),
        "turned": Toggles("On side B", {name: name for name in NAMES}, ()),
    }
    return Lab(question, controls, study_ranks)


PLAYED_LABS = {"collectors": _collectors, "ranks": _ranks}
