"""The text of each rule."""

from crownbook_engine.core.rulebook import Rule, Rulebook

from .refusals import REASONS

RULES = Rulebook(
    Rule("HC-1", "The deal", "Each player is dealt a card, face down."),
    Rule("HC-2", "A turn", "In turn, stand or swap your card. Then the higher card wins."),
    reasons=REASONS,
)
