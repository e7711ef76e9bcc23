"""Secrets at the shared table."""

from dataclasses import replace

from crownbook_engine.play.match import Match
from crownbook_engine.play.screen import Screen
from crownbook_widgets.kit.formats import read_link
from tests.sixth_game.engine.game import GAME
from tests.sixth_game.engine.model.moves import Deal
from tests.sixth_game.engine.words.names import CARD_NAMES
from tests.sixth_game.test_sixth_game import play
from tests.widgets.reader import link_on, press, text, type_in, visit


def between_people(seed=1):
    table = play(seed)
    press(table, "seating", "seat:1:person", "seat:first:0", "begin")
    return table


def named_cards(table):
    state = str(table.get_state(["html", "announcement"]))
    return {card for card, name in CARD_NAMES.items() if name in state}


def test_each_person_sees_their_own_card_and_only_after_taking_the_table():
    table = between_people()
    cards = table.match.now.state.cards
    for seat, name in enumerate(("Amber", "Indigo")):
        assert f"Pass the table to {name}" in text(table)
        assert (named_cards(table), table.area.odds.panel.chart) == (set(), None)
        assert not table.link_choices()
        table.touch("swap")
        assert len(table.match.now.state.swaps) == seat, "no move passes through the curtain"
        press(table, "lift")
        assert named_cards(table) == {cards[seat]}
        press(table, "stand")
    assert "cb-winner" in table.html


def test_the_coach_keeps_one_persons_slip_from_the_next():
    table = next(t for t in map(between_people, range(20)) if t.match.now.state.cards[0] == 4)
    press(table, "lift", "swap")
    assert "makes your chance" not in text(table) + table.announcement
    press(table, "lift")
    assert "makes your chance" not in text(table) + table.announcement


def test_undo_draws_the_curtain_again():
    table = between_people()
    press(table, "lift", "stand", "lift", "undo", "agree:0")
    assert "Pass the table to Amber" in text(table)
    assert named_cards(table) == set()


def test_a_board_is_told_only_what_everyone_sees():
    table, told = play(1), []

    class Listener(type(table.area.board)):
        def after(self, move, before, view):
            told.append(move)
            return self

    state = table.match.now.state
    match = Match(GAME, replace(state, cards=state.cards[:3]))
    match.play([Deal(state.cards[3])])
    table.area.present(Screen(match), Listener(), table.area.names)
    assert told == [Deal(None)]


def test_the_first_picture_is_fixed_but_what_it_hides_is_not():
    tables = [play() for _ in range(30)]
    assert len({table.html for table in tables}) == 1
    for table in tables:
        table.touch("stand")
    deals = {table.match.now.state.cards for table in tables}
    assert len({cards[0] for cards in deals}) == 1 < len(deals)


def test_a_link_says_what_it_gives_away_and_is_made_only_on_request():
    table = visit(play(1), {})
    press(table, "keep:share")
    assert "gives away both players’ cards" in text(table)
    assert "data-link" not in table.html
    states = []
    for _ in range(30):
        press(table, "keep:link:0")
        states.append(GAME.readers[1](read_link(link_on(table))["position"].partition(".")[2]))
    assert {state.view(0) for state in states} == {table.area.screen.view}
    assert len(set(states)) > 1


def test_people_are_called_by_the_names_that_they_type():
    table = play(1)
    press(table, "seating", "seat:1:person")
    type_in(table, "name:0", "  <b>Zoë\n& co  ")
    press(table, "seat:first:0", "begin")
    assert "I am <b>Zoë & co" in text(table)
    press(table, "lift")
    assert "<b>Zo" not in table.html
    assert "&amp;lt;b&amp;gt;Zoë" in table.html, "Plotly, too, is handed plain text"
