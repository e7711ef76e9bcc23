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


class Browser:
    """A browser's storage, as the front end uses it. `stored` is the dict that it writes to."""

    def __init__(self, stored=None):
        self.stored, self.tabs = {} if stored is None else stored, []

    def found(self, surface):
        return {key: self.stored.get(key) for key in surface.shelves}

    def open(self, surface, link=""):
        surface.sent = []
        surface.send = lambda message, buffers=None: self.hear(surface, message)
        self.tabs.append(surface)
        surface.hear({"found": self.found(surface), "link": link})
        surface.settle()
        return surface

    def hear(self, surface, message):
        surface.sent.append(message)
        changes = message.get("store", ())
        if all(self.stored.get(key, "")[:64] == over for key, over, _ in changes):
            for key, _, edits in changes:
                old = self.stored.get(key)
                text = "".join(e if isinstance(e, str) else old[slice(*e)] for e in edits or ())
                self.stored.update({key: text}) if text else self.stored.pop(key, None)

    def sync(self):
        """Let every tab hear what is stored, as after another's write or a refusal of its own."""
        for _ in range(5):
            before = dict(self.stored)
            for surface in self.tabs:
                surface.hear({"found": self.found(surface)})
            if self.stored == before:
                return
        raise AssertionError("The tabs keep writing over each other")


def visit(surface, stored, link=""):
    """Open a surface in a browser whose storage is the dict `stored`, which it then writes to."""
    return Browser(stored).open(surface, link)


def link_on(surface):
    return unescape(re.search(r'data-link="([^"]*)"', surface.html)[1])


def figures(surface):
    """Read the charts on show, through Plotly's own validation."""
    found = re.findall(r'data-figure="([^"]*)"', surface.html)
    return [go.Figure(json.loads(unescape(figure))) for figure in found]
