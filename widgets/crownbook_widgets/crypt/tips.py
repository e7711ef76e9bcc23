"""What the guide says in a first game, which is for two, with every collector on side A."""

from collections.abc import Callable

from crownbook_engine.core.events import Event
from crownbook_engine.core.words import agree, plural
from crownbook_engine.crypt.model.cards import IDOL, JEWELRY, MANUSCRIPT, POTTERY, REMAINS, TAPESTRY
from crownbook_engine.crypt.model.moves import REVIVE, Place, Reroll
from crownbook_engine.crypt.model.pieces import Action, Seat
from crownbook_engine.crypt.model.position import Position
from crownbook_engine.crypt.model.refusals import collector_rule
from crownbook_engine.crypt.words.names import NAMES, card_name, public_name

from ..play.tips import Moment, Tip


def _table(now: Moment) -> Position:
    table: Position = now.view.table
    return table


def _mine(now: Moment) -> Seat:
    return _table(now).seats[int(now.view.seat)]


def _my_turn(now: Moment) -> bool:
    return now.is_my_turn and _table(now).stage == "claim"


def _may_bid(now: Moment) -> bool:
    return _my_turn(now) and _mine(now).ready > 0


def _offers(now: Moment) -> list[Action]:
    return _table(now).actions() if now.is_my_turn else []


def _seen(now: Moment, kind: str) -> list[Event]:
    return [event for event in now.events if event.kind == kind]


def _saying(words: str, when: Callable[[Moment], object]) -> Callable[[Moment], object]:
    return lambda now: when(now) and words


def _leader(now: Moment) -> object:
    table = _table(now)
    return (table.stage, table.turn) == ("claim", 1) and (
        f"{now.names.does(table.leader, 'holds')} both torches. The Leader has the round’s first "
        "turn and its last, Lights Out. The other player gets one turn, in between."
    )


def _push(now: Moment) -> object:
    row, bids = _table(now).row, (move for move in now.view.moves() if isinstance(move, Place))
    held = next((row[bid.slot] for bid in bids if row[bid.slot].dice), None)
    return held and (
        f"{now.names[held.seat]} has bid {held.bid} on the {public_name(held.card)}. Bid more to "
        "push them out. Your dice on one card must match, and they add up."
    )


def _pushed(now: Moment) -> object:
    return any(bid.facts["pushed"] == now.view.seat for bid in _seen(now, "bid")) and (
        "A higher bid pushed you out. Dice that are pushed out come home ready, with no roll."
    )


def _rolled(words: str, *, fails: bool) -> Callable[[Moment], object]:
    def tell(now: Moment) -> object:
        for roll in _seen(now, "roll"):
            for face, effort in zip(roll.facts["faces"], roll.facts["efforts"], strict=True):
                if roll.seat is not None and (face < effort) == fails:
                    lead = f"{now.names.whose(roll.seat)} die of effort {effort} rolled a {face}"
                    return f"{lead}. {words}"
        return None

    return tell


def _secret(now: Moment) -> object:
    card = next((card for card in _mine(now).cards if card.face_down), None)
    return card and (
        f"The face-down card that you won is the {card_name(card)}. Your rival cannot see its "
        "value until it is turned face up or scored."
    )


def _torches(now: Moment) -> object:
    table = _table(now)
    is_new = table.round > 1 and (table.stage, table.turn) == ("claim", 0)
    return is_new and (
        f"Round {table.round} of {table.setup.rounds} has a new Crypt. The torches pass on each "
        f"round, so {now.names.within(table.leader)} will lead."
    )


def _recover(now: Moment) -> object:
    spent = _mine(now).spent
    return (spent and _my_turn(now)) and (
        f"You have {plural(spent, 'exhausted die', 'exhausted dice')}. Recover brings "
        f"{agree(spent, 'it', 'them all')} back, but it takes your turn, in place of a bid."
    )


def _rest(now: Moment) -> object:
    return (rest := now.saw("rest")) and (
        f"{now.names[rest.seat or 0]} held no card when the turns ended. That brings back all "
        "exhausted dice, for free."
    )


def _is_collecting(now: Moment) -> bool:
    """The collectors wait for the reader's turn in the second round, unless one can be used."""
    return bool(_offers(now)) or (_my_turn(now) and _table(now).round > 1)


def _collector(kind: int, words: str) -> Tip:
    """Tell a collector's terms once the reader owns its type, or can bid on it."""

    def matters(now: Moment) -> bool:
        cards = *_mine(now).cards, *(slot.card for slot in _table(now).row)
        return _is_collecting(now) and any(card.kind == kind for card in cards)

    words = f"The {NAMES[kind]} collector: {words}"
    return Tip(NAMES[kind].lower(), (collector_rule(kind, "A"),), _saying(words, matters))


