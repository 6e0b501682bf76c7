"""Flink's JSON format, for the tables that its Parquet reader cannot read."""

import json
from base64 import b64encode
from collections.abc import Callable
from pathlib import Path

from lineup_agent.dataset import Table

# The reader fails at a fraction of a second before 1970, and moves days before 1583 to another calendar.
FITS_PARQUET: dict[str, Callable[[str], bool]] = dict.fromkeys(
    ("timestamp", "timestamptz"), lambda cell: cell >= ("1970" if "." in cell else "1583")
)
SPELLINGS: dict[str, Callable[[str], str]] = {
    **dict.fromkeys(("float32", "float64"), lambda cell: cell.replace("nan", "NaN").replace("inf", "Infinity")),
    "bytes": lambda cell: b64encode(bytes.fromhex(cell)).decode(),
    "timestamptz": lambda cell: cell.removesuffix("+00") + "Z",
}


def write_json(table: Table, path: Path) -> None:
    """Every value is a string, so that no number passes through a float."""
    columns = [(column.name, SPELLINGS.get(column.type, str)) for column in table.columns]
    with path.open("w") as file:
        for row in table.read_rows():
            fields = {name: spell(cell) for (name, spell), cell in zip(columns, row, strict=True) if cell is not None}
            file.write(json.dumps(fields) + "\n")
