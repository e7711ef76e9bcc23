import re
from random import Random

import pytest

from crownbook_engine import from_text, new_game
from crownbook_engine.king_me.box import Box, read_box
from crownbook_engine.king_me.model.pieces import IDS, STAND_IN, favourites
from crownbook_engine.king_me.words.names import CAST, NAMES

DECK = tuple(sum(1 << who for who in Random(n).sample(range(13), 6)) for n in range(26))
CARDS = [[NAMES[who] for who in favourites(card)] for card in DECK]
INITIALS = [[name[0] for name in card] for card in CARDS]
PLAIN = [", ".join(card) for card in CARDS]
REAL = ("Alighiero", "Bianca", *NAMES[2:8], "Niccolò", *NAMES[9:])
TRADES = {character.name: character.trade for character in CAST}


def numbered(form, cards, between=" "):
    return "\n".join(form.format(n, between.join(card)) for n, card in enumerate(cards, 1))


def ticks(mark, yes, no):
    rows = (
        mark.join([str(n), *(yes if w in c else no for w in NAMES)]) for n, c in enumerate(CARDS)
    )
    return "\n".join([mark.join(["Card", *NAMES]), *rows])


WAYS = {
    "names": "\n".join(PLAIN),
    "shouted on Windows": "\ufeff" + "\r\n\r\n".join(PLAIN).upper() + "\r\n",
    "old Mac": "\r".join(PLAIN).lower(),
    "heading and footer": "\n".join(["King Me! goal cards", "Copied by Anna", *PLAIN, "Total: 26"]),
    "numbered": numbered("{}. {}", CARDS, " - "),
    "labelled": numbered("Card #{}: {}", CARDS, " / "),
    "exponents": numbered("{:.1E},{}", CARDS, ","),
    "with signs": numbered("Card {} = {}", INITIALS, ""),
    "remarks with signs": "\n".join(f"{line} (corner = torn)" for line in PLAIN),
    "Italian": "\n".join(f"Carta n. 7: {', '.join(c[:5])} e {c[5]}" for c in CARDS),
    "and": "\n".join(f"* {', '.join(card[:5])}, and {card[5]}." for card in CARDS),
    "initials": numbered("{1}", INITIALS),
    "dotted": numbered("{}) {}.", INITIALS, "."),
    "run together": numbered("{} {}", INITIALS, ""),
    "in threes": "\n".join(f"{''.join(card[:3])} {''.join(card[3:])}" for card in INITIALS),
    "one line": " ".join(map("".join, INITIALS)),
    "one line of names": "; ".join(PLAIN),
    "short names": "\n".join(" ".join(name[:3] for name in card) for card in CARDS),
    "trades": "\n".join(", ".join(f"{n} the {TRADES[n]}" for n in card) for card in CARDS),
    "downwards": "\n\n".join(map("\n".join, CARDS)),
    "downwards with labels": numbered("Card {}\n{}", CARDS, "\n"),
    "csv": "sep=;\ncard;first;second;third;fourth;fifth;sixth\n"
    + numbered('{};"{}";;', CARDS, '";"'),
    "tabs": "Card\tFavourite 1\tFavourite 2\n" + numbered("{}\t{}", CARDS, "\t"),
    "markdown": "| # | Favourites |\n|---|---|\n" + numbered("| {} | {} |", INITIALS),
    "remarks": "\n".join(f"{line}  # checked twice" for line in PLAIN),
    "a column of notes": numbered("{},{},torn at a corner", CARDS, ","),
    "ticks with notes": "\n".join(f"{row};notes" for row in ticks(";", "X", "").splitlines()),
    "odd spaces": numbered("{}\u200b {}", CARDS, "，\u00a0"),
    "ticks": ticks("\t", "x", ""),
    "ones and noughts": ticks(",", "1", "0"),
    "its own list": Box(deck=DECK).to_list(),
}


@pytest.mark.parametrize("way", WAYS)
def test_a_list_is_read_as_people_write_it(way):
    assert read_box(WAYS[way]) == Box(NAMES, DECK)


@pytest.mark.parametrize(
    "names",
    [
        f"Names: {', '.join(REAL)}",
        " ".join(reversed(REAL)).lower(),
        "Characters\n" + "\n".join(f"{n}. {name} (a trade)" for n, name in enumerate(REAL)),
        "\n".join(f"{letter} - {name}" for letter, name in zip(IDS, REAL, strict=True)),
        "b = Bianca\nLeonardo -> Niccolò",
        "B = Bianca, L = Niccolò",
        "Names: b=bianca; l=niccolò;",
        "B = Bianca L = Niccolò",
        "Beatrice → Bianca (the seamstress) and Leonardo => Niccolò.",
        "1. B = Bianca, la sarta\t2. L = Niccolò",
        '"B" = "Bianca" / "L" = "Niccolò"',
        "B: Bianca\nL ＝ Niccolò",
        "Beatrice - Bianca\nOwner = Anna\nL --> Niccolò",
    ],
)
def test_names_may_be_given_alone_or_with_the_cards(names):
    assert read_box(names) == Box(REAL, STAND_IN)
    cards = Box(REAL, DECK).to_list().partition("\n")[2].replace("ò", "o")
    assert read_box(f"{names}\n\nGoal cards\n{cards}") == Box(REAL, DECK)


