"""What may pass between a reader's page and its kernel: widget traffic, and nothing else.

Messages are frames of Jupyter's v1 websocket protocol: a channel, then a header, a parent header,
metadata and content as JSON, then any buffers.
"""

import json
import logging
from typing import Any

from jupyter_server.services.kernels.connection import base

from .traits import OFFER, SETTABLE, may_offer

PROTOCOL = "v1.kernel.websocket.jupyter.org"

log = logging.getLogger("crownbook")
_wire: Any = base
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
            return state.keys() <= SETTABLE and not others.get("buffer_paths")
    return False


def _is_offer(content: dict[str, Any]) -> bool:
    """Tell whether this is an update that only the kernel can judge, as it knows the widget."""
    match content:
        case {"data": {"method": "update", "state": dict(state), **others}}:
            paths = others.get("buffer_paths") or []
            if isinstance(paths, list) and all(isinstance(path, list) for path in paths):
                return all(map(may_offer, [*state, *(path[0] for path in paths)]))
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
            case "shell", [{"msg_type": "comm_msg"}, dict(), dict(), dict(body)] if _is_offer(body):
                body["data"] = {"method": "custom", "content": {OFFER: body["data"]}}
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
