"""Turn the engine's moves into the taps that make them."""

from crownbook_engine.crypt.model import moves
from crownbook_engine.crypt.model.claims import cheapest
from crownbook_engine.crypt.model.pieces import Action
from tests.widgets.reader import press

_BUTTONS = {"EndClaim": "confirm", "Decline": "pass"}


def taps(table, move):
    if not isinstance(move, Action) or not table.has_choice(move):
        return _plain_taps(table, move)
    opening = [] if table.stage == "idols" else _plain_taps(table, move)
    usual = table.usual_flip(move)
    changed = [*(at for at in usual if move.price > 1), *move.flip] if move.flip else []
    return [*opening, *(f"flip:{at}" for at in changed), "pay"]


def _plain_taps(table, move):
    match move:
        case moves.Place(slot, dice, effort):
            return [
                f"card:{slot}",
                *[f"card:{slot}"] * (dice - cheapest(table, slot).dice),
                f"face:{effort}",
            ]
        case moves.Reroll(number) | moves.Steal(number):
            return [f"{type(move).__name__.lower()}:{number}"]
    return [_BUTTONS.get(type(move).__name__, type(move).__name__.lower())]


def drafted(widget):
    state = widget.match.now.state
    for bid in widget.area.board.bidding.bids:
        state = state.play(bid)
    return state


def make(widget, move):
    """Make a move. A bid is only arranged, unless the Claim ends with it."""
    ends = isinstance(move, moves.Place) and drafted(widget).play(move).stage != "placing"
    press(widget, *taps(widget.match.now.state, move), *["confirm"] * ends)


def tappable(widget):
    """List the moves that follow the arranged bids, starting with those that end the turn."""
    state = drafted(widget)
    ordered = sorted(state.moves(), key=lambda move: state.play(move).stage == "placing")
    return [(state, move) for move in ordered]
