"""What the set-up, the teach and the guide say, against the engine."""

from dataclasses import replace

import pytest

from crownbook_engine.core.words import Names
from crownbook_engine.courtisans.arrange import position
from crownbook_engine.courtisans.model.missions import BLUE, WHITE
from crownbook_engine.courtisans.model.moves import EliminateSpy
from crownbook_engine.courtisans.model.pieces import ABOVE, BELOW, DECK, GUARD, ROLE, SPY
from crownbook_engine.courtisans.model.scoring import DISGRACED, ESTEEMED, NEUTRAL
from crownbook_engine.courtisans.words.names import MISSION_TITLES
from crownbook_widgets import courtisans
from crownbook_widgets.courtisans.tips import TIPS
from crownbook_widgets.courtisans.unboxing import steps
from crownbook_widgets.play.tips import Moment
from crownbook_widgets.teach.unboxing import Party
from tests.engine.courtisans.support import (
    CARP,
    HARE,
    LEFT,
    MINE,
    NIGHTINGALE,
    TOAD,
    dealt,
    kill,
    lying,
    put,
    random_game,
)
from tests.widgets.reader import press, text

NAMES = Names(("", "Indigo"), you=0)
MISSIONS = ["white-6 blue-1", "white-7 blue-2"]


@pytest.mark.parametrize("players", range(2, 6))
def test_set_up_gives_the_numbers_of_a_real_game(players):
    words = " ".join(step.words for step in steps(Party(players)))
    first, end = dealt(players), random_game(players)[-1]
    boxed, turns = len(end.stock), sum(piece.by == 0 for piece in end.pieces) // 3
    assert (f"put {boxed} of them back" if boxed else "none goes back") in words
    assert f"That leaves {len(end.pieces)}." in words or not boxed
    assert f"hand of {len(first.hands[0])} cards. The other {first.pile} are" in words
    assert f"have {turns} turns" in words
    assert f"Box the other {len(WHITE) + len(BLUE) - sum(map(len, first.missions))} " in words
    assert f"{[ROLE[card] for card in DECK].count(SPY) // 6} Spies" in words


def test_the_rules_page_still_has_its_set_up_sheet():
    assert "Boxed unseen" in courtisans.set_up()._repr_html_()


def test_the_teach_is_true_of_the_board_and_needs_no_memory_aid():
    teach, shown = courtisans.explain(), {}
    for at, beat in enumerate(teach.example.beats):
        press(teach, *["next"] * bool(at))
        shown[beat.words] = teach.area.match.now.state
        assert "you remember" not in teach.html

    def when(claim):
        (state,) = (state for words, state in shown.items() if claim in words)
        return state

    def face_up(claim):
        return when(claim).view(0).forgetful().court.tally()

    held = when("four Guards, and to bring the Stag").missions[0]
    assert [MISSION_TITLES[mission] for mission in held] == ["4+ Guards", "Stag falls"]
    assert face_up("the Hare is esteemed").status(HARE) == ESTEEMED
    assert lying(when("out the Hare Noble"), MINE) == ["Carp Assassin"]
    assert when("Indigo’s will cost a point").scores()[1].families[TOAD] == -1
    late = face_up("the Nightingale level, and keeps a fourth Guard. The Carp looks")
    assert (late.status(NIGHTINGALE), late.status(CARP), late.roles[MINE][GUARD]) == (0, 0, 4)
    assert when("the Carp ends disgraced").tally().status(CARP) == DISGRACED
    end = when("weigh 6, and the disgraced ones 5")
    families, missions = end.scores()[0]
    assert (sum(p for p in families if p > 0), sum(p for p in families if p < 0)) == (6, -5)
    assert end.tally().status(NIGHTINGALE) == NEUTRAL
    assert [holds for _, holds in missions] == [True, False]
    assert [score.total for score in when("Amber has 4, but Ruby has 5").scores()] == [4, 1, 5]
    assert "Ruby wins the game!" in text(teach)


def told(state, *moves, seat=0):
    """Give the tips that matter to a seat after some moves."""
    events = []
    for move in moves:
        events = [event.masked(seat) for event in state.events(move)]
        state = state.play(move)
    moment = Moment(state.view(seat), events, NAMES)
    return {tip.key: words for tip in TIPS if (words := tip.tell(moment))}


def midgame(**cards):
    return position(missions=MISSIONS, turns_left=8, **cards)


def test_a_first_turn_is_told_only_the_goal_the_turn_and_the_roles_in_hand():
    tips = told(midgame(hand="hare, toad noble, carp spy"))
    assert list(tips) == ["goal", "turn", "noble", "spy"]
    assert tips["noble"].startswith("You hold the Toad Noble.")


def test_a_spy_is_explained_to_both_seats_without_its_family():
    state, move = midgame(hand="hare, toad, carp spy"), put("carp spy", BELOW)
    own, rival = told(state, move), told(state, move, seat=1)
    assert "can show it, if you ask" in own["own-spy"]
    assert "own-spy" not in rival
    assert "still below the mat" in rival["table-spy"]
    assert "disgraced" not in own
    assert "Carp" not in " ".join(own.values())


def test_no_tip_depends_on_a_face_down_spy():
    checked = 0
    for state in random_game(2, 3)[:-1]:
        if state.to_move == 0 and state.spies():
            swapped = tuple(
                piece._replace(card=(piece.card + 5) % 30) if ROLE[piece.card] == SPY else piece
                for piece in state.pieces
            )
            assert told(replace(state, pieces=swapped)) == told(state)
            checked += 1
    assert checked > 10


def test_an_assassin_is_explained_as_it_strikes():
    state = midgame(hand="hare, toad, carp assassin", above="stag, stag spy", domains=["", "hare"])
    at_table, given = put("carp assassin", BELOW), put("carp assassin", LEFT)
    assert {"strike", "across"} <= set(told(state, at_table))
    assert {"strike", "across"} & set(told(state, given)) == {"strike"}
    assert "strike" not in told(state, put("carp assassin", MINE))
    assert "the Stag Courtier" in told(state, at_table, kill("stag", ABOVE))["eliminated"]
    unseen = told(state, at_table, EliminateSpy(1))
    assert {"eliminated", "eliminated-spy"} & set(unseen) == {"eliminated-spy"}


def test_each_standing_is_told_of_a_family_that_has_it():
    tips = told(midgame(hand="3 hare", above="toad, stag noble", below="toad guard, carp"))
    found = [tips[key].split()[5] for key in ("esteemed", "disgraced", "neutral")]
    assert found == ["Stag", "Carp", "Toad"]


def test_the_house_ruling_is_given_only_when_a_noble_bears_on_a_mission():
    played = "2 hare spy, toad spy"
    for noble, is_told in (("carp noble", True), ("hare noble", False)):
        assert "mission-nobles" not in told(midgame(hand="3 stag", domains=["", noble]))
        tips = told(midgame(hand="3 stag", domains=[played, noble], remembered=played))
        assert ("mission-nobles" in tips) == is_told
        assert "less Carp than the player on your left" in tips["white-mission"]


def test_the_end_is_told_with_the_readers_own_score():
    lesson = courtisans.LESSONS["scoring"][0]
    assert "last-turn" in told(lesson.start)
    tips = told(lesson.start, put("carp guard", BELOW))
    assert list(tips) == ["turn-up", "score", "winner"]
    assert "make +11, your disgraced ones −3 and your missions +3: +11 in all" in tips["score"]
