"""Find Chromium: in a setting, on PATH, or else through Playwright's own download."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, Playwright


def chromium_path() -> str | None:
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    found = map(shutil.which, names)
    return os.environ.get("CROWNBOOK_CHROMIUM") or next(filter(None, found), None)


def launch(playwright: Playwright) -> Browser | None:
    path = chromium_path()
    missing = path is None and not Path(playwright.chromium.executable_path).exists()
    if missing and subprocess.call([sys.executable, "-m", "playwright", "install", "chromium"]):
        return None
    return playwright.chromium.launch(executable_path=path)
