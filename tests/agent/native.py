"""native.py FOLDER DESCRIPTOR: the real agent and SQLite adapter outside a guest, on one end of a socket pair."""

import importlib
import os
import sys
from pathlib import Path

from lineup_agent.agent import Agent
from lineup_agent.machine import Machine

folder = Path(sys.argv[1])


class Outside(Machine):
    """Notes what it would have done to the machine."""

    data, dataset, files, loaded_marker = (folder / name for name in ("data", "dataset", "files", "loaded"))
    listen_address = "127.0.0.1"

    def open_port(self):
        return int(sys.argv[2])

    def set_clock(self, seconds):
        (folder / "clock").write_text(str(seconds))

    def reseed(self, seed):
        (folder / "seed").write_bytes(seed)

    def capture(self, hosts):
        (folder / "hosts").write_text(" ".join(hosts))

    def sync(self):
        pass

    def drop_caches(self):
        (folder / "dropped").touch()


os.chdir(Outside.data)
Agent(importlib.import_module("adapter").Engine(Outside.data), Outside()).serve()
