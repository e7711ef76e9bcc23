"""Turn the engine's moves into the taps that make them."""

from crownbook_engine.courtisans.model.moves import Play, Spare
from tests.widgets.reader import press


def taps(move, court):
    if isinstance(move, Play):
        hand = court.hands[court.seat]
        return [*[f"card:{hand.index(move.card)}"] * (len(hand) > 1), f"place:{move.place}"]
    return ["spare" if move == Spare() else f"strike:{court.victims()[move]}"]


def make(stage, move):
    press(stage, *taps(move, stage.match.now.state))


def tappable(step):
    return [(step.state, move) for move in step.state.moves()]
