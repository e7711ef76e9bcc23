import re
from random import Random

import pytest

from crownbook_engine import bot
from crownbook_engine.king_me.analysis.beliefs import beliefs_of
from crownbook_engine.king_me.arrange import played
from crownbook_engine.king_me.model.moves import NO, YES
from crownbook_engine.king_me.model.pieces import favourites
from crownbook_widgets.kit import formats
from tests.engine.king_me.support import E1, E2, dealt, game, table
from tests.widgets.king_me.player import make, new_table, taps
from tests.widgets.reader import actions, figures, press, text, visit

ALONE = ("person", "casual", "casual", "casual")


def opened(state, seats=ALONE):
    data = {"position": state.to_text(), "seats": list(seats)}
    return visit(new_table(seed=1), {}, formats.write_link("king_me-game", data))


def test_a_whole_game_is_played_by_tapping_and_survives_a_reload():
    stored, rng, widget = {}, Random(2), new_table(seed=2)
    press(
        visit(widget, stored),
        "keep:sheet:settings",
        "coach",
        "seating",
        "seat:players:3",
        "seat:first:0",
        "begin",
    )
    while widget.match.now.state.to_move is not None:
        if len(widget.match.decisions()) == 20:
            assert visit(new_table(), dict(stored)).area.log() == widget.area.log()
        make(widget, bot("king_me", "casual").choose(widget.area.screen.view, rng))
    end = widget.match.now.state
    assert f"with {max(end.totals)} points!" in text(widget)
    assert widget.html.count('class="km-result ') == 3
    assert sum(line.startswith("Round 3 scores") for line in widget.area.log()) == 1


@pytest.mark.parametrize(
    ("state", "touches", "reason", "rule"),
    [
        (dealt(), ["who:0", "floor:5"], "starts on floor 1, 2, 3 or 4", 4),
        (played(dealt(), "a2 b2 c2 d2"), ["who:4", "floor:2"], "Floor 2 is full", 5),
        (played(dealt(), "a2 b2 c2 d2"), ["who:0"], "still being placed", 4),
        (table(E1), ["who:11"], "Odessa cannot climb: floor 4 is full", 5),
        (table(E1), ["vote:no"], "no candidate", 9),
        (played(table(E2, turn=3), "o -+++"), ["who:11"], "Odessa is out", 12),
        (played(table(E2), "a"), ["who:1"], "must vote", 10),
    ],
)
def test_a_touch_that_is_not_allowed_says_why(state, touches, reason, rule):
    widget = opened(state)
    press(widget, *touches)
    assert reason in text(widget)
    assert f"rules.ipynb#km-{rule}" in widget.html
    assert widget.match.now.state == state


def test_hidden_cards_and_votes_change_nothing_in_the_widget():
    def seen(cards, votes):
        widget = opened(played(table(E2, cards, turn=1), f"a {votes}"))
        press(widget, "count", "lens:2", "ask", "ask")
        state = widget.get_state()
        return {key: state[key] for key in state if key != "layout"}

    assert seen((22, 1, 18, 13), "+++") == seen((22, 7, 2, 9), "--+")


def test_a_person_cannot_learn_the_vote_of_the_one_before():
    def next_person_sees(vote):
        widget = opened(played(table(E2), "a"), ["person"] * 4)
        press(widget, "lift")
        make(widget, vote)
        curtain = widget.html, widget.announcement
        assert "km-goal" not in widget.html
        press(widget, "lift")
        return curtain, widget.html, widget.announcement

    assert next_person_sees(YES) == next_person_sees(NO)


def test_rivals_no_cards_are_counted_only_by_the_memory_aid():
    widget = opened(played(table(E2, turn=3), "o -+-+"))
    assert "2 No" not in text(widget)
    press(widget, "count")
    assert "Indigo bot 0 pts 2 No" in text(widget)
    assert "Memory aid" in text(widget)


def test_a_veto_stays_on_show_and_takes_no_touches():
    widget = opened(played(table(E2, turn=1), "o -++"))
    widget.touch(*taps(NO))
    assert "You and Indigo bot voted No, so Odessa is out." in text(widget)
    assert not [action for action in actions(widget) if action.startswith(("who", "vote"))]


