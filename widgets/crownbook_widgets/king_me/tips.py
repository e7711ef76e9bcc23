"""What the guide says in a first game. Each tip has only the reader's own view to go on."""

from collections.abc import Callable

from crownbook_engine.core.words import listed, plural
from crownbook_engine.king_me.model.castle import (
    ALLOWANCE,
    JACKPOT,
    OUT,
    PLACING_FLOORS,
    POINTS,
    ROOM,
    ROUNDS,
    THRONE,
    TOP_FLOOR,
    on,
    score,
)
from crownbook_engine.king_me.model.moves import Election
from crownbook_engine.king_me.model.pieces import STAND_IN, favourites
from crownbook_engine.king_me.model.position import Position, Stage
from crownbook_engine.king_me.words.names import cast

from ..play.tips import Moment, Tip

TIPS: list[Tip] = []
_Tell = Callable[[Moment, Position], str | None]


def _tip(key: str, *rules: int) -> Callable[[_Tell], None]:
    def add(tell: _Tell) -> None:
        cited = tuple(f"KM-{rule}" for rule in rules)
        TIPS.append(Tip(key, cited, lambda now: tell(now, now.view.table)))

    return add


def _must(now: Moment, stage: Stage) -> bool:
    return now.is_my_turn and now.view.table.stage == stage


def _name(now: Moment, who: int) -> str:
    return cast(now.names)[who]


def _veto(now: Moment) -> Election | None:
    """Find the election that has just failed."""
    event = now.saw("election")
    return event.facts["election"] if event and event.facts["election"].vetoes else None


@_tip("goal", 3, 17)
def _goal(now: Moment, table: Position) -> str | None:
    if table.stage != "placing":
        return None
    return (
        "Your secret goal card names six favourites (★). They score by height when a King is "
        f"elected. Most points after {ROUNDS} rounds wins."
    )


@_tip("place", 4, 2)
def _place(now: Moment, table: Position) -> str | None:
    if not _must(now, "placing"):
        return None
    return (
        f"First, each player places {ALLOWANCE[table.players]} characters, one a turn. Touch any "
        "who is waiting, then a floor from 1 to 4. A floor scores its number."
    )


@_tip("stand-ins", 3)
def _stand_ins(now: Moment, table: Position) -> str | None:
    if not (table.deck == STAND_IN and table.story and now.is_my_turn):
        return None
    return (
        "These goal cards are stand-ins, as we do not know the printed ones. A real box has other "
        "lists of six, and the same rules."
    )


@_tip("shared", 3, 20)
def _shared(now: Moment, table: Position) -> str | None:
    event = now.saw("place", "raise")
    if not event or event.seat is None or event.seat == now.view.seat:
        return None
    if (who := event.pieces[0].face) not in favourites(now.view.card):
        return None
    return (
        f"{now.names[event.seat]} moved your favourite {_name(now, who)}. Anyone may move anyone. "
        "Their card may share that name, or it may not."
    )


@_tip("full", 5)
def _full(now: Moment, table: Position) -> str | None:
    full = [floor for floor in PLACING_FLOORS if table.castle.count(floor) == ROOM]
    if not (full and _must(now, "placing")):
        return None
    return f"Floor {full[-1]} is full: a floor holds {ROOM} at most. Choose another."


@_tip("servants", 6, 7)
def _servants(now: Moment, table: Position) -> str | None:
    if not (event := now.saw("servants")):
        return None
    left = listed([_name(now, piece.face) for piece in event.pieces])
    return (
        f"Placing is over. That leaves {left} for floor 0, which scores nothing. Whoever placed "
        "first now climbs first."
    )


@_tip("climb", 8)
def _climb(now: Moment, table: Position) -> str | None:
    if not _must(now, "climbing"):
        return None
    return (
        "Touch any character, starred or not, to raise them one level. You cannot pass, and "
        "nobody moves down."
    )


@_tip("blocked", 5, 8)
def _blocked(now: Moment, table: Position) -> str | None:
    castle = table.castle
    stuck = [
        who for who, at in enumerate(castle) if at < TOP_FLOOR and castle.count(at + 1) == ROOM
    ]
    if not (stuck and _must(now, "climbing")):
        return None
    return (
        f"{_name(now, stuck[0])} cannot climb: floor {castle[stuck[0]] + 1} already holds {ROOM}. "
        "Someone must go up from there first."
    )


@_tip("throne", 9)
def _throne(now: Moment, table: Position) -> str | None:
    if not (_must(now, "climbing") and (nobles := on(table.castle, TOP_FLOOR))):
        return None
    return (
        f"{_name(now, nobles[0])} is one step from the throne, where everyone votes. The small "
        "crown shows your score with that King."
    )


@_tip("bars", 19)
def _bars(now: Moment, table: Position) -> str | None:
    if not (_must(now, "placing") and table.round > 1 and table.story):
        return None
    return (
        "Every move is a clue. The small bars on a character guess which rivals back them, from "
        "play so far. A real table has no such help."
    )


