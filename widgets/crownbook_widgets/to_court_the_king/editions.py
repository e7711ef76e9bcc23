"""The two sets of rules that owners of the game have."""

from ..play.edition import Edition

EDITIONS = (
    Edition(
        "italian",
        "Amigo, Italian rules",
        "You may use add cards before your first roll, and there is one Fool for each player.",
        {"edition": "italian"},
        lambda state: state.edition == "italian",
    ),
    Edition(
        "english",
        "Rio Grande, English",
        "You may use no card before your first roll, and the Fools never run out.",
        {"edition": "english"},
        lambda state: state.edition == "english",
    ),
)
