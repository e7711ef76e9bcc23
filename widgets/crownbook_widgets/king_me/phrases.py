"""Words about an arranged position, which wait for the reader's names."""

from crownbook_engine.core.words import Phrase
from crownbook_engine.king_me.model.castle import JACKPOT
from crownbook_engine.king_me.words.names import NAMES, cast


def phrase(template: str) -> Phrase:
    """Leave ``{Odessa}`` for that character's name, and ``{seat[1]}`` for a seat's."""
    return lambda names: template.format(
        seat=names, JACKPOT=JACKPOT, **dict(zip(NAMES, cast(names), strict=True))
    )
