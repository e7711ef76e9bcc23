"""Replay whole games, written in the words of their moves."""

from pathlib import Path

import pytest

from crownbook_engine import new_game


@pytest.mark.parametrize(("name", "players"), [("transcript.txt", 3), ("solo_transcript.txt", 1)])
def test_the_transcript_replays(name, players):
    state = new_game("dice_of_crowns", players)
    *turns, verdict = Path(__file__).with_name(name).read_text("utf-8").strip().split("\n\n")
    for turn in turns:
        heading, *lines = turn.splitlines()
        assert heading == f"Player {state.seat + 1}, at {'-'.join(map(str, state.tokens))}:"
        for words in (words for line in lines for words in line.strip(" .").split(". ")):
            moves = [*state.moves(), *dict(state.chances())]
            state = state.play({str(move): move for move in moves}[words])
    assert verdict == f"Player {state.winners[0] + 1} wins, {'-'.join(map(str, state.tokens))}."
