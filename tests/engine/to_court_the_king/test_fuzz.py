"""Whatever comes in, the answer is a sound value or a ``ValueError``."""

from random import Random

from hypothesis import example, given, settings
from hypothesis import strategies as st

from crownbook_engine import CHANCE, IllegalMove, from_text
from crownbook_engine.core.reading import read_dice
from crownbook_engine.to_court_the_king import chance
from crownbook_engine.to_court_the_king.model.abilities import simplest
from crownbook_engine.to_court_the_king.model.moves import Keep, Rolled, Take, Use, well_formed
from crownbook_engine.to_court_the_king.model.pieces import CARDS
from crownbook_engine.to_court_the_king.words.names import CARD_NAMES
from crownbook_engine.to_court_the_king.words.rules import RULES
from tests.engine.to_court_the_king.support import alone, ends_on
from tests.engine.to_court_the_king.test_text import FORMAT_1, FORMAT_2

fuzz = settings(derandomize=True, max_examples=300, deadline=None, database=None)

scalars = st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.binary()
junk = scalars | st.lists(scalars, max_size=4) | st.dictionaries(st.text(), scalars, max_size=2)
cards = st.sampled_from(list(CARDS))
faces = st.lists(st.integers(0, 7), max_size=4).map(tuple)
dice_text = st.text("0123456789x×* ,-()e")
words = st.sampled_from([*CARDS, "2", "x2", "x", "×", "and", "the", ",", "charlatans", "di"])
card_text = st.lists(words, max_size=6).map(" ".join)

STATES = [
    *FORMAT_1.values(),
    *FORMAT_2.values(),
    alone([card for card in CARDS if CARDS[card].changes] + ["general"], kept="3", active="6421"),
    ends_on(alone("fool"), "555"),
]


def outcome(function, *arguments, **keywords):
    try:
        return function(*arguments, **keywords)
    except ValueError as error:
        message = str(error)
    assert 10 < len(message) < 600
    return None


@st.composite
def damaged_texts(draw):
    text = draw(st.sampled_from([*FORMAT_1, *FORMAT_2]))
    for _ in range(draw(st.integers(1, 3))):
        at, cut = draw(st.integers(5, len(text))), draw(st.integers(0, 1))
        text = text[:at] + draw(st.text("abcfgkors01237-", max_size=1)) + text[at + cut :]
    return text


@settings(fuzz, max_examples=500)
@given(damaged_texts() | junk)
def test_a_position_that_loads_can_be_played_on(text):
    state, rng = outcome(from_text, text), Random(0)
    for _ in range(40):
        if state is None or state.over:
            break
        assert from_text(state.to_text()) == state
        rolling = state.to_move is CHANCE
        state = state.play(state.sample(rng) if rolling else rng.choice(state.moves()))


@fuzz
@given(dice_text | junk)
@example([10**5000])
def test_dice(typed):
    dice = outcome(read_dice, typed)
    assert dice is None or (dice == tuple(sorted(dice)) and set(dice) <= {1, 2, 3, 4, 5, 6})


@fuzz
@given(card_text | junk)
def test_names(typed):
    assert outcome(CARD_NAMES.read, typed) in {None, *CARDS}
    assert set(outcome(CARD_NAMES.read_all, typed) or ()) <= set(CARDS)


@fuzz
@given(
    cards,
    st.lists(cards, max_size=3),
    st.fixed_dictionaries(
        {},
        optional={
            "kept": faces,
            "active": faces,
            "used": st.lists(cards, max_size=1),
            "may_roll": st.booleans(),
        },
    ),
    st.dictionaries(
        st.sampled_from(["target", "cards", "kept", "active", "used", "may_roll"]), junk, max_size=1
    ),
)
def test_chance(target, hand, turn, spoiled):
    found = outcome(chance, **{"target": target, "cards": hand, **turn, **spoiled})
    assert found is None or 0 <= found <= 1


@settings(fuzz, max_examples=600)
@given(
    junk
    | st.builds(Keep, st.integers(0, 7) | junk)
    | st.builds(Rolled, faces | junk)
    | st.builds(Take, cards | junk)
    | st.builds(Use, cards, faces, faces)
    | st.builds(Use, cards | junk, faces | junk, faces | junk)
)
@example(Keep(True))
@example(Keep(6.0))
@example(Keep(10**5000))
@example(Rolled((1.0,)))
@example(Rolled([3, 1, 2, 1]))
@example(Take([]))
@example(Use("philosopher", (6, 1), (1, 6)))
@example(Use("noblewoman", (6, 1), (2, 7)))
@example(Use("alchemist", (1, 4, 6), (2, 3, 6)))
def test_play_takes_a_listed_move_or_names_a_rule(move):
    for state in STATES:
        try:
            after = state.play(move)
        except IllegalMove as error:
            rule = error.rule
        else:
            tidy = well_formed(move)
            listed = [*state.moves(), *dict(state.chances())]
            assert (simplest(tidy) if isinstance(tidy, Use) else tidy) in listed
            assert from_text(after.to_text()) == after
            continue
        assert rule in {rule.id for rule in RULES}
