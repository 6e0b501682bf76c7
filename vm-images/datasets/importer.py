"""Makes a dataset of users' files: one table for each file, or for each folder of parts."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import duckdb

from .delimited import read_delimited
from .disk import Disk, Refusal, identifier, new_disk
from .inference import Values
from .jsonlines import read_json_lines
from .options import Options
from .parquet import explain_damage, read_parquet
from .plain import Plain, plain_columns
from .source import COMPRESSIONS, Column, Source, drop_staged

MAX_NAME_BYTES = 63  # PostgreSQL's limit, the lowest

Reader = Callable[[Disk, list[Path], Options], Source]
_READERS: dict[str, Reader] = {
    **dict.fromkeys((".csv", ".tsv", ".tab", ".psv", ".txt"), read_delimited),
    **dict.fromkeys((".jsonl", ".ndjson", ".json"), read_json_lines),
    **dict.fromkeys((".parquet", ".pq"), read_parquet),
}


@dataclass
class Table:
    source: Source
    query: str  # gives its rows, with their names and types
    plain: dict[str, Plain]


def _uncompressed(path: Path) -> Path:
    return path.with_suffix("") if path.suffix.lower() in COMPRESSIONS else path


def _parts(path: Path) -> list[Path]:
    if path.is_file():
        return [path]
    if not path.is_dir():
        raise Refusal("There is no such file.", "Check the path.")
    # Spark and its kin leave _SUCCESS and .crc files beside the parts.
    parts = [
        part
        for part in path.rglob("*")
        if part.is_file() and not any(name.startswith(("_", ".")) for name in part.relative_to(path).parts)
    ]
    if not parts:
        raise Refusal("The folder has no files.", "Check the path.")
    return sorted(parts, key=lambda part: re.sub("[0-9]+", lambda number: number[0].zfill(20), str(part)))


def _reader(parts: list[Path]) -> Reader:
    readers = [_READERS.get(_uncompressed(part).suffix.lower()) for part in parts]
    for part, reader in zip(parts, readers, strict=True):
        if not reader or (reader is read_parquet and part != _uncompressed(part)):
            raise Refusal(
                f"The name {part.name} does not end in a known kind of file.",
                "Give .parquet, or .csv, .tsv or .jsonl, which may be compressed as .gz, .bz2, .xz or .zst.",
            )
        if reader is not readers[0]:
            raise Refusal(f"{part.name} and {parts[0].name} are different kinds of file.", "Name the files one by one.")
    assert readers[0]
    return readers[0]


def _unique(wanted: str, taken: set[str]) -> str:
    """A name that every system can hold and tell from the others, of which `taken` has the lower case."""
    name, copy = wanted, 1
    while name.lower() in taken or len(name.encode()) > MAX_NAME_BYTES:
        suffix = f"_{copy}" if copy > 1 else ""
        name = wanted.encode()[: MAX_NAME_BYTES - len(suffix)].decode(errors="ignore").rstrip() + suffix
        copy += 1
    taken.add(name.lower())
    return name


def _name_columns(disk: Disk, source: Source, file: str) -> None:
    taken: set[str] = set()
    for index, column in enumerate(source.columns):
        name = _unique(re.sub(r"[\s\x00-\x1f]+", " ", column.name).strip() or f"column{index + 1}", taken)
        if column.name and name != column.name:
            disk.notes.append(f"{file}: column {index + 1}, {column.name[:80]!r}, is named {name}.")
        column.name = name


def _note_text(disk: Disk, values: Values, file: str) -> None:
    name = values.column.name
    if example := values.why_text():
        kind = values.type_if_undressed()
        remedy = f"--type '{name}={kind}' reads it as numbers." if kind else "See --type."
        disk.notes.append(f"{file}: {name} is text, because of values such as {example[:60]!r}. {remedy}")
    if values.all_start_with_space():
        disk.notes.append(f"{file}: every value of {name} starts with a space, which was kept.")


def _typed(disk: Disk, values: Values, options: Options, file_mark: str | None, file: str) -> str:
    column = values.column
    chosen = options.types.get(column.name.lower())
    typed = values.converted(chosen) if chosen else values.inferred(file_mark)
    if typed:
        column.moment = None
        if chosen != "text" and (marker := values.missing_marker()):
            disk.notes.append(f"{file}: in {column.name}, {marker!r} was read as NULL.")
    else:
        column.moment = column.moment or values.fine_moment()
        if not column.moment:
            _note_text(disk, values, file)
    return typed or column.value


def _why_text(column: Column) -> str:
    kind = column.in_results[0] if column.in_results else ""
    if kind in ("array", "struct", "map", "json"):
        return f"{column.name} is nested, so it is text that holds JSON."
    return f"not every system has the type {kind.upper()}, so {column.name} is text."


def _keep_types(source: Source, options: Options) -> None:
    for column in source.columns:
        if column.in_results and column.name.lower() not in options.types:
            column.value = column.in_results[1]
        else:
            column.in_results = None


def read_table(disk: Disk, path: Path, options: Options, as_result: bool = False) -> Table:
    parts = _parts(path)
    source = _reader(parts)(disk, parts, options)
    _name_columns(disk, source, path.name)
    if as_result:
        _keep_types(source, options)
    else:
        disk.notes += [f"{path.name}: {_why_text(column)}" for column in source.columns if column.in_results]
    plain = plain_columns(disk, source, options)
    others = {c.name: Values(disk, source, c, options) for c in source.columns if c.name not in plain}
    settled = {mark for values in others.values() if len(values.marks) == 1 for mark in values.marks}
    settled |= {"." for each in plain.values() if each.settles_mark}
    file_mark = settled.pop() if len(settled) == 1 else None
    selected = []
    for name in (column.name for column in source.columns):
        if each := plain.get(name):
            value = f"{each.value}::{each.kind}"
            if each.marker:
                disk.notes.append(f"{path.name}: in {name}, {each.marker!r} was read as NULL.")
        else:
            value = _typed(disk, others[name], options, file_mark, path.name)
        selected.append(f"{value} AS {identifier(name)}")
    return Table(source, f"SELECT {', '.join(selected)} FROM {source.relation}", plain)


@contextmanager
def explaining(path: Path) -> Iterator[None]:
    """Makes each failure a refusal that names the file."""
    try:
        yield
    except Refusal as refusal:
        raise Refusal(f"Cannot import {path}. {refusal.message}", refusal.remedy) from refusal
    except (duckdb.Error, OSError, UnicodeError) as error:  # DuckDB's messages can quote bytes that are not text
        cause = re.sub(r"^[\w ]+ Error: ", "", str(error).partition("\n")[0])
        why = Refusal(cause, "Check the file, and the options given.")
        if "No space" in cause or isinstance(error, duckdb.OutOfMemoryException):
            why = Refusal(cause, "Free some disk space and memory.")
        elif not isinstance(error, OSError) and _reader(_parts(path)) is read_parquet:
            why = explain_damage(cause)
        raise Refusal(f"Cannot import {path}. {why.message}", why.remedy) from error


def check_type_names(options: Options, columns: list[str]) -> None:
    if unknown := options.types.keys() - {name.lower() for name in columns}:
        raise Refusal(f"--type names {min(unknown)}, which is no column.", f"Choose from: {', '.join(columns)}.")


def _add(disk: Disk, path: Path, options: Options, tables: set[str]) -> list[str]:
    print(f"Reading {path.name}", flush=True)
    table = read_table(disk, path, options)
    stem = path.name if path.is_dir() else _uncompressed(path).stem
    wanted = "hits" if table.source.is_hits else re.sub(r"\W+", "_", stem).strip("_") or "data"
    name = _unique(f"t_{wanted}" if wanted[0].isdigit() else wanted, tables)
    if name != stem:
        disk.notes.append(f"{path.name}: its table is named {name}.")
    for column in table.source.columns:
        if column.moment:
            disk.notes.append(f"{path.name}: {column.name} has nanoseconds or a year outside 1 to 9999, so it is text.")
    disk.add_table(name, table.query)
    drop_staged(disk)
    return [column.name for column in table.source.columns]


def add_files(disk: Disk, options: Options, paths: list[Path]) -> None:
    # The checksums read one column at a time, and would otherwise parse the whole footer for each.
    disk.db.execute("SET parquet_metadata_cache = true")
    tables: set[str] = set()
    columns: list[str] = []
    for path in paths:
        with explaining(path):
            columns += _add(disk, path, options, tables)
    check_type_names(options, columns)


def import_files(out: Path, options: Options, paths: list[Path]) -> None:
    with new_disk(out) as disk:
        add_files(disk, options, paths)
