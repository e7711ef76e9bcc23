from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from crownbook_engine import CHANCE, from_text, new_game
from crownbook_engine.core.codec import pack
from crownbook_engine.courtisans.arrange import position, start
from crownbook_engine.courtisans.model.codec import _fields
from crownbook_engine.courtisans.model.pieces import ABOVE, Played
from tests.engine.courtisans.support import MINE, dealt, random_game, read_card

SAMPLES = {
    "cou1.fpnk": lambda: start(5, 3, False),
    "cou1.42pvzn2lje4c0al": lambda: position(
        hand="hare spy, toad, carp", above="stag noble", missions=["white-7 blue-4"]
    ),
}
MIDGAME = "cou1.9bpdu7l540uj8vavc6p9txdlrbj4d6p589fiaylqe5dbs9k62zmwnubv6g7ooz4v"


@pytest.mark.parametrize("text", SAMPLES)
def test_released_texts_keep_their_meaning(text):
    assert from_text(text) == SAMPLES[text]()
    assert from_text(text).to_text() == text


def test_a_released_game_in_progress_keeps_its_meaning():
    state = from_text(MIDGAME)
    assert (state.players, state.turn, [s.total for s in state.scores()]) == (2, 9, [0, -3])


def first(players, wanted):
    return next(state for state in random_game(players) if wanted(state))


def with_piece(state, at, **changes):
    pieces = list(state.pieces)
    pieces[at] = pieces[at]._replace(**changes)
    return replace(state, pieces=tuple(pieces))


def impossible():
    new, later = dealt(2), first(2, lambda s: s.turn == 1 and s.stage == "play")
    spy, guard = read_card("carp spy"), read_card("carp guard")
    return [
        (replace(new, hands=((spy,) * 3, new.hands[1])), "2 copies of the Carp Spy"),
        (replace(new, hands=(new.hands[0][:2], new.hands[1])), "wrong number of cards"),
        (replace(new, missions=(new.missions[0],) * 2), "same mission"),
        (replace(new, missions=((0, 1), (2, 12))), "one white mission"),
        (replace(new, missions=((), ())), "two missions"),
        (replace(new, stage="over"), "last turn"),
        (replace(new, stage="strike"), "No Assassin"),
        (replace(new, pieces=(Played(guard, ABOVE, 0),)), "0 cards have been played by now, not 1"),
        (with_piece(later, 0, by=1), "one player’s three cards"),
        (with_piece(with_piece(later, 0, place=MINE), 1, place=MINE), "different areas"),
        (with_piece(later, 0, card=guard, gone=True), "A Guard"),
        (with_piece(later, 0, card=spy, gone=True), "no Assassin to do it"),
    ]


@pytest.mark.parametrize(("state", "cause"), impossible(), ids=[c for _, c in impossible()])
def test_an_impossible_position_is_refused_with_its_cause(state, cause):
    with pytest.raises(ValueError, match=cause):
        from_text(state.to_text())


@pytest.mark.parametrize("text", [MIDGAME[:-1], f"{MIDGAME}0", "cou1.", "cou1.a-b"])
def test_a_damaged_text_is_refused(text):
    with pytest.raises(ValueError, match="damaged"):
        from_text(text)


def test_a_text_with_any_field_changed_is_refused_or_plays_to_the_end():
    rng, refusals = Random(0), 0
    for _ in range(300):
        fields = list(_fields(rng.choice(random_game(rng.choice((2, 5))))))
        at = rng.randrange(rng.choice((7, 20, len(fields))) - 1) % len(fields)
        fields[at] = rng.randrange(fields[at][1]), fields[at][1]
        try:
            state = from_text(f"cou1.{pack(fields)}")
        except ValueError:
            refusals += 1
            continue
        while (seat := state.to_move) is not None:
            state = state.play(state.sample(rng) if seat is CHANCE else rng.choice(state.moves()))
        assert from_text(state.to_text()) == state
    assert 100 < refusals < 275


@pytest.mark.parametrize(
    ("cards", "cause"),
    [
        ({"hand": "hare nobel"}, "no card called"),
        ({"hand": "hare"}, "wrong number of cards"),
        ({"hand": "3 hare", "above": "2 hare"}, "4 copies of the Hare Courtier, not 5"),
        ({"hand": "3 hare", "missions": ["red-1"]}, "Missions run from"),
        ({"hand": "3 hare", "remembered": "toad spy"}, "in play can be remembered"),
        ({"hand": "3 hare", "turns_left": 21}, "0 to 20"),
    ],
)
def test_a_position_that_cannot_be_laid_out_names_its_cause(cards, cause):
    with pytest.raises(ValueError, match=cause):
        position(**cards)


def test_cards_are_read_in_either_language():
    assert read_card("Nobile Lepre") == read_card("HARE_noble")


def test_the_transcript_replays():
    state = new_game("courtisans", 2)
    text = Path(__file__).with_name("transcript.txt").read_text("utf-8")
    *turns, verdict = text.strip().split("\n\n")
    for turn in turns:
        heading, *lines = turn.splitlines()
        assert heading == (f"Player {state.seat + 1}:" if state.moves() else "The deal:")
        for words in (words for line in lines for words in line.strip(" .").split(". ")):
            moves = [*state.moves(), *dict(state.chances())]
            state = state.play({str(move): move for move in moves}[words])
    totals = " and ".join(str(score.total) for score in state.scores())
    assert verdict == f"The scores are {totals}: player {state.winners[0] + 1} wins."
