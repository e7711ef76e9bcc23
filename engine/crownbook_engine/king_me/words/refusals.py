"""A sentence for each kind of refusal."""

from ...core.rulebook import Reasons
from .names import cast

_DUE = {
    **dict.fromkeys(("dealing", "crowned"), "The goal cards must be dealt first."),
    "placing": "Characters are still being placed.",
    "climbing": "It is time to raise a character.",
    "voting": "Everyone must vote on the candidate first.",
    "over": "The game is over.",
}

REASONS: Reasons = {
    "not_now": lambda _, stage: _DUE[stage],
    "no_move": lambda _, stage: f"That is no move. {_DUE[stage]}",
    "no_character": "There is no character {who}.",
    "already_placed": lambda names, who: f"{cast(names)[who]} is already in the castle.",
    "wrong_floor": "A character starts on floor 1, 2, 3 or 4.",
    "floor_full": "Floor {floor} is full.",
    "placing_over": "Everyone has finished placing.",
    "out": lambda names, who: f"{cast(names)[who]} is out for this round.",
    "no_room": lambda names, who, floor: f"{cast(names)[who]} cannot climb: floor {floor} is full.",
    "noes_spent": "Your No cards are all spent, so you must vote Yes.",
    "no_vote": "A vote is Yes or No.",
    "no_candidate": "There is no candidate on the throne to vote on.",
    "not_in_deck": "That goal card is not in the deck.",
}
