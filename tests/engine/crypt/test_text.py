"""Positions as text."""

from dataclasses import replace
from random import Random

import pytest

from crownbook_engine import from_text, new_game
from crownbook_engine.core.codec import pack
from crownbook_engine.crypt.arrange import cards, position
from crownbook_engine.crypt.model import codec
from crownbook_engine.crypt.model.pieces import Seat
from tests.engine.crypt.support import random_game

MIDGAME = {"collectors": "ABBBAB", "turn": 1, "spent": [1], "bids": {2: (0, 2, 3)}}
SAMPLES = {
    "cry1.8qnz9aop1j7hvq": new_game("crypt", 4),
    "cry1.6l3afsptmmvchthewtnnmehosw6gpt68": position(
        "J3 T2 r4", ("I1* m2", "P1* P2* t4"), **MIDGAME
    ),
    "cry1.rs7pefs5skhvrqulzogdfpglvsnrod26nbrnwmvfcf47irym0vzh8gql8": position(
        "J3 r4 T2", ("I1",), round=8, stage="ghost"
    ),
}


@pytest.mark.parametrize("written", SAMPLES)
def test_format_1_stays_readable(written):
    assert from_text(written) == SAMPLES[written]


def mixed_games(number):
    for seed in range(number):
        rng = Random(seed)
        sides = "".join(rng.choices("AB", k=6))
        yield [
            state
            for state, _ in random_game(new_game("crypt", seed % 4 + 1, collectors=sides), rng)
        ]


def test_every_position_of_games_with_mixed_collectors_survives():
    for states in mixed_games(12):
        assert all(from_text(state.to_text()) == state for state in states)
        assert len(states[-1].to_text()) < 130


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"round": 9}, "8 rounds"),
        ({"round": 2}, "deck should hold"),
        ({"seats": (Seat(3, 1), Seat())}, "three dice"),
        ({"discards": cards("J3")}, "1 copy of Jewelry 3"),
        ({"stage": "window"}, "asked about nothing"),
        ({"stage": "ghost"}, "wrong turn for the Ghost"),
        ({"stage": "over"}, "impossible"),
        ({"top": -1}, "top of the deck"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(change, cause):
    with pytest.raises(ValueError, match=cause):
        from_text(replace(position("J3 T2 r4"), **change).to_text())


def test_a_damaged_text_is_refused():
    written = position("J3 T2 r4").to_text()
    for damaged in (written[:-1], written + "0", written[:8] + written[9:], "cry1."):
        with pytest.raises(ValueError, match="damaged"):
            from_text(damaged)


def test_any_text_that_is_accepted_plays_to_the_end():
    rng, accepted = Random(0), 0
    states = [state for game in mixed_games(4) for state in game]
    for _ in range(800):
        original = rng.choice(states)
        fields = list(codec._fields(original))
        at = rng.choice([rng.randrange(len(fields)), rng.randrange(16), -rng.randint(1, 6)])
        fields[at] = rng.randrange(fields[at][1]), fields[at][1]
        try:
            state = from_text(f"cry1.{pack(fields)}")
        except ValueError:
            continue
        if state != original:
            accepted += 1
            *_, (end, _) = random_game(state, rng)
            assert end.tied
    assert accepted > 25
