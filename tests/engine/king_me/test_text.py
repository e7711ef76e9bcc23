from pathlib import Path
from random import Random

import pytest

from crownbook_engine import from_text, new_game
from crownbook_engine.core.codec import pack
from crownbook_engine.king_me.arrange import played
from crownbook_engine.king_me.game import GAME
from crownbook_engine.king_me.model.castle import OUT, THRONE
from tests.engine.conformance import CHECKS, check_views, spread
from tests.engine.king_me.support import E1, E2, dealt, game, table
from tests.engine.king_me.test_box import DECK

MID_VOTE = "km1.kq8vi0d3jjyhv9zogv0tks50dy9c75"
OWN_DECK = "km1.uwjihvtdf3mqomn7qy1d7ivzqz1lfifb41nilapnc5k10hszl6ybuhfg8t9ox5enjswhwc6ywek5c4"


def test_format_1_stays_readable():
    state = table(E2, turn=2, earlier=[(1, 2, 3, 4)])
    assert from_text(MID_VOTE) == played(state, "o -++- a +-")
    assert from_text(OWN_DECK) == played(dealt(3, deck=DECK), "a4 p1")


def test_a_game_with_an_owners_deck_conforms():
    states = spread(game(6, 0, "random", deck=DECK), 12)
    for check in CHECKS:
        check(GAME, states)
    assert states[-1].deck == DECK


def test_a_changed_or_missing_character_is_refused():
    for at in range(len("km1."), len(MID_VOTE)):
        for slip in ("", "z" if MID_VOTE[at] != "z" else "y"):
            with pytest.raises(ValueError, match="damaged"):
                from_text(MID_VOTE[:at] + slip + MID_VOTE[at + 1 :])


def test_any_numbers_give_a_sound_position_or_a_clear_refusal():
    rng, read = Random(0), 0
    for _ in range(600):
        head = [(1, 4), (0, 2), (0, 3), (4, 5), *((card, 26) for card in range(4)), (0, 4)]
        noes = [(rng.choice([3, 3, 3, 3, 2, 4]), 5) for _ in range(4)]
        castle = [(1, 2), *((rng.choice([1, 2, 3, 4, 5, rng.randrange(9)]), 9) for _ in range(13))]
        moves = [(count := rng.randrange(4), 256), *((rng.randrange(13), 13) for _ in range(count))]
        fields = (
            [*head, *noes, *castle, *moves]
            if rng.random() < 0.8
            else [(rng.getrandbits(99), 2**99)]
        )
        try:
            state = from_text(f"km1.{pack(fields)}")
        except ValueError as error:
            message = str(error)
        else:
            read, message = read + 1, "Read."
            assert from_text(state.to_text()) == state
            check_views(GAME, [state][: read < 5])
        assert message[0].isalnum()
        assert message.endswith(".")
    assert read > 10


@pytest.mark.parametrize(
    ("levels", "options", "cause"),
    [
        ({**E1, 4: "abcde", 3: "of"}, {}, "Floor 4 has room for 4"),
        ({**E1, OUT: "a"}, {}, "takes as many No cards"),
        ({**E1, OUT: "a"}, {"noes": (1, 3, 3, 3)}, "cannot spend 2 No cards on 1"),
        (E1, {"noes": (4, 3, 3, 3)}, "from 0 to 3 No cards"),
        (E1, {"cards": (1, 2, 3, 1)}, "Goal card 1 is dealt twice"),
        (E1, {"earlier": [(34, 0, 0, 0)]}, "from 0 to 33"),
        ({THRONE: "a"}, {}, "the rest are on floors 1 to 4"),
        ({**E1, 0: ""}, {}, "belong on floor 0"),
    ],
)
def test_an_impossible_position_is_refused(levels, options, cause):
    with pytest.raises(ValueError, match=cause):
        table(levels, **options)


def test_the_transcript_replays():
    state = new_game("king_me", 3)
    *lines, verdict = Path(__file__).with_name("transcript.txt").read_text("utf-8").splitlines()
    for line in filter(None, lines):
        if line.startswith("="):
            assert line == f"= Round {state.round}: {'-'.join(map(str, state.totals))}"
            continue
        for words in line.rstrip(".").split(". "):
            moves = [*state.moves(), *dict(state.chances())]
            state = state.play({str(move): move for move in moves}[words])
    assert verdict == f"= Player {state.winners[0] + 1} wins"
