"""Copy a built site into a folder that may hold someone's own files."""

import json
import shutil
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from ..errors import UserError
from ..sources import MANIFEST

NOT_FOUND = "404.html"
_ELSEWHERE = "Move it, or choose another folder with --out."


def _digest(file: Path) -> str:
    return sha256(file.read_bytes()).hexdigest()


def _written_before(out: Path) -> dict[str, str]:
    """Read what the last build wrote here: each file's name and hash."""
    manifest = out / MANIFEST
    if not manifest.exists():
        return {}
    try:
        return dict(json.loads(manifest.read_text(encoding="utf-8"))["files"])
    except (ValueError, KeyError, TypeError) as error:
        raise UserError(f"{manifest} is not Crownbook's list of files. {_ELSEWHERE}") from error


def _is_plain(path: Path) -> bool:
    """Tell whether a path is reached with no link and no ``..`` on the way."""
    return path.resolve() == path


def check_destination(out: Path) -> None:
    """Refuse a destination that cannot be a folder."""
    if out.exists() and not out.is_dir():
        raise UserError(f"{out} is a file, not a folder. {_ELSEWHERE}")


def publish(site: Path, out: Path) -> None:
    """Make ``out`` hold the site. Only files that a build wrote, unedited, are replaced."""
    out = out.resolve()
    check_destination(out)
    files = (file for file in sorted(site.rglob("*")) if file.is_file())
    new = {file.relative_to(site).as_posix(): _digest(file) for file in files}
    old = _written_before(out)

    def is_ours(name: str) -> bool:
        path = out / name
        plain = path.is_relative_to(out) and _is_plain(path) and path.is_file()
        return plain and _digest(path) in (old.get(name), new.get(name))

    if (out / NOT_FOUND).exists() and not is_ours(NOT_FOUND):
        new.pop(NOT_FOUND, None)  # the owner's own page does the same job
    for name in new:
        path = out / name
        blocked = [p for p in path.parents if p.is_relative_to(out) and p.is_file()]
        if blocked or not _is_plain(path) or (path.exists() and not is_ours(name)):
            obstacle = blocked[0] if blocked else path
            raise UserError(
                f"{obstacle} is in the way, and is not as Crownbook wrote it. {_ELSEWHERE}"
            )

    out.mkdir(parents=True, exist_ok=True)
    # Everything is copied before anything is replaced, so a full disk leaves the old site whole.
    with TemporaryDirectory(dir=out, prefix=".crownbook-") as scratch:
        staged = Path(scratch, "site")
        # Dated now: a file that goes back to an older date would pass for unchanged on a server.
        shutil.copytree(site, staged, copy_function=shutil.copy)
        (staged / MANIFEST).write_text(json.dumps({"version": 1, "files": new}), encoding="utf-8")
        for name, digest in new.items():
            if (out / name).is_file() and _digest(out / name) == digest:
                continue
            (out / name).parent.mkdir(parents=True, exist_ok=True)
            (staged / name).replace(out / name)
        for name in filter(is_ours, old.keys() - new.keys()):
            (out / name).unlink()
            with suppress(OSError):
                for folder in Path(name).parents[:-1]:
                    (out / folder).rmdir()
        (staged / MANIFEST).replace(out / MANIFEST)
