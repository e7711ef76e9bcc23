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


def figures(surface):
    """Read the charts on show, through Plotly's own validation."""
    found = re.findall(r'data-figure="([^"]*)"', surface.html)
    return [go.Figure(json.loads(unescape(figure))) for figure in found]
