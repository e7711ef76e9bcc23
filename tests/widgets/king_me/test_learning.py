"""The set-up, the teach and the guide's tips, against the engine."""

import re
from dataclasses import replace
from random import Random

import pytest

from crownbook.sources import ROOT
from crownbook_engine import new_game
from crownbook_engine.core.words import Names, say
from crownbook_engine.king_me.arrange import castle_of, moves_of, played, position
from crownbook_engine.king_me.model.castle import OUT, PLAYERS, THRONE, climbers, on, score
from crownbook_engine.king_me.model.moves import Deal, Round
from crownbook_engine.king_me.model.pieces import IDS, favourites
from crownbook_engine.king_me.words.names import CAST, NAMES, RANKS
from crownbook_engine.play.match import Match, deal
from crownbook_widgets import king_me
from crownbook_widgets.king_me.tips import TIPS
from crownbook_widgets.play.guide import guided_link
from crownbook_widgets.play.tips import Moment
from crownbook_widgets.teach.lesson import no_dice
from crownbook_widgets.teach.reference import Sheet
from tests.widgets.king_me.test_owner import OTHERS, check_renamed, storage, watched
from tests.widgets.reader import press, text, visit
from tests.widgets.tables import quiet_table
from tests.widgets.test_teaching import LONGEST_TIP

SEATS = Names(("", "Indigo bot", "Ruby bot", "Jade bot"), you=0)
CARDS = 21, 0, 17, 12
LOW = {2: "gil", 1: "mn", 0: "p"}
NOBLES = {5: "ao", 4: "bcd", 3: "ef", **LOW}
EARLIER = Round((1, 2, 3, 4), (16, 20, 12, 11)), Round((5, 6, 7, 8), (16, 21, 14, 9))


def ids(characters):
    return "".join(IDS[who] for who in characters)


@pytest.mark.parametrize(
    ("players", "boxed"),
    [
        (3, "Leave 3 Yes cards in the box."),
        (4, "Leave 2 Yes cards in the box."),
        (5, "Leave 1 Yes card and 2 No cards in the box."),
        (6, "That uses every vote card."),
    ],
)
def test_set_up_gives_the_numbers_of_a_real_deal(players, boxed):
    widget = king_me.unbox()
    press(widget, f"players:{players}")
    state, turns = deal(new_game("king_me", players), Random(0)), 0
    assert f"1 Yes card and {state.noes[0]} No cards, to hold out of sight. {boxed}" in text(widget)
    assert f"Keep the other {len(state.undealt())} face down" in text(widget)
    while state.stage == "placing":
        state, turns = state.play(state.moves()[0]), turns + (state.turn == 0)
    assert f"place {turns} characters, one a turn" in text(widget)
    assert f"leaves {state.castle.count(0)} for floor 0" in text(widget)


def test_the_rules_pages_set_up_is_still_a_call():
    assert isinstance(king_me.set_up(), Sheet)


def test_set_up_and_the_teach_use_an_owners_names():
    assert "Our names for 6 of them are stand-ins" in text(king_me.unbox())
    box, teach = king_me.unbox(), king_me.explain()
    check_renamed(watched(box))
    assert "Anna to Pia" in text(box)
    assert "stand-in" not in text(box)
    seen = watched(teach)
    press(teach, *["next"] * (len(teach.example.beats) - 1))
    check_renamed(seen)


@pytest.fixture(scope="module")
def after():
    """Find the position that is left on show by the one beat that has some words."""
    example, found, state = king_me.explain().example, {}, None
    for beat in example.beats:
        state = beat.start or state
        for move in beat.moves:
            state = state.play(move)
        found[say(beat.words, example.names)] = state

    def find(words):
        (state,) = (state for said, state in found.items() if words in said)
        return state

    return find


