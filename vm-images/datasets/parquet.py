"""Parquet files, whose types become the nearest of Lineup's that loses nothing."""

from pathlib import Path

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


def _convert(disk: Disk, relation: str, name: str, kind: str, file: str) -> str:
    column = identifier(name)

    def holds_for_all(condition: str) -> bool:
        return not disk.row(f"SELECT count(*) FROM {relation} WHERE NOT ({condition})")[0]

    if kind.endswith("]") or kind.startswith(("STRUCT", "MAP", "UNION", "VARIANT")):
        disk.notes.append(f"{file}: {name} is nested, so it is text that holds JSON.")
        return f"to_json({column})::VARCHAR"
    if kind in _WIDER:
        return f"{column}::{_WIDER[kind]}"
    if kind == "UBIGINT":
        return f"{column}::BIGINT" if holds_for_all(f"{column} < {2**63}") else f"{column}::DECIMAL(20, 0)"
    if kind in _MOMENTS:
        moment = f"{column}::{_MOMENTS[kind]}"
        if holds_for_all(f"isfinite({moment}) AND year({moment}) BETWEEN 1 AND 9999 AND {moment}::{kind} = {column}"):
            return moment
        disk.notes.append(f"{file}: {name} has nanoseconds or a year outside 1 to 9999, so it is text.")
    elif kind in TYPES or kind.startswith("DECIMAL"):
        return column
    else:
        disk.notes.append(f"{file}: not every system has the type {kind}, so {name} is text.")
    return f"{column}::VARCHAR"


def read_parquet(disk: Disk, paths: list[Path], options: Options) -> Source:
    del options
    own = [disk.columns(f"FROM read_parquet({file_literal(path)}, hive_partitioning = false)") for path in paths]
    for path, described in zip(paths, own, strict=True):
        if odd := set(described) ^ set(own[0]):
            name = min(odd)[0]
            raise Refusal(
                f"{path.name} and {paths[0].name} differ in the column {name}.", "Add them as separate tables."
            )
    check_width(len(own[0]))
    files = f"[{', '.join(map(file_literal, paths))}]"
    # DuckDB would read these as doubles.
    for (name,) in disk.db.execute(f"SELECT name FROM parquet_schema({files}) WHERE precision > 38").fetchall():
        raise Refusal(f"{name} is a decimal of more than 38 digits.", "Write that column as text.")

    partitioned = len({path.parent for path in paths}) > 1 and all("=" in path.parent.name for path in paths)
    relation = f"read_parquet({files}, hive_partitioning = {partitioned}, hive_types_autocast = false)"
    described = disk.columns(f"FROM {relation}")
    is_hits = {name for name, _ in described} >= _HITS_COLUMNS
    columns = []
    for name, kind in described:
        value = (is_hits and _as_in_hits(name, kind)) or _convert(disk, relation, name, kind, paths[0].name)
        columns.append(Column(name, value, Holds.ITS_TYPE if (name, kind) in own[0] else Holds.ANYTHING))
    return Source(relation, columns, is_hits=is_hits)
