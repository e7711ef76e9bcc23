"""The text of each rule."""

from ...core.rulebook import Rule, Rulebook
from .refusals import REASONS

_RULES = (
    (
        "Before the game",
        "Shuffle the goal cards; they are not shuffled again. Agree or draw lots for who starts.",
    ),
    (
        "Opening a round",
        "Clear the castle and bring back all 13 characters. Everyone takes their Yes card, a full "
        "hand of No cards and a new goal card.",
    ),
    (
        "Favourites",
        "The six characters on your goal card are your favourites, all equal. A rival's card may "
        "list some of the same.",
    ),
    (
        "Placing",
        "From the starting player, take turns clockwise to stand one waiting character on a floor "
        "from 1 to 4. It need not be a favourite of yours.",
    ),
    ("Four to a floor", "No floor ever has more than four characters on it."),
    (
        "The servants",
        "Placing stops when each player has placed four characters (three players), three (four "
        "players) or two (five or six). Whoever is still waiting begins on floor 0.",
    ),
    ("Who climbs first", "The player who placed first also climbs first, and play goes clockwise."),
    (
        "Climbing",
        "On your turn you must move one character, anyone's, up a single level that has room for "
        "it. Nobody goes down or jumps a floor, and you cannot pass.",
    ),
    (
        "A candidate",
        "Raise a character from floor 5 and it sits on the throne as the candidate: take the "
        "crown, and hold an election straight away. After a lower climb your turn is simply over.",
    ),
    (
        "Voting",
        "Everyone, including the crown holder, lays one card face down: Yes, or a No if they have "
        "one left. The cards are turned over at the same moment.",
    ),
    ("Elected", "If every card says Yes, the candidate becomes King and the round ends."),
    (
        "Vetoed",
        "A single No puts the candidate out until the next round. All the No cards played are "
        "lost, however many there were. Your Yes card always comes back to you.",
    ),
    ("After a veto", "Climbing goes on with the player to the crown holder's left."),
    (
        "Scoring",
        "Once there is a King, everyone shows their goal card and adds up their favourites: 10 "
        "for the throne, the floor's number for a floor, nothing for anyone who is out. Add that "
        "to your total.",
    ),
    (
        "Zero is 33",
        "In the third round, and no other, a player whose favourites add up to nothing scores 33.",
    ),
    (
        "The next round",
        "Set the used goal cards aside and open a new round. It starts to the left of the player "
        "who raised the King to the throne.",
    ),
    ("Winning", "The game lasts three rounds, and the largest total wins it."),
    (
        "Ties",
        "If the largest total is shared, count each of those players' third-round favourites that "
        "are not out. The larger count wins; if that is level too, so is the game.",
    ),
    (
        "What everyone knows",
        "The castle, who is out, who moved whom, the crown, the scores, every vote once it is "
        "turned over, and the goal cards of finished rounds.",
    ),
    (
        "What is secret",
        "Your goal card, your vote while it is face down, and how many No cards you have left. "
        "Nobody may look through the goal deck or count the spent No cards.",
    ),
)

RULES = Rulebook(*(Rule(f"KM-{n}", *rule) for n, rule in enumerate(_RULES, 1)), reasons=REASONS)
