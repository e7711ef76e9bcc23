"""`odds(view)` gives each table's figures, and states and views print what they should."""

from collections import defaultdict
from random import Random

import pytest
from IPython.lib.pretty import pretty

from crownbook_engine import CHANCE, GAMES, bot, dice_of_crowns, new_game, odds, to_court_the_king
from crownbook_engine.core.registry import REGISTRY
from crownbook_engine.crypt.words.names import card_name
from crownbook_engine.to_court_the_king.analysis import final_round, solver
from crownbook_engine.to_court_the_king.arrange import position
from tests.engine.conformance import check_odds, play_out, spread


def dealt(game, players=None):
    state, rng = new_game(game, players or REGISTRY[game].fewest), Random(1)
    while state.to_move is CHANCE:
        state = state.play(state.sample(rng))
    return state


def asked(view):
    found = defaultdict(dict)
    for question, outcome, chance, _ in odds(view):
        found[question][outcome] = chance
    return found


def one(view, words):
    (found,) = (answers for question, answers in asked(view).items() if words in question)
    return found


@pytest.mark.parametrize("game", GAMES)
def test_every_seat_has_odds_at_the_opening_and_the_same_again(game):
    state = dealt(game)
    for view in map(state.view, range(state.players)):
        records = odds(view)
        assert records[0]._fields == ("question", "outcome", "chance", "kind")
        assert records == odds(view.redeal(Random(2)).view(view.seat))


@pytest.mark.parametrize("game", GAMES)
def test_odds_are_well_formed_all_through_a_game(game):
    states = play_out(new_game(game), bot(game, "casual"), Random(3))
    for state in (*states[:3], *spread(states, 10)):
        check_odds(REGISTRY[game], state.view(0))
        check_odds(REGISTRY[game], state.onlooker(1))


@pytest.mark.parametrize(
    ("given", "message"), [(dealt("crypt"), "Call state.view"), (3, "not for 3")]
)
def test_odds_need_a_view(given, message):
    with pytest.raises(ValueError, match=message):
        odds(given)


def test_a_cards_chance_is_the_public_one():
    cards = one(position(["farmer guard", ""]).view(1), "pay for")
    assert "Hunter" in cards
    assert not {"Farmer", "General"} & set(cards)
    for card, chance in cards.items():
        assert chance == pytest.approx(to_court_the_king.chance(card, "farmer guard"))


def test_a_final_round_is_not_eased_by_what_was_solved_before(monkeypatch):
    hands = ["general farmer guard hunter", "farmer laborer guard knight queen"]
    state = position(hands, king=1, mark=(7, 1), final=True)
    assert sum(one(state.view(0), "best to win").values()) == pytest.approx(1)
    monkeypatch.setattr(final_round, "ROUND_BUDGET", 1000)
    warm = odds(state.view(0))
    solver.forget()
    final_round._known.clear()
    assert warm == odds(state.view(0))
    assert [record.kind for record in warm] == ["exact", "estimate", "estimate"]


def test_the_solo_dice_game_gives_its_solved_chance():
    view = dealt("dice_of_crowns", 1).view(0)
    assert one(view, "Who wins") == {"Player 1": pytest.approx(dice_of_crowns.solo_win_chance())}
    assert sum(one(view, "from here").values()) == pytest.approx(1)


def test_a_rival_backs_six_characters():
    for backing in asked(dealt("king_me").view(0)).values():
        assert sum(backing.values()) == pytest.approx(6)


def test_a_bid_of_two_threes_and_the_ghosts_answer():
    state = dealt("crypt", 1)
    bid = next(
        m for m in state.moves() if (getattr(m, "dice", 0), getattr(m, "effort", 0)) == (2, 3)
    )
    view = state.play(bid).view(0)
    assert one(view, "no reroll") == {"0 dice": 4 / 9, "1 die": 4 / 9, "2 dice": 1 / 9}
    (kept,) = one(view, "the Ghost").values()
    assert 0 < kept < 1


def test_before_any_card_is_played_every_family_is_neutral():
    records = odds(dealt("courtisans").view(0))
    certain = [
        r.outcome for r in records if r.kind == "exact" and "family" in r.question and r.chance
    ]
    assert certain == ["Neutral"] * 6
    assert {r.kind for r in records if "play-outs" in r.question} == {"estimate"}


def test_a_state_prints_a_secret_and_its_view_does_not():
    state = dealt("crypt")
    secret = state.row[-1].card
    assert str(state).startswith("Crypt, 2 players: Player 1 to move\n")
    assert card_name(secret) in str(state)
    assert card_name(secret) not in str(state.view(0))
    assert card_name(secret._replace(value=0)) in str(state.view(0))


@pytest.mark.parametrize("game", GAMES)
def test_a_notebooks_text_is_the_printed_form(game):
    state = dealt(game)
    for shown in (state, state.view(1)):
        assert pretty(shown) == str(shown)
