"""What the readers of each kind of file share."""

import bz2
import gzip
import lzma
import shutil
import tempfile
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path
from typing import IO, Any

from .disk import Disk, Refusal, file_literal, literal
from .options import Options

MAX_COLUMNS = 1000
MAX_ROW_BYTES = 8 * 2**20
_OPENERS: dict[str, Callable[..., IO[Any]]] = {".gz": gzip.open, ".bz2": bz2.open, ".xz": lzma.open}
COMPRESSIONS = (*_OPENERS, ".zst")


class Holds(Enum):
    """How much the file says of a column's type."""

    ANYTHING = auto()  # a cell of a delimited file
    NUMBERS = auto()  # or booleans, in JSON's spelling
    STRINGS = auto()  # which may be dates, but never numbers
    ITS_TYPE = auto()


@dataclass
class Column:
    name: str
    value: str  # an SQL expression over the source's relation
    holds: Holds


@dataclass
class Source:
    relation: str
    columns: list[Column]
    delimiter: str | None = None
    is_hits: bool = False


def check_width(count: int) -> None:
    if count > MAX_COLUMNS:
        raise Refusal(f"It has more than {MAX_COLUMNS} columns.", "Leave some out, or split the file.")


def staged(disk: Disk, query: str) -> str:
    """Runs a query once, onto disk, for the many passes that settle its types."""
    path = Path(tempfile.mkdtemp(dir=disk.scratch)) / "staged.parquet"
    disk.db.execute(f"COPY ({query}) TO {literal(path)} (FORMAT parquet)")
    return f"read_parquet({file_literal(path)}, hive_partitioning = false)"


def as_utf8(disk: Disk, path: Path, options: Options) -> Path:
    """A file that DuckDB's readers take: UTF-8 with no byte-order mark, and plain or compressed with Zstandard."""
    if path.suffix.lower() == ".zst":
        if options.encoding not in (None, "utf-8"):
            raise Refusal("A .zst file must hold UTF-8.", "Decompress it first.")
        return path
    encoding = "utf-8-sig" if options.encoding in (None, "utf-8") else options.encoding
    copy = Path(tempfile.mkdtemp(dir=disk.scratch)) / "text"
    opener = _OPENERS.get(path.suffix.lower(), open)
    try:
        with (
            opener(path, "rt", encoding=encoding, newline="") as text,
            copy.open("w", encoding="utf-8", newline="") as out,
        ):
            shutil.copyfileobj(text, out)
    except UnicodeError as error:
        raise Refusal(
            f"It is not {options.encoding or 'UTF-8'} text.",
            "Name its encoding, as in --encoding windows-1252 or --encoding utf-16, or save it as UTF-8.",
        ) from error
    except (EOFError, gzip.BadGzipFile, lzma.LZMAError, zlib.error) as error:
        raise Refusal(f"It cannot be decompressed: {error}.", "Check that the file is whole.") from error
    return copy
