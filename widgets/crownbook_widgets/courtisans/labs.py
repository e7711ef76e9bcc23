"""The labs of the odds page."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from random import Random

import ipywidgets

from crownbook_engine.analysis.probability import Mean, Probability
from crownbook_engine.core.words import agree, plural
from crownbook_engine.courtisans.analysis import experiments
from crownbook_engine.courtisans.analysis.leads import Lead, Manner, stays_esteemed, try_lead
from crownbook_engine.courtisans.arrange import read_mission
from crownbook_engine.courtisans.model.missions import MISSIONS
from crownbook_engine.courtisans.model.pieces import TURNS_EACH
from crownbook_engine.courtisans.words.advice import ASSUMES
from crownbook_engine.courtisans.words.names import MISSION_TITLES, ROLES

from ..charts.averages import mean_bars
from ..charts.chart import bars, curves
from ..teach.lab import Finding, Lab, Study, Unanswerable, repeated, slider

GAMES = {"roles": 240, "nobles": 400, "missions": 1500, "seats": 2000}
"""How many games each estimate plays."""
_THUMB = "with everyone following one rule of thumb"
_MOST_TURNS = 12
_CONTESTS: dict[str, tuple[Manner, Manner]] = {
    "Nobody cares": ("careless", "careless"),
    "Attacked and defended": ("attack", "defend"),
    "Attacked, undefended": ("attack", "idle"),
}
_AREAS = {
    "Queen’s table": "at the Queen’s table",
    "Your domain": "at home",
    "A rival’s": "as a gift",
}
_POOLED = {"fewer": "Less of a family", "disgrace": "A family falls"}
_ORDINALS = ("First", "Second", "Third", "Fourth", "Fifth")


def _games(kind: str) -> Iterator[tuple[int, bool]]:
    """Count a study's games from 1, saying after which ones the chart is due to be redrawn."""
    games = GAMES[kind]
    return ((game, game == games or game % -(-games // 6) == 0) for game in range(1, games + 1))


def study_lead(margin: int, above: int, below: int, turns: int) -> Study:
    """Chart a lead's chance of lasting, by the turns left and by who cares."""
    lead, series = Lead(margin, above, below), {}
    for name, manners in _CONTESTS.items():
        chances = yield from stays_esteemed(lead, manners, _MOST_TURNS)
        series[name] = [*map(Probability.exact, chances)]
    note = (
        f"Exact, if {ASSUMES}, you have seen only the cards that make the lead, and no Assassin "
        "strikes. Two players alternate, the rival first. To attack or defend is to play the "
        "heaviest card of the family in hand; those who do not care play at random."
    )
    labels = [str(turn) for turn in range(_MOST_TURNS + 1)]
    title = "The chance that the family ends esteemed"
    chart = curves(title, "Turns left", labels, series, picked=str(turns), note=note)
    careless, contested, attacked = (chances[turns] for chances in series.values())
    now = series["Nobody cares"][0]
    answer = (
        f"Against {agree(above + below, 'that Spy', 'those Spies')} alone, a lead of {margin} "
        f"holds {now} of the time."
        if above + below
        else f"With no Spy to turn up, a lead of {margin} is safe if the game ends now."
    )
    if turns:
        answer += (
            f" With {plural(turns, 'turn')} left it holds {careless} if nobody cares, {contested} "
            f"if a rival attacks and you defend, and {attacked} if you leave it to its fate."
        )
    once = repeated(lambda rng: try_lead(lead, _CONTESTS["Attacked, undefended"], turns, rng))
    yield Finding(chart, answer, "shuffle, and see if the undefended lead lasts", attacked, once)


def _roles_finding(gains: dict[tuple[int, int], list[float]], games: int) -> Finding:
    means = {
        ROLES[role]: [Mean.of(gains[role, area]) for area in experiments.AREAS]
        for role in experiments.SPECIALS
    }
    note = (
        "Points added to your final lead over the average rival, against a Courtier. Both are of "
        f"the family that you most want in that area. Estimates from {games} games, {_THUMB}."
    )
    chart = mean_bars("What a role adds", "Area", list(_AREAS), means, note=note)
    sentences = []
    for role, found in means.items():
        best, where = max(zip(found, _AREAS.values(), strict=True), key=lambda pair: pair[0].value)
        sentences.append(
            f"The {role} did best {where}, adding {best}."
            if best.value > (best.margin or 0)
            else f"The {role} gained too little anywhere to tell it from a Courtier."
        )
    return Finding(chart, " ".join(sentences))


def study_roles(players: int, turns: int) -> Study:
    """Chart what each special role adds in each area, with some turns left to each player."""
    if turns > TURNS_EACH[players]:
        raise Unanswerable(f"With {players} players, each has only {TURNS_EACH[players]} turns.")
    rng, left = Random(0), players * turns
    gains: dict[tuple[int, int], list[float]] = defaultdict(list)
    lost = 0
    for _ in _games("nobles"):
        lost += experiments.noble_is_eliminated(players, left, rng)
        yield None
    for games, due in _games("roles"):
        for key, gain in experiments.role_gains(players, left, rng).items():
            gains[key].append(gain)
        yield _roles_finding(gains, games) if due else None
    finding, risk = _roles_finding(gains, games), Probability.estimate(lost, GAMES["nobles"])
    yield replace(
        finding,
        answer=f"{finding.answer} A Noble put at the table now is eliminated {risk} of the time.",
        event="put a Noble at the table, and see if it is eliminated",
        headline=risk,
        trial=repeated(lambda rng: experiments.noble_is_eliminated(players, left, rng)),
    )


def _pool(mission: int) -> int:
    """Find the first of the six missions that differ only by family, or else the mission itself."""
    return mission - MISSIONS[mission].subject * (MISSIONS[mission].kind in _POOLED)


def study_missions(players: int, mission: str, nobles: str) -> Study:
    """Chart how often each mission comes true, when someone plays for it and when nobody does."""
    chosen, double, rng = read_mission(mission), nobles == "double", Random(0)
    firsts = map(_pool, range(len(MISSIONS)))
    pools = {pool: _POOLED.get(MISSIONS[pool].kind, MISSION_TITLES[pool]) for pool in firsts}
    seen: Counter[tuple[int, bool]] = Counter()
    met: Counter[tuple[int, bool]] = Counter()

    def chance(pool: int, held: bool) -> Probability | None:
        trials = seen[pool, held]
        return Probability.estimate(met[pool, held], trials) if trials else None

    def once(rng: Random) -> bool:
        game = experiments.whole_game(players, rng, double_nobles=double, holding=chosen)
        return next(holds for m, _, holds in experiments.missions_met(game) if m == chosen)

    for games, due in _games("missions"):
        game = experiments.whole_game(players, rng, double_nobles=double)
        for each, held, holds in experiments.missions_met(game):
            seen[_pool(each), held] += 1
            met[_pool(each), held] += holds
        if not due:
            yield None
            continue
        series = {
            name: [chance(pool, held) for pool in pools]
            for name, held in (("Held", True), ("By accident", False))
        }
        note = (
            f"Estimates from {games:,} games, {_THUMB}. Missions that differ only by family have "
            "the same chance, so their games are pooled; the numbers list all twenty."
        )
        title = f"How often a mission comes true, with {players} players"
        chart = bars(title, "Mission", list(pools.values()), series, note=note)
        pooled = dict(zip(pools, chart.rows, strict=True))
        rows = [(name, *pooled[_pool(at)][1:]) for at, name in enumerate(MISSION_TITLES)]
        rates = {pool: p.value for pool, p in zip(pools, series["Held"], strict=True) if p}
        easiest, *_, hardest = sorted(rates, key=lambda pool: -rates[pool])
        name, headline = MISSION_TITLES[chosen], chance(_pool(chosen), True)
        answer = (
            f"“{name}” comes true for its holder {headline} of the time. In these games the "
            f"easiest was “{pools[easiest]}”, and the hardest “{pools[hardest]}”."
        )
        event = f"play a game holding “{name}”"
        yield Finding(replace(chart, rows=rows), answer, event, headline, repeated(once))


def study_seats(players: int) -> Study:
    """Chart each seat's chance of winning."""
    rng, wins, gaps = Random(0), Counter[int](), []
    for games, due in _games("seats"):
        winners = experiments.whole_game(players, rng).winners()
        wins.update(winners)
        gaps.append(100 * ((players - 1 in winners) - (0 in winners)))
        if not due:
            yield None
            continue
        chances = [Probability.estimate(wins[seat], games) for seat in range(players)]
        labels = [*_ORDINALS[: players - 1], "Last"]
        note = f"Estimates from {games:,} games, {_THUMB}. A shared win counts for each winner."
        chart = bars(
            "Who wins, by seat", "Seat", labels, {"Wins": chances}, picked="Last", note=note
        )
        gap = Mean.of(gaps)
        verdict = "Yes" if gap.value > (gap.margin or 0) else "Not clearly"
        answer = (
            f"{verdict}: the last seat wins {chances[-1]} of games. In percentage points, its "
            f"edge over the first seat is {gap}."
        )
        once = repeated(lambda rng: players - 1 in experiments.whole_game(players, rng).winners())
        yield Finding(
            chart, answer, "play a game, and see if the last seat wins", chances[-1], once
        )


def _players(value: int) -> object:
    return slider("Players", value, min(TURNS_EACH), max(TURNS_EACH))


def _lead_lab() -> Lab:
    question = (
        "A family leads by 2, with one unknown Spy above the mat and two below. Six turns are "
        "left, and your rival attacks it at every chance. If you do nothing, how often does it "
        "end esteemed?"
    )
    controls = {
        "margin": slider("Lead", 2, 1, 6),
        "turns": slider("Turns left", 6, 0, _MOST_TURNS),
        "above": slider("Spies above", 1, 0, 6),
        "below": slider("Spies below", 2, 0, 6),
    }
    return Lab(question, controls, study_lead)


def _roles_lab() -> Lab:
    question = (
        "Two players have five turns each to come, and you put a Noble at the Queen’s table. How "
        "often is it eliminated before the end?"
    )
    controls = {
        "players": _players(2),
        "turns": slider("Turns each", 5, 1, max(TURNS_EACH.values())),
    }
    return Lab(question, controls, study_roles)


def _missions_lab() -> Lab:
    question = (
        "In a game of three, you need all six families below the mat. How often do you get it?"
    )
    names = [(MISSION_TITLES[at], mission.id) for at, mission in enumerate(MISSIONS)]
    nobles = [("Count double", "double"), ("Count once", "once")]
    controls = {
        "players": _players(3),
        "mission": ipywidgets.Dropdown(options=names, value="blue-10", description="Mission"),
        "nobles": ipywidgets.Dropdown(options=nobles, description="Nobles"),
    }
    return Lab(question, controls, study_missions)


def _seats_lab() -> Lab:
    question = "Four equal players sit down. How often does the one who plays last win?"
    return Lab(question, {"players": _players(4)}, study_seats)


LABS = {"lead": _lead_lab, "roles": _roles_lab, "missions": _missions_lab, "seats": _seats_lab}
