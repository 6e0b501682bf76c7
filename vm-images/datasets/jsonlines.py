"""JSON Lines, or one JSON array of objects. Each top-level key is a column, and nested values stay JSON text."""

from pathlib import Path

import duckdb

from .disk import Disk, Refusal, file_literal, literal
from .options import Options
from .source import MAX_COLUMNS, MAX_ROW_BYTES, Column, Holds, Source, as_utf8, check_width, staged

MAX_DEPTH = 100
_KINDS = ["VARCHAR", "BIGINT", "UBIGINT", "DOUBLE", "BOOLEAN", "OBJECT", "ARRAY"]  # all that json_type gives but NULL
# MongoDB's extended JSON: the object that stands for a value, the kind of that value, and the SQL that spells it.
_EXTENDED = [
    (r'\{"\$number(?:Int|Long|Double|Decimal)":"([^"\\]*)"\}', "DOUBLE", "{}"),
    (r'\{"\$(?:oid|uuid|date)":"([^"\\]*)"\}', "VARCHAR", "{}"),
    (
        r'\{"\$date":\{"\$numberLong":"(-?\d{1,15})"\}\}',
        "VARCHAR",
        "strftime(epoch_ms({}::BIGINT), '%Y-%m-%dT%H:%M:%S.%gZ')",
    ),
]


def _too_deep(text: str) -> bool:
    depth = 0
    for bracket in text:
        depth += 1 if bracket in "[{" else -1
        if depth > MAX_DEPTH:
            return True
    return False


def _check_objects(disk: Disk, objects: str) -> None:
    for (text,) in disk.db.execute(f"SELECT left(doc, 60) FROM {objects} WHERE doc NOT LIKE '{{%' LIMIT 1").fetchall():
        raise Refusal(f"It has {text} where an object belongs.", "Give one JSON object for each row.")
    brackets = r"""regexp_replace(doc, '"(\\.|[^"\\])*"|[^\[\]{}]', '', 'g')"""
    openings = "strlen(doc) - strlen(replace(replace(doc, '[', ''), '{', ''))"
    suspects = disk.db.execute(f"SELECT DISTINCT {brackets} FROM {objects} WHERE {openings} > {MAX_DEPTH}")
    while suspect := suspects.fetchone():
        if _too_deep(suspect[0]):
            raise Refusal(
                f"Its values are nested more than {MAX_DEPTH} deep.", "Flatten them, or store them as strings."
            )
    repeats = f"SELECT left(doc, 60) FROM {objects} WHERE list_unique(json_keys(doc)) < len(json_keys(doc)) LIMIT 1"
    for (text,) in disk.db.execute(repeats).fetchall():
        raise Refusal(f"An object has the same key twice: {text}", "Rename or remove one of the two.")


def _holds(kinds: set[str]) -> Holds | None:
    if kinds <= {"VARCHAR"}:
        return Holds.STRINGS
    if kinds <= {"BIGINT", "UBIGINT", "DOUBLE"} or kinds == {"BOOLEAN"}:
        return Holds.NUMBERS
    return Holds.ITS_TYPE if kinds <= {"OBJECT", "ARRAY"} else None


def _unwrap(disk: Disk, relation: str, index: int) -> bool:
    changed = 0
    for pattern, kind, spelling in _EXTENDED:
        value = spelling.format(f"regexp_extract(c{index}, {literal(pattern)}, 1)")
        wrapped = f"k{index} = 'OBJECT' AND regexp_full_match(c{index}, {literal(pattern)})"
        changed += disk.row(f"UPDATE {relation} SET c{index} = {value}, k{index} = '{kind}' WHERE {wrapped}")[0]
    return changed > 0


def _kinds(disk: Disk, relation: str, count: int) -> list[set[str]]:
    bits = (f"bit_or(1 << list_position({_KINDS}, k{index}))" for index in range(count))
    masks = disk.row(f"SELECT {', '.join(bits)} FROM {relation}")
    return [{kind for bit, kind in enumerate(_KINDS, 1) if (mask or 0) >> bit & 1} for mask in masks]


def read_json_lines(disk: Disk, paths: list[Path], options: Options) -> Source:
    files = ", ".join(file_literal(as_utf8(disk, path, options, may_have_mark=False)) for path in paths)
    try:
        objects = staged(
            disk,
            f"SELECT json::VARCHAR AS doc, row_number() OVER () AS place FROM read_json_objects([{files}],"
            f" format = 'auto', hive_partitioning = false, maximum_object_size = {MAX_ROW_BYTES})",
        )
    except duckdb.InvalidInputException as error:
        cause = str(error).partition('", ')[2].partition("\n")[0].partition(" Try ")[0].strip()
        if "maximum_object_size" in str(error):
            cause = f"an object is longer than {MAX_ROW_BYTES >> 20} MiB, or is not closed."
        raise Refusal(f"It is not JSON Lines: {cause or error}", "Correct it, with one object on each line.") from error
    _check_objects(disk, objects)

    in_order = (
        f"SELECT key FROM (SELECT unnest(keys) AS key, generate_subscripts(keys, 1) AS position, place"
        f" FROM (SELECT json_keys(doc) AS keys, place FROM {objects}))"
        f" GROUP BY key ORDER BY min([place, position]) LIMIT {MAX_COLUMNS + 1}"
    )
    keys = [key for (key,) in disk.db.execute(in_order).fetchall()]
    check_width(len(keys))
    if not keys:
        raise Refusal("It has no keys to make columns of.", "Check that it is the right file.")
    pointers = ", ".join(literal("/" + key.replace("~", "~0").replace("/", "~1")) for key in keys)
    cells = ", ".join(f"cells[{i + 1}] AS c{i}, kinds[{i + 1}] AS k{i}" for i in range(len(keys)))
    relation = staged(
        disk,
        f"SELECT {cells} FROM (SELECT json_extract_string(doc, [{pointers}]) AS cells,"
        f" json_type(doc, [{pointers}]) AS kinds FROM {objects})",
    )
    kinds = _kinds(disk, relation, len(keys))
    if unwrapped := [key for i, key in enumerate(keys) if "OBJECT" in kinds[i] and _unwrap(disk, relation, i)]:
        disk.notes.append(f"{paths[0].name}: MongoDB's extended JSON was read as values in {', '.join(unwrapped)}.")
        kinds = _kinds(disk, relation, len(keys))
    columns = []
    for index, key in enumerate(keys):
        holds = _holds(kinds[index])
        if not holds:
            disk.notes.append(f"{paths[0].name}: {key} mixes kinds of JSON value, so it is text.")
        in_results = ("json", f"c{index}") if holds is Holds.ITS_TYPE else None
        columns.append(Column(key, f"c{index}", holds or Holds.ITS_TYPE, in_results=in_results))
    return Source(relation, columns)
