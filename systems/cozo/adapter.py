"""CozoDB on RocksDB. Each table is a stored relation, whose key `row_id` numbers its rows."""

import copy
import re
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, nullcontext
from importlib.metadata import version
from typing import Any, Self

from cozo_embedded import CozoDbPy
from lineup_agent.adapter import Adapter, Column, EngineError, Result, Row, Stopwatch, Table
from lineup_agent.columns import column_batches, convert, unique_names, with_floats
from lineup_agent.tally import spelled

KEY = "row_id"
SCAN_ROWS = 1 << 16
# Any other type is a string.
TYPES: dict[str, tuple[str, Callable[[str], object]]] = {
    "bool": ("Bool", lambda cell: cell == "true"),
    **dict.fromkeys(("int16", "int32", "int64"), ("Int", int)),
    **dict.fromkeys(("float32", "float64"), ("Float", float)),
    "bytes": ("Bytes", bytes.fromhex),
}


def identifier(name: str) -> str:
    """CozoScript cannot quote a name."""
    plain = "".join(letter if f"a{letter}".isidentifier() else "_" for letter in name).lstrip("_")
    return plain if plain.isidentifier() else f"n{plain}"


def names(table: Table) -> list[str]:
    return unique_names((identifier(column.name) for column in table.columns), [KEY])


def message(report: dict[str, Any], script: str) -> str:
    """The report's own display has colours, and gives a place only as a drawing."""
    lines = [report["message"], *report.get("causes", ()), report.get("help")]
    for label in report.get("labels", ())[:1]:
        before = script.encode()[: label["span"]["offset"]].decode(errors="ignore").split("\n")
        lines += label.get("label"), f"At line {len(before)}, column {len(before[-1]) + 1}."
    return "\n".join(filter(None, lines))


class Engine(Adapter):
    def start(self) -> str:
        self.database = CozoDbPy("rocksdb", str(self.folder / "lineup"), "{}")
        return version("cozo-embedded")

    def stop(self) -> None:
        self.database.close()

    def run(self, script: str) -> Any:
        try:
            return self.database.run_script(script, {}, False)
        except Exception as error:
            if error.args and isinstance(error.args[0], dict):
                raise EngineError(message(error.args[0], script)) from None
            raise
        except BaseException as error:
            if type(error).__name__ == "PanicException":  # Rust's, which would end the agent
                raise EngineError(f"CozoDB panicked: {error}") from None
            raise

    def ready(self) -> bool:
        return bool(self.run("?[] <- [[1]]")["rows"])

    def load(self, table: Table) -> None:
        name, fields = identifier(table.name), names(table)
        types = [TYPES.get(column.type, ("String", str)) for column in with_floats(table).columns]
        columns = (f"{field}: {kind}? default null" for field, (kind, _) in zip(fields, types, strict=True))
        self.run(f":create {name} {{{KEY}: Int => {', '.join(columns)}}}")
        loaded = 0
        for batch in column_batches(table):
            values = [convert(cells, read) for cells, (_, read) in zip(batch, types, strict=True)]
            rows = [[number, *row] for number, row in enumerate(zip(*values, strict=True), loaded)]
            self.database.import_relations({name: {"headers": [KEY, *fields], "rows": rows}})
            loaded += len(rows)
        self.run("::compact")

    def scan(self, table: Table) -> Iterator[Row]:
        values = ", ".join(f"v{index}" for index in range(len(table.columns)))
        for start in range(0, table.rows + 1, SCAN_ROWS):
            within = f"key > {start - 1}, key < {start + SCAN_ROWS}"  # On a key, its >= loses the equal row.
            reply = self.run(f"?[{values}, key] := *{identifier(table.name)}[key, {values}], {within}")
            yield from spelled(row[:-1] for row in reply["rows"])

    def query(self, text: str, limit: int) -> Result:
        with Stopwatch() as watch:
            reply = self.run(text)
        if reply["next"]:
            raise EngineError("The script ran, but it returned several relations. Return one at a time.")
        headers, rows = reply["headers"], reply["rows"][:limit]
        if (headers, rows) == (["status"], [["OK"]]) and not re.search(r"\?\s*\[\s*status\b", text):
            return Result([], [], watch.seconds)
        if headers[:1] == [KEY] and KEY not in text:
            headers, rows = headers[1:], [row[1:] for row in rows]
        return Result.of_values(headers, rows, watch.seconds)

    def cancel(self) -> None:
        for number, _ in self.run("::running")["rows"]:
            self.run(f"::kill {number}")

    def another_client(self) -> AbstractContextManager[Self]:
        return nullcontext(copy.copy(self))

    def plan(self, text: str) -> str | None:
        reply = self.run(f"::explain {{\n{text}\n}}")
        rows = [reply["headers"], *reply["rows"]]
        return "\n".join("\t".join("" if cell is None else str(cell) for cell in row) for row in rows)

    def schema(self) -> dict[str, list[Column]]:
        relations = [name for name, *_ in self.run("::relations")["rows"] if ":" not in name]  # but no index
        return {r: [Column(row[0], row[3]) for row in self.run(f"::columns {r}")["rows"]] for r in relations}
