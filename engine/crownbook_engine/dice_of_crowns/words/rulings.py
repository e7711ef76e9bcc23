"""The rulings, which are numbered from R1, and the glossary."""

from ...core.rulebook import Ruling, Term

RULINGS = (
    Ruling(
        "Who gets a dagger that a rival rolls?",
        "That rival. *Italian rulebook, probably in error:* by the publisher's and reviewers' "
        "accounts the rival hands it out. That is offered as dagger passing, whose order of play "
        "is a *house ruling*.",
        ("DOC-5", "DOC-20"),
    ),
    Ruling(
        "Scrolls or betrayal first?",
        "Scrolls, even if three daggers already show. *A review; the rulebook calls both "
        "immediate.*",
        ("DOC-6", "DOC-5"),
    ),
    Ruling(
        "Three crowns and three daggers?",
        "Betrayal. Earlier tokens are safe. *Rulebook and a review.*",
        ("DOC-6",),
    ),
    Ruling(
        "May I go on with a hand that pays, or stop with nothing?",
        "Both. *Rulebook.* Only the hand that you stop on pays. *House ruling.*",
        ("DOC-7", "DOC-8"),
    ),
    Ruling(
        "Do six crowns pay twice?",
        "No. *The rulebook's summary.*",
        ("DOC-8",),
    ),
    Ruling(
        "What do seven skulls pay?",
        "One token from the supply and one stolen. *House ruling, which fits both of the "
        "rulebook's wordings.*",
        ("DOC-8",),
    ),
    Ruling(
        "And seven daggers?",
        "You lose a token. *Rulebook; previews deal everyone a dagger instead.*",
        ("DOC-6",),
    ),
    Ruling(
        "Do held dice count?",
        "On the holder's own turn. *A review.* They never excuse the first roll. *House ruling.*",
        ("DOC-4",),
    ),
    Ruling(
        "May I split my scrolls among rivals?",
        "Yes. *Reviews.*",
        ("DOC-5",),
    ),
    Ruling(
        "What if the pool is empty as my turn starts?",
        "Skip the roll and carry on. *House ruling.*",
        ("DOC-4",),
    ),
    Ruling(
        "Can tokens run out?",
        "Claim tokens, no. Fate tokens, yes: take what is left of the ten. *House ruling.*",
        ("DOC-1", "DOC-14"),
    ),
    Ruling(
        "When does the Messenger apply?",
        "For that turn. *Rulebook.* It matters only with dagger passing. *House ruling.*",
        ("DOC-10",),
    ),
    Ruling(
        "Which daggers go in revenge?",
        "Those beyond the third. *House ruling.*",
        ("DOC-13",),
    ),
    Ruling(
        "One fate token or two?",
        "One for three skulls. *The publisher.* Two for four or more. *House ruling.*",
        ("DOC-14",),
    ),
    Ruling(
        "Can fate undo a third dagger?",
        "Yes. *House ruling.*",
        ("DOC-15",),
    ),
    Ruling(
        "What takes the Crown?",
        "A fifth token, or seven crowns or skulls. *Rulebook.* The details of seizing it, and "
        "losing it to seven daggers, are *house rulings*.",
        ("DOC-16", "DOC-17"),
    ),
    Ruling(
        "How long must I hold the Crown?",
        "Through your next turn. *Rulebook.* Losing a token to a rival does not restart that. "
        "*House ruling.*",
        ("DOC-18",),
    ),
    Ruling(
        "Solo: which daggers may I give?",
        "Fresh ones, before he rolls. *Rulebook.* Gifts add up over the turn. *House ruling.*",
        ("DOC-22",),
    ),
    Ruling(
        "Solo: do his new daggers ride back on skulls from the same roll?",
        "No. *Rulebook.*",
        ("DOC-26", "DOC-23"),
    ),
    Ruling(
        "Solo: does his third crown cut his steps short?",
        "Only if it wins the game. *House ruling.*",
        ("DOC-25",),
    ),
    Ruling(
        "Solo: what if we both reach three crowns?",
        "Only he scores. *Rulebook.*",
        ("DOC-25", "DOC-28"),
    ),
    Ruling(
        "Solo: does my last die score if it is my third crown?",
        "Yes. *House ruling.*",
        ("DOC-28",),
    ),
    Ruling(
        "Solo: may I stop early, or decline a token?",
        "No. *Rulebook.* You may leave your skulls while you reroll scrolls. *House ruling.*",
        ("DOC-28",),
    ),
    Ruling(
        "Solo: does he steal if I already kept three daggers?",
        "No, he must deliver the third. *House ruling.*",
        ("DOC-26",),
    ),
)

GLOSSARY = (
    Term("gettone diritto, gettone corona", "claim token", ("DOC-8",)),
    Term("gettone fato", "fate token", ("DOC-14",)),
    Term("giocatore attivo", "active player", ("DOC-4",)),
    Term("avversario, rivale", "rival", ("DOC-5",)),
    Term("tradimento, vendetta", "betrayal, revenge", ("DOC-6", "DOC-13")),
    Term("diritto di nascita", "Birthright", ("DOC-8",)),
    Term("cambio del destino", "Twist of Fate", ("DOC-8",)),
    Term("il messaggero", "the Messenger", ("DOC-10",)),
    Term("Difesa della Corona", "crown defence", ("DOC-16",)),
    Term("zio Varrick", "Uncle Varrick", ("DOC-21",)),
)
