"""The family of XQuery processors. The context has an element for each table, so its rows are `/hits/row`.

The driver is as commandline.py says, with the file of xquery_rows.ENCODER before the last two arguments. A reply is
`error` or the engine's seconds, a line feed, and then the message or what the encoder made of the result.
"""

import re
from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from . import cells
from .adapter import Column, EngineError, Result, Row, Table
from .commandline import CommandLineAdapter
from .outlines import Outlines
from .xmltables import write_document
from .xquery_rows import ENCODER, item_rows

_SEPARATOR = re.compile(r"(?m)^;[ \t\r]*$")
_SCAN_ROWS = 20_000
_ALL = 2**31 - 1
_SCHEMA = """
for $table in /*
let $columns := if ($table/column) then $table/column else $table/row[1]/*
return [name($table), array { $columns ! [string((@name, name())[1]), string(@type)] }]
"""


class XQueryAdapter(CommandLineAdapter):
    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self.encoder = folder / ".rows.xq"
        self._outlines = Outlines(folder / ".tables.json")
        self._text = ""
        self._rows: list[list[object]] = []

    @abstractmethod
    def version(self) -> str: ...

    @abstractmethod
    def add(self, name: str, document: Path) -> None:
        """Puts a document into the context. The file may be moved."""

    def start(self) -> str:
        self.encoder.write_text(ENCODER)
        self.values("()")
        return self.version()

    def decode(self, reply: bytes) -> Result:
        head, _, body = reply.decode(errors="replace").partition("\n")
        if head == "error":
            raise EngineError(body.strip())
        names, self._rows = item_rows(body, self._outlines.columns(), self._text)
        return Result.of_values(names, self._rows, float(head))

    def values(self, text: str) -> list[list[object]]:
        self.query(text, _ALL)
        return self._rows

    def query(self, text: str, limit: int) -> Result:
        """No query sees its own updates, so a line with only a semicolon starts another."""
        *earlier, last = _SEPARATOR.split(text.rstrip().removesuffix("\n;"))
        seconds, above = 0.0, ""
        for part in earlier:
            self._text = above + part
            result = super().query(self._text, 1)
            if result.columns:
                raise ValueError("Only the last query of a text may give a result. Run the others on their own.")
            if self.cancelled.is_set():
                raise EngineError("Cancelled.")
            seconds += result.seconds
            above += "\n" * part.count("\n")  # so that errors name the lines of the whole text
        self._text = above + last
        result = super().query(self._text, limit)
        return replace(result, seconds=seconds + result.seconds)

    def load(self, table: Table) -> None:
        outline, document = self._outlines.add(table), self.folder / ".loading.xml"
        write_document(table, outline, document)
        self.add(outline.name, document)
        document.unlink(missing_ok=True)

    def scan(self, table: Table) -> Iterator[Row]:
        for first in range(1, table.rows + 2, _SCAN_ROWS):
            for row in self.values(f"subsequence(/{self._outlines[table].name}/row, {first}, {_SCAN_ROWS})"):
                yield [None if value is None else cells.spell(value) for value in row]

    def schema(self) -> dict[str, list[Column]]:
        tables = {}
        for name, columns in self.values(_SCHEMA):
            assert isinstance(columns, list)
            tables[str(name)] = [Column(*column) for column in columns]
        return tables