def _tip(key: str, rules: str, tell: Callable[[Moment], object]) -> Tip:
    return Tip(key, tuple(f"CRY-{number}" for number in rules.split()), tell)


TIPS = (
    _tip(
        "goal",
        "27 3 2",
        lambda _: (
            "The most coins win. Treasure cards are worth 1 to 4 each, and you bid for this row "
            "of them, the Crypt, with three dice: your servants."
        ),
    ),
    _tip("leader", "4", _leader),
    _tip(
        "claim",
        "5",
        _saying(
            "Tap a card to put a die on it, and choose the die’s face: its effort. A higher bid "
            "is harder for your rival to beat.",
            _may_bid,
        ),
    ),
    _tip(
        "risk",
        "11",
        _saying(
            "After the turns, you roll the dice that you placed. One that rolls below its effort "
            "is exhausted: out of action. Effort 1 is always safe.",
            _may_bid,
        ),
    ),
    _tip("pushed", "6", _pushed),
    _tip("push", "6 5", _push),
    _tip(
        "lights-out",
        "7",
        _saying(
            "Lights Out: yours is the round’s last turn. Nobody can answer, but you may claim "
            "only one card, and not one that you hold.",
            lambda now: _may_bid(now) and _table(now).lights_out,
        ),
    ),
    _tip(
        "collect",
        "12 10",
        _saying(
            "After the last turn, everyone takes the cards that their dice are on, whatever they "
            "roll. Any card without dice is discarded.",
            lambda now: now.saw("collect"),
        ),
    ),
    _tip(
        "safe", "11", _rolled("That is at least its effort, so it comes home ready.", fails=False)
    ),
    _tip(
        "exhausted",
        "11 12",
        _rolled(
            "Too low: such a die is exhausted, and cannot bid until it recovers. "
            "The card is won all the same.",
            fails=True,
        ),
    ),
    _tip("rest", "9", _rest),
    _tip("secret", "30", _secret),
    _tip(
        "collectors",
        "14",
        _saying(
            "Each type has a collector. Four pay bonuses at the end. Two give favours when you "
            "flip cards: turn them face up, once each. They still score.",
            _is_collecting,
        ),
    ),
    _tip("torches", "13", _torches),
    _collector(IDOL, "when a die of yours fails its roll, flip one Idol to roll it again."),
    _collector(JEWELRY, "if you end with two or more, your best one counts twice."),
    _collector(MANUSCRIPT, "if you end with two or more, each is worth 4, whatever it shows."),
    _collector(POTTERY, "at the end, two earn 2 coins, three earn 4, and four or more earn 8."),
    _collector(REMAINS, "flip two Remains to make one exhausted die ready. It costs no turn."),
    _collector(TAPESTRY, "at the end, the highest total in Tapestries earns 5 extra coins."),
    _tip(
        "face-down",
        "3 29",
        _saying(
            "The dark card is face down: you see its type, but not its value. Its tag shows what "
            "it would add on average, bonuses included.",
            lambda now: _may_bid(now) and _table(now).turn > 0,
        ),
    ),
    _tip("recover", "8", _recover),
    _tip(
        "reroll",
        "15",
        _saying(
            "Your die has just failed. Press Reroll to flip an Idol and try again, or Carry on to "
            "save the Idol for later.",
            lambda now: any(isinstance(action, Reroll) for action in _offers(now)),
        ),
    ),
    _tip(
        "revive",
        "23",
        _saying(
            "Your Remains collector is lit. Tap it to flip two Remains and get one exhausted die "
            "back.",
            lambda now: REVIVE in _offers(now),
        ),
    ),
    _tip(
        "which",
        "14 30",
        _saying(
            "You choose which cards to flip. Flipping one that was dealt face down shows your "
            "rival its value.",
            lambda now: any(map(_table(now).has_choice, _offers(now))),
        ),
    ),
    _tip(
        "last-round",
        "13 27",
        _saying(
            "The deck is empty, so this is the last round. At the end, each die that is not "
            "exhausted is worth one coin.",
            lambda now: _my_turn(now) and not _table(now).undealt,
        ),
    ),
    _tip(
        "score",
        "27",
        _saying(
            "The game is over. A score is the cards’ values, plus the collectors’ bonuses, plus "
            "one for each die that is not exhausted.",
            lambda now: now.saw("result"),
        ),
    ),
    _tip(
        "tie",
        "28",
        _saying(
            "The top scores tied. Those players roll their dice that are not exhausted, and the "
            "highest total wins.",
            lambda now: now.saw("tie"),
        ),
    ),
)
