import copy
import math
import signal
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, Self

import tarantool
from lineup_agent.adapter import Column, EngineError, Result, Table
from lineup_agent.columns import base_type, column_batches, convert, with_floats, with_text_for
from lineup_agent.dbapi import DbApiAdapter
from lineup_agent.ddl import NOT_NULL, Ddl
from lineup_agent.declarations import INDEX, PRIMARY, UNIQUE
from lineup_agent.machine import memory_mib
from lineup_agent.process import Server
from lineup_agent.sql import SqlAdapter, quote

Batch = tuple[list[str], list[Any], bool]  # names, rows, and whether the query names KEY

KEY = "$row"  # A table must have a primary key. This numbers the rows of one without, and * does not show it.
METADATA, FIELD_NAME = 0x32, 0  # keys of a reply
# NaN would become NULL.
FITS = dict.fromkeys(("float32", "float64"), lambda cell: not math.isnan(float(cell)))


def has_primary_key(table: Table) -> bool:
    return any(key.kind == PRIMARY for key in table.keys)


class TarantoolDdl(Ddl):
    keeps = (NOT_NULL, PRIMARY, UNIQUE, INDEX)

    def definition(self, table: Table) -> str:
        added = [] if has_primary_key(table) else [f"{quote(KEY)} INTEGER PRIMARY KEY AUTOINCREMENT"]
        columns = [self.column(table, column) for column in table.columns]
        return ", ".join([*columns, *added, *(self.constraint(table, key) for key in table.keys)])


class Engine(SqlAdapter[Batch]):
    errors = (tarantool.Error, UnicodeDecodeError)
    types = {
        "bool": "BOOLEAN",
        "bytes": "VARBINARY",
        **dict.fromkeys(("int16", "int32", "int64"), "INTEGER"),
        **dict.fromkeys(("float32", "float64", "decimal"), "DOUBLE"),
        **dict.fromkeys(("text", "date", "timestamp", "timestamptz"), "STRING"),
    }
    ddl_class = TarantoolDdl
    name_probe = "SELECT 1 AS {}"
    explain = "EXPLAIN QUERY PLAN"
    killed = False

    def start(self) -> str:
        memory = str(memory_mib() // 2 << 20)
        self.server = Server("tarantool", Path(__file__).with_name("server.lua"), self.folder, memory)
        self.server.wait_until(self.connect)
        self.killed = False
        return self.version().partition("-")[0]

    def connect(self) -> None:
        self.connection = tarantool.Connection("127.0.0.1", 3301, reconnect_max_attempts=0, fetch_schema=False)

    def stop(self) -> None:
        self.connection.close()
        self.server.stop()

    def cancel(self) -> None:
        """A statement never yields, so only the server's end stops it. Its log has every committed change."""
        self.killed = True
        self.server.stop(signal.SIGKILL)

    def revive(self) -> None:
        if self.killed:
            self.connection.close()
            self.start()

    def ready(self) -> bool:
        return self.killed or super().ready()

    @contextmanager
    def another_client(self) -> Iterator[Self]:
        self.revive()
        other = copy.copy(self)
        other.connect()
        with closing(other.connection):
            yield other

    def load(self, table: Table) -> None:
        table = with_text_for(with_floats(table), FITS)
        self.create(table)
        marks = ["?"] * len(table.columns) + ["NULL"] * (not has_primary_key(table))
        insert = f"INSERT INTO {self.name_of(table)} VALUES ({', '.join(marks)})"
        readers = [DbApiAdapter.parameters.get(base_type(column.type), str) for column in table.columns]
        for batch in column_batches(table, 1000):
            rows = list(zip(*map(convert, batch, readers), strict=True))
            if any(column.type == "bytes" for column in table.columns):  # Lua would make text of them.
                for row in rows:
                    self.connection.execute(insert, row)
            else:
                self.connection.call("lineup_insert", [insert, rows])
        self.connection.call("box.snapshot")

    def schema(self) -> dict[str, list[Column]]:
        self.revive()
        tables: dict[str, list[Column]] = {}
        for table, name, kind in self.connection.call("lineup_columns")[0]:
            if name != KEY:
                tables.setdefault(table, []).append(Column(name, kind))
        return tables

    def plan(self, text: str) -> str | None:
        self.revive()
        return super().plan(text)

    def query(self, text: str, limit: int) -> Result:
        self.revive()
        return super().query(text, limit)

    def execute(self, statement: str) -> Generator[tuple[int, Batch], None, None]:
        try:
            reply = self.connection.execute(statement)
        except tarantool.DatabaseError as error:
            raise EngineError("Cancelled." if self.killed else str(error.args[-1])) from error
        if fields := reply.body.get(METADATA):
            yield (
                len(reply.data),
                ([field[FIELD_NAME] for field in fields], reply.data[: self.wanted], KEY in statement),
            )

    def convert(self, batches: Sequence[Batch]) -> tuple[Sequence[Column], Iterable[bytes]]:
        ((names, rows, with_key),) = batches
        shown = [index for index, name in enumerate(names) if with_key or name != KEY]
        if len(shown) < len(names):
            names, rows = [names[index] for index in shown], [[row[index] for index in shown] for row in rows]
        result = Result.of_values(names, rows, 0)
        return result.columns, result.batches
