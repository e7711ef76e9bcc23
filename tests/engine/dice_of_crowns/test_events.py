from random import Random

import pytest

from crownbook_engine import CHANCE, IllegalMove, bot, new_game
from crownbook_engine.core.words import Names
from crownbook_engine.dice_of_crowns.arrange import position, solo_position
from crownbook_engine.dice_of_crowns.model.moves import Stop
from crownbook_engine.dice_of_crowns.words.events import tell
from crownbook_engine.dice_of_crowns.words.rules import RULES
from tests.engine.dice_of_crowns.support import EVERYTHING, GAME, told


def test_varricks_steps_are_told_one_at_a_time():
    state = solo_position(tokens=(1, 0), hand="DD", varrick="D", to_pass=4)
    steps = [
        (e.facts["rule"], at.hand.letters, at.varrick.letters, e.facts["landed"].letters, at.tokens)
        for e in told(state, "CDKS")
        for at in [e.position]
    ]
    assert steps == [
        ("DOC-23", "DD", "D", "CDKS", (1, 0)),
        ("DOC-24", "DDS", "D", "CDK", (1, 0)),
        ("DOC-25", "DDS", "CD", "DK", (1, 0)),
        ("DOC-26", "DDDKS", "C", "D", (1, 0)),
        ("DOC-26", "DDDKS", "C", "D", (0, 1)),
        ("DOC-27", "DDDKS", "CD", "", (0, 1)),
        ("DOC-28", "DDDKS", "CD", "", (0, 1)),
        ("DOC-30", "", "C", "", (0, 1)),
    ]


def test_the_last_hand_of_a_turn_can_be_seen():
    *story, clearing = told(position(rolled="CCCDDDS"), "K")
    assert [tell(event, Names(("", "Ann"), you=0)) for event in story] == [
        "Ann rolled a skull.",
        "You got back a skull.",
        "You fell to 3 daggers: betrayed.",
    ]
    assert (story[-1].facts["ending"], story[-1].position.hand.letters) == ("betrayal", "CCCDDDK")
    assert [piece[:3] for piece in clearing.pieces] == [("die", "hand:0", "pool")] * 7


def test_each_piece_goes_where_a_player_sees_it_go():
    state = solo_position(tokens=(1, 0), hand="CCDD", varrick="D", to_pass=2)
    assert [{piece[:4] for piece in event.pieces} for event in told(state, "KS")][:4] == [
        {("die", "pending:0", "pending:1", "skull"), ("die", "pending:0", "pending:1", "scroll")},
        {("die", "pending:1", "hand:0", "scroll")},
        {("die", "pending:1", "hand:0", "skull"), ("die", "held:1", "hand:0", "dagger")},
        {("token", "tokens:0", "tokens:1", None)},
    ]


def test_an_illegal_move_has_no_events():
    with pytest.raises(IllegalMove, match="DOC-4"):
        position().events(Stop())


@pytest.mark.parametrize(("players", "options"), [(1, {}), (2, {}), (3, EVERYTHING)])
def test_every_move_is_told_and_every_turn_ends_once(players, options):
    rng, player = Random(2), bot(GAME, "random")
    for _ in range(30 // players**2):
        state, endings = new_game(GAME, players, **options), 0
        while (seat := state.to_move) is not None:
            move = state.sample(rng) if seat is CHANCE else player.choose(state.view(seat), rng)
            story, state = state.events(move), state.play(move)
            assert story[-1].position.tokens == state.tokens
            for event in story:
                assert RULES[event.facts["rule"]]
                words = tell(event, Names(tuple("ABC")))
                assert event.kind == "clear" or (words[0].isupper(), words[-1]) == (True, ".")
                endings += event.facts["ending"] is not None
            if state.stage in {"opening", "over"}:
                assert endings == 1
                endings = 0
