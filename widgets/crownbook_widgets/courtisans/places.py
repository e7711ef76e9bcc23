"""The places, each a row of piles in line with the mat: the domains and the Queen's table."""

from functools import cache, lru_cache

from crownbook_engine.courtisans.analysis.odds import Sight
from crownbook_engine.courtisans.model.events import pile_name
from crownbook_engine.courtisans.model.moves import Play
from crownbook_engine.courtisans.model.pieces import ABOVE, BELOW, DOMAIN
from crownbook_engine.courtisans.model.scoring import sign
from crownbook_engine.courtisans.model.view import CourtisansView
from crownbook_engine.courtisans.words.names import CARD_NAMES, FAMILIES, STATUS, where

from ..kit.art import crown
from ..kit.frame import opens
from ..kit.markup import Content, Html, button, html, spoken, states, tag
from .cards import Cards
from .pieces import COLUMNS, QUEEN, emblem, signed
from .sheet import ARROWS

_BACK = tag("i", data_piece="card")


def place_title(cards: Cards, place: int) -> str:
    """Name a place."""
    if place < DOMAIN:
        return where(place, cards.names).capitalize()
    return f"{cards.names.whose(place - DOMAIN)} domain"


@lru_cache(maxsize=8)
def _worths(view: CourtisansView) -> tuple[float, ...]:
    return tuple(map(Sight.of(view).points, range(view.court.players)))


def _pile_name(place: int, column: int) -> str:
    return pile_name(place, None if column == QUEEN else column)


@lru_cache(maxsize=512)
def _cell(place: int, column: int, label: str, *content: Html) -> Html:
    return tag(
        "div.cou-pile",
        content,
        data_place=_pile_name(place, column),
        role="img" if label else None,
        aria_label=label or None,
    )


def _pile(cards: Cards, place: int, column: int) -> Html:
    if not (pile := cards.piles[place, column]):
        return _cell(place, column, "")
    label = "; ".join(map(cards.name, pile))
    cell = _cell(place, column, label, cards.stack(place, column), *cards.arriving(pile))
    return cards.scene.marks.on(f"pile:{place}:{column}", cell)


def _targets(cards: Cards, place: int) -> Html:
    """Spread a place's cards out for an Assassin, each with what its loss would gain."""
    court, there = cards.court, where(place, cards.names)
    victims, assassin = court.victims(), len(court.pieces) - 1

    def target(at: int) -> Html:
        move = court.strike_at(at)
        able = at != assassin and move in victims
        gain = able and cards.scene.pins.get(move.code)
        drawn = button(
            f"strike:{at}",
            spoken(f"Eliminate {cards.name(at)}, {there}: "),
            cards.face(at),
            tag("span.cou-tip", gain, spoken(" to your lead")) if gain else None,
            look="cou-slot",
            able=able,
            data_place=_pile_name(place, cards.column(at)),
            data_piece="card" if at == assassin else None,
        )
        return cards.scene.marks.on(move.code, drawn) if victims.get(move) == at else drawn

    return tag("div.cou-targets", map(target, cards.lying(place)))


def _cover(cards: Cards, place: int) -> Html:
    """Draw the button that lies over a whole place. With no card held, it shows what is there."""
    action, there, held = f"place:{place}", where(place, cards.names), cards.held
    if held is None and not cards.is_striking:
        look_at, label = opens(f"place-{place}"), f"See the cards {there}"
        return _closed(look_at, label, able=True, drop=action if cards.scene.live else None)
    if held is None or place not in cards.court.open_places:
        return _closed(action, f"Play a card {there}", able=False, drop=action)
    short, *lines = cards.scene.pins.get(Play(held, place).code, "Play it here").split("\n")
    more = (tag("span", line) for line in ("If the game ended then", *lines))
    return button(
        action,
        spoken(f"Play the {CARD_NAMES[held]} {there}: "),
        tag("span.cou-pill", short),
        tag("span.cou-more", more) if lines else None,
        look="cou-drop.is-open",
        data_key="cover",
        data_drop=action,
    )


@lru_cache(maxsize=64)
def _closed(action: str, label: str, *, able: bool, drop: str | None) -> Html:
    return button(
        action,
        spoken(label),
        look="cou-drop",
        able=able,
        tabindex=-1,
        data_key="cover",
        data_drop=drop,
    )


def _zone(cards: Cards, place: int, look: str, head: Content) -> Html:
    if aimed := cards.is_striking and cards.court.reaches(place):
        body = _targets(cards, place)
    else:
        piles = tag("div.cou-columns", [_pile(cards, place, column) for column in COLUMNS])
        body = html(piles, _cover(cards, place))
    zone = tag(
        f"div.cou-zone.{look}{states(aimed=aimed)}",
        tag("div.cou-head", head),
        body,
        role="group",
        aria_label=place_title(cards, place),
        data_key=f"zone-{place}",
    )
    return cards.scene.marks.on(f"place:{place}", zone)


def domain(cards: Cards, seat: int) -> Html:
    """Draw a seat's domain, under its name, its hand's backs and its figures."""
    court, view, names = cards.court, cards.view, cards.names
    playing, notes = court.to_move == seat, []
    if court.stage != "over":
        notes.append(f"worth {signed(_worths(view)[seat])}")
    elif cards.has_ended:
        notes.append(f"scores {signed(court.scores()[seat].total)}")
    if pin := cards.scene.pins.get(str(seat)):
        notes.append(f"wins {pin}")
    on_left = court.players > 2 and seat == (view.seat + 1) % court.players
    backs = tag("span.cou-backs", [_BACK] * len(court.hands[seat]), data_place=f"hand:{seat}")
    head = (
        tag("b", "▸ " * playing, "Your domain" if seat == names.you else names[seat]),
        backs if seat != view.seat else None,
        tag("span.cb-flag", "your left") if on_left else None,
        tag("span.cb-count", " · ".join(notes)),
    )
    look = f"is-seat-{seat}{states(playing=playing, own=seat == view.seat)}"
    return _zone(cards, DOMAIN + seat, look, head)


@cache
def _mat_cell(column: int, margin: int) -> Html:
    if column == QUEEN:
        return tag("div.cou-cell.is-queen", crown(), tag("small", "Queen"))
    lean = f" by {abs(margin)}" if margin else ""
    return tag(
        f"div.cou-cell.is-family-{column}",
        emblem(column),
        tag("b", ARROWS[sign(margin)], str(abs(margin)) if margin else None),
        tag("small", FAMILIES[column]),
        role="img",
        aria_label=f"{FAMILIES[column]}: {STATUS[sign(margin)]}{lean} on the face-up cards",
    )


def queens_table(cards: Cards) -> Html:
    """Draw the mat, and the places on either side of it."""
    mat = (_mat_cell(c, cards.weight(ABOVE, c) - cards.weight(BELOW, c)) for c in COLUMNS)
    return tag(
        "div.cou-table",
        _zone(cards, ABOVE, "is-above", tag("b.cb-label", "▲ Above", tag("span", ": esteem"))),
        tag("div.cou-mat", tag("div.cou-columns", mat)),
        _zone(cards, BELOW, "is-below", tag("b.cb-label", "▼ Below", tag("span", ": disgrace"))),
    )
