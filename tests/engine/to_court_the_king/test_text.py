"""Position texts are in people's links. These samples must be read the same way for good."""

import pytest

from crownbook_engine import from_text, new_game
from crownbook_engine.to_court_the_king.arrange import position
from crownbook_engine.to_court_the_king.model.moves import Roll
from tests.engine.to_court_the_king.support import SEVEN_DICE, alone, ends_on, play, use

QUEEN = f"{SEVEN_DICE}, queen"
FORMAT_1 = {
    "tck1.-.00.o0.3--.n": new_game("to_court_the_king"),
    "tck1.----.33.o0.3--.n": new_game("to_court_the_king", players=5, first=3),
    "tck1.c-.00.r0.4--.n": play(alone("farmer"), Roll()),
    "tck1.fgi-.00.c1gi.0-156-2.n": alone(
        "laborer, guard, astronomer", kept="2", active="651", used="laborer", may_roll=True
    ),
    "tck1.a-.00.r0.1-56-.n": play(alone("fool", active="652"), use("fool", "2")),
    "tck1.g-.00.f0g.0--555.n": ends_on(alone("guard"), "555"),
    "tck1.bcrs--.01.o0.3--.k0-7x2": position([QUEEN, "", ""], seat=1, king=0, mark=(7, 2)),
    "tck1.bcr-bcrs-.01.o0s.7--.f0-7x4": position(
        [SEVEN_DICE, QUEEN, ""], seat=1, king=0, mark=(7, 4), final=True
    ),
    "tck1.bcr-bcrs-.01.f0.0--.f1-7x4": ends_on(
        position([SEVEN_DICE, QUEEN, ""], king=1, mark=(7, 4), final=True), "7x1"
    ),
}
FORMAT_2 = {
    "tck2.e.-.00.o0.3--.n": new_game("to_court_the_king", edition="english"),
    "tck2.e.g-.00.o0g.3--.n": alone("guard", edition="english"),
    "tck2.e.g-.00.r0g.3--.n": play(alone("guard", edition="english"), Roll()),
    "tck2.e.abbbbbb-a.11.c1a.0-56-2.n": position(
        ["fool, 6 charlatans", "fool"], seat=1, marker=1, kept="2", active="65", may_roll=True,
        edition="english",
    ),
    "tck2.e.bcr-bcrs-.01.o0s.7--.f0-7x4": position(
        [SEVEN_DICE, QUEEN, ""], seat=1, king=0, mark=(7, 4), final=True, edition="english"
    ),
}  # fmt: skip
LETTERS = (
    "a fool b charlatan c farmer d serving_maid e philosopher f laborer g guard h hunter "
    "i astronomer j merchant k noblewoman l pawn_broker m knight n magician o alchemist p bishop "
    "q nobleman r general"
)


@pytest.mark.parametrize(("text", "state"), FORMAT_1.items(), ids=FORMAT_1)
def test_format_1(text, state):
    assert from_text(text) == state
    assert state.to_text() == text
    assert from_text(f"\ufeff {text.upper()}\r\n") == state


@pytest.mark.parametrize(("text", "state"), FORMAT_2.items(), ids=FORMAT_2)
def test_format_2(text, state):
    assert from_text(text) == from_text(text.upper()) == state
    assert state.to_text() == text


def test_format_2_can_name_the_italian_edition():
    assert from_text("tck2.i.-.00.o0.3--.n") == new_game("to_court_the_king")


def test_the_letter_of_each_card():
    words = LETTERS.split()
    for letter, card in zip(words[::2], words[1::2], strict=True):
        assert from_text(f"tck1.-{letter}.00.o0.3--.n").hands == ((), (card,))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("tck1.-.00.o0.3--", "damaged or cut short"),
        ("tck1.-t.00.o0.3--.n", "damaged or cut short"),
        ("tck2.-.00.o0.3--.n", "damaged or cut short"),
        ("tck2.x.-.00.o0.3--.n", "damaged or cut short"),
        ("tck2.e.g-.00.o0.4--.n", "no card before the first roll"),
        ("tck1.ab-a.00.o0a.4--.n", "only 2 of the Fool"),
        ("tck1.-----.00.o0.3--.n", "2 to 5 players, not 6"),
        ("tck1.-.02.o0.3--.n", "no seat 2"),
        ("tck1.-cc.00.o0.3--.n", "only one Farmer"),
        ("tck1.h-h.00.o0h.3--.n", "only 1 of the Hunter"),
        ("tck1.-.00.o0.4--.n", "3 dice in play, but there are 4"),
        ("tck1.-.00.o0g.3--.n", "cannot use"),
        ("tck1.-.00.o0.2--1.n", "do not fit"),
        ("tck1.-.00.c0.0--123.n", "do not fit"),
        ("tck1.-.00.r0.1-12-.n", "do not fit"),
        ("tck1.-s.00.o0.3--.n", "enter play together"),
        ("tck1.bcrs-.01.o0.3--.k0-9x2", "cannot have set a mark of 9×2"),
        ("tck1.bcrs-bcr-.02.o0.3--.k1-7x2", "only in the final round"),
        ("tck1.-bcrs.00.o0.3--.k1-7x2", "has not had this round's turn"),
        ("tck1.-bcrs.00.o0.3--.f1-7x2", "would be skipped"),
        ("tck1.-bcrs.01.f0.0--1.f1-7x2", "The game is over"),
    ],
)
def test_an_impossible_position_names_its_cause(text, message):
    with pytest.raises(ValueError, match=message):
        from_text(text)
