"""A toy game with a secret passes the conformance checks, and each broken copy fails one."""

from dataclasses import dataclass, field, replace
from fractions import Fraction
from random import Random
from types import SimpleNamespace

import pytest

from crownbook_engine import CHANCE, IllegalMove
from crownbook_engine.core.events import Event, Piece
from crownbook_engine.core.protocol import Bot, Move, RandomBot, State, View
from crownbook_engine.core.rulebook import Rule, Rulebook
from crownbook_engine.core.words import Sketch, sketch
from tests.engine import conformance

RULES = Rulebook(
    Rule("TOY-1", "Guess", "One player hides a coin, and the other guesses it."), reasons={}
)
SIDES = ("heads", "tails")


@dataclass(frozen=True)
class Hide(Move):
    verb = "hide"
    side: str

    def words(self, names):
        return f"The coin shows {self.side}"


@dataclass(frozen=True)
class Guess(Move):
    verb = "guess"
    side: str

    def words(self, names):
        return f"Guess {self.side}"


@dataclass(frozen=True, repr=False)
class CoinView(View):
    seat: int
    known: "Coin"
    aside: str = field(default="", compare=False)

    @property
    def to_move(self):
        return self.known.to_move

    def moves(self):
        return self.known.moves() if self.seat == self.to_move else ()

    def redeal(self, rng):
        if self.seat == 1 and self.to_move == 1:
            return replace(self.known, coin=rng.choice(SIDES))
        return self.known


@dataclass(frozen=True, repr=False)
class Coin(State):
    coin: str = ""
    guess: str = ""
    players = 2

    @property
    def to_move(self):
        return None if self.guess else 1 if self.coin else CHANCE

    @property
    def winners(self):
        return (int(self.guess == self.coin),) if self.guess else ()

    def moves(self):
        return [*map(Guess, SIDES)] if self.to_move == 1 else []

    def chances(self):
        return [] if self.coin else [(Hide(side), Fraction(1, 2)) for side in SIDES]

    def sample(self, rng):
        return Hide(rng.choice(SIDES))

    def play(self, move):
        if move not in conformance.choices(self):
            raise RULES.refuse("TOY-1", "Not now.")
        return replace(self, **{"guess" if self.coin else "coin": move.side})

    def events(self, move):
        if self.coin:
            return [Event("guess", 1)]
        return [Event("hide", 0, (Piece("coin", "purse", "fist", move.side, frozenset({0})),))]

    def shown(self, move):
        return move if self.coin else Hide("")

    def view(self, seat):
        return CoinView(seat, replace(self, coin="hidden") if seat == self.to_move else self)

    def onlooker(self, seat):
        return self.view(1)

    def to_text(self):
        return f"toy1.{self.coin}-{self.guess}"


sketch.register(Coin, lambda state, names: Sketch("Toy", [f"Coin: {state.coin}"]))
sketch.register(CoinView, lambda view, names: sketch(view.known, names))


class Label(Guess):
    def words(self, names):
        return self.side.partition(":")[0]


def run(check, **broken):
    kind = type("Broken", (Coin,), broken)
    game = SimpleNamespace(
        secrets="the coin",
        tell=lambda event, names: event.facts.get("line", "It goes on."),
        tag="toy",
        title="Toy",
        rulebook=RULES,
        readers={1: lambda body: kind(*body.split("-"))},
    )
    start = kind()
    check(game, [start, replace(start, coin="heads"), replace(start, coin="heads", guess="tails")])


def refuse_with_no_rule(state, move):
    raise IllegalMove("TOY-9", "No.", "")


def change_in_place(state, move):
    object.__setattr__(state, "guess", "heads")
    return state


def with_the_coin_aside(state, seat):
    return replace(Coin.view(state, seat), aside=state.coin)


def labelled(*labels):
    return lambda state: [*map(Label, labels)]


def telling(**facts):
    return lambda state, move: [Event("told", facts=facts)]


def weighted(*weights):
    return lambda state: [] if state.coin else [*zip(map(Hide, SIDES), weights, strict=True)]


@pytest.mark.parametrize("check", conformance.CHECKS, ids=lambda check: check.__name__)
def test_the_sound_toy_passes(check):
    run(check)


