"""The family of PostgreSQL and its extensions. A system that uses this installs psycopg.

It talks to libpq without cursors, so that rows stay in the server's own spelling and out of Python while timed.
"""

import copy
import os
import re
import select
import signal
import string
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, Self

import psycopg
from psycopg.pq import ConnStatus, ExecStatus, Format, TransactionStatus

from . import cells, process
from .adapter import Column, EngineError, Table
from .machine import clock_ahead, memory_mib
from .sql import STANDARD_TYPES, SqlAdapter, literal, quote
from .statements import Dialect

RESULT_TYPES = {
    psycopg.postgres.types[name].oid: result_type
    for result_type, names in {
        "bool": "bool",
        "int": "int2 int4 int8 oid",
        "decimal": "numeric",
        "float32": "float4",
        "float": "float8",
        "bytes": "bytea",
        "date": "date",
        "timestamp": "timestamp",
        "timestamptz": "timestamptz",
        "json": "json jsonb",
    }.items()
    for name in names.split()
}
# These become JSON, like other engines' lists.
ARRAYS = {
    psycopg.postgres.types[name].array_oid
    for name in ("bool", "int2", "int4", "int8", "numeric", "float8", "text", "varchar")
}
BYTEA, TEXT = (psycopg.postgres.types[name].oid for name in ("bytea", "text"))
FOLD = str.maketrans(string.ascii_uppercase, string.ascii_lowercase)


