import shutil
from itertools import takewhile

import pyarrow.parquet as pq
from lineup_agent.adapter import Column, Table, disk_bytes
from lineup_agent.ddl import Ddl
from lineup_agent.jdbc import JdbcAdapter
from lineup_agent.renaming import AsciiNames, without_characters
from lineup_agent.sql import STANDARD_TYPES, literal

BARRED = ".:,;{}()= \t\n"  # Hive passes a file's schema around as text, in which these end a name.
SETTINGS = {
    "hive.execution.engine": "tez",
    "tez.local.mode": "true",
    "tez.local.mode.without.network": "true",
    "tez.runtime.optimize.local.fetch": "true",
    "tez.ignore.lib.uris": "true",
    "tez.runtime.io.sort.mb": 32,
    "tez.runtime.unordered.output.buffer.size-mb": 32,
    "hive.tez.container.size": 256,
    "hive.query.results.cache.enabled": "false",
    "hive.resultset.use.unique.column.names": "false",
    "hive.metastore.schema.verification": "false",
    "datanucleus.schema.autoCreateAll": "true",
    "javax.jdo.option.ConnectionURL": "jdbc:derby:memory:metastore;create=true",
}


class Engine(JdbcAdapter):
    """A table is a folder of Parquet files, in a metastore that ends with the process."""

    in_memory = True
    main_class = "HiveSession"
    first_jar = "hive-exec"  # as in Hive's own scripts; Maven also brings an ANTLR that is older than the one in it
    url = ""
    names = AsciiNames()
    opens = (
        *("java.io", "java.lang", "java.net", "java.nio", "java.time", "java.sql/java.sql"),
        *("java.util", "java.util.concurrent", "java.util.concurrent.atomic", "java.util.regex"),
    )
    ddl_class = Ddl
    types = {**STANDARD_TYPES, "float32": "FLOAT", "text": "STRING", "bytes": "BINARY", "timestamptz": "TIMESTAMP"}

    def start(self) -> str:
        shutil.rmtree(self.folder / "tables", ignore_errors=True)
        folders = {"hive.metastore.warehouse.dir": self.folder / "tables", "hive.exec.scratchdir": self.folder / "work"}
        self.properties = [f"{name}={value}" for name, value in (SETTINGS | folders).items()]
        return super().start()

    def identifier(self, name: str) -> str:
        return "`" + name.replace("`", "``") + "`"

    def name_of(self, table: Table) -> str:
        return self.identifier(self.names[table.name])

    def load(self, table: Table) -> None:
        table, file = without_characters(table, BARRED), table.parquet
        source, names = pq.ParquetFile(file), [column.name for column in table.columns]
        if source.schema_arrow.names != names:
            file = self.folder / "renamed.parquet"
            with pq.ParquetWriter(file, source.schema_arrow.empty_table().rename_columns(names).schema) as writer:
                for batch in source.iter_batches():
                    writer.write(batch.rename_columns(names))
        name = self.name_of(table)
        by_place = "TBLPROPERTIES ('parquet.column.index.access' = 'true')"
        self.run(f"CREATE TABLE {name} ({self.definition(table)}) STORED AS PARQUET {by_place}")
        self.run(f"LOAD DATA LOCAL INPATH {literal(file)} INTO TABLE {name}")
        (self.folder / "renamed.parquet").unlink(missing_ok=True)

    def schema(self) -> dict[str, list[Column]]:
        tables = {}
        for name in [row[0] or "" for row in self.rows("SHOW TABLES")]:
            rows = [[(cell or "").strip() for cell in row] for row in self.rows(f"DESCRIBE {self.identifier(name)}")]
            # After an empty line, it repeats the columns that partition the table.
            tables[name] = [Column(row[0], row[1]) for row in takewhile(lambda row: row[0], rows)]
        return tables

    def data_size(self) -> int:
        return disk_bytes(self.folder / "tables")
