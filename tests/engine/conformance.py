"""What every game must do. Each check takes the states of a game as it was played."""

import dataclasses
import re
from collections import Counter
from enum import Enum
from fractions import Fraction
from itertools import accumulate, islice
from math import sqrt
from random import Random

from crownbook_engine import CHANCE, IllegalMove
from crownbook_engine.core.words import Names
from crownbook_engine.core.work import finish

MOST_MOVES = 200_000
JUNK = (None, "", "Roll", 3, 2.5, (), [], {}, object(), CHANCE)
SAMPLES = 600
BINS = 4


def play_out(state, player, rng, most=MOST_MOVES):
    """Play to the end with one bot in every seat. Return each state."""
    states = [state]
    while (seat := state.to_move) is not None:
        assert len(states) < most, "the game does not end"
        move = state.sample(rng) if seat is CHANCE else player.choose(state.view(seat), rng)
        state = state.play(move)
        states.append(state)
    return states


def spread(states, number):
    """Pick states evenly from first to last."""
    return [*states[: -1 : max(1, len(states) // number)], states[-1]]


def choices(state):
    return [*state.moves(), *(outcome for outcome, _ in state.chances())]


def some_choices(state, number):
    return spread(found, number) if (found := choices(state)) else []


def check_turn_taking(game, states):
    for state in states:
        seat, seats = state.to_move, range(state.players)
        assert bool(state.moves()) == (seat in seats), "moves belong to a seat, and only to one"
        assert bool(state.chances()) == (seat is CHANCE), "outcomes belong to chance alone"
        assert seat is None or not state.winners, "there is a winner before the end"
        assert set(state.winners) <= set(seats), "a winner has no seat"
    end = states[-1]
    assert end.winners or end.players == 1, "nobody won"


def check_chances(game, states):
    for state in states:
        if state.to_move is CHANCE:
            chances = [chance for _, chance in state.chances()]
            assert all(type(p) is Fraction and p > 0 for p in chances), "a chance is not exact"
            assert sum(chances) == 1, "chances do not sum to 1"


def check_sampling(game, states):
    """Pool the outcomes into a few bins, and allow each five standard deviations."""
    rng = Random(0)
    for state in spread([state for state in states if state.to_move is CHANCE] or states, 4):
        chances = state.chances()
        if not chances:
            continue
        before = accumulate((chance for _, chance in chances), initial=0)
        bin_of = {o: int(low * BINS) for (o, _), low in zip(chances, before, strict=False)}
        expected = Counter()
        for outcome, chance in chances:
            expected[bin_of[outcome]] += chance
        drawn = [state.sample(rng) for _ in range(SAMPLES)]
        assert set(drawn) <= set(bin_of), "sample gives an outcome that is not listed"
        counts = Counter(map(bin_of.get, drawn))
        for place, p in expected.items():
            gap = abs(counts[place] - SAMPLES * p)
            assert gap <= 5 * sqrt(SAMPLES * p * (1 - p)), "sample disagrees with chances"
        assert state.sample(Random(1)) == state.sample(Random(1)), "sample has its own randomness"


def is_frozen(value):
    if isinstance(value, tuple | frozenset):
        return all(map(is_frozen, value))
    if dataclasses.is_dataclass(value):
        parts = (getattr(value, field.name) for field in dataclasses.fields(value))
        return value.__dataclass_params__.frozen and all(map(is_frozen, parts))
    return value is None or isinstance(value, int | str | Fraction | Enum)


def check_values(game, states):
    for state in states:
        views = map(state.view, range(state.players))
        for value in (state, *views, *some_choices(state, 10)):
            assert is_frozen(value), f"a {type(value).__name__} is mutable"
            hash(value)


def check_legal_moves_play(game, states):
    for state in states:
        text = state.to_text()
        for move in choices(state)[:40]:
            assert state.play(move) == state.play(move), "play is not repeatable"
        assert state.to_text() == text, "play changed the state"


def check_text(game, states):
    for state in states:
        text = state.to_text()
        assert re.fullmatch(r"[A-Za-z0-9._~-]{1,400}", text), "the text is not short and URL-safe"
        head, _, body = text.partition(".")
        readers = {f"{game.tag}{number}": read for number, read in game.readers.items()}
        assert head in readers, "the text has no version"
        again = readers[head](body)
        assert again == state, "the text loses something"
        assert hash(again) == hash(state)


def check_labels(game, states):
    for state in states:
        labels = list(map(str, choices(state)))
        assert len(set(labels)) == len(labels), "two moves share a label"
        for label in labels:
            assert re.fullmatch(r"[A-Z][^_=<>(){}\[\]]*", label), f"{label!r} is not English"


def check_codes(game, states):
    for state in states:
        codes = [move.code for move in choices(state)]
        assert len(set(codes)) == len(codes), "two moves share a code"
        for move in some_choices(state, 6):
            assert re.fullmatch(r"[a-z][a-z0-9_:-]{0,39}", move.code), "a code is not short ASCII"
            assert state.move(move.code) == move, "a code leads to another move"


def seen(state, move, seat):
    return [event.masked(seat) for event in state.events(move)]


def check_events(game, states):
    """A seat is told no more than it learns from the move as shown and from its own view."""
    rng = Random(0)
    for state in states:
        for move in some_choices(state, 4):
            after = state.play(move)
            for seat in range(state.players):
                twin = state.view(seat).redeal(rng)
                alike = (m for m in choices(twin) if twin.shown(m) == state.shown(move))
                for other in islice(alike, 12) if game.secrets else ():
                    if twin.play(other).view(seat) == after.view(seat):
                        assert seen(twin, other, seat) == seen(state, move, seat), "an event leaks"


def check_sentences(game, states):
    """Every event can be told to everyone, and names come from the table, not from the words."""
    seats = tuple(f"<{letter}>" for letter in "abcdef")
    for state in states:
        for move in some_choices(state, 4):
            lines = [game.tell(event, Names(seats)) for event in seen(state, move, None)]
            for line in filter(None, lines):
                assert re.fullmatch(r"[A-Z0-9<][^_={}\[\]]*[.!]", line), f"{line!r} is not English"
            for line in (*lines, move.words(Names(seats))):
                assert not re.search(r"\b(player \d|None)\b", line, re.IGNORECASE), (
                    f"{line!r} lacks a name"
                )


def check_ledger(inventory, states):
    """Events carry every piece that moves. `inventory` lists a state's (id, place) pairs."""
    for state in states:
        for move in some_choices(state, 6):
            places = Counter(inventory(state))
            for piece in (piece for event in state.events(move) for piece in event.pieces):
                assert places[piece.id, piece.source], f"{piece} is not where it starts"
                places[piece.id, piece.source] -= 1
                places[piece.id, piece.target] += 1
            assert +places == Counter(inventory(state.play(move))), "a piece moved untold"


def check_refusals(game, states):
    """Try junk, and moves from elsewhere in the game, wherever they are not listed."""
    elsewhere = dict.fromkeys(m for state in states for m in some_choices(state, 5))
    rules = {rule.id: rule.text for rule in game.rulebook}
    for state in states:
        legal = set(choices(state))
        for move in (*JUNK, *(move for move in elsewhere if move not in legal)):
            try:
                state.play(move)
            except IllegalMove as error:
                refusal = error
            else:
                raise AssertionError(f"{move!r} is not listed, but is accepted")
            assert refusal.rule in rules, "a refusal names no real rule"
            assert rules[refusal.rule] in str(refusal), "a refusal does not quote its rule"


def contents(value):
    """Write out every field, even one that comparison or printing leaves out."""
    if dataclasses.is_dataclass(value):
        return [contents(getattr(value, field.name)) for field in dataclasses.fields(value)]
    return [*map(contents, value)] if isinstance(value, tuple) else repr(value)


def traces(view):
    return view, contents(view), repr(view), str(view)


def check_views(game, states):
    rng = Random(0)
    for state in states:
        for seat in range(state.players):
            view = state.view(seat)
            assert (view.seat, view.to_move) == (seat, state.to_move)
            mine = state.moves() if seat == state.to_move else ()
            assert list(view.moves()) == list(mine), "a view lists the wrong moves"
            known = traces(view)
            for _ in range(3):
                twin = view.redeal(rng)
                assert traces(twin.view(seat)) == known, "a view leaks"
                other = rng.randrange(state.players)
                assert twin.onlooker(other) == state.onlooker(other), "an onlooker sees a secret"


def check_printing(game, states):
    for at, state in enumerate(states):
        seat = at % state.players
        heading = str(state).splitlines()[0]
        assert heading.startswith(f"{game.title}, {state.players} player"), "there is no heading"
        assert repr(state) == f"<{game.title}: {state.to_text()}>", "a repr is not the short one"
        for view in (state.view(seat), state.onlooker(seat)):
            own = f"{heading} (Player {view.seat + 1}’s view)"
            assert (str(view).splitlines()[0], repr(view)) == (own, f"<{own}>"), "a view misprints"
            for text in (str(state), str(view)):
                assert not re.search(r"[_={}\[\]]|None", text), f"{text!r} is not English"


def check_odds(game, view):
    """A view's records are well formed, and some are there whenever a seat is to move."""
    records = finish(game.report(view))
    assert records or view.to_move in (None, CHANCE), "a decision has no odds"
    assert len({record[:2] for record in records}) == len(records), "an outcome is listed twice"
    for question, outcome, chance, kind in records:
        assert re.fullmatch(r"[A-Z][^_={}\[\]]*\?( .*\.)?", question), "a question is not English"
        assert re.fullmatch(r"[^_={}\[\]]+", outcome), "an outcome is not English"
        assert type(chance) is float, "a chance is not a float"
        assert 0 <= chance <= 1, "a chance is not a probability"
        assert kind in {"exact", "bound", "estimate"}, "a chance does not say what it is"
    return records


def check_bot(player, states):
    for state in states:
        if state.moves():
            view = state.view(state.to_move)
            move = player.choose(view, Random(0))
            assert move in state.moves(), "a bot chose an illegal move"


CHECKS = (
    check_turn_taking,
    check_chances,
    check_sampling,
    check_values,
    check_legal_moves_play,
    check_text,
    check_labels,
    check_codes,
    check_events,
    check_sentences,
    check_refusals,
    check_views,
    check_printing,
)
