"""Run a notebook at build time, for its first pictures and the state that the page starts from."""

import json
import sys
from dataclasses import dataclass
from html import escape
from typing import Any

from ..errors import UserError, capture
from .runtime import BROWSER

_SHARED_FROM = 500


@dataclass(frozen=True)
class Prerendered:
    """A page's code ``cells``, what each one displays, and its widgets' ``models`` by id.

    ``parts`` are the subpackages of the book's own packages that it imports.
    """

    cells: list[str]
    outputs: list[list[dict[str, str]]]
    models: dict[str, Any]
    parts: list[str]

    def _picture(self, name: str) -> str:
        state = self.models[name]["state"]
        if state["_model_module"] == "anywidget":
            shelves, address = escape(" ".join(state.get("shelves", ()))), state.get("address", "")
            kept = f'data-shelves="{shelves}" data-address="{escape(address)}"'
            return f'<div data-model="{name}" {kept}>{state.get("html", "")}</div>'
        children = (child.removeprefix("IPY_MODEL_") for child in state.get("children", ()))
        classes = escape(" ".join(state.get("_dom_classes", ())))
        return f'<div class="{classes}">{"".join(map(self._picture, children))}</div>'

    def html(self, output: dict[str, str]) -> str:
        """Write one output as it stands before any script runs."""
        if name := output.get("model"):
            first = f'<div class="cb-first">{self._picture(name)}</div>'
            return f'<div class="cb-output" data-root="{name}">{first}</div>'
        return output.get("html") or f"<pre>{escape(output['text'])}</pre>"

    def styles(self) -> str:
        """Join the widgets' style sheets, which the first pictures need too."""
        sheets = dict.fromkeys(model["state"].get("_css", "") for model in self.models.values())
        return "\n".join(s for s in sheets if not any(s != o and s in o for o in sheets))

    def script(self) -> str:
        """Write the page's data for ``live.js``. A long text that widgets share appears once."""
        texts: dict[str, int] = {}

        def shared(value: object) -> object:
            if isinstance(value, str) and len(value) >= _SHARED_FROM:
                return {"$text": texts.setdefault(value, len(texts))}
            return value

        models = {
            name: model | {"state": {key: shared(value) for key, value in model["state"].items()}}
            for name, model in self.models.items()
        }
        data = {"cells": self.cells, "models": models, "texts": list(texts)}
        text = json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
        return f'<script type="application/json" id="crownbook-page">{text}</script>'


def prerender(page: str, cells: list[str]) -> Prerendered:
    """Run a page's cells through the bridge, in a Python of their own."""
    done = capture([sys.executable, "-P", BROWSER / "bridge.py"], input=json.dumps(cells))
    if done.returncode:
        cause = done.stderr.strip().rpartition("\n")[2]
        raise UserError(f"A cell of {page} raised {cause}. Run that page in JupyterLab to mend it.")
    return Prerendered(cells, **json.loads(done.stdout))