@_tip("candidate", 9)
def _candidate(now: Moment, table: Position) -> str | None:
    if table.stage != "voting" or table.candidate is None:
        return None
    return (
        f"{_name(now, table.candidate)} is on the throne as the candidate, not yet King. "
        f"{now.names.does(table.turn, 'takes')} the crown for that move, and everyone votes."
    )


@_tip("vote", 10, 11, 12)
def _vote(now: Moment, table: Position) -> str | None:
    if not (_must(now, "voting") and (held := table.noes[now.view.seat])):
        return None
    return (
        "Vote in secret. All Yes makes a King and ends the round. One No puts the candidate out. "
        f"You have {plural(held, 'No card')} left for this round."
    )


@_tip("worth", 14)
def _worth(now: Moment, table: Position) -> str | None:
    if not (_must(now, "voting") and (points := score(table.castle, now.view.card))):
        return None
    return (
        f"If this vote passes, you score {points}. A favourite is worth {POINTS[THRONE]} on the "
        "throne, its floor’s number elsewhere, and nothing if out."
    )


@_tip("only yes", 10)
def _only_yes(now: Moment, table: Position) -> str | None:
    if not _must(now, "voting") or table.noes[now.view.seat]:
        return None
    return "Your No cards are spent until the next round. You still vote, but it has to be Yes."


@_tip("veto", 12)
def _out(now: Moment, table: Position) -> str | None:
    if not (election := _veto(now)):
        return None
    return (
        f"One No is enough for a veto. {_name(now, election.who)} is out until the next round, and "
        "scores nothing for anyone."
    )


@_tip("spent", 12, 20)
def _spent(now: Moment, table: Position) -> str | None:
    if not (election := _veto(now)):
        return None
    count = len(election.vetoes)
    spent = "That No card is" if count == 1 else f"Those {count} No cards are all"
    return (
        f"{spent} spent for this round. Yes cards come back. You may not ask how many No cards a "
        "rival has left."
    )


@_tip("after a veto", 13)
def _after_a_veto(now: Moment, table: Position) -> str | None:
    if not (election := _veto(now)):
        return None
    return (
        "After a veto, play passes to the crown holder’s left: the next seat. "
        f"{now.names.does(election.seat, 'holds')} the crown, so it is "
        f"{now.names.whose_within(table.turn)} turn."
    )


@_tip("scored", 11, 14)
def _scored(now: Moment, table: Position) -> str | None:
    event, vote = now.saw("score"), now.saw("election")
    if not (event and vote):
        return None
    return (
        f"All voted Yes, so {_name(now, vote.facts['election'].who)} became King and the goal "
        f"cards were shown. You scored {event.facts['scores'][now.view.seat]}. The rounds add up."
    )


@_tip("new round", 16, 2)
def _new_round(now: Moment, table: Position) -> str | None:
    if table.round == 1 or not now.saw("round"):
        return None
    return (
        "A new round: every character and No card is back, and goal cards are new. "
        f"{now.names.does(table.turn, 'starts')}, being left of the last crown holder."
    )


@_tip("last round", 15)
def _last_round(now: Moment, table: Position) -> str | None:
    if not table.is_last_round or table.has_king:
        return None
    return (
        f"This is the last round, where a score of nothing becomes {JACKPOT}. For that, all six "
        "favourites must be out or on floor 0."
    )


@_tip("near zero", 15)
def _near_zero(now: Moment, table: Position) -> str | None:
    if not (table.is_last_round and now.is_my_turn and table.stage != "placing"):
        return None
    scoring = [who for who in favourites(now.view.card) if 0 < table.castle[who] < OUT]
    if not scoring:
        return f"Your card is worth nothing, so a King elected now would pay you {JACKPOT}."
    if scoring[1:]:
        return None
    return (
        f"Only {_name(now, scoring[0])} still scores for you. With that favourite vetoed, your "
        f"nothing would pay {JACKPOT}. You may veto your own."
    )


@_tip("zero paid", 15)
def _zero_paid(now: Moment, table: Position) -> str | None:
    if not table.winners:
        return None
    paid = [seat for seat, card in enumerate(table.cards) if not score(table.castle, card)]
    if not paid:
        return None
    who = listed([now.names.within(seat) for seat in paid])
    return f"Every favourite was out or on floor 0 for {who}. In this round, that pays {JACKPOT}."


@_tip("winner", 17)
def _winner(now: Moment, table: Position) -> str | None:
    if not table.winners:
        return None
    return (
        f"After {ROUNDS} rounds the highest total wins, and that is {max(table.totals)}. You "
        f"have {table.totals[now.view.seat]}."
    )


@_tip("tie", 18)
def _tie(now: Moment, table: Position) -> str | None:
    if not table.winners or table.totals.count(max(table.totals)) == 1:
        return None
    return (
        "A tie goes to whoever has more favourites still in the castle. By our house ruling floor "
        "0 counts, and players still level share the win."
    )
