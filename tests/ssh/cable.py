"""A TCP relay on loopback that a test can cut, silence and mend."""

import socket
import threading
from contextlib import suppress


class Cable:
    def __init__(self, target: int) -> None:
        self.target = target
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.port = self.listener.getsockname()[1]
        self.sent = 0  # bytes towards the server
        self.cut_at: int | None = None  # once `sent` has reached it
        self.connections = 0
        self.is_cut = False
        self._silent = False
        self._sockets: list[socket.socket] = []
        threading.Thread(target=self._accept, daemon=True).start()

    def cut(self) -> None:
        """Breaks what is connected, and refuses more."""
        self.is_cut = True
        self.cut_at = None
        for each in self._sockets:
            with suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)

    def silence(self) -> None:
        """Drops all bytes, and neither end is told. A connection that has lost one stays silent for good."""
        self._silent = True

    def mend(self) -> None:
        self.is_cut = self._silent = False

    def close(self) -> None:
        self.cut()
        self.listener.shutdown(socket.SHUT_RDWR)
        for each in (self.listener, *self._sockets):
            each.close()

    def _accept(self) -> None:
        with suppress(OSError):
            while near := self.listener.accept()[0]:
                if self.is_cut or self._silent:
                    near.close()
                    continue
                far = socket.create_connection(("127.0.0.1", self.target))
                self.connections += 1
                self._sockets += [near, far]
                dead = threading.Event()
                for ends in ((near, far, True, dead), (far, near, False, dead)):
                    ends[0].setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    threading.Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source: socket.socket, sink: socket.socket, counts: bool, dead: threading.Event) -> None:
        with suppress(OSError):
            while data := source.recv(1 << 16):
                if self._silent:
                    dead.set()
                if not dead.is_set():
                    sink.sendall(data)
                if counts:
                    self.sent += len(data)
                    if self.cut_at is not None and self.sent >= self.cut_at:
                        self.cut()
        with suppress(OSError):
            if not dead.is_set():
                sink.shutdown(socket.SHUT_WR)
