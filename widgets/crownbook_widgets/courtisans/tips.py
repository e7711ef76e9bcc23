"""What the guide says in a first game. It never names the family of a face-down Spy."""

from collections.abc import Callable

from crownbook_engine.core.events import Event
from crownbook_engine.courtisans.model.missions import MISSIONS, REWARD
from crownbook_engine.courtisans.model.pieces import (
    ABOVE,
    ASSASSIN,
    BELOW,
    DOMAIN,
    FAMILY,
    GUARD,
    HAND,
    NOBLE,
    ROLE,
    SIX,
    SPY,
    Played,
)
from crownbook_engine.courtisans.model.position import Position
from crownbook_engine.courtisans.model.scoring import DISGRACED, ESTEEMED, NEUTRAL
from crownbook_engine.courtisans.words.events import result_words
from crownbook_engine.courtisans.words.names import CARD_NAMES, FAMILIES, MISSION_TEXTS

from ..play.tips import Moment, Tip
from .pieces import signed

Tell = Callable[[Moment], object]
_POWERS = {
    NOBLE: "A Noble weighs 2, at the mat or in a domain. Every other card weighs 1.",
    SPY: "A Spy goes face down, wherever it is played, and nobody may look at it until the end.",
    ASSASSIN: "As it lands in a domain or at the Queen’s table, it may eliminate one other card "
    "there.",
    GUARD: "Assassins put cards out of the game, but never a Guard. It protects only itself.",
}
_STANDINGS = {
    ESTEEMED: "has more above the mat than below: it is esteemed. If it ends so, it scores "
    "for whoever has it.",
    DISGRACED: "has more below the mat than above: it is disgraced. If it ends so, it scores "
    "against whoever has it.",
    NEUTRAL: "weighs the same on both sides of the mat: it is neutral. If it ends so, its cards "
    "score nothing.",
}


def _court(now: Moment) -> Position:
    """Give the position as the table shows it with the memory aid off."""
    court: Position = now.view.forgetful().court
    return court


def _is_at(now: Moment, stage: str) -> bool:
    return now.is_my_turn and now.view.court.stage == stage


def _has_had_a_turn(now: Moment) -> bool:
    return sum(piece.by == now.view.seat for piece in now.view.court.pieces) >= HAND


def _latest(now: Moment) -> Played | None:
    """Find the card that has just been played, unless it ended the game."""
    played = now.saw("play")
    if played is None or now.view.to_move is None:
        return None
    return _court(now).pieces[int(played.facts["at"])]


def _goal(now: Moment) -> object:
    return now.view.to_move is not None and (
        "The cards in front of you are your domain. They will score for you if their family ends "
        "heavier above the mat, and against you if below."
    )


def _turn(now: Moment) -> object:
    return _is_at(now, "play") and (
        "Each turn, play all three cards: one to your domain, one to a rival’s, and one to the "
        "Queen’s table, above or below the mat in its family’s column."
    )


def _role(role: int) -> Tell:
    """Explain a role once the reader holds one on their turn, or has seen one played."""
    words = _POWERS[role]

    def tell(now: Moment) -> object:
        if (piece := _latest(now)) and ROLE[piece.card] == role:
            article = "a" if role == SPY else "the"
            return f"{now.names[piece.by]} played {article} {CARD_NAMES[piece.card]}. {words}"
        held = [card for card in now.view.hand if ROLE[card] == role and _is_at(now, "play")]
        return held and f"You hold the {CARD_NAMES[held[0]]}. {words}"

    return tell


def _standing(status: int) -> Tell:
    def tell(now: Moment) -> object:
        tally = _court(now).tally()
        seated = (f for f in SIX if tally.weight[ABOVE][f] or tally.weight[BELOW][f])
        found = [FAMILIES[family] for family in seated if tally.status(family) == status]
        return (
            found
            and now.view.to_move is not None
            and f"By the face-up cards, the {found[0]} {_STANDINGS[status]}"
        )

    return tell


def _own_spy(now: Moment) -> object:
    piece = _latest(now)
    is_mine = piece and ROLE[piece.card] == SPY and piece.by == now.view.seat
    aid = "is on, and shows it to you alone" if now.names.memory_aid else "can show it, if you ask"
    return is_mine and (
        f"Remember your Spy’s family: at a real table even you may not peek. "
        f"Here, Memory aid {aid}."
    )


def _table_spy(now: Moment) -> object:
    piece = _latest(now)
    if not piece or ROLE[piece.card] != SPY or piece.place >= DOMAIN:
        return None
    side = "above" if piece.place == ABOVE else "below"
    return (
        f"That Spy waits in the Queen’s column, in the middle. At the end it joins its family, "
        f"still {side} the mat. The arrows leave it out."
    )


def _gift(now: Moment) -> object:
    piece, seat = _latest(now), now.view.seat
    if not piece or piece.by == seat or piece.place != DOMAIN + seat:
        return None
    return (
        f"{now.names[piece.by]} gave you that {CARD_NAMES[piece.card]}. You cannot refuse a gift, "
        "and it counts just like a card that you kept."
    )


def _draw(now: Moment) -> object:
    court, dealt = now.view.court, now.saw("deal")
    is_mine = dealt and dealt.seat == now.view.seat and court.turn
    return is_mine and (
        f"Your turn ended with drawing {HAND} new cards, and play passes to the left. "
        f"The game ends when the cards run out: the pile has {court.pile}."
    )


