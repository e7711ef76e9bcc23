"""The rulings, which are numbered from R1, and the glossary."""

from ...core.rulebook import Ruling, Term

RULINGS = (
    Ruling(
        "Do Nobles count double in missions?",
        'Yes, when you compare a family with your neighbour or weigh it below the mat. "3+ '
        'Nobles" still takes three cards. *House ruling: we found no official answer, and fan '
        "implementations disagree.* The table and the scorer can count them once instead.",
        ("COU-8", "COU-19"),
    ),
    Ruling(
        "I am level with my left-hand neighbour. Is that less?",
        "No, not even with none each. With two players, your neighbour is your rival. *Fan "
        "implementations.*",
        ("COU-19",),
    ),
    Ruling(
        "When are missions judged?",
        "Once, at the end, with the Spies face up. A Spy counts for its family and as a Spy. A "
        "neutral family is neither esteemed nor disgraced. Missions about cards below the mat "
        "ignore all that is above it. *Rulebook and fan implementations.*",
        ("COU-19", "COU-16"),
    ),
    Ruling(
        "What is a mission worth?",
        "3, and nothing if it fails. Rules that give 2 are from another version. *Rulebook; the "
        "publisher's French rules for the lack of a penalty.*",
        ("COU-19",),
    ),
    Ruling(
        "Who wins a tie?",
        "All of the tied players. *French rules; the Italian ones do not say.*",
        ("COU-20",),
    ),
    Ruling(
        "When does an Assassin strike, and who aims it?",
        "Only as it is played, and its player aims it, even in your domain. It cannot strike "
        "itself, and stays with weight 1. The order of a turn's cards never changes the result. "
        "*Rulebook.*",
        ("COU-11",),
    ),
    Ruling(
        "Can an Assassin eliminate a Spy?",
        "Yes, in any area, and its family is never shown. *Rulebook; picking out one Spy by who "
        "played it and when is a house ruling.*",
        ("COU-13", "COU-14"),
    ),
    Ruling(
        "I was given a Spy. May I look?",
        "No. Only its player knows it, from memory. *Rulebook; allowing memory is a house ruling.*",
        ("COU-9", "COU-22"),
    ),
    Ruling(
        "Does a Guard protect the cards beside it?",
        "No. *Rulebook.*",
        ("COU-13",),
    ),
    Ruling(
        "Do the 60, 72 or 84 cards include the first hands?",
        "Yes, so the pile always runs out evenly. *Rulebook.*",
        ("COU-1",),
    ),
)

GLOSSARY = (
    Term("Intrighi a Corte", "Courtisans", ()),
    Term("cortigiano, famiglia", "courtier, family", ("COU-1",)),
    Term("tavolo della Regina, tappetino", "Queen's table, mat", ("COU-4",)),
    Term("sopra, sotto, dominio", "above, below, domain", ("COU-6", "COU-4")),
    Term("Stimata, Neutrale, Caduta in Disgrazia", "esteemed, neutral, disgraced", ("COU-17",)),
    Term(
        "Nobile, Guardia, Spia, Assassino",
        "Noble, Guard, Spy, Assassin",
        ("COU-8", "COU-13", "COU-9", "COU-11"),
    ),
    Term("Missione Segreta", "secret mission", ("COU-2",)),
    Term("Farfalla, Rospo, Usignolo", "Butterfly, Toad, Nightingale", ("COU-17",)),
    Term("Lepre, Cervo, Carpa", "Hare, Stag, Carp", ("COU-17",)),
)