class PostgresAdapter(SqlAdapter[Any]):
    """The recipe puts `postgres` on PATH, and a cluster with a database `lineup` in /var/lib/postgresql/empty."""

    errors = (psycopg.Error,)
    dialect = Dialect(dollar_quotes=True, nested_comments=True)
    types = {**STANDARD_TYPES, "bytes": "TEXT"}  # until `load` has decoded the hex
    version_query = "SELECT split_part(version(), ' ', 2)"
    schema_query = """
        SELECT concat(CASE WHEN NOT pg_table_is_visible(c.oid) THEN nspname || '.' END, relname), attname,
               format_type(atttypid, atttypmod)
        FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace JOIN pg_attribute ON attrelid = c.oid
        WHERE relkind IN ('r', 'p', 'v', 'm', 'f') AND attnum > 0 AND NOT attisdropped
          AND nspname <> 'information_schema' AND nspname !~ '^(pg_catalog|_timescaledb|timescaledb_)'
        ORDER BY 1, attnum"""

    def settings(self) -> dict[str, object]:
        return {
            "shared_buffers": f"{memory_mib() // 4}MB",
            "effective_cache_size": f"{memory_mib() * 3 // 4}MB",
            "work_mem": "64MB",
            "max_parallel_workers_per_gather": os.cpu_count(),
            "max_wal_size": "4GB",
            # Compiling cannot be cancelled, and takes many seconds under emulation.
            "jit": "off",
            # A crash must be seen, and not be repaired behind the user's back.
            "restart_after_crash": "off",
            "unix_socket_directories": "/tmp",
        }

    def start(self) -> str:
        cluster = self.folder / "cluster"
        if not cluster.exists():
            process.run("cp", "--archive", "/var/lib/postgresql/empty", cluster)
        for lock in (cluster / "postmaster.pid", Path("/tmp/.s.PGSQL.5432.lock")):
            lock.unlink(missing_ok=True)
        options = [f"--{name}={value}" for name, value in self.settings().items()]
        self.server = process.Server("postgres", "-D", cluster, *options, user="postgres")
        self.server.wait_until(self.connect)
        return self.version()

    def connect(self) -> None:
        self.connection = psycopg.connect("host=/tmp user=postgres dbname=lineup client_encoding=UTF8", autocommit=True)
        self.libpq = self.connection.pgconn
        self.libpq.nonblocking = 0
        self.canceller = self.libpq.get_cancel()

    def stop(self) -> None:
        self.connection.close()
        self.server.stop(signal.SIGINT)

    @contextmanager
    def another_client(self) -> Iterator[Self]:
        other = copy.copy(self)
        other.connect()
        with closing(other.connection):
            yield other

    def identifier(self, name: str) -> str:
        """Stores UserID as userid, which is what it means without quotes. A name that needs quotes keeps its case."""
        folded = name.translate(FOLD)
        reserved = f"SELECT word FROM pg_get_keywords() WHERE word = {literal(folded)} AND catcode IN ('R', 'T')"
        plain = re.fullmatch(r"[a-z_\x80-\U0010ffff][a-z_0-9$\x80-\U0010ffff]*", folded) and not self.run(reserved)
        return quote(folded if plain else name)

    def load(self, table: Table) -> None:
        name = self.identifier(table.name)
        self.run(f"CREATE TABLE {name} ({self.definition(table)})")
        self.run(f"COPY {name} FROM {literal(table.tsv)}")
        for column in (self.identifier(column.name) for column in table.columns if column.type == "bytes"):
            self.run(f"ALTER TABLE {name} ALTER {column} TYPE bytea USING decode({column}, 'hex')")
        self.run(f"VACUUM (FREEZE, ANALYZE) {name}")
        self.run("CHECKPOINT")

    def data_size(self) -> int:
        return int(self.run("SELECT sum(pg_total_relation_size(relid)) FROM pg_stat_user_tables"))

    def wait(self) -> None:
        select.select([self.libpq.socket], [], [])
        self.libpq.consume_input()

    def results(self) -> Iterator[Any]:
        while self.libpq.status == ConnStatus.OK:
            while self.libpq.is_busy():
                self.wait()
            if not (result := self.libpq.get_result()):
                return
            if result.status in (ExecStatus.COPY_IN, ExecStatus.COPY_OUT):
                self.connection.close()
                raise EngineError("COPY with STDIN or STDOUT has no place here. Name a file under /files or /tmp.")
            yield result

    def execute(self, statement: str) -> Generator[tuple[int, Any], None, None]:
        if self.libpq.status != ConnStatus.OK:
            self.connect()
        self.libpq.send_query(statement.encode())
        self.libpq.set_chunked_rows_mode(cells.BATCH_ROWS)
        failure = ""
        try:
            for result in self.results():
                if result.status == ExecStatus.FATAL_ERROR:
                    failure = failure or result.get_error_message()
                elif result.nfields:
                    yield result.ntuples, result
        except GeneratorExit:
            self.drop_rest(statement)
        except psycopg.OperationalError as error:
            failure = failure or str(error)
        if failure:
            raise EngineError(failure)

    def drop_rest(self, statement: str) -> None:
        # Cancelling would undo the changes whose rows these are.
        if not re.search(r"(?i)\breturning\b", statement):
            self.cancel()
        for _ in self.results():
            pass
        if self.libpq.transaction_status == TransactionStatus.INERROR:
            raise EngineError("The result has too many rows, and stopping it ended the transaction. Add a LIMIT.")

    def convert(self, batches: Sequence[Any]) -> tuple[Sequence[Column], Iterable[bytes]]:
        oids = [batches[0].ftype(index) for index in range(batches[0].nfields)]
        types = ["json" if oid in ARRAYS else RESULT_TYPES.get(oid, "text") for oid in oids]
        reader = psycopg.adapt.Transformer(self.connection)
        reader.set_loader_types([oid if oid in ARRAYS or oid == BYTEA else TEXT for oid in oids], Format.TEXT)

        def encode() -> Iterator[bytes]:
            for batch in batches:
                reader.set_pgresult(batch, set_loaders=False)
                yield from cells.encode_rows(reader.load_rows(0, batch.ntuples, tuple), types)

        return [Column(batches[0].fname(index).decode(), name) for index, name in enumerate(types)], encode()

    def recover(self) -> None:
        if self.libpq.transaction_status == TransactionStatus.INERROR:
            self.run("ROLLBACK")

    def cancel(self) -> None:
        self.canceller.cancel()

    def reseed(self, seed: int) -> None:
        # gen_random_uuid() draws from OpenSSL, which takes a new seed only when its last one is an hour old.
        with clock_ahead(2 * 3600):
            self.libpq.exec_(f"SET seed = {seed / 2**63}; SELECT gen_random_uuid()".encode())
