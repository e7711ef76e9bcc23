"""The rulings, which are numbered from R1, and the glossary."""

from ...core.rulebook import Ruling, Term

RULINGS = (
    Ruling(
        "May I pass? Can the game get stuck?",
        "Neither. Whoever is highest can always climb. *Rulebook, and deduction.*",
        ("KM-8",),
    ),
    Ruling(
        "Can everyone be vetoed?",
        "No. There are at most 12 No cards for 13 characters, so the last one standing would be "
        "King. *Rulebook, and deduction.*",
        ("KM-12",),
    ),
    Ruling(
        "Do floors 0 and 5 hold four as well?",
        "Yes, so a full floor 5 stops everyone on floor 4. Servants climb like anyone else. "
        "*Rulebook.*",
        ("KM-5",),
    ),
    Ruling(
        "May I count No cards?",
        "Only in your head: you see every vote, but may not inspect a hand or the spent cards. "
        "*Rulebook.* The table here shows a count only as a memory aid that you switch on. *House "
        "ruling.*",
        ("KM-20",),
    ),
    Ruling(
        "May I veto my own candidate, or my own favourite?",
        "Yes to both. With no No card left you still vote, and it is Yes. *Rulebook.*",
        ("KM-10",),
    ),
    Ruling(
        "Are used goal cards shuffled back?",
        "No, so you know that nobody holds them. *The rulebook discards them; never reshuffling "
        "is a house ruling.*",
        ("KM-16", "KM-1"),
    ),
    Ruling(
        "Which nothing is worth 33?",
        "Your score for round three alone, when each favourite is out or on floor 0. More than "
        "one player can have it. *Rulebook.*",
        ("KM-15",),
    ),
    Ruling(
        "Who is still in the castle, for a tie?",
        "All who are not out, from the servants to the King. If that is level too, the win is "
        "shared. *House ruling.*",
        ("KM-18",),
    ),
    Ruling(
        "Why is the best score 33 and not 34?",
        "The King came from floor 5, which leaves three there: 10 + 5 + 5 + 5 + 4 + 4. *Rulebook, "
        "and deduction.*",
        ("KM-14",),
    ),
    Ruling(
        "Is there random placement, or a one-round game?",
        "Only in an online variant, which this book does not play. *Rulebook.*",
        ("KM-4", "KM-17"),
    ),
)

GLOSSARY = (
    Term("manche", "round", ("KM-17",)),
    Term("personaggio, favorito", "character, favourite", ("KM-3",)),
    Term("obiettivo segreto", "goal card", ("KM-3",)),
    Term("castello, piano", "castle, floor", ("KM-5",)),
    Term("trono, corona", "throne, crown", ("KM-9",)),
    Term("piazzamento, salita, elezione", "placing, climbing, election", ("KM-4", "KM-8", "KM-10")),
    Term("carta voto Sì, carta voto No", "Yes card, No card", ("KM-10",)),
    Term("Re, Nobile, Dignitario, Ufficiale", "King, Noble, Dignitary, Officer", ("KM-14",)),
    Term("Mercante, Artigiano, Servo", "Merchant, Craftsman, Servant", ("KM-14",)),
)
