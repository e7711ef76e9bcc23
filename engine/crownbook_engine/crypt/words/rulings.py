"""The rulings, which are numbered from R1, and the glossary."""

from ...core.rulebook import Ruling, Term

RULINGS = (
    Ruling(
        "When do I recover for free?",
        "Once a round, before anyone rolls, if you have no die on a card. A Leader who is pushed "
        "out and then claims again has one. *Rulebook and online.*",
        ("CRY-9",),
    ),
    Ruling(
        "May I pass?",
        "Recover, even with nothing exhausted. Dice that you have placed stay put. *Online.*",
        ("CRY-8", "CRY-4"),
    ),
    Ruling(
        "With two players, which turn is Lights Out?",
        "Only the Leader's second. It may use dice that were just pushed out or recovered. "
        "*Rulebook and online.*",
        ("CRY-7", "CRY-4"),
    ),
    Ruling(
        "May I raise my own bid?",
        "No. *Rulebook, which allows only empty cards and rivals' cards.*",
        ("CRY-6",),
    ),
    Ruling(
        'When is "at any time"?',
        "Just after the Reveal, in turn order, and at the start of each of your turns. Remains A "
        "may also follow your own collecting, even in the last round. *House ruling.*",
        ("CRY-20", "CRY-23"),
    ),
    Ruling(
        "Which die can Idol A reroll?",
        "One that failed this round, against the same effort, once you have rolled them all and "
        "taken your cards. You may try the same die again, and using Remains A first does not "
        "cost you the reroll of another. *Online.*",
        ("CRY-15",),
    ),
    Ruling(
        "What does Pottery B cost?",
        "Only the flip. The card is not replaced, and you may do it twice before the next player "
        "has a chance. *Online.*",
        ("CRY-22",),
    ),
    Ruling(
        "Does an Idol taken with Pottery B make me first to two?",
        "No earlier than anyone else in that round: Idol B is judged when the round ends. "
        "*Rulebook; online it pays at once.*",
        ("CRY-16", "CRY-22"),
    ),
    Ruling(
        "Does Tapestry A pay if nobody has one?",
        "No. *Online.*",
        ("CRY-25",),
    ),
    Ruling(
        "What if a tied player has no dice?",
        "They total nothing. If none of the tied players has a die, they share the win. *Online.*",
        ("CRY-28",),
    ),
    Ruling(
        "What may I know?",
        "Any value that has been face up, and the type of the deck's top card. *Online.*",
        ("CRY-29",),
    ),
    Ruling(
        "Solo: what is exactly 50?",
        "Magnificent. *House ruling: the rulebook's ranks skip it.*",
        ("CRY-37",),
    ),
    Ruling(
        "Solo: what else does the Ghost do?",
        "Three of a kind are one bid. It never bids against itself, nor rolls again a die that it "
        "set aside. If its Lights Out bid fits nowhere, it places nothing. *Rulebook, read "
        "literally.*",
        ("CRY-33", "CRY-34", "CRY-35"),
    ),
    Ruling(
        'Solo: what does "clockwise" mean in a row?',
        "Left to right. *Rulebook, from its rule for ties.*",
        ("CRY-32", "CRY-34"),
    ),
    Ruling(
        "Solo: does the Ghost contest collectors?",
        "No, it has no cards. Idol B and Tapestry A pay 5, and Tapestry B pays 7. *House ruling.*",
        ("CRY-36",),
    ),
    Ruling(
        "What about the expansion's modes?",
        "The rulebook only names them, so they are not here.",
        (),
    ),
    Ruling(
        "Which cards do I flip?",
        "Any unflipped cards of the type: you choose. Flipping one that was dealt face down shows "
        "its value to everyone, so the table asks whenever that could matter. *Rulebook.*",
        ("CRY-14",),
    ),
)

GLOSSARY = (
    Term("tesoro", "treasure", ("CRY-3",)),
    Term("monete", "coins", ("CRY-27",)),
    Term("mercante", "collector", ("CRY-14",)),
    Term("servitore", "servant", ("CRY-2",)),
    Term("sforzo", "effort", ("CRY-5",)),
    Term("esausto", "exhausted", ("CRY-11",)),
    Term(
        "rivelare, reclamare, raccogliere", "Reveal, Claim, Collect", ("CRY-3", "CRY-5", "CRY-12")
    ),
    Term("scacciare", "push out", ("CRY-6",)),
    Term("recuperare", "recover", ("CRY-8",)),
    Term("torcia", "torch", ("CRY-13",)),
    Term("Luci Spente", "Lights Out", ("CRY-7",)),
    Term("Figlio Unico", "Only Child", ("CRY-31",)),
    Term("Fantasma", "Ghost", ("CRY-31",)),
    Term("Sciocco, Meschino, Ricco, Magnifico", "Fool, Petty, Rich, Magnificent", ("CRY-37",)),
)
