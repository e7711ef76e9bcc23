"""Draws from the games' real decks, given the cards that have been seen."""

import re
from collections.abc import Iterable
from math import comb
from random import Random

from crownbook_engine.core.reading import Vocabulary, quote
from crownbook_engine.core.words import plural
from crownbook_engine.core.work import Work
from crownbook_engine.courtisans.model import pieces as courtiers
from crownbook_engine.courtisans.words import names as court
from crownbook_engine.crypt.model.cards import SETUPS
from crownbook_engine.crypt.words import names as crypt
from crownbook_engine.king_me.box import Box
from crownbook_engine.king_me.model.pieces import favourites

from .answer import Answer, Blank, Topic, read_count
from .counts import Target, Thing, plain, read_tags, read_target
from .sums import Sums, added, answered, refuse_past, sums_of, vectors, written

MOST_DRAWN = 30
_BUDGET = 6_000
_STAND_INS = Box()
_DECKS = {
    "crypt-2": "Crypt, 1 or 2",
    "crypt-3": "Crypt, 3",
    "crypt-4": "Crypt, 4",
    "courtisans": "Courtisans",
    "king_me": "King Me!",
}
_OTHER_NAMES = {
    name: others
    for name, *others in (
        *zip(crypt.NAMES, crypt.PLURALS, crypt.ITALIAN, strict=True),
        *zip(court.FAMILIES, court.ITALIAN_FAMILIES, strict=True),
        *zip(court.ROLES, court.ITALIAN_ROLES, strict=True),
    )
}


def _deck(deck: str, box: Box) -> list[Thing]:
    if deck == "king_me":
        cards = (frozenset(box.names[who] for who in favourites(card)) for card in box.deck)
        return [Thing(card | {str(number)}) for number, card in enumerate(cards, 1)]
    if deck == "courtisans":
        return [Thing(frozenset(court.CARD_NAMES[card].split())) for card in courtiers.DECK]
    treasures = SETUPS[int(deck[-1])].deck
    return [Thing(frozenset([crypt.NAMES[kind], str(value)]), value) for kind, value in treasures]


def _vocabulary(cards: Iterable[Thing]) -> Vocabulary:
    tags = sorted({tag for card in cards for tag in card.tags})
    names = {tag: [*_OTHER_NAMES.get(tag, ()), re.sub("y$", "ies", tag)] for tag in tags}
    return Vocabulary("card", names)


def _unseen(cards: list[Thing], seen: str, known: Vocabulary, target: Target) -> list[Thing]:
    """Take out the cards seen. A part of a name will do, if the target cannot tell the rest."""
    left, wanted = list(cards), []
    for part in filter(None, map(str.strip, re.split(r"[,;+]|\band\b", plain(seen)))):
        several = re.fullmatch(r"([0-9]{1,2}) ?[x×]? (.+)", part)
        if part not in {"none", "nothing"}:
            tags = read_tags(several[2] if several else part, known)
            wanted += [(part, tags)] * (int(several[1]) if several else 1)
    for part, tags in sorted(wanted, key=lambda each: -len(each[1])):
        if not (fitting := [card for card in left if card.tags.issuperset(tags)]):
            raise ValueError(f"The deck does not hold as many as you have seen of {quote(part)}.")
        if len(set(sums_of(fitting, target))) > 1:
            raise ValueError(f"Name {quote(part)} in full: which card it was changes the answer.")
        left.remove(fitting[0])
    return left


def answer(deck: str, seen: str, drawn: str, target: str, box: Box = _STAND_INS) -> Work[Answer]:
    """Answer for one of the decks. King Me!'s goal cards come from a ``box``."""
    from icepool import Deck

    cards = _deck(deck, box)
    known = _vocabulary(cards)
    goal = read_target(target, known, cards)
    each = sums_of(_unseen(cards, seen, known, goal), goal)
    if not each:
        raise ValueError("You have seen every card, so none is left to draw.")
    number = read_count(drawn, "the cards to draw", 1, min(MOST_DRAWN, len(each)))
    hands = comb(number + len(set(each)) - 1, number)
    refuse_past(hands, _BUDGET, "Draw fewer cards, or count fewer things.")
    yield
    result = Deck(vectors(each)).deal(number).expand().map(lambda hand: sum(hand[1:], hand[0]))

    def draw(rng: Random) -> Sums:
        return added(rng.sample(each, number))

    python = (
        f"{written('Deck', each, goal)}"
        f"result = deck.deal({number}).expand().map(lambda hand: sum(hand[1:], hand[0]))\n"
    )
    read = f"{number} of {plural(len(each), 'unseen card')}: {goal}"
    return answered(read, result, goal, draw, python)


TOPIC = Topic(
    "Cards",
    {
        "deck": Blank("The deck, and for how many players", choices=_DECKS),
        "seen": Blank("The cards seen", "Idol 3, 2 Carp Nobles, or goal card 7"),
        "drawn": Blank("How many to draw", is_short=True),
        "target": Blank("The target", "2 Idols, a Stag Spy, or Dario"),
    },
    answer,
    {
        "A second Idol": {"deck": "crypt-2", "seen": "Idol 3", "drawn": "3", "target": "an Idol"},
        "A rich row": {"deck": "crypt-4", "seen": "", "drawn": "6", "target": "total 18 or more"},
        "No Assassin": {"deck": "courtisans", "seen": "", "drawn": "3", "target": "no Assassins"},
        "Dario’s backers": {"deck": "king_me", "seen": "card 1", "drawn": "3", "target": "2 Dario"},
    },
    "Every unseen card is as likely as any other, whether it is in the pile, in a rival’s hand or "
    "left in the box. King Me!’s goal cards are the stand-ins, unless you have typed in your own.",
)
