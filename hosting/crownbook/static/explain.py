"""Say in plain words why Sphinx did not build a book."""

import re
from pathlib import Path

from ..notebooks import Notebook

_RELINK = "Mend the link, or bring back what it pointed to."
_WARNINGS = {
    r"local id not found in doc '(.*)': '(.*)'": (
        "it links to #{1}, but {0} has no such heading. " + _RELINK
    ),
    r"(?:target not found|Unknown source document):? '(.*)'": (
        "it links to {0}, which is not in the book. " + _RELINK
    ),
    r"(?:image|download) file not readable: (.*?)(?: \[[\w.]+\])?$": (
        "the file {0} is missing. Add it, or mend its name."
    ),
    r"(isn't included in any toctree)": (
        "this page is not in the contents. Add it to _toc.yml, or move it out of book/."
    ),
    r"reference to nonexisting document '(.*)'": (
        "_toc.yml lists {0}, which is missing. Mend that entry."
    ),
}


def _plainly(warning: re.Match[str], root: Path) -> str:
    """Reword a warning. In a notebook, its line is 10,000 times the cell's number, and more."""
    file, line, said = warning.groups()
    path = Path(re.sub(r"\.ipynb\.rst$", ".ipynb", file))
    place = path.relative_to(root).as_posix() if path.is_relative_to(root) else str(path)
    text, cause = "", re.sub(r"\.?( \[[\w.-]+\])?$", "", said, count=1) + ". Mend it there."
    for pattern, words in _WARNINGS.items():
        if found := re.search(pattern, said):
            text, cause = found.groups()[-1], words.format(*found.groups())
            break
    if place.endswith(".ipynb") and (root / place).is_file():
        notebook = Notebook(root, place.removesuffix(".ipynb"))
        name = text.rpartition("/")[2]
        holders = [at for at, cell in enumerate(notebook.cells) if name and name in cell["source"]]
        at = int(line or 0) // 10_000 - 1
        if cells := [at] if 0 <= at < len(notebook.cells) else holders:
            place = notebook.place(cells[0])
    return f"{place}: {cause}"


def explain(log: str, root: Path, whole: Path) -> str:
    """Give the cause and the remedy of each thing that went wrong, from the build's log."""
    log = re.sub(r"\x1b\[[\d;]*m", "", log)
    if ours := re.search(r"UserError: (.*)", log):
        return ours[1]
    warnings = re.finditer(
        r"^(.+?)(?::(\d*))?: (?:WARNING|ERROR|CRITICAL): (.*)", log, re.MULTILINE
    )
    if causes := dict.fromkeys(_plainly(warning, root.resolve()) for warning in warnings):
        return "The book did not build. " + "\n".join(causes)
    first = re.search(r".*(WARNING|ERROR|Error)\b.*", log)
    cause = first[0].strip() if first else log.strip().rpartition("\n")[2]
    return f"The book did not build ({cause}). The whole log is in {whole}"
