"""High Card: two players each see one of four cards, then stand or swap for an unseen one."""

from dataclasses import dataclass, replace
from fractions import Fraction

from crownbook_engine.packing import Unpacker, pack
from crownbook_engine.protocol import CHANCE, Game, Move, RandomBot, State, View
from crownbook_engine.rulebook import Rule, Rulebook
from crownbook_engine.search import Effort, Playouts, SearchAdviser, SearchBot

CARDS = {1: "Page", 2: "Knight", 3: "Queen", 4: "King"}
RULES = Rulebook(
    Rule("HC-1", "The deal", "Each player is dealt a card, face down."),
    Rule("HC-2", "A turn", "In turn, stand or swap your card. Then the higher card wins."),
)


@dataclass(frozen=True)
class Deal(Move):
    card: int | None

    def __str__(self):
        return f"Deal the {CARDS.get(self.card, 'next card')}"


@dataclass(frozen=True)
class Choose(Move):
    swap: bool

    def __str__(self):
        return "Swap" if self.swap else "Stand"


@dataclass(frozen=True)
class HighCard(State):
    """`cards` has each seat's card, then the card that each would swap for."""

    first: int
    cards: tuple = ()
    swaps: tuple = ()
    players = 2

    @property
    def to_move(self):
        if len(self.cards) < len(CARDS):
            return CHANCE
        return (self.first + len(self.swaps)) % 2 if len(self.swaps) < 2 else None

    def place_of(self, seat):
        turn = (seat - self.first) % 2
        return seat + 2 * (self.swaps[turn : turn + 1] == (True,))

    @property
    def winners(self):
        best = (
            max((0, 1), key=lambda seat: self.cards[self.place_of(seat)])
            if self.swaps[1:]
            else None
        )
        return () if best is None else (best,)

    def moves(self):
        return (Choose(False), Choose(True)) if self.to_move in (0, 1) else ()

    def chances(self):
        left = [card for card in CARDS if card not in self.cards]
        return [(Deal(card), Fraction(1, len(left))) for card in left]

    def sample(self, rng):
        return rng.choice(self.chances())[0]

    def play(self, move):
        if move in self.moves():
            return replace(self, swaps=(*self.swaps, move.swap))
        if move in [outcome for outcome, _ in self.chances()]:
            return replace(self, cards=(*self.cards, move.card))
        raise RULES.refuse("HC-2", "That cannot be done now.")

    def shown(self, move):
        return Deal(None) if isinstance(move, Deal) else move

    def view(self, seat):
        seen = range(4) if self.to_move is None else (seat, self.place_of(seat))
        cards = tuple(card if at in seen else None for at, card in enumerate(self.cards))
        return Sight(seat, replace(self, cards=cards))

    def to_text(self):
        cards = [(card, 5) for card in (*self.cards, 0, 0, 0, 0)[:4]]
        swaps = [(swap + 1, 3) for swap in (*self.swaps, -1, -1)[:2]]
        return f"hc1.{pack([(self.first, 2), *cards, *swaps])}"


def read(text):
    fields = Unpacker(text)
    state = HighCard(fields.take(2))
    for card in filter(None, [fields.take(5) for _ in CARDS]):
        state = state.play(Deal(card))
    for swap in filter(None, [fields.take(3) for _ in range(2)]):
        state = state.play(Choose(swap == 2))
    fields.finish()
    return state


@dataclass(frozen=True)
class Sight(View):
    seat: int
    masked: HighCard

    @property
    def to_move(self):
        return self.masked.to_move

    def moves(self):
        return self.masked.moves() if self.to_move == self.seat else ()

    def redeal(self, rng):
        unseen = [card for card in CARDS if card not in self.masked.cards]
        rng.shuffle(unseen)
        return replace(self.masked, cards=tuple(card or unseen.pop() for card in self.masked.cards))


class Rivals(Playouts):
    def effort(self, view):
        return Effort(sifting=80, trials=200)

    def plans(self, view):
        return [(move,) for move in view.moves()]

    def value(self, state, seat, rng):
        while state.to_move is not None:
            state = state.play(Choose(False))
        return float(seat in state.winners)


class HighCardAdviser(SearchAdviser):
    playouts = Rivals()
    measure = "your chance of winning"
    points = "A point is one game in a hundred."

    def words(self, view, plan):
        return str(plan[0])

    def because(self, view, best, rival):
        return "An unseen card wins half the time."

    def nudge(self, view, advice):
        return "How many cards beat yours?"


GAME = Game(
    id="high_card",
    title="High Card",
    players=range(2, 3),
    options={"first": (0, 1)},
    start=lambda players, first=0: HighCard(first),
    tag="hc",
    readers={1: read},
    rulebook=RULES,
    bots={"random": RandomBot(), "casual": RandomBot(), "strong": SearchBot(Rivals())},
    adviser=HighCardAdviser(),
    secrets="both players’ cards",
)
