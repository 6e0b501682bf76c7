import re
import socket
from collections.abc import Iterator

import psycopg
from lineup_agent.adapter import Table
from lineup_agent.ddl import COUNTER, StandardDdl
from lineup_agent.machine import memory_mib
from lineup_agent.pgwire import PgWireAdapter
from lineup_agent.process import Server
from lineup_agent.sql import STANDARD_TYPES, literal, quote

ENVIRONMENT = {
    "COCKROACH_SKIP_ENABLING_DIAGNOSTIC_REPORTING": "true",  # and the check for updates
    "COCKROACH_CRASH_REPORTS": "",
    # It would take a paused guest for a stalled disk, and exit.
    "COCKROACH_ENGINE_MAX_SYNC_DURATION": "1000h",
    "COCKROACH_LOG_MAX_SYNC_DURATION": "1000h",
}
# Background work that would disturb timings. `load` makes the statistics.
SWITCHED_OFF = ("sql.stats.automatic_collection.enabled", "timeseries.storage.enabled")


class CockroachDdl(StandardDdl):
    dialect = "postgres"
    keeps = tuple(kind for kind in StandardDdl.keeps if kind != COUNTER)
    kinds = {**StandardDdl.kinds, "uuid": "UUID", "time": "TIME", "interval": "INTERVAL", "json": "JSONB"}


def copy_lines(table: Table) -> Iterator[bytes]:
    """COPY does not decode hex, so each byte of a column of bytes gets an escape."""
    binary = [index for index, column in enumerate(table.columns) if column.type == "bytes"]
    with table.tsv.open("rb") as file:
        for line in file:
            cells = line.split(b"\t") if binary else [line]
            for index in binary:
                cells[index] = re.sub(rb"[0-9a-f]{2}", rb"\\x\g<0>", cells[index])
            yield b"\t".join(cells)


class Engine(PgWireAdapter):
    address = "host=127.0.0.1 port=26257 user=root dbname=defaultdb sslmode=disable gssencmode=disable"
    types = {**STANDARD_TYPES, "int32": "INT4", "bytes": "BYTES"}
    flushes_commits = True
    ddl_class = CockroachDdl
    version_query = "SELECT ltrim(split_part(version(), ' ', 3), 'v')"
    schema_query = """
        SELECT table_name, column_name, crdb_sql_type FROM information_schema.columns
        WHERE table_schema = 'public' AND is_hidden = 'NO' ORDER BY table_name, ordinal_position"""
    explain = "EXPLAIN (OPT)"

    def start(self) -> str:
        store = self.folder / "store"
        quarter = f"{memory_mib() // 4}MiB"
        self.server = Server(
            *("cockroach", "start-single-node", "--insecure", f"--store={store}", "--log-dir=", "--logtostderr=ERROR"),
            *("--listen-addr=127.0.0.1:26257", "--http-addr=127.0.0.1:8080"),
            *(f"--cache={quarter}", f"--max-sql-memory={quarter}"),
            env=ENVIRONMENT,
        )
        self.server.wait_until(self.connect)
        for setting in SWITCHED_OFF:
            if self.run(f"SHOW CLUSTER SETTING {setting}") != "f":
                self.run(f"SET CLUSTER SETTING {setting} = false")
        return self.version()

    def connect(self) -> None:
        super().connect()
        with socket.fromfd(self.libpq.socket, socket.AF_INET, socket.SOCK_STREAM) as own:
            self.client_address = "{}:{}".format(*own.getsockname())
        self.run("SET extra_float_digits = 3")  # or a float is sent with only 15 digits

    def stop(self) -> None:
        self.connection.close()
        self.server.stop()

    def identifier(self, name: str) -> str:
        """Stores UserID as userid, which is what it means without quotes. A name that needs quotes keeps its case."""
        reserved = f"SELECT word FROM pg_get_keywords() WHERE word = {literal(name.lower())} AND catcode IN ('R', 'T')"
        return quote(name.lower() if re.fullmatch(r"[^\W\d]\w*", name) and not self.run(reserved) else name)

    def load(self, table: Table) -> None:
        name, columns = self.name_of(table), self.ddl.names([column.name for column in table.columns])
        self.create(table)
        with self.connection.cursor() as cursor, cursor.copy(f"COPY {name} ({columns}) FROM STDIN") as copy:
            for line in copy_lines(table):
                copy.write(line)
        self.run(f"CREATE STATISTICS loaded FROM {name}")

    def cancel(self) -> None:
        """This release ignores the protocol's request to cancel."""
        own = f"SELECT query_id FROM [SHOW LOCAL QUERIES] WHERE client_address = {literal(self.client_address)}"
        with psycopg.connect(self.address, autocommit=True) as other:
            other.execute(f"CANCEL QUERIES IF EXISTS {own}")
