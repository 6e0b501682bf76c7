"""The family of Cypher engines. Each row of a table is a node."""

import re
from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from datetime import date, datetime, timedelta
from functools import cached_property
from typing import Any, NamedTuple

from .adapter import Column, Row, Table
from .cells import Typed
from .columns import column_batches, convert, unique_names, with_floats, with_text_for
from .graphs import tabulate
from .layouts import DESCRIBED, Layouts
from .sql import Batch, SqlAdapter
from .tally import joined

UNLABELLED = "(no label)"  # as in the sample table-rows

READERS: dict[str, Callable[[str], object]] = {
    "bool": lambda cell: cell == "true",
    **dict.fromkeys(("int16", "int32", "int64"), int),
    **dict.fromkeys(("float32", "float64"), float),
    "bytes": bytes.fromhex,
    "date": date.fromisoformat,
    **dict.fromkeys(("timestamp", "timestamptz"), datetime.fromisoformat),
}

_NODE_VARIABLE = re.compile(r"(?i)(?:\bMATCH|[^\w\s])\s*\(\s*(\w+)\s*[:{)]")
_CELLS_AT_ONCE = 100_000
_PAGE_ROWS = 50_000


def unless_in_doubt(value: object) -> object:
    """Where months have become days, an interval is spelled so that it agrees with no other engine's."""
    if isinstance(value, timedelta) and abs(value) >= timedelta(days=30):
        return Typed("interval", f"{value}, counting any months as days")
    return value


class CypherAdapter(SqlAdapter[Batch]):
    reserved: Sequence[str] = ()  # names that no property may have

    def stored_name(self, name: str) -> str:
        """Most of these engines cannot escape a backtick."""
        return name.replace("`", "'")

    def identifier(self, name: str) -> str:
        return f"`{self.stored_name(name)}`"

    def properties(self, table: Table) -> list[str]:
        return unique_names((self.stored_name(column.name) for column in table.columns), self.reserved, str.lower)


class Records(NamedTuple):
    statement: str
    names: Sequence[str]
    rows: Iterable[Iterable[Any]]  # of the client's own values


class LabelAdapter(CypherAdapter[Records]):
    """For a graph without a schema, in which a table is a label and NULL an absent property."""

    fits: Mapping[str, Callable[[str], bool]] = {}  # for columns.with_text_for
    readers: Mapping[str, Callable[[str], object]] = READERS  # from a cell to what `insert` takes

    @abstractmethod
    def insert(self, label: str, columns: Sequence[Column], rows: Sequence[Sequence[Any]]) -> None:
        """Makes a node of each row."""

    @abstractmethod
    def value(self, given: Any) -> Any:
        """One of the client's values as `cells` spells it, or as a class of `graphs`."""

    @cached_property
    def layouts(self) -> Layouts:
        return Layouts(self.folder)

    def load(self, table: Table) -> None:
        label = self.stored_name(table.name)
        narrowed = with_text_for(with_floats(table), self.fits)
        columns = self.layouts.add(label, self.properties(table), narrowed.columns)
        readers = [self.readers.get(column.type, str) for column in columns]
        for batch in column_batches(table, max(1, _CELLS_AT_ONCE // len(columns))):
            self.insert(label, columns, list(zip(*map(convert, batch, readers), strict=True)))

    def property_list(self, table: Table) -> str:
        return ", ".join(f"n.{self.identifier(name)}" for name in self.properties(table))

    def pages(self, table: Table) -> Iterator[str]:
        """MATCH clauses that each find some of a table's nodes as `n`, for an engine that cannot stream."""
        nodes = f"MATCH (n:{self.identifier(table.name)})"
        ((first, last),) = self.values_of(f"{nodes} RETURN min(id(n)), max(id(n))")
        for start in range(first, last + 1, _PAGE_ROWS) if first is not None else ():
            yield f"{nodes} WHERE id(n) >= {start} AND id(n) < {start + _PAGE_ROWS}"

    def scan(self, table: Table) -> Iterable[Row]:
        return joined(self.rows(f"{page} RETURN {self.property_list(table)}") for page in self.pages(table))

    def ready(self) -> bool:
        return self.run("RETURN 1") == "1"

    def values(self, records: Records) -> list[list[Any]]:
        plain = {str, int, float, bool, type(None)}
        return [[v if type(v) in plain else self.value(v) for v in row] for row in records.rows]

    def convert(self, batches: Sequence[Records]) -> tuple[Sequence[Column], Iterable[bytes]]:
        statement, names, _ = batches[0]
        rows = [row for batch in batches for row in self.values(batch)]
        # Without a node, there is no telling which columns it would have been spread over.
        if not rows and set(names) & set(_NODE_VARIABLE.findall(statement)):
            return [], []
        result = tabulate(names, rows, self.layouts.names)
        return result.columns, result.batches

    def values_of(self, statement: str) -> list[list[Any]]:
        return [row for _, records in self.execute(statement) for row in self.values(records)]

    def _listed(self, statement: str) -> list[Any]:
        return [row[0] for row in self.values_of(statement)]

    def _patterns(self) -> Iterator[tuple[str, str]]:
        for label in sorted({*self.layouts.tables, *self._listed("CALL db.labels()")}):
            yield label, "(x:`{}`)".format(label.replace("`", "``"))
        for kind in sorted(self._listed("CALL db.relationshipTypes()")):
            yield kind, "()-[x:`{}`]->()".format(kind.replace("`", "``"))
        yield UNLABELLED, "(x) WHERE size(labels(x)) = 0"

    def schema(self) -> dict[str, list[Column]]:
        """Types of relationships and the nodes without a label count as tables, so that a write to them is compared."""
        tables = {}
        for name, pattern in self._patterns():
            found = self._listed(f"MATCH {pattern} RETURN properties(x) LIMIT {DESCRIBED}")
            if found or name in self.layouts.tables:
                tables[name] = self.layouts.columns(name, found)
        return tables
