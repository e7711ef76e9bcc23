"""What may pass between a reader's page and its kernel: widget traffic, and nothing else.

Messages are frames of Jupyter's v1 websocket protocol: a channel, then a header, a parent header,
metadata and content as JSON, then any buffers.
"""

import json
import logging
from typing import Any

from jupyter_server.services.kernels.connection import base

PROTOCOL = "v1.kernel.websocket.jupyter.org"

log = logging.getLogger("crownbook")
_wire: Any = base
# What a reader can do to a stock control. Its limits and options, and all code, are not theirs.
_SETTABLE = {"value", "index", "selected_index", "playing"}
# What a FigureWidget reports: clicks, zooms and the values that plotly.js has filled in.
_SETTABLE |= {
    f"_js2py_{name}"
    for name in ("pointsCallback", "restyle", "relayout", "update", "layoutDelta", "traceDeltas")
}
_ANSWERS = {"status", "comm_open", "comm_msg", "comm_close", "comm_info_reply", "kernel_info_reply"}
_FAULT = "A widget's callback failed. The server's console has the details."


def _unpack(frame: bytes) -> tuple[str, list[Any], list[bytes]]:
    if 8 * int.from_bytes(frame[:8], "little") > len(frame):
        raise ValueError("more parts than the frame can hold")
    channel, parts = _wire.deserialize_msg_from_ws_v1(frame)
    return channel, [json.loads(part) for part in parts[:4]], parts[4:]


def _pack(channel: str, parts: list[Any], buffers: list[bytes]) -> bytes:
    texts = [json.dumps(part).encode() for part in parts]
    return bytes(_wire.serialize_msg_to_ws_v1([*texts, *buffers], channel))


def _is_inside(path: object, state: dict[str, Any]) -> bool:
    return isinstance(path, list) and len(path) > 1 and isinstance(path[0], str) and path[0] in state


def _is_wanted(kind: object, content: object) -> bool:
    match kind, content:
        case "kernel_info_request" | "comm_info_request" | "comm_close", dict():
            return True
        case "comm_open", {"target_name": "jupyter.widget.control"}:
            return True
        case "comm_msg", {"data": {"method": "custom" | "request_state" | "request_states"}}:
            return True
        case "comm_msg", {"data": {"method": "update", "state": dict(state), **others}}:
            # A buffer's path can name any trait.
            paths = others.get("buffer_paths") or []
            inside = isinstance(paths, list) and all(_is_inside(path, state) for path in paths)
            return state.keys() <= _SETTABLE and inside
    return False


def to_kernel(frame: bytes | str) -> bytes | None:
    """Return the frame to pass on for one from a page, or ``None`` if no page would send it."""
    if not isinstance(frame, bytes):
        return None
    try:
        channel, parts, buffers = _unpack(frame)
        match channel, parts:
            case "shell", [{"msg_type": kind}, dict(), dict(), body] if _is_wanted(kind, body):
                # Written afresh, so that the kernel reads exactly what was checked.
                return _pack(channel, parts, buffers)
    except (ValueError, IndexError, RecursionError):
        pass
    return None


def to_page(frame: bytes) -> bytes | None:
    """Return the frame to pass on for one from a kernel. Tracebacks go to the log instead."""
    channel, parts, buffers = _unpack(frame)
    header, _, _, content = parts
    match content:
        case {"data": {"method": "custom", "content": {"fault": str(traceback)} as said}}:
            log.error("%s", "".join(c if c.isprintable() or c == "\n" else "?" for c in traceback))
            said["fault"] = _FAULT
            return _pack(channel, parts, buffers)
    return frame if header["msg_type"] in _ANSWERS else None
