"""The family of servers that descend from MySQL. A system that uses this installs python3-mysqldb."""

from abc import abstractmethod
from collections.abc import Sequence
from pathlib import Path

from . import mysql_catalog, process
from .adapter import Table
from .declarations import Description
from .machine import memory_mib
from .mysql_dump import MySqlRestorer
from .mysqlwire import MySqlWireAdapter
from .sql import literal

# How `load` reads the cells that the server spells differently.
_READERS = {"bool": "{} = 'true'", "bytes": "UNHEX({})", "timestamptz": "SUBSTRING_INDEX({}, '+', 1)"}


class MySqlAdapter(MySqlWireAdapter):
    """The recipe leaves an empty data folder in /var/lib/empty-database, whose root user has no password."""

    quotes_defaults = False  # whether the information schema gives a default as SQL, and not as its value
    explain = "EXPLAIN FORMAT=JSON"

    @abstractmethod
    def command(self) -> Sequence[str]:
        """The server, and the options that only it has."""

    def serve(self) -> process.Server:
        data = self.folder / "database"
        if not data.exists():
            process.run("cp", "--archive", "/var/lib/empty-database", data)
        Path(f"{self.socket}.lock").unlink(missing_ok=True)
        program, *own = self.command()
        options = {
            "datadir": data,
            "socket": self.socket,
            "bind-address": "127.0.0.1",
            "character-set-server": "utf8mb4",
            "default-time-zone": "+00:00",
            "innodb-buffer-pool-size": f"{memory_mib() // 2}M",
            "innodb-buffer-pool-load-at-startup": "OFF",
            "max-allowed-packet": "1G",
            "sort-buffer-size": "16M",
            "secure-file-priv": "",
        }
        arguments = [f"--{name}={value}" for name, value in options.items()]
        return process.Server(program, "--no-defaults", *arguments, *own, user="engine")

    def load_statement(self, table: Table, name: str, targets: Sequence[str]) -> str:
        """`targets` has the engine's column for each of the table's, or nothing for one to pass over."""
        variables = [f"@c{index}" for index in range(len(table.columns))]
        assignments = (
            f"{self.identifier(target)} = {_READERS.get(column.type, '{}').format(variable)}"
            for column, variable, target in zip(table.columns, variables, targets, strict=True)
            if target
        )
        return (
            f"LOAD DATA INFILE {literal(table.tsv)} INTO TABLE {name} CHARACTER SET utf8mb4"
            f" ({', '.join(variables)}) SET {', '.join(assignments)}"
        )

    def insert(self, table: Table) -> None:
        self.run(self.load_statement(table, self.name_of(table), [column.name for column in table.columns]))

    def describe(self) -> Description:
        return mysql_catalog.describe(self.rows, self.quotes_defaults)

    def restorer(self) -> MySqlRestorer:
        return MySqlRestorer(self)

    def data_size(self) -> int:
        own = (
            path
            for path in self.folder.glob("database/[!#]*/*")
            if path.parent.name not in mysql_catalog.SYSTEM_DATABASES
        )
        return sum(path.stat().st_blocks * 512 for path in own)

    def reseed(self, seed: int) -> None:
        self.run(f"SET rand_seed1 = {seed % 2**30}, rand_seed2 = {seed >> 33}")
