"""Write the service worker that saves one version of a built site for use offline."""

import json
from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from ..cache import fingerprint
from ..sources import files_under
from .publish import NOT_FOUND
from .runtime import BROWSER

WORKER = "offline.js"
_UNUSED_ENDINGS = {".map", ".ttf", ".inv", ".po", ".mo"}


def write_offline(site: Path) -> None:
    """List every file that a page may ask for, with its hash, above the worker's code."""
    files = {
        name: f"sha256-{b64encode(sha256(file.read_bytes()).digest()).decode()}"
        for file in files_under(site)
        if file.suffix not in _UNUSED_ENDINGS
        and (name := file.relative_to(site).as_posix()) not in {WORKER, NOT_FOUND}
        and not name.startswith("_sources/")
    }
    code, listing = (BROWSER / WORKER).read_text(encoding="utf-8"), json.dumps(files, indent=0)
    head = f'const VERSION = "{fingerprint([listing, code])}";\nconst FILES = {listing};\n'
    (site / WORKER).write_text(head + code, encoding="utf-8")
