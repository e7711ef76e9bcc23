"""The strategy guide."""

from ...core.words import Tip

TIPS = {
    "high": Tip(
        "Bid high for the cards that matter.",
        "One Recover brings every exhausted die back, but a card that you lose is gone.",
        "never turns a die above 3",
    ),
    "rest": Tip(
        "Recover when your dice are spent.",
        "A single die is easily outbid, and three can take the whole Crypt.",
        "bids whenever a bid is possible",
    ),
    "outbid": Tip(
        "Push your rival out.",
        "A card that changes hands counts twice: once for you, and once against them.",
        "bids only on empty cards",
    ),
    "spread": Tip(
        "Claim several cards in one turn.",
        "The last turn of a round can take back only one of them.",
        "bids on one card a turn",
    ),
}
