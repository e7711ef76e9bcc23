"""Write a small book for a teacher to start from."""

import json
import os
import re
from contextlib import suppress
from importlib.metadata import PackageNotFoundError, distribution
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from .errors import UserError, capture
from .sources import HERE, ROOT, files_under

_STARTER = HERE / "starter"
# A package leaves hidden files out, so these two travel under other names.
_PLACES = {"publish.yml": ".github/workflows/publish.yml", "gitignore": ".gitignore"}
_REQUIREMENTS = "requirements.txt"


def _git(folder: Path, *arguments: str) -> str:
    with suppress(OSError):
        if (folder / ".git").exists():
            done = capture(["git", *arguments], cwd=folder)
            return "" if done.returncode else done.stdout.strip()
    return ""


def _origin() -> tuple[str, str]:
    """Find the repository that this copy came from, and a commit that it has, if known."""
    record, clone = {}, ROOT
    if ROOT.is_relative_to(HERE):
        with suppress(PackageNotFoundError):
            record = json.loads(distribution("crownbook").read_text("direct_url.json") or "{}")
        if "vcs_info" in record:
            return record["url"], record["vcs_info"].get("commit_id", "")
        if "dir_info" in record:
            clone = Path(url2pathname(urlsplit(record["url"]).path))
    return _git(clone, "remote", "get-url", "origin"), _git(clone, "merge-base", "@", "origin/HEAD")


def requirement(address: str, commit: str) -> str | None:
    """Say how pip gets Crownbook on another machine. A name or a password is never passed on."""
    parts = urlsplit(re.sub(r"^([\w.-]+@[\w.-]+):/?", r"ssh://\1/", address))
    if parts.scheme not in {"http", "https", "ssh", "git"} or not parts.hostname:
        return None
    host = parts.netloc.rpartition("@")[2] if parts.scheme == "https" else parts.hostname
    return f"crownbook @ git+https://{host}{parts.path}{f'@{commit}' if commit else ''}"


def write_starter(folder: Path) -> None:
    """Write the starter, or nothing at all if any of its files is there already."""
    places = {file: file.relative_to(_STARTER).as_posix() for file in files_under(_STARTER)}
    files = {_PLACES.get(place, place): file.read_bytes() for file, place in places.items()}
    if line := requirement(*_origin()):
        files[_REQUIREMENTS] += f"{line}\n".encode()
    if os.path.lexists(folder / ".gitignore"):
        del files[".gitignore"]
    for path in (folder / place for place in files):
        blocked = [p for p in path.parents if os.path.lexists(p) and not p.is_dir()]
        if blocked or os.path.lexists(path):
            remedy = "Nothing was written. Choose a new or empty folder."
            raise UserError(f"{blocked[0] if blocked else path} is there already. {remedy}")
    for place, data in files.items():
        (folder / place).parent.mkdir(parents=True, exist_ok=True)
        with (folder / place).open("xb") as file:
            file.write(data)
    if not line:
        print(f"Before you publish on GitHub, put Crownbook's git address in {_REQUIREMENTS}.")
