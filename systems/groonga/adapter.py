"""Groonga's server. A query is commands as its shell takes them."""

import copy
import json
import socket
import uuid
from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext, suppress
from dataclasses import replace
from typing import Any

import msgpack
from gqtp import commands, exchange, quoted
from lineup_agent.adapter import Adapter, Column, EngineError, Result, Row, Stopwatch, Table
from lineup_agent.columns import unique_names
from lineup_agent.process import Server
from lineup_agent.tally import spelled
from records import ALIASES, NULLS, column_names, definitions, fitted, shown, stored, value_batches, word
from selections import parameters, selection

ADDRESS = ("127.0.0.1", 10043)
SET_UP = [
    *(f"plugin_register functions/{plugin}" for plugin in ("math", "number", "string", "time", "vector")),
    f"table_create {ALIASES} TABLE_HASH_KEY ShortText",
    f"column_create {ALIASES} name COLUMN_SCALAR ShortText",
    f"config_set alias.column {ALIASES}.name",
]
PAGE_ROWS = 20_000
# JSON rounds doubles, and the MessagePack of earlier command versions has arrays of the wrong length.
EXACT = "--command_version 3 --output_type msgpack"


def unpacked(reply: bytes) -> Any:
    return msgpack.unpackb(reply, unicode_errors="surrogateescape", strict_map_key=False)


class Engine(Adapter):
    _request = ""

    def start(self) -> str:
        database = self.folder / "db"
        is_new = not database.exists()
        self._server = Server(
            *("groonga", "--protocol", "gqtp", "--bind-address", ADDRESS[0], "--port", str(ADDRESS[1])),
            *("--cache-limit", "0", "--log-path", "/var/log/groonga-engine.log", "--log-level", "warning"),
            *("--max-threads", "64"),  # a cancel needs one beside those of the queries
            *(["-s", "-n"] if is_new else ["-s"]),
            database,
        )
        self._server.wait_until(self.ready)
        # A lock may be left from a write that the guest's end cut short.
        for command in SET_UP if is_new else ["lock_clear"]:
            self._call(command)
        self._names: dict[str, str] = {}
        return str(self._call("status")["version"])

    def stop(self) -> None:
        with suppress(OSError, EngineError):
            self._call("shutdown")
        self._server.stop()

    def ready(self) -> bool:
        return bool(self._call("status", timeout=10))

    def load(self, table: Table) -> None:
        (name,) = unique_names([word(table.name)], map(shown, self._call("object_list")))
        self._names[table.name] = name
        table = fitted(table)
        for command in definitions(table, name):
            self._call(command)
        for values in value_batches(table):
            self._call(f"load --table {stored(name)} --values {quoted(values)}")
        self.flush()

    def scan(self, table: Table) -> Iterator[Row]:
        def rows() -> Iterator[list[Any]]:
            select = f"select {self._names[table.name]} --output_columns *"
            offset = 0
            while offset < self._call(f"{select} --limit 0")["n_hits"]:
                page = f"{select} --offset {offset} --limit {PAGE_ROWS}"
                yield from selection(self._call(page), parameters(page), column_names(table)).rows
                offset += PAGE_ROWS

        return spelled(rows())

    def query(self, text: str, limit: int) -> Result:
        reply, gives_rows, watch = b"", False, Stopwatch()
        self._request = uuid.uuid4().hex
        with socket.create_connection(ADDRESS) as connection:
            for command in commands(text):
                if self.cancelled.is_set():
                    raise EngineError("Cancelled.")
                asked = parameters(command)
                gives_rows = command.split()[:1] == ["select"] and not asked.keys() & {"output_type", "command_version"}
                command += f" --request_id {self._request} {EXACT if gives_rows else ''}"
                with watch:
                    reply = exchange(connection, command)
        if not gives_rows:
            return Result([], [], watch.seconds, reply.decode(errors="replace") or None)
        if not reply:
            raise EngineError("Groonga gave an empty reply, as it does if a drilldown's key is no column.")
        found = selection(unpacked(reply), asked, [column.name for column in self._columns(asked["table"])])
        return replace(Result.of_values(found.names, found.rows[:limit], watch.seconds), truncated=found.truncated)

    def cancel(self) -> None:
        self._call(f"request_cancel {self._request or 'none'}")

    def schema(self) -> dict[str, list[Column]]:
        names = [shown(name) for _, name, *_ in sorted(self._call("table_list")[1:]) if name != ALIASES]
        return {name: [c for c in self._columns(name) if c.name != NULLS] for name in names}

    def flush(self) -> None:
        self._call("io_flush")

    def another_client(self) -> AbstractContextManager[Adapter]:
        return nullcontext(copy.copy(self))

    def _columns(self, table: str) -> list[Column]:
        """In the order of their ids."""
        return [Column(shown(column[1]), column[6]) for column in sorted(self._call(f"column_list {table}")[1:])]

    def _call(self, command: str, timeout: float | None = None) -> Any:
        """`select` answers in MessagePack."""
        is_select = command.startswith("select")
        with socket.create_connection(ADDRESS, timeout) as connection:
            reply = exchange(connection, f"{command} {EXACT}" if is_select else command)
        return unpacked(reply) if is_select else json.loads(reply)
