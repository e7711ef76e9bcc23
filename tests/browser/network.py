"""A stretch of network between a browser and a server on loopback, which can stall or break."""

import socket
from contextlib import contextmanager, suppress
from threading import Event, Thread
from urllib.parse import urlsplit


class Network:
    def __init__(self, server):
        self._server = ("127.0.0.1", urlsplit(server).port)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.address = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        self._ends = []
        self._flowing, self._broken = Event(), False
        self.mend()
        Thread(target=self._accept, daemon=True).start()

    def stall(self):
        """Deliver nothing for now, and tell neither end."""
        self._flowing.clear()

    def cut(self):
        """Close every connection, with whatever it was carrying, and refuse new ones."""
        self._broken = True
        while self._ends:
            _hang_up(self._ends.pop())
        self._flowing.set()

    def mend(self):
        self._broken = False
        self._flowing.set()

    def _accept(self):
        with suppress(OSError):
            while True:
                near, _ = self._listener.accept()
                if self._broken:
                    near.close()
                    continue
                far = socket.create_connection(self._server)
                self._ends += [near, far]
                for ends in ((near, far), (far, near)):
                    Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source, target):
        with source, suppress(OSError):
            while data := source.recv(2**16):
                self._flowing.wait()
                target.sendall(data)
        _hang_up(target)


def _hang_up(end):
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)


@contextmanager
def network_to(server):
    network = Network(server)
    try:
        yield network
    finally:
        network.cut()
        _hang_up(network._listener)
        network._listener.close()
