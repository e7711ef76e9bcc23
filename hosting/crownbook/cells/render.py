"""Write an output as HTML."""

import json
import re
from html import escape
from typing import Any

from .sheet import Output

WIDGET = "application/vnd.jupyter.widget-view+json"
PLOTLY = "application/vnd.plotly.v1+json"
# Each FigureWidget would otherwise carry all of plotly.js. The page fetches it once instead.
FIGURE_SCRIPT = "export default () => window.crownbookFigureWidget();"
_PICTURES = ("image/png", "image/jpeg", "image/gif", "image/webp")


def _text(text: str, kind: str = "") -> str:
    """Keep a terminal's eight colours and its bold type, and drop its other codes."""
    html, colour, bold = [], "", ""
    for at, part in enumerate(re.split(r"\x1b\[([\d;?]*[A-Za-z])", text)):
        if at % 2 == 0:
            part = escape(part, quote=False)
            html.append(f'<span class="{colour} {bold}">{part}</span>' if colour or bold else part)
        elif part.endswith("m") and not re.search(r"[34]8;[25];", part):
            for code in part[:-1].split(";"):
                if code in {"", "0", "00", "39"}:
                    colour, bold = "", bold if code == "39" else ""
                elif code in {"1", "01", "22"}:
                    bold = "" if code == "22" else "ansi-bold"
                elif re.fullmatch("[39][0-7]", code):
                    names = "black red green yellow blue magenta cyan white"
                    colour = f"ansi-{names.split()[int(code[1])]}-fg"
    return f'<pre class="cb-text {kind}">\n{"".join(html)}</pre>'


def _markdown(text: str) -> str:
    from markdown_it import MarkdownIt
    from mdit_py_plugins.amsmath import amsmath_plugin
    from mdit_py_plugins.dollarmath import dollarmath_plugin

    def formula(tex: str, options: dict[str, Any]) -> str:
        return escape(rf"\[{tex}\]" if options["display_mode"] else rf"\({tex}\)")

    parser = MarkdownIt().enable(["table", "strikethrough"]).use(amsmath_plugin)
    return str(parser.use(dollarmath_plugin, renderer=formula, double_inline=True).render(text))


def with_html(data: dict[str, Any], *, markdown: bool = True) -> dict[str, Any]:
    """Give HTML to a figure, or to Markdown, which a widget manager cannot draw unaided."""
    if PLOTLY in data:
        figure = escape(json.dumps(data[PLOTLY], separators=(",", ":")))
        return {"text/html": f'<cb-plot data-plot="{figure}"></cb-plot>'}
    if markdown and "text/markdown" in data and "text/html" not in data:
        return {"text/html": _markdown(data["text/markdown"])}
    return data


def _picture(kind: str, encoded: str, output: Output) -> str:
    settings = output["metadata"].get(kind) or {}
    given = {"alt": ""} | {k: settings[k] for k in ("alt", "width", "height") if k in settings}
    attributes = " ".join(f'{name}="{escape(str(value))}"' for name, value in given.items())
    return f'<img src="data:{kind};base64,{escape(encoded.strip())}" {attributes}>'


def as_html(output: Output) -> str:
    """Write the richest form of an output. A widget gets an empty place, for the page to fill."""
    if output["output_type"] == "stream":
        shown = re.sub(r"\r[^\n]*", "", output["text"])
        return _text(shown, "cb-stderr" if output["name"] == "stderr" else "")
    if output["output_type"] == "error":
        return _text("\n".join(output["traceback"]), "cb-stderr")
    data = with_html(output["data"])
    if WIDGET in data:
        name = escape(data[WIDGET]["model_id"])
        return f'<div class="cb-output" data-root="{name}"><div class="cb-first"></div></div>'
    if "text/html" in data:
        return str(data["text/html"])
    if "text/latex" in data:
        return f"<div>{escape(data['text/latex'])}</div>"
    if "image/svg+xml" in data:
        return str(data["image/svg+xml"])
    for kind in _PICTURES:
        if kind in data:
            return _picture(kind, data[kind], output)
    if "application/javascript" in data:
        code = data["application/javascript"].replace("</script", "<\\/script")
        return f"<script>((element) => {{{code}\n}})(document.currentScript.parentNode)</script>"
    if "application/json" in data:
        return _text(json.dumps(data["application/json"], indent=2, ensure_ascii=False))
    return _text(data.get("text/plain", ""))
