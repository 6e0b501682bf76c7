"""Settles, in one pass over a table, the columns whose values are all spelled as programs write them.

The first rows suggest a type, and every row must bear it out. Each answer is the one that inference.py would reach in
its many passes, and a column that is in any way unusual is left to it.
"""

import re
from dataclasses import dataclass

from .disk import Disk, literal
from .inference import EXACT_DIGITS, LOOKS_TYPED, MISSING, SPACES, number_pattern
from .options import Options
from .source import Holds, Source

_SAMPLE_ROWS = 1000
_SAMPLE_CELLS = 50_000
_NUMBER = r"-?((0|[1-9]\d*)(\.\d+)?|\d(\.\d+)?[eE][-+]?\d+)"
_DATE = r"\d{4}-\d\d-\d\d"
_TIMESTAMP = _DATE + r"[T ]\d\d:\d\d:\d\d(\.\d{1,6})?"
_MOMENTS = {"DATE": _DATE, "TIMESTAMP": _TIMESTAMP, "TIMESTAMPTZ": _TIMESTAMP + r"(Z|[-+]\d\d(:\d\d)?)"}
# All that a value of any type can be made of.
_TYPED_WORD = re.compile(
    r"t|f|z|e|utc|[ap]m|true|false|nan|inf(inity)?|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*", re.I
)


@dataclass
class Plain:
    kind: str  # as DuckDB names it
    value: str  # an SQL expression, still text
    check: str = "true"  # what must hold for each value
    marker: str | None = None  # a word such as NA that stands for NULL
    settles_mark: bool = False  # it shows that the file's decimal mark is a point

    @property
    def is_empty(self) -> bool:
        return self.check == "false"


def _all_match(pattern: str, values: list[str]) -> bool:
    return all(map(re.compile(pattern, re.ASCII).fullmatch, values))


def _matches(value: str, pattern: str) -> str:
    return f"regexp_full_match({value}, {literal(pattern)})"


def _as_number(value: str, sample: list[str]) -> Plain | None:
    if not _all_match(_NUMBER, sample):
        return None
    if _all_match(r"-?\d+", sample):
        return Plain("BIGINT", value, f"TRY_CAST({value} AS BIGINT)::VARCHAR = {value}")
    parts = [text.lstrip("-").partition(".") for text in sample]
    whole, scale = max(len(part[0]) for part in parts), max(len(part[2]) for part in parts)
    if whole + scale <= EXACT_DIGITS and _all_match("[^eE]*", sample):
        pattern = rf"-?(0|[1-9]\d{{0,{EXACT_DIGITS - scale - 1}}})(\.\d{{1,{scale}}})?"
        return Plain(f"DECIMAL(18, {scale})", value, _matches(value, pattern))
    double = f"TRY_CAST({value} AS DOUBLE)"
    kept = f"strlen({value}) <= {EXACT_DIGITS} OR {double}::VARCHAR = {value} OR contains(lower({value}), 'e')"
    return Plain("DOUBLE", value, f"{_matches(value, _NUMBER)} AND isfinite({double}) AND ({kept})")


def _as_typed(value: str, sample: list[str], holds: Holds, source: Source, options: Options) -> Plain | None:
    if holds is not Holds.STRINGS:
        if _all_match("(?i)true|false", sample):
            return Plain("BOOLEAN", value, _matches(value, "(?i)true|false"))
        if options.decimal != "," and (number := _as_number(value, sample)):
            number.settles_mark = not _all_match(number_pattern(","), sample)
            # Elsewhere, what 1.234 means depends on the other columns.
            certain = number.kind == "BIGINT" or source.delimiter == "," or holds is Holds.NUMBERS
            return number if certain or number.settles_mark else None
    for kind, pattern in _MOMENTS.items():
        if _all_match(pattern, sample):
            in_range = f"year(TRY_CAST({value} AS {kind})) BETWEEN 1 AND 9999"
            return Plain(kind, value, f"{_matches(value, pattern)} AND {in_range}")
    return None


def _is_text(sample: list[str]) -> bool:
    """Whether one of the values rules out every other type, and there is nothing to remark on."""
    worded = any(not _TYPED_WORD.fullmatch(word) for text in sample for word in re.findall(r"[^\W\d_]+", text))
    alike = sum(map(bool, map(re.compile(LOOKS_TYPED).fullmatch, sample)))
    return worded and 2 * alike < len(sample) and not _all_match("(?s) .*", sample)


def _suggest(value: str, cells: list[str], holds: Holds, source: Source, options: Options) -> Plain | None:
    if not cells:
        return Plain("VARCHAR", value, "false")
    sample = [cell for cell in cells if cell.strip(SPACES + "\t") not in MISSING]
    markers = [cell for cell in dict.fromkeys(cells) if cell in MISSING]
    if not sample or options.date_format or options.timestamp_format:
        return None
    known = f"(CASE WHEN {value} NOT IN ({', '.join(map(literal, markers))}) THEN {value} END)" if markers else value
    if typed := _as_typed(known, sample, holds, source, options):
        typed.marker = next(filter(None, markers), None)
        return typed
    return Plain("VARCHAR", value) if _is_text(sample) else None


def plain_columns(disk: Disk, source: Source, options: Options) -> dict[str, Plain]:
    """By name, for those that are plain."""
    columns = [c for c in source.columns if c.holds is not Holds.ITS_TYPE and c.name.lower() not in options.types]
    if not columns:
        return {}
    values = ", ".join(column.value for column in columns)
    limit = min(_SAMPLE_ROWS, _SAMPLE_CELLS // len(columns))
    rows = disk.db.execute(f"SELECT {values} FROM {source.relation} LIMIT {limit}").fetchall()
    suggested = {}
    for index, column in enumerate(columns):
        cells = [row[index] for row in rows if row[index] is not None]
        if plain := _suggest(column.value, cells, column.holds, source, options):
            suggested[column.name] = plain
    if not suggested:
        return {}
    checks = (f"bool_and({plain.value} IS NULL OR coalesce({plain.check}, false))" for plain in suggested.values())
    borne_out = disk.row(f"SELECT {', '.join(checks)} FROM {source.relation}")
    return {name: plain for (name, plain), holds in zip(suggested.items(), borne_out, strict=True) if holds}
