"""The strategy guide."""

from ...core.words import Tip

TIPS = {
    "sink": Tip(
        "Sink the families that your rival holds.",
        "A family in disgrace costs a point for every card of it in their domain.",
        "plays only above the mat",
    ),
    "strike": Tip(
        "Make every Assassin strike.",
        "Taking a card away moves the score as much as playing one, and comes free.",
        "always spares everyone",
    ),
    "nobles": Tip(
        "Do not keep a Noble just because it is one.",
        "It counts double wherever it lies: it can swing a family, or weigh a rival down.",
        "keeps a Noble whenever there is one",
    ),
}
