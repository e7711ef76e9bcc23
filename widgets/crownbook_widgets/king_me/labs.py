"""The odds page's four labs. Each uses the owner's cards and names, if there are any."""

from collections import Counter
from collections.abc import Callable, Mapping
from random import Random
from typing import Any

import ipywidgets

from crownbook_engine.analysis.probability import Mean, Probability
from crownbook_engine.core.words import listed, plural
from crownbook_engine.king_me.analysis import experiments
from crownbook_engine.king_me.analysis.beliefs import share_of_unseen
from crownbook_engine.king_me.analysis.experiments import CLIMBER
from crownbook_engine.king_me.analysis.odds import prospect
from crownbook_engine.king_me.analysis.playouts import play_round
from crownbook_engine.king_me.box import Box
from crownbook_engine.king_me.model.castle import JACKPOT, most_out
from crownbook_engine.king_me.model.pieces import EVERYONE, FAVOURITES
from crownbook_engine.king_me.words.advice import deck_note

from ..charts.averages import mean_curves
from ..charts.chart import bars, columns, curves
from ..teach.lab import Finding, Lab, Study, Unanswerable, repeated, slider
from .owner import OwnersBox

VOTES, ROUNDS, GAMBLES = 1200, 2000, 2000
"""The play-outs behind each estimate of the first, second and fourth lab."""
_DEFICITS = range(0, 25, 3)
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")
_CASUAL = "Everyone plays like the casual bot."


def _lab(question: str, controls: Mapping[str, Any], study: Callable[..., Study]) -> Lab:
    lab = Lab(question, controls, lambda **settings: study(owned.box, **settings))
    owned = OwnersBox(lab.results, lab.rework)
    return lab


def study_veto(box: Box, players: int, armed: int, held: int, luck: experiments.Luck) -> Study:
    """Compare a No with a Yes, by how many rivals could still veto."""
    if armed >= players:
        raise Unanswerable(f"With {players} players you have only {players - 1} rivals.")
    leads: dict[str, list[Mean | None]] = {"Vote No": [], "Vote Yes": []}
    for count in range(players):
        view = experiments.election(players, count, held, luck, box.deck)
        found = yield from experiments.leads_by_vote(view, VOTES, Random(count))
        leads["Vote No"].append(Mean.of(found[False]))
        leads["Vote Yes"].append(Mean.of(found[True]))
    chart = mean_curves(
        "Your lead when the round ends",
        "Rivals who hold a No",
        "Points over the average rival",
        [str(count) for count in range(players)],
        leads,
        picked=str(armed),
        note=f"Estimates from {VOTES:,} rounds each. {_CASUAL}{deck_note(box.deck)}",
    )
    view = experiments.election(players, armed, held, luck, box.deck)
    ahead = prospect(view, view.table.candidate or 0)
    veto, no, yes = Probability.exact(1 - ahead.survival), *(run[armed] for run in leads.values())
    assert no
    assert yes
    gap, doubt = no.value - yes.value, ((no.margin or 0) ** 2 + (yes.margin or 0) ** 2) ** 0.5
    trust = "Trust them: keeping your No gains" if armed else "Let it pass: that gains"
    advice = "Veto it yourself: that gains" if gap > 0 else trust
    advice = f"{advice} about {abs(gap):.1f} points." if abs(gap) > doubt else "It is a toss-up."
    others = (
        f"With {plural(armed, 'rival')} holding a No, someone else vetoes {veto} of the time."
        if armed
        else "No rival holds a No, so only you can stop it."
    )
    pays = f"This King pays you {ahead.points}, and the average rival {ahead.mean:.1f}."
    answer = f"{pays} {others} {advice}"
    trial = repeated(lambda rng: experiments.is_vetoed(view, rng))
    yield Finding(chart, answer, "you vote Yes and a rival vetoes", veto, trial)


def study_candidates(box: Box, players: int, nth: int) -> Study:
    """Count which candidate of a round is crowned."""
    rng, most = Random(players), most_out(players) + 1
    kings: Counter[int] = Counter()
    for _ in range(ROUNDS):
        kings[play_round(experiments.dealt(players, box.deck, rng), rng).candidates] += 1
        yield None
    places = range(1, most + 1)
    shares = [Probability.estimate(kings[place], ROUNDS) for place in places]
    note = f"Estimates from {ROUNDS:,} rounds. {_CASUAL}{deck_note(box.deck)}"
    title, labels = "Which candidate becomes King", [str(place) for place in places]
    chart = columns(title, "Candidate", labels, {"Share of rounds": shares}, note=note)
    stood = sum(kings[place] for place in places if place >= nth)
    ordinal, mean = _ORDINALS[nth - 1], sum(place * n for place, n in kings.items()) / ROUNDS
    share = shares[nth - 1].short()
    answer = f"With {players} players the {ordinal} candidate is crowned in {share} of rounds."
    if nth > 1 and stood:
        once = Probability.estimate(kings[nth], stood).short()
        answer += f" If it comes to that vote at all, it passes {once} of the time."
    answer += f" A round has about {mean:.1f} elections, and never more than {most}."

    def crowned(rng: Random) -> bool:
        return (
            experiments.candidates_in(
                experiments.casually(experiments.dealt(players, box.deck, rng), rng)
            )
            == nth
        )

    event = f"bots play a round, and crown the {ordinal} candidate"
    yield Finding(chart, answer, event, shares[nth - 1], repeated(crowned))


