"""CBQN. Each table is a namespace of columns, which driver.bqn reads from files when it starts."""

import json
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from lineup_agent.adapter import Column, Result, Row, Table
from lineup_agent.columns import base_type, unique_names
from lineup_agent.commandline import CommandLineAdapter
from lineup_agent.process import run
from lineup_agent.tally import joined, rows_of
from reply import decode_reply
from storage import write_columns

HELPERS = ("as", "table", "id", "days")  # see scope.bqn
RESULT_TYPES = {"int16": "int", "int32": "int", "int64": "int", "float64": "float"}
SCAN_ROWS = 65536


class Stored(NamedTuple):
    """A line of tables.bqn."""

    name: str
    fields: list[str]
    titles: list[str]  # the columns' names in the dataset
    types: list[str]
    forms: list[str]  # see storage.py
    files: list[str]


def bqn_name(name: str) -> str:
    """`Organization Name` as organizationName and `URLHash` as urlHash. A capital would make it a function."""
    first, *others = re.findall("[A-Za-z0-9]+", name) or ["column"]
    first = re.sub("^[A-Z]+(?![a-z])|^[A-Z]", lambda capitals: capitals[0].lower(), first)
    return ("n" if first[0].isdigit() else "") + first + "".join(word[0].upper() + word[1:] for word in others)


def table_name(name: str) -> str:
    """BQN ignores an underscore, and Lineup knows it for a letter beyond ASCII."""
    is_accented = not name.isascii() and re.match("[A-Za-z]", name)
    return re.sub(r"(?a)\W", "_", name).lower() if is_accented else bqn_name(name)


def literal(value: str | Sequence[str | Sequence[str]]) -> str:
    if isinstance(value, str):
        return '"' + " ".join(value.splitlines()).replace('"', '""') + '"'
    return "⟨" + ",".join(map(literal, value)) + "⟩"


class Engine(CommandLineAdapter):
    changes_in_memory = True

    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self._index = folder / "tables.json"
        self._tables: dict[str, Stored] = {}

    def command(self) -> list[str | Path]:
        return ["bqn", Path(__file__).with_name("driver.bqn"), self.folder]

    def decode(self, reply: bytes) -> Result:
        result: Result = decode_reply(reply)
        return result

    def start(self) -> str:
        if self._index.exists():
            self._tables = {name: Stored(*fields) for name, fields in json.loads(self._index.read_bytes()).items()}
        self._restart()
        return run("bqn", "--version").splitlines()[0].removeprefix("CBQN ")

    def load(self, table: Table) -> None:
        taken = [*HELPERS, *(stored.name for stored in self._tables.values())]
        (name,) = unique_names([table_name(table.name)], taken, key=lambda each: each.replace("_", "").lower())
        titles = [column.name for column in table.columns]
        files = [f"{name}-{index}" for index in range(len(titles))]
        self._tables[table.name] = Stored(
            name=name,
            fields=unique_names(map(bqn_name, titles), key=str.lower),
            titles=titles,
            types=[RESULT_TYPES.get(column.type, base_type(column.type)) for column in table.columns],
            forms=write_columns(table, [self.folder / file for file in files]),
            files=files,
        )
        self._index.write_text(json.dumps(self._tables))
        self._restart()

    def scan(self, table: Table) -> Iterator[Row]:
        return joined(self._parts(table))

    def _parts(self, table: Table) -> Iterator[Iterator[Row]]:
        stored = self._tables[table.name]
        for start in range(0, table.rows + 1, SCAN_ROWS):
            typed = zip(stored.types, stored.fields, strict=True)
            columns = ",".join(f'"{kind}" As {start}↓{stored.name}.{field}' for kind, field in typed)
            yield self._rows(f"{literal(stored.fields)} Table ⟨{columns}⟩", SCAN_ROWS)

    def schema(self) -> dict[str, list[Column]]:
        tables = {}
        for stored in self._tables.values():
            known = {
                field.lower(): Column(field, form) for field, form in zip(stored.fields, stored.forms, strict=True)
            }
            # A query may have assigned anything to the name.
            if keys := [str(key) for (key,) in self._rows(f"•ns.Keys⎊⟨⟩ {stored.name}", SCAN_ROWS)]:
                tables[stored.name] = [known.get(key, Column(key, "")) for key in keys]
        return tables

    def _rows(self, text: str, limit: int) -> Iterator[Row]:
        return rows_of(self.query(text, limit).batches)

    def _restart(self) -> None:
        (self.folder / "tables.bqn").write_bytes("".join(f"{literal(t)}\n" for t in self._tables.values()).encode())
        self.stop()
        self.query("0", 1)
