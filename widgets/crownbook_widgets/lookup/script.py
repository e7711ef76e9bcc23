"""The look-up's script, as the one module that a page loads."""

import json
from pathlib import Path

_FRONT = Path(__file__).with_name("front")


def script(minisearch: Path | None = None) -> str:
    """Join our files to MiniSearch's. A host that is installed says where that is, unless told."""
    if minisearch is None:
        from importlib.metadata import entry_points

        minisearch = entry_points(group="crownbook.scripts")["minisearch"].load()()
    # The library's last lines export it, and name a source map that is not served.
    library = minisearch.read_text(encoding="utf-8").rpartition("export {")[0]
    style = json.dumps((_FRONT / "answers.css").read_text(encoding="utf-8"))
    ours = (_FRONT / f"{name}.js" for name in ("terms", "finder", "answers"))
    return "\n".join(
        [
            f"const MiniSearch = (() => {{{library}\nreturn MiniSearch; }})();",
            f"const STYLE = {style};",
            *(file.read_text(encoding="utf-8") for file in ours),
        ]
    )