def test_the_teach_is_true_of_placing_and_climbing(after):
    assert after("Amber puts Alighiero on floor four").story == ((0, 0, 4),)
    full = after("settle for floor three with Beatrice")
    assert (full.castle.count(4), full.story[-1]) == (4, (0, 1, 3))
    placed = after("Here that is Piero")
    assert (ids(on(placed.castle, 0)), placed.noes, len(placed.story)) == ("p", (3,) * 4, 12)
    assert after("Amber raises Alighiero to floor five").story[-1] == (0, 0, 5)
    stuck, gavino = after("Gavino is stuck below it, and Amber raises Natale"), IDS.index("g")
    assert stuck.castle[gavino] == 3
    assert gavino not in climbers(stuck.castle)
    assert stuck.story[-1][:2] == (0, IDS.index("n"))


def test_the_teach_is_true_of_the_elections_and_the_end(after):
    odessa = IDS.index("o")
    assert after("Ruby raises Odessa onto it").story[-1] == (2, odessa, THRONE)
    assert after("Amber and Indigo both say No to Odessa").story[-1] == (2, odessa, (0, 1))
    again = after("That is Jade, who puts up Alighiero")
    assert (again.crown, again.candidate, again.noes) == (3, 0, (2, 2, 3, 3))
    assert after("Amber makes 28").totals[0] == 28
    second = after("starts: Amber again")
    assert (second.round, second.stage, second.turn) == (2, "placing", 0)
    late = after("Amber is last, but has five favourites out and one on floor zero")
    assert sorted(late.castle[who] for who in favourites(late.cards[0])) == [0, *[OUT] * 5]
    assert late.totals[0] < min(late.totals[1:])
    assert late.past[0] == second.past[0]
    assert after("Indigo puts up Dario").story[-1] == (1, IDS.index("d"), THRONE)
    over = after("Amber’s nothing pays 33, and wins the game")
    assert (over.past[-1].scores[0], over.winners) == (33, (0,))
    assert over.totals.count(max(over.totals)) == 1


def test_the_lesson_after_a_veto_opens_as_it_says():
    start = king_me.LESSONS["voting"][2].start
    assert (start.crown, start.to_move, start.noes) == (3, 0, (2, 2, 3, 3))
    assert (ids(on(start.castle, OUT)), start.castle.count(5)) == ("o", 3)


def test_the_learn_pages_figures_are_the_engines():
    page = (ROOT / "book/king_me/learn.ipynb").read_text(encoding="utf-8")
    games = [new_game("king_me", players) for players in PLAYERS]
    assert [game.noes[0] for game in games] == [4, 3, 2, 2]
    assert "four each for three players, three for four, and two for five or six" in page
    noes = max(sum(game.noes) for game in games)
    box = f"{len(CAST)} characters, {len(games[0].deck)} goal cards, {PLAYERS[-1]} Yes cards"
    assert f"{box} and {noes} No cards" in page
    assert re.search(".*".join(RANKS[:THRONE]), page)
    best = score(castle_of({THRONE: "a", 5: "bcd", 4: "gn"}), games[0].deck[21])
    assert f"The best round is worth {best}" in page


def tips(levels, before="", last="", *, cards=CARDS, deals=(), names=SEATS, **arranged):
    """Give what the guide could say to the first seat once the ``last`` moves are made."""
    start = played(position(castle_of(levels), cards, **arranged), before)
    match = Match(king_me.GAME, start, people=[0], script=no_dice)
    for move in (*moves_of(last), *map(Deal, deals)):
        match.play([move])
    now = Moment(match.now.state.view(0), match.events(0, 1), names)
    return {tip.key: words for tip in TIPS if (words := tip.tell(now))}


def test_a_first_turn_hears_only_the_goal_and_how_to_place():
    assert list(tips({})) == ["goal", "place"]


def test_a_full_floor_is_named_on_the_readers_turn():
    assert tips({4: "efil"})["full"].startswith("Floor 4 is full")
    assert "full" not in tips({4: "efi", 3: "l"})
    climbing = {4: "abcd", 3: "oef", **LOW}
    assert tips(climbing)["blocked"].startswith("Ernesto cannot climb: floor 4 already holds 4.")
    assert "blocked" not in tips(climbing, turn=1) | tips(NOBLES)


