"""Run Biome on the JavaScript and CSS, at the version that package-lock.json pins."""

import subprocess
import sys

from crownbook.node import node_tool
from crownbook.sources import ROOT
from tests.node_tools import dev_modules

if __name__ == "__main__":
    npm, env = node_tool("npm")
    dev_modules()
    sys.exit(subprocess.call([npm, "run", "--silent", "lint"], cwd=ROOT, env=env))
