"""What the set-up, the teach, the learn page and the guide say, against the engine."""

from collections import Counter

import pytest

from crownbook.sources import ROOT
from crownbook_engine import new_game
from crownbook_engine.core.words import YOU_AND_A_RIVAL, listed
from crownbook_engine.crypt.arrange import position
from crownbook_engine.crypt.model.cards import KINDS
from crownbook_engine.crypt.words.names import RANKS
from crownbook_engine.play.match import Match
from crownbook_widgets import crypt
from crownbook_widgets.crypt.tips import TIPS
from crownbook_widgets.crypt.unboxing import steps
from crownbook_widgets.play.tips import Moment
from crownbook_widgets.teach.lesson import no_dice
from crownbook_widgets.teach.unboxing import Party
from tests.engine.crypt.support import bonuses, dealt, dice, hand
from tests.widgets.reader import press, visit


@pytest.mark.parametrize(
    ("players", "mark"), [(1, "III or IV"), (2, "III or IV"), (3, "IV"), (4, "")]
)
def test_set_up_matches_the_real_deal(players, mark):
    start, words = new_game("crypt", players), " ".join(s.words for s in steps(Party(players)))
    boxed = Counter(new_game("crypt", 4).deck) - Counter(start.deck)
    for kind in KINDS:
        gone = listed(
            [f"one {value}" for other, value in sorted(boxed.elements()) if other == kind]
        )
        left = listed([str(value) for other, value in start.deck if other == kind])
        leaving = f"the {boxed.total()} marked {mark}: in each type, {gone}. That leaves"
        told = f"{leaving} {len(start.deck)}" if boxed else "Use them all"
        assert f"{told}, worth {left} coins" in words
    table = dealt(start)
    down = sum(slot.card.face_down for slot in table.row)
    assert f"{len(table.row) - down} cards face up and {down} face down" in words
    assert f"lasts {len(start.deck) // len(table.row)} rounds" in words
    assert ("on their right" in words) == (table.last_seat == players - 1 > 0)
    assert ("Ghost" in words) == ("2½" in words) == table.solo


def test_the_teach_is_true_of_the_board():
    widget, tables = visit(crypt.explain(), {}), []
    for _ in widget.example.beats[1:]:
        press(widget, "next")
        tables.append(widget.area.match.now.state)
    _, amber, indigo, ruby, safe, lost, recovered, rerolled, last, end = tables
    assert [slot[1:] for slot in amber.row[:2]] == [(0, 1, 3), (0, 1, 2)]
    assert (indigo.row[0][1:], dice(indigo), indigo.lights_out) == ((1, 2, 2), (2, 0), True)
    assert (ruby.row[0][1:], len(ruby.discards)) == ((2, 1, 5), 1)
    assert [(hand(safe, seat), dice(safe, seat)) for seat in (0, 1)] == [
        ("P2", (3, 0)),
        ("I3", (3, 0)),
    ]
    assert (hand(lost, 2), dice(lost, 2)) == ("J4", (2, 1))
    assert (recovered.leader, recovered.row[0].bid, dice(recovered, 2)) == (1, 4, (3, 0))
    assert (hand(rerolled, 1), dice(rerolled, 1)) == ("I3* T4", (3, 0))
    assert (last.undealt, hand(last).count("P"), hand(end).count("P")) == (0, 3, 4)
    assert end.winners == (0,)
    assert f"wins with {end.scores()[0].total}." in widget.example.beats[-1].words


@pytest.mark.parametrize(
    ("words", "side", "tables"),
    [
        (
            "two earn {} coins, three earn {}, and four or more earn {}",
            "A",
            ["P1 P2", "P1 P2 P3", "P1 P2 P3 P4"],
        ),
        ("the highest total earns {} coins", "A", ["T3|T2"]),
        ("each earn all {} coins", "A", ["T3|T1 T2"]),
        (
            "flip two and earn {} coins. Reaching two later earns {}",
            "B",
            ["I1* I2*", "I1 I2|I3* I4*"],
        ),
        ("each earns {} extra coin", "B", ["J4"]),
        ("four or more earn {} coins", "B", ["R1 R2 R3 R4"]),
        ("three or more earn {} coins, or {} each", "B", ["T1 T2 T3", "T1 T2 T3|T2 T3 T4"]),
    ],
)
def test_the_learn_page_quotes_the_collectors_bonuses(words, side, tables):
    page = (ROOT / "book/crypt/learn.ipynb").read_text(encoding="utf-8")
    assert words.format(*(bonuses(side, *table.split("|"))[0] for table in tables)) in page
    assert all(f"{rank} from {least}" in page for rank, least in RANKS.items() if least)


def test_the_solution_shown_for_exhaustion_is_the_hinted_one():
    widget = visit(crypt.lesson("exhaustion"), {})
    press(widget, "hint", "hint", "solution")
    assert widget.verdict.solved
    assert widget.match.codes()[0][0] == "bid:0:2:3"


def told(state, codes=""):
    match = Match(crypt.GAME, state, people=[0], script=no_dice)
    for code in codes.split():
        match.play([match.now.state.move(code)])
    now = Moment(match.now.state.view(0), match.events(0, 0), YOU_AND_A_RIVAL)
    return {tip.key: words for tip in TIPS if (words := tip.tell(now))}


ROW = "J4 P1 m2"


def test_the_first_turn_has_only_what_a_bid_needs():
    assert list(told(position(ROW))) == ["goal", "claim", "risk"]


@pytest.mark.parametrize(
    ("key", "state", "before", "code", "words"),
    [
        ("push", position(ROW), "bid:1:1:1 end bid:0:2:3", "end", "bid 6 on the Jewelry 4"),
        ("pushed", position(ROW), "bid:0:1:1 end", "bid:0:1:2", "pushed you out"),
        ("lights-out", position(ROW), "recover", "recover", "only one card"),
        ("safe", position(ROW, turn=2), "bid:0:1:3", "roll:3", "effort 3 rolled a 3"),
        ("exhausted", position(ROW, turn=2), "bid:0:1:3", "roll:2", "effort 3 rolled a 2"),
        ("rest", position(ROW, turn=2, spent=[0, 2]), "", "bid:0:1:3", "for free"),
        ("secret", position(ROW, turn=2), "bid:2:1:2", "roll:2", "Manuscript 2"),
        ("recover", position(ROW, turn=1, spent=[2]), "", "recover", "2 exhausted dice"),
        ("reroll", position(ROW, ("I1", ""), turn=2), "bid:0:1:3", "roll:2", "flip an Idol"),
        ("which", position(ROW, ("I1 i2", ""), turn=2), "bid:0:1:3", "roll:2", "You choose"),
        ("revive", position(ROW, ("R1 R2", ""), turn=2), "bid:0:1:3", "roll:2", "two Remains"),
        ("tie", position(ROW, round=8, turn=2), "recover", "roll:123", "tied"),
    ],
)
def test_a_tip_comes_with_the_move_that_makes_it_matter(key, state, before, code, words):
    assert key not in told(state, before)
    assert words in told(state, f"{before} {code}")[key]


def test_flipping_is_explained_before_a_first_round_reroll():
    keys = list(told(position("I4 P1 m2", turn=2), "bid:0:1:3 roll:2"))
    assert keys.index("collectors") < keys.index("idol") < keys.index("reroll")


def test_no_tip_depends_on_a_value_that_the_reader_cannot_see():
    one, two = (position(f"J4 P1 m{n}", ("", f"t{n}"), turn=1) for n in (1, 3))
    for codes in ("bid:2:1:2 end", "bid:2:1:2 end recover roll:4"):
        assert told(one, codes) == told(two, codes)
