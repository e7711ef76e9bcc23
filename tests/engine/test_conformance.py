"""Every registered game, at every player count and with every option, conforms."""

from functools import cache
from importlib import import_module
from pathlib import Path
from random import Random

import pytest

from crownbook_engine import CHANCE, bot, from_text, new_game
from crownbook_engine.core.registry import REGISTRY
from tests.engine.conformance import (
    CHECKS,
    check_bot,
    check_ledger,
    check_odds,
    choices,
    play_out,
    spread,
)


def accepts(game, players, name, value):
    try:
        new_game(game.id, players, **{name: value})
    except ValueError:
        return False
    return True


def settings(game, players):
    """List no options, each option that this many players may use, and all of those at once."""
    alone = [
        (name, value)
        for name, values in game.options.items()
        for value in values[1:]
        if accepts(game, players, name, value)
    ]
    return dict.fromkeys([(), *((option,) for option in alone), tuple(dict(alone).items())])


TABLES = [
    pytest.param(
        (game.id, players, options),
        id="-".join([game.id, str(players), *(f"{name}={value}" for name, value in options)]),
    )
    for game in REGISTRY.values()
    for players in game.players
    for options in settings(game, players)
]


@cache
def played(table, level):
    game, players, options = table
    start = new_game(game, players=players, **dict(options))
    return play_out(start, bot(game, level), Random(repr(table)))


@pytest.mark.parametrize("level", ["random", "casual"])
@pytest.mark.parametrize("table", TABLES)
class TestPlayedGame:
    @pytest.mark.parametrize("check", CHECKS, ids=lambda check: check.__name__)
    def test_conforms(self, table, level, check):
        check(REGISTRY[table[0]], spread(played(table, level), 15))

    def test_events_account_for_every_piece(self, table, level):
        inventory = import_module(f"tests.engine.{table[0]}.inventory").inventory
        states = played(table, level)
        check_ledger(inventory, [*spread(states, 60), *states[-6:]])

    def test_every_state_survives_from_text(self, table, level):
        for state in spread(played(table, level), 500):
            assert from_text(state.to_text()) == state


@pytest.mark.parametrize("level", ["random", "casual", "strong"])
@pytest.mark.parametrize("table", TABLES)
def test_bots_choose_legal_moves(table, level):
    decisions = [state for state in played(table, "casual") if state.moves()]
    check_bot(bot(table[0], level), spread(decisions, 8))


@pytest.mark.parametrize("table", TABLES)
def test_odds_are_well_formed(table):
    """The last moves of a game are the quickest to estimate from."""
    states = played(table, "casual")
    rolls = [state for state in states if state.to_move is CHANCE]
    for state in (rolls[-1], *states[-2:]):
        check_odds(REGISTRY[table[0]], state.view(state.players - 1))


@pytest.mark.parametrize("game", REGISTRY.values(), ids=REGISTRY)
def test_strong_bots_finish_a_game(game):
    assert played((game.id, game.fewest, ()), "strong")[-1].winners


@pytest.mark.parametrize("game", REGISTRY)
def test_a_seed_replays_the_same_game(game):
    first, second = (play_out(new_game(game), bot(game, "casual"), Random(5)) for _ in range(2))
    assert first == second


@pytest.mark.parametrize("game", REGISTRY.values(), ids=REGISTRY)
def test_a_mangled_text_is_refused_or_is_a_position_that_plays(game):
    rng = Random(0)
    texts = [state.to_text() for state in played((game.id, game.fewest, ()), "casual")]
    for _ in range(400):
        text, other = rng.choices(texts, k=2)
        at, to = rng.randrange(len(text)), rng.randrange(len(other))
        put = rng.choice([other[to : to + rng.randrange(5)], *"09az.-_ %é\0"])
        try:
            state = from_text(text[:at] + put + text[at + rng.randrange(3) :])
        except ValueError:
            continue
        assert from_text(state.to_text()) == state
        for move in choices(state)[:5]:
            state.play(move)


@pytest.mark.parametrize("game", REGISTRY)
def test_released_codes_keep_their_meaning(game):
    """Each line of a sample is a position, a code, and the position that it leads to."""
    lines = Path(__file__).with_name(game).joinpath("codes.txt").read_text().splitlines()
    for before, code, after in map(str.split, lines):
        state = from_text(before)
        assert state.play(state.move(code)) == from_text(after)
    (base,) = type(state.move(code)).__bases__
    verbs = {line.split()[1].partition(":")[0] for line in lines}
    assert verbs == {kind.verb for kind in base.__subclasses__()}, "a kind of move has no sample"


def test_an_unknown_code_is_refused_with_some_that_are_legal():
    state = new_game(next(iter(REGISTRY)))
    with pytest.raises(ValueError, match=f"'jump'. Legal here: {choices(state)[0].code}"):
        state.move("jump")
