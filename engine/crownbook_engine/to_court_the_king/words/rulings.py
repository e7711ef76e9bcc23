"""The rulings, which are numbered from R1, and the glossary."""

from ...core.rulebook import Ruling, Term

RULINGS = (
    Ruling(
        "May I use a card before my first roll?",
        "An add card, yes: its die joins that roll and loses its face. *Italian rulebook; the "
        "English one forbids it.* Nothing can be kept or changed yet. *House ruling.*",
        ("TCK-7",),
    ),
    Ruling(
        "May I use a card after keeping dice, before I roll?",
        "Yes, and the Astronomer may copy the die you just kept. *Both rulebooks.*",
        ("TCK-8", "TCK-9"),
    ),
    Ruling(
        "May I use an add card when every die is kept?",
        "Yes, until you finish. Keep the new die or roll it. *Both rulebooks.*",
        ("TCK-11", "TCK-8"),
    ),
    Ruling(
        "Is a Fool's or Merchant's reroll a roll?",
        "No. The dice stay active. *Both rulebooks.* It neither creates nor lifts your duty to "
        "keep a die. *House ruling.*",
        ("TCK-8",),
    ),
    Ruling(
        "May I roll only some of my active dice?",
        "Only through the Fool or the Merchant. *Italian rulebook.*",
        ("TCK-8",),
    ),
    Ruling(
        "Am I limited to the twelve dice in the box?",
        "No. *House ruling.*",
        ("TCK-1",),
    ),
    Ruling(
        "How many Fools are there?",
        "One per player, in a shared pile. Flipping yours neither takes from the pile nor refills "
        "it. *Italian rulebook; the English one sets no limit.*",
        ("TCK-14", "TCK-2"),
    ),
    Ruling(
        "Must I take a card?",
        "No, not even the Fool. *Both rulebooks.*",
        ("TCK-12",),
    ),
    Ruling(
        "Does the result that bought the King count in full?",
        "Yes: eight of a kind sets a mark of eight. *The English rulebook's example.*",
        ("TCK-18", "TCK-17"),
    ),
    Ruling(
        "If nobody beats the mark, must the Queen's owner match it again?",
        "No, they win. *Italian rulebook.*",
        ("TCK-22", "TCK-24"),
    ),
    Ruling(
        "What if the marker reaches the Queen's owner for the final round?",
        "The next seat opens, and the Queen's owner still goes last. *Italian rulebook.*",
        ("TCK-20",),
    ),
    Ruling(
        "Are cards bought in the final round?",
        "No, as they could never be used. *House ruling.*",
        ("TCK-20",),
    ),
    Ruling(
        "Must I climb the tiers in order?",
        "No. Higher tiers just need more dice. *Italian rulebook.*",
        ("TCK-12",),
    ),
    Ruling(
        "May I use a change card to no effect?",
        "No. The Astronomer needs a kept die, and the Philosopher and Alchemist need two active "
        "dice. *House ruling*; the Italian rulebook allows the Alchemist two dice.",
        ("TCK-9",),
    ),
    Ruling(
        "Who adds the 2 in the rulebook's sample turn?",
        "The Guard. The Italian text names the Artigiano there by mistake. *Its own card table, "
        "and the English rulebook.*",
        ("TCK-9",),
    ),
    Ruling(
        "Is the order in the rulebook's final-round example right?",
        "Yes: the marker moves back first, and then the Queen's owner goes to the end. *Both "
        "rulebooks.*",
        ("TCK-20",),
    ),
    Ruling(
        "Does 5-5-5 buy only the cards that the rulebook lists?",
        "It also buys the Serving Maid and the Fool. *The cards' costs.*",
        ("TCK-12", "TCK-4"),
    ),
)

GLOSSARY = (
    Term("dadi attivi", "active dice", ("TCK-8",)),
    Term("mettere da parte, conservare", "keep, set aside", ("TCK-10",)),
    Term("lancio, rilanciare", "roll, reroll", ("TCK-8",)),
    Term("risultato finale", "result", ("TCK-12",)),
    Term("riserva", "dice supply", ("TCK-1",)),
    Term("carta Personaggio", "character card", ("TCK-2",)),
    Term("costo, abilità", "cost, ability", ("TCK-4", "TCK-9")),
    Term("dorso", "card back, tier", ("TCK-2",)),
    Term("coppia, tris, sequenza", "pair, triple, run", ("TCK-4",)),
    Term("segnalino Primo Giocatore", "start marker", ("TCK-3",)),
    Term("turno, round finale", "turn, final round", ("TCK-15", "TCK-20")),
)
