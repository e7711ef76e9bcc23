"""Run one page for the build, in a process of its own, inside a copy of the book's folder.

It reads the page from standard input, and writes a report to the file that it is given.
"""

import json
import os
import sys
from pathlib import Path
from typing import Any

import comm

from .browser.bridge import Bridge, as_json, finish


def _settle(bridge: Bridge) -> str:
    """Let the widgets finish their first work, and note what each was before. Return any fault."""
    fresh = {name: dict(model["state"]) for name, model in bridge.models.items()}
    for channel in list(comm.get_comm_manager().comms.values()):
        widget = getattr(channel._msg_callback, "__self__", None)
        if settle := getattr(widget, "settle", None):
            settle()
    fault = bridge.fold()
    for name, model in bridge.models.items():
        before = fresh.get(name, {}).items()
        model["fresh"] = {key: value for key, value in before if value != model["state"][key]}
    return fault


def _parts() -> list[str]:
    ours = (name.split(".") for name in sys.modules if name.startswith("crownbook_"))
    inner = (path for path in ours if path[1:])
    return sorted({p[1] for p in inner if hasattr(sys.modules[".".join(p[:2])], "__path__")})


async def _rehearse(page: dict[str, Any], report: Path, bridge: Bridge) -> dict[str, Any]:
    opened: list[str] = []
    sys.addaudithook(
        lambda event, details: (
            opened.append(os.path.abspath(details[0]))  # noqa: PTH100 (it must open nothing)
            if event == "open" and isinstance(details[0], str | Path)
            else None
        )
    )
    for number, source in enumerate(page["cells"]):
        report.write_text(json.dumps({"cell": number}), encoding="utf-8")
        cell = await bridge.run_first(number, source)
        kinds = (model["state"].get("_model_name") for model in bridge.models.values())
        if not page["ipython"] and (cell.failure or bridge.wants_ipython or "OutputModel" in kinds):
            return {"wants_ipython": True}
        if cell.failure and number not in page["may_raise"]:
            return {"cell": number, "failure": cell.failure}
    if fault := _settle(bridge):
        return {"cell": None, "failure": fault}
    return {
        "pieces": [cell.pieces() for cell in bridge.cells.values()],
        "models": bridge.models,
        "caught": sorted(bridge.caught()),
        "parts": _parts(),
        "opened": sorted(set(opened)),
    }


def _main() -> None:
    page, report, bridge = json.load(sys.stdin), Path(sys.argv[1]), Bridge()
    sys.path.insert(0, str(Path.cwd()))
    if page["ipython"]:
        import asyncio

        bridge.use_ipython()
        found = asyncio.new_event_loop().run_until_complete(_rehearse(page, report, bridge))
    else:
        found = finish(_rehearse(page, report, bridge))
    report.write_text(as_json(found), encoding="utf-8")
    os._exit(0)  # a thread that a cell started may never end


if __name__ == "__main__":
    _main()
