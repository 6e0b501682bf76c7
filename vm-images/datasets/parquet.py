"""Parquet files, whose types become the nearest of Lineup's that loses nothing."""

from dataclasses import dataclass
from pathlib import Path

from lineup_agent import duckdb_cells

from .disk import TYPES, Disk, Refusal, file_literal, identifier
from .options import Options
from .source import Column, Holds, Source, check_width

_WIDER = {"TINYINT": "SMALLINT", "UTINYINT": "SMALLINT", "USMALLINT": "INTEGER", "UINTEGER": "BIGINT"}
_MOMENTS = {
    "DATE": "DATE",
    "TIMESTAMP": "TIMESTAMP",
    "TIMESTAMP_S": "TIMESTAMP",
    "TIMESTAMP_MS": "TIMESTAMP",
    "TIMESTAMP_NS": "TIMESTAMP",
    "TIMESTAMP WITH TIME ZONE": "TIMESTAMPTZ",
    "TIMESTAMPTZ_NS": "TIMESTAMPTZ",
}
_INT96 = 'STRUCT(date DATE, "time" TIME_NS)'  # how DuckDB gives it whole
_REWRITE = "Copy the file again, or have its source write it anew."
_HITS_COLUMNS = {"WatchID", "CounterID", "UserID", "EventTime", "EventDate", "URL", "TraficSourceID"}


def _as_in_hits(name: str, kind: str) -> str | None:
    """The public ClickBench files store days and seconds as plain integers, and in their parts text as plain bytes."""
    column = identifier(name)
    if kind == "BLOB":
        return f"decode({column})"
    if name == "EventDate" and "INT" in kind:
        return f"DATE '1970-01-01' + {column}::INTEGER"
    if name.endswith("EventTime") and "INT" in kind:
        return f"make_timestamp({column}::BIGINT * 1000000)"
    return None


def explain_damage(cause: str) -> Refusal:
    return Refusal(f"It is damaged, or uses a part of Parquet that cannot be read here ({cause[:300]}).", _REWRITE)


def _check_ends(path: Path) -> None:
    with path.open("rb") as file:
        start = file.read(64)
        file.seek(max(file.seek(0, 2) - 4, 0))
        end = file.read()
    if not start:
        raise Refusal(f"{path.name} is empty, as after an export that failed.", _REWRITE)
    if b"PARE" in (start[:4], end):
        raise Refusal(f"{path.name} is encrypted.", "Write a copy without encryption, with a tool that has its key.")
    if start.startswith(b"version https://git-lfs"):
        raise Refusal(f"{path.name} is only Git LFS's pointer to the file.", "Run `git lfs pull`.")
    if not start.startswith(b"PAR1"):
        raise Refusal(
            f"{path.name} is not a Parquet file.", "Give it the ending of what it is, such as .csv or .jsonl."
        )
    if end != b"PAR1":
        raise Refusal(f"{path.name} is cut off, or is still being written.", _REWRITE)


@dataclass
class _Conversion:
    value: str
    condition: str | None = None  # what must hold for every row
    otherwise: str = ""  # the value if it does not
    moment: str | None = None  # of `otherwise`
    is_text: bool = False  # because not every system has its type


def _convert(name: str, kind: str, is_int96: bool) -> _Conversion:
    column = identifier(name)
    if is_int96 and kind == _INT96:
        text = f"{column}.date::VARCHAR || ' ' || {column}.time::VARCHAR"
        fits = f"year({column}.date) BETWEEN 1 AND 9999 AND nanosecond({column}.time) % 1000 = 0"
        return _Conversion(f"{column}.date + {column}.time::TIME", fits, text, "timestamp")
    if kind.endswith("]") or kind.startswith(("STRUCT", "MAP", "UNION", "VARIANT")):
        return _Conversion(f"to_json({column})::VARCHAR", is_text=True)
    if kind in _WIDER:
        return _Conversion(f"{column}::{_WIDER[kind]}")
    if kind == "UBIGINT":
        return _Conversion(f"{column}::BIGINT", f"{column} < {2**63}", f"{column}::DECIMAL(20, 0)")
    if kind in _MOMENTS:
        moment = f"{column}::{_MOMENTS[kind]}"
        fits = f"isfinite({moment}) AND year({moment}) BETWEEN 1 AND 9999 AND {moment}::{kind} = {column}"
        return _Conversion(moment, fits, f"{column}::VARCHAR", _MOMENTS[kind].lower())
    if kind in TYPES or kind.startswith("DECIMAL"):
        return _Conversion(column)
    return _Conversion(f"{column}::VARCHAR", is_text=True)


