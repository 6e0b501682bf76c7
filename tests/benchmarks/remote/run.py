"""Starts the server, and runs remote_benchmark over plain loopback, a link with a delay, and a slow one."""

import math
import os
import queue
import socket
import subprocess
import tempfile
import threading
import time
from contextlib import suppress
from pathlib import Path

from ssh.server import BUILD, Server

ROUND_TRIP_MS = 20
SLOW_MBIT = 20


def delay(source: socket.socket, sink: socket.socket, mbit: float) -> None:
    line: queue.SimpleQueue[tuple[float, bytes]] = queue.SimpleQueue()

    def deliver() -> None:
        with suppress(OSError):
            while (piece := line.get())[1]:
                time.sleep(max(0, piece[0] - time.monotonic()))
                sink.sendall(piece[1])
            sink.shutdown(socket.SHUT_WR)

    threading.Thread(target=deliver, daemon=True).start()
    sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    with suppress(OSError):
        busy_until = 0.0
        while data := source.recv(1 << 14 if mbit == SLOW_MBIT else 1 << 18):
            busy_until = max(busy_until, time.monotonic()) + len(data) * 8 / (mbit * 1e6)
            line.put((busy_until + ROUND_TRIP_MS / 2000, data))
    line.put((0, b""))


def relay(listener: socket.socket, port: int, mbit: float) -> None:
    while near := listener.accept()[0]:
        far = socket.create_connection(("127.0.0.1", port))
        for ends in ((near, far), (far, near)):
            threading.Thread(target=delay, args=(*ends, mbit), daemon=True).start()


def distant(port: int, mbit: float) -> int:
    listener = socket.create_server(("127.0.0.1", 0))
    threading.Thread(target=relay, args=(listener, port, mbit), daemon=True).start()
    return int(listener.getsockname()[1])


def time_silence(server: Server) -> None:
    server.configure()
    endless = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT count(*) FROM n"
    command = [str(BUILD / "bin/lineup"), "query", "sqlite", endless, *server.options]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as query:
        time.sleep(3)
        began = time.monotonic()
        server.cable.silence()
        assert query.stderr and any("is lost" in line for line in query.stderr)
        print(f"\nA silent link is reported after {time.monotonic() - began:.1f} s (target: 15)")
        server.cable.mend()
        assert any("is back" in line for line in query.stderr)
        query.terminate()


def main() -> None:
    subprocess.run([BUILD / "bin/lineup", "prepare", "sqlite"], check=True)
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        server = Server(folder / "server", Path(os.environ["LINEUP_HOME"]).absolute())
        delayed = f"{ROUND_TRIP_MS} ms added to each round trip"
        links = (
            ("Over loopback", server.port, 0, 100),
            (f"With {delayed}", distant(server.port, math.inf), ROUND_TRIP_MS, 100),
            (f"At {SLOW_MBIT} Mbit/s, with {delayed}", distant(server.port, SLOW_MBIT), ROUND_TRIP_MS, 4),
        )
        try:
            for title, port, round_trip, megabytes in links:
                print(f"\n{title}, at a load of {os.getloadavg()[0]:.1f}:", flush=True)
                (folder / "blob.csv").write_bytes(os.urandom(megabytes * 1_000_000))
                server.configure(f"Port {port}\nHostKeyAlias {server.name}")
                arguments = [str(server.config), str(folder / "blob.csv"), str(round_trip)]
                subprocess.run([BUILD / "bin/remote_benchmark", *arguments], check=True)
            time_silence(server)
        finally:
            server.close()


if __name__ == "__main__":
    main()
