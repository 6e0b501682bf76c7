"""The description of the read-only dataset disk."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from .cells import Row, decode_rows

FORMAT = 1


@dataclass(frozen=True)
class Column:
    name: str
    type: str

    @property
    def digits(self) -> int:
        """The precision of a dataset's decimal, and 0 for another type."""
        return int(self.type.partition("(")[2].partition(",")[0] or 0)


@dataclass(frozen=True)
class Table:
    """Types: bool, int16, int32, int64, float32, float64, decimal(p,s), text, bytes, date, timestamp, timestamptz."""

    name: str
    rows: int
    columns: Sequence[Column]
    checksums: Sequence[str]
    parquet: Path
    tsv: Path  # COPY's text format, without a header
    built_in: bool = False  # Only such a table may declare a bytewise collation, so that the samples agree.

    def read_rows(self) -> Iterator[Row]:
        """The table's cells, for an engine that can read neither file."""
        with self.tsv.open("rb") as file:
            while lines := file.readlines(1 << 20):
                yield from decode_rows(b"".join(lines))


def read_dataset(folder: Path) -> list[Table]:
    description = json.loads((folder / "dataset.json").read_bytes())
    if description["format"] != FORMAT:
        raise ValueError(f"The dataset has format {description['format']}, and this agent reads format {FORMAT}.")
    return [
        Table(
            name=table["name"],
            rows=table["rows"],
            columns=[Column(column["name"], column["type"]) for column in table["columns"]],
            checksums=[column["checksum"] for column in table["columns"]],
            parquet=folder / f"{index}.parquet",
            tsv=folder / f"{index}.tsv",
            built_in=description.get("built_in", False),
        )
        for index, table in enumerate(description["tables"])
    ]
