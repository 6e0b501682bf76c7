"""Apache Cassandra. The key of each table numbers its rows, in partitions of a thousand."""

import copy
import re
import socket
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import islice, takewhile
from typing import Any, Self

import cassandra_node
from cassandra import DriverException, RequestValidationException
from cassandra.cluster import EXEC_PROFILE_DEFAULT, Cluster, ExecutionProfile, NoHostAvailable
from cassandra.policies import FallthroughRetryPolicy, RoundRobinPolicy
from cassandra.protocol import ErrorMessage
from cassandra.query import UNSET_VALUE, BatchStatement, BatchType, tuple_factory
from cql_functions import definitions
from cql_values import FITS, TYPES, unfolded, value_of
from lineup_agent.adapter import Adapter, Column, Result, Row, Stopwatch, Table, disk_bytes
from lineup_agent.columns import base_type, column_batches, convert, unique_names, with_text_for
from lineup_agent.dataset import read_dataset
from lineup_agent.machine import Machine
from lineup_agent.sql import folded, quote
from lineup_agent.tally import spelled

KEY = ["row_block", "row_id"]
BLOCK_ROWS = 1000
BATCH_BYTES = 1 << 20
RESULT_TYPES = {"float": "float32"}


def stored_names(tables: Sequence[Table]) -> dict[str, str]:
    """A name may have 48 characters, with the number that tells it from another."""
    plain = (re.sub(r"\W", "_", table.name, flags=re.ASCII).lower()[:44] for table in tables)
    return dict(zip((table.name for table in tables), unique_names(plain), strict=True))


def column_names(table: Table) -> list[str]:
    return unique_names((folded(re.sub(r'["\\]', "_", column.name)) for column in table.columns), KEY)


def connect(keyspace: str | None = None) -> Any:
    profile = ExecutionProfile(
        RoundRobinPolicy(), FallthroughRetryPolicy(), request_timeout=None, row_factory=tuple_factory
    )
    return Cluster(
        ["127.0.0.1"],
        protocol_version=5,
        execution_profiles={EXEC_PROFILE_DEFAULT: profile},
        compression=False,
        connect_timeout=600,
        control_connection_timeout=600,
        idle_heartbeat_interval=0,  # A restored guest's clock jumps.
        max_schema_agreement_wait=0,
        schema_metadata_enabled=False,
        token_metadata_enabled=False,
    ).connect(keyspace)


