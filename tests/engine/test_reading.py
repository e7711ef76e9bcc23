"""The forms in which people type dice and cards."""

from itertools import repeat

import numpy as np
import pytest

from crownbook_engine.core.reading import read_dice
from crownbook_engine.to_court_the_king.model.pieces import CARDS
from crownbook_engine.to_court_the_king.words.names import CARD_NAMES


@pytest.mark.parametrize(
    "typed",
    [
        *(652, "652", "6-5-2", "6, 5, 2", " 6 5 2\r\n", "6;5;2", "6\t5\t2", "6–5–2", "6/5/2"),
        *("[6, 5, 2]", "['6', '5', '2']", "\ufeff6\xa05\xa02", "６５２", "6, 5 and 2", "⚅⚄⚁"),
        *([6, 5, 2], (2, 5, 6), {6, 5, 2}, ["6", " 5", 2], np.array([6, 5, 2])),
    ],
    ids=repr,
)
def test_dice(typed):
    assert read_dice(typed) == (2, 5, 6)


@pytest.mark.parametrize("typed", ["3×5 2", "3x5, 2", "2-3X5", "3 * 5 + 2", "1x2 3x5"])
def test_groups_of_dice(typed):
    assert read_dice(typed) == (2, 5, 5, 5)


@pytest.mark.parametrize("typed", ["", " ", [], None])
def test_no_dice(typed):
    assert read_dice(typed) == ()


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("6-7", "not '7'. Write dice like 6-5-2"),
        ("10", "not '0'"),
        ("6.5", "not '.'"),
        ("six", "not 'six'"),
        ("615x3", "not 'x'"),
        ("6x5x2", "not 'x'"),
        ("0x3", "not '0'"),
        (-652, "not -652"),
        (True, "not 'true'"),
        ([True], "not True"),
        ([65], "not 65"),
        ([6.5], "not 6.5"),
        (6.5, "as text or as a list"),
        (b"652", "as text or as a list"),
        ({6: 2}, "as text or as a list"),
        ("99x1", "the limit is 40"),
        (repeat(1), "the limit is 40"),
        pytest.param(10**5000, "the limit is 40", id="huge"),
        pytest.param("1" * 501, "the limit is 500", id="long"),
    ],
)
def test_bad_dice_name_the_cause(typed, message):
    with pytest.raises(ValueError, match=message):
        read_dice(typed)


@pytest.mark.parametrize(
    ("card", "forms"),
    [
        ("serving_maid", "serving_maid|Serving Maid|SERVING-MAID| serving\xa0 maid\n|maid"),
        ("pawn_broker", "pawnbroker|the Pawn Broker|il banchiere|pawn brokers"),
        ("noblewoman", "noble woman|Dama di Corte|la dama di corte|noblewomen|Hostess"),
        ("laborer", "Labourer|l’artigiano|a laborer|\ufefflaborer"),
        ("king", "Re|il re|KING|'king'"),
    ],
)
def test_one_card(card, forms):
    for typed in forms.split("|"):
        assert CARD_NAMES.read(typed) == card
        assert CARD_NAMES.read_all(typed) == [card]


@pytest.mark.parametrize("name", ["id", "name", "italian"])
def test_every_card_is_found_with_only_spaces_between(name):
    typed = " ".join(getattr(card, name) for card in CARDS.values())
    assert CARD_NAMES.read_all(typed) == list(CARDS)


@pytest.mark.parametrize(
    "typed",
    [
        *("farmer, guard", "farmer guard", "Farmer and Guard", "a farmer & the guard"),
        *("farmer;guard;", "farmer\r\nguard\r\n", "farmer + guard", "farmer/guard"),
        *("contadino e guardiano", "farmers, guards", "['farmer', 'guard']", "farmer, and guard."),
        *(["farmer", "Guardiano"], ("farmer guard",), ["farmer", "", "guard"]),
    ],
    ids=repr,
)
def test_several_cards(typed):
    assert CARD_NAMES.read_all(typed) == ["farmer", "guard"]


@pytest.mark.parametrize(
    "typed",
    [
        *("charlatan charlatan", "2 charlatans", "two Charlatans", "2x charlatan", "2 × charlatan"),
        *("charlatan x2", "charlatan×2", "charlatans x 2", "due ciarlatani"),
    ],
)
def test_counted_cards(typed):
    assert CARD_NAMES.read_all(f"fool {typed} guard") == ["fool", "charlatan", "charlatan", "guard"]


@pytest.mark.parametrize("typed", ["", " , ", "none", "No cards", [], None])
def test_no_cards(typed):
    assert CARD_NAMES.read_all(typed) == []


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("farmer huntr guard", "no card called 'huntr'. Did you mean 'Hunter'"),
        ("pawn brokr and guard", "no card called 'pawn brokr'. Did you mean 'Pawn Broker'"),
        ("cacciator", "Did you mean 'Cacciatore'"),
        ("zzz", "Choose from: fool, charlatan, farmer"),
        ("farmer, charlatans", "Say how many you mean by 'charlatans', as in '2 Charlatan"),
        ("charlatan 2", "no card called '2'"),
        (["farmer", 3], "in words, not as 3"),
        (3, "as text or as a list"),
        (repeat("fool"), "the limit is 40"),
        ("9 fools " * 5, "the limit is 40"),
        pytest.param("fool," * 101, "the limit is 500", id="long"),
    ],
)
def test_bad_cards_name_the_cause(typed, message):
    with pytest.raises(ValueError, match=message):
        CARD_NAMES.read_all(typed)
