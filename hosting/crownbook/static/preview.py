"""Keep a book's site in step with its sources while ``serve`` runs."""

import shutil
import sys
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import redirect_stderr, redirect_stdout
from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Condition
from time import perf_counter
from typing import NamedTuple
from uuid import uuid4

from ..assembly import Assembly
from ..contents import CONFIG, TOC
from ..errors import UserError
from .drafts import Draft, editing
from .site import failure, notes_on, site, tools_key
from .watching import edits, stamps
from .workshop import Workshop, workshop


class Shown(NamedTuple):
    """The last good site's ``folder`` and ``version``, and any ``problem`` with an edit since."""

    folder: Path
    version: str
    problem: str = ""


def _build(shop: Workshop, draft: Draft) -> None:
    """Run Jupyter Book in this process, which spares each edit the seconds it takes to load."""
    from jupyter_book.sphinx import build_sphinx

    # When a cell raises, Sphinx deletes what it has read, and would read every page again.
    memory = shop.doctrees / "environment.pickle"
    remembered = memory.read_bytes() if memory.exists() else None
    said, token = StringIO(), editing.set(draft)
    try:
        with redirect_stdout(said), redirect_stderr(said):
            outcome = build_sphinx(
                shop.source,
                shop.html,
                noconfig=True,
                path_config=shop.source / CONFIG,
                confoverrides={
                    "external_toc_path": (shop.source / TOC).as_posix(),
                    "latex_individualpages": False,
                },
                quiet=True,
                warningiserror=True,
                keep_going=True,
            )
    finally:
        editing.reset(token)
    if remembered and not memory.exists():
        memory.write_bytes(remembered)
    if isinstance(outcome, KeyboardInterrupt):
        raise outcome
    if isinstance(cause := getattr(outcome, "orig_exc", None), UserError):
        raise cause
    if outcome:
        raise failure(said.getvalue(), shop)


class Preview:
    """The site of the book at ``root``, as ``shown`` now. It starts as the published one."""

    def __init__(self, root: Path) -> None:
        self._root, self._seen = root, stamps(root)
        folder = site(root)
        self.shown, self._news = Shown(folder, folder.name), Condition()
        self._notes = notes_on(folder, Assembly(root))
        self._copies: list[Path] = []
        self._prover = ThreadPoolExecutor(1)
        self._proving: Future[bool] | None = None

    def after(self, known: Shown | None, patience: float) -> Shown:
        """Wait a while for something other than what is known."""
        with self._news:
            self._news.wait_for(lambda: self.shown != known, patience)
            return self.shown

    def _show(self, shown: Shown) -> None:
        with self._news:
            self.shown = shown
            self._news.notify_all()

    def _rebuild(self, scratch: Path) -> None:
        start, book, copy = perf_counter(), Assembly(self._root), scratch / uuid4().hex
        with workshop(self._root) as shop:
            shop.stock(book, tools_key(book))
            draft = Draft.load(shop.doctrees)
            _build(shop, draft)
            draft.finish(shop.doctrees)
            shutil.copytree(shop.html, copy)
        self._show(Shown(copy, copy.name))
        print(f"Rebuilt in {perf_counter() - start:.1f} s.", flush=True)
        known, self._notes = self._notes, notes_on(copy, book)
        for note in (note for note in self._notes if note not in known):
            print(f"Note: {note}", flush=True)
        self._proving = self._prover.submit(draft.owed) if draft.owed else None
        # The site before this one may still have a download under way.
        self._copies.append(copy)
        if len(self._copies) > 2:
            shutil.rmtree(self._copies.pop(0), ignore_errors=True)

    def _is_guess_wrong(self) -> bool:
        """Tell whether a proof that the last build did not wait for has now come out otherwise."""
        if not (self._proving and self._proving.done()):
            return False
        proving, self._proving = self._proving, None
        return proving.result()

    def follow(self) -> None:
        """Rebuild after each edit, until interrupted."""
        import jupyter_book.sphinx  # noqa: F401  # loaded now, so that the first edit need not wait
        import myst_nb.sphinx_ext  # noqa: F401

        with TemporaryDirectory(prefix="crownbook-") as scratch:
            for changed in edits(self._root, self._seen):
                if changed and self._proving:
                    self._proving.cancel()
                    self._proving = None
                try:
                    if changed or self._is_guess_wrong():
                        self._rebuild(Path(scratch))
                except (UserError, OSError) as error:
                    print(f"crownbook: {error}", file=sys.stderr, flush=True)
                    self._show(self.shown._replace(problem=str(error)))
