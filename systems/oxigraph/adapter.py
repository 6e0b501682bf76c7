"""Oxigraph's server, with its data in RocksDB."""

import signal

from lineup_agent.adapter import Column, Result
from lineup_agent.process import Server, run
from lineup_agent.sparql import SparqlAdapter, decimal_fits


class Engine(SparqlAdapter):
    port = 7878
    health_path = "/query?query=ASK%7B%7D"
    query_path = "/query"
    update_path = "/update"
    store_path = "/store?default"
    fits = {"decimal": decimal_fits(20, 18)}

    _ended = False

    def serve(self) -> Server:
        self._ended = False
        return Server("oxigraph", "serve", "--location", self.folder / "store", "--bind", f"127.0.0.1:{self.port}")

    def version(self) -> str:
        return run("oxigraph", "--version").split()[-1]

    def ready(self) -> bool:
        return self._ended or super().ready()

    def query(self, text: str, limit: int) -> Result:
        self._revive()
        return super().query(text, limit)

    def schema(self) -> dict[str, list[Column]]:
        self._revive()
        return super().schema()

    def cancel(self) -> None:
        """It cannot be asked to stop a query, and RocksDB's log makes it safe to end the server."""
        self._ended = True
        self._server.stop(signal.SIGKILL)

    def _revive(self) -> None:
        if self._ended:
            self.start()