def _mission(at: int, colour: str) -> Tell:
    """Tell one of the reader's missions on their second turn, as the first has enough to learn."""

    def tell(now: Moment) -> object:
        return (_has_had_a_turn(now) and _is_at(now, "play")) and (
            f"Your secret {colour} mission scores {REWARD} if this is true at the end: "
            f"“{MISSION_TEXTS[now.view.missions[at]]}”"
        )

    return tell


def _mission_nobles(now: Moment) -> object:
    """Give the house ruling once a Noble bears on one of the reader's missions."""
    court, seat = now.view.court, now.view.seat
    white, blue = (MISSIONS[mission] for mission in now.view.missions)
    compared = DOMAIN + seat, court.tally().neighbour(seat)
    bears = (
        (white.kind == "fewer" and FAMILY[card] == white.subject and place in compared)
        or (blue.kind == "deep" and place == BELOW)
        for card, place, _, gone in court.pieces
        if ROLE[card] == NOBLE and not gone
    )
    is_due = court.rules.double_nobles and _is_at(now, "play") and _has_had_a_turn(now)
    return (is_due and any(bears)) and (
        "A Noble now bears on one of your missions, and counts as 2 there. That is this book’s "
        "house ruling: the rulebook does not say."
    )


def _strike(now: Moment) -> object:
    return _is_at(now, "strike") and (
        "Touch a card to put it out of the game, or press Spare all. It is now or never, and "
        "your Assassin stays where it is either way."
    )


def _across(now: Moment) -> object:
    return (_is_at(now, "strike") and now.view.court.reaches(ABOVE)) and (
        "The Queen’s table is all one area, so your Assassin reaches every column, on both sides "
        "of the mat."
    )


def _victim(now: Moment, *, is_spy: bool) -> Event | None:
    struck = now.saw("eliminate")
    return struck if struck and bool(struck.facts["spy"]) == is_spy else None


def _eliminated(now: Moment) -> object:
    struck = _victim(now, is_spy=False)
    return struck and (
        f"{now.names.whose(struck.seat or 0)} Assassin eliminated the "
        f"{CARD_NAMES[struck.pieces[0].face]}. It is out of the game, and counts for nothing."
    )


def _eliminated_spy(now: Moment) -> object:
    return _victim(now, is_spy=True) and (
        "An eliminated Spy leaves the game face down. Its family is never shown, even at the end."
    )


def _last_turn(now: Moment) -> object:
    is_last = _is_at(now, "play") and now.view.court.turns_for(now.view.seat) == 1
    return is_last and (
        "This is your last turn: there will be nothing left for you to draw. Everyone gets the "
        "same number of turns."
    )


def _turn_up(now: Moment) -> object:
    return now.saw("turn_up") and (
        "The cards have run out, so the Spies are turned up and join their families. The arrows "
        "on the mat are now final."
    )


def _score(now: Moment) -> object:
    if now.view.to_move is not None:
        return None
    score = now.view.court.scores()[now.view.seat]
    gained = sum(points for points in score.families if points > 0)
    cards = sum(score.families)
    return (
        f"Your esteemed cards make {signed(gained)}, your disgraced ones {signed(cards - gained)} "
        f"and your missions {signed(score.total - cards)}: {signed(score.total)} in all. "
        "A failed mission costs nothing."
    )


def _winner(now: Moment) -> object:
    return now.view.to_move is None and (
        f"{result_words(now.view.court.winners, now.names)} The highest score wins, even below "
        "zero, and players who tie for it share the win."
    )


TIPS = (
    Tip("goal", ("COU-18", "COU-4"), _goal),
    Tip("turn", ("COU-5", "COU-6"), _turn),
    Tip("noble", ("COU-8",), _role(NOBLE)),
    Tip("spy", ("COU-9", "COU-21"), _role(SPY)),
    Tip("assassin", ("COU-11",), _role(ASSASSIN)),
    Tip("guard", ("COU-13",), _role(GUARD)),
    Tip("own-spy", ("COU-22",), _own_spy),
    Tip("table-spy", ("COU-10",), _table_spy),
    Tip("strike", ("COU-11",), _strike),
    Tip("across", ("COU-12",), _across),
    Tip("eliminated", ("COU-14",), _eliminated),
    Tip("eliminated-spy", ("COU-14",), _eliminated_spy),
    Tip("esteemed", ("COU-17",), _standing(ESTEEMED)),
    Tip("disgraced", ("COU-17",), _standing(DISGRACED)),
    Tip("neutral", ("COU-17",), _standing(NEUTRAL)),
    Tip("gift", ("COU-18",), _gift),
    Tip("draw", ("COU-7", "COU-3"), _draw),
    Tip("white-mission", ("COU-19", "COU-2"), _mission(0, "white")),
    Tip("blue-mission", ("COU-19", "COU-2"), _mission(1, "blue")),
    Tip("mission-nobles", ("COU-8", "COU-19"), _mission_nobles),
    Tip("last-turn", ("COU-15", "COU-7"), _last_turn),
    Tip("turn-up", ("COU-16",), _turn_up),
    Tip("score", ("COU-18", "COU-19"), _score),
    Tip("winner", ("COU-20",), _winner),
)
