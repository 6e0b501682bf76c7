import signal

from lineup_agent.columns import FINITE
from lineup_agent.documents import FITS
from lineup_agent.mongo import MongoAdapter
from lineup_agent.process import Server


class Engine(MongoAdapter):
    """FerretDB with its SQLite backend, which stores no decimals, no NaN and no infinity."""

    fits = {**FITS, **FINITE}
    has_decimals = False

    def serve(self) -> Server:
        options = "--handler=sqlite --listen-addr=127.0.0.1:27017 --debug-addr=- --telemetry=disable --log-level=error"
        return Server("ferretdb", f"--sqlite-url=file:{self.folder}/", f"--state-dir={self.folder}", *options.split())

    def version(self) -> str:
        return str(self.client.server_info()["ferretdbVersion"]).removeprefix("v")

    def ready(self) -> bool:
        """A server that is on its way up after a cancel has not died."""
        return self.server.running if self._launched else super().ready()

    def end_operations(self) -> None:
        """It has no killOp, and SQLite's journal makes it safe to end the server."""
        if self.cancelled.is_set():
            self.server.stop(signal.SIGKILL)
            self.stop()
            self.launch()
