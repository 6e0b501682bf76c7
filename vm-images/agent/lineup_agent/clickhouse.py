"""The family of ClickHouse, whose TabSeparated is COPY's text format, so that most results pass through untouched.

A batch is a line of names, a line of types and rows.
"""

import re
from collections.abc import Iterable, Sequence

from . import cells
from . import clickhouse_values as values
from .adapter import Column, Row, Table
from .ddl import NOT_NULL, Ddl
from .sql import SqlAdapter, literal, quote
from .tally import rows_of

FORMAT = "TabSeparatedWithNamesAndTypes"
OWN_FORMAT = re.compile(r"(?is)(?!\s*INSERT\b).*\sFORMAT\s+(?!(ASC|DESC)\b)\w+(\s+SETTINGS\s.*)?\s*")


def whole_output(output: bytes) -> bytes:
    """The batch for a statement with a FORMAT of its own."""
    return b"output\nString\n" + b"".join(cells.encode_rows([[output.decode(errors="surrogateescape")]], ["text"]))


def is_utf8(data: bytes) -> bool:
    return data.decode(errors="replace").encode() == data


def may_be_null(table: Table, column: Column) -> bool:
    return bool(table.place) and not column.declared.not_null


class ClickHouseDdl(Ddl):
    dialect = "clickhouse"
    keeps = (NOT_NULL,)
    loose = {NOT_NULL: "An inserted NULL becomes the default of its type."}


class ClickHouseAdapter(SqlAdapter[bytes]):
    ddl_class = ClickHouseDdl
    types = {
        "bool": "Bool",
        **{name: name.title() for name in ("int16", "int32", "int64", "float32", "float64")},
        "decimal": "Decimal({})",
        "text": "String",
        "bytes": "String",
        "date": "Date32",
        "timestamp": "DateTime64(6)",
        "timestamptz": "DateTime64(6, 'UTC')",
    }
    schema_query = """
        SELECT if(database IN (currentDatabase(), ''), table, database || '.' || table) AS t, name, type
        FROM system.columns WHERE lower(database) NOT IN ('system', 'information_schema') ORDER BY t, position"""

    def open_session(self) -> None:
        self.run("CREATE DATABASE IF NOT EXISTS lineup")
        self.run("USE lineup")
        self.run("SET use_query_cache = 0, use_query_condition_cache = 0")

    def identifier(self, name: str) -> str:
        return quote(name.replace("\\", "\\\\"))

    def load(self, table: Table) -> None:
        name, source = self.identifier(table.name), f"file({literal(table.parquet)})"
        names = [self.identifier(column.name) for column in table.columns]
        # Nullable columns are slower, so only those that need it are, and those that a user's schema declares so.
        (nulls,) = self.rows(f"SELECT {', '.join(f'countIf({name} IS NULL)' for name in names)} FROM {source}")
        columns = (
            f"{name} {self.sql_type(column)} {'NULL' if count != '0' or may_be_null(table, column) else 'NOT NULL'}"
            for name, column, count in zip(names, table.columns, nulls, strict=True)
        )
        self.run(f"CREATE TABLE {name} ({', '.join(columns)}) ENGINE = MergeTree ORDER BY ()")
        self.run(f"INSERT INTO {name} SELECT * FROM {source}")
        self.run(f"OPTIMIZE TABLE {name} FINAL")

    def scan(self, table: Table) -> Iterable[Row]:
        values = (("hex({})" if c.type == "bytes" else "{}").format(self.identifier(c.name)) for c in table.columns)
        batches = self.execute(f"SELECT {', '.join(values)} FROM {self.identifier(table.name)}")
        return rows_of(batch.split(b"\n", 2)[2] for count, batch in batches if count)

    def data_size(self) -> int:
        return int(self.run("SELECT sum(bytes_on_disk) FROM system.parts WHERE active"))

    def convert(self, batches: Sequence[bytes]) -> tuple[Sequence[Column], Iterable[bytes]]:
        header = b"\n".join([*batches[0].split(b"\n", 2)[:2], b""])
        names, own = ([cell or "" for cell in row] for row in cells.decode_rows(header))
        types = list(map(values.result_type, own))
        parts = [batch[len(header) :] for batch in batches]
        special = {index: name for index, name in enumerate(own) if values.needs_respelling(name)}
        if special or not all(map(is_utf8, parts)):
            parts = self.respell(b"".join(parts), types, special)
        return list(map(Column, names, types)), parts

    @staticmethod
    def respell(rows: bytes, types: list[str], special: dict[int, str]) -> list[bytes]:
        """A String holds any bytes. A column with some that are not text gets the type `bytes`."""
        columns = [list(column) for column in zip(*(row.split(b"\t") for row in rows.split(b"\n")[:-1]), strict=True)]
        for index, column in enumerate(columns):
            if index in special:
                column[:] = (values.respelled(cell, special[index]) for cell in column)
            if not is_utf8(lines := b"\n".join([*column, b""])):
                types[index] = "bytes"
                column[:] = (
                    cells.NULL.encode() if cell is None else cell.encode(errors="surrogateescape").hex().encode()
                    for (cell,) in cells.decode_rows(lines)
                )
        return [b"".join(b"\t".join(row) + b"\n" for row in zip(*columns, strict=True))]