class Engine(Adapter):
    errors = (DriverException, ErrorMessage, NoHostAvailable)
    flushes_commits = True

    def start(self) -> str:
        tables = read_dataset(Machine.dataset)
        self.names = stored_names(tables)
        self.orders = {self.names[table.name]: column_names(table) for table in tables}
        is_new = not (self.folder / "data").exists()
        self.server = cassandra_node.serve(self.folder)
        self.server.wait_until(lambda: socket.create_connection(("127.0.0.1", 9042)).close(), 1800)
        self.session = connect()
        if is_new:
            replication = "{'class': 'SimpleStrategy', 'replication_factor': 1}"
            for statement in (f"CREATE KEYSPACE lineup WITH replication = {replication}", *definitions()):
                self.session.execute(statement)
        if self.session.execute("SELECT * FROM system_schema.keyspaces WHERE keyspace_name = 'lineup'"):
            self.session.set_keyspace("lineup")
        return self.version()

    def version(self) -> str:
        return str(self.session.execute("SELECT release_version FROM system.local").one()[0])

    def stop(self) -> None:
        self.session.cluster.shutdown()
        self.server.stop(seconds=600)

    def ready(self) -> bool:
        return bool(self.version())

    def load(self, table: Table) -> None:
        name, names = quote(self.names[table.name]), list(map(quote, column_names(table)))
        types = [TYPES[base_type(column.type)] for column in with_text_for(table, FITS).columns]
        columns = ", ".join(f"{column} {kind}" for column, (kind, _) in zip(names, types, strict=True))
        self.session.execute(
            f"CREATE TABLE {name} (row_block int, row_id bigint, {columns}, PRIMARY KEY (row_block, row_id))"
        )
        insert = self.session.prepare(
            f"INSERT INTO {name} ({', '.join(KEY + names)}) VALUES (?, ?{', ?' * len(names)})"
        )
        for block, cells in enumerate(column_batches(table, BLOCK_ROWS)):
            # A NULL that is written would be a tombstone.
            values = [convert(each, read, UNSET_VALUE) for each, (_, read) in zip(cells, types, strict=True)]
            batch, size = BatchStatement(BatchType.UNLOGGED), 0
            for number, row in enumerate(zip(*values, strict=True), block * BLOCK_ROWS):
                if size > BATCH_BYTES:
                    self.session.execute(batch)
                    batch, size = BatchStatement(BatchType.UNLOGGED), 0
                bound = insert.bind((block, number, *row))
                batch.add(bound)
                size += sum(len(value) for value in bound.values if value is not UNSET_VALUE)
            self.session.execute(batch)

    def data_size(self) -> int:
        """Until a flush, rows are only in memory and in the log."""
        cassandra_node.nodetool("flush", "lineup")
        while self.session.execute("SELECT * FROM system_views.sstable_tasks"):
            time.sleep(0.5)
        return disk_bytes(self.folder / "data/lineup")

    def scan(self, table: Table) -> Iterator[Row]:
        names = ", ".join(map(quote, column_names(table)))
        rows = self.session.execute(f"SELECT {names} FROM {quote(self.names[table.name])}")
        return spelled(list(map(value_of, row)) for row in rows)

    def query(self, text: str, limit: int) -> Result:
        try:
            with Stopwatch() as watch:
                reply = self.session.execute(text)
                names, kinds = reply.column_names or [], reply.column_types or []
                found = list(islice(takewhile(lambda _: not self.cancelled.is_set(), reply), limit))
        except (ErrorMessage, RequestValidationException):
            raise
        except Exception:
            # The driver gives up its connection over a value that it cannot decode.
            broken, self.session = self.session, connect(self.session.keyspace)
            broken.cluster.shutdown()
            raise
        rows = [list(map(value_of, row)) for row in found]
        if names == ["rows"] and len(rows) == 1 and kinds[0].typename in ("list", "set", "map"):
            names, rows = unfolded(rows[0][0], kinds[0])
            return Result.of_values(names, rows, watch.seconds)
        shown = self.shown(text, names)
        types = [RESULT_TYPES.get(kinds[index].typename) for index in shown]
        return Result.of_values([names[i] for i in shown], [[r[i] for i in shown] for r in rows], watch.seconds, types)

    def shown(self, text: str, names: list[str]) -> list[int]:
        """`SELECT *` gives Lineup's key, and then the columns by the alphabet and not as the table has them."""
        if names[:2] != KEY or not re.search(r"(?i)\bSELECT\s*\*", text):
            return list(range(len(names)))
        table = re.search(r'(?i)\bFROM\s+(?:"?\w+"?\.)?"?(\w+)', text)
        order = self.orders.get(table[1].lower()) if table else None
        if order is None:
            return list(range(len(names)))
        return [names.index(name) for name in dict.fromkeys(order + names[2:]) if name in names]

    def cancel(self) -> None:
        """Its protocol has no such message, so a query stops only between two pages."""

    @contextmanager
    def another_client(self) -> Iterator[Self]:
        other = copy.copy(self)
        other.session = connect(self.session.keyspace)
        try:
            yield other
        finally:
            other.session.cluster.shutdown()

    def schema(self) -> dict[str, list[Column]]:
        tables: dict[str, list[Column]] = {}
        listing = "SELECT keyspace_name, table_name, column_name, type FROM system_schema.columns"
        for keyspace, table, name, kind in self.session.execute(listing):
            if not re.fullmatch("system(_(auth|distributed|schema|traces))?", keyspace):
                listed = table if keyspace == self.session.keyspace else f"{keyspace}.{table}"
                tables.setdefault(listed, []).append(Column(name, kind))
        return tables
