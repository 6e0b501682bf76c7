import os
import shutil

from flink_json import FITS_PARQUET, write_json
from lineup_agent.adapter import Column, Table, disk_bytes
from lineup_agent.columns import misfits
from lineup_agent.ddl import Ddl
from lineup_agent.jdbc import JdbcAdapter
from lineup_agent.machine import memory_mib
from lineup_agent.sql import STANDARD_TYPES, literal

SETTINGS = {
    # The default would start a cluster for each query.
    "execution.target": "remote",
    **dict.fromkeys(("rest.address", "rest.bind-address", "jobmanager.bind-host"), "127.0.0.1"),
    **dict.fromkeys(("taskmanager.host", "taskmanager.bind-host"), "127.0.0.1"),
    **dict.fromkeys(("rest.port", "rest.bind-port"), 8081),
    **dict.fromkeys(("parallelism.default", "taskmanager.numberOfTaskSlots"), os.cpu_count()),
    "taskmanager.memory.managed.size": f"{memory_mib() // 6}m",
    "table.local-time-zone": "UTC",
    # A paused or emulated guest would look like a cluster that has failed.
    **dict.fromkeys(("heartbeat.timeout", "pekko.ask.timeout", "client.timeout", "web.timeout"), "1 d"),
}


class Engine(JdbcAdapter):
    """Flink stores nothing itself. A table is a folder of files, in a catalogue that ends with the process."""

    in_memory = True
    slow_to_cancel = True
    main_class = "FlinkSession"
    url = ""
    properties = tuple(f"flink.{name}={value}" for name, value in SETTINGS.items())
    opens = ("java.io", "java.lang", "java.nio", "java.time", "java.util", "java.util.concurrent", "sun.nio.ch")
    ddl_class = Ddl
    types = {**STANDARD_TYPES, "float32": "FLOAT", "text": "STRING", "bytes": "BYTES"}
    types["timestamptz"] = "TIMESTAMP_LTZ(6)"

    def start(self) -> str:
        shutil.rmtree(self.folder / "tables", ignore_errors=True)
        return super().start()

    def ready(self) -> bool:
        return bool(self.run("SHOW CURRENT CATALOG"))

    def identifier(self, name: str) -> str:
        return "`" + name.replace("`", "``") + "`"

    def load(self, table: Table) -> None:
        folder = self.folder / "tables" / table.parquet.stem
        folder.mkdir(parents=True, exist_ok=True)
        is_json = not table.built_in and misfits(table, FITS_PARQUET)
        if is_json:
            write_json(table, folder / "rows.json")
        else:
            shutil.copyfile(table.parquet, folder / "rows.parquet")
        place = (
            f"'connector' = 'filesystem', 'path' = {literal(folder)}, 'format' = '{'json' if is_json else 'parquet'}'"
        )
        self.run(f"CREATE TABLE {self.name_of(table)} ({self.definition(table)}) WITH ({place})")

    def schema(self) -> dict[str, list[Column]]:
        names = [row[0] or "" for row in self.rows("SHOW TABLES")]
        return {
            name: [Column(row[0] or "", row[1] or "") for row in self.rows(f"DESCRIBE {self.identifier(name)}")]
            for name in names
        }

    def data_size(self) -> int:
        return sum(map(disk_bytes, self.folder.glob("tables/*/*")))
