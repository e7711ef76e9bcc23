"""The twenty cards, and what a hand of them gives."""

from collections.abc import Iterable
from dataclasses import dataclass

from ...core.dice import FACES, Dice
from ...core.reading import Vocabulary
from .costs import Cost, Groups, Only, Run, Total, TripleAndPair

Hand = tuple[str, ...]
PLAYERS = range(2, 6)
TIERS = ("0", "I", "II", "III", "IV", "V")
_COPIES = {
    2: (2, 2, 1, 1, 1, 1),
    3: (3, 2, 2, 2, 2, 1),
    4: (4, 3, 3, 2, 2, 1),
    5: (5, 4, 3, 3, 3, 1),
}


@dataclass(frozen=True)
class Card:
    """A courtier. It gives ``bonus`` dice, or ``adds`` a die, or ``changes`` active dice."""

    name: str
    italian: str
    tier: int
    cost: Cost
    price: str
    ability: str
    bonus: int = 0
    adds: Dice = ()
    changes: bool = False

    @property
    def id(self) -> str:
        """The card's name as an identifier."""
        return self.name.lower().replace(" ", "_")


_ONE_MORE = "start each turn with one more die"
# fmt: off
_CARDS = (
    Card("Fool", "Giullare", 0, Cost(), "any result", "reroll one die", changes=True),
    Card("Charlatan", "Ciarlatano", 0, Cost(), "your Fool, flipped", _ONE_MORE, bonus=1),
    Card("Farmer", "Contadino", 1, Groups(1, 2), "a pair", _ONE_MORE, bonus=1),
    Card("Serving Maid", "Domestica", 1, Only((1, 3, 5)), "all dice odd",
         "raise one die by 1, 2 or 3", changes=True),
    Card("Philosopher", "Filosofo", 1, Only((2, 4, 6)), "all dice even",
         "move pips between two dice", changes=True),
    Card("Laborer", "Artigiano", 1, Total(15), "a total of 15 or more", "add a 1", adds=(1,)),
    Card("Guard", "Guardiano", 1, Groups(1, 3), "three of a kind", "add a 2", adds=(2,)),
    Card("Hunter", "Cacciatore", 2, Groups(1, 4), "four of a kind", "add a 3", adds=(3,)),
    Card("Astronomer", "Astronomo", 2, Groups(2, 2), "two pairs",
         "turn one die to the face of a kept die", changes=True),
    Card("Merchant", "Mercante", 2, Total(20), "a total of 20 or more",
         "reroll any dice, all at once", changes=True),
    Card("Noblewoman", "Dama di Corte", 3, TripleAndPair(), "a triple and a pair",
         "raise any dice by 1 each", changes=True),
    Card("Pawn Broker", "Banchiere", 3, Total(30), "a total of 30 or more", "add a 4", adds=(4,)),
    Card("Knight", "Cavaliere", 3, Groups(1, 5), "five of a kind", "add a 5", adds=(5,)),
    Card("Magician", "Stregone", 3, Run(5), "a run of five",
         "turn one die to any face", changes=True),
    Card("Alchemist", "Alchimista", 4, Run(6), "a run of six",
         "move pips among two or three dice", changes=True),
    Card("Bishop", "Vescovo", 4, Groups(3, 2), "three pairs", "add a 6", adds=(6,)),
    Card("Nobleman", "Nobiluomo", 4, Groups(2, 3), "two triples",
         "raise any dice by 2 each", changes=True),
    Card("General", "Comandante", 4, Groups(1, 6), "six of a kind",
         "start each turn with two more dice", bonus=2),
    Card("Queen", "Regina", 5, Groups(1, 7), "the King", "add a die with any face", adds=FACES),
    Card("King", "Re", 5, Groups(1, 7), "seven of a kind", "hold him at the end to win"),
)
# fmt: on
CARDS = {card.id: card for card in _CARDS}
_ALSO_CALLED = {"serving_maid": ("Maid",), "laborer": ("Labourer",), "noblewoman": ("Hostess",)}
CARD_NAMES = Vocabulary(
    "card",
    {key: (card.name, card.italian, *_ALSO_CALLED.get(key, ())) for key, card in CARDS.items()},
    countable=("charlatan",),
)
FOR_SALE = tuple(card for card in CARDS if card not in {"charlatan", "queen"})
_ORDER = {card: place for place, card in enumerate(CARDS)}


def copies(card: str, players: int) -> int:
    """Count the copies of a card in a new display (TCK-2). Charlatans are Fools, flipped."""
    return _COPIES[players][CARDS[card].tier]


def in_order(cards: Iterable[str]) -> Hand:
    """Sort cards as the display has them."""
    return tuple(sorted(cards, key=_ORDER.__getitem__))


def starting_dice(hand: Hand) -> int:
    """Count the dice that a turn starts with (TCK-7)."""
    return 3 + sum(CARDS[card].bonus for card in hand)


def add_cards(cards: Iterable[str]) -> Hand:
    """Pick out the cards that add a die."""
    return tuple(card for card in cards if CARDS[card].adds)


def usable(hand: Hand) -> Hand:
    """Pick out the add and change cards."""
    return tuple(card for card in hand if CARDS[card].adds or CARDS[card].changes)


def most_dice(hand: Hand) -> int:
    """Count the dice that a hand can bring into one turn."""
    return starting_dice(hand) + len(add_cards(hand))


def with_card(hand: Hand, card: str) -> Hand:
    """Return a hand after a purchase. The King is held apart, and brings the Queen."""
    if card == "charlatan":
        hand = tuple(held for held in hand if held != "fool")
    return in_order((*hand, "queen" if card == "king" else card))


def check_hand(hand: Hand) -> None:
    """Raise a ``ValueError`` for cards that one player could never hold together."""
    for card in hand:
        if card != "charlatan" and hand.count(card) > 1:
            raise ValueError(f"A player can own only one {CARDS[card].name} (TCK-12).")
    fools = copies("fool", PLAYERS[-1])
    if hand.count("fool") + hand.count("charlatan") > fools:
        raise ValueError(f"There are only {fools} Fools and Charlatans in all (TCK-2).")
