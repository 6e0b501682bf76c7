import copy
import re
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from typing import Any, Self

import duckdb
from lineup_agent import arrow
from lineup_agent.adapter import Column, Table
from lineup_agent.checksum import integer_in_duckdb
from lineup_agent.sql import literal

# pyarrow spells these as DuckDB would. It cannot spell the others, or not all their values, such as infinite dates.
PLAIN = re.compile(r"BOOLEAN|U?(TINYINT|SMALLINT|INTEGER|BIGINT)|FLOAT|DOUBLE|DECIMAL\([\d,]+\)|VARCHAR|BLOB")
RESULT_TYPES = {
    r".*\]|(STRUCT|MAP)\(.*|JSON": "json",
    r"U?HUGEINT|BIGNUM": "int",
    r"DATE": "date",
    r"TIMESTAMP.* WITH TIME ZONE": "timestamptz",
    r"TIMESTAMP.*": "timestamp",
    r".*": "text",
}
TO_READER = "to_arrow_reader" if hasattr(duckdb.DuckDBPyRelation, "to_arrow_reader") else "fetch_arrow_reader"  # 1.4
SESSION = "SET enable_progress_bar = false; SET python_enable_replacements = false"
SETTINGS: dict[str, Any] = {"arrow_lossless_conversion": True, "autoinstall_known_extensions": False}


class Engine(arrow.ArrowSqlAdapter):
    errors = (duckdb.Error, OSError)  # pyarrow reports an error in the middle of a result as an OSError
    version_query = "SELECT ltrim(version(), 'v')"
    schema_query = """
        SELECT concat_ws('.', nullif(nullif(database_name, current_database()), 'temp'), nullif(schema_name, 'main'),
                         table_name), column_name, data_type
        FROM duckdb_columns() WHERE NOT internal ORDER BY 1, column_index"""

    def start(self) -> str:
        self.connection = duckdb.connect(self.folder / "lineup.duckdb", config=SETTINGS)
        self.speller = duckdb.connect(config={**SETTINGS, "threads": 1})
        for connection in (self.connection, self.speller):
            connection.execute(SESSION)
        return self.version()

    def stop(self) -> None:
        self.connection.close()

    @contextmanager
    def another_client(self) -> Iterator[Self]:
        other = copy.copy(self)
        with closing(self.connection.cursor()) as other.connection:
            other.connection.execute(SESSION)
            yield other

    def load(self, table: Table) -> None:
        self.run(f"CREATE TABLE {self.identifier(table.name)} AS FROM read_parquet({literal(table.parquet)})")
        self.run("CHECKPOINT")

    def checksums(self, table: Table) -> tuple[int, list[str]]:
        return self.checksums_in_engine(table, integer_in_duckdb, "HUGEINT")

    def execute(self, statement: str) -> Generator[tuple[int, Any], None, None]:
        # Unlike `execute`, `sql` streams its result.
        relation = self.connection.sql(statement)
        if relation is not None and relation.columns == ["Success"] and not self.is_select(statement):
            relation.fetchall()
        elif relation is not None:
            columns = list(map(Column, relation.columns, map(str, relation.types)))
            with getattr(relation, TO_READER)(16384) as reader:
                for count, batch in self.fetch(reader.schema, reader):
                    yield count, (columns, batch)

    def is_select(self, statement: str) -> bool:
        return bool(self.speller.extract_statements(statement)[-1].type == duckdb.StatementType.SELECT)

    def convert(self, batches: Sequence[Any]) -> tuple[Sequence[Column], Iterable[bytes]]:
        own, first = batches[0]
        special = {
            index: next(name for pattern, name in RESULT_TYPES.items() if re.fullmatch(pattern, c.type, re.DOTALL))
            for index, c in enumerate(own)
            if not PLAIN.fullmatch(c.type)
        }
        types = [special.get(index) or arrow.type_name(field.type) for index, field in enumerate(first.schema)]
        columns = [Column(column.name, name) for column, name in zip(own, types, strict=True)]
        return columns, (rows for _, batch in batches for rows in arrow.encode(self.spell(batch, special)))

    def spell(self, batch: Any, special: dict[int, str]) -> Any:
        if not special or not batch.num_rows:
            return batch
        part = batch.select(list(special)).rename_columns([f"c{index}" for index in special])
        casts = (f"{'to_json' if name == 'json' else ''}(c{index})::VARCHAR" for index, name in special.items())
        spelled = self.speller.from_arrow(part).project(", ".join(casts)).to_arrow_table()
        for index, column in zip(special, spelled.columns, strict=True):
            batch = batch.set_column(index, "", column.combine_chunks())
        return batch

    def recover(self) -> None:
        try:
            self.run("SELECT 1")
        except duckdb.Error:
            with suppress(duckdb.Error):
                self.connection.rollback()

    def cancel(self) -> None:
        self.connection.interrupt()

    def reseed(self, seed: int) -> None:
        self.connection.execute(f"SELECT setseed({seed / 2**63})").fetchall()
