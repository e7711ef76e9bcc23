"""Take a port for either host."""

import errno
import socket

from .errors import UserError

LOOPBACK = "127.0.0.1"


def listen(host: str, port: int) -> socket.socket:
    """Take a port, or say why that cannot be done. Port 0 takes any free one."""
    try:
        return socket.create_server((host, port), backlog=128)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            remedy = "Stop the program that has it, or pass another --port (0 picks a free one)."
            raise UserError(f"Port {port} is already in use. {remedy}") from error
        cause = f"Cannot listen on {host}, port {port} ({error.strerror})"
        raise UserError(f"{cause}. Choose another address or port.") from error
