"""What covers the board between people: the curtain, and a request to take a move back."""

from crownbook_engine.core.words import Names, listed
from crownbook_engine.play.match import Match

from ..kit.art import crown
from ..kit.markup import Content, Html, button, tag


def _cover(heading: str, *content: Content) -> Html:
    # The focus goes to the cover and not to its button, so that a second Enter does nothing.
    cover = tag(
        "div.cb-felt.cb-near.cb-curtain",
        crown(),
        tag("b", heading),
        content,
        tabindex=-1,
        data_next=True,
        data_key=heading,
    )
    return tag("div.cb-main", cover)


def draw_curtain(name: str) -> Html:
    """Draw the curtain that a person lifts to take the table."""
    lift = button("lift", f"I am {name}", look="cb-button.is-main")
    return _cover(f"Pass the table to {name}", tag("p", "Everyone else, look away."), lift)


def request_words(match: Match, names: Names) -> tuple[str, str]:
    """Ask whether a move may be taken back, and state the terms."""
    assert match.request
    why = "What followed it has been seen. " if match.request.informed else ""
    waiting = listed([names[seat] for seat in match.waiting])
    question = f"Take back {names.whose_within(match.request.seat)} move?"
    return question, f"{why}{waiting} must agree, and the log will say so."


def draw_request(match: Match, names: Names) -> Html:
    """Draw that question, with a button for each person."""
    assert match.request
    answers = (
        button(
            f"agree:{seat}",
            names.does(seat, "agrees"),
            look="cb-chip.is-switch",
            pressed=seat not in match.waiting,
        )
        for seat in match.request.consent
    )
    question, terms = request_words(match, names)
    refuse = button("play-on", "No, play on", look="cb-button.is-main")
    return _cover(question, tag("p", terms), tag("div.cb-row", answers), refuse)
