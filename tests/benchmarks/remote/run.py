"""Starts the server, and runs remote_benchmark over plain loopback and over a link with a delay."""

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


def delay(source: socket.socket, sink: socket.socket) -> None:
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
        while data := source.recv(1 << 18):
            line.put((time.monotonic() + ROUND_TRIP_MS / 2000, data))
    line.put((0, b""))


def relay(listener: socket.socket, port: int) -> None:
    while near := listener.accept()[0]:
        far = socket.create_connection(("127.0.0.1", port))
        for ends in ((near, far), (far, near)):
            threading.Thread(target=delay, args=ends, daemon=True).start()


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
        (folder / "blob.csv").write_bytes(os.urandom(100_000_000))
        server = Server(folder / "server", Path(os.environ["LINEUP_HOME"]).absolute())
        slow = socket.create_server(("127.0.0.1", 0))
        threading.Thread(target=relay, args=(slow, server.port), daemon=True).start()
        try:
            for port, round_trip in ((server.port, 0), (slow.getsockname()[1], ROUND_TRIP_MS)):
                print(
                    f"\nWith {round_trip} ms added to each round trip, at a load of {os.getloadavg()[0]:.1f}:",
                    flush=True,
                )
                server.configure(f"Port {port}\nHostKeyAlias {server.name}")
                arguments = [str(server.config), str(folder / "blob.csv"), str(round_trip)]
                subprocess.run([BUILD / "bin/remote_benchmark", *arguments], check=True)
            time_silence(server)
        finally:
            server.close()


if __name__ == "__main__":
    main()
