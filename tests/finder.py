"""Run the rules look-up under Node, from the same files that a page loads."""

import json
import subprocess

from crownbook.node import minisearch, node_tool
from crownbook_engine import GAMES
from crownbook_widgets.lookup.files import data, script

# A way to answer is a function of some games' data. It gives a function from question to entries.
LOOK_UP = """(games) => {
  const finder = new Finder(games);
  return (question) => finder.ask(question).answers.map(({ entry }) => entry);
}"""
_RUN = """
const ready = new Map();
console.log(JSON.stringify(ASKED.map(([game, question]) => {
  if (!ready.has(game)) ready.set(game, WAY(DATA.filter((each) => !game || each.game === game)));
  return ready.get(game)(question);
})));
"""


def answers(asked, way=LOOK_UP):
    """Give the entries for each `(game, question)`, best first. No game means the site's search."""
    given = f"const DATA = [{','.join(map(data, GAMES))}], ASKED = {json.dumps(list(asked))};"
    program = "\n".join([script(minisearch()), given, f"const WAY = {way};", _RUN])
    node, env = node_tool("node")
    command = [node, "--input-type=module"]
    done = subprocess.run(command, input=program, env=env, capture_output=True, encoding="utf-8")
    assert not done.returncode, done.stderr[-2000:]
    return json.loads(done.stdout)
