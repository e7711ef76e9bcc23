"""The strategy guide."""

from ...core.words import Tip

TIPS = {
    "veto": Tip(
        "Spend your No cards.",
        "They are worth nothing once a King is crowned, and one can turn a round around.",
        "always votes Yes",
    ),
    "score": Tip(
        "Vote on the score, not on the candidate.",
        "A stranger’s coronation can suit you well, and rivals will often pay for the veto.",
        "vetoes every stranger and no favourite",
    ),
    "bait": Tip(
        "Send strangers to the throne first.",
        "Early candidates are thrown out, so let them be the ones who score you nothing.",
        "always raises their highest favourite",
    ),
}
