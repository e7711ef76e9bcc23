import pytest
from hypothesis import given
from hypothesis import strategies as st

from crownbook_engine.core.codec import Unpacker, pack

FIELDS = st.lists(
    st.integers(1, 500).flatmap(lambda size: st.tuples(st.integers(0, size - 1), st.just(size)))
)


@given(FIELDS)
def test_what_is_packed_comes_back(fields):
    reader = Unpacker(pack(fields))
    assert [(reader.take(size), size) for _, size in fields] == fields
    reader.finish()


def test_any_one_lost_or_changed_character_of_a_sample_is_noticed():
    text = pack((n, 90) for n in range(20))
    for at in range(len(text)):
        for put in {"", "0", "q", "_"} - {text[at]}:
            with pytest.raises(ValueError, match="damaged"):
                Unpacker(text[:at] + put + text[at + 1 :])


def test_what_does_not_fit_is_refused():
    with pytest.raises(ValueError, match="does not fit"):
        pack([(6, 6)])
    reader = Unpacker(pack([(1, 6), (1, 6)]))
    reader.take(6)
    with pytest.raises(ValueError, match="past its end"):
        reader.finish()
    with pytest.raises(ValueError, match="from nothing"):
        reader.take(0)
