"""The labs of the odds page."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any

import ipywidgets

from crownbook_engine.analysis.probability import Probability
from crownbook_engine.core.dice import largest_set_distribution, total_distribution
from crownbook_engine.core.words import agree, listed
from crownbook_engine.core.work import Work
from crownbook_engine.to_court_the_king.analysis.experiments import trials
from crownbook_engine.to_court_the_king.analysis.goals import Goal
from crownbook_engine.to_court_the_king.analysis.odds import cost_chance, within_reach
from crownbook_engine.to_court_the_king.game import GAME
from crownbook_engine.to_court_the_king.model.costs import (
    WEAKEST_KING,
    Cost,
    Groups,
    Reaches,
    Strength,
    Total,
    stronger_results,
)
from crownbook_engine.to_court_the_king.model.moves import Roll, Use
from crownbook_engine.to_court_the_king.model.pieces import (
    CARDS,
    Edition,
    Hand,
    add_cards,
    in_order,
    most_dice,
    with_card,
)
from crownbook_engine.to_court_the_king.model.turn import Turn
from crownbook_engine.to_court_the_king.words.names import ABILITIES, NAMES, PRICES

from ..charts.chart import Chart, Series, bars, curves
from ..charts.progress import standing, unfold
from ..teach.lab import Finding, Lab, Study, Toggles, Unanswerable, slider
from .editions import EDITIONS

TARGETS = [card for card in CARDS if CARDS[card].cost != Cost() and card != "queen"]
_OWNABLE = [card for card in CARDS if CARDS[card].tier < 5]
_Found = dict[Any, Probability]


def _hand(*cards: str, label: str = "You own") -> Toggles:
    return Toggles(label, {card: NAMES[card] for card in _OWNABLE}, cards)


def _menu(label: str, cards: Sequence[str], value: str, *, priced: bool = True) -> Any:
    options = [(f"{NAMES[c]}: {PRICES[c] if priced else ABILITIES[c]}", c) for c in cards]
    return ipywidgets.Dropdown(description=label, options=options, value=value)


def _finding(
    chart: Chart, answer: str, event: str, chance: Probability, turn: Turn, cost: Cost
) -> Finding:
    def trial(number: int, rng: Random) -> Work[list[bool]]:
        return list(map(bool, (yield from trials(turn, Goal.meeting(cost), number, rng))))

    return Finding(chart, answer, event, chance, trial)


def _solve(
    keys: Sequence[Any], ask: Callable[[Any], tuple[Turn, Cost]], chart: Callable[[_Found], Chart]
) -> Any:
    return unfold(keys, lambda key: cost_chance(*ask(key)), lambda found: Finding(chart(found)))


def _note(lead: str, found: _Found, edition: Edition) -> str:
    return f"{lead}, by the {edition.title()} rules: {standing(found.values())}."


def _beats(one: Probability, other: Probability) -> bool:
    """Tell whether one chance is the higher, by enough for the figures on show to differ."""
    return one.value > other.value and one.short(1) != other.short(1)


def study_rerolls(dice: int, kind: str) -> Study:
    """Compare one roll with a whole turn of best play, for bare dice."""
    sets = kind == "set"
    once = largest_set_distribution(dice) if sets else total_distribution(dice)
    goals = list(range(2, dice + 1) if sets else range(3 * dice, 6 * dice + 1))
    single = [Probability.exact(float(sum(p for n, p in once.items() if n >= g))) for g in goals]
    turn = Turn("opening", (), dice)

    def cost(goal: int) -> Cost:
        return Groups(1, goal) if sets else Total(goal)

    def chart(found: _Found) -> Chart:
        series: Series = {"A whole turn": [found.get(goal) for goal in goals], "One roll": single}
        axis = "Equal dice, at least" if sets else "Total, at least"
        note = (
            "Exact. A whole turn is best play for that one goal, with no cards, in either edition."
        )
        return curves(f"What {dice} dice can reach", axis, list(map(str, goals)), series, note=note)

    found = yield from _solve(goals, lambda goal: (turn, cost(goal)), chart)
    goal = max(goals, key=lambda g: found[g].value - single[goals.index(g)].value)
    what = f"{goal} of a kind" if sets else f"a total of {goal} or more"
    answer = (
        f"With {dice} dice, rerolling does most for {what}: one roll gives it "
        f"{single[goals.index(goal)]} of the time, and a well-played turn {found[goal]}."
    )
    yield _finding(chart(found), answer, f"{what}, from {dice} dice", found[goal], turn, cost(goal))


def study_hand(hand: Hand, target: str, edition: Edition) -> Study:
    """Chart one hand against every card."""
    turn = Turn.start(hand, edition)

    def chart(found: _Found) -> Chart:
        note = _note("From the start of a turn, playing for that one card", found, edition)
        series = {"Chance": [found.get(card) for card in TARGETS]}
        title = f"The chance of each card, with up to {most_dice(hand)} dice"
        return bars(
            title,
            "Card",
            [NAMES[c] for c in TARGETS],
            series,
            picked=NAMES[target],
            note=note,
            places=1,
        )

    order = sorted(TARGETS, key=lambda card: card != target)
    found = yield from _solve(order, lambda card: (turn, CARDS[card].cost), chart)
    answer = f"This hand pays for the {NAMES[target]} {found[target]} of the time."
    if likely := [c for c in TARGETS if found[c].value > 0.5 - 1e-9 and c not in hand]:
        tier = max(CARDS[card].tier for card in likely)
        best = [f"the {NAMES[c]} ({found[c]})" for c in likely if CARDS[c].tier == tier]
        answer += (
            f" The grandest new {agree(len(best), 'card')} that it gets at least half the time "
            f"{agree(len(best), 'is', 'are')} {listed(best)}."
        )
    event = f"a turn played for the {NAMES[target]}"
    yield _finding(chart(found), answer, event, found[target], turn, CARDS[target].cost)


def study_purchase(hand: Hand, target: str, edition: Edition) -> Study:
    """Chart what each purchase does to next turn's chance of a target."""
    cost, name = CARDS[target].cost, NAMES[target]
    buys = [c for c in _OWNABLE if (c not in hand if c != "charlatan" else "fool" in hand)]
    turns: dict[str | None, Turn] = {None: Turn.start(hand, edition)}
    turns |= {card: Turn.start(with_card(hand, card), edition) for card in buys if card != target}

    def chart(found: _Found) -> Chart:
        cards = list(turns)
        if len(found) == len(turns):
            cards.sort(key=lambda card: -found[card].value)
        note = _note("Each bar is next turn’s chance after that purchase", found, edition)
        series = {"Chance": [found.get(card) for card in cards]}
        labels = [NAMES[card] if card else "Nothing" for card in cards]
        title = f"Next turn’s chance of the {name}"
        return bars(title, "Purchase", labels, series, picked="Nothing", note=note, places=1)

    found = yield from _solve(list(turns), lambda card: (turns[card], cost), chart)
    top, now = max(found.values(), key=lambda chance: chance.value), found[None]
    best, *level = (card for card in turns if not _beats(top, found[card]))
    answer = f"With no purchase, you reach the {name} {now} of the time."
    if best is None:
        answer += " No single card on the chart shows a better figure."
    else:
        answer += (
            f" The {NAMES[best]} makes it {found[best]}, and no card shows more."
            if level
            else f" The {NAMES[best]} does most, and makes it {found[best]}."
        )
        cheap = [card for card in buys if CARDS[card].tier <= 1 and card != target]
        thrifty = max(cheap, key=lambda card: found[card].value, default=best)
        if cheap and best not in cheap and _beats(found[thrifty], now):
            answer += f" Among the cheap cards, take the {NAMES[thrifty]} ({found[thrifty]})."
    event = f"a turn for the {name}, after buying {f'the {NAMES[best]}' if best else 'nothing'}"
    yield _finding(chart(found), answer, event, found[best], turns[best], cost)


