"""The text of each rule."""

from ...core.rulebook import Rule, Rulebook
from .refusals import REASONS

_RULES = (
    (
        "Setting up",
        "Shuffle the deck for your number of players. Turn each of the six collectors to side A "
        "or side B, in any mix; a first game uses all A. Draw lots for the first Leader.",
    ),
    (
        "Servants",
        "Your three dice are your servants. Each is always ready, placed on a card, or "
        "exhausted. All three begin ready.",
    ),
    (
        "Reveal",
        "A round opens with a row of cards, the Crypt: first the face-up ones, then the face-down "
        "ones. The back of a card gives away its type, but not its value.",
    ),
    (
        "Turns",
        "Starting with the Leader and going clockwise, everyone takes one turn: Claim or Recover. "
        "In a game of two, the Leader then takes a second turn.",
    ),
    (
        "Claim",
        "Place at least one ready die, on as many cards as you like, turning each to any face. "
        "That face is its effort. Dice that share a card must match, and they add up to your bid.",
    ),
    (
        "Pushing out",
        "Any bid can go on an empty card. To take a card from a rival you must beat their bid, "
        "not just match it, and their dice come back to them ready. You cannot bid on a card "
        "that you already hold.",
    ),
    (
        "Lights Out",
        "Whoever takes the last turn of the round may claim only one card, though with as many "
        "dice as they have ready.",
    ),
    ("Recover", "Instead of claiming, make all your exhausted dice ready. You may always do this."),
    (
        "Pushed out of everything",
        "When the turns are over, anyone left without a die on a card recovers all their "
        "exhausted dice for free.",
    ),
    ("Leftovers", "Discard every card that has no dice on it, without turning it over."),
    (
        "Exhaustion",
        "Starting with the Leader, roll each die you placed. It comes back ready if it matches "
        "or beats its effort, and is exhausted if it falls short. Effort 1 cannot fail, so it "
        "is not rolled.",
    ),
    (
        "Collecting",
        "You get every card that your dice were on, however they rolled. Keep your cards face "
        "down, sorted by type.",
    ),
    (
        "Passing the torches",
        "Both torches, Leader and Lights Out, move one seat to the left. The game ends with the "
        "round that uses up the deck.",
    ),
    (
        "Collectors",
        "Each collector deals with every player, all game long. Some want you to flip cards: "
        "turn them face up in your collection, once only. You choose which. A flipped card "
        "keeps its value and still counts towards sets.",
    ),
    (
        "Idol A",
        "After collecting, flip an Idol to roll again one of your dice that has just failed. An "
        "Idol you have only now won will do. A die exhausted in an earlier round cannot be rolled.",
    ),
    (
        "Idol B",
        "In the first round that ends with anyone owning two Idols, all who do flip two and earn "
        "5 coins. Those who get to two later earn 2.",
    ),
    ("Jewelry A", "If you own at least two Jewelry, count the most valuable one a second time."),
    ("Jewelry B", "Every Jewelry you own earns 1 extra coin."),
    ("Manuscript A", "If you own at least two Manuscripts, count each as 4, whatever it shows."),
    (
        "Manuscript B",
        "Flip a Manuscript to look, in secret, at all the face-down cards in the Crypt. Do it "
        "after the Reveal, or at the start of your turn.",
    ),
    ("Pottery A", "Two Pottery earn 2 coins, three earn 4, and four or more earn 8."),
    (
        "Pottery B",
        "Between the Reveal and the first turn, flip two Pottery to take a face-down card "
        "straight from the Crypt. The Leader has the first chance, then the others clockwise.",
    ),
    (
        "Remains A",
        "Flip two Remains to make one exhausted die ready. Do it after the Reveal, at the start "
        "of your turn, or once you have collected.",
    ),
    ("Remains B", "Four or more Remains earn 10 coins."),
    (
        "Tapestry A",
        "Whoever's Tapestries add up to the most earns 5 coins. If players tie, each earns all 5.",
    ),
    (
        "Tapestry B",
        "Three or more Tapestries earn 7 coins if nobody else has three, and 4 if somebody does.",
    ),
    (
        "Scoring",
        "Add up your cards, your bonuses from the collectors, and 1 coin for each die that is "
        "not exhausted. The most coins win.",
    ),
    (
        "Ties",
        "Players who share the top score roll the dice they have left unexhausted, and the "
        "highest total wins; if that ties too, they roll again. The roll adds nothing to a score.",
    ),
    (
        "What everyone knows",
        "Dice, bids and rolls are open. So are the type of each card dealt and of the deck's top "
        "card, and any value that has been face up.",
    ),
    (
        "What stays secret",
        "You may look at all your own cards. Until it is flipped or scored, the value of a card "
        "dealt face down is known just to its owner and to anyone who paid Manuscript B to look.",
    ),
    (
        "Solo: turns",
        "Play as for two, with the Ghost as your rival. In odd rounds you go first and last; in "
        "even rounds the Ghost does.",
    ),
    (
        "Solo: the row",
        "Lay the Crypt out from the highest value on the left to the lowest on the right. The "
        "face-down card counts as 2½, and equal cards stay in the order they were drawn.",
    ),
    (
        "Solo: the Ghost rolls",
        "The Ghost rolls its three dice. Matching dice stick together as one bid. Its highest "
        "bid goes first; of two equal bids, the one with more dice.",
    ),
    (
        "Solo: the Ghost bids",
        "Each of its bids goes on the first card from the left that is empty, or where it beats "
        "your bid and pushes you out. A bid with nowhere to go sits out the round.",
    ),
    (
        "Solo: the Ghost's Lights Out",
        "When the Ghost has the last turn, it rolls just the dice that you pushed out, and tries "
        "only the highest bid among them.",
    ),
    (
        "Solo: the Ghost collects",
        "The Ghost is never exhausted, and starts every round with three dice. Discard the cards "
        "it wins. You may look through the discards, but not at a value that was dealt face down.",
    ),
    (
        "Solo: ranks",
        "With 50 coins or more you are Magnificent; with 40, Rich; with 30, Petty; with fewer, "
        "a Fool.",
    ),
)

RULES = Rulebook(*(Rule(f"CRY-{n}", *rule) for n, rule in enumerate(_RULES, 1)), reasons=REASONS)
