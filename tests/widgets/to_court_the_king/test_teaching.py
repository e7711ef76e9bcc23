"""The set-up, the teach and the guide, against the engine."""

import re

import pytest

from crownbook_engine import new_game
from crownbook_engine.core.words import YOU_AND_A_RIVAL
from crownbook_engine.to_court_the_king.arrange import position
from crownbook_engine.to_court_the_king.model.pieces import CARDS, EDITIONS, most_dice
from crownbook_engine.to_court_the_king.words.names import CARD_NAMES
from crownbook_widgets.play.tips import Moment
from crownbook_widgets.teach.unboxing import Party
from crownbook_widgets.to_court_the_king.example import teach
from crownbook_widgets.to_court_the_king.lessons import LESSONS
from crownbook_widgets.to_court_the_king.tips import TIPS
from crownbook_widgets.to_court_the_king.unboxing import steps

SEVEN, QUEEN = "charlatan, farmer, general", "charlatan, farmer, guard, laborer, queen"


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize(("players", "cards"), [(2, 25), (3, 37), (4, 46), (5, 60)])
def test_the_words_of_the_set_up_lay_out_the_engines_display(players, cards, edition):
    state = new_game("to_court_the_king", players, edition=edition)
    words = " ".join(step.words for step in steps(Party(players, {"edition": edition})))
    laid = {
        card: int(count)
        for count, names in re.findall(r"(\d) of each: (.*?)\.", words)
        for card in CARD_NAMES.read_all(names.replace(" and ", ", "))
    }
    assert laid == {card: state.left(card) for card in CARDS if 0 < CARDS[card].tier < 5}
    fools = int(re.search(r"(\d) Fools", words)[1])
    assert fools == min(state.left("fool"), 5)
    assert ("unlimited" in words) == (edition == "english")
    shown = sum(laid.values()) + fools + 2
    assert shown == cards - players + fools
    assert f"now has {shown} cards" in words
    assert re.findall(r"other (\d+) cards", words) == [str(60 - shown)] * (shown < 60)


def played(state, codes):
    """Make some moves, and give the position with all that they set off."""
    events = []
    for code in codes:
        events += state.events(state.move(code))
        state = state.play(state.move(code))
    return state, events


@pytest.mark.parametrize("edition", EDITIONS)
def test_the_teach_says_what_happens(edition):
    beats, ends, state = teach({"edition": edition}).beats, [], None
    for beat in beats:
        state, events = played(beat.start or state, beat.moves)
        ends.append((beat.words, state, [(event.kind, event.seat) for event in events]))
        assert state.edition == edition

    def after(words):
        ((_, state, events),) = (end for end in ends if words in end[0])
        return state, events

    assert after("Amber keeps the 6")[0].turn[3:5] == ((1, 4), (6,))
    assert after("6, 6, 2 is Amber’s result")[0].turn.kept == (2, 6, 6)
    assert after("buys the Farmer")[0].affordable((1, 3, 6)) == ["fool"]
    state = after("Ruby, who went last, plays twice")[0]
    assert (state.hands, state.marker, state.seat) == ((("farmer",), ("fool",), ("guard",)), 2, 2)
    assert (len(state.moves()) > 1) == ("You may even add" in beats[7].words)
    assert after("uses the Guard")[0].turn.active == (2, 2, 2, 5)
    assert after("a seventh 2")[0].turn.kept == (2,) * 7
    state = after("Amber was last")[0]
    assert (state.final, state.mark, state.order()) == (True, (7, 2), [1, 2, 0])
    state, events = after("Ruby, who has only seven")
    assert (state.king, state.mark, most_dice(state.hands[2])) == (1, (8, 3), 7)
    assert ("skip", 2) in events
    state = after("takes the King back, and wins")[0]
    assert (state.winners, state.mark) == ((0,), (8, 3))


def test_the_rival_who_is_skipped_in_the_last_lesson_has_eight_dice():
    assert most_dice(LESSONS["final round"][3].start.hands[1]) == 8


def told(state, *codes):
    state, events = played(state, codes)
    now = Moment(state.view(0), events, YOU_AND_A_RIVAL)
    return {tip.key: words for tip in TIPS if (words := tip.tell(now))}


def test_a_first_turn_is_explained_step_by_step_and_a_rivals_is_not():
    start, roll = position(["", ""]), ("roll", "rolled:166")
    assert list(told(start)) == ["goal"]
    assert list(told(start, *roll)) == ["active", "costs"]
    assert "kept" in told(start, *roll, "keep:6")
    assert list(told(start, *roll, "keep:6", "keep:6", "keep:1")) == ["buy", "fool"]
    assert list(told(position(["", ""], kept="136"))) == ["fool"]
    assert told(position(["guard", ""], seat=1), *roll) == {}


@pytest.mark.parametrize(
    ("edition", "card", "fools"),
    [
        ("italian", "may tap your Guard now", "one per player"),
        ("english", "must wait", "never run"),
    ],
)
def test_the_guide_goes_by_the_box(edition, card, fools):
    assert card in told(position(["guard", ""], edition=edition))["early card"]
    assert fools in told(position(["", ""], kept="136", edition=edition))["fool"]


def test_the_guide_says_who_plays_twice():
    last = position(["", ""], seat=1, kept="136")
    assert "Your rival played last" in told(last, "finish", "pass")["marker"]


def test_the_guide_tells_a_challenger_from_the_queens_owner():
    ours = told(position([SEVEN, QUEEN], king=1, mark=(7, 2), final=True))
    assert ("7 dice showing 3" in ours["challenge"], "queen" in ours) == (True, False)
    ours = told(position([QUEEN, SEVEN], king=1, mark=(7, 2), final=True))
    assert ("7 dice showing 2" in ours["queen"], "challenge" in ours) == (True, False)


def test_the_guide_explains_each_way_for_a_turn_to_be_skipped():
    final = {"king": 1, "mark": (7, 2), "final": True}
    short = told(position([SEVEN, QUEEN], kept="7x2", **final), "finish")
    assert list(short) == ["won"]
    assert "needs no last turn. Your rival holds the King" in short["won"]
    nine = told(
        position([f"{SEVEN}, hunter, knight", QUEEN], kept="9x3", used="hunter, knight", **final),
        "finish",
    )
    assert "the mark has 9 dice, and your rival’s cards can gather only 8" in nine["skipped"]
    assert "You hold the King and win" in nine["won"]