def test_a_coronation_shows_every_card_before_the_next_round():
    widget = opened(played(table(E2, turn=3), "o -+++ c a +++"))
    widget.touch(*taps(YES))
    assert widget.html.count('class="km-result ') == 4
    assert "Alighiero is King!" in text(widget)
    widget.touch("keep:sheet:scores")
    assert "Ruby bot +9 Clemente 5" in text(widget)
    assert widget.html.count('class="km-goal"') == 1 + 4
    press(widget, "skip")
    assert "Round 2 of 3" in text(widget)
    assert "Round 1, You: Alighiero, Beatrice, Clemente, Dario, Gavino, Natale" in text(widget)


def test_the_odds_give_scores_survival_and_both_beliefs():
    widget = opened(played(table(E2, turn=3), "b"))
    scores, survival, backers = figures(widget)
    assert list(scores.data[0].x) == [26, 26, 21]
    assert all(0 < chance < 100 for chance in survival.data[0].x)
    assert list(backers.data[0].x) == [44] * 3
    backing = beliefs_of(widget.match.now.state.view(0)).backing[3][1]
    assert backers.data[1].x[2] == pytest.approx(100 * backing, abs=0.01) != 44
    press(widget, "keep:sheet:scores")
    assert text(widget).count("The goal cards are stand-ins.") == 4


def test_the_odds_follow_the_character_in_hand_and_the_lens_pins_figures():
    widget = opened(dealt())
    press(widget, "who:12", "lens:1")
    assert "Who backs Piero?" in text(widget)
    assert "44% , waiting, your favourite, 44% likely to be on the card of Indigo" in text(widget)


def test_the_coach_gives_its_reason_in_numbers():
    widget = opened(played(table(E2, turn=1), "o +++"))
    press(widget, "ask", "ask")
    assert "Vote No" in text(widget)
    assert "your chance of winning" in text(widget)


def test_the_curtain_leaves_the_castle_in_view_and_nothing_of_any_card():
    def covered(cards, votes):
        return opened(played(table(E2, cards, turn=1), f"a {votes}"), ["person"] * 4)

    widget = covered((22, 1, 18, 13), "+++")
    assert widget.html == covered((3, 7, 2, 9), "--+").html
    assert "Alighiero , on the throne" in text(widget)
    assert text(widget).count("voted") == 3
    assert not [mark for mark in ("★", "km-tells", "km-pin", "km-vote ") if mark in widget.html]


def test_a_character_is_dragged_up_one_level_and_no_further():
    widget = opened(start := table(E2))
    assert 'data-drag="hold:6"' in widget.html
    widget.touch("hold:6")
    press(widget, "floor:4")
    assert "Gavino can only go up, by one level." in text(widget)
    press(widget, "floor:2")
    assert (widget.area.board.held, widget.match.now.state) == (None, start)
    widget.touch("hold:6")
    widget.touch("floor:3")
    assert widget.area.log()[0] == "You raised Gavino to floor 3."


def test_every_piece_that_moves_has_a_place_to_leave_and_to_reach():
    widget = opened(dealt())
    drawn = " ".join(re.findall(r'data-place="([^"]*)"', widget.html)).split()
    while not widget.is_finished:
        make(widget, widget.area.screen.view.moves()[0])
    pieces = [piece for event in widget.match.events(None) for piece in event.pieces]
    assert {place for piece in pieces for place in (piece.source, piece.target)} <= set(drawn)


def test_the_strip_gives_the_points_and_how_a_move_changed_them():
    widget = opened(dealt())
    assert "Your card 0 Mean rival 0.0" in text(widget)
    press(widget, f"who:{favourites(widget.area.screen.view.card)[0]}")
    widget.touch("floor:4")
    widget.jobs.stop("bot")
    widget.settle()
    assert re.search(r"Your card 4 ▲ up 4 Mean rival \d", text(widget))


def test_the_strip_gives_the_candidates_chance_as_the_chart_does():
    widget = opened(played(table(E2, turn=1), "a +++"))
    *_, lead, survival = widget.area.odds.panel.gauges
    scores, chances, _ = figures(widget)
    assert lead.value == pytest.approx(scores.data[0].x[0] - scores.data[1].x[0], abs=0.06)
    assert 100 * survival.value == pytest.approx(chances.data[0].x[0], abs=0.06)


@pytest.mark.parametrize("state", [dealt(), table(E2), played(table(E2, turn=1), "o +++")])
def test_the_coach_plays_its_move_in_every_stage(state):
    widget = opened(state)
    press(widget, "ask:best")
    best = widget.coach.line("0")
    press(widget, "line:0")
    assert (widget.match.steps[1].move,) == best


def test_a_link_opens_at_any_stage():
    for state in {state.stage: state for state in game(4, 5)}.values():
        assert "km-castle" in opened(state).html
