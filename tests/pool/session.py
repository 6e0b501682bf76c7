import os
import socket

import pytest
from agent.caller import Caller


class Session(Caller):
    """A client of the service that stays connected, as the window does."""

    def ok(self, op, system="sqlite", **request):
        reply = self.call(op, system=system, **request).reply
        assert "error" not in reply, reply
        return reply

    def begin(self, text, system="sqlite", **request):
        return self.open("query", system=system, text=text, **{"max_rows": 1000} | request)

    def ask(self, text, system="sqlite", **request):
        return self.finish(self.begin(text, system, **request))

    def value(self, text, system="sqlite", **request):
        [[cell]] = self.ask(text, system, **request).rows
        return cell

    def instances(self):
        return {each["slot"]: each for each in self.ok("status")["instances"] if each["own"]}

    def close(self):
        self.reader.close()
        self.connection.close()


@pytest.fixture
def connect(private):
    """Starts the private service with the given settings, if it is not running, and connects to it."""
    sessions = []

    def connected():
        (private.home / "cache/service").mkdir(exist_ok=True)
        folder = os.open(private.home / "cache/service", os.O_DIRECTORY)
        connection = socket.socket(socket.AF_UNIX)
        name = "process" if os.environ["LINEUP_BACKEND"] == "process" else "socket"
        failed = connection.connect_ex(f"/proc/self/fd/{folder}/{name}")
        os.close(folder)
        return connection.close() if failed else connection

    def connect(settings="", workspace=""):
        (private.home / "config/settings.toml").write_text(settings)
        private.start("serve")
        sessions.append(Session(private.until(connected)))
        sessions[-1].ok("hello", protocol=1, workspace=workspace)
        return sessions[-1]

    yield connect
    for session in sessions:
        session.close()
