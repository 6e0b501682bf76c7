"""Writes a table as the files that driver.bqn reads.

A column has a file of doubles and a file with a byte for each row, 1 where it is NULL. In the form `numbers` a row is
one double. In the form `halves` it is the signed high and unsigned low 32 bits of an integer. In the form `text` it is
an index into the column's strings, which are in two more files: all of them joined, and their lengths.
"""

from array import array
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from decimal import Decimal
from itertools import chain
from pathlib import Path

from lineup_agent.columns import Cells, base_type, column_batches, convert, misfits
from lineup_agent.dataset import Table

EPOCH = datetime(1970, 1, 1)
_BATCH_ROWS = 65536


def _seconds(cell: str) -> float:
    moment = datetime.fromisoformat(cell)
    return (moment if moment.tzinfo else moment.replace(tzinfo=UTC)).timestamp()


def _keeps_time(cell: str) -> bool:
    try:
        return EPOCH + timedelta(seconds=_seconds(cell)) == datetime.fromisoformat(cell).replace(tzinfo=None)
    except (ValueError, OverflowError):
        return False


_READERS: dict[str, Callable[[str], float]] = {
    "bool": lambda cell: cell == "true",
    "date": lambda cell: _seconds(cell) // 86400,
    "timestamp": _seconds,
    "timestamptz": _seconds,
}
_FITS_A_DOUBLE: dict[str, Callable[[str], bool]] = {
    "int64": lambda cell: abs(int(cell)) <= 2**53,
    "decimal": lambda cell: Decimal(repr(float(cell))) == Decimal(cell),
    "timestamp": _keeps_time,
    "timestamptz": _keeps_time,
}


class _ColumnFiles:
    def __init__(self, stem: Path, column_type: str, fits: bool) -> None:
        self._stem = stem
        self._type = column_type
        self._strings = 0
        if column_type in ("text", "bytes"):
            self.form = "text"
        else:
            self.form = "numbers" if fits else "halves" if column_type == "int64" else "text"
        for suffix in (".numbers", ".nulls", ".lengths", ".text"):
            stem.with_suffix(suffix).write_bytes(b"")

    def add(self, cells: Cells) -> None:
        self._append(".nulls", bytes(convert(cells, lambda _: 0, null=1)) if None in cells else bytes(len(cells)))
        if self.form == "numbers":
            numbers = convert(cells, _READERS.get(self._type, float), null=0)
        elif self.form == "halves":
            numbers = list(chain.from_iterable(convert(cells, lambda cell: divmod(int(cell), 2**32), null=(0, 0))))
        else:
            indices = {cell: index for index, cell in enumerate(dict.fromkeys(cells), self._strings)}
            strings = [cell or "" for cell in indices]
            if self._type == "bytes":
                strings = [bytes.fromhex(string).decode("latin-1") for string in strings]
            self._strings += len(strings)
            self._append(".lengths", array("d", map(len, strings)).tobytes())
            self._append(".text", "".join(strings).encode())
            numbers = list(map(indices.__getitem__, cells))
        self._append(".numbers", array("d", numbers).tobytes())

    def _append(self, suffix: str, data: bytes) -> None:
        with self._stem.with_suffix(suffix).open("ab") as file:
            file.write(data)


def write_columns(table: Table, stems: list[Path]) -> list[str]:
    """Returns each column's form."""
    wide = misfits(table, _FITS_A_DOUBLE)
    files = [_ColumnFiles(stems[i], base_type(column.type), i not in wide) for i, column in enumerate(table.columns)]
    for batch in column_batches(table, _BATCH_ROWS):
        for column, cells in zip(files, batch, strict=True):
            column.add(cells)
    return [column.form for column in files]
