"""What the pieces are called."""

CARD_NAMES = {1: "Page", 2: "Knight", 3: "Queen", 4: "King"}
