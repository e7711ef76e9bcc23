"""Why a move is not legal. Each check raises ``IllegalMove``."""

from ...core.dice import FACES, Dice, holds
from ...core.protocol import Move
from ...core.reading import quote
from ...core.rulebook import refuse
from .abilities import RAISES, REACH, results
from .costs import Groups, TripleAndPair
from .moves import Finish, Keep, Pass, Roll, Rolled, Take, Use, well_formed
from .pieces import CARDS, MOST_CHARLATANS
from .position import Position
from .turn import Stage, Turn


def checked(position: Position, given: object) -> Move:
    """Return a legal move with its dice in order, and refuse anything else."""
    if position.over:
        raise refuse("TCK-23", "over")
    move = well_formed(given)
    if move is None:
        raise refuse("TCK-8", "no_move", given=quote(given))
    if isinstance(move, Take | Pass):
        _check_purchase(position, move)
    elif isinstance(move, Use):
        _check_use(position.turn, move)
    else:
        _check_dice(position.turn, move)
    return move


def check_offer(position: Position, card: str) -> None:
    """Refuse a card that no result could earn on this turn."""
    if card not in CARDS:
        raise refuse("TCK-12", "no_card", given=quote(card))
    if position.offers(card):
        return
    if position.final:
        raise refuse("TCK-20", "final_round")
    if card == "charlatan":
        raise refuse("TCK-14", "no_fool")
    if card == "queen":
        raise refuse("TCK-17", "queen")
    if card == "king":
        raise refuse("TCK-19", "king_taken")
    if card in position.hand:
        raise refuse("TCK-14" if card == "fool" else "TCK-12", "owned", card=card)
    if position.left(card):
        raise refuse("TCK-14", "too_many_charlatans", most=MOST_CHARLATANS)
    raise refuse("TCK-13", "sold_out", card=card)


def _check_purchase(position: Position, move: Take | Pass) -> None:
    result = position.turn.kept
    if isinstance(move, Take):
        check_offer(position, move.card)
    if position.turn.stage != "finished":
        raise refuse("TCK-20" if position.final else "TCK-12", "unfinished")
    if isinstance(move, Take) and not (cost := CARDS[move.card].cost).met_by(result):
        grouped = cost == TripleAndPair() or (isinstance(cost, Groups) and cost.number > 1)
        raise refuse("TCK-5" if grouped else "TCK-4", "too_dear", card=move.card, dice=result)


def check_stage(turn: Turn, *allowed: Stage) -> None:
    """Refuse to touch dice that are in the air, finished with, or not yet rolled."""
    if turn.stage in allowed:
        return
    if turn.stage == "rolling":
        raise refuse("TCK-8", "in_the_air", dice=turn.cup)
    if turn.stage == "finished":
        raise refuse("TCK-12", "finished")
    raise refuse("TCK-7", "unrolled")


def _check_dice(turn: Turn, move: Move) -> None:
    if isinstance(move, Rolled) and turn.stage == "rolling":
        if len(move.dice) == turn.cup and all(face in FACES for face in move.dice):
            return
    elif isinstance(move, Roll) and turn.stage == "opening":
        return
    check_stage(turn, "choosing")
    if isinstance(move, Keep):
        if move.face not in turn.active:
            raise refuse("TCK-8", "no_such_face", given=quote(move.face))
    elif isinstance(move, Roll):
        if not (turn.active and turn.may_roll):
            raise refuse("TCK-8", "keep_first" if turn.active else "all_kept")
    elif not isinstance(move, Finish):
        raise refuse("TCK-8", "not_now")
    elif turn.active:
        raise refuse("TCK-8", "still_active")


def _check_ready(turn: Turn, card: str) -> None:
    check_stage(turn, "opening", "choosing")
    if card not in CARDS:
        raise refuse("TCK-9", "no_card", given=quote(card))
    if CARDS[card].bonus:
        raise refuse("TCK-7", "works_unasked", card=card)
    if card not in turn.ready:
        raise refuse("TCK-9", "not_ready", card=card)
    if turn.must_roll:
        raise refuse("TCK-7", "roll_first", card=card)
    if turn.stage == "opening" and CARDS[card].changes:
        raise refuse("TCK-7", "nothing_to_change", card=card)


def check_usable(turn: Turn, card: str) -> None:
    """Refuse a card that has no use at this point, whichever dice are chosen."""
    _check_ready(turn, card)
    if CARDS[card].changes and not turn.active:
        raise refuse("TCK-10", "only_kept_dice", card=card)
    if not turn.uses(card):
        check_choice(turn, card, turn.active[: min(REACH.get(card, (1,)))])


def check_choice(turn: Turn, card: str, old: Dice) -> None:
    """Refuse dice on which a change card can do nothing."""
    if not holds(turn.active, old):
        if holds(turn.active + turn.kept, old):
            raise refuse("TCK-10", "kept_die", card=card)
        raise refuse("TCK-9", "not_active", card=card, dice=old)
    if not old or (card in REACH and len(old) not in REACH[card]):
        raise refuse("TCK-9", "wrong_number", card=card)
    if any(True for _ in results(card, old, turn.kept)):
        return
    if card == "astronomer":
        raise refuse("TCK-9", "same_face" if turn.kept else "none_kept", card=card, dice=old)
    if card in RAISES or card == "serving_maid":
        raise refuse("TCK-6", "past_six", card=card, dice=old[-1:])
    raise refuse("TCK-6", "no_other_faces", card=card, dice=old)


def _check_use(turn: Turn, use: Use) -> None:
    _check_ready(turn, card := use.card)
    if turn.stage == "opening":
        if use.old or use.new:
            raise refuse("TCK-7", "no_face_yet")
    elif CARDS[card].changes:
        check_choice(turn, card, use.old)
        if any(face not in FACES for face in use.new):
            raise refuse("TCK-6", "off_the_die")
        if use.new == use.old:
            raise refuse("TCK-9", "no_change", card=card)
        if use.new not in results(card, use.old, turn.kept):
            raise refuse("TCK-9", "wrong_result", card=card)
    elif use not in turn.uses(card):
        raise refuse("TCK-9", "wrong_result", card=card)
