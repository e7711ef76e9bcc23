"""The text of each rule."""

from ...core.rulebook import Rule, Rulebook
from .refusals import REASONS

_RULES = (
    (
        "The box",
        "You play with seven matching dice, 24 claim tokens, 10 fate tokens and the Crown. A die "
        "has one crown, one dagger, two skulls and two scrolls. There are no secrets.",
    ),
    (
        "Setting up",
        "Two to six players start with no tokens, and the dice start in the pool. Draw lots for "
        "the first turn; play then moves clockwise.",
    ),
    (
        "Where the dice are",
        "Each of the seven dice is always in one place: the pool, the hand of the player whose "
        "turn it is, or in front of a rival, who holds it as a crown or a dagger.",
    ),
    (
        "Opening a turn",
        "Any dice you were holding lock in your hand, for better or worse. Then you must roll "
        "everything in the pool. What your rivals hold stays with them.",
    ),
    (
        "Scrolls",
        "Hand every scroll you have just rolled to a rival, sharing them out as you like. Each is "
        "rolled once. The rival holds a crown or dagger until their turn; a skull or scroll comes "
        "back to your hand as it landed, and is not handed out again.",
    ),
    (
        "Betrayal",
        "If your hand has three or more daggers once the scrolls are dealt with, your turn is "
        "over and earns nothing. Seven daggers also cost you a claim token, if you own one.",
    ),
    (
        "Stop or reroll",
        "If you are not betrayed, either stop or reroll: all your skulls, all your scrolls, or "
        "all of both. Crowns and daggers stay locked. Go on as often as you dare, while you have "
        "something to reroll.",
    ),
    (
        "Rewards",
        "Stop with three or more crowns, or five or more skulls, to earn a claim token. Seven "
        "crowns (Birthright) earn two. Seven skulls (Twist of Fate) earn one, and you take another "
        "from a rival of your choice who has any.",
    ),
    ("Ending a turn", "Whatever happened, every die in your hand goes back to the pool."),
    (
        "The Messenger",
        "Roll seven scrolls at once, and no rival may give you a dagger for the rest of that "
        "turn. You still hand the scrolls out.",
    ),
    ("Winning", "You win the moment you have three claim tokens."),
    ("Long game", "In the long game it takes five claim tokens to win."),
    (
        "Revenge",
        "When four, five or six daggers betray you, you may keep three and make one rival hold "
        "all the others. Your turn still earns nothing.",
    ),
    (
        "Earning fate",
        "When you stop on three skulls you may take a fate token, and on four or more, two, as "
        "far as the ten in the box allow. You then get no other reward.",
    ),
    (
        "Spending fate",
        "On your own turn, after the scrolls and before the daggers are counted, spend as many "
        "fate tokens as you like. One rerolls any single die in your hand, locked or not. Two make "
        "a rival reroll a die they hold, as though you had handed them a scroll.",
    ),
    (
        "Crown defence",
        "Tokens alone no longer win, and four is the most you can own. When you would gain a "
        "fifth, take the Crown from wherever it is. Anything more goes to the supply.",
    ),
    (
        "Seizing the Crown",
        "Stop on seven crowns or seven skulls while a rival has the Crown, and you may take it "
        "instead of your reward, however few tokens you own.",
    ),
    (
        "Defending the Crown",
        "Start a turn with the Crown, make the opening roll, and stop without being betrayed: "
        "you win.",
    ),
    (
        "A failed defence",
        "A betrayal leaves you the Crown, to defend on your next turn. Seven daggers send it "
        "back to the centre, in place of a token.",
    ),
    (
        "Dagger passing",
        "When a rival rolls your scroll and gets a dagger, they give it to any player. If that "
        "is you, it locks in your hand; anyone else holds it. Hand out all your scrolls first; "
        "the rivals then roll and give in clockwise order.",
    ),
    (
        "Solo: opening a turn",
        "You and Uncle Varrick start with nothing. Open each turn by rolling every die but the "
        "crowns he holds.",
    ),
    (
        "Solo: sorting a roll",
        "Crowns lock in your hand, and skulls stay in it. Each dagger you have just rolled "
        "either locks in your hand or goes to Varrick, as you choose.",
    ),
    (
        "Solo: Varrick rolls",
        "Varrick takes the scrolls you have just rolled and rolls them once. Deal with his "
        "scrolls, crowns, skulls and daggers, in that order.",
    ),
    ("Solo: his scrolls", "Any scrolls he rolls come back to your hand."),
    (
        "Solo: his crowns",
        "He holds the crowns he rolls. With three or more he gains a token and lets them all "
        "go, and your turn will end with nothing.",
    ),
    (
        "Solo: his skulls",
        "His skulls come back to your hand, and each carries one of the daggers he holds, which "
        "locks. If that brings you up to three daggers or more, he steals one of your tokens for "
        "himself. If you have none he steals a crown from your hand, which may be his third.",
    ),
    ("Solo: his daggers", "Last of all, he adds the daggers he rolled to those he holds."),
    (
        "Solo: the check",
        "Your turn ends with nothing if Varrick scored with crowns, or if either of you has three "
        "daggers or more. Failing that, three crowns or five skulls earn you a token and end the "
        "turn. Otherwise you must reroll all your skulls, all your scrolls or all of both; with "
        "none of either, the turn ends.",
    ),
    (
        "Solo: freeing a crown",
        "If Varrick ends a turn with three or more daggers and rolled no dagger himself during "
        "it, he lets one of his crowns go.",
    ),
    ("Solo: ending a turn", "Varrick's crowns stay with him. All other dice go back to the pool."),
    (
        "Solo: winning",
        "Whoever first has three tokens wins on the spot, even in the middle of a turn. For a "
        "longer game, play to five or seven.",
    ),
)

RULES = Rulebook(*(Rule(f"DOC-{n}", *rule) for n, rule in enumerate(_RULES, 1)), reasons=REASONS)
