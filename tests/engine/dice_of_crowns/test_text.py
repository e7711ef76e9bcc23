from random import Random

import pytest

from crownbook_engine import CHANCE, bot, from_text
from crownbook_engine.core.work import finish
from crownbook_engine.dice_of_crowns.analysis.odds import turn_odds
from crownbook_engine.dice_of_crowns.arrange import position, solo_position
from tests.engine.dice_of_crowns.support import EVERYTHING, GAME, every_kind_of_state

SAMPLES = {
    "doc1.b.00000-00000.0o.0000-000.nn": position(),
    "doc1.b.10000-20100.0c.2121-000.nn": position(hand="CCDKKS", tokens=[1, 2], held=["", "C"]),
    "doc1.b.00000-00000-00000.1pm.0000-070.nn": position(3, seat=1, rolled="SSSSSSS"),
    "doc1.blrfcd.4a000-00010-00001.0d.2020-001.10": position(
        3,
        hand="CCKK",
        tokens=[4, 0, 0],
        fate=[10, 0, 0],
        held=["", "D", ""],
        passed=[0, 0, 1],
        to_place=1,
        placer=1,
        crown=0,
        **EVERYTHING,
    ),
    "doc1.s3.00.o.0000-000.00": solo_position(),
    "doc1.s7.64.sd.1010-012.11": solo_position(
        7, tokens=(6, 4), varrick="CD", rolled="CDDKS", rolled_dagger=True
    ),
}


@pytest.mark.parametrize("text", SAMPLES)
def test_format_1_stays_readable(text):
    assert from_text(text) == from_text(f" {text.upper()}\n") == SAMPLES[text]
    assert SAMPLES[text].to_text() == text


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("doc1.b.00000-00000.0o.0000-000", "damaged or cut short"),
        ("doc1.b.00000.0o.0000-000.nn", "2 to 6, not 1"),
        ("doc1.b.00000-00000.2o.0000-000.nn", "seat from 0 to 1"),
        ("doc1.b.00000-00000.0c.9000-000.nn", "7 dice, not 9"),
        ("doc1.b.00000-00000.0e.0000-000.nn", "A winner has 3"),
        ("doc1.s4.00.o.0000-000.00", "3, 5 or 7"),
        ("doc2.s3.00.o.0000-000.00", "newer Crownbook"),
    ],
)
def test_a_bad_text_names_its_cause(text, message):
    with pytest.raises(ValueError, match=message):
        from_text(text)


def damage(text, rng):
    letters = list(text)
    for _ in range(rng.randint(1, 3)):
        here, there = rng.sample(range(5, len(letters)), 2)
        match rng.randrange(4):
            case 0:
                letters[here], letters[there] = letters[there], letters[here]
            case 1:
                letters[here] = rng.choice("0011223479n")
            case 2:
                letters[here] = rng.choice("orpvdcfatesm.-é")
            case _:
                letters[here] = rng.choice(["", letters[here] + "m", letters[here] + "d"])
    return "".join(letters)


def test_a_damaged_text_is_refused_or_plays_on_soundly():
    rng, real = Random(0), every_kind_of_state()
    accepted = set()
    for _ in range(20_000):
        try:
            accepted.add(from_text(damage(rng.choice(real).to_text(), rng)).to_text())
        except ValueError:
            continue
    strange = sorted(accepted - {state.to_text() for state in real})
    assert len(strange) > 300
    for number, state in enumerate(map(from_text, strange)):
        if state.to_move is not None and number % 5 == 0:
            assert sum(finish(turn_odds(state)).now) == pytest.approx(1)
        for _ in range(6):
            if (seat := state.to_move) is CHANCE:
                state = state.play(state.sample(rng))
            elif seat is not None:
                level = rng.choice(["random", "casual"] if number % 10 else ["strong"])
                state = state.play(bot(GAME, level).choose(state.view(seat), rng))
            assert from_text(state.to_text()) == state
