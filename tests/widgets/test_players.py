import pytest

from crownbook_widgets import crypt, king_me


@pytest.mark.parametrize("chapter", [crypt, king_me])
@pytest.mark.parametrize(
    ("typed", "names"),
    [
        (["Ann", " ann ", "Bo"], ["Ann (1)", "ann (2)", "Bo"]),
        (["Ann", "A\u200bnn", ""], ["Ann (1)", "Ann (2)", "Player 3"]),
        (["Player 3", "", ""], ["Player 3 (1)", "Player 2", "Player 3 (3)"]),
        (["Ann", "Ann", "Ann (1)"], ["Ann (1) (1)", "Ann (2)", "Ann (1) (3)"]),
    ],
)
def test_players_who_share_a_name_are_told_apart(chapter, typed, names):
    scorer = chapter.scorer()
    scorer.tap("players:3", *(f"name:{seat}:{name}" for seat, name in enumerate(typed)))
    assert scorer.entry.names == names
