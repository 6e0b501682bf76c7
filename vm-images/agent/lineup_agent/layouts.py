"""The columns of the loaded tables, for an engine without a schema, which does not keep their order."""

import json
from collections.abc import Iterable, Mapping
from pathlib import Path

from .cells import type_of
from .dataset import Column

DESCRIBED = 100  # how many records of a table a schema looks at


class Layouts:
    def __init__(self, folder: Path) -> None:
        self._file = folder / ".layouts.json"
        self.tables: dict[str, dict[str, str]] = json.loads(self._file.read_bytes()) if self._file.exists() else {}

    def add(self, table: str, names: Iterable[str], columns: Iterable[Column]) -> list[Column]:
        """Notes the columns under the engine's names, and returns them so."""
        if table in self.tables:
            raise ValueError(f"Two tables would be named {table} in this engine. Rename one of them.")
        self.tables[table] = {name: column.type for name, column in zip(names, columns, strict=True)}
        self._file.write_text(json.dumps(self.tables))
        return self.columns(table)

    def names(self, table: str) -> list[str]:
        return list(self.tables.get(table, ()))

    def columns(self, table: str, records: Iterable[Mapping[str, object]] = ()) -> list[Column]:
        """Those that were loaded, and then by name any others that the records have."""
        loaded = self.tables.get(table, {})
        others = {key: type_of(value) for record in records for key, value in record.items() if key not in loaded}
        return [Column(*pair) for pair in (*loaded.items(), *sorted(others.items()))]
