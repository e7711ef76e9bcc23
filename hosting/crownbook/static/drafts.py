"""What one build leaves for the next, so that ``serve`` redoes only what an edit affects."""

import pickle
from collections.abc import Callable, Iterable
from contextvars import ContextVar
from dataclasses import dataclass, field, replace
from pathlib import Path
from urllib.parse import unquote

from ..cache import fingerprint
from ..notebooks import Notebook
from .packages import Package
from .prerender import Prerendered, prerender
from .proofs import Proof, prove_pages

DRAFT = "draft.pickle"


def _code(notebook: Notebook) -> str:
    cells = (notebook.cells[at] for at in notebook.code)
    return repr([(cell["source"], cell.get("metadata", {}).get("tags")) for cell in cells])


@dataclass
class Draft:
    """Each page's last run and proof, and what its file in the site was ``built`` from.

    A ``hurried`` build waits for no proof. It goes by the page's last one, and leaves a job,
    ``owed``, that proves those pages and tells whether they must be built again.
    """

    runs: dict[str, tuple[str, Prerendered]] = field(default_factory=dict)
    proofs: dict[str, Proof] = field(default_factory=dict)
    built: dict[str, str] = field(default_factory=dict)
    titles: dict[str, str] = field(default_factory=dict)
    hurried: bool = False
    owed: Callable[[], bool] | None = None
    _building: dict[str, str] = field(default_factory=dict)
    _is_retitled: bool = False

    @staticmethod
    def load(folder: Path) -> "Draft":
        """Take up the draft that a build left in a folder, in a hurry."""
        file = folder / DRAFT
        return replace(pickle.loads(file.read_bytes()) if file.exists() else Draft(), hurried=True)

    def save(self, folder: Path) -> None:
        """Leave the draft for the next build."""
        (folder / f"{DRAFT}.new").write_bytes(pickle.dumps(replace(self, owed=None)))
        (folder / f"{DRAFT}.new").replace(folder / DRAFT)

    def run(self, notebook: Notebook) -> Prerendered:
        """Run a page, unless its code and the files that it uses are as they were."""
        if notebook.name in self.runs:
            key, done = self.runs[notebook.name]
            has_files = all(map(Path.is_file, done.files)) and notebook.named_files() <= {
                *done.files
            }
            if has_files and key == fingerprint([_code(notebook), *done.files]):
                return replace(done, notebook=notebook)
        done = prerender(notebook)
        self.runs[notebook.name] = fingerprint([_code(notebook), *done.files]), done
        return done

    def prove(
        self, runtime: Path, found: dict[str, Package], shell: Path, pages: list[Prerendered]
    ) -> dict[str, Proof]:
        """Prove the pages or, in a hurry, guess at those that the cache does not have."""
        proofs = prove_pages(runtime, found, shell, pages, wait=not self.hurried)
        late = [page for page in pages if page.notebook.name not in proofs]
        guesses = {}
        for page in late:
            last = self.proofs.get(page.notebook.name, Proof([], {}))
            guesses[page.notebook.name] = Proof(last.archives if page.ipython else [], {})
        if late:
            self.owed = lambda: prove_pages(runtime, found, shell, late) != guesses
        self.proofs = proofs | guesses
        return self.proofs

    def stale(self, files: dict[str, Path], others: Iterable[str]) -> list[str]:
        """List the pages that have changed, with ``others``, and the pages that may link to them.

        They count as changed until ``finish``, so a build that fails is never taken for done.
        """
        self._building = {
            name: fingerprint([file, self.runs.get(name, ("",))[0], repr(self.proofs.get(name))])
            for name, file in files.items()
        }
        changed = {name for name, key in self._building.items() if self.built.get(name) != key}
        changed |= {*others}
        links = [f"{Path(name).name}{files[name].suffix}#" for name in changed]
        texts = {name: unquote(file.read_text("utf-8", "replace")) for name, file in files.items()}
        linking = {name for name, text in texts.items() if any(link in text for link in links)}
        self.built = {name: key for name, key in self.built.items() if name not in changed}
        return sorted(changed | linking)

    def retitled(self, titles: dict[str, str]) -> list[str]:
        """List every page if a title has changed, or did in a build that failed."""
        self._is_retitled |= titles != self.titles
        self.titles = titles
        return sorted(titles) if self._is_retitled else []

    def finish(self, folder: Path) -> None:
        """Record that the site now holds every page as it stands."""
        self.built, self._is_retitled = self._building, False
        self.save(folder)


# Set around a build by `serve`. Any other build starts from nothing.
editing: ContextVar[Draft] = ContextVar("editing")