def test_a_vote_is_explained_with_its_stakes():
    told = tips(NOBLES, last="a +++", turn=1)
    assert "Indigo bot takes the crown" in told["candidate"]
    assert "You have 3 No cards left" in told["vote"]
    assert told["worth"].startswith("If this vote passes, you score 25.")
    assert not {"veto", "only yes"} & set(told)
    spent = tips({**NOBLES, OUT: "gil"}, last="a +++", turn=1, noes=(0, 3, 3, 3))
    assert "only yes" in spent
    assert "vote" not in spent


def test_a_veto_is_followed_by_what_it_spent_and_who_climbs():
    told = tips(NOBLES, "o +-+", "-", turn=3)
    assert "Odessa is out" in told["veto"]
    assert told["spent"].startswith("Those 2 No cards are all spent")
    assert told["after a veto"].endswith("Jade bot holds the crown, so it is your turn.")
    told = tips(NOBLES, "o -++", "+")
    assert told["spent"].startswith("That No card is spent")
    assert told["after a veto"].endswith("You hold the crown, so it is Indigo bot’s turn.")


def test_a_king_is_followed_by_the_score_and_the_next_start():
    told = tips(NOBLES, "a +++", "+", turn=1, deals=(1, 2, 3, 4))
    assert "Alighiero became King" in told["scored"]
    assert "You scored 25." in told["scored"]
    assert "Ruby bot starts" in told["new round"]
    assert not {"veto", "spent", "last round"} & set(told)


def test_nothing_is_said_to_pay_only_in_the_last_round():
    levels = {OUT: "bdem", 0: "p", 5: "an", 4: "cf", 3: "gi", 2: "lo"}
    table = {"cards": (0, 21, 17, 12), "turn": 1, "noes": (1, 2, 2, 3)}
    assert not {"last round", "near zero"} & set(tips(levels, "n +++", **table))
    assert tips(levels, "n +++", past=EARLIER, **table)["near zero"].startswith("Only Natale")
    told = tips(levels, "n +++- a ++", past=EARLIER, **table)
    assert told["near zero"].endswith("would pay you 33.")
    assert not {"worth", "zero paid"} & set(told)
    told = tips(levels, "n +++- a +++", "+", past=EARLIER, **table)
    assert told["zero paid"].endswith("floor 0 for you. In this round, that pays 33.")


def test_a_tie_is_explained_only_when_there_is_one():
    levels = {OUT: "bcem", 5: "a", 4: "dn", 3: "fi", 2: "lo", 1: "p", 0: "g"}
    table = {"turn": 1, "noes": (2,) * 4, "past": EARLIER}
    told = tips(levels, "a +++", "+", **table)
    assert told["winner"].endswith("that is 50. You have 50.")
    assert "house ruling" in told["tie"]
    assert "tie" not in tips({**levels, 1: "pg", 0: ""}, "a +++", "+", **table)


@pytest.mark.parametrize("cast", [OTHERS.split(), [name.ljust(16, "a") for name in OTHERS.split()]])
def test_tips_use_an_owners_names_and_still_fit(cast):
    rng, names, told = Random(1), replace(SEATS, cast=tuple(cast)), set()
    match = Match(king_me.GAME, deal(new_game("king_me", 4), rng), people=[0], seed=1)
    while not match.is_over:
        since = len(match.steps)
        match.play([rng.choice(match.now.state.moves())])
        now = Moment(match.now.state.view(0), match.events(0, since), names)
        told |= {words for tip in TIPS if (words := tip.tell(now))}
    assert not [words for words in told if len(words) > LONGEST_TIP]
    assert not [name for name in NAMES if name in " ".join(told)]
    assert [name for name in cast if name in " ".join(told)]


@pytest.mark.parametrize("is_owner", [False, True])
def test_the_guide_speaks_of_stand_ins_unless_the_cards_are_the_owners(is_owner):
    table = visit(quiet_table("king_me"), storage() if is_owner else {}, guided_link("king_me"))
    now = Moment(played(table.match.now.state, "a1 b1 c2 d2").view(0), (), SEATS)
    assert any("stand-ins" in (tip.tell(now) or "") for tip in TIPS) != is_owner
