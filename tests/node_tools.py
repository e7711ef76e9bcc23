"""The npm packages that only the checks use, at the versions that package-lock.json pins."""

import subprocess

from filelock import FileLock

from crownbook.node import node_tool
from crownbook.sources import ROOT


def dev_modules():
    installed, lock = ROOT / "node_modules/.package-lock.json", ROOT / "package-lock.json"
    with FileLock(ROOT / ".npm.lock"):
        if not installed.exists() or installed.stat().st_mtime < lock.stat().st_mtime:
            npm, env = node_tool("npm")
            command = [npm, "ci", "--ignore-scripts", "--no-audit", "--no-fund", "--silent"]
            subprocess.run(command, cwd=ROOT, env=env, check=True)
    return installed.parent
