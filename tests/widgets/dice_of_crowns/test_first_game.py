"""What the set-up, the teach and the guide say, against the positions that they speak of."""

# ruff: noqa: E501

import pytest

from crownbook_engine import new_game
from crownbook_engine.core.words import YOU_AND_A_RIVAL
from crownbook_engine.dice_of_crowns.arrange import position, read_faces
from crownbook_engine.dice_of_crowns.model.moves import Rolled
from crownbook_engine.dice_of_crowns.model.pieces import claim_of
from crownbook_engine.dice_of_crowns.model.position import CLAIM_TOKENS
from crownbook_widgets import dice_of_crowns as crowns
from crownbook_widgets.play.tips import Moment
from crownbook_widgets.teach.unboxing import Party
from tests.widgets.reader import press, visit
from tests.widgets.teaching import owning

GAME = "dice_of_crowns"


@pytest.mark.parametrize("passing", [False, True])
@pytest.mark.parametrize("players", range(1, 7))
def test_set_up_has_the_numbers_of_a_new_game(players, passing):
    state = new_game(GAME, players=players)
    words = " ".join(s.words for s in crowns.steps(Party(players, {"dagger_passing": passing})))
    assert f"all {state.pool} dice" in words
    assert f"The first to {state.goal} " in words
    assert f"{CLAIM_TOKENS} claim tokens" in words
    assert f"{CLAIM_TOKENS} claim tokens" in crowns.GAME.rulebook["DOC-1"].text
    assert not any(state.tokens)
    assert ("Varrick" in words) == (players == 1)
    assert ("to any player" in words) == (passing and players > 1)
    if players > 1:
        assert f"The {state.fate_left} fate tokens" in words
        assert f"the {players} players" in words


def hand(state):
    return state.hand.letters


def held(state):
    return [seat.held.letters for seat in state.seats]


BOTH = [
    ("two crowns, a dagger, a skull and three scrolls", lambda s: (hand(s), s.to_pass), ("CCDK", 3)),
    ("two to Indigo, and one to Ruby", lambda s: [seat.scrolls for seat in s.seats], [0, 2, 1]),
    ("holds a crown, and gives back a scroll", lambda s: (held(s)[1], hand(s)), ("C", "CCDKS")),
    ("finds a third crown", lambda s: s.hand.crowns, 3),
    ("Amber stops, and takes a token", lambda s: (s.tokens, s.seat), ((1, 0, 0), 1)),
    ("makes two crowns and two daggers", lambda s: s.hand[:2], (2, 2)),
    ("Betrayed!", lambda s: (s.tokens, s.seat), ((1, 0, 0), 2)),
    ("Ruby rolls five", lambda s: (s.seat, s.hand.skulls, claim_of(s.hand)), (2, 5, 1)),
    ("Ruby has six crowns", lambda s: (s.seat, s.hand.crowns, claim_of(s.hand)), (2, 6, 1)),
    ("takes two tokens, and has three", lambda s: (s.tokens[2], s.winners), (3, (2,))),
]  # fmt: skip
CLAIMS = {
    "italian": [
        ("count against Ruby", held, ["", "C", "D"]),
        ("only five more, as Ruby holds one", lambda s: (s.hand.size, held(s)[2]), (1 + 5, "D")),
    ],
    "published": [
        ("Amber, who now has two", lambda s: (s.hand.daggers, held(s)[2]), (2, "")),
        ("the other six", lambda s: s.hand.size, 1 + 6),
    ],
}


@pytest.mark.parametrize("edition", CLAIMS)
def test_the_teach_is_true_of_the_board(edition):
    widget, after = visit(crowns.explain(), owning(GAME, edition)), {}
    for beat in widget.example.beats[1:]:
        press(widget, "next")
        after[beat.words] = widget.area.match.now.state
    for claim, measure, value in (*BOTH, *CLAIMS[edition]):
        assert [measure(state) for words, state in after.items() if claim in words] == [value], (
            claim
        )


def tips(state, *moves):
    """Make some moves, or with letters rolls, and give what the guide then has for seat 0."""
    events = []
    for given in moves:
        move = Rolled(read_faces(given)) if given.isupper() else state.move(given)
        events, state = [*events, *state.events(move)], state.play(move)
    moment = Moment(state.view(0), events, YOU_AND_A_RIVAL)
    return {tip.key: words for tip in crowns.TIPS if (words := tip.tell(moment))}


@pytest.mark.parametrize(
    ("state", "moves", "keys"),
    [
        (position(), [], {"goal"}),
        (position(seat=1), [], set()),
        (position(held=["CD", ""]), [], {"goal", "held"}),
        (position(hand="CDKKKSS"), [], {"lock", "reroll", "groups", "skulls"}),
        (position(hand="CCCDDKS"), [], {"lock", "pays", "two daggers"}),
        (position(hand="CCCCCCC"), [], {"lock", "pays", "stuck", "sevens"}),
        (position(seat=1, hand="CCCDDKS"), [], set()),
        (position(seat=1, hand="CCCDDKS", tokens=[0, 1]), ["stop"], {"goal", "clean up", "last token"}),
        (position(), ["roll", "CCDDDKK"], {"betrayal"}),
        (position(tokens=[1, 0]), ["roll", "DDDDDDD"], {"betrayal", "seven daggers"}),
        (position(), ["roll", "SSSSSSS"], {"your scrolls", "messenger"}),
        (position(), ["roll", "CCCKKSS", "CD"], {"your scrolls", "lock", "pays", "held crown", "held dagger"}),
        (position(seat=1), ["roll", "CCCKKKS", "D"], {"their scrolls"}),
        (position(seat=1, dagger_passing=True), ["roll", "CCCKKKS", "D"], {"their scrolls", "place"}),
        (position(dagger_passing=True), ["roll", "CCCKKKS", "D", "place:0"], {"your scrolls", "given", "lock", "pays"}),
        (position(dagger_passing=True), ["roll", "CCCKKKS", "D", "place:1"], {"your scrolls", "lock", "pays"}),
    ],
)  # fmt: skip
def test_the_guide_says_just_what_matters_now(state, moves, keys):
    assert set(tips(state, *moves)) == keys


def test_a_tip_names_the_dice_and_the_player():
    assert "You held a crown and a dagger." in tips(position(held=["CD", ""]))["held"]
    assert "rival holds 2 crowns" in tips(position(hand="CDKKK", held=["", "CC"]))["held crown"]
    assert tips(position(tokens=[0, 2]))["last token"].startswith("Your rival needs one")
