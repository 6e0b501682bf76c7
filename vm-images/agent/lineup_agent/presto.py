"""The family of Presto and Trino: one node, with the tables in its memory connector.

The recipe puts the server's jars and the connector's into /usr/local/lib/java.
"""

import copy
import json
from collections.abc import Generator, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, Self

from .adapter import Column, Result, Row, Table
from .columns import base_type
from .ddl import Ddl
from .java import java_options
from .machine import memory_mib
from .presto_client import PORT, Client
from .presto_values import reader, result_type
from .process import Server
from .sql import STANDARD_TYPES, SqlAdapter, literal

Batch = tuple[Sequence[Mapping[str, Any]], list[list[Any]]]  # a reply's columns and rows

_INSERTED_CHARACTERS = 2 << 20
_SETTINGS = {
    "node.environment": "lineup",
    "node.internal-address": "127.0.0.1",
    "node.bind-ip": "127.0.0.1",
    "discovery.uri": f"http://127.0.0.1:{PORT}",
    "http-server.log.enabled": "false",
    # The rows of a load travel in its statements, which must not be kept.
    "query.max-length": 1_000_000_000,
    "query.max-history": 1,
    "query.min-expire-age": "10s",
}
_FLOAT = "replace(replace({}, 'nan', 'NaN'), 'inf', 'Infinity')"
_FROM_CELL = {"float32": _FLOAT, "float64": _FLOAT, "bytes": "from_hex({})"}
_FROM_CELL["timestamptz"] = "replace({}, '+00', ' UTC')"


class PrestoDdl(Ddl):
    dialect = "trino"


def _chunks(table: Table) -> Iterator[list[Row]]:
    rows: list[Row] = []
    size = 0
    for row in table.read_rows():
        rows.append(row)
        size += sum(map(len, filter(None, row))) + 4 * len(row)
        if size >= _INSERTED_CHARACTERS:
            yield rows
            rows, size = [], 0
    if rows:
        yield rows


class PrestoAdapter(SqlAdapter[Batch]):
    product: str  # as in its HTTP headers
    main: Sequence[str]  # Java's further options, and the server's class
    settings: Mapping[str, object] = {}  # more lines of config.properties
    in_memory = True
    slow_to_cancel = True
    ddl_class = PrestoDdl
    types = {**STANDARD_TYPES, "text": "VARCHAR", "bytes": "VARBINARY"}
    version_query = "SELECT node_version FROM system.runtime.nodes"
    schema_query = """
        SELECT if(table_schema = 'default', table_name, table_schema || '.' || table_name), column_name, data_type
        FROM memory.information_schema.columns WHERE table_schema <> 'information_schema'
        ORDER BY 1, ordinal_position"""

    jars = Path("/usr/local/lib/java")

    def start(self) -> str:
        files: dict[str, Mapping[str, object]] = {
            "config": {**_SETTINGS, "plugin.dir": self.folder / "plugin", **self.settings},
            "catalog/memory": {"connector.name": "memory", "memory.max-data-per-node": f"{memory_mib() // 3}MB"},
        }
        (self.folder / "etc/catalog").mkdir(parents=True, exist_ok=True)
        for name, settings in files.items():
            (self.folder / f"etc/{name}.properties").write_text("".join(f"{k}={v}\n" for k, v in settings.items()))
        if not (plugins := self.folder / "plugin").exists():
            plugins.mkdir()
            self.add_connector(plugins / "memory", self.jars)
        options = ("-Dconfig=etc/config.properties", "-Djdk.attach.allowAttachSelf=true", "-Dfile.encoding=UTF-8")
        self.server = Server("java", *java_options(0.6), *options, "-cp", f"{self.jars}:{self.jars}/*", *self.main)
        self.client = Client(self.product)
        self.server.wait_until(self._try_to_work, 1800)
        return self.version().partition("-")[0]

    def add_connector(self, folder: Path, jars: Path) -> None:
        """A connector has a class loader of its own, which needs the libraries again."""
        folder.symlink_to(jars)

    def _try_to_work(self) -> None:
        """It answers a little before it has announced itself as a worker."""
        self.run("CREATE TABLE IF NOT EXISTS lineup_probe AS SELECT 1 AS n")
        self.run("SELECT n FROM lineup_probe")
        self.run("DROP TABLE lineup_probe")

    def stop(self) -> None:
        self.client.close()
        self.server.stop()

    @contextmanager
    def another_client(self) -> Iterator[Self]:
        other = copy.copy(self)
        other.client = Client(self.product)
        with closing(other.client):
            yield other

    def load(self, table: Table) -> None:
        """The connectors that read files would double the image and the start, so rows travel as JSON in a literal."""
        self.create(table)
        values = ", ".join(self._from_cell(f"cells[{n}]", column) for n, column in enumerate(table.columns, 1))
        for rows in _chunks(table):
            text = literal(json.dumps(rows, ensure_ascii=False, separators=(",", ":")))
            self.run(
                f"INSERT INTO {self.name_of(table)} SELECT {values} FROM (VALUES {text}) AS chunk (content)"
                " CROSS JOIN UNNEST(CAST(json_parse(content) AS ARRAY(ARRAY(VARCHAR)))) AS unpacked (cells)"
            )

    def _from_cell(self, cell: str, column: Column) -> str:
        return f"CAST({_FROM_CELL.get(base_type(column.type), '{}').format(cell)} AS {self.sql_type(column)})"

    def data_size(self) -> int:
        """The connector does not tell, so this is what a scan of every column reads."""
        total = 0
        for table in self.schema():
            self.run(f"SELECT * FROM {self.identifier(table)} WHERE random() < 0")
            total += int(self.client.stats["processedBytes"])
        return total

    def execute(self, statement: str) -> Generator[tuple[int, Batch], None, None]:
        with closing(self.client.pages(statement)) as pages:
            for page in pages:
                rows = page.get("data") or []
                if page.get("columns") and not page.get("updateType") and (rows or "nextUri" not in page):
                    yield len(rows), (page["columns"], rows)

    def convert(self, batches: Sequence[Batch]) -> tuple[Sequence[Column], Iterable[bytes]]:
        columns = batches[0][0]
        rows = [row for _, fetched in batches for row in fetched]
        for index, column in enumerate(columns):
            if read := reader(column["type"]):
                for row in rows:
                    row[index] = None if row[index] is None else read(row[index])
        result = Result.of_values([c["name"] for c in columns], rows, 0, [result_type(c["type"]) for c in columns])
        return result.columns, result.batches

    def cancel(self) -> None:
        self.client.cancel()