def study_climb(box: Box, climbs: int, mine: str) -> Study:
    """Show what a rival's climbs say about each character."""
    view, name = experiments.after_climbs(climbs, mine == "yes", box.deck), box.names[CLIMBER]
    if bool(view.card >> CLIMBER & 1) != (mine == "yes"):
        raise Unanswerable(f"Your deck has no such card: check how often it names {name}.")
    before = [Probability.exact(float(share_of_unseen(view, who))) for who in EVERYONE]
    after = [Probability.exact(chance) for chance in experiments.among_casuals(view).backing[1]]
    chart = bars(
        "Who is on that rival’s card?",
        "Character",
        box.names,
        {"Before": before, f"After {plural(climbs, 'climb')}": after},
        note=f"Exact, if the rival plays like the casual bot.{deck_note(box.deck)}",
    )
    others = [who for who in EVERYONE if who != CLIMBER]
    most = max(others, key=lambda who: round(abs(after[who].value - before[who].value), 9))
    answer = (
        f"The unseen cards alone make it {before[CLIMBER]} that the rival backs {name}. "
        f"After {plural(climbs, 'climb')} it is {after[CLIMBER]}. The others shift too, as a "
        f"card has only six names: {box.names[most]} goes from {before[most]} to {after[most]}."
    )
    yield Finding(
        chart,
        answer,
        f"a rival who happens to climb like this backs {name}",
        after[CLIMBER],
        lambda number, rng: experiments.backs_climber(view, number, rng),
    )


def _span(deficits: list[int]) -> str:
    """Name some of the deficits on the chart, as a range only if none is left out of it."""
    first, last = deficits[0], deficits[-1]
    if len(deficits) > 2 and deficits == [n for n in _DEFICITS if first <= n <= last]:
        return f"from {first} to {last} points behind"
    return f"at {listed(list(map(str, deficits)))} points behind"


def study_zero(box: Box, players: int, left: int) -> Study:
    """Compare playing for zero with playing for points, by how far behind the reader is."""
    rng = Random(f"{players} {left}")
    runs: dict[bool, list[experiments.Gamble]] = {False: [], True: []}
    for _ in range(GAMBLES):
        state = experiments.last_round(players, left, box.deck, rng)
        for zero, run in runs.items():
            run.append(experiments.gamble(state, zero, _DEFICITS, rng))
        yield None
    straight, gambling = (
        [
            Probability.estimate(sum(won), GAMBLES)
            for won in zip(*(g.wins for g in run), strict=True)
        ]
        for run in runs.values()
    )
    chart = curves(
        "Your chance of winning",
        "Points behind every rival",
        [str(behind) for behind in _DEFICITS],
        {"Play for points": straight, "Play for zero": gambling},
        note=f"Estimates from {GAMBLES:,} rounds each, against casual bots.{deck_note(box.deck)}",
    )
    top = 110 * max(chance.high for chance in (*straight, *gambling))
    chart.figure["layout"]["yaxis"]["range"] = [-0.03 * top, top]
    lands = Probability.estimate(sum(each.zero for each in runs[True]), GAMBLES)
    pairs = list(zip(runs[False], runs[True], strict=True))
    gains = (Mean.of([b.wins[at] - a.wins[at] for a, b in pairs]) for at in range(len(_DEFICITS)))
    clear = [n for n, gain in zip(_DEFICITS, gains, strict=True) if gain.value > (gain.margin or 0)]
    advice = "At no deficit shown is it clearly better than playing for points."
    if clear:
        at = _DEFICITS.index(clear[0])
        advice = (
            f"It is clearly the better plan {_span(clear)}. At {clear[0]} behind, it wins "
            f"{gambling[at].short(1)} against {straight[at].short(1)}."
        )
    when = "From the deal" if left == FAVOURITES else f"With {plural(left, 'favourite')} left"
    answer = f"{when}, playing for zero lands the {JACKPOT} in {lands.short()} of rounds. {advice}"

    def landed(rng: Random) -> bool:
        return experiments.gamble(
            experiments.last_round(players, left, box.deck, rng), True, (), rng
        ).zero

    yield Finding(chart, answer, "you play for zero and get it", lands, repeated(landed))


def _veto() -> Lab:
    lucks = [
        ("is awful for you", "awful"),
        ("is poor for you", "poor"),
        ("is fair for you", "fair"),
    ]
    controls = {
        "players": slider("Players", 4, 3, 6),
        "armed": slider("Rivals with a No", 3, 0, 5),
        "held": slider("Your No cards", 1, 1, 2),
        "luck": ipywidgets.Dropdown(options=lucks, value="poor", description="This King"),
    }
    question = (
        "You dislike the candidate, but vote Yes to save your last No. Your three rivals hold one "
        "No each. How often does one of them do the job for you?"
    )
    return _lab(question, controls, study_veto)


def _candidates() -> Lab:
    controls = {"players": slider("Players", 4, 3, 6), "nth": slider("Candidate", 1, 1, 8)}
    question = "With four players, how often is the first candidate of a round crowned?"
    return _lab(question, controls, study_candidates)


def _climb() -> Lab:
    cards = [("lacks that character", "no"), ("has that character", "yes")]
    controls = {
        "climbs": slider("Climbs", 1, 1, 3),
        "mine": ipywidgets.Dropdown(options=cards, description="Your card"),
    }
    question = "A rival raises a character once. How likely is it now to be on their card?"
    return _lab(question, controls, study_climb)


def _zero() -> Lab:
    controls = {"players": slider("Players", 4, 3, 6), "left": slider("Favourites left", 2, 1, 6)}
    question = (
        "It is round three, four are playing, and four of your favourites are already out. If you "
        "try to lose the other two, how often do you manage it?"
    )
    return _lab(question, controls, study_zero)


LABS = {"veto": _veto, "candidates": _candidates, "climb": _climb, "zero": _zero}
