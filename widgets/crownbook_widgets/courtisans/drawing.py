"""The table as one seat sees it: rivals, the Queen's table, its own domain and its hand."""

from collections.abc import Iterable, Sequence
from functools import partial

from crownbook_engine.core.events import Event
from crownbook_engine.core.words import plural
from crownbook_engine.courtisans.model.moves import SPARE
from crownbook_engine.courtisans.model.pieces import DOMAIN
from crownbook_engine.courtisans.model.position import OWN, RIVAL, TABLE
from crownbook_engine.courtisans.words.events import result_words, tell
from crownbook_engine.courtisans.words.names import CARD_NAMES

from ..kit.art import icon
from ..kit.frame import Panel, opens
from ..kit.markup import Content, Html, button, states, tag
from ..play.board import Drawing
from .cards import Cards
from .memory import HIDDEN, SHOWN, switch
from .pieces import large_face, mission_card
from .places import domain, place_title, queens_table
from .sheet import score_sheet, standings

_AREAS = {TABLE: "the Queen’s table", OWN: "your domain", RIVAL: "a rival"}
_ALL_CARDS = button(opens("cards"), icon("cards"), "All cards", look="cou-all")


def _prompt(cards: Cards) -> Content:
    court, scene = cards.court, cards.scene
    if cards.has_ended:
        return tag("b.cb-winner", result_words(court.winners, cards.names))
    if scene.event and scene.event.kind == "last_card":
        return "The last card is down. Now the Spies are turned up…"
    if cards.is_striking:
        tips = " Each shows what you would gain." * bool(scene.pins)
        return f"Your Assassin may eliminate one card from its area.{tips}"
    if not scene.live:
        return None if scene.latest else f"{cards.names.does(court.seat, 'is', 'are')} playing."
    *others, last = (words for bit, words in _AREAS.items() if not court.done & bit)
    if cards.held is not None:
        places = f"{', '.join(others)} or {last}" if others else last
        return f"Give the {CARD_NAMES[cards.held]} to {places}."
    return f"Pick up a card. One goes to {', one to '.join(others)} and one to {last}."


def _counts(cards: Cards) -> Html:
    """Draw the line that stands for the pile and the eliminated cards."""
    court = cards.court
    gone = f"{len(cards.gone)} eliminated", cards.arriving(cards.gone)
    return tag(
        "div.cou-counts",
        tag("span", f"{court.pile} in the pile", data_place="deck"),
        tag("span", f"{plural(court.turns_for(cards.view.seat), 'turn')} left"),
        tag("span", gone, data_place="eliminated"),
    )


def _hand(cards: Cards) -> Html:
    hand, able = cards.view.hand, cards.scene.live and not cards.is_striking
    marks = cards.scene.marks
    held = (
        marks.on(
            f"card:{at}",
            button(
                f"card:{at}",
                large_face(card),
                look="cou-held",
                pressed=at == cards.lifted,
                able=able,
                data_next=at == 0 and not cards.is_striking,
                data_drag=able,
                data_piece="card",
                data_key=f"{card}-{hand[:at].count(card)}",
            ),
        )
        for at, card in enumerate(hand)
    )
    spare = button("spare", "Spare all", look="cb-button.is-main", data_next=True)
    return tag(
        "div.cou-hand",
        held,
        marks.on(SPARE.code, spare) if cards.is_striking else None,
        role="group",
        aria_label="Hand",
        data_place=f"hand:{cards.view.seat}",
    )


def _foot(cards: Cards, *, reminds: bool) -> Content:
    view = cards.view
    if cards.scene.is_covered:
        return tag("div.cou-hand", data_place=f"hand:{view.seat}")
    if cards.has_ended:
        return standings(cards.court.scores(), cards.names), _ALL_CARDS
    missions = button(opens("missions"), map(mission_card, view.missions), look="cou-missions")
    memory = switch(is_on=cards.names.memory_aid, is_fixed=reminds)
    return (
        _hand(cards),
        missions if view.missions else None,
        tag("div.cou-aids", memory, _ALL_CARDS),
    )


def _spread(cards: Cards, lying: Sequence[int]) -> Html:
    return tag("div.cou-spread", [*map(cards.card, lying)] or tag("p.cb-small", "No cards."))


def _memory_note(cards: Cards, lying: Iterable[int]) -> Content:
    """Say how the seat's own face-down Spies are shown, if any are among some cards."""
    own = (at in cards.face_down and cards.court.pieces[at].by == cards.view.seat for at in lying)
    if cards.scene.is_covered or not any(own):
        return None
    return tag("p.cb-small", SHOWN if cards.names.memory_aid else HIDDEN)


def _one_place(cards: Cards, place: int) -> Content:
    lying = cards.lying(place)
    return _spread(cards, lying), _memory_note(cards, lying)


def _all_cards(cards: Cards, strikes: Sequence[Event]) -> Content:
    places = range(DOMAIN + cards.court.players)
    return (
        _memory_note(cards, cards.numbers),
        (tag("p", tell(strike, cards.names)) for strike in strikes),
        ((tag("b", place_title(cards, p)), _spread(cards, cards.lying(p))) for p in places),
        tag("b", "Eliminated"),
        _spread(cards, cards.gone),
    )


def _panels(cards: Cards, strikes: Sequence[Event]) -> dict[str, Panel]:
    court = cards.court
    panels = {
        f"place-{place}": Panel(place_title(cards, place), partial(_one_place, cards, place))
        for place in range(DOMAIN + court.players)
    }
    panels["cards"] = Panel("All the cards", partial(_all_cards, cards, strikes))
    if cards.has_ended:
        sheet = partial(score_sheet, court.tally(), court.scores(), cards.names)
        panels["score"] = Panel("The final score", sheet)
    elif not cards.scene.is_covered:
        panels["missions"] = Panel("Your missions", lambda: map(mission_card, cards.view.missions))
    return panels


def draw_table(cards: Cards, strikes: Sequence[Event], *, reminds: bool) -> Drawing:
    """Draw the whole table. The latest ``strikes`` are told with all the cards."""
    seat, players = cards.view.seat, cards.court.players
    rivals = (domain(cards, (seat + step) % players) for step in range(1, players))
    board = tag(
        f"div.cou-board{states(striking=cards.is_striking)}",
        tag("div.cou-field", rivals, queens_table(cards), domain(cards, seat)),
        _counts(cards),
        tag("div.cou-foot", _foot(cards, reminds=reminds)),
        cards.scene.marks.spoken(),
        style=f"--places:{DOMAIN + players}",
    )
    return Drawing(_prompt(cards), board, _panels(cards, strikes))
