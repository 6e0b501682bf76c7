"""The file tools whose tables and replies are JSON, with a value on each line."""

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import islice
from pathlib import Path
from typing import IO, Any

from .adapter import Result, Stopwatch, Table
from .columns import FINITE, base_type, column_batches, convert, with_text_for
from .filetools import FileToolAdapter, records_result

_BARE_TYPES = {"bool", "int16", "int32", "int64", "float32", "float64", "decimal"}
_WIDEST_EXPONENT = 400  # A decimal is spelled with all of its zeros.


def _fraction(text: str) -> float | Decimal:
    """These tools compute with doubles, but pass on the digits of a number that they have not touched."""
    near, exact = float(text), Decimal(text)
    return near if Decimal(repr(near)) == exact or abs(exact.adjusted()) > _WIDEST_EXPONENT else exact


parse_json: Callable[[str], Any] = json.JSONDecoder(parse_float=_fraction, strict=False).decode
_string = json.JSONEncoder(ensure_ascii=False).encode


def _members(name: str, column_type: str, cells: Sequence[str | None]) -> list[str]:
    key = _string(name) + ":"
    spell: Callable[[str], str] = str if base_type(column_type) in _BARE_TYPES else _string
    return convert(cells, lambda cell: key + spell(cell), key + "null")


class JsonToolAdapter(FileToolAdapter):
    def write(self, table: Table, file: IO[bytes]) -> None:
        columns = with_text_for(table, FINITE).columns
        for batch in column_batches(table):
            members = [_members(column.name, column.type, cells) for column, cells in zip(columns, batch, strict=True)]
            file.write("".join("{" + ",".join(row) + "}\n" for row in zip(*members, strict=True)).encode())

    def read(self, file: IO[bytes]) -> Iterator[Any]:
        return (self.parse(line.decode(errors="surrogateescape")) for line in file)

    def parse(self, text: str) -> Any:
        return parse_json(text)

    def answer(self, command: Sequence[str | Path], limit: int, watch: Stopwatch) -> Result:
        """Output that is not JSON is no result, and is kept as the raw reply."""
        with watch, self.running(command) as run:
            lines = list(islice(run.output, limit))
            if lines[:1] == [b"[\n"]:  # one array, laid out for people
                lines = [b"".join(lines) + run.output.read()]
            truncated = False
            while run.output.read(1 << 16):  # The tool may yet write a file, or fail.
                truncated = True
        texts = [line.decode(errors="surrogateescape") for line in lines]
        try:
            values = list(map(self.parse, texts))
        except ValueError:
            return Result([], [], watch.seconds, b"".join(lines).decode(errors="replace") + run.messages)
        return replace(records_result(values, limit, watch.seconds, run.messages or None), truncated=truncated)
