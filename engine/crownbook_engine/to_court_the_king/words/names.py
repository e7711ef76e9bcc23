"""What is printed on the cards, and what people may type for them."""

from ...core.reading import Vocabulary

TIERS = ("0", "I", "II", "III", "IV", "V")
_ONE_MORE = "start each turn with one more die"
_PRINTED = {
    "fool": ("Fool", "Giullare", "any result", "reroll one die"),
    "charlatan": ("Charlatan", "Ciarlatano", "your Fool, flipped", _ONE_MORE),
    "farmer": ("Farmer", "Contadino", "a pair", _ONE_MORE),
    "serving_maid": ("Serving Maid", "Domestica", "all dice odd", "raise one die by 1, 2 or 3"),
    "philosopher": ("Philosopher", "Filosofo", "all dice even", "move pips between two dice"),
    "laborer": ("Laborer", "Artigiano", "a total of 15 or more", "add a 1"),
    "guard": ("Guard", "Guardiano", "three of a kind", "add a 2"),
    "hunter": ("Hunter", "Cacciatore", "four of a kind", "add a 3"),
    "astronomer": (
        "Astronomer",
        "Astronomo",
        "two pairs",
        "turn one die to the face of a kept die",
    ),
    "merchant": ("Merchant", "Mercante", "a total of 20 or more", "reroll any dice, all at once"),
    "noblewoman": (
        "Noblewoman",
        "Dama di Corte",
        "a triple and a pair",
        "raise any dice by 1 each",
    ),
    "pawn_broker": ("Pawn Broker", "Banchiere", "a total of 30 or more", "add a 4"),
    "knight": ("Knight", "Cavaliere", "five of a kind", "add a 5"),
    "magician": ("Magician", "Stregone", "a run of five", "turn one die to any face"),
    "alchemist": ("Alchemist", "Alchimista", "a run of six", "move pips among two or three dice"),
    "bishop": ("Bishop", "Vescovo", "three pairs", "add a 6"),
    "nobleman": ("Nobleman", "Nobiluomo", "two triples", "raise any dice by 2 each"),
    "general": ("General", "Comandante", "six of a kind", "start each turn with two more dice"),
    "queen": ("Queen", "Regina", "the King", "add a die with any face"),
    "king": ("King", "Re", "seven of a kind", "hold him at the end to win"),
}
NAMES, ITALIAN, PRICES, ABILITIES = (
    {card: row[column] for card, row in _PRINTED.items()} for column in range(4)
)
_ALSO_CALLED = {"serving_maid": ("Maid",), "laborer": ("Labourer",), "noblewoman": ("Hostess",)}
CARD_NAMES = Vocabulary(
    "card",
    {card: (NAMES[card], ITALIAN[card], *_ALSO_CALLED.get(card, ())) for card in NAMES},
    countable=("charlatan",),
)
EDITION_NAMES = Vocabulary(
    "edition",
    {
        "italian": ("Italian edition", "Italian rules", "italiano", "italiana", "it"),
        "english": ("English edition", "English rules", "inglese", "en", "Rio Grande"),
    },
)
