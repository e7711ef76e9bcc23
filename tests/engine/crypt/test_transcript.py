"""Replay whole games, written in the words of their moves."""

from pathlib import Path

import pytest

from crownbook_engine import new_game


@pytest.mark.parametrize(
    ("name", "players", "sides"), [("transcript.txt", 2, "ABBBAA"), ("solo_transcript.txt", 1, "A")]
)
def test_the_transcript_replays(name, players, sides):
    state = new_game("crypt", players, collectors=sides)
    *rounds, verdict = Path(__file__).with_name(name).read_text("utf-8").strip().split("\n\n")
    for heading, *lines in map(str.splitlines, rounds):
        assert heading == f"Round {state.round}"
        for line in lines:
            who, _, told = line.strip(" .").partition(": ")
            for words in told.split(". "):
                ghost = "Ghost" if state.stage == "ghost" else f"Player {state.seat + 1}"
                assert who == ("Deck" if state.stage in {"deal", "top"} else ghost)
                moves = [*state.moves(), *dict(state.chances())]
                state = state.play({str(move): move for move in moves}[words])
    assert state.to_move is None
    assert verdict == f"Coins: {' to '.join(str(score.total) for score in state.scores())}."
