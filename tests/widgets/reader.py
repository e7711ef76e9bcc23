"""Use a surface as a reader does: by what is drawn on it."""

import json
import re
from html import unescape

import plotly.graph_objects as go


def text(surface):
    words = re.sub(r"<svg.*?</svg>|<[^>]+>", " ", surface.html)
    return " ".join(unescape(words).split())


def actions(surface):
    return re.findall(r'data-action="([^"]*)"', surface.html)


def press(surface, *buttons):
    """Press buttons that are on show, letting the work after each one finish."""
    for action in buttons:
        assert action in actions(surface), f"{action} is not on show: {text(surface)}"
        surface.touch(action)
        surface.settle()


def type_in(surface, action, words):
    """Send the text of a field that is on show."""
    assert f'data-submit="{action}"' in surface.html, f"{action} is not on show: {text(surface)}"
    surface.enter(action, words)
    surface.settle()


def visit(surface, stored, link=""):
    """Open a surface in a browser whose storage is the dict `stored`, which it then writes to."""

    def send(message, buffers=None):
        if "store" in message and message["text"] is None:
            stored.pop(message["store"], None)
        elif "store" in message:
            stored[message["store"]] = message["text"]

    surface.send = send
    surface.hear({"found": {key: stored.get(key) for key in surface.shelves}, "link": link})
    surface.settle()
    return surface


def link_on(surface):
    return unescape(re.search(r'data-link="([^"]*)"', surface.html)[1])


def figures(surface):
    """Read the charts on show, through Plotly's own validation."""
    found = re.findall(r'data-figure="([^"]*)"', surface.html)
    return [go.Figure(json.loads(unescape(figure))) for figure in found]
