"""A small book of the cells that a teacher writes, for both hosts."""

from base64 import b64decode

from tests.books import write_book, write_notebook

DOT = b64decode(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg=="
)
PROSE = r"""# A page

A six comes $\frac{1}{6}$ of the time.

![A dot](a%20dot.png) <img src="pictures/dot.png" alt="Another dot">
"""
PAGES = {
    "index": {
        "streams": 'import sys\nprint("<plain>")\nprint("warned", file=sys.stderr)\n400 + 56;',
        "magic": "%time total = sum(range(10))",
        "rich": r"""
from IPython.display import HTML, Image, Markdown, Math, clear_output
print("cleared")
clear_output()
display(HTML("<b id=bold>bold</b>"), Markdown("*slanted*"), Math(r"\sqrt{2}"))
class Card:
    def _repr_html_(self):
        return "<style>.card-face { color: rgb(1, 2, 3) }</style><p class=card-face>King</p>"
Card()""",
        "data": "import helper\nprint(helper.shout(open('rolls.csv').read()))",
        "interact": """
import ipywidgets as w
@w.interact(sides=(2, 12))
def show(sides=6):
    print(f"one in {sides}")
    display(Card())""",
        "counter": """
import anywidget, traitlets
class Counter(anywidget.AnyWidget):
    _esm = '''export default { render({ model, el }) {
      el.innerHTML = "<button>Count</button>";
      el.onclick = () => { model.set("count", model.get("count") + 1); model.save_changes(); };
    } }'''
    count = traitlets.Int().tag(sync=True)
counter, tally = Counter(), w.Label().add_class("tally")
w.dlink((counter, "count"), (tally, "value"), "counted {}".format)
w.HBox([counter, tally])""",
        "label": r'w.HTMLMath(r"$\binom{5}{2}$").add_class("formula")',
        "progress": r"""
log = w.Output().add_class("log")
work, fail = w.Button(description="Work"), w.Button(description="Fail")
@work.on_click
@log.capture(clear_output=True)
def _(button):
    for step in range(101):
        print(f"\r{step}% done", end="", file=sys.stderr, flush=True)
    print(open("later.txt").read())
@fail.on_click
@log.capture()
def _(button):
    raise ValueError("a private detail")
w.VBox([work, fail, log])""",
    },
    "figures": {
        "shown": """
import plotly.graph_objects as go
go.Figure(go.Heatmap(z=[[1, 2], [3, 4]])).show()
go.Figure(go.Choropleth(locations=["FRA"], z=[1]))""",
        "widget": """
import ipywidgets as w
bars, count = go.FigureWidget(go.Bar(y=[1])), w.IntSlider(2, 1, 9).add_class("count")
box, said = w.HBox([count, bars]).add_class("live"), w.Label().add_class("said")
def redraw(change=None):
    bars.data[0].y = list(range(1, count.value + 1))
count.observe(redraw, "value")
bars.data[0].on_click(lambda _, points, __: setattr(said, "value", f"bar {points.point_inds}"))
redraw()
display(box, said)""",
        "interact": """
@w.interact(slices=(1, 9))
def pie(slices=3):
    go.Figure(go.Pie(values=[1] * slices)).show()""",
    },
    "plain": {
        "numpy": """
from crownbook_engine import to_court_the_king
print(round(to_court_the_king.chance("merchant", cards=["laborer"]), 3))""",
        "package": "import icepool\nprint((2 @ icepool.d6).probability(7))",
        "random": """
import random, sys, ipywidgets as w
secret = random.randrange(10**12)
print(f"drew {secret} on {sys.platform}")
for _ in range(random.randrange(1, 4) + 3 * (sys.platform == "emscripten")):
    w.Checkbox()
ask, answer = w.Button(description="Ask"), w.Label().add_class("answer")
ask.on_click(lambda _: setattr(answer, "value", f"drew {secret} "))
display(ask, answer)""",
        "native": "import zmq\nprint('built with', zmq.__name__)",
    },
}


def write_teachers_book(root):
    write_book(root)
    for name, cells in PAGES.items():
        text = PROSE if name == "index" else f"# {name.title()}"
        write_notebook(root / f"book/{name}.ipynb", *map(str.strip, cells.values()), text=text)
    chapters = ", ".join(f"{{file: book/{name}}}" for name in list(PAGES)[1:])
    contents = (
        f"format: jb-book\nroot: book/index\nparts: [{{caption: More, chapters: [{chapters}]}}]"
    )
    (root / "_toc.yml").write_text(contents)
    (root / "book/pictures").mkdir(exist_ok=True)
    files = {
        "a dot.png": DOT,
        "pictures/dot.png": DOT,
        "rolls.csv": b"three,four",
        "later.txt": b"read on a click",
        "helper.py": b"shout = str.upper",
        "marks.csv": b"no page names this",
    }
    for name, content in files.items():
        (root / "book" / name).write_bytes(content)
    return root