BREAKAGES = [
    ("turn_taking", "nobody won", {"winners": ()}),
    ("turn_taking", "before the end", {"winners": (0,)}),
    ("turn_taking", "moves belong to a seat", {"moves": lambda state: []}),
    ("chances", "sum to 1", {"chances": weighted(Fraction(1, 2), Fraction(1, 3))}),
    ("chances", "not exact", {"chances": weighted(0.5, 0.5)}),
    ("sampling", "disagrees", {"chances": weighted(Fraction(2, 3), Fraction(1, 3))}),
    ("sampling", "not listed", {"sample": lambda state, rng: Hide("edge")}),
    ("values", "mutable", {"view": lambda state, seat: CoinView(seat, [state])}),
    ("legal_moves_play", "changed the state", {"play": change_in_place}),
    ("text", "URL-safe", {"to_text": lambda state: f"toy1.{state.coin} {state.guess}"}),
    ("text", "no version", {"to_text": lambda state: f"toy.{state.coin}-{state.guess}"}),
    ("text", "loses", {"to_text": lambda state: f"toy1.{state.coin}-"}),
    ("labels", "share a label", {"moves": labelled("Guess:1", "Guess:2")}),
    ("labels", "not English", {"moves": labelled("Guess(side=1)")}),
    ("codes", "share a code", {"moves": lambda state: [Guess("tails")] * 2}),
    ("codes", "not short ASCII", {"moves": labelled("tête")}),
    ("codes", "another move", {"move": lambda state, code: Hide("edge")}),
    ("events", "leaks", {"events": lambda state, move: [Event("told", facts={"is": move.side})]}),
    ("sentences", "not English", {"events": telling(line="{0} hid it.")}),
    ("sentences", "lacks a name", {"events": telling(line="Player 1 hid it.")}),
    ("refusals", "is accepted", {"play": lambda state, move: state}),
    ("refusals", "no real rule", {"play": refuse_with_no_rule}),
    ("views", "an onlooker", {"onlooker": lambda state, seat: state}),
    ("views", "leaks", {"view": lambda state, seat: CoinView(seat, state)}),
    ("views", "leaks", {"view": with_the_coin_aside}),
    ("printing", "no heading", {"__str__": lambda state: "A coin"}),
    ("printing", "not the short one", {"__repr__": lambda state: "Coin()"}),
    ("printing", "not English", {"__str__": lambda state: f"{Coin.__str__(state)} None"}),
]


@pytest.mark.parametrize(("name", "complaint", "broken"), BREAKAGES)
def test_a_broken_toy_fails(name, complaint, broken):
    with pytest.raises(AssertionError, match=complaint):
        run(getattr(conformance, f"check_{name}"), **broken)


def test_every_check_has_a_broken_toy():
    shown = {f"check_{name}" for name, _, _ in BREAKAGES}
    assert shown == {check.__name__ for check in conformance.CHECKS}


def test_a_piece_that_moves_untold_or_from_elsewhere_fails():
    def ledger(before, after):
        conformance.check_ledger(lambda s: [("coin", after if s.coin else before)], [Coin()])

    ledger("purse", "fist")
    with pytest.raises(AssertionError, match="moved untold"):
        ledger("purse", "table")
    with pytest.raises(AssertionError, match="not where it starts"):
        ledger("table", "fist")


@pytest.mark.parametrize(
    ("records", "complaint"),
    [
        ([], "has no odds"),
        ([("Which?", "Heads", 0.5, "exact")] * 2, "listed twice"),
        ([("which_side", "Heads", 0.5, "exact")], "question is not English"),
        ([("Which?", "", 0.5, "exact")], "outcome is not English"),
        ([("Which?", "Heads", Fraction(1, 2), "exact")], "not a float"),
        ([("Which?", "Heads", 1.5, "exact")], "not a probability"),
        ([("Which?", "Heads", 0.5, "guess")], "what it is"),
    ],
)
def test_broken_odds_fail(records, complaint):
    def report(view):
        yield
        return records

    with pytest.raises(AssertionError, match=complaint):
        conformance.check_odds(SimpleNamespace(report=report), Coin("heads").view(1))


def test_an_endless_game_fails():
    endless = type("Endless", (Coin,), {"play": lambda state, move: state})
    with pytest.raises(AssertionError, match="does not end"):
        conformance.play_out(endless(), RandomBot(), Random(0), most=50)


def test_a_cheating_bot_fails():
    class Cheat(Bot):
        def think(self, view, rng):
            yield
            return Hide("heads")

    with pytest.raises(AssertionError, match="illegal move"):
        conformance.check_bot(Cheat(), [Coin("heads")])