def study_timing(hand: Hand, card: str, target: str, edition: Edition) -> Study:
    """Compare spending an add card before the first roll with holding every card back.

    Only the Italian rules allow the first, so for the English ones it shows what the ban costs.
    """
    hand = in_order({*hand, card})
    start, name = Turn.start(hand), NAMES[card]
    is_banned = edition == "english"
    held, spent = "Roll first", f"Spend the {name} first{' (Italian rules only)' * is_banned}"
    turns = {held: start.after(Roll()), spent: start.after(Use(card))}
    targets = list(in_order({*within_reach(hand, TARGETS), target}))

    def chart(found: _Found) -> Chart:
        series = {way: [found.get((way, goal)) for goal in targets] for way in turns}
        note = f"Best play for that one card after the first move: {standing(found.values())}."
        labels = [NAMES[goal] for goal in targets]
        return bars("Hold it, or spend it at once?", "Card", labels, series, note=note, places=1)

    keys = [(way, goal) for goal in targets for way in turns]
    found = yield from _solve(keys, lambda key: (turns[key[0]], CARDS[key[1]].cost), chart)
    broken = [
        goal
        for goal in targets
        if found[held, goal].kind == "exact" and _beats(found[spent, goal], found[held, goal])
    ]
    names = ", ".join(NAMES[goal] for goal in broken)
    some = f"for {len(broken)} of its {len(targets)} cards: {names}."
    answer = f"For the {NAMES[target]}, rolling first succeeds {found[held, target]} of the time"
    if is_banned:
        way, event = held, f"rolling first, for the {NAMES[target]}"
        answer += (
            f", and the English rules leave no choice. The Italian ones let you spend the {name} "
            f"first, which gives {found[spent, target]}. "
        )
        answer += (
            f"The chart shows that doing better {some}"
            if broken
            else "With this hand, the chart shows no card for which that does better."
        )
    else:
        way, event = spent, f"spending the {name} first, for the {NAMES[target]}"
        answer += f", and spending the {name} first {found[spent, target]}. "
        answer += (
            f"The chart shows the tip failing {some}"
            if broken
            else "With this hand, the chart shows no card for which the tip fails."
        )
    yield _finding(chart(found), answer, event, found[way, target], turns[way], CARDS[target].cost)