def test_two_names_may_be_swapped_on_one_line():
    assert read_box("B = Clemente, C = Beatrice").names[1:3] == ("Clemente", "Beatrice")


def test_names_are_learned_from_the_cards():
    assert read_box(Box(REAL, DECK).to_list().partition("\n")[2]) == Box(REAL, DECK)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Dario Irina Piero Natale Odessa", "a goal card names 6 characters, and this names 5."),
        ("a b c d e f g", "a goal card names 6 characters, and this names 7."),
        ("a b c d e f Irnia", "no character is called 'Irnia'."),
        ("abcde", "a goal card names 6 characters, and this names 5."),
        ("Dario, Irnia, c, e, f, g", "no character is called 'Irnia'. Did you mean Irina?"),
        ("abcdeh", "no character is called 'H'. Choose from Alighiero,"),
        ("a b c d e Dario", "Dario is on this card twice."),
        (PLAIN[0], "this card is already on line 2."),
        ("smudged", "no character is called 'Smudged'."),
    ],
)
def test_a_wrong_card_is_refused_with_its_line_and_cause(line, cause):
    with pytest.raises(ValueError, match=f"^Line 6: {re.escape(cause)}"):
        read_box("\n".join(["My cards", *PLAIN[:3], "", line, *PLAIN[4:]]))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no goal card here"),
        ("\n".join(PLAIN[1:]), "has 26 goal cards, and this list has 25"),
        ("\n".join([*PLAIN, "a b c d e f"]), "this list has 27"),
        ("\n".join(["smudged", *PLAIN[1:]]), "Line 1 was not read as a card"),
        (f"Names: {', '.join(NAMES[1:])}", "Line 1: there are 13 characters, and this names 12"),
        ("\nb = Dario", "Line 2: two characters are called 'Dario'"),
        ("B = Bianca, H = Hugo", "Line 1: no character is called 'H'"),
        ("Beatrise = Bianca", "Did you mean Beatrice"),
        ("B = Bianca, B = Berta", "Beatrice is given two names"),
        ("B = Bianca, C Carlo", "'Bianca, C Carlo' cannot be one"),
        ("B: Bianca, C = Carlo", "write each new name as in 'B = Bianca'"),
        ("Bianca = B", "first, as in 'B = Bianca'"),
        ("B = Bianca, C =", "Line 1: a name has 2 to 16 letters"),
        ("b = <b>Bea</b>", "Line 1: a name has 2 to 16 letters"),
        ("l = Nino\na b c d e n", "Line 2: 'n' could be Nino or Natale"),
        ("a b c d e\n" * 9, "And 4 more"),
        ("x" * 10_001, "too long"),
    ],
)
def test_a_wrong_list_is_refused(text, cause):
    with pytest.raises(ValueError, match=cause):
        read_box(text)


def test_a_slip_of_one_letter_is_refused_or_changes_one_card_at_most():
    rng, text = Random(0), WAYS["numbered"]
    for _ in range(30):
        at = rng.randrange(len(text))
        try:
            box = read_box(text[:at] + rng.choice(["", "a", "z", " ", "\n", "é"]) + text[at + 1 :])
        except ValueError:
            continue
        assert box.names == NAMES
        assert len(set(box.deck) - set(DECK)) <= 1


@pytest.mark.parametrize("deck", [WAYS["initials"], PLAIN, DECK])
def test_the_deck_is_an_option_that_travels_in_the_text(deck):
    assert from_text(new_game("king_me", 4, deck=deck).to_text()).deck == DECK


@pytest.mark.parametrize(
    ("deck", "cause"),
    [(3, "as text"), (DECK[1:], "not 25"), ((7, *DECK[1:]), "card 1 does not name six")],
)
def test_a_wrong_deck_is_refused(deck, cause):
    with pytest.raises(ValueError, match=cause):
        new_game("king_me", deck=deck)


@pytest.mark.parametrize("form", ["{trade}", "{name} the {trade}", "{name} ({trade})"])
@pytest.mark.parametrize(
    ("first", "second"), [("Squire", "Soothsayer"), ("Stable boy", "Wanderer")]
)
def test_a_list_may_use_either_trade_of_alighiero_and_merlino(form, first, second):
    trades = TRADES | {"Alighiero": first, "Merlino": second}
    cards = [[form.format(name=name, trade=trades[name]) for name in card] for card in CARDS]
    box = read_box(numbered("{}. {}", cards, ", "))
    assert (box.deck, box.names) == (DECK, NAMES)
    renamed = read_box(f"A = Aldo, {first}\nM = Mago, {second}").names
    assert (renamed[0], renamed[9]) == ("Aldo", "Mago")


def test_only_the_characters_without_a_source_are_stand_ins():
    assert "".join(each.name[0] for each in CAST if each.is_stand_in) == "BDFGLN"
    assert (TRADES["Alighiero"], TRADES["Merlino"]) == ("Squire", "Soothsayer")
