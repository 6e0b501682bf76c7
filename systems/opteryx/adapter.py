import decimal
import re
from collections.abc import Generator, Iterable, Sequence
from contextlib import closing
from typing import Any

import opteryx
import pyarrow as pa
from lineup_agent.adapter import Column, EngineError, Row, Table
from lineup_agent.arrow import ArrowSqlAdapter
from lineup_agent.columns import unique_names
from lineup_agent.sql import literal, quote
from opteryx.connectors import LocalStoreConnector


def batch_of(morsel: Any) -> Any:
    """Opteryx's own export fails on addresses, and rounds decimals to the 28 digits of Python's context."""
    vectors = map(morsel.column, morsel.column_names)
    with decimal.localcontext(prec=76):
        arrays = [pa.array(v.to_pylist(), pa.string()) if v.type_name == "IPV4" else v.to_arrow() for v in vectors]
    return pa.record_batch(arrays, [name.decode() for name in morsel.column_names])


class Engine(ArrowSqlAdapter):
    version_query = "SELECT @@version"

    def start(self) -> str:
        self.store = self.folder / "data"
        self.stored_names: dict[str, str] = {}
        opteryx.set_default_connector(LocalStoreConnector, store_root=str(self.store))
        self.session = opteryx.session()
        return self.version()

    def stop(self) -> None:
        self.session.close()

    def name_of(self, table: Table) -> str:
        """A table whose name has a capital can be made, but not found."""
        if table.name not in self.stored_names:
            allowed = re.sub(r"(?a)\W|^(?=\d)", "_", table.name).lower()
            (self.stored_names[table.name],) = unique_names([allowed], self.stored_names.values())
        return quote(self.stored_names[table.name])

    def load(self, table: Table) -> None:
        self.run(f"CREATE TABLE {self.name_of(table)} AS SELECT * FROM read_parquet({literal(table.parquet)})")

    def schema(self) -> dict[str, list[Column]]:
        """The local store has no list of its tables, but a folder for each."""
        places = sorted(file.parent.relative_to(self.store).parts for file in self.store.rglob("dataset.json"))
        described = {".".join(p): self.rows(f"SHOW COLUMNS FROM {'.'.join(map(quote, p))}") for p in places}
        return {table: [Column(row[0] or "", row[1] or "") for row in rows] for table, rows in described.items()}

    def execute(self, statement: str) -> Generator[tuple[int, Any], None, None]:
        try:
            with closing(self.session.execute_to_morsels(statement)) as morsels:
                yield from ((morsel.num_rows, morsel) for morsel in morsels)
        # The library raises Python's own classes too, and some of them without a message.
        except Exception as error:
            place = getattr(error, "position", None)
            where = f"\nAt line {place.start_line}, column {place.start_column}." if place else ""
            raise EngineError((str(error) or type(error).__name__) + where) from error

    def convert(self, batches: Sequence[Any]) -> tuple[Sequence[Column], Iterable[bytes]]:
        return super().convert(list(map(batch_of, batches)))

    def plan_text(self, rows: Sequence[Row]) -> str:
        return "\n".join(f"{bytes.fromhex(step or '').decode()}  {detail or ''}".rstrip() for step, detail, *_ in rows)

    def cancel(self) -> None:
        """The library has no way. Lineup then replaces the instance."""
