"""What lies on the board between people: the curtain, and a request to take a move back."""

from crownbook_engine.core.words import Names, listed
from crownbook_engine.play.match import Match

from ..kit.art import crown
from ..kit.frame import Panel
from ..kit.markup import Html, button, tag


def draw_curtain(name: str) -> Html:
    """Draw the curtain that a person lifts to take the table."""
    # The focus goes to the curtain and not to its button, so that a second Enter does nothing.
    return tag(
        "div.cb-curtain",
        tag("p", tag("b", crown(), f" Pass the table to {name}"), "Everyone else, look away."),
        button("lift", f"I am {name}", look="cb-button.is-main"),
        tabindex=-1,
        data_next=True,
        data_key=name,
    )


def request_words(match: Match, names: Names) -> tuple[str, str]:
    """Ask whether a move may be taken back, and state the terms."""
    assert match.request
    why = "What followed it has been seen. " if match.request.informed else ""
    waiting = listed([names[seat] for seat in match.waiting])
    question = f"Take back {names.whose_within(match.request.seat)} move?"
    return question, f"{why}{waiting} must agree, and the log will say so."


def request_panel(match: Match, names: Names) -> Panel:
    """Put that question, with a button for each person."""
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
    content = tag("p", terms), tag("div.cb-row", answers), tag("div", refuse)
    return Panel(question, lambda: content, close="play-on")