def _whole_times(disk: Disk, arguments: str, nested: bool) -> str:
    """A relation that keeps Spark's and Hive's INT96 times whole, which DuckDB by default cuts to microseconds.

    A struct holds them all, but within a nested value it does not read as a time. Nanoseconds do, from 1678 to 2261.
    """
    if nested:
        relation = f"read_parquet({arguments}, int96_as = 'timestamp_ns')"
        described = disk.columns(f"FROM {relation}")
        texts = ", ".join(f"{identifier(name)}::VARCHAR" for name, kind in described if "TIMESTAMP_NS" in kind)
        if not disk.row(f"SELECT count(*) FROM {relation} WHERE contains(concat({texts}), 'infinity')")[0]:
            return relation
    return f"read_parquet({arguments}, int96_as = 'struct')"


def read_parquet(disk: Disk, paths: list[Path], options: Options) -> Source:
    del options
    for path in paths:
        _check_ends(path)
    own = [disk.columns(f"FROM read_parquet({file_literal(path)}, hive_partitioning = false)") for path in paths]
    for path, described in zip(paths, own, strict=True):
        if odd := set(described) ^ set(own[0]):
            name = min(odd)[0]
            raise Refusal(
                f"{path.name} and {paths[0].name} differ in the column {name}.", "Add them as separate tables."
            )
    check_width(len(own[0]))
    files = f"[{', '.join(map(file_literal, paths))}]"
    schema = disk.db.execute(f"SELECT name, type, precision FROM parquet_schema({files})").fetchall()
    if huge := [name for name, _, digits in schema if (digits or 0) > 38]:  # DuckDB would read these as doubles
        raise Refusal(f"{huge[0]} is a decimal of more than 38 digits.", "Write that column as text.")

    stamps = {name for name, kind in own[0] if kind == "TIMESTAMP"}
    int96 = [name for name, kind, _ in schema if kind == "INT96"]
    nested = not set(int96) <= stamps or len(int96) > len(set(int96)) * len(paths)
    partitioned = len({path.parent for path in paths}) > 1 and all("=" in path.parent.name for path in paths)
    relation = _whole_times(disk, f"{files}, hive_partitioning = {partitioned}, hive_types_autocast = false", nested)
    described = disk.columns(f"FROM {relation}")
    is_hits = {name for name, _ in described} >= _HITS_COLUMNS
    conversions = {}
    for name, kind in described:
        as_hits = _as_in_hits(name, kind) if is_hits and name not in stamps else None
        conversions[name] = _Conversion(as_hits) if as_hits else _convert(name, kind, name in stamps)
    checks = {name: f"bool_or(NOT ({each.condition}))" for name, each in conversions.items() if each.condition}
    broken = disk.row(f"SELECT {', '.join(checks.values())} FROM {relation}") if checks else ()
    misfits = {name for name, is_broken in zip(checks, broken, strict=True) if is_broken}
    stored = {name for name, _ in own[0]}
    columns = []
    for (name, each), own_type in zip(conversions.items(), disk.db.sql(f"FROM {relation}").types, strict=True):
        holds = Holds.ITS_TYPE if name in stored else Holds.ANYTHING
        column = (
            Column(name, each.otherwise, holds, each.moment) if name in misfits else Column(name, each.value, holds)
        )
        if each.is_text:
            column.in_results = (duckdb_cells.type_name(own_type), duckdb_cells.spelled(identifier(name), own_type))
        columns.append(column)
    return Source(relation, columns, is_hits=is_hits)
