"""Run Biome on the JavaScript and CSS, at the version that package-lock.json pins."""

import subprocess
import sys

from crownbook.sources import ROOT
from crownbook.vendor import node_tool

if __name__ == "__main__":
    npm, env = node_tool("npm")
    installed, lock = ROOT / "node_modules/.package-lock.json", ROOT / "package-lock.json"
    if not installed.exists() or installed.stat().st_mtime < lock.stat().st_mtime:
        subprocess.run([npm, "ci", "--ignore-scripts", "--silent"], cwd=ROOT, env=env, check=True)
    sys.exit(subprocess.call([npm, "run", "--silent", "lint"], cwd=ROOT, env=env))
