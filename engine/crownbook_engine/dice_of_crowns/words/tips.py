"""The strategy guide."""

from ...core.words import Tip

TIPS = {
    "bank": Tip(
        "Stop as soon as your hand pays.",
        "A token is a third of the game, and a second one in the same turn is very rare.",
        "rolls on until there are two daggers",
    ),
    "dare": Tip(
        "With nothing to bank, roll on.",
        "Stopping with nothing scores what a betrayal does, so two daggers are no reason to stop.",
        "always stops at two daggers",
    ),
    "skulls": Tip(
        "Keep skulls that may reach five.",
        "Skulls come up twice as often as crowns, and dice left lying cannot turn to daggers.",
        "rerolls every die that can be rerolled",
    ),
}
