"""Replay ``transcript.txt``, a whole game in the words of its moves."""

from pathlib import Path

from crownbook_engine import new_game


def test_the_transcript_replays():
    state = new_game("to_court_the_king", players=2)
    text = Path(__file__).with_name("transcript.txt").read_text(encoding="utf-8")
    *turns, verdict = text.strip().split("\n\n")
    for turn in turns:
        heading, *lines = turn.splitlines()
        assert heading == f"{'AB'[state.seat]}{', final round' if state.final else ''}:"
        for words in (words for line in lines for words in line.strip(" .").split(". ")):
            moves = [*state.moves(), *dict(state.chances())]
            state = state.play({str(move): move for move in moves}[words])
    assert state.to_move is None
    assert verdict == f"{'AB'[state.winners[0]]} wins with {state.mark}."