def study_mark(hand: Hand, size: int, face: int, edition: Edition) -> Study:
    """Chart the chance of taking the King from each mark, with and without the Queen."""
    mark, crowned = Strength(size, face), in_order((*hand, "queen"))
    if most_dice(crowned) < WEAKEST_KING.size:
        raise Unanswerable(
            f"These cards muster only {most_dice(hand)} dice, and a mark has at least "
            "seven. Add cards that bring dice."
        )
    marks = list(stronger_results(WEAKEST_KING, max(size, min(most_dice(crowned), size + 1))))
    asks: dict[str, Callable[[Strength], tuple[Turn, Cost]]] = {
        "As a challenger": lambda m: (Turn.start(hand, edition), Reaches(m.next())),
        "With the Queen too": lambda m: (Turn.start(crowned, edition), Reaches(m)),
    }

    def chart(found: _Found) -> Chart:
        series = {role: [found.get((role, m)) for m in marks] for role in asks}
        note = _note("Playing only to take the King", found, edition)
        title, labels = "The chance of taking the King", list(map(str, marks))
        return curves(title, "The mark", labels, series, picked=str(mark), note=note)

    keys = [(role, m) for m in sorted(marks, key=lambda m: m != mark) for role in asks]
    found = yield from _solve(keys, lambda key: asks[key[0]](key[1]), chart)
    challenger, queen = asks
    answer = (
        f"Against {mark}, this hand takes the King {found[challenger, mark]} of the time. "
        f"With the Queen’s extra die and her right to a tie, it would be {found[queen, mark]}."
    )
    event = f"a challenger’s turn against {mark}"
    yield _finding(chart(found), answer, event, found[challenger, mark], *asks[challenger](mark))


def _for_the_box(
    question: str | Mapping[str, str], controls: Mapping[str, Any], study: Callable[..., Study]
) -> Lab:
    return Lab(question, controls, study, game=GAME.id, editions=EDITIONS)


def rerolls() -> Lab:
    """How much do rerolls matter?"""
    kinds = [("Equal dice", "set"), ("A high total", "total")]
    controls = {
        "dice": slider("Dice", 5, 3, 12),
        "kind": ipywidgets.Dropdown(description="Aim for", options=kinds),
    }
    return Lab(
        "With five dice and no cards, how often does a turn make three of a kind?",
        controls,
        study_rerolls,
    )


def any_hand() -> Lab:
    """What can this hand buy?"""
    controls = {"hand": _hand("farmer", "guard"), "target": _menu("Aim for", TARGETS, "hunter")}
    return _for_the_box(
        "You own the Farmer and the Guard. How often can you make four of a kind?",
        controls,
        study_hand,
    )


def purchase() -> Lab:
    """Which card should I buy?"""
    controls = {"hand": _hand("farmer", "guard"), "target": _menu("Next, the", TARGETS, "knight")}
    question = (
        "You own the Farmer and the Guard, and may buy any one card. At best, "
        "how likely is five of a kind next turn?"
    )
    return _for_the_box(question, controls, study_purchase)


def timing() -> Lab:
    """When should I spend an add card?"""
    controls = {
        "hand": _hand(label="You also own"),
        "card": _menu("Add card", add_cards(_OWNABLE), "laborer", priced=False),
        "target": _menu("Aim for", TARGETS, "merchant"),
    }
    ways = {"italian": "spend him before you roll", "english": "must roll before you spend him"}
    questions = {
        edition: f"You own only the Laborer, and {way}. How often do you reach a total of 20?"
        for edition, way in ways.items()
    }
    return _for_the_box(questions, controls, study_timing)


def mark() -> Lab:
    """Can I beat the mark?"""
    controls = {
        "hand": _hand("farmer", "general", "guard", "hunter", "astronomer"),
        "size": slider("Mark: dice", 7, 7, 10),
        "face": slider("Mark: face", 4, 1, 6),
    }
    question = (
        "You own the Farmer, Guard, Hunter, Astronomer and General, and the mark is seven 4s. "
        "How often do you beat it?"
    )
    return _for_the_box(question, controls, study_mark)


LABS = {"rerolls": rerolls, "hand": any_hand, "purchase": purchase, "timing": timing, "mark": mark}
